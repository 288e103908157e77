"""Loads and stores through pointers. Memory is an unknown function of the address."""

import re
from collections.abc import Sequence

import z3

from ..mir import Operand, Register, size_of
from .state import Access, CopySource, State, uninterpreted
from .values import NotModelled, Term, Value, join, resize

_SPACES = {1: "global", 3: "local", 4: "global", 5: "private", 6: "global"}
_TYPE = re.compile(r"\((s\d+|p\d+|<[^>]*>)\)")
_LONGEST_COPY = 1024
# How many stores a load is known to see past.
_MOST_STORES_PASSED = 4
_SELECTED = re.compile(
    r"(GLOBAL|FLAT|S|DS)_(LOAD|STORE|READ|WRITE)_(DWORD(?:X\d+)?|[US]?(?:BYTE|SHORT)|[BIU]\d+)"
    r"(_D16_HI)?(_SADDR|_IMM|_SGPR|_SGPR_IMM)?(?:_ec|_gfx9)?"
)


def access_size(kind: str) -> tuple[int, bool]:
    """The bits that `DWORDX2`, `SBYTE` or `U16` stands for, and whether they are signed."""
    if kind.startswith("DWORD"):
        return 32 * int(kind[6:] or 1), False
    size = 8 if "BYTE" in kind else 16 if "SHORT" in kind else int(kind[1:])
    return size, kind[0] == "I" or kind in ("SBYTE", "SSHORT")


def is_ordered(state: State) -> bool:
    return bool(
        re.search("volatile|unordered|monotonic|acquire|release|seq_cst", state.line.memory)
    )


def _epoch(state: State, space: str, address: Term, size: int) -> int:
    epoch = state.epoch(space)
    for source in state.world.copy_sources:
        if space == source.space and epoch in source.epochs:
            offset = z3.simplify(address - source.address)
            if z3.is_bv_value(offset) and 8 * offset.as_long() + size <= 8 * source.size:
                return source.epochs.start
    return epoch


def _byte(state: State, space: str, epoch: int, address: Term, depth: int = 0) -> Term:
    """A plain store leaves the bytes outside it as they were."""
    now = uninterpreted(f"{space} memory {epoch}", [address], 8)
    if not epoch or depth == _MOST_STORES_PASSED:
        return now
    last = state.changes_to(space)[epoch - 1]
    if last.changes != space or not last.what.startswith("store of"):
        return now
    start, data = last.values
    if start.size != address.size():
        return now
    is_stored = z3.ULT(address - start.bits, (data.size + 7) // 8)
    return z3.If(is_stored, now, _byte(state, space, epoch - 1, address, depth + 1))


def _contents(state: State, space: str, address: Term, size: int) -> Term:
    """The first attempt at a proof does not know how accesses of different sizes overlap."""
    if "!range" in state.line.memory:
        raise NotModelled("range metadata")
    constant = re.search(r"invariant|addrspace [46]\b", state.line.memory)
    epoch = 0 if constant else _epoch(state, space, address, size)
    state.world.has_loaded = True
    if not state.world.exact_memory:
        return uninterpreted(f"{space} memory {epoch}", [address], size)
    return join([_byte(state, space, epoch, address + i) for i in range((size + 7) // 8)])


def _alignment(note: str) -> int:
    """What a memory operand promises. Unless it says so, that is its size."""
    if stated := re.search(r"\balign (\d+)", note):
        return int(stated[1])
    return 1 << ((_noted_size(note) + 7) // 8 - 1).bit_length() if _TYPE.search(note) else 1


def _noted_size(note: str) -> int:
    return size_of(_TYPE.findall(note)[0])


def _guard(state: State, note: str) -> Term:
    """A load that LLVM may hoist promises that it can run on any path."""
    return z3.BoolVal(True) if "dereferenceable invariant" in note else state.guard


def _check(state: State, address: Value, size: int, note: str) -> None:
    # No object lies in the last aligned block, so a pointer just past one does not wrap.
    alignment = _alignment(note)
    wraps = z3.UGE(address.bits, -((size + 7) // 8) & -alignment)
    state.fault([*address.spoiled, address.bits & alignment - 1 != 0, wraps], _guard(state, note))


def _load(state: State, space: str, address: Value, size: int, note: str) -> Term:
    _check(state, address, size, note)
    if is_ordered(state):
        state.emit(f"ordered load of {size} bits from {space} memory", [address], space)
    state.accesses.append(
        Access(space, _guard(state, note), address.bits, (size + 7) // 8, _alignment(note))
    )
    return resize(_contents(state, space, address.bits, size), size)


def _pieces(size: int) -> list[int]:
    return [32] * (size // 32) + [rest for rest in (16, 8) if size & rest]


def _store(state: State, space: str, address: Value, data: Value, note: str) -> None:
    """A plain store is an event for each dword and each of the rest, so that it may be split."""
    _check(state, address, data.size, note)
    order = "ordered " if is_ordered(state) else ""
    start = 0
    for size in [data.size] if order or data.size % 8 else _pieces(data.size):
        event = [Value(address.bits + start // 8), data.field(start, size)]
        state.emit(f"{order}store of {size} bits to {space} memory", event, space)
        start += size


def _place(state: State, pointer: Operand) -> tuple[str, Value]:
    """The memory that a pointer is into, and the address there."""
    assert isinstance(pointer, Register)
    space = _SPACES.get(int(state.function.types[pointer.name].llt[1:]), "any")
    return space, extended(state.read(pointer)) if space == "global" else state.read(pointer)


def _generic(state: State) -> None:
    line, size = state.line, _noted_size(state.line.memory)
    place = _place(state, line.operands[-1])
    if line.opcode == "G_STORE":
        _store(state, *place, state.read(line.operands[0]).field(0, size), line.memory)
        return
    loaded = _load(state, *place, size, line.memory)
    if line.opcode != "G_LOAD":
        loaded = resize(loaded, state.size(line.results[0]), line.opcode == "G_SEXTLOAD")
    state.write(line.results[0], Value(loaded))


def _half_load(state: State, half: str, kind: str) -> None:
    pointer, pair = state.line.operands
    loaded = _load(state, *_place(state, pointer), 8 if kind else 16, state.line.memory)
    _fill_half(state, resize(loaded, 16, kind == "_I8"), pair, is_high=half == "HI")


def _fill_half(state: State, loaded: Term, pair: Operand, is_high: bool) -> None:
    # With ECC the other half is lost.
    has_ecc = re.match("gfx(90[68a]|9[45]|125)", state.world.cpu)
    kept = state.undef(16) if has_ecc else state.read(pair).field(0 if is_high else 16, 16)
    halves = [kept, Value(loaded)] if is_high else [Value(loaded), kept]
    state.write(state.line.results[0], Value.join(halves))


def _copy(state: State) -> bool:
    target, source, length = state.line.operands[:3]
    count = z3.simplify(state.read(length).bits)
    if not z3.is_bv_value(count) or not 0 < count.as_long() <= _LONGEST_COPY:
        return False
    stored, loaded = state.line.memory.split("), (")
    (space, address), size = _place(state, source), count.as_long()
    data, first = _load(state, space, address, 8 * size, loaded), state.epoch(space)
    _store(state, *_place(state, target), Value(data), stored)
    if state.is_original:
        epochs = range(first, state.epoch(space))
        state.world.copy_sources.append(CopySource(space, address.bits, size, epochs))
    return True


def scalar_offsets(state: State, form: str) -> list[Value]:
    """The addends, in bytes, that follow the base of a selected scalar load."""
    operands = state.line.operands[1 : 1 + form.count("_")]
    scale = 4 if re.fullmatch(r"gfx[67]\d\d|tahiti|hawaii|bonaire", state.world.cpu) else 1
    return [
        Value(z3.BitVecVal(o * scale, 64)) if isinstance(o, int) else extended(state.read(o))
        for o in operands
    ]


def extended(value: Value, signed: bool = False) -> Value:
    return Value.of(resize(value.bits, 64, signed), value.spoiled)


def total(addends: Sequence[Value]) -> Value:
    return Value.of(sum(a.bits for a in addends), [when for a in addends for when in a.spoiled])


def _selected(state: State, unit: str, action: str, kind: str, half: str, form: str) -> None:
    operands = list(state.line.explicit)
    size, signed = access_size(kind)
    data = state.read(operands.pop(1)) if action in ("STORE", "WRITE") else None
    addends = [state.read(operands[0])]
    if unit == "S":
        addends += scalar_offsets(state, form)
        state.fault([total(addends[1:]).bits < 0], _guard(state, state.line.memory))
    else:
        if form:
            base, offset = sorted([*addends, state.read(operands.pop(1))], key=lambda v: -v.size)
            addends = [base, extended(offset, signed=state.world.cpu.startswith("gfx125"))]
        addends.append(Value(resize(state.read(operands[1]).bits, addends[0].size, signed=True)))
    space = {"DS": "local", "FLAT": "any"}.get(unit, "global")
    if data is not None:
        _store(state, space, total(addends), data.field(16 if half else 0, size), state.line.memory)
        return
    loaded = _load(state, space, total(addends), size, state.line.memory)
    if half:
        _fill_half(state, resize(loaded, 16, signed), operands[-1], is_high=True)
        return
    state.write(
        state.line.results[0], Value(resize(loaded, state.size(state.line.results[0]), signed))
    )


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    if name in ("G_LOAD", "G_ZEXTLOAD", "G_SEXTLOAD", "G_STORE"):
        _generic(state)
    elif found := re.fullmatch(r"G_AMDGPU_LOAD_D16_(LO|HI)(_[IU]8)?", name):
        _half_load(state, *found.groups(""))
    elif found := _SELECTED.fullmatch(name):
        _selected(state, *found.groups(""))
    else:
        return name == "G_MEMCPY" and _copy(state)
    return True
