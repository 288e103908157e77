"""Ballots, reductions, and whole-wave and whole-quad values.

The IR does not say which lanes run together after a jump out of a loop, or beside helper lanes. A
function that has those gets only operations whose results do not depend on it.
"""

from . import lanes
from .builder import Builder, Recipe
from .lanes import TRUE, ballot, lane, movable, word
from .values import I1, I32, I64, Value, splat


def _reduce(b: Builder, name: str, x: Value) -> Value:
    return b.call(f"amdgcn.wave.reduce.{name}", x, word(b.either(0, 0, 1)))


def vote(b: Builder, x: Value) -> Value:
    condition = b.either(TRUE, b.convert(x, I1), *[b.condition()] * 4)
    mask, use = ballot(b, condition), b.word("mask mask count any all rank")
    if use == "rank":
        low, high = b.cast("trunc", mask, I32), b.cast("trunc", b.op("lshr", mask, 32), I32)
        return b.call("amdgcn.mbcnt.hi", high, b.call("amdgcn.mbcnt.lo", low, b.operand(I32)))
    if use in ("any", "all"):
        holds = b.op("icmp ne", mask, 0) if use == "any" else b.op("icmp eq", mask, ballot(b, TRUE))
        return holds if b.chance(0.5) else b.select(holds, x, b.operand(x.type))
    return b.call("ctpop", mask) if use == "count" else mask


def reduction(b: Builder, x: Value) -> Value:
    x = b.convert(x, b.either(I32, I32, I64))
    return _reduce(b, b.word("umin umax min max add sub and or xor"), x)


def scan(b: Builder, x: Value) -> Value:
    """Steps that run in every lane, of which those that are off have a constant."""
    x = b.convert(x, b.either(I32, I32, I64, movable(b, x).type))
    ty = x.type
    total = b.call("amdgcn.set.inactive", x, b.either(splat(ty, 0), b.constant(ty)))
    condition = b.op("icmp " + b.word("ugt ult ne"), lane(b), b.rng.randrange(40))
    for _ in range(b.either(1, 1, 2, 3)):
        step = b.word("dpp dpp dpp read select")
        if step == "select":
            total = b.select(condition, total, b.constant(ty))
            b.scope.append(condition)  # It is read outside too.
            continue
        if step == "dpp":
            other = lanes.dpp(b, b.constant(ty), total)
        else:
            other = b.call("amdgcn.readlane", total, word(b.either(0, 15, 31)))
        total = b.op("fadd" if ty.real else b.word("add xor or"), total, other)
    return b.call("amdgcn.strict.wwm", total)


def own_vote(b: Builder, x: Value) -> Value:
    return b.select(lanes.bit(b, ballot(b, b.condition()), lane(b)), x, b.operand(x.type))


def own_share(b: Builder, x: Value) -> Value:
    """A reduction takes in this lane's value, whichever others it takes."""
    x = b.convert(x, b.either(I32, I32, I64))
    name, undo = b.either(("umax", "umin"), ("umin", "umax"), ("max", "smin"), ("min", "smax"))
    return b.call(undo, _reduce(b, name, x), x)


def own_whole_wave_value(b: Builder, x: Value) -> Value:
    x = movable(b, x)
    filled = b.call("amdgcn.set.inactive", x, b.constant(x.type))
    return b.call("amdgcn.strict.wwm", b.op("fmul" if x.type.real else "add", filled, 3))


def whole_quad_value(b: Builder, x: Value) -> Value:
    x = b.condition() if b.chance(0.15) else movable(b, x)
    # A phi that strict.wqm needs has no defined value.
    return b.call("amdgcn." + b.word("wqm wqm softwqm" + " strict.wqm" * (b.block == "entry")), x)


def recipes(b: Builder) -> dict[Recipe, float]:
    own: dict[Recipe, float] = {own_vote: 4, own_share: 4, own_whole_wave_value: 3}
    if "whole-quads" in b.features:
        return own | {whole_quad_value: 12}
    if "jumps" in b.features:
        return own
    found = lanes.RECIPES | {vote: 4, reduction: 3, scan: 3, own_whole_wave_value: 0.5}
    for trait, more in lanes.RECIPES_BY_TRAIT.items():
        found |= more if trait in b.features else {}
    return found
