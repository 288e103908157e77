"""Types as text: as IR spells them, and as the names of intrinsics do."""

import re

SCALARS = {"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "f128": "fp128"}


def expand(short: str) -> str:
    """IR for a type as intrinsic names spell it: v2f16 is <2 x half>, p3 is ptr addrspace(3)."""
    if vector := re.fullmatch(r"v(\d+)(.+)", short):
        return f"<{vector[1]} x {expand(vector[2])}>"
    if pointer := re.fullmatch(r"p(\d+)", short):
        return "ptr" if short == "p0" else f"ptr addrspace({pointer[1]})"
    return SCALARS.get(short, short)


def types(shorts: str) -> list[str]:
    return [expand(short) for short in shorts.split()]


def split(ty: str) -> tuple[int, str]:
    """The number of lanes, 0 for a scalar, and the element."""
    vector = re.fullmatch(r"<(\d+) x (.+)>", ty)
    return (int(vector[1]), vector[2]) if vector else (0, ty)


def like(ty: str, element: str) -> str:
    lanes = split(ty)[0]
    return f"<{lanes} x {element}>" if lanes else element


INTEGERS = types("i1 i8 i16 i32 i64 i128 v2i16 v4i8 v3i16 v3i32 v2i64")
FLOATS = types("f16 bf16 f32 f64 v2f16 v3f16 v2bf16 v2f32 v2f64")
POINTERS = types("p0 p1 p3 p4 p5")
