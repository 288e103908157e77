"""Image loads and samples, whose descriptors may differ between lanes."""

from . import addresses
from .builder import Builder, Recipe
from .values import F32, I32, Type, Value

_COORDINATES = {"1d": 1, "2d": 2, "3d": 3, "2darray": 3, "2dmsaa": 3}


def _descriptor(b: Builder, words: int) -> Value:
    """An argument, a choice between two, or an entry of a table. Few lanes have their own."""
    ty, kind = Type(32, words), b.word("uniform choice choice table table divergent")
    if kind == "table":
        table = f"ptr addrspace(4) {addresses.parameter(b, 'descriptors', 4, True)}"
        entry = b.define(f"getelementptr {ty}, {table}, {b.op('and', b.pick(I32), 3)}")
        return b.emit(ty, f"load {ty}, ptr addrspace(4) {entry}, align 16")
    first = Value(ty, f"%descriptor{words}{'s' * (kind == 'divergent')}")
    b.parameters.setdefault(first.name, f"{ty}{' inreg' * (kind != 'divergent')}")
    return b.select(b.condition(), first, b.constant(ty)) if kind == "choice" else first


def _texel(b: Builder, name: str, channels: int, mask: int, operands: list[Value | str]) -> Value:
    """Calls the intrinsic, perhaps for halves or with a status."""
    ty = Type(b.either(32, 32, 32, 16), channels, real=True)
    has_status = "samplers" in b.features and ty.bits == 32 and b.chance(0.15)
    result = f"{{ {ty}, i32 }}" if has_status else str(ty)
    arguments = ", ".join(map(str, [f"i32 {mask}", *operands, f"i32 {int(has_status)}", "i32 0"]))
    whole = b.define(f"call {result} @llvm.amdgcn.image.{name}({arguments})")
    if not has_status:
        return Value(ty, whole)
    b.scope.append(b.emit(I32, f"extractvalue {result} {whole}, 1"))
    return b.emit(ty, f"extractvalue {result} {whole}, 0")


def load(b: Builder, x: Value) -> Value:
    shape, mask = b.either(*_COORDINATES), b.rng.randint(1, 15)
    has_level = shape != "2dmsaa" and b.chance(0.3)
    ty = b.either(I32, I32, I32, Type(16))
    place = [b.convert(x, ty), *(b.operand(ty) for _ in range(_COORDINATES[shape] - 1 + has_level))]
    name = f"load{'.mip' * has_level}.{shape}"
    return _texel(b, name, mask.bit_count(), mask, [*place, _descriptor(b, 8)])


def sample(b: Builder, x: Value) -> Value:
    """At a level that is given, so that no other lane matters."""
    name = b.word("sample.lz sample.l gather4.lz")
    gathers = name.startswith("gather")
    shape = "2d" if gathers else b.word("1d 2d 3d 2darray")
    numbers = [b.convert(x, I32), *(b.pick(I32) for _ in range(_COORDINATES[shape] - 1))]
    numbers += [b.op("or", b.op("and", b.pick(I32), 7), 1)] if name == "sample.l" else []
    place = [b.cast("sitofp", number, F32) for number in numbers]
    mask = 1 << b.rng.randrange(4) if gathers else b.rng.randint(1, 15)
    operands: list[Value | str] = [*place, _descriptor(b, 8), _descriptor(b, 4), "i1 false"]
    return _texel(b, f"{name}.{shape}", 4 if gathers else mask.bit_count(), mask, operands)


def recipes(b: Builder) -> dict[Recipe, float]:
    return {load: 8, sample: 5} if "samplers" in b.features else {load: 13}
