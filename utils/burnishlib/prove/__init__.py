"""Proves with Z3 that what a rule makes of a function refines that function."""
