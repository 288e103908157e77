"""What LLVM 22 and 23 spell differently in IR and MIR. The command itself uses 22's spelling."""

import re

from .toolchain import LLVM_MAJOR

_DENORMALS = re.compile(r' *"denormal-fp-math(-f32)?"="([\w,-]+)"')


def _with_denormal_environment(line: str) -> str:
    """Of two attributes of one name, the later counts."""
    found = list(_DENORMALS.finditer(line))
    if not found:
        return line
    modes = {each[1]: each[2].replace("-", "").replace(",", "|") for each in found}
    single = f", float: {modes['-f32']}" if "-f32" in modes else ""
    attribute = f" denormal_fpenv({modes.get(None, 'ieee')}{single})"
    return _DENORMALS.sub("", line[: found[-1].start()]) + attribute + line[found[-1].end() :]


def for_llvm(text: str) -> str:
    """LLVM 23 renames these only as it reads bitcode."""
    if LLVM_MAJOR == 22:
        return text
    text = re.sub(r"\b(G_CT[LT]Z_ZERO)_UNDEF\b", r"\1_POISON", text)
    return re.sub(r'.*"denormal-fp-math.*', lambda m: _with_denormal_environment(m[0]), text)


def from_llvm(mir: str) -> str:
    """Types become sizes, as they do for the rules."""
    if LLVM_MAJOR == 22:
        return mir
    mir = re.sub(r"\b(G_CT[LT]Z_ZERO)_POISON\b", r"\1_UNDEF", mir)
    return re.sub(r"(\(|\(<\d+ x )[if](\d+>?\))", r"\1s\2", mir)
