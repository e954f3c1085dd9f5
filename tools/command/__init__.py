"""The nativemath command."""
