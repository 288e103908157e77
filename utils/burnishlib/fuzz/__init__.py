"""Generates random functions for `verify`, and shrinks those that fail."""
