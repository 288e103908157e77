"""Selected integer instructions, as the hardware runs them.

A row gives the sizes at which an instruction reads its sources, which is how an amount is masked,
and then its results. A source of size 1 is SCC or a bit of a lane mask.
"""

import functools
import operator
import re
from collections.abc import Callable
from typing import Any

import z3

from . import bits
from .products import Products
from .state import State, uninterpreted
from .values import Term, Value, field, join, resize

Row = tuple[tuple[int, ...], Callable[..., Any]]
_ENCODING = re.compile(
    r"_(e32|e64|pseudo|opsel|t16|fake16|gfx9|gfx11|IMM_PSEUDO|PSEUDO|term)\b|_(t|fake)16"
)
_LOGIC: dict[str, Callable[[Term, Term], Term]] = {
    "AND": operator.and_,
    "OR": operator.or_,
    "XOR": operator.xor,
    "NAND": lambda a, b: ~(a & b),
    "NOR": lambda a, b: ~(a | b),
    "XNOR": lambda a, b: ~(a ^ b),
    "ANDN2": lambda a, b: a & ~b,
    "ORN2": lambda a, b: a | ~b,
}


def _shl(a: Term, n: Term) -> Term:
    return a << resize(n, a.size())


def _lshr(a: Term, n: Term) -> Term:
    return z3.LShR(a, resize(n, a.size()))


def _ashr(a: Term, n: Term) -> Term:
    return a >> resize(n, a.size())


def _scaled_add(amount: int, a: Term, b: Term) -> list[Term]:
    exact = (resize(a, 64) << amount) + resize(b, 64)
    return [(a << amount) + b, field(exact, 32, 32) != 0]


def _reversed(operation: Callable[[Term, Term], Any]) -> Callable[[Term, Term], Any]:
    return lambda a, b: operation(b, a)


def _by_size(size: int) -> dict[str, Row]:
    amount, one, two = size.bit_length() - 1, (size,), (size, size)
    rows: dict[str, Row] = {
        f"?_MOV_B{size}": (one, lambda a: a),
        f"?_NOT_B{size}": (one, operator.invert),
        f"S_BREV_B{size}": (one, bits.reverse),
        f"V_BFREV_B{size}": (one, bits.reverse),
        f"?_BFM_B{size}": ((amount, amount), lambda w, n: _shl((1 << resize(w, size)) - 1, n)),
        f"S_CSELECT_B{size}": ((*two, 1), lambda a, b, c: z3.If(c == 1, a, b)),
        f"V_CNDMASK_B{size}": ((*two, 1), lambda a, b, c: z3.If(c == 1, b, a)),
        f"S_BCNT1_I32_B{size}": (one, bits.population),
        f"S_FF1_I32_B{size}": (one, lambda a: bits.trailing_zeros(a, -1)),
        f"S_FLBIT_I32_B{size}": (one, lambda a: bits.leading_zeros(a, -1)),
        f"S_BITCMP0_B{size}": ((size, amount), lambda a, n: _lshr(a, n) & 1 == 0),
        f"S_BITCMP1_B{size}": ((size, amount), lambda a, n: _lshr(a, n) & 1 == 1),
        f"V_LSHL_ADD_U{size}": (
            (size, 5 if size == 32 else 3, size),
            lambda a, n, b: _shl(a, n) + b,
        ),
        f"?_ADD_U{size}": (two, lambda a, b: bits.overflowing(a, b, False)),
        f"?_SUB_U{size}": (two, lambda a, b: bits.overflowing(a, b, True)),
        f"V_SUBREV_U{size}": (two, lambda a, b: bits.overflowing(b, a, True)),
        f"?_ADD_I{size}": (two, lambda a, b: bits.overflowing(a, b, False, signed=True)),
        f"?_SUB_I{size}": (two, lambda a, b: bits.overflowing(a, b, True, signed=True)),
    }
    rows |= {f"?_{name}_B{size}": (two, operation) for name, operation in _LOGIC.items()}
    for name, kind, shift in (("LSHL", "B", _shl), ("LSHR", "B", _lshr), ("ASHR", "I", _ashr)):
        rows[f"?_{name}_{kind}{size}"] = ((size, amount), shift)
        rows[f"V_{name}REV_{kind}{size}"] = ((amount, size), _reversed(shift))
    for kind, sign in (("U", "u"), ("I", "s")):
        for name in ("EQ", "NE", "LG", "LT", "LE", "GT", "GE"):
            key = {"EQ": "eq", "NE": "ne", "LG": "ne"}.get(name, sign + name.lower())
            rows[f"?_CMP_{name}_{kind}{size}"] = (two, bits.COMPARISONS[key])
        rows[f"V_MED3_{kind}{size}"] = ((*two, size), bits.median(sign))
        rows |= _extreme(f"MIN_{kind}", size, f"{sign}lt") | _extreme(
            f"MAX_{kind}", size, f"{sign}gt"
        )
    return rows


def _extreme(name: str, size: int, comparison: str) -> dict[str, Row]:
    pick, compare = bits.pick(comparison), bits.COMPARISONS[comparison]
    return {
        f"?_{name}{size}": ((size, size), lambda a, b: [pick(a, b), compare(a, b)]),
        f"V_{name.replace('_', '3_')}{size}": ((size,) * 3, lambda a, b, c: pick(pick(a, b), c)),
    }


def _scalar_extract(state: State, a: Term, packed: Term, signed: bool) -> Term:
    """The manuals disagree on a width of the size or more, and on a signed width of 0."""
    width = field(packed, 16, 7)
    unsettled = z3.Or(z3.UGE(width, a.size()), z3.And(signed, width == 0))
    result = bits.extract(a, resize(packed, a.size().bit_length() - 1), width, signed)
    if z3.is_false(z3.simplify(unsettled)):
        return result
    return z3.If(unsettled, uninterpreted(f"s_bfe {signed}", [a, packed], a.size()), result)


def _by_sign(state: State, p: Products, signed: bool) -> dict[str, Row]:
    i = "I" if signed else "U"

    def word(a: Term) -> Term:
        return resize(a, 32, signed)

    return {
        f"V_BFE_{i}32": ((32, 5, 5), lambda a, n, w: bits.extract(a, n, w, signed)),
        f"S_BFE_{i}32": ((32, 32), lambda a, b: _scalar_extract(state, a, b, signed)),
        f"S_BFE_{i}64": ((64, 32), lambda a, b: _scalar_extract(state, a, b, signed)),
        f"?_MUL_HI_{i}32": ((32, 32), lambda a, b: p.high(a, b, signed)),
        f"V_MUL_{i}32_{i}24": ((24, 24), lambda a, b: p.low(word(a), word(b))),
        f"V_MUL_HI_{i}32_{i}24": ((24, 24), lambda a, b: p.high(word(a), word(b), signed)),
        f"V_MAD_{i}32_{i}24": ((24, 24, 32), lambda a, b, c: p.low(word(a), word(b)) + c),
        f"V_MAD_{i}32_{i}16": ((16, 16, 32), lambda a, b, c: p.low(word(a), word(b)) + c),
        f"V_MAD_{i}16": ((16, 16, 16), lambda a, b, c: p.low(a, b) + c),
        f"V_MAD_{i}64_{i}32": ((32, 32, 64), lambda a, b, c: bits.multiply_add(p, a, b, c, signed)),
    }


_WORDS = (32, 32, 32)
_FIXED: dict[str, Row] = {
    **_by_size(16),
    **_by_size(32),
    **_by_size(64),
    "V_ADD_CO_U32": ((32, 32), lambda a, b: bits.overflowing(a, b, False)),
    "V_SUB_CO_U32": ((32, 32), lambda a, b: bits.overflowing(a, b, True)),
    "V_SUBREV_CO_U32": ((32, 32), lambda a, b: bits.overflowing(b, a, True)),
    "?_ADDC_U32": ((32, 32, 1), lambda a, b, c: bits.carrying(a, b, c, False)),
    "?_SUBB_U32": ((32, 32, 1), lambda a, b, c: bits.carrying(a, b, c, True)),
    "V_SUBBREV_U32": ((32, 32, 1), lambda a, b, c: bits.carrying(b, a, c, True)),
    "V_ADD3_U32": (_WORDS, lambda a, b, c: a + b + c),
    "V_OR3_B32": (_WORDS, lambda a, b, c: a | b | c),
    "V_XOR3_B32": (_WORDS, lambda a, b, c: a ^ b ^ c),
    "V_AND_OR_B32": (_WORDS, lambda a, b, c: a & b | c),
    "V_XAD_U32": (_WORDS, lambda a, b, c: (a ^ b) + c),
    "V_BFI_B32": (_WORDS, lambda mask, a, b: mask & a | ~mask & b),
    "V_BITOP3_B32": ((*_WORDS, 8), bits.truth_table),
    "V_PERM_B32": (_WORDS, bits.permute),
    "V_LSHL_OR_B32": ((32, 5, 32), lambda a, n, b: _shl(a, n) | b),
    "V_ADD_LSHL_U32": ((32, 32, 5), lambda a, b, n: _shl(a + b, n)),
    "V_ALIGNBIT_B32": ((32, 32, 5), lambda a, b, n: bits.funnel(a, b, n, left=False)),
    "V_BCNT_U32_B32": ((32, 32), lambda a, b: bits.population(a) + b),
    "V_FFBH_U32": ((32,), lambda a: bits.leading_zeros(a, -1)),
    "V_FFBL_B32": ((32,), lambda a: bits.trailing_zeros(a, -1)),
    "S_ABS_I32": ((32,), lambda a: z3.If(a < 0, -a, a)),
    "S_SEXT_I32_I8": ((8,), lambda a: resize(a, 32, signed=True)),
    "S_SEXT_I32_I16": ((16,), lambda a: resize(a, 32, signed=True)),
    "S_PACK_LL_B32_B16": ((16, 16), lambda a, b: join([a, b])),
    "S_PACK_LH_B32_B16": ((16, 32), lambda a, b: join([a, field(b, 16, 16)])),
    "S_PACK_HL_B32_B16": ((32, 16), lambda a, b: join([field(a, 16, 16), b])),
    "S_PACK_HH_B32_B16": ((32, 32), lambda a, b: join([field(a, 16, 16), field(b, 16, 16)])),
    "S_BITREPLICATE_B64_B32": ((32,), lambda a: join([field(a, i // 2, 1) for i in range(64)])),
}
_FIXED |= {f"S_LSHL{n}_ADD_U32": ((32, 32), functools.partial(_scaled_add, n)) for n in range(1, 5)}
_CLAMPED: dict[str, Callable[[Term, Term], Term]] = {
    "V_ADD_U32": lambda a, b: bits.saturating(a, b, False),
    "V_SUB_U32": lambda a, b: bits.saturating(a, b, True),
}


def _row(state: State, name: str) -> Row | None:
    p = state.world.products
    rows = _FIXED
    if re.search("MUL|MAD|BFE", name):
        rows = _by_sign(state, p, False) | _by_sign(state, p, True)
        for opcode in ("S_MUL_I32", "V_MUL_LO_U32", "V_MUL_LO_U16", "S_MUL_U64"):
            rows[opcode] = ((int(opcode[-2:]),) * 2, p.low)
    return rows.get(name) or rows.get(f"?{name[1:]}")


def run(state: State, name: str) -> bool:
    """Runs the current instruction, if it is one of these and has no modifier that is not."""
    line, name = state.line, _ENCODING.sub("", _ENCODING.sub("", name))
    row = _row(state, name) if name[:2] in ("S_", "V_") else None
    if row is None:
        return False
    sizes, operation = row
    explicit, numbers = len(line.explicit), sum(size > 1 for size in sizes)
    # In VOP3 a modifier may stand before each source but a lane mask.
    step = 2 if explicit >= len(sizes) + numbers else 1
    positions = [step * i + step - 1 for i in range(numbers)]
    if numbers < len(sizes):
        flags = [o for o in line.reads if re.fullmatch(r"\$(scc|vcc|vcc_lo)", o.name)]
        positions.append(
            step * numbers if step * numbers < explicit else line.operands.index(flags[0])
        )
    if any(line.operands[i] != 0 for i in range(explicit) if i not in positions):
        if name not in _CLAMPED:
            return False
        operation = _CLAMPED[name]
    sources = [state.fit(state.source(i), size) for i, size in zip(positions, sizes)]
    poison = [when for source in sources for when in source.spoiled]
    answers = bits.as_list(operation(*(source.bits for source in sources)))
    # Unless its row says otherwise, SCC tells whether the result is not zero.
    answers += [] if z3.is_bool(answers[0]) else [answers[0] != 0]
    for result, answer in zip(line.writes, answers):
        if z3.is_bool(answer):
            state.write_flag(result, answer, poison)
        else:
            state.write(result, Value.of(answer, poison))
    return True
