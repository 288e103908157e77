"""Expressions that move the lanes of vectors."""

from dataclasses import replace

from .builder import Builder, Recipe
from .values import I32, Type, Value, literal, splat


def _index(b: Builder, lanes: int) -> Value:
    if b.chance(0.4):
        return splat(I32, b.rng.randrange(lanes))
    usable = 1 << lanes.bit_length() - 1
    if usable > 2 and b.chance(0.3):
        return b.op("add", b.op("and", b.pick(I32), usable // 2 - 1), b.rng.randint(1, usable // 2))
    return b.op("and", b.pick(I32), usable - 1)


def _shuffle(b: Builder, x: Value, lanes: int) -> Value:
    order = literal(Type(32, lanes), b.rng.choices(range(2 * x.type.lanes), k=lanes))
    return b.emit(replace(x.type, lanes=lanes), f"shufflevector {x}, {b.operand(x.type)}, {order}")


def shuffle(b: Builder, x: Value) -> Value:
    return _shuffle(b, x, b.either(x.type.lanes, x.type.lanes, 2, 3, 4))


def extract(b: Builder, x: Value) -> Value:
    return b.emit(x.type.element, f"extractelement {x}, {_index(b, x.type.lanes)}")


def insert(b: Builder, x: Value) -> Value:
    element = b.operand(x.type.element)
    return b.emit(x.type, f"insertelement {x}, {element}, {_index(b, x.type.lanes)}")


def index_long_vector(b: Builder, x: Value) -> Value:
    """Long enough that registers are indexed rather than selected."""
    long = _shuffle(b, x, b.either(8, 8, 16))
    return extract(b, insert(b, long) if b.chance(0.5) else long)


RECIPES: dict[Recipe, float] = {shuffle: 4, extract: 3, insert: 3, index_long_vector: 1.5}
