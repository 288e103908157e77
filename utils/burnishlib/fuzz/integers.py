"""Integer expressions that are defined for every input."""

from .builder import Builder, Recipe
from .values import I1, I32, Type, Value, splat


def _amount(b: Builder, ty: Type) -> Value:
    if b.chance(0.65):
        return splat(ty, b.position(ty.bits))
    return b.op("and", b.pick(ty), (1 << ty.bits.bit_length() - 1) - 1)


def _right_shift(b: Builder, x: Value, amount: Value | None = None) -> Value:
    return b.op(b.word("lshr ashr"), x, amount or _amount(b, x.type))


def _narrowed(b: Builder, x: Value, bits: int, signed: bool) -> Value:
    """A value that is known to fit in `bits`."""
    spare = max(x.type.bits - bits, 0)
    if signed:
        return b.op("ashr", b.op("shl", x, spare) if b.chance(0.6) else x, spare)
    return b.op("and", x, (1 << bits) - 1) if b.chance(0.6) else b.op("lshr", x, spare)


def binary(b: Builder, x: Value) -> Value:
    operands = [x, b.operand(x.type)]
    b.rng.shuffle(operands)
    return b.op(b.word("and or xor add sub mul"), operands[0], operands[1])


def complement(b: Builder, x: Value) -> Value:
    return b.op("xor", x, -1)


def chain(b: Builder, x: Value) -> Value:
    """Two operations that one instruction may do."""
    inner = b.either(binary, binary, shift, complement)(b, x)
    if b.chance(0.2):
        return b.op("shl", inner, _amount(b, x.type))
    return b.op(b.word("add add or or xor and sub"), inner, b.operand(x.type))


def shift(b: Builder, x: Value) -> Value:
    x = b.constant(x.type) if b.chance(0.2) else x
    amount = splat(x.type, b.rng.randint(1, 5)) if b.chance(0.25) else _amount(b, x.type)
    return b.op(b.word("shl shl lshr ashr"), x, amount)


def guarded_shift(b: Builder, x: Value) -> Value:
    """Poison that is never chosen."""
    amount = b.pick(x.type)
    shifted = b.op(b.word("shl lshr ashr"), x, amount)
    return b.select(b.op("icmp ult", amount, x.type.bits), shifted, b.operand(x.type))


def extract(b: Builder, x: Value) -> Value:
    mask: Value | int = (2 << b.position(x.type.bits)) - 1
    if b.chance(0.25):
        mask = b.op("add", b.op("shl", splat(x.type, 1), _amount(b, x.type)), -1)
    return b.op("and", _right_shift(b, x) if b.chance(0.85) else x, mask)


def shift_pair(b: Builder, x: Value) -> Value:
    left = _amount(b, x.type)
    if x.type.bits.bit_count() == 1 and b.chance(0.2):
        left = b.op("and", b.op("sub", splat(x.type, x.type.bits), b.pick(x.type)), x.type.bits - 1)
    return _right_shift(b, b.op("shl", x, left), left if b.chance(0.5) else None)


def masked_shift(b: Builder, x: Value) -> Value:
    return b.op(b.word("shl lshr ashr"), b.op("and", x, b.constant(x.type)), _amount(b, x.type))


def insert(b: Builder, x: Value) -> Value:
    chosen, other = b.operand(x.type), b.pick(x.type)
    other = shift(b, other) if b.chance(0.5) else other
    if b.chance(0.3):
        return b.op("xor", b.op("and", b.op("xor", x, other), chosen), x)
    return b.op("or", b.op("and", other, chosen), b.op("and", x, complement(b, chosen)))


def permute_bytes(b: Builder, x: Value) -> Value:
    sources = (x, b.pick(x.type))
    result: Value | None = None
    places = range(0, x.type.bits - 7, 8)
    for place in b.rng.sample(places, min(len(places), b.rng.randint(2, 4))):
        byte = b.op("and", b.op("lshr", b.either(*sources), b.either(*places)), 255)
        byte = b.op("shl", byte, place)
        result = b.op(b.either("or", "or disjoint"), result, byte) if result else byte
    return result or x


def funnel(b: Builder, x: Value) -> Value:
    return b.call(b.word("fshl fshr"), x, b.either(x, b.pick(x.type)), b.operand(x.type))


def select(b: Builder, x: Value) -> Value:
    x = b.constant(x.type) if b.chance(0.3) else x
    return b.select(b.condition(b.either(1, x.type.lanes)), x, b.operand(x.type))


def flag(b: Builder, x: Value) -> Value:
    return b.op(b.word("add sub and or"), x, b.convert(b.condition(x.type.lanes), x.type))


def extreme(b: Builder, x: Value) -> Value:
    sign = b.word("s u")
    for _ in range(b.either(1, 2, 2)):
        sign = b.word("s u") if b.chance(0.1) else sign
        other = b.operand(x.type)
        if b.chance(0.2):
            x = b.select(b.op(f"icmp {sign}{b.word('lt gt le ge')}", x, other), x, other)
        else:
            x = b.call(sign + b.word("min max"), x, other)
    return x


def saturate(b: Builder, x: Value) -> Value:
    return b.call(b.word("uadd usub sadd ssub") + ".sat", x, b.operand(x.type))


def overflow(b: Builder, x: Value) -> Value:
    pair, name = f"{{ {x.type}, {x.type.flags} }}", b.word(
        "uadd uadd usub usub sadd ssub umul smul"
    )
    both = b.define(f"call {pair} @llvm.{name}.with.overflow({x}, {b.operand(x.type)})")
    carry = b.convert(b.emit(x.type.flags, f"extractvalue {pair} {both}, 1"), x.type)
    return b.op(b.word("add sub xor"), b.emit(x.type, f"extractvalue {pair} {both}, 0"), carry)


def unary(b: Builder, x: Value) -> Value:
    name = b.word("abs ctlz cttz ctpop bitreverse" + " bswap" * (x.type.bits % 16 == 0))
    if name in ("ctlz", "cttz") and b.chance(0.4):
        count = b.call(name, x, splat(I1, 1))
        return b.select(b.op("icmp eq", x, 0), splat(x.type, b.either(-1, x.type.bits)), count)
    return b.call(name, x, *[splat(I1, 0)] * (name in ("abs", "ctlz", "cttz")))


def divide(b: Builder, x: Value) -> Value:
    ty, opcode = x.type, b.word("udiv urem sdiv srem")
    if b.chance(0.7):
        power = 2 << b.position(ty.bits - 1)
        return b.op(
            opcode, x, b.either(power, -power, b.rng.randint(2, 127), b.number(ty.bits) & ~2 | 4)
        )
    # The divisor is positive, so neither x / 0 nor the least integer / -1 can happen.
    bits = min(b.either(8, 16, 23, 24, 31, 63), ty.bits - 1)
    x = _narrowed(b, x, bits + b.either(0, 1), b.chance(0.5)) if b.chance(0.5) else x
    return b.op(opcode, x, b.op("or", _narrowed(b, b.pick(ty), bits, False), 1))


def narrow_multiply(b: Builder, x: Value) -> Value:
    """Factors at and just past the widths of the cheaper multiplies."""
    signed = b.chance(0.5)
    factors = [
        _narrowed(
            b, value, b.either(8, 16, 23, 24, 24, 24, 25, 31, 32, 33), signed != b.chance(0.1)
        )
        for value in (x, b.operand(x.type))
    ]
    product = b.op("mul", factors[0], factors[1])
    return b.op("add", product, b.operand(x.type)) if b.chance(0.5) else product


def widening_multiply(b: Builder, x: Value) -> Value:
    narrow = Type(b.either(16, 32, 32, 32), x.type.lanes)
    wide, extend = Type(2 * narrow.bits, narrow.lanes), b.word("zext sext")
    left = b.cast(extend, b.convert(x, narrow), wide)
    right = b.cast(extend if b.chance(0.9) else "zext", b.pick(narrow), wide)
    product = b.op("mul", left, right if b.chance(0.7) else b.constant(wide))
    if b.chance(0.3):
        return b.cast("trunc", b.op("lshr", product, narrow.bits), narrow)
    return b.op("add", product, b.operand(wide)) if b.chance(0.6) else product


def flagged(b: Builder, x: Value) -> Value:
    """Flags that hold by construction."""
    half = x.type.bits // 2
    low = _narrowed(b, x, half - 1, False)
    if b.chance(0.3):
        return b.op("or disjoint", b.op("shl", b.pick(x.type), half), low)
    other = b.either(
        _narrowed(b, b.pick(x.type), half, False), splat(x.type, b.rng.getrandbits(half))
    )
    return b.op(b.either("add nuw", "add nsw", "add nuw nsw", "sub nsw", "mul nuw nsw"), low, other)


def bit_field(b: Builder, x: Value) -> Value:
    offset, width = (
        splat(I32, b.either(b.position(32), b.rng.randrange(70))) if b.chance(0.6) else b.pick(I32)
        for _ in range(2)
    )
    return b.call(b.word("amdgcn.ubfe amdgcn.sbfe"), b.convert(x, I32), offset, width)


def multiply_24(b: Builder, x: Value) -> Value:
    name = b.word("mul.u24 mul.i24 mulhi.u24 mulhi.i24")
    return b.call(f"amdgcn.{name}", b.convert(x, I32), b.operand(I32))


RECIPES: dict[Recipe, float] = {
    binary: 6,
    chain: 4,
    shift: 3,
    guarded_shift: 0.3,
    extract: 4,
    shift_pair: 3,
    masked_shift: 2,
    insert: 2,
    permute_bytes: 1,
    funnel: 1,
    select: 3,
    flag: 1.5,
    extreme: 2.5,
    saturate: 0.7,
    overflow: 0.5,
    unary: 1.2,
    divide: 0.6,
    narrow_multiply: 1.5,
    widening_multiply: 1.5,
    flagged: 1,
}
INTRINSIC_RECIPES: dict[Recipe, float] = {bit_field: 2, multiply_24: 0.7}
