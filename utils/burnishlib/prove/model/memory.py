"""Loads and stores through pointers. Memory is an unknown function of the address."""

import re
from collections.abc import Sequence

import z3

from ..mir import Register, size_of
from .state import Access, State, uninterpreted
from .values import NotModelled, Term, Value, join, resize

_SPACES = {1: "global", 3: "local", 4: "global", 5: "private", 6: "global"}
_SELECTED = re.compile(
    r"(GLOBAL|FLAT|S|DS)_(LOAD|STORE|READ|WRITE)_(DWORD(?:X\d+)?|[US]?(?:BYTE|SHORT)|[BIU]\d+)"
    r"(_SADDR|_IMM|_SGPR|_SGPR_IMM)?(?:_ec|_gfx9)?"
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


def _contents(state: State, space: str, address: Term, size: int) -> Term:
    """The first attempt at a proof does not know how accesses of different sizes overlap."""
    if "!range" in state.line.memory:
        raise NotModelled("range metadata")
    constant = re.search(r"invariant|addrspace [46]\b", state.line.memory)
    name = f"{space} memory {0 if constant else state.epoch(space)}"
    state.world.has_loaded = True
    if not state.world.exact_memory:
        return uninterpreted(name, [address], size)
    return join([uninterpreted(name, [address + i], 8) for i in range((size + 7) // 8)])


def _alignment(state: State, size: int) -> int:
    stated = re.search(r"\balign (\d+)", state.line.memory)
    natural = 1 << ((size + 7) // 8 - 1).bit_length() if state.line.memory else 1
    return int(stated[1]) if stated else natural


def _transfer(state: State, space: str, address: Value, size: int, data: Value | None) -> Term:
    """Records a store of `data`, or a load, whose bits it gives."""
    alignment = _alignment(state, size)
    # No object reaches the last address, so a pointer just past it does not wrap.
    wraps = z3.UGE(address.bits, -((size + 7) // 8))
    state.fault([*address.spoiled, address.bits & alignment - 1 != 0, wraps])
    order = "ordered " if is_ordered(state) else ""
    if data is not None:
        state.emit(
            f"{order}store of {size} bits to {space} memory", [address, data.field(0, size)], space
        )
        return None
    if order:
        state.emit(f"{order}load of {size} bits from {space} memory", [address], space)
    state.accesses.append(Access(space, state.guard, address.bits, (size + 7) // 8, alignment))
    return resize(_contents(state, space, address.bits, size), size)


def _generic(state: State) -> None:
    line = state.line
    pointer = line.operands[-1]
    assert isinstance(pointer, Register)
    space = _SPACES.get(int(state.function.types[pointer.name].llt[1:]), "any")
    size = size_of(re.findall(r"\((s\d+|p\d+|<[^>]*>)\)", line.memory)[0])
    data = state.read(line.operands[0]) if line.opcode == "G_STORE" else None
    address = state.read(pointer)
    if space == "global" and address.size == 32:
        address = extended(address)
    loaded = _transfer(state, space, address, size, data)
    for result in line.results:
        if line.opcode != "G_LOAD":
            loaded = resize(loaded, state.size(result), line.opcode == "G_SEXTLOAD")
        state.write(result, Value(loaded))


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


def _selected(state: State, unit: str, action: str, kind: str, form: str) -> None:
    operands = list(state.line.explicit)
    size, signed = access_size(kind)
    data = state.read(operands.pop(1)) if action in ("STORE", "WRITE") else None
    addends = [state.read(operands[0])]
    if unit == "S":
        addends += scalar_offsets(state, form)
        state.fault([total(addends[1:]).bits < 0])
    else:
        if form:
            base, offset = sorted([*addends, state.read(operands.pop(1))], key=lambda v: -v.size)
            addends = [base, extended(offset, signed=state.world.cpu.startswith("gfx125"))]
        addends.append(Value(resize(state.read(operands[1]).bits, addends[0].size, signed=True)))
    space = {"DS": "local", "FLAT": "any"}.get(unit, "global")
    loaded = _transfer(state, space, total(addends), size, data)
    for result in state.line.results:
        state.write(result, Value(resize(loaded, state.size(result), signed)))


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    if name in ("G_LOAD", "G_ZEXTLOAD", "G_SEXTLOAD", "G_STORE"):
        _generic(state)
    elif found := _SELECTED.fullmatch(name):
        _selected(state, *found.groups(""))
    else:
        return False
    return True
