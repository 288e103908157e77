"""Compiles IR with the three selectors, and measures and reports the code."""
