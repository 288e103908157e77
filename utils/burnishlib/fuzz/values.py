"""Types and values, as the IR spells them."""

from __future__ import annotations

import math
import re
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
    brain: bool = False  # bfloat rather than half

    def __post_init__(self) -> None:
        object.__setattr__(self, "brain", self.brain and self.real and self.bits == 16)

    @classmethod
    def parse(cls, text: str) -> Type | None:
        """None for pointers, aggregates and whatever else has no arithmetic."""
        found = re.fullmatch(r"(?:<(\d+) x )?(?:i(\d+)|(half|bfloat|float|double))>?", text)
        if not found or found[1] == "1":
            return None
        bits = int(found[2] or {"float": 32, "double": 64}.get(found[3], 16))
        return cls(bits, int(found[1] or 1), not found[2], found[3] == "bfloat")

    def __str__(self) -> str:
        element = _FLOAT_NAMES[self.bits] if self.real else f"i{self.bits}"
        element = "bfloat" if self.brain else element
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
F32, BFLOAT = Type(32, real=True), Type(16, real=True, brain=True)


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
    code = _FLOAT_CODES[32 if ty.brain else ty.bits]
    try:
        rounded = struct.pack(code, number)
    except OverflowError:
        rounded = struct.pack(code, math.copysign(math.inf, number))
    rounded = bytes(2) + rounded[2:] if ty.brain else rounded
    return "0x" + struct.pack(">d", *struct.unpack(code, rounded)).hex().upper()


def _element_number(text: str) -> float:
    if text.startswith("0x"):
        digits = {"H": text[3:], "R": text[3:] + "0000"}.get(text[2], text[2:].zfill(16))
        code = {"H": ">e", "R": ">f"}.get(text[2], ">d")
        return float(struct.unpack(code, bytes.fromhex(digits))[0])
    return float(text) if "." in text else int({"true": "1", "false": "0"}.get(text, text))


def numbers_of(value: Value) -> list[float] | None:
    """The lanes of a constant that is made of numbers alone."""
    texts = re.findall(r"(\S+?)(?:[,>)]|$)", value.name.replace("zeroinitializer", "0"))
    try:
        numbers = [_element_number(text) for text in texts]
    except ValueError:
        return None
    return numbers * value.type.lanes if len(numbers) == 1 else numbers


def literal(ty: Type, numbers: Sequence[float]) -> Value:
    texts = [_element_text(ty, number) for number in numbers]
    elements = ", ".join(f"{ty.element} {text}" for text in texts)
    return Value(ty, texts[0] if ty.lanes == 1 else f"<{elements}>")


def splat(ty: Type, number: float) -> Value:
    return literal(ty, [number] * ty.lanes)
