"""Variants of a test function, on both sides of the guards that a rule may have."""
