"""Compiles OpenCL C and HIP to the IR that the selectors are given."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from . import UserError, functions, process
from .toolchain import LLVM_MAJOR, Toolchain

LIBCLC = Path("/usr/lib/clc/amdgcn-amd-amdhsa.bc")
_OPENCL_FLAGS = ("-x", "cl", "-cl-std=CL2.0", "-O3", "-nogpulib", "-S", "-emit-llvm")
_HIP_FLAGS = ("-x", "hip", "--offload-device-only", "-nogpuinc", "-nogpulib", "-O3", "-S")
# OpenCL's builtins are overloaded, so their names are mangled.
_BUILTIN = re.compile(r"^declare [^@\n]*@(_Z\w+)", re.MULTILINE)
# clang emits each kernel a second time under this prefix, for other kernels to call.
_KERNEL_TWIN = "__clang_ocl_kern_imp_"


def _clang(path: Path, tools: Toolchain, flags: Sequence[str], timeout: float | None) -> str:
    command: list[str | Path] = [tools.tool("clang"), *flags, "-o", "-", os.path.join(".", path)]
    finished = process.run(command, timeout=timeout)
    if not finished.ok:
        place = re.search(r"^(?:\./)?(.*:\d+):\d+: (?:fatal )?error:", finished.stderr, re.M)
        raise UserError(f"{finished.cause} (at {place[1]})" if place else finished.cause)
    return finished.text


def hip_to_ir(
    path: Path, tools: Toolchain, cpu: str, flags: Sequence[str], timeout: float | None
) -> str:
    """The device code, without ROCm's headers and libraries."""
    return _clang(
        path, tools, [*_HIP_FLAGS, "-emit-llvm", f"--offload-arch={cpu}", *flags], timeout
    )


def opencl_to_ir(
    path: Path, tools: Toolchain, cpu: str, triple: str, flags: Sequence[str], timeout: float | None
) -> str:
    """Builtins that `flags` do not supply come from libclc: calls to them would distort counts."""

    def clang(*more: str) -> str:
        target = (f"-mcpu={cpu}", f"--target={triple}")
        return _clang(path, tools, [*_OPENCL_FLAGS, *target, *flags, *more], timeout)

    ir = clang()
    if builtin := _BUILTIN.search(ir):
        if not LIBCLC.is_file():
            raise UserError(f"it calls the builtin {builtin[1]}: install libclc-{LLVM_MAJOR}")
        ir = clang("-Xclang=-mlink-builtin-bitcode", f"-Xclang={LIBCLC}")
    twins = {name for name in functions.bodies(ir) if name.startswith(_KERNEL_TWIN)}
    return functions.remove_unused(ir, twins)
