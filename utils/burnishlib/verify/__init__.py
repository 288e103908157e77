"""Compiles IR, runs the machine code on the interpreter, and compares the results."""
