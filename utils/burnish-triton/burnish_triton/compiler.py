"""Does to Triton's LLVM IR what its amdgcn stage does, with llc and Burnish."""

import hashlib
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from . import tools
from .tools import BurnishError

_TRIPLE = "-mtriple=amdgcn-amd-amdhsa"
_QUICK_SECONDS = 120
# LLVM prints a function's attributes in a comment above it.
_HELPER = re.compile(
    r'^(?:; Function Attrs:(.*)\n)?define (?!.*amdgpu_kernel )[^@\n]*@(?:"(.*?)"|(.*?))\(', re.M
)
_FUSABLE = re.compile(r'^(  %(?:"[^"\n]*"|\S+) = f(?:add|sub|mul)) ', re.MULTILINE)
_KEPT = re.compile(r"^.* used fallback path for (.*)\n  cause: it is kept .*\n", re.MULTILINE)


def _target_flags(gpu: str) -> list[str]:
    return [_TRIPLE, f"-mcpu={gpu}", *["-mattr=-real-true16"] * gpu.startswith("gfx11")]


def self_contained(ir: str, gpu: str, fuses: bool) -> str:
    """IR that says what Triton tells only its target machine, so that any tool can take it."""
    if fuses:
        ir = _FUSABLE.sub(r"\1 contract ", ir)
    inlined = [
        f"-force-attribute={quoted or plain}:alwaysinline"
        for attributes, quoted, plain in _HELPER.findall(ir)
        if "noinline" not in attributes.split()
    ]
    passes = ["-passes=forceattrs,always-inline", *inlined] if inlined else []
    command: list[str | Path] = [tools.tool("opt"), "-S", *_target_flags(gpu), *passes]
    return tools.run(command, ir, _QUICK_SECONDS)[0]


def _level_flags() -> list[str]:
    """Triton's DISABLE_LLVM_OPT is a truth value, or a list of LLVM's switches."""
    value = os.environ.get("DISABLE_LLVM_OPT", "")
    if value.lower() in ("1", "on", "true"):
        return ["-O0"]
    switches = [] if value.lower() in ("0", "off", "false") else value.split(",")
    return ["-O3", *(f"-{switch}" for switch in switches if switch)]


class Compiler:
    """Making one tries the tools and the flags, so that a mistake is not blamed on each kernel."""

    def __init__(self, flags: Sequence[str], timeout: float) -> None:
        llc, plugin = tools.tool("llc"), tools.plugin()
        tools.tool("opt")
        self._command = [str(llc), f"-load-pass-plugin={plugin}", "-global-isel"]
        self._command += ["-global-isel-abort=1", "-trap-unreachable"]
        self._flags, self._timeout = flags, timeout
        probe = [*self._command, *_target_flags("gfx942"), *flags]
        try:
            code = tools.run(probe, "define void @probe() { ret void }", _QUICK_SECONDS)[0]
            if "\nprobe:" not in code:
                raise BurnishError("llc wrote no assembly")
        except BurnishError as error:
            raise BurnishError(f"cannot compile an empty function: {error}") from None
        # The rest of the banner describes the host.
        banner = tools.run([llc, "--version"], "", _QUICK_SECONDS)[0]
        digest = hashlib.sha256(repr((re.findall(r"LLVM version .*", banner), flags)).encode())
        for path in (plugin, *sorted(Path(__file__).parent.glob("*.py"))):
            digest.update(path.read_bytes())
        # This changes with whatever may change the code, save what Triton's own key has.
        self.identity = digest.hexdigest()

    def assembly(self, ir: str, gpu: str, kernel: str) -> str | None:
        """None if the flags keep the kernel on SelectionDAG."""
        command = [*self._command, *_target_flags(gpu), *_level_flags(), *self._flags]
        code, messages = tools.run(command, ir, self._timeout)
        if others := _KEPT.sub("", messages):
            print(others, end="", file=sys.stderr)
        return None if kernel in _KEPT.findall(messages) else code
