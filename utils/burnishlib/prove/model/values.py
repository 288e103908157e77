"""Bit vectors that may be partly poison, and small terms that several models need."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import z3

# Z3's expressions, for which Debian ships no type stubs.
Term: TypeAlias = Any


class NotModelled(Exception):
    """The function has something whose meaning the prover does not know."""


def any_of(conditions: Iterable[Term]) -> Term:
    found = list(conditions)
    return found[0] if len(found) == 1 else z3.Or(found)


def resize(bits: Term, size: int, signed: bool = False) -> Term:
    extra = size - bits.size()
    if extra <= 0:
        return z3.Extract(size - 1, 0, bits) if extra else bits
    return (z3.SignExt if signed else z3.ZeroExt)(extra, bits)


def field(bits: Term, low: int, size: int) -> Term:
    return z3.Extract(low + size - 1, low, bits)


def join(parts: Sequence[Term]) -> Term:
    """The first part is the lowest."""
    return z3.Concat(*reversed(parts)) if len(parts) > 1 else parts[0]


def bit(condition: Term) -> Term:
    return z3.If(condition, z3.BitVecVal(1, 1), z3.BitVecVal(0, 1))


def is_set(bits: Term) -> Term:
    return resize(bits, 1) == 1


@dataclass(frozen=True)
class Value:
    """Each entry of `poison` spoils the bits from `low` up to `high` under a condition.

    Moving bits about keeps the others good. Arithmetic on a spoiled bit spoils the whole lane.
    """

    bits: Term
    poison: tuple[tuple[int, int, Term], ...] = ()

    @staticmethod
    def of(bits: Term, poison: Iterable[Term]) -> "Value":
        conditions = list(poison)
        return Value(bits, ((0, bits.size(), any_of(conditions)),) if conditions else ())

    @staticmethod
    def join(parts: Sequence["Value"]) -> "Value":
        poison: list[tuple[int, int, Term]] = []
        start = 0
        for part in parts:
            poison += [(start + low, start + high, when) for low, high, when in part.poison]
            start += part.size
        return Value(join([part.bits for part in parts]), tuple(poison))

    @staticmethod
    def choose(condition: Term, yes: "Value", no: "Value") -> "Value":
        poison = [(low, high, z3.And(condition, when)) for low, high, when in yes.poison]
        poison += [(low, high, z3.And(z3.Not(condition), when)) for low, high, when in no.poison]
        return Value(z3.If(condition, yes.bits, no.bits), tuple(poison))

    @functools.cached_property
    def size(self) -> int:
        return int(self.bits.size())

    @property
    def spoiled(self) -> list[Term]:
        """The conditions under which some bit is poison."""
        return [when for _, _, when in self.poison]

    @property
    def not_boolean(self) -> list[Term]:
        """When this is no good as a condition. One that is wider than a bit must be 0 or 1."""
        return self.spoiled + ([z3.UGT(self.bits, 1)] if self.size > 1 else [])

    def spoil(self, conditions: Iterable[Term]) -> "Value":
        return Value(self.bits, self.poison + Value.of(self.bits, conditions).poison)

    def field(self, start: int, size: int) -> "Value":
        if size == self.size:
            return self
        poison = tuple(
            (max(low - start, 0), min(high - start, size), when)
            for low, high, when in self.poison
            if low < start + size and high > start
        )
        return Value(field(self.bits, start, size), poison)

    def split(self, count: int) -> list["Value"]:
        size = self.size // count
        return [self.field(i * size, size) for i in range(count)]
