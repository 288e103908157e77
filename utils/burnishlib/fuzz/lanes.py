"""Moves between the lanes of a wave. What comes from a lane that is off is never chosen."""

from collections.abc import Callable

from .builder import Builder, Recipe
from .values import I1, I32, I64, Type, Value, splat

TRUE = Value(I1, "true")
_ROW_SHIFTS = [base + count for base in (0x100, 0x110, 0x120) for count in (1, 2, 3, 4, 8, 15)]
_MIRRORS = [0x140, 0x141]
_WAVE_SHIFTS_AND_BROADCASTS = [0x130, 0x134, 0x138, 0x13C, 0x142, 0x143]
_ROWS_WITH_A_SOURCE = {0x142: 0b1110, 0x143: 0b1100}
_ROW_SHARES_AND_MASKS = [0x150, 0x153, 0x15F, 0x161, 0x162, 0x168]


def word(number: int) -> Value:
    return splat(I32, number)


def lane(b: Builder) -> Value:
    low = b.call("amdgcn.mbcnt.lo", word(-1), word(0))
    return b.call("amdgcn.mbcnt.hi", word(-1), low)


def ballot(b: Builder, condition: Value) -> Value:
    """64 bits serve both wave sizes."""
    return b.call("amdgcn.ballot", condition, result=I64)


def bit(b: Builder, mask: Value, index: Value) -> Value:
    return b.cast("trunc", b.op("lshr", mask, b.cast("zext", index, I64)), I1)


def movable(b: Builder, x: Value) -> Value:
    """A value that fills half a register, or whole ones."""
    ty = x.type
    fits = ty.bits in (16, 32, 64) and (ty.size == 16 or ty.size % 32 == 0)
    return x if fits else b.convert(x, b.either(I32, Type(16)))


def _move(b: Builder, name: str, data: list[Value], *selectors: Value) -> Value:
    """Calls an intrinsic that takes any type, at times with pointers for integers."""
    ty = data[0].type
    if ty not in (I32, I64) or b.chance(0.9):
        return b.call(f"amdgcn.{name}", *data, *selectors)
    pointer = f"ptr addrspace({6 if ty == I32 else 1})"
    operands = [f"{pointer} {b.define(f'inttoptr {x} to {pointer}')}" for x in data]
    arguments = ", ".join([*operands, *map(str, selectors)])
    moved = b.define(f"call {pointer} @llvm.amdgcn.{name}({arguments})")
    return b.emit(ty, f"ptrtoint {pointer} {moved} to {ty}")


def _if_on(b: Builder, source: Value, moved: Value) -> Value:
    return b.select(bit(b, ballot(b, TRUE), source), moved, b.operand(moved.type))


def _some_active_lane(b: Builder) -> Value:
    """The last lane, or the first in which a condition holds."""
    last = b.op("xor", b.call("ctlz", ballot(b, TRUE), TRUE), 63)
    if b.chance(0.5):
        last = b.call("umin", b.call("cttz", ballot(b, b.condition()), Value(I1, "false")), last)
    return b.cast("trunc", last, I32)


def first_lane(b: Builder, x: Value) -> Value:
    return _move(b, "readfirstlane", [movable(b, x)])


def read_lane(b: Builder, x: Value) -> Value:
    if b.chance(0.5):
        return _move(b, "readlane", [movable(b, x)], _some_active_lane(b))
    source = word(b.either(0, 1, 31, b.rng.randrange(32)))
    return _if_on(b, source, _move(b, "readlane", [movable(b, x)], source))


def write_lane(b: Builder, x: Value) -> Value:
    x = movable(b, x)
    written = b.constant(x.type) if b.chance(0.3) else first_lane(b, b.pick(x.type))
    return b.call("amdgcn.writelane", written, _some_active_lane(b), x)


def dpp(b: Builder, old: Value, x: Value) -> Value:
    newer = _ROW_SHARES_AND_MASKS if "row-permutes" in b.features else _WAVE_SHIFTS_AND_BROADCASTS
    control = b.rng.choice(b.either([b.rng.randrange(256)], _ROW_SHIFTS, _MIRRORS + newer))
    rows, banks = (15 if b.chance(0.7) else b.rng.randrange(1, 15) for _ in range(2))
    masks = word(rows & _ROWS_WITH_A_SOURCE.get(control, 15)), word(banks)
    return _move(b, "update.dpp", [old, x], word(control), *masks, splat(I1, b.chance(0.5)))


def neighbour(b: Builder, x: Value) -> Value:
    x = movable(b, x)
    return dpp(b, b.operand(x.type), x)


def neighbour_as_operand(b: Builder, x: Value) -> Value:
    """A move that may be folded into its reader, the more so if `old` is that one's identity."""
    x = b.convert(x, b.either(I32, I32, x.type.element) if x.type.bits in (16, 32) else I32)
    ty, operands = x.type, [b.operand(x.type)]
    operands.insert(b.either(0, 0, 1), dpp(b, splat(ty, b.either(0, 0, 0, -1, 1)), x))
    if ty.real:
        return b.op(b.word("fadd fsub fmul"), operands[0], operands[1])
    name = b.word("add sub sub and or xor mul umin smax shl lshr ashr icmp")
    if name in ("shl", "lshr", "ashr"):
        operands[1] = b.op("and", operands[1], ty.bits - 1)
    if name in ("umin", "smax"):
        return b.call(name, *operands)
    return b.op(name.replace("icmp", "icmp " + b.word("eq ult sgt")), operands[0], operands[1])


def _by_words(b: Builder, x: Value, move: Callable[[Value], Value]) -> Value:
    """For the intrinsics that take i32 only."""
    if x.type.size != 32 or x.type.bits == 1:
        return move(b.convert(x, I32))
    bits = b.cast("bitcast", b.without_nan(x) if x.type.real else x, I32)
    return b.cast("bitcast", move(bits), x.type.integer)


def swizzle(b: Builder, x: Value) -> Value:
    keep, force, flip = b.either(31, 31, 24, 0), b.either(0, 0, 1, 7), b.rng.randrange(32)
    source = b.op("xor", b.op("or", b.op("and", lane(b), keep | 32), force), flip)
    pattern = word(keep | force << 5 | flip << 10)
    return _if_on(b, source, _by_words(b, x, lambda x: b.call("amdgcn.ds.swizzle", x, pattern)))


def permute(b: Builder, x: Value) -> Value:
    """Stays in its half of the wave, which is all that some GPUs can reach."""
    pushes = b.chance(0.3)
    flip = word(b.rng.randrange(32)) if pushes or b.chance(0.3) else b.op("and", b.pick(I32), 31)
    other, name = b.op("xor", lane(b), flip), "ds.permute" if pushes else "ds.bpermute"
    address = b.op("shl", other, 2)
    return _if_on(b, other, _by_words(b, x, lambda x: b.call(f"amdgcn.{name}", address, x)))


def shuffle(b: Builder, x: Value) -> Value:
    x = b.convert(x, Type(32, real=x.type.real))
    if "row-permutes" in b.features and "half-swaps" not in b.features:
        return permute(b, x)  # gfx10 cannot cross the halves of a wave64.
    source = b.op("and", b.operand(I32), 63)
    return _if_on(b, source, b.call("amdgcn.wave.shuffle", x, source))


def eight_lanes(b: Builder, x: Value) -> Value:
    selectors, own = word(b.rng.getrandbits(24)), lane(b)
    chosen = b.op("and", b.op("lshr", selectors, b.op("mul", b.op("and", own, 7), 3)), 7)
    source = b.op("or", b.op("and", own, 56), chosen)
    return _if_on(b, source, b.call("amdgcn.mov.dpp8", movable(b, x), selectors))


def row_permute(b: Builder, x: Value) -> Value:
    x, name = movable(b, x), b.word("permlane16 permlanex16")
    selectors = [b.constant(I32) if b.chance(0.6) else first_lane(b, b.pick(I32)) for _ in "ab"]
    flags = splat(I1, 0), splat(I1, b.chance(0.5))
    return _move(b, name, [b.operand(x.type), x], *selectors, *flags)


def variable_permute(b: Builder, x: Value) -> Value:
    name, flags = b.word("permlane16 permlanex16"), (splat(I1, 0), splat(I1, b.chance(0.5)))
    return b.call(f"amdgcn.{name}.var", b.operand(I32), b.convert(x, I32), b.pick(I32), *flags)


def other_half(b: Builder, x: Value) -> Value:
    return _if_on(b, b.op("xor", lane(b), 32), b.call("amdgcn.permlane64", movable(b, x)))


def swap_rows(b: Builder, x: Value) -> Value:
    distance, pair = b.either(16, 32), "{ i32, i32 }"
    operands = f"{b.convert(x, I32)}, {b.operand(I32)}, i1 false, i1 false"
    both = b.define(f"call {pair} @llvm.amdgcn.permlane{distance}.swap({operands})")
    first, second = (b.emit(I32, f"extractvalue {pair} {both}, {index}") for index in (0, 1))
    return _if_on(b, b.op("xor", lane(b), distance), b.op("sub", first, second))


RECIPES: dict[Recipe, float] = {
    first_lane: 2,
    read_lane: 2,
    write_lane: 1,
    neighbour: 1.5,
    neighbour_as_operand: 2.5,
    swizzle: 0.7,
    permute: 1,
    shuffle: 1,
}
RECIPES_BY_TRAIT: dict[str, dict[Recipe, float]] = {
    "row-permutes": {eight_lanes: 0.7, row_permute: 1.5},
    "half-swaps": {other_half: 0.7},
    "variable-permutes": {variable_permute: 0.5},
    "row-swaps": {swap_rows: 1.5},
}
