"""Generic float instructions and intrinsics, lane by lane, and what their flags allow."""

import functools
from collections.abc import Callable, Sequence

import z3

from ..mir import Register
from . import floats
from .float_unit import FloatUnit
from .floats import FORMATS
from .state import OPAQUE, State, uninterpreted
from .values import Term, Value, bit, field, resize

_ATTRIBUTE_FLAGS = {"no-nans-fp-math": "nnan", "no-signed-zeros-fp-math": "nsz"}
_SIGN_CHANGES = ("G_FNEG", "G_FABS", "G_FCOPYSIGN")
_UNKNOWN = "G_FSIN G_FCOS G_FEXP2 G_FSQRT".split() + [
    f"llvm.amdgcn.{name}" for name in "rsq sqrt exp2 sin cos fract".split()
]


def _log2(unit: FloatUnit, a: Term) -> Term:
    """Approximate, so it means what stock makes of it: v_log_f32, with denormals scaled."""
    if a.size() != 32:
        return unit.unknown("G_FLOG2", a)
    is_tiny = floats.compare("olt", unit.read(a), floats.constant(2**-126, 32))
    logarithm = unit.logarithm(z3.If(is_tiny, unit.multiply(a, floats.constant(2**32, 32)), a))
    return z3.If(is_tiny, unit.subtract(logarithm, floats.constant(32, 32)), logarithm)


def _whole(direction: Callable[[], Term]) -> Callable[[FloatUnit, Term], Term]:
    return lambda u, a: u.arithmetic(functools.partial(u.rounding.to_whole, direction), a)


def _unknown(name: str) -> Callable[..., Term]:
    return lambda u, *inputs: u.unknown(name, *inputs)


# Inputs and results are floats of one size.
_OPERATIONS: dict[str, Callable[..., Term]] = {
    "G_FADD": FloatUnit.add,
    "G_FSUB": FloatUnit.subtract,
    "G_FMUL": FloatUnit.multiply,
    "G_FDIV": lambda u, a, b: u.arithmetic(u.rounding.divide, a, b),
    "G_FMA": FloatUnit.fma,
    "G_FMAD": FloatUnit.mad,
    "llvm.amdgcn.fmad.ftz": FloatUnit.flushing_mad,
    "G_FCANONICALIZE": lambda u, a: u.arithmetic(lambda x: x, a),
    "G_INTRINSIC_TRUNC": lambda u, a: u.arithmetic(floats.truncated, a),
    "G_FFLOOR": _whole(z3.RTN),
    "G_FCEIL": _whole(z3.RTP),
    **dict.fromkeys(["G_INTRINSIC_ROUNDEVEN", "G_FNEARBYINT", "G_FRINT"], _whole(z3.RNE)),
    "G_FMINNUM": lambda u, a, b: u.extreme(False, a, b, sees_signalling=False),
    "G_FMAXNUM": lambda u, a, b: u.extreme(True, a, b, sees_signalling=False),
    "G_FMINNUM_IEEE": lambda u, a, b: u.extreme(False, a, b),
    "G_FMAXNUM_IEEE": lambda u, a, b: u.extreme(True, a, b),
    "G_FMINIMUM": lambda u, a, b: u.strict_extreme(False, a, b),
    "G_FMAXIMUM": lambda u, a, b: u.strict_extreme(True, a, b),
    **dict.fromkeys(["G_AMDGPU_FMED3", "llvm.amdgcn.fmed3"], FloatUnit.median),
    "G_AMDGPU_CLAMP": lambda u, a: u.clamp(u.extreme(True, a, a)),
    "llvm.amdgcn.rcp": FloatUnit.reciprocal,
    "llvm.amdgcn.log": lambda u, a: u.logarithm(a) if a.size() == 32 else u.unknown("log", a),
    "G_FLOG2": _log2,
    **{name: _unknown(name) for name in _UNKNOWN},
}


def flags(state: State) -> set[str]:
    """The instruction's own, and those that the function gives to all."""
    attributes = dict(state.function.attributes)
    given = (flag for name, flag in _ATTRIBUTE_FLAGS.items() if attributes.get(name) == "true")
    return {*state.line.flags, *given}


def broken_promises(promises: set[str], values: Sequence[Term]) -> list[Term]:
    tests = [t for f, t in (("nnan", floats.is_nan), ("ninf", floats.is_infinite)) if f in promises]
    return [test(bits) for test in tests for bits in values]


def finish(unit: FloatUnit, promises: set[str], result: Term, inputs: Sequence[Term]) -> Value:
    """A float result under fast-math flags."""
    poison = broken_promises(promises, [result, *inputs])
    return Value.of(unit.either_zero(result) if "nsz" in promises else result, poison)


def _regroupings(unit: FloatUnit, a: Term, k: Term) -> list[tuple[Term, Term]]:
    """The factors that `reassoc` allows in place of `a` and the constant `k`."""
    found = [(a, k)]
    for x, j in unit.state.factors.get(z3.simplify(a).get_id(), (a, []))[1]:
        found += _regroupings(unit, x, unit.rounding.multiply(unit.read(j), unit.read(k)))
    return found


def _operate(unit: FloatUnit, name: str, inputs: list[Term]) -> Value:
    state, promises = unit.state, flags(unit.state)
    if "nsz" in promises and name in ("G_FDIV", "llvm.amdgcn.rcp"):
        # Elsewhere the sign of a zero input decides only the sign of a zero result.
        inputs[-1] = unit.either_zero(inputs[-1])
    pairs: list[tuple[Term, Term]] = []
    if "reassoc" in promises and name in ("G_FMUL", "G_FMA", "G_FMAD"):
        for a, k in (inputs[1::-1], inputs[:2]):
            pairs = _regroupings(unit, a, k) if z3.is_bv_value(z3.simplify(k)) else pairs
    for pair in pairs[1:]:
        is_taken = unit.choice("regrouping", 1) == 1
        inputs[:2] = [z3.If(is_taken, new, old) for new, old in zip(pair, inputs)]
    result = finish(unit, promises, _OPERATIONS[name](unit, *inputs), inputs)
    if pairs and name == "G_FMUL":
        key = z3.simplify(result.bits)
        state.factors[key.get_id()] = key, pairs
    return result


def _compare(unit: FloatUnit, _: int, a: Term, b: Term) -> Value:
    predicate = str(unit.state.line.operands[0])[10:-1]
    holds = floats.compare(predicate, unit.read(a), unit.read(b))
    return Value.of(bit(holds), broken_promises(flags(unit.state), [a, b]))


def _convert(unit: FloatUnit, size: int, a: Term) -> Value:
    result = unit.arithmetic(lambda x: unit.rounding.convert(x, size), a)
    return finish(unit, flags(unit.state), result, [a])


def _to_integer(unit: FloatUnit, size: int, a: Term) -> Value:
    opcode = unit.state.line.opcode
    whole, fits = floats.to_integer(a, size, "SI" in opcode)
    if not opcode.endswith("SAT"):
        return Value.of(whole, [z3.Not(fits)])
    least = z3.BitVecVal(1 << size - 1 if "SI" in opcode else 0, size)
    limit = z3.If(floats.is_nan(a), 0, z3.If(floats.sign(a) == 1, least, ~least))
    return Value.of(z3.If(fits, whole, limit), broken_promises(flags(unit.state), [a]))


def _from_integer(unit: FloatUnit, size: int, a: Term) -> Value:
    opcode = unit.state.line.opcode
    if "UBYTE" in opcode:
        a = field(a, 8 * int(opcode[-1]), 8)
    result = finish(
        unit, flags(unit.state), unit.rounding.from_integer(a, size, opcode == "G_SITOFP"), []
    )
    return result.spoil([a < 0] if "nneg" in unit.state.line.flags else [])


def _power(unit: FloatUnit, size: int, a: Term, n: Term) -> Value:
    result = uninterpreted(f"{OPAQUE}{unit.state.line.opcode}", [a, n], size)
    return finish(unit, flags(unit.state), unit.arithmetic(lambda x: x, result), [a])


# These are told the size of their result. Beside each, whether it and the first input are floats.
_MIXED: dict[str, tuple[Callable[..., Value], bool, bool]] = {
    "G_FCMP": (_compare, False, True),
    **dict.fromkeys(["G_FPEXT", "G_FPTRUNC"], (_convert, True, True)),
    **dict.fromkeys(["G_FPOWI", "G_FLDEXP"], (_power, True, True)),
    **{f"G_FPTO{s}I{sat}": (_to_integer, False, True) for s in "SU" for sat in ("", "_SAT")},
    **dict.fromkeys(["G_SITOFP", "G_UITOFP"], (_from_integer, True, False)),
    **{f"G_AMDGPU_CVT_F32_UBYTE{n}": (_from_integer, True, False) for n in range(4)},
}


def _lanewise(state: State, name: str, result: Register) -> bool:
    lanes = state.lanes(result)
    size = state.size(result) // lanes
    registers = [operand for operand in state.line.explicit if isinstance(operand, Register)]
    mixed, gives_float, takes_float = _MIXED.get(name, (None, True, True))
    first = state.size(registers[0]) // state.lanes(registers[0])
    if (size not in FORMATS if gives_float else size > 512) or (
        takes_float and first not in FORMATS
    ):
        return False
    columns = [state.read(register).split(state.lanes(register)) for register in registers]
    parts = []
    for lane in range(lanes):
        row = [column[lane % len(column)] for column in columns]
        unit, inputs = FloatUnit(state, lane * size, result), [cell.bits for cell in row]
        part = mixed(unit, size, *inputs) if mixed else _operate(unit, name, inputs)
        poison = [when for cell in (part, *row) for when in cell.spoiled]
        parts.append(Value.of(resize(part.bits, size), poison))
    state.write(result, Value.join(parts))
    return True


def _reduce(state: State, name: str) -> bool:
    """Any order is allowed, so this is one of them: neighbours first."""
    source, result = state.line.operands[0], state.line.results[0]
    if state.size(result) not in FORMATS:
        return False
    whole, unit = state.read(source), FloatUnit(state)
    parts = [lane.bits for lane in whole.split(state.lanes(source))]
    poison = whole.spoiled + broken_promises(flags(state), parts)
    operation = _OPERATIONS[name.replace("VECREDUCE_", "")]
    is_tree = len(parts).bit_count() == 1
    while len(parts) > 1:
        first = finish(unit, flags(state), operation(unit, *parts[:2]), [])
        poison += first.spoiled
        parts = [*parts[2:], first.bits] if is_tree else [first.bits, *parts[2:]]
    state.write(result, Value.of(parts[0], poison))
    return True


def _test_class(state: State) -> bool:
    *_, source, classes = state.line.operands
    if state.size(state.line.results[0]) != 1 or state.read(source).size not in FORMATS:
        return False
    value = state.read(source)
    mask = Value(z3.BitVecVal(classes, 32)) if isinstance(classes, int) else state.read(classes)
    holds = field(z3.LShR(mask.bits, floats.class_number(value.bits, mask.size)), 0, 1)
    state.write(state.line.results[0], Value.of(holds, [*value.spoiled, *mask.spoiled]))
    return True


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    results = state.line.results
    if name in ("G_IS_FPCLASS", "llvm.amdgcn.class"):
        return _test_class(state)
    if name == "G_FSINCOS":
        return all(_lanewise(state, *part) for part in zip(("G_FSIN", "G_FCOS"), results))
    if name in ("G_VECREDUCE_FADD", "G_VECREDUCE_FMUL"):
        return _reduce(state, name)
    return (name in _OPERATIONS or name in _MIXED) and _lanewise(state, name, results[0])


def _selects_compared_floats(state: State) -> bool:
    condition, *arms = state.line.operands
    return any(
        line.opcode == "G_FCMP" and condition in line.results and {*arms} == {*line.operands[1:]}
        for _, line in state.function.instructions()
    )


def apply_flags_of_move(state: State) -> None:
    """Selects, phis and sign changes only move bits, but may have fast-math flags as well."""
    line = state.line
    if line.opcode not in ("G_SELECT", "G_PHI", *_SIGN_CHANGES):
        return
    # The function's attributes speak of floats, and MIR does not say that other bits are.
    is_float = line.opcode == "G_SELECT" and _selects_compared_floats(state)
    promises = (flags(state) if is_float else {*line.flags}) & {"nnan", "ninf", "nsz"}
    result = line.results[0]
    lanes = state.read(result).split(state.lanes(result))
    if promises and lanes[0].size in FORMATS:
        parts = [
            finish(FloatUnit(state, i * lane.size), promises, lane.bits, []).spoil(lane.spoiled)
            for i, lane in enumerate(lanes)
        ]
        state.write(result, Value.join(parts))
