"""Turns the files and folders that a user names into AMDGPU IR."""

import argparse
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from . import UserError, frontend, process, target_id
from .arguments import add_flags
from .toolchain import HSA_TRIPLE, Toolchain

SUFFIXES = (".ll", ".bc", ".cl", ".hip")
PATH_HELP = "a .ll, .bc, .cl or .hip file, or a folder"
TRIPLE_HELP = "the target triple of OpenCL, and of IR that names none"
_PAL_TRIPLE = "amdgcn-amd-amdpal"
# LLVM 23 also takes amdgpu, with or without the number of a GPU.
_ARCHITECTURE = re.compile(r"(amdgcn|amdgpu[\da-z.]*)(-|$)")
_SHADER = re.compile(rb"^define [^@\n]*\bamdgpu_(?:[vgpchel]s|cs_chain\w*) ", re.MULTILINE)


@dataclass(frozen=True)
class Module:
    """`ir` is what to give llc on its standard input; `text` is the same, as LLVM prints it."""

    ir: bytes
    text: str


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds `paths`, and the `triple` and `clang_flags` that `load` takes."""
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help=PATH_HELP)
    parser.add_argument("--triple", help=TRIPLE_HELP)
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
            raise UserError(f"{path}: holds no .ll, .bc, .cl or .hip file")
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
        elif path.suffix.lower() == ".hip":
            ir = frontend.hip_to_ir(path, tools, cpu, clang_flags, timeout).encode()
        # Editors on Windows add a byte-order mark, which LLVM's parser refuses.
        module = _checked(ir.removeprefix(b"\xef\xbb\xbf"), tools, triple, timeout)
        _check_target(module.text, cpu)
        return module
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from error


def _check_target(text: str, cpu: str) -> None:
    """Where attributes and flags disagree, llc silently takes one of them."""

    def values(attribute: str) -> list[str]:
        return re.findall(rf'^attributes #.*"{attribute}"="(.*?)"', text, re.MULTILINE)

    for named in values("target-cpu"):
        if named not in ("", target_id.processor(cpu)):
            raise UserError(f'its "target-cpu" attribute asks for {named}, not for {cpu}')
    asked = target_id.features(cpu)
    for named in ",".join(values("target-features")).split(","):
        if any(named != feature and named[1:] == feature[1:] for feature in asked):
            raise UserError(f'its "target-features" attribute asks for {named}, not for {cpu}')


def _implied_triple(source: bytes, text: bytes) -> str:
    """That of a lit test's first RUN line for amdgcn, or else one that suits the functions."""
    runs = b" ".join(re.findall(rb"^[ \t]*;+[ \t]*RUN:(.*)", source, re.MULTILINE))
    named = [
        value.decode()
        for option in (b"mtriple", b"march")
        for value in re.findall(rb"\s--?%b[= ]['\"]?([\w.-]+)" % option, runs)
    ]
    # HSA has no shaders.
    default = _PAL_TRIPLE if _SHADER.search(text) else HSA_TRIPLE
    return min(named, key=lambda triple: not _ARCHITECTURE.match(triple), default=default)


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
        triple = _implied_triple(ir, text)
    if not _ARCHITECTURE.match(triple):
        raise UserError(f"the IR is for {triple}, not for amdgcn")
    if not named:
        ir = text = reprint(f"-mtriple={triple}")
    return Module(ir, text.decode(errors="replace"))
