"""Vectors of bytes, shorts, halves and bfloats, which are taken apart and put together again."""

from collections.abc import Callable
from dataclasses import replace

from . import addresses
from .builder import Builder, Recipe
from .values import BFLOAT, F32, I32, Type, Value, literal, splat

_HALF = Type(16, real=True)
_ELEMENTS = (Type(8), Type(8), Type(16), _HALF, _HALF, BFLOAT)


def _vector_type(b: Builder, size: int) -> Type:
    element = b.either(*_ELEMENTS)
    return replace(element, lanes=size // element.bits)


def _loaded(b: Builder, ty: Type) -> Value:
    alignment = min(b.either(ty.stride, ty.stride, ty.bits // 8), 16)
    return b.emit(ty, f"load {ty}, {addresses.read_only_address(b, ty)}, align {alignment}")


def _gathered(b: Builder, ty: Type, element: Callable[[], Value]) -> Value:
    vector = Value(ty, "poison")
    for lane in b.either(range(ty.lanes), b.rng.sample(range(ty.lanes), ty.lanes)):
        vector = b.emit(ty, f"insertelement {vector}, {element()}, i32 {lane}")
    return vector


def _from_words(b: Builder, ty: Type) -> Value:
    words = Type(32, ty.size // 32)
    whole = b.pick(I32) if words == I32 else _gathered(b, words, lambda: b.pick(I32))
    return b.cast("bitcast", whole, ty)


def _other(b: Builder, ty: Type) -> Value:
    return b.either(_from_words, _from_words, _loaded, Builder.constant)(b, ty)


def _element(b: Builder, x: Value) -> Value:
    ty, kind = x.type.element, b.word("own own own loaded shifted constant")
    if kind == "own":
        return b.emit(ty, f"extractelement {x}, i32 {b.rng.randrange(x.type.lanes)}")
    if kind == "shifted":
        word = b.op(b.word("lshr ashr"), b.pick(I32), b.either(0, 8, 16, 16, 24))
        return b.cast("bitcast", b.cast("trunc", word, ty.integer), ty)
    return _loaded(b, ty) if kind == "loaded" else b.constant(ty)


def _shuffled(b: Builder, x: Value) -> Value:
    count, lanes = 2 * x.type.lanes, b.either(x.type.size, 32, 64, 128) // x.type.bits
    start, stride = b.rng.randrange(count), b.either(1, 1, -1, 2, 4, 0)
    order = b.either(
        [(start + stride * n) % count for n in range(lanes)],
        [(n // 2 + n % 2 * x.type.lanes) % count for n in range(lanes)],
        [(start + n // 2) % count for n in range(lanes)],
        b.rng.choices(range(count), k=lanes),
    )
    operands = f"{x}, {_other(b, x.type)}, {literal(Type(32, lanes), order)}"
    return b.emit(replace(x.type, lanes=lanes), f"shufflevector {operands}")


def _rebuilt(b: Builder, x: Value) -> Value:
    if b.chance(0.5):
        return b.emit(
            x.type, f"insertelement {x}, {_element(b, x)}, i32 {b.rng.randrange(x.type.lanes)}"
        )
    return _gathered(
        b, replace(x.type, lanes=b.either(32, 64) // x.type.bits), lambda: _element(b, x)
    )


def _recast(b: Builder, x: Value) -> Value:
    return b.cast("bitcast", x, _vector_type(b, x.type.size))


def _selected(b: Builder, x: Value) -> Value:
    other = b.either(splat(x.type, 0), _other(b, x.type))
    if b.chance(0.7):
        return b.select(b.condition(), x, other)
    bits = b.cast("bitcast", _other(b, x.type), x.type.integer)
    return b.select(b.op("icmp " + b.word("slt ugt"), bits, b.constant(bits.type)), x, other)


def _guarded(b: Builder, x: Value) -> Value:
    """A masked load, or any other step that only some lanes take."""
    skipped, condition = b.either(x, splat(x.type, 0)), b.condition()
    entry, arm, join = b.block, b.fresh("arm"), b.fresh("join")
    b.do(f"br {condition}, label %{arm}, label %{join}")
    b.start(arm)
    taken = _loaded(b, x.type) if b.chance(0.6) else x
    taken = _same_type(b, taken) if taken is x or b.chance(0.4) else taken
    b.do(f"br label %{join}")
    b.start(join)
    found = b.phi([(taken, arm), (skipped, entry)])
    return found if skipped is x else _mixed(b, found, x)


def _mixed(b: Builder, x: Value, other: Value) -> Value:
    lanes = x.type.lanes
    order = literal(Type(32, lanes), b.rng.choices(range(2 * lanes), k=lanes))
    return b.emit(x.type, f"shufflevector {x}, {other}, {order}")


def _same_type(b: Builder, x: Value) -> Value:
    return _computed(b, x) if b.chance(0.4) else _mixed(b, x, _other(b, x.type))


def _looped(b: Builder, x: Value) -> Value:
    last = b.op("and", b.pick(I32), 3)
    entry, head, done = b.block, b.fresh("loop"), b.fresh("done")
    b.do(f"br label %{head}")
    b.start(head)
    line, index, carried = len(b.lines), b.phi([(splat(I32, 0), entry)]), b.phi([(x, entry)])
    following = _same_type(b, carried)
    b.extend_phi(line, b.op("add", index, 1), head)
    b.extend_phi(line + 1, following, head)
    b.do(f"br {b.op('icmp ult', index, last)}, label %{head}, label %{done}")
    b.start(done)
    return b.either(following, following, carried)


def _computed(b: Builder, x: Value) -> Value:
    other = b.either(splat(x.type, 0), _other(b, x.type), _mixed(b, x, _other(b, x.type)))
    if not x.type.real:
        name = b.word("add sub mul and xor smax umin sadd.sat")
        return b.call(name, x, other) if name[1] == "m" or "." in name else b.op(name, x, other)
    name, x, other = b.word("fadd fmul maxnum minnum"), b.without_nan(x), b.without_nan(other)
    if name.startswith("f"):
        return b.without_nan(b.op(name, x, other))
    # Either zero may be the greater, until one is added.
    return b.op("fadd", b.call(name, x, other), 0.0)


def _rounded_to_bfloat(b: Builder, x: Value) -> Value:
    """As Triton and PyTorch write it, with a constant that is now and then wrong."""
    bits = b.cast("bitcast", x, x.type.integer)
    odd = b.op("and", b.op("lshr", bits, 16), 1)
    total = b.op("add", b.op("add", bits, b.either(0x7FFF, 0x7FFF, 0x7FFF, 0x8000)), odd)
    high = b.cast("trunc", b.op("lshr", total, 16), Type(16, x.type.lanes))
    rounded = b.select(b.op("fcmp uno", x, x), splat(high.type, 0x7FFF), high)
    return b.cast("bitcast", rounded, replace(BFLOAT, lanes=x.type.lanes))


def _converted(b: Builder, x: Value) -> Value:
    lanes = x.type.lanes
    if x.type.bits == 8:
        if lanes > 8:
            return _shuffled(b, x)
        x = b.op(b.word("lshr ashr"), x, 4) if b.chance(0.3) else x
        return b.convert(x, replace(b.either(Type(16), _HALF, _HALF, BFLOAT), lanes=lanes))
    if not x.type.real and lanes >= 4 and b.chance(0.5):
        return b.cast("trunc", b.op("lshr", x, b.either(0, 8, 4)), Type(8, lanes))
    wide = b.without_nan(b.op("fmul", b.convert(x, replace(F32, lanes=lanes)), 1.37))
    if b.chance(0.4):
        has_nans = b.chance(0.5)
        bits = _gathered(b, wide.type.integer, lambda: b.pick(I32))
        return _rounded_to_bfloat(b, b.cast("bitcast", bits, wide.type) if has_nans else wide)
    return b.convert(wide, replace(b.either(_HALF, BFLOAT), lanes=lanes))


_STEPS: dict[Recipe, float] = {
    _shuffled: 5,
    _rebuilt: 4,
    _recast: 2,
    _selected: 2,
    _guarded: 3,
    _looped: 1,
    _computed: 3,
    _converted: 3,
}


def rearrange(b: Builder, x: Value) -> Value:
    """Gives a word that depends on every byte of the last vector."""
    b.scope.append(b.convert(x, I32))
    vector = b.either(_from_words, _from_words, _loaded)(b, _vector_type(b, b.either(32, 64, 128)))
    b.scope.pop()
    for step in b.rng.choices(list(_STEPS), list(_STEPS.values()), k=b.either(1, 2, 3, 4)):
        vector = step(b, vector)
    if b.chance(0.3):
        b.do(f"store {vector}, {addresses.own_address(b, vector.type)}, align 4")
    words = b.cast("bitcast", vector, Type(32, vector.type.size // 32))
    if words.type == I32:
        return words
    total = b.convert(x, I32)
    for lane in range(words.type.lanes):
        total = b.op(
            "add", b.op("mul", total, 33), b.emit(I32, f"extractelement {words}, i32 {lane}")
        )
    return total


RECIPES: dict[Recipe, float] = {rearrange: 16}
