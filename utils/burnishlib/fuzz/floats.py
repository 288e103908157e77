"""Floating-point expressions that the IR rounds in one way only."""

from dataclasses import replace

from .builder import Builder, Recipe
from .values import I32, Type, Value, splat


def modified(b: Builder, x: Value) -> Value:
    """`x`, perhaps under the source modifiers."""
    x = b.call("fabs", x) if b.chance(0.15) else x
    return b.emit(x.type, f"fneg {x}") if b.chance(0.2) else x


def _operand(b: Builder, ty: Type) -> Value:
    return b.constant(ty) if b.chance(0.35) else modified(b, b.pick(ty))


def binary(b: Builder, x: Value) -> Value:
    operands = [modified(b, x), _operand(b, x.type)]
    b.rng.shuffle(operands)
    return modified(b, b.op(b.word("fadd fsub fmul fmul"), operands[0], operands[1]))


def fused(b: Builder, x: Value) -> Value:
    return modified(b, b.call("fma", modified(b, x), _operand(b, x.type), _operand(b, x.type)))


def unfused(b: Builder, x: Value) -> Value:
    return b.op(b.word("fadd fsub"), b.op("fmul", x, _operand(b, x.type)), _operand(b, x.type))


def mixed_precision(b: Builder, x: Value) -> Value:
    half, single = replace(x.type, bits=16), replace(x.type, bits=32)
    sources = [modified(b, b.convert(b.pick(b.either(half, half, single)), single)) for _ in "ab"]
    return b.convert(b.call("fma", b.convert(x, single), *sources), b.either(half, single))


def extreme(b: Builder, x: Value) -> Value:
    """One or two minima and maxima. Constant bounds make them a clamp or a median."""
    names = b.either(
        *[("minnum", "maxnum")] * 4, ("minimum", "maximum"), ("minimumnum", "maximumnum")
    )
    x = binary(b, x) if b.chance(0.4) else x
    if is_bounded := b.chance(0.55):
        low, high = b.either(
            (0.0, 1.0), (0.0, 1.0), (-0.0, 1.0), (-1.0, 1.0), (2.0, 77.0), (4.0, 0.5)
        )
        steps = [(names[1], splat(x.type, low)), (names[0], splat(x.type, high))]
        b.rng.shuffle(steps)
    else:
        steps = [(b.either(*names), _operand(b, x.type)) for _ in range(b.either(1, 2, 2))]
    no_nans = b.chance(0.3)
    x = b.without_nan(x) if no_nans else x
    for name, other in steps:
        other = b.without_nan(other) if no_nans and not is_bounded else other
        x = b.call(name, x, other, flags="nnan " * no_nans)
    return x


def compare_and_select(b: Builder, x: Value) -> Value:
    other = _operand(b, x.type)
    if b.chance(0.5):
        return modified(b, b.select(b.condition(x.type.lanes), modified(b, x), other))
    return b.select(b.op("fcmp " + b.word("olt ogt ole oge ult ugt ule uge"), x, other), x, other)


def copy_sign(b: Builder, x: Value) -> Value:
    sign = b.convert(b.without_nan(b.pick(replace(x.type, bits=b.either(16, 32, 64)))), x.type)
    return b.call(
        "copysign", b.constant(x.type) if b.chance(0.3) else modified(b, x), modified(b, sign)
    )


def unary(b: Builder, x: Value) -> Value:
    return modified(
        b, b.call(b.word("floor ceil trunc rint roundeven round canonicalize"), modified(b, x))
    )


def scale(b: Builder, x: Value) -> Value:
    return b.call("ldexp", x, b.op("ashr", b.operand(Type(32, x.type.lanes)), b.either(0, 24, 27)))


def divide(b: Builder, x: Value) -> Value:
    x = b.convert(x, x.type.element)
    return b.call("sqrt", x) if b.chance(0.3) else b.op("fdiv", x, _operand(b, x.type))


def classify(b: Builder, x: Value) -> Value:
    # Arithmetic may or may not quieten a NaN, so the two kinds go together.
    classes = b.rng.getrandbits(8) << 2 | b.either(0, 3)
    return b.call("is.fpclass", modified(b, x), splat(I32, classes), result=x.type.flags)


def from_byte(b: Builder, x: Value) -> Value:
    word = b.op("lshr", b.pick(Type(32, x.type.lanes)), b.either(0, 8, 16, 24, 4))
    return b.op("fmul", b.cast(b.word("uitofp sitofp"), b.op("and", word, 255), x.type), x)


RECIPES: dict[Recipe, float] = {
    binary: 5,
    fused: 3,
    unfused: 1,
    mixed_precision: 0.7,
    extreme: 4,
    compare_and_select: 2,
    copy_sign: 1.5,
    unary: 1.2,
    scale: 0.4,
    divide: 0.4,
    classify: 0.4,
    from_byte: 0.5,
}
