"""Finds LLVM's tools and Burnish's binaries, and spells the llc command of each selector."""

import argparse
import enum
import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from . import UserError, did_you_mean, layout, process, target_id

LLVM_MAJOR, DEFAULT_LLVM_BIN = layout.built_llvm()
HSA_TRIPLE = "amdgcn-amd-amdhsa"
_QUERY_SECONDS = 30
_PROBE = f'target triple = "{HSA_TRIPLE}" define void @probe() {{ ret void }}'.encode()


class Selector(enum.Enum):
    """The three ways to compile. The values appear in saved results."""

    DAG = "selectiondag"
    STOCK = "globalisel"
    BURNISH = "burnish"

    @property
    def title(self) -> str:
        return {"DAG": "SelectionDAG", "STOCK": "GlobalISel", "BURNISH": "Burnish"}[self.name]


def add_arguments(parser: argparse.ArgumentParser, compiles: bool = True) -> None:
    """Adds the options that `Toolchain.from_options` reads, or without `compiles` only one."""
    group = parser.add_argument_group("tools")
    group.add_argument(
        "--llvm-bin",
        type=Path,
        metavar="DIR",
        help=f"LLVM {LLVM_MAJOR}'s tools (default: $BURNISH_LLVM_BIN, or {DEFAULT_LLVM_BIN})",
    )
    if compiles:
        group.add_argument("--llc", metavar="PROGRAM", help="use this llc")
        group.add_argument("--plugin", type=Path, metavar="FILE", help="use this libBurnish.so")


def probe(selector: Selector, command: process.Command, timeout: float = _QUERY_SECONDS) -> None:
    """Finds a wrong llc, plugin or flag once, before it is blamed on every function."""
    limit = min(timeout, _QUERY_SECONDS)
    llc = process.run([*command, "-o", "-"], stdin=_PROBE, timeout=limit)
    if not llc.ok or not llc.stdout:
        cause = f"{llc.name} wrote no code" if llc.ok else llc.cause
        raise UserError(f"{selector.title} cannot compile an empty function: {cause}")


@dataclass(frozen=True)
class Toolchain:
    """Each tool is looked for when it is first needed; a missing one is a `UserError`."""

    llvm_bin: Path | None = None
    llc_override: str | None = None
    plugin_override: Path | None = None

    @classmethod
    def from_options(cls, options: argparse.Namespace) -> "Toolchain":
        return cls(options.llvm_bin, options.llc, options.plugin)

    def tool(self, name: str) -> Path:
        """One of LLVM's programs, such as clang or llvm-objdump."""
        folder = self.llvm_bin or Path(os.environ.get("BURNISH_LLVM_BIN") or DEFAULT_LLVM_BIN)
        if not (folder / name).is_file():
            raise UserError(f"no {name} in {folder}: install LLVM {LLVM_MAJOR} or pass --llvm-bin")
        return folder.absolute() / name

    @property
    def llc(self) -> Path:
        if self.llc_override is None:
            return self.tool("llc")
        if found := shutil.which(self.llc_override):
            return Path(found).absolute()
        raise UserError(f"cannot run llc: '{self.llc_override}' is not a program")

    @property
    def plugin(self) -> Path:
        path = self.plugin_override or layout.plugin_path()
        if not path.is_file():
            raise UserError(f"no plugin at {path}: build it or pass --plugin")
        return path.absolute()

    def program(self, name: str) -> Path:
        """A program built from Burnish's C++."""
        path = layout.program_path(name)
        if not path.is_file():
            raise UserError(f"no {name} at {path}: build it or set BURNISH_BUILD_DIR")
        return path

    def llvm_version(self, timeout: float = _QUERY_SECONDS) -> str:
        banner = process.output_of([self.llc, "--version"], timeout=min(timeout, _QUERY_SECONDS))
        if version := re.search(rb"LLVM version (\S+)", banner):
            return version[1].decode()
        raise UserError(f"{self.llc} is not LLVM's llc")

    def check_cpus(self, cpus: Iterable[str]) -> None:
        """llc only warns about an unknown processor, and then compiles for a generic one."""
        command: process.Command = [self.llc, f"-mtriple={HSA_TRIPLE}", "-mcpu=help"]
        listing = process.run(command, timeout=_QUERY_SECONDS)
        known = re.findall(r"^ +(\S+) +- Select the \S+ processor", listing.stderr, re.MULTILINE)
        if not known:
            raise UserError(f"{self.llc} lists no AMDGPU processors: {listing.cause}")
        for cpu in cpus:
            if (name := target_id.processor(cpu)) not in known:
                raise UserError(f"unknown CPU '{name}'{did_you_mean(name.lower(), known)}")
            self.check_settings(cpu)

    def check_settings(self, cpu: str) -> None:
        """llc only warns of a setting in a target id that the GPU does not have."""
        if target_id.features(cpu):
            command = self.llc_command(Selector.DAG, cpu)
            said = process.run(command, stdin=_PROBE, timeout=_QUERY_SECONDS).stderr
            if lacked := re.search(
                r"(\w+) '\w+' was requested for a processor that does not", said
            ):
                raise UserError(f"{cpu}: {target_id.processor(cpu)} has no {lacked[1]} setting")

    def assembler_command(self, cpu: str) -> list[str]:
        return [str(self.tool("llvm-mc")), f"-triple={HSA_TRIPLE}", *target_id.llc_flags(cpu)]

    def has_instruction(self, cpu: str, mnemonic: str) -> bool:
        """Asks the assembler: llc prints some instructions for GPUs that lack them."""
        command = self.assembler_command(cpu)
        answer = process.run(command, stdin=mnemonic.encode(), timeout=_QUERY_SECONDS)
        return "not supported on this GPU" not in answer.stderr

    def llc_command(self, selector: Selector, cpu: str, fall_back: bool = False) -> list[str]:
        """llc with the flags that choose a selector and a GPU; the caller adds the rest.

        A function that GlobalISel cannot select fails the whole module, unless `fall_back` lets
        SelectionDAG take it with a warning.
        """
        command = [str(self.llc)]
        if selector is Selector.BURNISH:
            command.append(f"-load-pass-plugin={self.plugin}")
        # SelectionDAG gets no flag: even -global-isel=0 changes AMDGPU's IR passes.
        if selector is not Selector.DAG:
            command += ["-global-isel", f"-global-isel-abort={2 if fall_back else 1}"]
        return [*command, *target_id.llc_flags(cpu)]
