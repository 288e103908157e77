"""Finds which rules fire in a test file, by their remarks."""

import re
from collections.abc import Sequence
from pathlib import Path

from .. import UserError, diagnostics, dialect, layout, process
from ..toolchain import Selector, Toolchain
from .seeds import Setup

LLC_SECONDS = 120
# The code generator's passes on IR are legacy passes, and llc runs one alone only on MIR. opt
# takes its legacy pass manager once it is asked for one of AMDGPU's passes; this one does nothing.
OPT_FLAGS = (
    *("-S", "-amdgpu-aa"),
    *("-mtriple=amdgcn-mesa-mesa3d", "-global-isel", "-codegen-opt-level=2"),
)


def llc_command(tools: Toolchain, setup: Setup) -> list[str]:
    """What `%llc` and its flags stand for in a RUN line, with remarks on."""
    flags = [flag for flag in setup.flags if not re.match("-+(mcpu|pass-remarks)=", flag)]
    return [
        *tools.llc_command(Selector.BURNISH, setup.cpu),
        *("-mtriple=amdgcn-mesa-mesa3d", "-verify-machineinstrs", "-pass-remarks=burnish"),
        *flags,
    ]


def in_file(tools: Toolchain, path: Path, flags: Sequence[str]) -> set[tuple[str, str]]:
    command = llc_command(tools, Setup(tuple(flags), ""))
    text = dialect.for_llvm(path.read_text(errors="replace"))
    if re.search(r"^target triple", text, re.MULTILINE):
        command.remove("-mtriple=amdgcn-mesa-mesa3d")
    command += ["-x=mir"] * (path.suffix == ".mir")
    llc = process.run([*command, "-o=-"], stdin=text.encode(), timeout=LLC_SECONDS)
    if not llc.ok:
        raise UserError(f"{path}: {llc.cause}")
    return set(diagnostics.firings(llc.stderr))


def in_ir_pass(tools: Toolchain, path: Path, flags: Sequence[str]) -> set[tuple[str, str]]:
    """The same for `%opt` and its flags."""
    command = [str(tools.tool("opt")), f"-load={tools.plugin}", *OPT_FLAGS, "-pass-remarks=burnish"]
    opt = process.run([*command, *flags, path], timeout=LLC_SECONDS)
    if not opt.ok:
        raise UserError(f"{path}: {opt.cause}")
    return set(diagnostics.firings(opt.stderr))


def execution_cpus(path: Path) -> list[str]:
    """The GPUs on which an execution test runs."""
    found = re.search(r"^; CPUS: *(\S.*)", path.read_text(errors="replace"), re.MULTILINE)
    if not found:
        raise UserError(f"{path}: has no line such as '; CPUS: gfx1100,gfx900'")
    return [cpu.strip() for cpu in found[1].split(",")]


def execution_level(path: Path) -> str:
    """The flag that sets an execution test's level of optimization."""
    found = re.search(r"^; LEVEL: *(\d)", path.read_text(errors="replace"), re.MULTILINE)
    return f"-O{found[1] if found else 3}"


def execution_flags(path: Path) -> list[str]:
    """Further flags for llc, from a line such as `; FLAGS: -mattr=+wavefrontsize64`."""
    found = re.search(r"^; FLAGS:(.*)", path.read_text(errors="replace"), re.MULTILINE)
    return found[1].split() if found else []


def in_execution_test(tools: Toolchain, path: Path, flags: Sequence[str]) -> set[tuple[str, str]]:
    """At the test's own level, and with its own flags."""
    return in_file(tools, path, [*flags, execution_level(path), *execution_flags(path)])


def executed_rules(tools: Toolchain, folder: Path) -> set[str]:
    return {
        rule
        for path in layout.tests_in(folder, "*.ll")
        for cpu in execution_cpus(path)
        for rule, _ in in_execution_test(tools, path, [f"-mcpu={cpu}"])
    }
