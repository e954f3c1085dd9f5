"""Turns the function table and the measurements in docs/data/ into pages and charts."""
