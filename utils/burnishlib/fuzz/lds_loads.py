"""Loads straight into LDS, and those that transpose. All lanes of the wave have to be here."""

from dataclasses import replace

from . import addresses
from .builder import Builder
from .values import BFLOAT, I32, Type, Value


def _source(b: Builder, x: Value) -> tuple[str, Value]:
    """A table, and an offset into it that differs between lanes."""
    offset = b.op("shl", b.op("and", b.op("add", b.convert(x, I32), addresses.item(b)), 0xFFF), 4)
    offset = b.op("add nuw", offset, b.either(0, 0, 16, 2048, 4096, 0x10000))
    return f"ptr addrspace(1) {addresses.parameter(b, 'tiles', 1, True)}", offset


def _load(b: Builder, x: Value, slot: str, size: int, skip: int) -> None:
    table, offset = _source(b, x)
    if b.chance(0.5):
        pointer = b.define(f"getelementptr i8, {table}, {offset}")
        name, operands = "global.load.lds", f"ptr addrspace(1) {pointer}, {slot}, i32 {size}"
    else:
        records = b.either(0x7FFFFFF0, 0x8000)
        buffer = b.define(
            "call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc"
            f"({table}, i16 0, i64 {records}, i32 159744)"
        )
        name = "raw.ptr.buffer.load.lds"
        operands = f"ptr addrspace(8) {buffer}, {slot}, i32 {size}, {offset}, i32 {b.either(0, 64)}"
    b.do(f"call void @llvm.amdgcn.{name}({operands}, i32 {skip}, i32 0)")


def fill(b: Builder, x: Value, items: int) -> tuple[str, int]:
    """Gives a variable and its size, which the group may read after a barrier."""
    size = b.either(1, 2, 4, 4, *[16] * 3 * ("scaled-floats" in b.features))
    name, count, stride = b.fresh(f"@{b.name}.tile"), b.either(1, 2, 3), max(size, 4)
    skip = b.either(0, 0, 64)
    total = count * items * stride
    b.globals.append(
        f"{name} = internal addrspace(3) global [{skip + total} x i8] poison, align 16"
    )
    first = b.call("amdgcn.readfirstlane", addresses.item(b))
    for n in range(count):
        index = b.op("add", first, n * items)
        slot = b.define(f"getelementptr [{stride} x i8], ptr addrspace(3) {name}, {index}")
        _load(b, x, f"ptr addrspace(3) {slot}", size, skip)
    return f"getelementptr (i8, ptr addrspace(3) {name}, i32 {skip})", total


def read(b: Builder, x: Value, tile: str, size: int) -> Value:
    index = b.op("urem", b.op("add", b.convert(x, I32), addresses.item(b)), size // 8)
    pointer = "ptr addrspace(3) " + b.define(f"getelementptr i64, ptr addrspace(3) {tile}, {index}")
    words = Type(32, 2)
    if "scaled-floats" not in b.features or b.chance(0.4):
        return b.emit(words, f"load {words}, {pointer}, align 8")
    halves = [replace(element, lanes=4) for element in (Type(16), Type(16, real=True), BFLOAT)]
    bits, ty = b.either((4, words), (8, words), *((16, ty) for ty in halves))
    found = b.emit(ty, f"call {ty} @llvm.amdgcn.ds.read.tr{bits}.b64({pointer})")
    return b.cast("bitcast", found, words)
