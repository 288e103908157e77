"""Loads and stores at computed addresses. No two work-items write the same bytes."""

from .builder import I32, I64, Builder, Recipe, Type, Value, literal, splat

_OWN_BYTES = 256  # what a work-item may use behind a pointer of its own
_VARIABLE_BYTES = 64
_OFFSETS = (0, 16, 64, 2032, 2048, 4080, 4096, 8192, 65536, 0xFFFF0, 0x100000, 0x7FFFF0, 0x800000)


def _pointer_type(space: int) -> str:
    return f"ptr addrspace({space})"


def _parameter(b: Builder, name: str, space: int, uniform: bool) -> str:
    b.parameters.setdefault(f"%{name}", _pointer_type(space) + " inreg" * uniform)
    return f"%{name}"


def _item(b: Builder) -> Value:
    return b.call("amdgcn.workitem.id.x", result=I32)


def _step(b: Builder, space: int, pointer: str, scale: int, index: Value, flags: str) -> str:
    return b.define(
        f"getelementptr {flags} [{scale} x i8], {_pointer_type(space)} {pointer}, {index}"
    )


def _stride(ty: Type) -> int:
    return 1 << (ty.size // 8 - 1).bit_length()


def _alignment(b: Builder, ty: Type) -> int:
    return min(
        b.either(_stride(ty), _stride(ty), max(ty.bits // 8, 4), ty.bits // 8), _stride(ty), 16
    )


def _storable(ty: Type) -> Type:
    return ty if ty.bits in (8, 16, 32, 64) else Type(32, ty.lanes)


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
            shape = f"[64 x {row}]"
            b.globals.append(
                f"@{b.name}.lds = internal addrspace(3) global {shape} poison, align 16"
            )
            b.prologue += [
                "  %item = call i32 @llvm.amdgcn.workitem.id.x()",
                f"  {name} = getelementptr {row}, ptr addrspace(3) @{b.name}.lds, i32 %item",
            ]
        b.prologue.append(f"  store {filling}, {_pointer_type(space)} {name}, align 16")
    return name


def _own_address(b: Builder, ty: Type) -> str:
    """A typed pointer to bytes that no other work-item touches."""
    kind, size = b.word("lane shared_base lds lds_variable scratch scratch"), _OWN_BYTES
    if kind == "lane":
        space = b.either(1, 1, 0)
        pointer = _parameter(b, f"own{space}", space, False)
    elif kind == "shared_base":
        space = 1
        pointer = _step(b, 1, _parameter(b, "out", 1, True), size, _item(b), "inbounds")
    elif kind == "lds":
        space, pointer = 3, _parameter(b, "lds", 3, False)
    else:
        space, size = 5 if kind == "scratch" else 3, _VARIABLE_BYTES
        pointer = _variable(b, space)
    stride = _stride(ty)
    half = size // stride // 2
    steps = [b.op("and", b.pick(I32), half - 1), splat(I32, b.rng.randint(0, half))]
    if b.chance(0.3):
        steps = [b.op(b.either("add", "add nuw nsw"), steps[0], steps[1])]
    elif b.chance(0.2):
        steps = [b.op("add", steps[0], half), splat(I32, -b.rng.randint(0, half))]
    elif b.chance(0.3):
        del steps[0]
    for index in steps:
        pointer = _step(b, space, pointer, stride, index, b.either("", "inbounds"))
    if space in (3, 5) and b.chance(0.1):
        return "ptr " + b.define(f"addrspacecast {_pointer_type(space)} {pointer} to ptr")
    return f"{_pointer_type(space)} {pointer}"


def _constant_offset(b: Builder, unit: int) -> int:
    return (b.either(*_OFFSETS) + unit * b.either(0, 0, 1, -1, 3)) * b.either(1, 1, 1, -1)


def _read_only_address(b: Builder, ty: Type) -> str:
    space, uniform, stride = b.either(1, 1, 4, 4, 0), b.chance(0.7), min(_stride(ty), 16)
    pointer = _parameter(b, f"{'table' if uniform else 'data'}{space}", space, uniform)
    for _ in range(b.either(1, 2, 2, 3)):
        flags, scale = b.either("", "inbounds"), b.either(stride, stride, 3 * stride, 1)
        if b.chance(0.4):
            scale, index = 1, splat(I64, _constant_offset(b, stride))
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


def _accessed_type(b: Builder, x: Value) -> Type:
    ty = _storable(x.type)
    if b.chance(0.3):
        ty = Type(b.either(8, 16, 32, 32), b.either(1, 2, 3, 4) if "vectors" in b.features else 1)
    return ty if ty.size <= 256 else ty.element


def load(b: Builder, x: Value) -> Value:
    ty = _accessed_type(b, x)
    address = b.either(_read_only_address, _read_only_address, _own_address)(b, ty)
    return b.emit(
        ty, f"load {'volatile ' * b.chance(0.05)}{ty}, {address}, align {_alignment(b, ty)}"
    )


def store(b: Builder, x: Value) -> Value:
    ty = _accessed_type(b, x)
    value = b.constant(ty) if b.chance(0.25) else b.convert(x, ty)
    address = _own_address(b, ty)
    b.do(f"store {'volatile ' * b.chance(0.1)}{value}, {address}, align {_alignment(b, ty)}")
    return load(b, x) if b.chance(0.5) else x


def _descriptor(b: Builder, name: str, uniform: bool, records: int) -> Value:
    base = b.emit(I64, f"ptrtoint ptr addrspace(1) {_parameter(b, name, 1, uniform)} to i64")
    rest = literal(Type(64, 2), [0, 0x31016FAC << 32 | records])
    return b.cast("bitcast", b.emit(rest.type, f"insertelement {rest}, {base}, i32 0"), Type(32, 4))


def _buffer_offset(b: Builder) -> Value:
    """A multiple of four, whose last addition may wrap unless its flags say otherwise."""
    constant = _constant_offset(b, 4)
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
    offset = b.op("add", b.op("shl", _item(b), 8), b.op("and", b.pick(I32), 0x70))
    offset = b.op(b.either("add", "add nuw"), offset, b.either(0, 16, 128))
    descriptor = _descriptor(b, "written", True, b.either(0xFFFFFFFF, 4100))
    b.do(f"call void @llvm.amdgcn.raw.buffer.store({value}, {descriptor}, {offset}, i32 0, i32 0)")
    return x


RECIPES: dict[Recipe, float] = {load: 9, store: 6}
BUFFER_RECIPES: dict[Recipe, float] = {buffer_load: 7, buffer_store: 1.5}
