"""Dot products, as intrinsics and written out."""

from dataclasses import replace

from . import addresses, floats
from .builder import Builder, Recipe
from .values import BFLOAT, F32, I1, I32, Type, Value, splat


def _flag(b: Builder) -> Value:
    return splat(I1, b.chance(0.3))


def of_integers(b: Builder, x: Value) -> Value:
    has_signs = "mixed-dots" in b.features
    name = b.word("udot4 udot8 " + ("sudot4 sudot8" if has_signs else "sdot4 sdot8 sdot2 udot2"))
    ty, operands = Type(16, 2) if name.endswith("2") else I32, []
    for factor in (b.convert(b.convert(x, I32), ty), b.operand(ty)):
        operands += [_flag(b)] * name.startswith("su") + [factor]
    return b.call(f"amdgcn.{name}", *operands, b.operand(I32), _flag(b), result=I32)


def written_out(b: Builder, x: Value) -> Value:
    """Now and then it is not quite a dot product: an extension or a lane differs."""
    ty = b.either(Type(8, 4), Type(8, 4), Type(16, 2))
    wide, extension = replace(ty, bits=32), b.word("sext zext")
    left, right = (b.cast("bitcast", word, ty) for word in (b.convert(x, I32), b.pick(I32)))

    def extended(value: Value, to: Type) -> Value:
        return b.cast(extension if b.chance(0.9) else b.word("sext zext"), value, to)

    if b.chance(0.3):
        terms = b.op("mul", extended(left, wide), extended(right, wide))
        return b.op("add", b.call("vector.reduce.add", terms, result=I32), b.operand(I32))
    total = b.operand(I32)
    for lane in b.rng.sample(range(ty.lanes), ty.lanes):
        pair = [
            extended(b.emit(ty.element, f"extractelement {side}, i32 {at}"), I32)
            for side, at in ((left, lane), (right, lane if b.chance(0.9) else 0))
        ]
        total = b.op("add", total, b.op("mul", pair[0], pair[1]))
    return total


def of_floats(b: Builder, x: Value) -> Value:
    """Its result is only near one value, so it is stored and nothing else reads it."""
    is_bfloat = "bfloat-dots" in b.features and b.chance(0.4)
    ty = replace(BFLOAT if is_bfloat else Type(16, real=True), lanes=2)
    total = floats.modified(b, b.operand(F32))
    for _ in range(b.either(1, 1, 2)):
        pair = [floats.modified(b, value) for value in (b.pick(ty), b.operand(ty))]
        name = "amdgcn.fdot2" + ".f32.bf16" * is_bfloat
        total = b.call(name, *pair, total, splat(I1, 0), result=F32)
    b.do(f"store {total}, ptr addrspace(1) {addresses.parameter(b, b.fresh('dot'), 1, False)}")
    return x


def recipes(b: Builder) -> dict[Recipe, float]:
    found: dict[Recipe, float] = {written_out: 5}
    return found | ({of_integers: 5, of_floats: 4} if "dot-units" in b.features else {})
