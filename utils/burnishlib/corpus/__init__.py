"""Builds corpora of real kernels from binary packages: OpenCL, and HIP with Triton."""
