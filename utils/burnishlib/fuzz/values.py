"""Types and values, as the IR spells them."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from dataclasses import dataclass, replace

_FLOAT_NAMES = {16: "half", 32: "float", 64: "double"}
_FLOAT_CODES = {16: "<e", 32: "<f", 64: "<d"}


@dataclass(frozen=True)
class Type:
    bits: int
    lanes: int = 1
    real: bool = False

    def __str__(self) -> str:
        element = _FLOAT_NAMES[self.bits] if self.real else f"i{self.bits}"
        return element if self.lanes == 1 else f"<{self.lanes} x {element}>"

    @property
    def size(self) -> int:
        return self.bits * self.lanes

    @property
    def stride(self) -> int:
        """Its size in bytes, rounded up to a power of two."""
        return 1 << (self.size // 8 - 1).bit_length()

    @property
    def element(self) -> Type:
        return replace(self, lanes=1)

    @property
    def integer(self) -> Type:
        return replace(self, real=False)

    @property
    def flags(self) -> Type:
        return Type(1, self.lanes)


I1, I32, I64 = Type(1), Type(32), Type(64)


@dataclass(frozen=True)
class Value:
    type: Type
    name: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}"


def _element_text(ty: Type, number: float) -> str:
    if not ty.real:
        half = 1 << (ty.bits - 1)
        return str((int(number) + half) % (2 * half) - half)
    code = _FLOAT_CODES[ty.bits]
    return "0x" + struct.pack(">d", *struct.unpack(code, struct.pack(code, number))).hex().upper()


def literal(ty: Type, numbers: Sequence[float]) -> Value:
    texts = [_element_text(ty, number) for number in numbers]
    elements = ", ".join(f"{ty.element} {text}" for text in texts)
    return Value(ty, texts[0] if ty.lanes == 1 else f"<{elements}>")


def splat(ty: Type, number: float) -> Value:
    return literal(ty, [number] * ty.lanes)
