"""The encodings of a floating-point multiply-add, as one unknown function of its three sources."""

import re

from .bits import pick
from .state import OPAQUE, State, uninterpreted
from .values import Value

_OPCODE = re.compile(r"V_(FMA|MAD|MA)(C|AK|MK|)_F(32|64)(_e32|_e64|)")
_NEGATE, _ABSOLUTE = 1, 2


def _modified(value: Value, modifiers: int) -> Value:
    sign = 1 << value.size - 1
    bits = value.bits & ~sign if modifiers & _ABSOLUTE else value.bits
    return Value(bits ^ sign if modifiers & _NEGATE else bits, value.poison)


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    found = _OPCODE.fullmatch(name)
    if not found:
        return False
    operands, output = state.line.explicit, [0, 0]
    if found[4] == "_e64":
        sources = [_modified(state.source(i + 1), int(str(operands[i]))) for i in (0, 2, 4)]
        output = [int(str(operand)) for operand in operands[6:8]]
    else:
        sources = [state.source(i) for i in range(3)]
    what = f"{OPAQUE}{'fma' if found[1] == 'FMA' else 'mad'}, clamp and scale {output}"
    a, b, c = (source.bits for source in sources)
    # The order of the factors does not matter.
    bits = uninterpreted(what, [pick("ult")(a, b), pick("ugt")(a, b), c], int(found[3]))
    state.write(state.line.results[0], Value.of(bits, [w for s in sources for w in s.spoiled]))
    return True
