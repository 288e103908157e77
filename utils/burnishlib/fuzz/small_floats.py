"""Conversions to and from floats of eight and four bits."""

from dataclasses import replace

from . import floats
from .builder import Builder, Recipe
from .values import BFLOAT, F32, I1, I32, Type, Value, splat

_WIDE = {"f32": F32, "f16": Type(16, real=True), "bf16": BFLOAT}


def _number(b: Builder, ty: Type) -> Value:
    return floats.modified(b, b.without_nan(b.pick(ty)))


def _part(b: Builder, parts: int) -> Value:
    return splat(I1 if parts == 2 else I32, b.rng.randrange(parts))


def _scale(b: Builder) -> Value:
    exponent = b.op("add", b.op("and", b.pick(I32), 7), 124)
    return b.either(b.cast("bitcast", b.op("shl", exponent, 23), F32), splat(F32, b.either(1, 8)))


def widen(b: Builder, x: Value) -> Value:
    word, small = b.op("lshr", b.convert(x, I32), b.either(0, 0, 8, 16)), b.word("fp8 bf8")
    if b.chance(0.5):
        return b.call(f"amdgcn.cvt.f32.{small}", word, _part(b, 4), result=F32)
    return b.call(f"amdgcn.cvt.pk.f32.{small}", word, _part(b, 2), result=replace(F32, lanes=2))


def narrow(b: Builder, x: Value) -> Value:
    word, small = b.convert(x, I32), b.word("fp8 bf8")
    for _ in range(b.either(1, 2)):
        if b.chance(0.3):
            operands = [_number(b, F32), b.operand(I32), word, _part(b, 4)]
            word = b.call(f"amdgcn.cvt.sr.{small}.f32", *operands, result=I32)
        else:
            operands = [_number(b, F32), _number(b, F32), word, _part(b, 2)]
            word = b.call(f"amdgcn.cvt.pk.{small}.f32", *operands, result=I32)
    return word


def widen_scaled(b: Builder, x: Value) -> Value:
    wide, small = b.either(*_WIDE), b.word("fp8 bf8 fp4")
    operands = [b.convert(x, I32), _scale(b), _part(b, 4 if small == "fp4" else 2)]
    name = f"amdgcn.cvt.scalef32.pk.{wide}.{small}"
    return b.call(name, *operands, result=replace(_WIDE[wide], lanes=2))


def narrow_scaled(b: Builder, x: Value) -> Value:
    wide, small = b.either(*_WIDE), b.word("fp8 bf8 fp4")
    old = b.convert(b.convert(x, I32), I32 if small == "fp4" else Type(16, 2))
    types = [F32, F32] if wide == "f32" else [replace(_WIDE[wide], lanes=2)]
    operands = [old, *(_number(b, ty) for ty in types), _scale(b)]
    name = f"amdgcn.cvt.scalef32.pk.{small}.{wide}"
    return b.call(name, *operands, _part(b, 4 if small == "fp4" else 2))


def recipes(b: Builder) -> dict[Recipe, float]:
    found: dict[Recipe, float] = {widen: 6, narrow: 6} if "byte-floats" in b.features else {}
    return found | ({widen_scaled: 5, narrow_scaled: 5} if "scaled-floats" in b.features else {})
