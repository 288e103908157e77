"""Turns the files and folders that a user names into AMDGPU IR."""

import argparse
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from . import UserError, frontend, process
from .arguments import add_flags
from .toolchain import HSA_TRIPLE, Toolchain

SUFFIXES = (".ll", ".bc", ".cl")
# Most HIP needs ROCm's headers, so a folder is not searched for it.
HIP_SUFFIX = ".hip"


@dataclass(frozen=True)
class Module:
    """`ir` is what to give llc on its standard input; `text` is the same, as LLVM prints it."""

    ir: bytes
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds `paths`, and the `triple` and `clang_flags` that `load` takes."""
    parser.add_argument(
        "paths",
        nargs="+",
        type=Path,
        metavar="PATH",
        help="a .ll, .bc, .cl or .hip file, or a folder",
    )
    parser.add_argument("--triple", help="the target triple of OpenCL, and of IR that names none")
    add_flags(parser, "--clang-flags", "more flags for compiling OpenCL and HIP")


def _sources_under(folder: Path) -> Iterator[Path]:
    def fail(error: OSError) -> None:
        raise error

    for parent, folders, names in os.walk(folder, onerror=fail):
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)


def expand(paths: Iterable[Path]) -> list[Path]:
    """Each named file and every source under each named folder, once, in a stable order."""
    files: dict[str, Path] = {}
    for path in paths:
        found = sorted(_sources_under(path)) if path.is_dir() else [path]
        if not found:
            raise UserError(f"{path}: holds no .ll, .bc or .cl file")
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def load(
    path: Path,
    tools: Toolchain,
    cpu: str,
    triple: str | None = None,
    clang_flags: Sequence[str] = (),
    timeout: float | None = None,
) -> Module:
    """Reads one input. A bad one is a `UserError` that names the file and the cause."""
    try:
        ir = path.read_bytes()
        if not ir.strip():
            raise UserError("the file is empty")
        if path.suffix.lower() == ".cl":
            target = triple or HSA_TRIPLE
            ir = frontend.opencl_to_ir(path, tools, cpu, target, clang_flags, timeout).encode()
        elif path.suffix.lower() == HIP_SUFFIX:
            ir = frontend.hip_to_ir(path, tools, cpu, clang_flags, timeout).encode()
        # Editors on Windows add a byte-order mark, which LLVM's parser refuses.
        module = _checked(ir.removeprefix(b"\xef\xbb\xbf"), tools, triple, timeout)
        # This attribute overrides -mcpu, so llc would silently compile for another GPU.
        for named in re.findall(r'^attributes #.*"target-cpu"="(.*?)"', module.text, re.MULTILINE):
            if named not in ("", cpu):
                raise UserError(f'its "target-cpu" attribute asks for {named}, not for {cpu}')
        return module
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def _checked(ir: bytes, tools: Toolchain, triple: str | None, timeout: float | None) -> Module:
    def reprint(*flags: str) -> bytes:
        printed = process.run([tools.tool("opt"), "-S", *flags], stdin=ir, timeout=timeout)
        if not printed.ok:
            line = re.search(r"<stdin>:(\d+):\d+: error", printed.stderr)
            where = f"line {line[1]}: " if line else ""
            # The verifier gives its reason first, and then an error that says little.
            broken = "module is broken" in printed.stderr
            cause = printed.stderr.splitlines()[0] if broken else printed.cause
            raise UserError(f"not valid LLVM IR: {where}{cause}")
        return printed.stdout

    text = reprint()
    if named := re.search(rb'^target triple = "(.+)"$', text, re.MULTILINE):
        triple = named[1].decode()
    elif triple is None:
        raise UserError(f"the IR names no target triple: pass one, as in --triple {HSA_TRIPLE}")
    if triple.split("-")[0] != "amdgcn":
        raise UserError(f"the IR is for {triple}, not for amdgcn")
    if not named:
        ir = text = reprint(f"-mtriple={triple}")
    return Module(ir, text.decode(errors="replace"))
