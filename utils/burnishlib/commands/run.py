"""Run an unmodified program with Burnish in each of its AMDGPU compiles.

The program, or a process that it starts, must use Burnish's LLVM as a shared library. Its exit
status and signals pass through. At the end a line on the standard error says how many functions
Burnish compiled. Switch off the program's cache of kernels, or it may compile nothing.
"""

import argparse
import ctypes
import os
import re
import shlex
import sys
import tempfile
from pathlib import Path

from .. import UserError, arguments, layout, relay
from ..toolchain import LLVM_MAJOR


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_flags(parser, "--burnish-flags", "options of the plugin")
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="-- COMMAND [ARGUMENT ...]")


def _library(name: str) -> Path:
    path = layout.plugin_path().parent / name
    if not path.is_file():
        raise UserError(f"no {name} in {layout.plugin_path().parent}: build it")
    return path


def _check_flags(flags: str) -> None:
    set_options = ctypes.CDLL(str(_library("libBurnishHost.so"))).burnishSetOptions
    set_options.restype = ctypes.c_char_p
    if fault := set_options(os.fsencode(flags)):
        raise UserError(os.fsdecode(fault))


def _preloadable(library: Path, scratch: Path) -> Path:
    """LD_PRELOAD has no way to quote these characters."""
    (scratch / "lib").symlink_to(library.parent)
    for path in (library, scratch / "lib" / library.name):
        if not re.search(r"[ :$]", str(path)):
            return path
    raise UserError(f"cannot preload {library}: set TMPDIR to a path without ' ', ':' or '$'")


def _summary(tally: bytes) -> str:
    """tools/host/Linked.cpp writes a letter for each event."""
    ours, others = tally.count(b"B"), tally.count(b"S")
    rest = f"; {others} went to SelectionDAG" if others else ""
    if ours:
        return f"compiled {ours} function{'s' * (ours != 1)}{rest}"
    if b"L" not in tally:
        rest = f": no process used the AMDGPU target of a shared libLLVM {LLVM_MAJOR}"
    return f"warning: compiled no function{rest or '; the program may have cached its kernels'}"


def run(options: argparse.Namespace) -> int:
    command = options.command[1:] if options.command[:1] == ["--"] else options.command
    if not command or not command[0]:
        raise UserError("name a program, as in 'burnish run -- clinfo'")
    preload = _library("burnish/preload.so")
    flags = shlex.join(options.burnish_flags)
    if flags:
        _check_flags(flags)
    environment = relay.given_environment()
    # The tally is held open, in case the program empties the temporary folder.
    with (
        tempfile.TemporaryDirectory(prefix="burnish-run-") as folder,
        open(Path(folder, "tally").absolute(), "x+b") as tally,
    ):
        scratch = Path(folder).absolute()
        preloads = [environment.get("LD_PRELOAD"), str(_preloadable(preload, scratch))]
        environment["LD_PRELOAD"] = ":".join(filter(None, preloads))
        # AddressSanitizer would refuse to start behind another library.
        sanitizer = ["verify_asan_link_order=0", environment.get("ASAN_OPTIONS")]
        environment["ASAN_OPTIONS"] = ":".join(filter(None, sanitizer))
        environment |= {"BURNISH_RUN_FLAGS": flags, "BURNISH_RUN_TALLY": tally.name}
        status = relay.run(command, environment)
        summary = _summary(tally.read())
    try:
        os.write(sys.stderr.fileno(), f"burnish: {summary}\n".encode())
    except (OSError, AttributeError):
        pass  # The program's status matters more than a closed standard error.
    return relay.end_like(status)
