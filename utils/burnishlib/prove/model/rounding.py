"""Operations that round, to nearest even. A NaN that they give says nothing of its payload."""

import enum
import math
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import z3

from . import floats
from .floats import FORMATS
from .values import Term, resize


class Precision(enum.Enum):
    """Which operations get Z3's floating-point theory. The others are unknown functions.

    A proof holds at any precision, and a counterexample only if it needs no unknown function.
    """

    NONE = enum.auto()
    # Those that the rewrite removed or made.
    CHANGED = enum.auto()
    ALL = enum.auto()


def _number(bits: Term) -> Term:
    return z3.fpBVToFP(bits, FORMATS[bits.size()].sort)


def _bits(number: Term) -> Term:
    size = number.ebits() + number.sbits()
    return z3.If(z3.fpIsNaN(number), FORMATS[size].quiet_nan, z3.fpToIEEEBV(number))


def _in_order(a: Term, b: Term) -> tuple[Term, Term]:
    return z3.If(z3.ULT(a, b), a, b), z3.If(z3.ULT(a, b), b, a)


def _is_constant(bits: Term) -> bool:
    return bool(z3.is_bv_value(z3.simplify(bits)))


def _is_zero(bits: Term) -> bool:
    return bool(z3.is_true(z3.simplify(floats.is_zero(bits))))


def _plus_zero(a: Term, zero: Term) -> Term:
    return z3.If(floats.is_zero(a), a & zero, a)


def _exact_product(a: Term, k: Term) -> Term | None:
    """The product with a constant, if no value of `a` needs it rounded."""
    form = FORMATS[k.size()]
    if not z3.is_bv_value(k) or not math.isfinite(factor := form.decode(k.as_long())):
        return None
    if abs(factor) == 1:
        return a if factor > 0 else floats.negated(a)
    if factor == 0:
        is_finite = z3.ULT(floats.magnitude(a), form.infinity)
        return z3.If(is_finite, (a ^ k) & form.sign, form.quiet_nan)
    if z3.is_bv_value(a) and math.isfinite(other := form.decode(a.as_long())):
        product = form.decode(form.encode(other * factor))
        if product == Fraction(other) * Fraction(factor):
            return floats.constant(product, form.size)
    return None


def laws_for(term: Term, laws: list[Term]) -> list[Term]:
    """Those that define an operation on which the term rests."""
    seen, pending = set[int](), [term] if laws else []
    while pending:
        if (part := pending.pop()).get_id() not in seen:
            seen.add(part.get_id())
            pending += part.children()
    return [law for law in laws if any(side.get_id() in seen for side in law.children())]


@dataclass(frozen=True)
class Rounding:
    """A constant 0 or 1 needs no circuit. The tests hold these short cuts to Z3's theory."""

    precision: Precision
    laws: list[Term]

    def _apply(self, name: str, size: int, exact: Callable[..., Term], *inputs: Term) -> Term:
        if all(map(_is_constant, inputs)):
            return z3.simplify(_bits(exact(*inputs)))
        if self.precision is Precision.ALL:
            return _bits(exact(*inputs))
        commutes = name in ("sum", "product", "fma")
        arguments = (*_in_order(*inputs[:2]), *inputs[2:]) if commutes else inputs
        sorts = [bits.sort() for bits in inputs]
        result = z3.Function(f"rounded {name}", *sorts, z3.BitVecSort(size))(*arguments)
        if self.precision is Precision.CHANGED:
            # The function stays, since it tells Z3 at once that equal inputs give equal results.
            self.laws.append(result == _bits(exact(*inputs)))
        return result

    def _arithmetic(self, name: str, operation: Callable[..., Term], *inputs: Term) -> Term:
        def exact(*bits: Term) -> Term:
            return operation(z3.RNE(), *map(_number, bits))

        return self._apply(name, inputs[0].size(), exact, *inputs)

    def add(self, a: Term, b: Term) -> Term:
        for x, y in ((a, b), (b, a)):
            if _is_zero(y):
                return _plus_zero(x, y)
        return self._arithmetic("sum", z3.fpAdd, a, b)

    def multiply(self, a: Term, b: Term) -> Term:
        for x, y in ((a, b), (b, a)):
            if (product := _exact_product(z3.simplify(x), z3.simplify(y))) is not None:
                return product
        return self._arithmetic("product", z3.fpMul, a, b)

    def divide(self, a: Term, b: Term) -> Term:
        return self._arithmetic("quotient", z3.fpDiv, a, b)

    def fma(self, a: Term, b: Term, c: Term) -> Term:
        """Z3 cannot compare its circuit for this with that for a sum, even at 16 bits.

        So where the product is plainly a float, this is a sum.
        """
        a, b = z3.simplify(a), z3.simplify(b)
        for x, y in ((a, b), (b, a)):
            if z3.is_app_of(y, z3.Z3_OP_ITE) and all(map(z3.is_bv_value, y.children()[1:])):
                return z3.If(y.arg(0), self.fma(x, y.arg(1), c), self.fma(x, y.arg(2), c))
            if (product := _exact_product(x, y)) is not None:
                if _is_zero(y):
                    return z3.If(floats.is_zero(product), _plus_zero(c, product), product)
                return self.add(c, product)
        return self._arithmetic("fma", z3.fpFMA, a, b, c)

    def to_whole(self, direction: Callable[[], Term], a: Term) -> Term:
        def exact(bits: Term) -> Term:
            return z3.fpRoundToIntegral(direction(), _number(bits))

        return self._apply(f"by {direction.__name__}", a.size(), exact, a)

    def convert(self, a: Term, size: int) -> Term:
        def exact(bits: Term) -> Term:
            return z3.fpFPToFP(z3.RNE(), _number(bits), FORMATS[size].sort)

        return self._apply("conversion", size, exact, a)

    def from_integer(self, a: Term, size: int, signed: bool) -> Term:
        def exact(bits: Term) -> Term:
            return z3.fpSignedToFP(z3.RNE(), bits, FORMATS[size].sort)

        result = self._apply("integer", size, exact, resize(a, a.size() + 1, signed))
        if self.precision is not Precision.NONE:
            return result
        # Even an unknown one is never a NaN or a denormal.
        return z3.If(z3.Or(floats.is_nan(result), floats.is_tiny(result)), 0, result)
