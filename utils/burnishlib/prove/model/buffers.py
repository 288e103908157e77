"""Accesses through a descriptor. An offset out of range reads 0, so none of them faults."""

import re
from collections.abc import Sequence

import z3

from ..mir import Operand
from . import memory
from .state import State, uninterpreted
from .values import Term, Value, join, resize

_SUFFIX = r"(?:_([US](?:BYTE|SHORT)))?"
_SELECTED_SCALAR = re.compile(r"S_BUFFER_LOAD_(DWORD(?:X\d+)?|[IU]\d+)(_IMM|_SGPR|_SGPR_IMM)(_ec)?")
_INTRINSIC = re.compile(r"llvm\.amdgcn\.(raw|struct)(\.ptr)?(\.atomic)?\.(t?)buffer\.(.*)")
_IMAGE = re.compile(r"llvm\.amdgcn\.image\.(load|sample|getresinfo|getlod|msaa\.load\.x)\..*")
_VOLATILE = 1 << 31
_STATUS = 4


def _offset(state: State, operand: Operand) -> Value:
    return memory.extended(state.read(operand))


def _size(state: State, kind: str) -> tuple[int, bool]:
    return memory.access_size(kind) if kind else (state.size(state.line.results[0]), False)


def _deliver(state: State, what: str, parts: Sequence[Term], sources: Sequence[Value]) -> None:
    """Writes the data, and the status if the load has one."""
    data, *status = state.line.results
    poison = [when for source in sources for when in source.spoiled]
    state.write(data, Value.of(join(parts), poison))
    for result in status:
        bits = uninterpreted(f"status of {what}", [source.bits for source in sources], 32)
        state.write(result, Value.of(bits, poison))


def _dwords(state: State, kind: str, name: str, keys: Sequence[Value], offset: Value) -> None:
    """Each dword is checked against the buffer's range by itself."""
    size, signed = _size(state, kind)
    step = 32 if size % 32 == 0 else size
    arguments = [key.bits for key in keys]
    parts = [
        uninterpreted(name, [*arguments, offset.bits + start // 8], step)
        for start in range(0, size, step)
    ]
    loaded = resize(join(parts), state.size(state.line.results[0]), signed)
    _deliver(state, name, [loaded], [*keys, offset])


def _channels(state: State, name: str, sources: Sequence[Value], channels: Sequence[int]) -> None:
    """Lane i is the channel `channels[i]`. Lanes beyond them are undefined."""
    data = state.line.results[0]
    size, arguments = state.size(data) // state.lanes(data), [source.bits for source in sources]
    parts = [uninterpreted(f"channel {channel} of {name}", arguments, size) for channel in channels]
    _deliver(state, name, parts or [z3.BitVecVal(0, size)], sources)


def _scalar(state: State, kind: str, descriptor: Operand, addends: Sequence[Value]) -> None:
    """The sum does not wrap, and the bits below the access size are dropped."""
    keep = -min(_size(state, kind)[0] // 8, 4)
    total = memory.total(addends)
    offset: Term = total.bits & keep
    if len(addends) > 1:
        state.fault([addend.bits < 0 for addend in addends])
        separately = state.world.unsettled("each scalar offset is aligned before the sum")
        offset = z3.If(separately, sum(addend.bits & keep for addend in addends), offset)
    keys = [state.read(descriptor)]
    _dwords(state, kind, "constant buffer", keys, Value.of(offset, total.spoiled))


def _scalar_intrinsic(state: State) -> None:
    """With an immediate after the cache policy, the caller promises that the sum does not wrap."""
    _, descriptor, offset, _, *immediate = state.line.operands
    total = memory.total([_offset(state, operand) for operand in (offset, *immediate)])
    _scalar(state, "", descriptor, [total.spoil([z3.UGE(total.bits, 1 << 32)])])


def _vector(state: State, kind: str, keys: list[Value], offset: Value, policy: Operand) -> None:
    """`keys` has the scalar offset, which is range-checked apart and so is no mere addend."""
    assert isinstance(policy, int)
    if policy & _VOLATILE or memory.is_ordered(state):
        state.emit(f"ordered load of {_size(state, kind)[0]} bits", [*keys, offset], "global")
    name = f"buffer {state.epoch('global')} under policy {policy}"
    if policy & (64 if state.world.cpu.startswith("gfx12") else 8):
        # Swizzling makes the place of each dword depend on where the access starts.
        keys = [*keys, offset]
    _dwords(state, kind, name, keys, offset)


def _legal_vector(state: State, kind: str) -> None:
    descriptor, index, vector, scalar, immediate, policy, indexed = state.line.operands[:7]
    total = memory.total([_offset(state, vector), _offset(state, immediate)])
    wraps = state.world.unsettled("a vector buffer offset wraps")
    offset = Value.of(z3.If(wraps, resize(resize(total.bits, 32), 64), total.bits), total.spoiled)
    keys = [state.read(operand) for operand in (descriptor, index, scalar, indexed)]
    _vector(state, kind, keys, offset, policy)


def _intrinsic(state: State, name: str, found: re.Match[str]) -> None:
    _, *operands, policy = state.line.operands
    sources = [state.read(operand) for operand in (*operands, policy)]
    is_volatile = isinstance(policy, int) and policy & _VOLATILE
    data = state.line.results[:1]
    if found[3] or not data or not found[5].startswith("load") or is_volatile:
        state.emit(" ".join([name, *(f"of {state.size(d)} bits" for d in data)]), sources, "global")
    name = f"{name} at {state.epoch('global')}"
    if found[5] == "load" and not found[4]:
        offset = memory.extended(sources.pop(-3))
        _vector(state, "", sources[:-1], offset, policy)
    elif data:
        _channels(state, name, sources, range(state.lanes(data[0])))


def _image(state: State, name: str) -> bool:
    _, mask, *operands = state.line.operands
    immediates = [operand for operand in operands if isinstance(operand, int)]
    # The legalizer appends a flag for 16-bit addresses, and packs the status with the data.
    is_legal = state.line.opcode.startswith("G_AMDGPU")
    fail_control, policy = immediates[-3:-1] if is_legal else immediates[-2:]
    if not isinstance(mask, int) or "D16" in state.line.opcode:
        return False
    sources = [state.read(operand) for operand in operands if operand != "$noreg"]
    if policy & _VOLATILE or memory.is_ordered(state):
        state.emit(f"ordered {name} of channels {mask}", sources, "global")
    name += f" at {state.epoch('global')}" + ("" if mask & 15 else " without a fetch")
    channels = [channel for channel in range(4) if mask >> channel & 1]
    _channels(state, name, sources, channels + [_STATUS] * bool(is_legal and fail_control))
    return True


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    operands = state.line.explicit
    if name == "llvm.amdgcn.s.buffer.load":
        _scalar_intrinsic(state)
    elif found := re.fullmatch(f"G_AMDGPU_S_BUFFER_LOAD{_SUFFIX}", name):
        _scalar(state, found[1], operands[0], [_offset(state, operands[1])])
    elif found := _SELECTED_SCALAR.fullmatch(name):
        _scalar(state, found[1], operands[0], memory.scalar_offsets(state, found[2]))
    elif found := re.fullmatch(f"G_AMDGPU_BUFFER_LOAD{_SUFFIX}", name):
        _legal_vector(state, found[1])
    elif found := _INTRINSIC.fullmatch(name):
        _intrinsic(state, name, found)
    else:
        return bool(_IMAGE.fullmatch(name) and state.line.results) and _image(state, name)
    return True
