"""Multiplication, in three forms, since a solver cannot compare two multiplier circuits."""

import enum

import z3

from .values import Term, field, resize


class Form(enum.Enum):
    # One product at the full size, for Z3's simplifier to expand and reorder.
    WHOLE = enum.auto()
    # Built from an unknown product of 32-bit words, which obeys a few laws of the real one.
    LAWS = enum.auto()
    # Built from the real product of 32-bit words.
    WORDS = enum.auto()


class Products:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.is_used = False
        self.laws: list[Term] = []

    def low(self, a: Term, b: Term) -> Term:
        self.is_used, size = True, a.size()
        if size > 64 or self.form is Form.WHOLE:
            return a * b
        if size <= 32:
            return resize(self._words(resize(a, 32), resize(b, 32)), size)
        (a0, a1), (b0, b1) = _halves(a), _halves(b)
        cross = self.low(a0, b1) + self.low(a1, b0)
        product = self._words(a0, b0)
        return resize(z3.Concat(field(product, 32, 32) + cross, resize(product, 32)), size)

    def wide(self, a: Term, b: Term, signed: bool) -> Term:
        """The product at twice the size."""
        size = a.size()
        if size <= 32 or size > 64 or self.form is Form.WHOLE:
            return self.low(resize(a, 2 * size, signed), resize(b, 2 * size, signed))
        a, b = resize(a, 64, signed), resize(b, 64, signed)
        total = sum(
            resize(self._words(x, y), 128) << 32 * (i + j)
            for i, x in enumerate(_halves(a))
            for j, y in enumerate(_halves(b))
        )
        if signed:
            total -= resize(((a >> 63) & b) + ((b >> 63) & a), 128) << 64
        return resize(total, 2 * size)

    def high(self, a: Term, b: Term, signed: bool) -> Term:
        return field(self.wide(a, b, signed), a.size(), a.size())

    def _words(self, a: Term, b: Term) -> Term:
        a, b = sorted((z3.simplify(a), z3.simplify(b)), key=lambda term: int(term.get_id()))
        if self.form is Form.WORDS or z3.is_bv_value(a) or z3.is_bv_value(b):
            return resize(a, 64) * resize(b, 64)
        times = z3.Function("product", a.sort(), b.sort(), z3.BitVecSort(64))
        product = times(a, b)
        self.laws.append(product == times(b, a))
        for x, y in ((a, resize(b, 64)), (b, resize(a, 64))):
            self.laws.append(z3.Implies(x == 0, product == 0))
            self.laws.append(z3.Implies(x == 1, product == y))
            self.laws.append(z3.Implies(x == -1, product == (y << 32) - y))
        for i, j in ((8, 8), (8, 24), (24, 8), (16, 16), (24, 24)):
            small = z3.And(z3.ULT(a, 1 << i), z3.ULT(b, 1 << j))
            self.laws.append(z3.Implies(small, z3.ULT(product, 1 << i + j)))
        return product


def _halves(bits: Term) -> tuple[Term, Term]:
    return resize(bits, 32), resize(field(bits, 32, bits.size() - 32), 32)
