"""Finds the plugin and LLVM's tools, and runs them."""

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path

_PLUGIN = "lib/libBurnish.so"
_LLVM_RECORD = "share/burnish/llvm.txt"


class BurnishError(Exception):
    """Burnish is not set up rightly, or failed on a kernel."""


class BurnishWarning(UserWarning):
    """Something that was asked of Burnish was not done, and Triton goes on without it."""


def plugin() -> Path:
    """That of the Burnish from which pip took this package, or else of the one on the PATH."""
    if build := os.environ.get("BURNISH_BUILD_DIR"):
        places = [Path(build, _PLUGIN).absolute()]
    else:
        note = Path(__file__).with_name("plugin-path")
        places = [Path(os.fsdecode(note.read_bytes()))] if note.is_file() else []
        if command := shutil.which("burnish"):
            places.append(Path(command).resolve().parent.parent / _PLUGIN)
    for place in places:
        if place.is_file():
            return place
    raise BurnishError(
        f"no plugin{' at ' + str(places[0]) if places else ''}: "
        "put an installed burnish on the PATH, or set BURNISH_BUILD_DIR to a build"
    )


def _built_llvm() -> tuple[str, str]:
    """The major version and the tools of the LLVM that the plugin was built for."""
    try:
        major, tools = (plugin().parent.parent / _LLVM_RECORD).read_text().splitlines()
    except FileNotFoundError:
        return "22", "/usr/lib/llvm-22/bin"
    return major, tools


def tool(name: str) -> Path:
    major, tools = _built_llvm()
    path = Path(os.environ.get("BURNISH_LLVM_BIN") or tools, name).absolute()
    if not path.is_file():
        raise BurnishError(
            f"no {name} in {path.parent}: install LLVM {major} or set BURNISH_LLVM_BIN"
        )
    return path


def _cause(name: str, status: int, messages: str) -> str:
    if error := re.search(r"\b(?:error|ERROR): +(\S.*)", messages):
        return error[1]
    if status < 0:
        passes = re.findall(r"Running pass ('.*?') on", messages)
        return " in ".join([f"{name} crashed ({signal.strsignal(-status)})", *passes[-1:]])
    return ": ".join([f"{name} exited with status {status}", *messages.strip().splitlines()[:1]])


def run(command: Sequence[str | Path], text: str, timeout: float) -> tuple[str, str]:
    """The output and the messages of a tool that has to succeed."""
    name = Path(command[0]).name
    # Symbolizing the stack of a crashed tool takes longer than most compiles.
    # The other variable makes the plugin name the functions that it keeps on SelectionDAG.
    environment = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1", "BURNISH_WARN_KEPT": "1"}
    try:
        done = subprocess.run(
            command,
            input=text,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=environment,
            timeout=timeout,
        )
    except subprocess.TimeoutExpired:
        raise BurnishError(f"{name} timed out after {timeout:g} seconds") from None
    except OSError as error:
        raise BurnishError(f"cannot run {command[0]}: {error.strerror}") from None
    if done.returncode:
        raise BurnishError(_cause(name, done.returncode, done.stderr))
    return done.stdout, done.stderr
