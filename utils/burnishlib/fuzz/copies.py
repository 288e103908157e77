"""llvm.memcpy, memmove and memset of small fixed sizes."""

from . import addresses
from .addresses import Object
from .builder import Builder, Recipe
from .values import I32, I64, Type, Value, splat

_SIZES = (0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 12, 15, 16, 16, 17, 20, 24, 31, 32, 33, 40, 48, 64, 70, 128)
_ALIGNMENTS = (1, 2, 4, 4, 8, 16)


def _block(b: Builder, inside: Object, size: int) -> str:
    """A pointer operand with `size` bytes of the object behind it."""
    alignment = b.either(*_ALIGNMENTS)
    # Blocks that start near each other overlap, which is what memmove can get wrong.
    last = min((inside.size - size) // alignment, b.either(3, 7, 255))
    steps = [splat(I32, fixed := b.rng.randint(0, last))]
    if b.chance(0.5):
        steps.insert(0, b.op("and", b.pick(I32), last - fixed))
    return _aligned(addresses.element(b, inside, alignment, steps), alignment)


def _aligned(typed_pointer: str, alignment: int) -> str:
    return typed_pointer.replace(" %", f" align {alignment} %")


def _write(b: Builder, name: str, target: Object, source: str, size: int) -> Value:
    """Calls the intrinsic, and reads a word back, since nothing else shows a variable's bytes."""
    name += ".inline" * (name != "memmove" and b.chance(0.1))
    operands = [_block(b, target, size), source, splat(b.either(I32, I64), size)]
    b.do(f"call void @llvm.{name}({', '.join(map(str, operands))}, i1 {int(b.chance(0.1))})")
    index = b.op("and", b.pick(I32), target.size // 4 - 1)
    return b.emit(I32, f"load i32, {addresses.element(b, target, 4, [index])}, align 4")


def _size(b: Builder, *objects: Object) -> int:
    return b.either(*(size for size in _SIZES if all(size <= each.size for each in objects)))


def copy_in(b: Builder, x: Value) -> Value:
    target, alignment = addresses.own_object(b), b.either(*_ALIGNMENTS)
    source = _aligned(addresses.read_only_address(b, Type(8, alignment)), alignment)
    copied = _write(b, b.word("memcpy memcpy memmove"), target, source, _size(b, target))
    return b.op("xor", copied, b.convert(x, I32))


def move(b: Builder, x: Value) -> Value:
    target = addresses.own_object(b)
    source = target if b.chance(0.4) else addresses.own_object(b)
    name = "memmove" if source.kind == target.kind else b.word("memcpy memcpy memmove")
    size = _size(b, target, source)
    return b.op("xor", _write(b, name, target, _block(b, source, size), size), b.convert(x, I32))


def fill(b: Builder, x: Value) -> Value:
    target, byte = addresses.own_object(b), Type(8)
    value = b.convert(x, byte) if b.chance(0.5) else b.either(splat(byte, 0), b.constant(byte))
    return _write(b, "memset", target, str(value), _size(b, target))


RECIPES: dict[Recipe, float] = {copy_in: 3, move: 4, fill: 2.5}
