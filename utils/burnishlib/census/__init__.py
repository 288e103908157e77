"""Finds the operations that SelectionDAG compiles and Burnish does not."""
