"""Compiles OpenCL C and HIP to the IR that the selectors are given."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from . import UserError, functions, process
from .toolchain import DEFAULT_LLVM_BIN, LLVM_MAJOR, Toolchain

LIBCLC = (
    Path("/usr/lib/clc/amdgcn-amd-amdhsa.bc")
    if LLVM_MAJOR == 22
    else DEFAULT_LLVM_BIN.parent / f"lib/clang/{LLVM_MAJOR}/lib/amdgcn-amd-amdhsa-llvm/libclc.bc"
)
_OPENCL_FLAGS = ("-x", "cl", "-cl-std=CL2.0", "-O3", "-nogpulib", "-S", "-emit-llvm")
_HIP_FLAGS = ("-x", "hip", "--offload-device-only", "-O3", "-S", "-emit-llvm")
# How a source fails without ROCm's headers, if it needs them.
_NEEDS_ROCM = re.compile(r"file not found|\bhip/\S+\.h:|'__(?:global|device|host)__'")
# Debian 12's headers call functions that clang no longer links.
_OLD_HEADERS = re.compile(r"^declare .*@__(?:atomic_work_item_fence|llvm_amdgcn_rcp_)", re.M)
_OLD_HEADERS_PRELUDE = Path(__file__).parent / "corpus" / "kernels" / "prelude.h"
# OpenCL's builtins are overloaded, so their names are mangled.
_BUILTIN = re.compile(r"^declare [^@\n]*@(_Z\w+)", re.MULTILINE)
# clang emits each kernel a second time under this prefix, for other kernels to call.
_KERNEL_TWIN = "__clang_ocl_kern_imp_"


def _clang(
    path: Path, tools: Toolchain, flags: Sequence[str], timeout: float | None
) -> process.Finished:
    command: list[str | Path] = [tools.tool("clang"), *flags, "-o", "-", os.path.join(".", path)]
    return process.run(command, timeout=timeout)


def _cause(clang: process.Finished) -> str:
    place = re.search(r"^(?:\./)?(.*:\d+):\d+: (?:fatal )?error:", clang.stderr, re.MULTILINE)
    return f"{clang.cause} (at {place[1]})" if place else clang.cause


def _output(clang: process.Finished) -> str:
    if not clang.ok:
        raise UserError(_cause(clang))
    return clang.text


def hip_to_ir(
    path: Path, tools: Toolchain, cpu: str, flags: Sequence[str], timeout: float | None
) -> str:
    """The device code. Only a source that needs ROCm's headers gets them, and its libraries."""

    def clang(*more: str) -> process.Finished:
        return _clang(path, tools, [*_HIP_FLAGS, f"--offload-arch={cpu}", *more, *flags], timeout)

    bare = clang("-nogpuinc", "-nogpulib")
    if bare.ok or not _NEEDS_ROCM.search(bare.stderr):
        return _output(bare)
    # Older headers read this macro, which clang no longer defines.
    is_wide = not cpu.startswith("gfx1") or "-mwavefrontsize64" in flags
    wave = f"-D__AMDGCN_WAVEFRONT_SIZE={64 if is_wide else 32}"
    full = clang(wave)
    if _OLD_HEADERS.search(full.text):
        full = clang(wave, f"-include{_OLD_HEADERS_PRELUDE}")
    if "cannot find HIP runtime" in full.stderr:
        raise UserError(
            f"{_cause(bare)}, and clang finds no ROCm headers: install them, "
            "or pass --clang-flags=--rocm-path=DIR"
        )
    if "cannot find ROCm device library" in full.stderr:
        raise UserError(
            f"clang {full.cause.partition(';')[0]}: install one, "
            "or pass --clang-flags=--rocm-device-lib-path=DIR"
        )
    return _output(full)


def opencl_to_ir(
    path: Path, tools: Toolchain, cpu: str, triple: str, flags: Sequence[str], timeout: float | None
) -> str:
    """Builtins that `flags` do not supply come from libclc: calls to them would distort counts."""

    def clang(*more: str) -> str:
        target = (f"-mcpu={cpu}", f"--target={triple}")
        return _output(_clang(path, tools, [*_OPENCL_FLAGS, *target, *flags, *more], timeout))

    ir = clang()
    if builtin := _BUILTIN.search(ir):
        if not LIBCLC.is_file():
            raise UserError(f"it calls the builtin {builtin[1]}: install libclc-{LLVM_MAJOR}")
        ir = clang("-Xclang=-mlink-builtin-bitcode", f"-Xclang={LIBCLC}")
    twins = {name for name in functions.bodies(ir) if name.startswith(_KERNEL_TWIN)}
    return functions.remove_unused(ir, twins)
