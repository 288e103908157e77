"""Loads through a buffer descriptor. An offset out of range reads 0, so none of them faults."""

import re
from collections.abc import Sequence

import z3

from ..mir import Operand
from . import memory
from .state import State
from .values import Term, Value, resize

_SUFFIX = r"(?:_([US](?:BYTE|SHORT)))?"
_SELECTED_SCALAR = re.compile(r"S_BUFFER_LOAD_(DWORD(?:X\d+)?|[IU]\d+)(_IMM|_SGPR|_SGPR_IMM)(_ec)?")


def _offset(state: State, operand: Operand) -> Value:
    return memory.extended(state.read(operand))


def _size(state: State, kind: str) -> tuple[int, bool]:
    return memory.access_size(kind) if kind else (state.size(state.line.results[0]), False)


def _finish(state: State, kind: str, keys: Sequence[Value], offset: Value) -> None:
    size, signed = _size(state, kind)
    state.fault([when for value in (*keys, offset) for when in value.spoiled])
    if memory.is_ordered(state):
        state.emit(f"ordered load of {size} bits from a buffer", [*keys, offset], "global")
    space = "constant" if len(keys) == 1 else "global"
    loaded = memory.contents(state, space, [key.bits for key in keys], offset.bits, size)
    result = state.line.results[0]
    state.write(result, Value(resize(loaded, state.size(result), signed)))


def _scalar(state: State, kind: str, descriptor: Operand, addends: Sequence[Value]) -> None:
    """The sum does not wrap, and the bits below the access size are dropped."""
    keep = -min(_size(state, kind)[0] // 8, 4)
    total = memory.total(addends)
    state.fault([addend.bits < 0 for addend in addends])
    offset: Term = total.bits & keep
    if len(addends) > 1:
        separately = state.world.unsettled("each scalar offset is aligned before the sum")
        offset = z3.If(separately, sum(addend.bits & keep for addend in addends), offset)
    _finish(state, kind, [state.read(descriptor)], Value.of(offset, total.spoiled))


def _vector(state: State, kind: str) -> None:
    """The scalar offset is range-checked apart from the others, so it is no mere addend."""
    descriptor, index, vector, scalar, immediate, policy, indexed = state.line.operands[:7]
    total = memory.total([_offset(state, vector), _offset(state, immediate)])
    wraps = state.world.unsettled("a vector buffer offset wraps")
    offset = z3.If(wraps, resize(resize(total.bits, 32), 64), total.bits)
    keys = [state.read(operand) for operand in (descriptor, index, scalar, policy, indexed)]
    _finish(state, kind, keys, Value.of(offset, total.spoiled))


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    operands = state.line.explicit
    if re.fullmatch(r"llvm\.(amdgcn|burnish)\.s\.buffer\.load.*", name):
        _scalar(state, "", operands[1], [_offset(state, o) for o in operands[2:-1]])
    elif found := re.fullmatch(f"G_AMDGPU_S_BUFFER_LOAD{_SUFFIX}", name):
        _scalar(state, found[1], operands[0], [_offset(state, operands[1])])
    elif found := _SELECTED_SCALAR.fullmatch(name):
        _scalar(state, found[1], operands[0], memory.scalar_offsets(state, found[2]))
    elif found := re.fullmatch(f"G_AMDGPU_BUFFER_LOAD{_SUFFIX}", name):
        _vector(state, found[1])
    else:
        return False
    return True
