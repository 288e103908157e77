"""Accesses through buffer fat pointers, of scalars, vectors, arrays and structures."""

from dataclasses import dataclass

from . import addresses, atomics
from .builder import Builder, Recipe
from .values import I32, I64, Type, Value

_FAT = "ptr addrspace(7)"
_FLAGS = 0x31016FAC
_OWN_BYTES = 256


@dataclass(frozen=True)
class _Shape:
    """A type of at most 128 bytes, and the indices and the type of each member."""

    text: str
    members: list[tuple[str, Type]]


def _member_type(b: Builder) -> Type:
    ty = b.either(*b.types, Type(8), Type(16), Type(16, 3), Type(32, 3), Type(8, 3))
    return ty if ty.bits in (8, 16, 32, 64) and ty.size <= 128 else I32


def _shape(b: Builder, depth: int = 0) -> _Shape:
    kind = b.word("plain plain array structure" if depth < 2 else "plain")
    if kind == "plain":
        return _Shape(str(ty := _member_type(b)), [("", ty)])
    count = 2 if depth else b.either(1, 2, 3, 4)
    inner = depth + (1 if count <= 2 else 2)
    parts = [_shape(b, inner) for _ in range(count if kind == "structure" else 1)]
    text = f"{{ {', '.join(part.text for part in parts)} }}"
    if kind == "array":
        text, parts = f"[{count} x {parts[0].text}]", parts * count
    members = [(f", {n}{rest}", ty) for n, part in enumerate(parts) for rest, ty in part.members]
    return _Shape(text, members)


def _base(b: Builder, name: str, uniform: bool) -> str:
    base = f"ptr addrspace(1) {addresses.parameter(b, f'{name}{int(uniform)}', 1, uniform)}"
    space = b.either(7, 8)
    arguments = f"{base}, i16 0, i64 {b.either(0xFFFFFFFF, 1 << 20)}, i32 {_FLAGS}"
    made = b.define(f"call ptr addrspace({space}) @llvm.amdgcn.make.buffer.rsrc({arguments})")
    return made if space == 7 else b.define(f"addrspacecast ptr addrspace(8) {made} to {_FAT}")


def _step(b: Builder, pointer: str, scale: int, index: Value) -> str:
    flags = b.either("", "inbounds", "nuw")
    return b.define(f"getelementptr {flags} [{scale} x i8], {_FAT} {pointer}, {index}")


def _address(b: Builder, name: str) -> str:
    """A multiple of 16, behind which 128 bytes are this work-item's alone."""
    uniform = "shaders" not in b.features and b.chance(0.8)
    pointer = _base(b, name, uniform)
    if uniform:
        pointer = _step(b, pointer, _OWN_BYTES, addresses.item(b))
    first = _step(b, pointer, 16, b.op("and", b.operand(I32), 3))
    pointer = _step(b, first, 16, Value(I32, b.word("0 1 4")))
    if b.chance(0.25):
        compare = f"icmp {b.word('eq ne')} {_FAT} {first}, {pointer}"
        condition = b.condition() if b.chance(0.7) else f"i1 {b.define(compare)}"
        pointer = b.define(f"select {condition}, {_FAT} {first}, {_FAT} {pointer}")
    if "shaders" not in b.features and b.chance(0.08):
        b.prologue.append(f"  {(slot := b.fresh('%slot'))} = alloca {_FAT}, addrspace(5)")
        b.do(f"store {_FAT} {pointer}, ptr addrspace(5) {slot}")
        pointer = b.define(f"load {_FAT}, ptr addrspace(5) {slot}")
    return f"{_FAT} {pointer}"


def load(b: Builder, x: Value) -> Value:
    shape = _shape(b)
    whole = b.define(f"load {shape.text}, {_address(b, 'fat')}, align {b.either(4, 16)}")
    for indices, ty in b.rng.sample(shape.members, min(len(shape.members), 2)):
        part = b.define(f"extractvalue {shape.text} {whole}{indices}") if indices else whole
        x = b.op("fadd" if x.type.real else "xor", x, b.convert(Value(ty, part), x.type))
    return x


def store(b: Builder, x: Value) -> Value:
    shape, whole = _shape(b), "poison"
    for indices, ty in shape.members:
        part = b.either(b.convert(x, ty), b.constant(ty))
        part = b.without_nan(part) if ty.real else part
        whole = (
            b.define(f"insertvalue {shape.text} {whole}, {part}{indices}") if indices else part.name
        )
    # Padding becomes undefined, so what has any goes where nothing is read.
    name = "fat" if not indices else b.fresh("fat.written.")
    b.do(f"store {shape.text} {whole}, {_address(b, name)}, align {b.either(4, 16)}")
    return x


def atomic(b: Builder, x: Value) -> Value:
    x, address = b.convert(x, b.either(I32, I32, I64)), _address(b, "fat")
    if b.chance(0.3):
        return atomics.exchange(b, x, address)
    return atomics.update(b, x, address, b.word("xchg add sub and or xor max min umax umin"))


def copy(b: Builder, x: Value) -> Value:
    target, size = _address(b, "fat").replace(" %", " align 4 %"), b.either(3, 4, 16, 22, 64, 100)
    if b.chance(0.4):
        b.do(f"call void @llvm.memset({target}, {b.convert(x, Type(8))}, i32 {size}, i1 false)")
    else:
        source = _address(b, "fat.source").replace(" %", " align 4 %")
        b.do(f"call void @llvm.memcpy({target}, {source}, i32 {size}, i1 false)")
    return x


RECIPES: dict[Recipe, float] = {load: 7, store: 5, atomic: 1.5, copy: 0.7}
