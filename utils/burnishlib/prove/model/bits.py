"""Integer operations that generic and selected instructions share."""

import functools
import operator
from collections.abc import Callable

import z3

from .products import Products
from .values import Term, field, join, resize

COMPARISONS: dict[str, Callable[[Term, Term], Term]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "slt": operator.lt,
    "sle": operator.le,
    "sgt": operator.gt,
    "sge": operator.ge,
    "ult": z3.ULT,
    "ule": z3.ULE,
    "ugt": z3.UGT,
    "uge": z3.UGE,
}


def pick(comparison: str) -> Callable[[Term, Term], Term]:
    """A minimum or a maximum."""
    return lambda a, b: z3.If(COMPARISONS[comparison](a, b), a, b)


def median(sign: str) -> Callable[[Term, Term, Term], Term]:
    low, high = pick(f"{sign}lt"), pick(f"{sign}gt")
    return lambda a, b, c: high(low(a, b), low(high(a, b), c))


def extend_from(bits: Term, width: int, signed: bool) -> Term:
    return resize(resize(bits, width), bits.size(), signed)


def extract(bits: Term, offset: Term, width: Term, signed: bool) -> Term:
    """A field whose width is at most the size. Width 0 gives 0."""
    offset, width = resize(offset, bits.size()), resize(width, bits.size())
    shifted = bits >> offset if signed else z3.LShR(bits, offset)
    high = z3.BitVecVal(-1, bits.size()) << width
    if not signed:
        return shifted & ~high
    top = ~high & ~z3.LShR(~high, 1)
    return z3.If(shifted & top == 0, shifted & ~high, shifted | high)


def reverse(bits: Term, unit: int = 1) -> Term:
    return join([field(bits, low, unit) for low in reversed(range(0, bits.size(), unit))])


def trailing_zeros(bits: Term, if_zero: int) -> Term:
    count = z3.BitVecVal(if_zero, 32)
    for position in reversed(range(bits.size())):
        count = z3.If(field(bits, position, 1) == 1, z3.BitVecVal(position, 32), count)
    return count


def leading_zeros(bits: Term, if_zero: int) -> Term:
    return trailing_zeros(reverse(bits), if_zero)


def population(bits: Term) -> Term:
    return resize(sum(resize(field(bits, i, 1), 8) for i in range(bits.size())), 32)


def carrying(a: Term, b: Term, carry: Term, subtract: bool, signed: bool = False) -> list[Term]:
    """a + b + carry or a - b - carry, and whether that wraps."""
    size = a.size()
    x, y, z = resize(a, size + 1, signed), resize(b, size + 1, signed), resize(carry, size + 1)
    exact = x - y - z if subtract else x + y + z
    result = resize(exact, size)
    return [result, resize(result, size + 1, signed) != exact]


def overflowing(a: Term, b: Term, subtract: bool, signed: bool = False) -> list[Term]:
    return carrying(a, b, z3.BitVecVal(0, 1), subtract, signed)


def saturating(a: Term, b: Term, subtract: bool, signed: bool = False) -> Term:
    result, wraps = overflowing(a, b, subtract, signed)
    largest = (1 << a.size() - 1) - 1
    limit = (a >> a.size() - 1) ^ largest if signed else z3.BitVecVal(subtract - 1, a.size())
    return z3.If(wraps, limit, result)


def funnel(high: Term, low: Term, amount: Term, left: bool) -> Term:
    size = high.size()
    amount = resize(z3.URem(resize(amount, max(amount.size(), 32)), size), 2 * size)
    both = z3.Concat(high, low)
    return field(both << amount, size, size) if left else resize(z3.LShR(both, amount), size)


def permute(high: Term, low: Term, selectors: Term) -> Term:
    """v_perm_b32: 0 to 7 pick a byte, 8 to 11 the sign of an odd byte, 12 zeros, the rest ones."""
    both = z3.Concat(high, low)
    choices = [field(both, 8 * i, 8) for i in range(8)]
    choices += [resize(field(both, 16 * i + 15, 1), 8, signed=True) for i in range(4)]
    result = []
    for start in range(0, 32, 8):
        byte = z3.BitVecVal(255, 8)
        for number, choice in enumerate([*choices, z3.BitVecVal(0, 8)]):
            byte = z3.If(field(selectors, start, 8) == number, choice, byte)
        result.append(byte)
    return join(result)


def truth_table(a: Term, b: Term, c: Term, table: Term) -> Term:
    """Each bit is the table's bit number 4a + 2b + c."""
    terms = [
        resize(field(table, n, 1), a.size(), signed=True)
        & (a if n & 4 else ~a)
        & (b if n & 2 else ~b)
        & (c if n & 1 else ~c)
        for n in range(8)
    ]
    return functools.reduce(operator.or_, terms)


def multiply_add(products: Products, a: Term, b: Term, addend: Term, signed: bool) -> list[Term]:
    """The 64-bit sum, and bit 64 of the exact one."""
    product = products.wide(a, b, signed)
    exact = resize(product, 65, signed) + resize(addend, 65, signed)
    return [product + addend, field(exact, 64, 1) == 1]


def as_list(answer: Term) -> list[Term]:
    """The results of an operation that may have several."""
    return answer if isinstance(answer, list) else [answer]
