"""Instructions that only move bits, and so keep poison and undefined bits where they were."""

import re
from collections.abc import Callable

import z3

from ..mir import Register
from . import literals
from .bits import permute
from .state import OPAQUE, State, subregister_range, uninterpreted
from .values import Value, any_of, bit, field, is_set, join, resize


def _size(state: State) -> int:
    return state.size(state.line.results[0])


def _sources(state: State) -> list[Value]:
    return [state.read(operand) for operand in state.line.explicit if isinstance(operand, Register)]


def _copy(state: State) -> Value:
    source, result = state.line.operands[0], state.line.results[0]
    value = state.read(source)
    assert isinstance(source, Register)
    if result.name == "$scc":
        return Value.of(bit(value.bits != 0), value.spoiled)
    type_ = state.function.types.get(source.name)
    target = state.function.types[result.name].home if result.is_virtual else result.name[1:5]
    if state.is_original and type_ and (type_.home, target) == ("vgpr", "sgpr"):
        # Such a copy means something only if all lanes agree.
        first = _first_lane(state)
        state.fault([value.bits != first.bits, *value.spoiled, *first.spoiled])
    if source.name == "$scc" or (type_ and type_.home == "vcc"):
        return Value.of(resize(value.bits, _size(state), source.is_virtual), value.spoiled)
    return value


def _constant(state: State) -> Value:
    size, value = literals.parse_constant(str(state.line.operands[0]))
    return Value(z3.BitVecVal(value, size))


def _cast(state: State) -> Value:
    """A 32-bit constant pointer stands for a 64-bit one. Other casts depend on apertures."""
    line, value = state.line, _sources(state)[0]
    spaces = {state.function.types[r.name].llt for r in (*line.results, *line.reads)}
    if spaces <= {"p1", "p4", "p6"}:
        return Value.of(resize(value.bits, _size(state)), value.spoiled)
    name = f"{OPAQUE}cast from {state.function.types[line.reads[0].name].llt}"
    return Value.of(uninterpreted(name, [value.bits], _size(state)), value.spoiled)


def _fit_lanes(state: State) -> Value:
    lanes = state.lanes(state.line.results[0])
    parts = _sources(state)
    parts = parts[0].split(lanes) if len(parts) == 1 else parts
    return Value.join([state.fit(part, _size(state) // lanes) for part in parts])


def _freeze(state: State) -> Value:
    lanes = _sources(state)[0].split(state.lanes(state.line.results[0]))
    return Value.join(
        [Value(z3.If(any_of(v.spoiled), state.undef(v.size, v.bits).bits, v.bits)) for v in lanes]
    )


def _select(state: State) -> Value:
    condition, sources = state.line.operands[0], _sources(state)
    if isinstance(condition, Register) and state.function.types[condition.name].llt == "s1":
        # It may be a lane mask, and the model follows the first lane.
        sources[0] = sources[0].field(0, 1)
    columns = zip(*(value.split(state.lanes(condition)) for value in sources))
    return Value.join(
        [Value.choose(is_set(c.bits), a, b).spoil(c.not_boolean) for c, a, b in columns]
    )


def _inserted(whole: Value, part: Value, start: int) -> Value:
    end = start + part.size
    below = [whole.field(0, start)] if start else []
    above = [whole.field(end, whole.size - end)] if end < whole.size else []
    return Value.join([*below, part, *above])


def _start(state: State) -> int:
    """The bit that the last operand names, by number or by subregister."""
    last = state.line.operands[-1]
    return last if isinstance(last, int) else subregister_range(str(last))[0]


def _sequence(state: State) -> Value:
    starts = [subregister_range(str(index)) for index in state.line.operands[1::2]]
    parts: list[Value] = []
    for (start, size), value in sorted(zip(starts, _sources(state)), key=lambda pair: pair[0]):
        gap = start - sum(part.size for part in parts)
        parts += [*([state.undef(gap)] if gap else []), state.fit(value, size)]
    return Value.join(parts)


def _element(state: State) -> Value:
    """Extracts or inserts one. An index out of range gives poison."""
    vector, *inserted, index = _sources(state)
    lanes = vector.split(state.lanes(state.line.operands[0]))
    number = z3.simplify(resize(index.bits, 64))
    if inserted:
        result = Value.join(
            [Value.choose(number == i, inserted[0], v) for i, v in enumerate(lanes)]
        )
    elif z3.is_bv_value(number) and number.as_long() < len(lanes):
        result = lanes[number.as_long()]
    else:
        result = lanes[0]
        for i, lane in list(enumerate(lanes))[1:]:
            result = Value.choose(number == i, lane, result)
    return result.spoil([z3.UGE(number, len(lanes)), *index.spoiled])


def _shuffle(state: State) -> Value:
    lanes = Value.join(_sources(state)).split(2 * state.lanes(state.line.operands[0]))
    mask = re.findall(r"\d+|undef", str(state.line.operands[2]))
    return Value.join([state.undef(lanes[0].size) if i == "undef" else lanes[int(i)] for i in mask])


def _permute(state: State) -> Value:
    """A byte is poison only if the byte that it takes is."""
    high, low, selectors = _sources(state)
    result = Value(permute(high.bits, low.bits, selectors.bits)).spoil(selectors.spoiled)
    if not high.poison and not low.poison:
        return result
    marks = [
        join([resize(bit(any_of(byte.spoiled)), 8, signed=True) for byte in source.split(4)])
        for source in (high, low)
    ]
    zero = z3.BitVecVal(0, 32)
    taken = permute(marks[0], marks[1], selectors.bits) ^ permute(zero, zero, selectors.bits)
    spoiled = tuple((i, i + 8, field(taken, i, 8) != 0) for i in range(0, 32, 8))
    return Value(result.bits, result.poison + spoiled)


def _first_lane(state: State) -> Value:
    """The same computation on another lane's inputs."""
    value = _sources(state)[0]
    inputs = [(name, bits) for name, bits in state.world.inputs.items() if name[:2] in ("$v", "$a")]
    pairs = [
        (bits, state.world.input(f"first lane's {name}", bits.size())) for name, bits in inputs
    ]
    poison = tuple((low, high, z3.substitute(when, *pairs)) for low, high, when in value.poison)
    return Value(z3.substitute(value.bits, *pairs), poison)


def _read_first_lane(state: State) -> Value:
    """Asserting that the result is one bit is how Burnish marks a mask on which the lanes agree."""
    first, mark = _first_lane(state), (state.line.results[0], 1)
    lines = [line for _, line in state.function.instructions()]
    if state.is_original and any((x.opcode, x.operands) == ("G_ASSERT_ZEXT", mark) for x in lines):
        (own,) = _sources(state)
        state.fault([own.bits != first.bits, *own.spoiled, *first.spoiled])
    return first


def _work_item(state: State) -> Value:
    axis = str(state.line.operands[0])[-2]
    return Value(resize(state.world.input(f"$v work item {axis}", 10), 32))


def _address(state: State) -> Value:
    return Value(uninterpreted(f"address of {state.line.operands[0]}", [], _size(state)))


_MOVES: dict[str, Callable[[State], Value]] = {
    name: move
    for names, move in {
        "COPY": _copy,
        "G_BITCAST G_CONSTANT_FOLD_BARRIER G_UNMERGE_VALUES": lambda state: _sources(state)[0],
        "G_CONSTANT G_FCONSTANT": _constant,
        "G_IMPLICIT_DEF IMPLICIT_DEF": lambda state: state.undef(_size(state)),
        "G_ADDRSPACE_CAST": _cast,
        "G_FREEZE": _freeze,
        "G_ANYEXT G_TRUNC G_BUILD_VECTOR_TRUNC": _fit_lanes,
        "G_MERGE_VALUES G_BUILD_VECTOR G_CONCAT_VECTORS": lambda s: Value.join(_sources(s)),
        "G_EXTRACT": lambda state: _sources(state)[0].field(_start(state), _size(state)),
        "G_INSERT INSERT_SUBREG": lambda s: _inserted(_sources(s)[0], _sources(s)[1], _start(s)),
        "REG_SEQUENCE": _sequence,
        "G_SELECT": _select,
        "G_EXTRACT_VECTOR_ELT G_INSERT_VECTOR_ELT": _element,
        "llvm.amdgcn.perm": _permute,
        "G_SHUFFLE_VECTOR": _shuffle,
        "V_READFIRSTLANE_B32 llvm.amdgcn.readfirstlane G_AMDGPU_READANYLANE": _read_first_lane,
        " ".join(f"llvm.amdgcn.workitem.id.{axis}" for axis in "xyz"): _work_item,
        "G_GLOBAL_VALUE G_FRAME_INDEX": _address,
    }.items()
    for name in names.split()
}


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    # A truncation with flags is arithmetic.
    if name not in _MOVES or (name == "G_TRUNC" and state.line.flags):
        return False
    results = state.line.results
    for result, value in zip(results, _MOVES[name](state).split(len(results))):
        state.write(result, value)
    return True
