"""Attributes and metadata. Inputs keep those of parameters; the rest hold by construction."""

import re

from . import addresses
from .builder import Builder, Recipe
from .values import I32, I64, Type, Value, splat

_READ_ONLY = ("%table", "%data", "%descriptors")


def _range(b: Builder, ty: Type) -> str:
    half, small = 1 << ty.bits - 1, 2 << b.position(ty.bits - 1)
    bounds = b.either((0, small), (-small // 2, small // 2), (1, 0), (1, half), (half, 0))
    # A kernel's arguments are checked with small numbers only.
    bounds = (0, max(half, 255)) if "kernels" in b.features else bounds
    low, high = (splat(ty.element, bound).name for bound in bounds)
    return f"range({ty.element} {low}, {high})"


def _extension(b: Builder, ty: Type) -> list[str]:
    is_short = ty.bits < 32 and ty.lanes == 1 and not ty.real
    is_called = "kernels" not in b.features and "shaders" not in b.features
    return [b.word("signext zeroext")] if is_short and is_called and b.chance(0.6) else []


def _of_parameter(b: Builder, name: str, declared: str) -> list[str]:
    if not (ty := Type.parse(declared.removesuffix(" inreg"))):
        is_alone = name.startswith(_READ_ONLY) or name in ("%out", "%own0", "%own1")
        return [b.either("align 4", "align 16")] * b.chance(0.5) + ["noalias"] * is_alone
    if ty.real:
        return [f"nofpclass({b.either('nan', 'inf', 'nan inf', 'snan', 'nzero')})"] * b.chance(0.4)
    return _extension(b, ty) + [_range(b, ty)] * (name.startswith("%a") and b.chance(0.4))


def decorate(b: Builder, result: Type | None) -> str:
    """Adds to the parameters and the loads of a finished body. Gives the result's attributes."""
    share = b.either(1, 1, 0.5)
    for name, declared in b.parameters.items():
        words = _of_parameter(b, name, declared) + ["noundef"] * b.chance(share)
        b.parameters[name] = " ".join([declared, *words])
    for at, line in enumerate(b.lines):
        # An aggregate may have padding.
        if re.search(r"= load (?![\[{])", line):
            line += ", !noundef !{}" * b.chance(share) + ", !nontemporal !{i32 1}" * b.chance(0.1)
            b.lines[at] = line + ", !invariant.load !{}" * (
                "addrspace(4)" in line and b.chance(0.5)
            )
    words = [*_extension(b, result), *["noundef"] * b.chance(share)] if result else []
    return "".join(f"{word} " for word in words)


def bounded_load(b: Builder, x: Value) -> Value:
    ty = b.either(Type(8), Type(16), I32, I32, I64)
    spare, signed = b.rng.randint(1, ty.bits - 1), b.chance(0.4)
    address, size = addresses.own_address(b, ty), 1 << ty.bits - spare
    b.do(f"store {b.op('ashr' if signed else 'lshr', b.convert(x, ty), spare)}, {address}")
    low, high = (splat(ty, bound - signed * size // 2) for bound in (0, size))
    # Only a volatile load is sure to stay.
    return b.emit(
        ty, f"load {'volatile ' * b.chance(0.7)}{ty}, {address}, !range !{{{low}, {high}}}"
    )


RECIPES: dict[Recipe, float] = {bounded_load: 1}
