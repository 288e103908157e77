"""Selected float and packed instructions, with their source and output modifiers."""

import re
from collections.abc import Callable

import z3

from . import floats
from .float_generic import finish
from .float_unit import FloatUnit
from .state import OPAQUE, State, uninterpreted
from .values import Term, Value

_SCALAR = re.compile(r"[SV]_([A-Z]+3?)_F(16|32|64)(?:_gfx9|_t16|_fake16|_pseudo)*(_e32|_e64|)")
_PACKED = re.compile(r"V_PK_([A-Z_]+)_([FUIB])(16|32)")
# The bits of an input's modifiers. In a packed instruction, the high lane has each next bit up.
_NEGATE, _ABSOLUTE, _READS_HIGH, _WRITES_HIGH = 1, 2, 4, 8

Row = tuple[int, Callable[..., Term]]


def _extremes(name: str, pick: Callable[..., Term], greatest: bool) -> dict[str, Row]:
    return {
        name: (2, lambda u, a, b: pick(u, greatest, a, b)),
        f"{name}3": (3, lambda u, a, b, c: pick(u, greatest, pick(u, greatest, a, b), c)),
    }


# How many inputs each has, and its result.
_ROWS: dict[str, Row] = {
    "ADD": (2, FloatUnit.add),
    "SUB": (2, FloatUnit.subtract),
    "SUBREV": (2, lambda u, a, b: u.subtract(b, a)),
    "MUL": (2, FloatUnit.multiply),
    **dict.fromkeys(["FMA", "FMAC", "FMAAK", "FMAMK"], (3, FloatUnit.fma)),
    **dict.fromkeys(["MAD", "MAC", "MADAK", "MADMK"], (3, FloatUnit.flushing_mad)),
    **_extremes("MIN", FloatUnit.extreme, False),
    **_extremes("MAX", FloatUnit.extreme, True),
    **_extremes("MINIMUM", FloatUnit.strict_extreme, False),
    **_extremes("MAXIMUM", FloatUnit.strict_extreme, True),
    "MED3": (3, FloatUnit.median),
}


def _immediate(state: State, position: int) -> int:
    return int(str(state.line.operands[position]))


def _result(unit: FloatUnit, bits: Term, inputs: list[Value], clamp: int) -> Value:
    """The flags speak of the operation, whatever a clamp then makes of its result."""
    value = finish(unit, {*unit.state.line.flags}, bits, [source.bits for source in inputs])
    poison = [when for source in (value, *inputs) for when in source.spoiled]
    return Value.of(unit.clamp(value.bits) if clamp else value.bits, poison)


def _scalar(state: State, row: Row, size: int) -> bool:
    count, operation = row
    has_modifiers = len(state.line.explicit) > count
    selects_halves = size == 16 and len(state.line.explicit) > 2 * count + 2
    inputs = []
    for i in range(count):
        modifiers = _immediate(state, 2 * i) if has_modifiers else 0
        if not 0 <= modifiers < (16 if selects_halves else 4):
            # The encoding has no room for it.
            state.fault([z3.BoolVal(True)])
            modifiers = 0
        source = state.source(2 * i + 1 if has_modifiers else i)
        low = size if modifiers & _READS_HIGH else 0
        if modifiers >= _WRITES_HIGH or low + size > source.size:
            return False
        source = source.field(low, size)
        bits = floats.absolute(source.bits) if modifiers & _ABSOLUTE else source.bits
        inputs.append(Value(floats.negated(bits) if modifiers & _NEGATE else bits, source.poison))
    clamp, scale = (_immediate(state, 2 * count + i) if has_modifiers else 0 for i in (0, 1))
    unit = FloatUnit(state)
    bits = unit.scale(operation(unit, *(source.bits for source in inputs)), scale & 3)
    state.write(state.line.results[0], _result(unit, bits, inputs, clamp))
    return True


def _half(state: State, position: int, size: int, is_high: bool) -> Value:
    """What a lane finds in the high half of a constant depends on the GPU."""
    source = state.read(state.line.operands[position])
    if is_high and isinstance(state.line.operands[position], int):
        return Value(uninterpreted("high half of a constant", [source.bits], size))
    return source.field(size * is_high, size)


def _packed(state: State, name: str, is_float: bool, size: int) -> bool:
    count = 3 if re.search("FMA|MAD", name) else 2
    if name == "MOV" or name.startswith("FMAC") or (is_float and name not in _ROWS):
        return False
    lanes, clamp = [], _immediate(state, 2 * count)
    for lane in (0, 1):
        modifiers = [_immediate(state, 2 * i) >> lane for i in range(count)]
        inputs = [
            _half(state, 2 * i + 1, size, bool(m & _READS_HIGH)) for i, m in enumerate(modifiers)
        ]
        signs = [m & _NEGATE for m in modifiers]
        if is_float:
            unit = FloatUnit(state, lane * size)
            bits = [floats.negated(v.bits) if sign else v.bits for v, sign in zip(inputs, signs)]
            lanes.append(_result(unit, _ROWS[name][1](unit, *bits), inputs, clamp))
        else:
            what = f"{OPAQUE}{state.line.opcode} {signs} {clamp}"
            result = uninterpreted(what, [source.bits for source in inputs], size)
            lanes.append(Value.of(result, [when for v in inputs for when in v.spoiled]))
    state.write(state.line.results[0], Value.join(lanes))
    return True


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    if (found := _SCALAR.fullmatch(name)) and found[1] in _ROWS:
        return _scalar(state, _ROWS[found[1]], int(found[2]))
    if found := _PACKED.fullmatch(name):
        return _packed(state, found[1], found[2] == "F", int(found[3]))
    return False
