"""Compiles a unit to optimized bitcode, with its builtins inlined and tied to no GPU."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import UserError, functions, outputs, process
from ..toolchain import HSA_TRIPLE, Toolchain
from .sources import Unit, find

TOOLS = ("clang", "opt", "llvm-extract", "llvm-as")
DEVICE_LIBRARY_PACKAGE = "rocm-device-libs"
DEVICE_LIBRARIES = """opencl ocml ockl oclc_isa_version_900 oclc_abi_version_500 oclc_daz_opt_off
    oclc_finite_only_off oclc_unsafe_math_off oclc_correctly_rounded_sqrt_off
    oclc_wavefrontsize64_on""".split()
_TARGET_ATTRIBUTES = re.compile(r' "target-(?:cpu|features)"="[^"]*"')


def device_libraries(root: Path) -> list[Path]:
    return [find(root, f"{name}.bc") for name in DEVICE_LIBRARIES]


def require_resolved(ir: str) -> None:
    if calls := re.findall(r"^declare .*?@(?!llvm\.)(\w+)", ir, re.MULTILINE):
        raise UserError(f"unresolved calls to {', '.join(calls)}")


@dataclass(frozen=True)
class Builder:
    tools: Toolchain
    libraries: Sequence[Path]

    def build(self, unit: Unit, folder: Path) -> list[Path]:
        """Gives the files written. Kernels that use images get their own: some GPUs lack those."""
        ir = self._optimized(unit)
        require_resolved(ir)
        uses_images = {name: functions.uses_images(b) for name, b in functions.bodies(ir).items()}
        if not uses_images:
            raise UserError("it has no kernels")
        written = []
        for suffix, images in ((".image.bc", True), (".bc", False)):
            others = [f"--func={name}" for name, uses in uses_images.items() if uses != images]
            if len(others) < len(uses_images):
                part = self._filter("llvm-extract", ir, "-S", "--delete", *others) if others else ir
                portable = _TARGET_ATTRIBUTES.sub("", part).encode()
                bitcode = process.output_of([self.tools.tool("llvm-as")], stdin=portable)
                written.append(folder / f"{unit.name}{suffix}")
                outputs.write(written[-1], bitcode)
        return written

    def _filter(self, tool: str, text: str, *flags: str) -> str:
        output = process.output_of([self.tools.tool(tool), *flags], stdin=text.encode())
        return output.decode(errors="replace")

    def _optimized(self, unit: Unit) -> str:
        link = [
            f"-Xclang={word}"
            for library in (*unit.builtins, *self.libraries)
            for word in ("-mlink-builtin-bitcode", library)
        ]
        ir = self._filter(
            "clang",
            unit.text,
            *("-x", "cl", "-cl-std=CL1.2", f"--target={HSA_TRIPLE}", "-mcpu=gfx900"),
            *("-mcode-object-version=5", "-nogpulib", "-O3", "-Xclang=-disable-llvm-passes", "-w"),
            *("-fgnu89-inline", "-S", "-emit-llvm", *link, *unit.flags, "-o", "-", "-"),
        )
        kernels = re.findall(r"^define .*amdgpu_kernel .*?@(\w+)\(", ir, re.MULTILINE)
        wanted = ",".join(kernel for kernel in kernels if re.fullmatch(unit.keep, kernel))
        return self._filter(
            "opt",
            re.sub(r" (noinline|optnone)\b", "", _TARGET_ATTRIBUTES.sub("", ir)),
            *("-mcpu=gfx900", "-passes=internalize,globaldce,default<O3>", "-S"),
            *(f"-internalize-public-api-list={wanted}", "-inline-threshold=100000"),
        )
