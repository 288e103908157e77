"""Loads and stores, through pointers and through buffers."""

from . import addresses
from .builder import Builder, Recipe
from .values import I32, I64, Type, Value, literal, splat


def _alignment(b: Builder, ty: Type) -> int:
    return min(b.either(ty.stride, ty.stride, max(ty.bits // 8, 4), ty.bits // 8), ty.stride, 16)


def _storable(ty: Type) -> Type:
    return ty if ty.bits in (8, 16, 32, 64) else Type(32, ty.lanes)


def _accessed_type(b: Builder, x: Value) -> Type:
    ty = _storable(x.type)
    if b.chance(0.3):
        ty = Type(b.either(8, 16, 32, 32), b.either(1, 2, 3, 4) if "vectors" in b.features else 1)
    return ty if ty.size <= 256 else ty.element


def load(b: Builder, x: Value) -> Value:
    ty = _accessed_type(b, x)
    address = b.either(
        addresses.read_only_address, addresses.read_only_address, addresses.own_address
    )(b, ty)
    return b.emit(
        ty, f"load {'volatile ' * b.chance(0.05)}{ty}, {address}, align {_alignment(b, ty)}"
    )


def store(b: Builder, x: Value) -> Value:
    ty = _accessed_type(b, x)
    value = b.constant(ty) if b.chance(0.25) else b.convert(x, ty)
    address = addresses.own_address(b, ty)
    b.do(f"store {'volatile ' * b.chance(0.1)}{value}, {address}, align {_alignment(b, ty)}")
    return load(b, x) if b.chance(0.5) else x


def _descriptor(b: Builder, name: str, uniform: bool, records: int) -> Value:
    base = b.emit(
        I64, f"ptrtoint ptr addrspace(1) {addresses.parameter(b, name, 1, uniform)} to i64"
    )
    rest = literal(Type(64, 2), [0, 0x31016FAC << 32 | records])
    return b.cast("bitcast", b.emit(rest.type, f"insertelement {rest}, {base}, i32 0"), Type(32, 4))


def _buffer_offset(b: Builder) -> Value:
    """A multiple of four, whose last addition may wrap unless its flags say otherwise."""
    constant = addresses.constant_offset(b, 4)
    kind = b.word("constant wrapping wrapping small nuw disjoint")
    if kind == "constant":
        return splat(I32, abs(constant))
    if kind == "wrapping":
        return b.op("add", b.op("shl", b.pick(I32), 2), constant)
    if kind == "disjoint":
        return b.op(b.either("or", "or disjoint"), b.op("shl", b.pick(I32), 12), constant & 0xFFC)
    small = b.op("and", b.pick(I32), b.either(0xFFC, 0x7FFFFFFC))
    return b.op("add nuw" if kind == "nuw" else "add", small, abs(constant))


def buffer_load(b: Builder, x: Value) -> Value:
    scalar, uniform = b.chance(0.5), b.chance(0.92)
    ty = Type(32, b.either(1, 1, 2, 3, 4, 8 if scalar else 4), x.type.real)
    name = "buffer" if uniform else "buffers"
    arguments = [
        _descriptor(b, name, uniform, b.either(0xFFFFFFFF, 0xFFFFFFFF, 4100)),
        _buffer_offset(b),
    ]
    if not scalar:
        arguments.append(splat(I32, b.either(0, 0, 64)))
    intrinsic = "amdgcn.s.buffer.load" if scalar else "amdgcn.raw.buffer.load"
    return b.call(intrinsic, *arguments, splat(I32, 0), result=ty)


def buffer_store(b: Builder, x: Value) -> Value:
    value = b.convert(x, Type(32, b.either(1, 1, 2, 4)))
    offset = b.op("add", b.op("shl", addresses.item(b), 8), b.op("and", b.pick(I32), 0x70))
    offset = b.op(b.either("add", "add nuw"), offset, b.either(0, 16, 128))
    descriptor = _descriptor(b, "written", True, b.either(0xFFFFFFFF, 4100))
    b.do(f"call void @llvm.amdgcn.raw.buffer.store({value}, {descriptor}, {offset}, i32 0, i32 0)")
    return x


RECIPES: dict[Recipe, float] = {load: 9, store: 6}
BUFFER_RECIPES: dict[Recipe, float] = {buffer_load: 7, buffer_store: 1.5}
