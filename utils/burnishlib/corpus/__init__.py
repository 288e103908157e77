"""Builds a corpus of real OpenCL kernels from Debian's binary packages."""
