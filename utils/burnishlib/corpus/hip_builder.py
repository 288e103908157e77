"""Compiles a HIP or Triton unit to optimized bitcode for one GPU, with its libraries linked."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .. import UserError, outputs, process
from ..toolchain import Toolchain
from .builder import require_resolved
from .hip_sources import DEVICE_LIBRARIES, HIP_HEADERS, KERNELS, TRITON
from .hip_sources import HipUnit, TritonUnit, Unit, is_instinct
from .packages import Package

TOOLS = ("clang++", "opt", "llvm-as")


def _wave_size(cpu: str) -> int:
    return 64 if is_instinct(cpu) else 32


@dataclass(frozen=True)
class HipBuilder:
    tools: Toolchain
    roots: Mapping[Package, Path]

    def build(self, unit: Unit, cpu: str, output: Path) -> None:
        ir = self._hip(unit, cpu) if isinstance(unit, HipUnit) else self._triton(unit, cpu)
        require_resolved(ir.decode(errors="replace"))
        if b"amdgpu_kernel" not in ir:
            raise UserError("it has no kernels")
        bitcode = process.output_of([self.tools.tool("llvm-as")], stdin=ir)
        output.parent.mkdir(parents=True, exist_ok=True)
        outputs.write(output, bitcode)

    def _hip(self, unit: HipUnit, cpu: str) -> bytes:
        hip, libraries = self.roots[HIP_HEADERS] / "usr", self.roots[DEVICE_LIBRARIES]
        command: list[str | Path] = [
            self.tools.tool("clang++"),
            *("-x", "hip", "-std=c++17", "--offload-device-only", f"--offload-arch={cpu}", "-O3"),
            *(f"--rocm-path={hip}", f"--rocm-device-lib-path={libraries}/lib/amdgcn/bitcode"),
            *(f"-isystem{hip}/include", "-w", "-DNDEBUG", "-cuid=corpus"),
            f"-D__AMDGCN_WAVEFRONT_SIZE={_wave_size(cpu)}",
            *([f"-isystem{self.roots[unit.library]}/usr/include"] if unit.library else []),
            *(*unit.flags, "-S", "-emit-llvm", "-o", "-", "-"),
        ]
        source = (KERNELS / "prelude.h").read_bytes() + unit.file.read_bytes()
        return process.output_of(command, stdin=source)

    def _triton(self, unit: TritonUnit, cpu: str) -> bytes:
        request = {**vars(unit), "cpu": cpu, "wave": _wave_size(cpu)}
        del request["file"]
        # The flags keep the user's modules out, and write nothing beside the kernels.
        python: list[str | Path] = [self.roots[TRITON] / "bin" / "python", "-I", "-B"]
        script = KERNELS / "triton_to_ir.py"
        finished = process.run([*python, script, unit.file, json.dumps(request)])
        if not finished.ok:  # Python gives the cause last.
            raise UserError(finished.stderr.strip().rpartition("\n")[2] or finished.cause)
        # Triton gives these to its target machine, so they are not in its IR.
        target = [f"-mcpu={cpu}"] + ["-mattr=-real-true16"] * cpu.startswith("gfx11")
        return process.output_of([self.tools.tool("opt"), *target, "-S"], stdin=finished.stdout)
