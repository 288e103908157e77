"""Finds the small expressions of real code for which Burnish is slower than SelectionDAG."""
