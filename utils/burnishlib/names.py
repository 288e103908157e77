"""Spells the names of C++ functions for people."""

from collections.abc import Iterable

from . import process
from .toolchain import Toolchain

_HEAD, _TAIL = 70, 27


def demangled(names: Iterable[str], tools: Toolchain) -> dict[str, str]:
    """What each mangled name stands for. The other names are left out."""
    mangled = [name for name in names if name.startswith("_Z") and name.isprintable()]
    if not mangled:
        return {}
    output = process.output_of([tools.tool("llvm-cxxfilt")], stdin="\n".join(mangled).encode())
    lines = output.decode(errors="replace").splitlines()
    return {name: line for name, line in zip(mangled, lines) if line != name}


def brief(name: str, signature: str | None) -> str:
    """A name for a table. The signature of a template can take thousands of characters."""
    if signature and len(signature) > _HEAD + len("...") + _TAIL:
        return f"{signature[:_HEAD]}...{signature[-_TAIL:]}"
    return signature or name
