"""Finishes NVIDIA's bitcode, so that calls on constants fold and a program's units share tables."""
