"""The matrix instructions of each GPU, with the types of their operands."""

from dataclasses import dataclass, replace

from .builder import Builder
from .values import BFLOAT, Type

_ELEMENTS = {
    "h": Type(16, real=True),
    "b": BFLOAT,
    "f": Type(32, real=True),
    "d": Type(64, real=True),
    "s": Type(16),
    "i": Type(32),
    "l": Type(64),
}

# An intrinsic, its factors and its sums: 4h is four halves. Those of Radeon are for wave32.
_BY_TRAIT = {
    "mfma": """mfma.f32.32x32x8f16 4h 4h 16f, mfma.f32.16x16x16f16 4h 4h 4f,
        mfma.f32.4x4x4f16 4h 4h 4f, mfma.f32.16x16x16bf16.1k 4s 4s 4f,
        mfma.f32.32x32x2f32 1f 1f 16f, mfma.f32.32x32x1f32 1f 1f 32f,
        mfma.f64.16x16x4f64 1d 1d 4d, mfma.i32.16x16x4i8 1i 1i 16i""",
    "sparse-mfma": """mfma.i32.32x32x16.i8 1l 1l 16i, mfma.f32.16x16x32.fp8.bf8 1l 1l 4f,
        smfmac.f32.16x16x32.f16 4h 8h 4f, smfmac.i32.32x32x32.i8 2i 4i 16i""",
    "scaled-floats": """mfma.f32.32x32x16.f16 8h 8h 16f, mfma.f32.16x16x32.bf16 8b 8b 4f,
        mfma.f32.32x32x16.bf16 8b 8b 16f, mfma.i32.16x16x64.i8 4i 4i 4i,
        smfmac.f32.32x32x32.bf16 8b 16b 16f, mfma.scale.f32.16x16x128.f8f6f4 8i 8i 4f""",
    "whole-rows": """wmma.f32.16x16x16.f16 16h 16h 8f, wmma.f32.16x16x16.bf16 16s 16s 8f,
        wmma.f16.16x16x16.f16.tied 16h 16h 16h, wmma.i32.16x16x16.iu8 4i 4i 8i,
        wmma.i32.16x16x16.iu4 2i 2i 8i""",
    "swmmac": """wmma.f32.16x16x16.f16 8h 8h 8f, wmma.f32.16x16x16.bf16 8s 8s 8f,
        wmma.f16.16x16x16.f16 8h 8h 8h, wmma.i32.16x16x16.iu8 2i 2i 8i,
        wmma.i32.16x16x32.iu4 2i 2i 8i, wmma.f32.16x16x16.fp8.fp8 2i 2i 8f,
        swmmac.f32.16x16x32.f16 8h 16h 8f, swmmac.i32.16x16x32.iu8 2i 4i 8i""",
}
TRAITS = frozenset(_BY_TRAIT)


@dataclass(frozen=True)
class Product:
    name: str
    left: Type
    right: Type
    sums: Type


def choose(b: Builder) -> Product:
    lines = [
        line for trait, text in _BY_TRAIT.items() if trait in b.features for line in text.split(",")
    ]
    name, *words = b.rng.choice(lines).split()
    types = [replace(_ELEMENTS[word[-1]], lanes=int(word[:-1])) for word in words]
    if "wave64" in b.features and "wmma" in name:
        # Twice the lanes hold half as much, except that each lane of gfx11 has a whole row.
        kept = 2 if "whole-rows" in b.features else 0
        types[kept:] = [replace(ty, lanes=ty.lanes // 2) for ty in types[kept:]]
    return Product(name, *types)
