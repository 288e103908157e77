"""Computed addresses in each kind of memory. No two work-items write the same bytes."""

from collections.abc import Iterable
from dataclasses import dataclass

from .builder import Builder
from .values import I32, I64, Type, Value, literal, splat

_OWN_BYTES = 256  # what a work-item may use behind a pointer of its own
_VARIABLE_BYTES = 64
_KINDS = "lane shared_base lds lds_variable scratch scratch"
KERNEL_ITEMS = 128  # the most in a workgroup
_OFFSETS = (0, 16, 64, 2032, 2048, 4080, 4096, 8192, 65536, 0xFFFF0, 0x100000, 0x7FFFF0, 0x800000)


@dataclass(frozen=True)
class Object:
    """Bytes that no other work-item touches. Objects of different kinds do not overlap."""

    kind: str
    space: int
    pointer: str
    size: int


def _pointer_type(space: int) -> str:
    return f"ptr addrspace({space})"


def parameter(b: Builder, name: str, space: int, uniform: bool) -> str:
    b.parameters.setdefault(f"%{name}", _pointer_type(space) + " inreg" * uniform)
    return f"%{name}"


def item(b: Builder) -> Value:
    return b.call("amdgcn.workitem.id.x", result=I32)


def _step(b: Builder, space: int, pointer: str, scale: int, index: Value, flags: str) -> str:
    return b.define(
        f"getelementptr {flags} [{scale} x i8], {_pointer_type(space)} {pointer}, {index}"
    )


def _variable(b: Builder, space: int) -> str:
    """This work-item's part of a variable in scratch or LDS, which is filled on entry."""
    name = f"%variable{space}"
    if not any(line.startswith(f"  {name} =") for line in b.prologue):
        words = Type(32, _VARIABLE_BYTES // 4)
        row = f"[{words.lanes} x i32]"
        filling = literal(words, [b.rng.getrandbits(30) for _ in range(words.lanes)])
        if space == 5:
            b.prologue.append(f"  {name} = alloca {row}, align 16, addrspace(5)")
        else:
            shape = f"[{KERNEL_ITEMS if 'kernels' in b.features else 64} x {row}]"
            b.globals.append(
                f"@{b.name}.lds = internal addrspace(3) global {shape} poison, align 16"
            )
            b.prologue += [
                "  %item = call i32 @llvm.amdgcn.workitem.id.x()",
                f"  {name} = getelementptr {row}, ptr addrspace(3) @{b.name}.lds, i32 %item",
            ]
        b.prologue.append(f"  store {filling}, {_pointer_type(space)} {name}, align 16")
    return name


def own_object(b: Builder, kinds: str = _KINDS) -> Object:
    # A shader has no work-item index, and nothing has filled the LDS that a kernel is given.
    kind = "lane" if "shaders" in b.features else b.word(kinds)
    kind = "lds_variable" if kind == "lds" and "kernels" in b.features else kind
    if kind == "lane":
        space = 1 if "shaders" in b.features else b.either(1, 1, 0)
        return Object(kind, space, parameter(b, f"own{space}", space, False), _OWN_BYTES)
    if kind == "shared_base":
        part = _step(b, 1, parameter(b, "out", 1, True), _OWN_BYTES, item(b), "inbounds")
        return Object(kind, 1, part, _OWN_BYTES)
    if kind == "lds":
        return Object(kind, 3, parameter(b, "lds", 3, False), _OWN_BYTES)
    space = 5 if kind == "scratch" else 3
    return Object(kind, space, _variable(b, space), _VARIABLE_BYTES)


def element(b: Builder, inside: Object, stride: int, steps: Iterable[Value]) -> str:
    """A typed pointer to the element whose index is the sum of `steps`."""
    space, pointer = inside.space, inside.pointer
    for index in steps:
        pointer = _step(b, space, pointer, stride, index, b.either("", "inbounds"))
    if space in (3, 5) and b.chance(0.1):
        return "ptr " + b.define(f"addrspacecast {_pointer_type(space)} {pointer} to ptr")
    return f"{_pointer_type(space)} {pointer}"


def own_address(b: Builder, ty: Type) -> str:
    inside = own_object(b)
    half = inside.size // ty.stride // 2
    steps = [b.op("and", b.pick(I32), half - 1), splat(I32, b.rng.randint(0, half))]
    if b.chance(0.3):
        steps = [b.op(b.either("add", "add nuw nsw"), steps[0], steps[1])]
    elif b.chance(0.2):
        steps = [b.op("add", steps[0], half), splat(I32, -b.rng.randint(0, half))]
    elif b.chance(0.3):
        del steps[0]
    return element(b, inside, ty.stride, steps)


def constant_offset(b: Builder, unit: int) -> int:
    return (b.either(*_OFFSETS) + unit * b.either(0, 0, 1, -1, 3)) * b.either(1, 1, 1, -1)


def read_only_address(b: Builder, ty: Type) -> str:
    space, uniform, stride = b.either(1, 1, 4, 4, 0), b.chance(0.7), min(ty.stride, 16)
    pointer = parameter(b, f"{'table' if uniform else 'data'}{space}", space, uniform)
    for _ in range(b.either(1, 2, 2, 3)):
        flags, scale = b.either("", "inbounds"), b.either(stride, stride, 3 * stride, 1)
        if b.chance(0.4):
            scale, index = 1, splat(I64, constant_offset(b, stride))
        else:
            index = b.pick(I32)
            index = (
                b.op("and", index, b.either(0xFF, 0xFFFF, 0x3FFFFFFF)) if b.chance(0.5) else index
            )
            index = b.op("add", index, b.rng.randint(-9, 99)) if b.chance(0.3) else index
            index = b.op("shl", index, stride.bit_length() - 1) if scale == 1 else index
            index = b.cast(b.word("zext sext"), index, I64) if b.chance(0.8) else index
        pointer = _step(b, space, pointer, scale, index, flags)
    return f"{_pointer_type(space)} {pointer}"
