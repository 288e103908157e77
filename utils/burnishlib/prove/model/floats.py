"""What needs no rounding, on the bits of a float. Z3's own floats have only one NaN."""

import functools
import math
import struct
from dataclasses import dataclass

import z3

from .values import Term, bit, field, join, resize


@dataclass(frozen=True)
class Format:
    size: int
    fraction: int
    # Its letter for `struct`, and its name in MIR.
    letter: str
    name: str

    @property
    def sign(self) -> int:
        return 1 << self.size - 1

    @property
    def smallest_normal(self) -> int:
        return 1 << self.fraction

    @property
    def infinity(self) -> int:
        return self.sign - self.smallest_normal

    @property
    def quiet_nan(self) -> int:
        return self.infinity | 1 << self.fraction - 1

    @property
    def bias(self) -> int:
        return self.infinity >> self.fraction + 1

    @functools.cached_property
    def sort(self) -> Term:
        return z3.FPSort(self.size - self.fraction - 1, self.fraction + 1)

    def encode(self, value: float) -> int:
        try:
            return int.from_bytes(struct.pack(f"<{self.letter}", value), "little")
        except OverflowError:
            return self.encode(math.copysign(math.inf, value))

    def decode(self, bits: int) -> float:
        return float(struct.unpack(f"<{self.letter}", bits.to_bytes(self.size // 8, "little"))[0])


FORMATS = {
    16: Format(16, 10, "e", "half"),
    32: Format(32, 23, "f", "float"),
    64: Format(64, 52, "d", "double"),
}


def constant(value: float, size: int) -> Term:
    return z3.BitVecVal(FORMATS[size].encode(value), size)


def sign(a: Term) -> Term:
    return field(a, a.size() - 1, 1)


def magnitude(a: Term) -> Term:
    return resize(a, a.size() - 1)


def negated(a: Term) -> Term:
    return z3.Concat(~sign(a), magnitude(a))


def absolute(a: Term) -> Term:
    return resize(magnitude(a), a.size())


def is_zero(a: Term) -> Term:
    return magnitude(a) == 0


def is_tiny(a: Term) -> Term:
    """A zero or a denormal."""
    return z3.Extract(a.size() - 2, FORMATS[a.size()].fraction, a) == 0


def is_infinite(a: Term) -> Term:
    return magnitude(a) == FORMATS[a.size()].infinity


def is_nan(a: Term) -> Term:
    return z3.UGT(magnitude(a), FORMATS[a.size()].infinity)


def is_signalling(a: Term) -> Term:
    return z3.And(is_nan(a), field(a, FORMATS[a.size()].fraction - 1, 1) == 0)


def class_number(a: Term, size: int) -> Term:
    """The bit for `a` in the mask of a class test: two for NaNs, then from -inf to +inf."""
    from_zero = z3.If(is_infinite(a), 3, z3.If(is_tiny(a), 1, z3.BitVecVal(2, size)))
    from_zero = z3.If(is_zero(a), 0, from_zero)
    number = z3.If(sign(a) == 1, 5 - from_zero, 6 + from_zero)
    return z3.If(is_signalling(a), 0, z3.If(is_nan(a), 1, number))


def as_quiet_nan(a: Term) -> Term:
    return a | FORMATS[a.size()].quiet_nan


def choose(condition: Term, yes: Term, no: Term) -> Term:
    """An `If` whose condition may be a plain bool, as most modes are."""
    if isinstance(condition, bool):
        return yes if condition else no
    return z3.If(condition, yes, no)


def flushed(a: Term, when: Term = True) -> Term:
    if when is False:
        return a
    return z3.If(z3.And(when, is_tiny(a)), a & FORMATS[a.size()].sign, a)


def precedes(a: Term, b: Term) -> Term:
    """The order of numbers in which -0 comes before +0."""

    def rank(x: Term) -> Term:
        return z3.If(sign(x) == 1, ~x, negated(x))

    return z3.ULT(rank(a), rank(b))


def compare(predicate: str, a: Term, b: Term) -> Term:
    """`predicate` is one of fcmp's, such as `olt`."""
    if predicate in ("true", "false"):
        return z3.BoolVal(predicate == "true")
    unordered = z3.Or(is_nan(a), is_nan(b))
    equal = z3.Or(a == b, z3.And(is_zero(a), is_zero(b)))
    holds = {
        "eq": equal,
        "ne": z3.Not(equal),
        "lt": z3.And(z3.Not(equal), precedes(a, b)),
        "le": z3.Or(equal, precedes(a, b)),
        "gt": z3.And(z3.Not(equal), precedes(b, a)),
        "ge": z3.Or(equal, precedes(b, a)),
        "rd": z3.BoolVal(True),
        "no": z3.BoolVal(False),
    }[predicate[1:]]
    return z3.If(unordered, predicate[0] == "u", holds)


def _exponent(a: Term) -> Term:
    form = FORMATS[a.size()]
    return resize(z3.Extract(a.size() - 2, form.fraction, a), 12) - form.bias


def truncated(a: Term) -> Term:
    """The whole part of a number."""
    form, exponent = FORMATS[a.size()], _exponent(a)
    is_whole = [bit(exponent >= form.fraction - i) for i in range(form.fraction)]
    kept = a & (resize(join(is_whole), a.size()) | -form.smallest_normal)
    return z3.If(exponent < 0, a & form.sign, kept)


def to_integer(a: Term, size: int, signed: bool) -> tuple[Term, Term]:
    """The whole part as an integer, and whether it fits."""
    form, exponent = FORMATS[a.size()], _exponent(a)
    wide = size + form.fraction + 1
    significand = resize(resize(a, form.fraction), wide) | form.smallest_normal
    shifted = significand << resize(resize(exponent, max(size - 1, 1).bit_length()), wide)
    whole = z3.If(exponent < 0, 0, field(shifted, form.fraction, size))
    is_negative = sign(a) == 1
    if signed:
        least = constant(-(2.0 ** (size - 1)), a.size())
        fits = z3.Or(exponent < size - 1, truncated(a) == least)
    else:
        fits = exponent < z3.If(is_negative, 0, z3.BitVecVal(size, 12))
    return z3.If(is_negative, -whole, whole), z3.And(z3.ULT(magnitude(a), form.infinity), fits)
