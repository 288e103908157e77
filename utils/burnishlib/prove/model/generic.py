"""Generic arithmetic and integer intrinsics, lane by lane, with the poison that they can make."""

import functools
import operator
from collections.abc import Callable
from typing import Any

import z3

from . import bits
from .products import Products
from .state import State
from .values import NotModelled, Term, Value, bit, field, resize

Table = dict[str, Callable[..., Any]]


def _sign_bit(a: Term) -> Term:
    return z3.BitVecVal(1 << a.size() - 1, a.size())


def _too_far(a: Term, amount: Term) -> Term:
    return z3.UGE(resize(amount, max(amount.size(), 32)), a.size())


def _bad_field(a: Term, offset: Term, width: Term) -> Term:
    return z3.Or(width == 0, z3.UGT(resize(offset, 65) + resize(width, 65), a.size()))


def _dot(p: Products, a: Term, b: Term, c: Term, clamp: int, *signed: int) -> Term:
    if clamp:
        raise NotModelled("a clamped dot product")
    for start in range(0, 32, 8):
        c = c + p.low(*(resize(field(x, start, 8), 32, bool(s)) for x, s in zip((a, b), signed)))
    return c


def _by_sign(p: Products, signed: bool) -> Table:
    """Operations with a signed and an unsigned form."""
    s, u, i = ("s", "S", "I") if signed else ("u", "U", "U")
    less = bits.COMPARISONS[f"{s}lt"]

    def low(a: Term, width: int) -> Term:
        return bits.extend_from(resize(a, 32), width, signed)

    def overflowing_product(a: Term, b: Term) -> list[Term]:
        return [p.low(a, b), p.wide(a, b, signed) != resize(p.low(a, b), 2 * a.size(), signed)]

    return {
        f"G_{u}MIN": bits.pick(f"{s}lt"),
        f"G_{u}MAX": bits.pick(f"{s}gt"),
        f"G_{u}CMP": lambda a, b: resize(bit(less(b, a)), 64) - resize(bit(less(a, b)), 64),
        f"G_AMDGPU_{u}MED3": bits.median(s),
        f"G_{u}MULH": lambda a, b: p.high(a, b, signed),
        f"G_{u}MULO": overflowing_product,
        f"G_{u}BFX": lambda a, offset, width: bits.extract(a, offset, width, signed),
        f"G_{u}ADDO": lambda a, b: bits.overflowing(a, b, False, signed),
        f"G_{u}SUBO": lambda a, b: bits.overflowing(a, b, True, signed),
        f"G_{u}ADDE": lambda a, b, c: bits.carrying(a, b, resize(c, 1), False, signed),
        f"G_{u}SUBE": lambda a, b, c: bits.carrying(a, b, resize(c, 1), True, signed),
        f"G_{u}ADDSAT": lambda a, b: bits.saturating(a, b, False, signed),
        f"G_{u}SUBSAT": lambda a, b: bits.saturating(a, b, True, signed),
        f"G_AMDGPU_MAD_{i}64_{i}32": lambda a, b, c: bits.multiply_add(p, a, b, c, signed),
        f"G_AMDGPU_S_MUL_{i}64_{i}32": lambda a, b: p.low(a, b),
        f"llvm.amdgcn.mul.{i.lower()}24": lambda a, b: p.wide(low(a, 24), low(b, 24), signed),
        f"llvm.amdgcn.mulhi.{i.lower()}24": lambda a, b: p.high(low(a, 24), low(b, 24), signed),
        f"llvm.amdgcn.{s}dot4": lambda a, b, c, clamp: _dot(p, a, b, c, clamp, signed, signed),
        f"llvm.amdgcn.{s}bfe": lambda a, offset, width: bits.extract(
            a, offset & a.size() - 1, width & a.size() - 1, signed
        ),
    }


@functools.lru_cache(1)
def _operations(p: Products) -> Table:
    return {
        **_by_sign(p, False),
        **_by_sign(p, True),
        "G_ADD": operator.add,
        "G_PTR_ADD": lambda a, b: a + resize(b, a.size(), signed=True),
        "G_SUB": operator.sub,
        "G_MUL": p.low,
        "G_UDIV": z3.UDiv,
        "G_UREM": z3.URem,
        "G_SDIV": operator.truediv,
        "G_SREM": z3.SRem,
        "G_AND": operator.and_,
        "G_PTRMASK": operator.and_,
        "G_OR": operator.or_,
        "G_XOR": operator.xor,
        "G_SHL": lambda a, n: a << resize(n, a.size()),
        "G_LSHR": lambda a, n: z3.LShR(a, resize(n, a.size())),
        "G_ASHR": lambda a, n: a >> resize(n, a.size()),
        "G_FSHL": functools.partial(bits.funnel, left=True),
        "G_FSHR": functools.partial(bits.funnel, left=False),
        "G_ROTL": lambda a, n: bits.funnel(a, a, n, left=True),
        "G_ROTR": lambda a, n: bits.funnel(a, a, n, left=False),
        "G_ABS": lambda a: z3.If(a < 0, -a, a),
        "G_BSWAP": lambda a: bits.reverse(a, 8),
        "G_BITREVERSE": bits.reverse,
        "G_CTPOP": bits.population,
        **dict.fromkeys(["G_CTLZ", "G_CTLZ_ZERO_UNDEF"], lambda a: bits.leading_zeros(a, a.size())),
        **dict.fromkeys(
            ["G_CTTZ", "G_CTTZ_ZERO_UNDEF"], lambda a: bits.trailing_zeros(a, a.size())
        ),
        "G_AMDGPU_FFBH_U32": lambda a: bits.leading_zeros(a, -1),
        "G_AMDGPU_FFBL_B32": lambda a: bits.trailing_zeros(a, -1),
        "G_ICMP": lambda predicate, a, b: bits.COMPARISONS[predicate[8:-1]](a, b),
        "G_SEXT_INREG": lambda a, width: bits.extend_from(a, width, signed=True),
        **dict.fromkeys(["G_ASSERT_ZEXT", "G_ASSERT_SEXT", "G_ASSERT_ALIGN"], lambda a, _: a),
        **dict.fromkeys(["G_ZEXT", "G_SEXT", "G_TRUNC", "G_PTRTOINT", "G_INTTOPTR"], lambda a: a),
        "G_FNEG": lambda a: a ^ _sign_bit(a),
        "G_FABS": lambda a: a & ~_sign_bit(a),
        "G_FCOPYSIGN": lambda a, b: z3.Concat(field(b, b.size() - 1, 1), resize(a, a.size() - 1)),
        "llvm.amdgcn.sudot4": lambda s, a, t, b, c, clamp: _dot(p, a, b, c, clamp, s, t),
        "llvm.amdgcn.alignbyte": lambda a, b, n: bits.funnel(a, b, n << 3, left=False),
    }


@functools.lru_cache(4)
def _poison(p: Products, size: int) -> Table:
    """When an opcode, or an opcode with a flag, gives poison in a result of `size` bits."""
    table: Table = {
        **dict.fromkeys(["G_SHL", "G_LSHR", "G_ASHR"], _too_far),
        **dict.fromkeys(["G_UBFX", "G_SBFX"], _bad_field),
        **dict.fromkeys(["G_CTLZ_ZERO_UNDEF", "G_CTTZ_ZERO_UNDEF"], lambda a: a == 0),
        **dict.fromkeys(["G_UDIV", "G_UREM", "G_SDIV", "G_SREM"], lambda _, b: b == 0),
        **dict.fromkeys(
            ["exact G_LSHR", "exact G_ASHR"],
            lambda a, n: a & ((1 << resize(n, size)) - 1) != 0,
        ),
        "exact G_UDIV": lambda a, b: z3.URem(a, b) != 0,
        "exact G_SDIV": lambda a, b: z3.SRem(a, b) != 0,
        "nuw G_SHL": lambda a, n: z3.LShR(a << resize(n, size), resize(n, size)) != a,
        "nsw G_SHL": lambda a, n: (a << resize(n, size)) >> resize(n, size) != a,
        "disjoint G_OR": lambda a, b: a & b != 0,
        "nneg G_ZEXT": lambda a: a < 0,
        "samesign G_ICMP": lambda _, a, b: a ^ b < 0,
        "nuw G_PTR_ADD": lambda a, b: bits.overflowing(a, resize(b, size), False)[1],
        **dict.fromkeys(
            ["nusw G_PTR_ADD", "inbounds G_PTR_ADD"],
            lambda a, b: z3.ULT(a + resize(b, size), a) != (b < 0),
        ),
        "G_ASSERT_ALIGN": lambda a, alignment: a & alignment - 1 != 0,
    }
    return table | _wrapping(p, size, False) | _wrapping(p, size, True)


def _wrapping(p: Products, size: int, signed: bool) -> Table:
    flag, i = ("nsw", "I") if signed else ("nuw", "U")

    def loses_bits(a: Term, width: int) -> Term:
        return bits.extend_from(a, width, signed) != a

    return {
        f"{flag} G_ADD": lambda a, b: bits.overflowing(a, b, False, signed)[1],
        f"{flag} G_SUB": lambda a, b: bits.overflowing(a, b, True, signed)[1],
        f"{flag} G_MUL": lambda a, b: loses_bits(p.wide(a, b, signed), size),
        f"{flag} G_TRUNC": lambda a: loses_bits(a, size),
        f"G_ASSERT_{'S' if signed else 'Z'}EXT": loses_bits,
        # These stand for a 32-bit or a 64-bit multiply, whichever the bank prefers.
        f"G_AMDGPU_S_MUL_{i}64_{i}32": lambda a, b: z3.Or(loses_bits(a, 32), loses_bits(b, 32)),
    }


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these."""
    line, products = state.line, state.world.products
    operation = _operations(products).get(name)
    if operation is None:
        return False
    lanes = state.lanes(line.results[0])
    operands = line.explicit[name != line.opcode :]
    columns: list[list[Any]] = [
        [operand] * lanes if isinstance(operand, int | str) else state.read(operand).split(lanes)
        for operand in operands
    ]
    sizes = [state.size(result) // lanes for result in line.results]
    conditions = _poison(products, sizes[0])
    checks = [
        conditions[k] for k in (name, *(f"{f} {name}" for f in line.flags)) if k in conditions
    ]
    rows = []
    for row in zip(*columns):
        arguments = [cell.bits if isinstance(cell, Value) else cell for cell in row]
        poison = [when for cell in row if isinstance(cell, Value) for when in cell.spoiled]
        poison += [check(*arguments) for check in checks]
        answer = operation(*arguments)
        terms = [bit(t) if z3.is_bool(t) else t for t in bits.as_list(answer)]
        rows.append(
            [Value.of(resize(t, s, name == "G_SEXT"), poison) for t, s in zip(terms, sizes)]
        )
    for result, column in zip(line.results, zip(*rows)):
        state.write(result, Value.join(column))
    return True
