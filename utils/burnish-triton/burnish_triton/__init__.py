"""Makes Triton compile its AMD kernels through Burnish:

    import burnish_triton; burnish_triton.enable()

This runs in Triton's Python, so it may need only the standard library.
"""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from . import stage
from .compiler import Compiler
from .tools import BurnishError, BurnishWarning

__all__ = ["BurnishError", "BurnishWarning", "disable", "enable", "save_ir"]


def enable(flags: str | Sequence[str] | None = None, timeout: float = 300) -> None:
    """Compiles kernels through Burnish from now on. A wrong set-up is a `BurnishError`.

    `flags` are more flags for llc (default: $BURNISH_TRITON_FLAGS). A kernel on which llc takes
    more than `timeout` seconds is left to Triton.
    """
    if flags is None:
        flags = os.environ.get("BURNISH_TRITON_FLAGS", "")
    try:
        words = shlex.split(flags) if isinstance(flags, str) else list(flags)
    except ValueError as error:
        raise BurnishError(f"cannot split the flags {flags!r}: {error}") from None
    if not timeout > 0:
        raise BurnishError(f"the timeout {timeout} is not a positive number of seconds")
    stage.installed().compiler = Compiler(words, timeout)


def disable() -> None:
    """Leaves kernels to Triton from now on."""
    stage.installed().compiler = None


def save_ir(folder: str | os.PathLike[str] | None) -> None:
    """Writes each kernel's IR to `folder`/GPU/ from now on, whoever compiles it. None ends that."""
    stage.installed().save_to(None if folder is None else Path(folder).absolute())
