"""The prover's floats: its arithmetic against Z3's theory, and wrong rewrites beside right ones."""

import itertools
from dataclasses import replace

import pytest
import z3

from burnishlib.prove import mir, refinement
from burnishlib.prove.model import floats, literals
from burnishlib.prove.model.floats import FORMATS
from burnishlib.prove.model.rounding import Precision, Rounding
from burnishlib.prove.refinement import Status
from burnishlib.prove.solver import Solver

EXACT = Rounding(Precision.ALL, [])


def number(bits):
    return z3.fpBVToFP(bits, FORMATS[bits.size()].sort)


def always(claim):
    return Solver(20_000_000, has_floats=True).solve(z3.Not(claim))[0] == z3.unsat


def landmarks(size):
    form = FORMATS[size]
    values = [form.encode(v) for v in (0, 0.5, 1, 1.5, 2.5, 127.5, 128, 128.5, 129, 255.5, 256)]
    values += [1, form.smallest_normal, form.infinity - 1, form.infinity, form.infinity + 1]
    return [z3.BitVecVal(bits | sign, size) for bits in values for sign in (0, form.sign)]


@pytest.mark.parametrize("size", FORMATS)
def test_compares_and_zero_operands_agree_with_the_theory(size):
    a, b = z3.BitVecs("a b", size)
    x, y = number(a), number(b)
    unordered = z3.Or(z3.fpIsNaN(x), z3.fpIsNaN(y))
    assert always(floats.compare("uno", a, b) == unordered)
    assert always(floats.compare("ole", a, b) == z3.fpLEQ(x, y))
    assert always(floats.compare("ugt", a, b) == z3.Not(z3.fpLEQ(x, y)))
    assert always(floats.compare("oge", a, b) == z3.fpGEQ(x, y))
    assert always(floats.compare("ult", a, b) == z3.Not(z3.fpGEQ(x, y)))
    assert always(floats.compare("une", a, b) == z3.Not(z3.fpEQ(x, y)))
    for zero in (floats.constant(value, size) for value in (0.0, -0.0)):
        assert always(number(EXACT.add(a, zero)) == z3.fpAdd(z3.RNE(), x, number(zero)))
        assert always(number(EXACT.multiply(a, zero)) == z3.fpMul(z3.RNE(), x, number(zero)))


def test_the_whole_part_of_every_half_agrees_with_the_theory():
    a = z3.BitVec("a", 16)
    whole = z3.fpRoundToIntegral(z3.RTZ(), number(a))
    assert always(z3.Or(floats.is_nan(a), number(floats.truncated(a)) == whole))


@pytest.mark.parametrize("size", FORMATS)
@pytest.mark.parametrize("signed", [False, True])
def test_a_conversion_to_a_byte_is_exact_or_does_not_fit(size, signed):
    for a in landmarks(size):
        whole, fits = map(z3.simplify, floats.to_integer(a, 8, signed))
        value = FORMATS[size].decode(a.as_long())
        assert z3.is_true(fits) == (-129 < value < 128 if signed else -1 < value < 256)
        assert z3.is_false(fits) or whole.as_long() == int(value) % 256


@pytest.mark.parametrize("factor", [0.0, -0.0, 1, -1, 0.5])
def test_an_fma_that_is_taken_for_a_sum_agrees_with_the_theory(factor):
    k = floats.constant(factor, 32)
    for a, c in itertools.product(landmarks(32)[::3], landmarks(32)[:2] + landmarks(32)[2::5]):
        expected = z3.fpFMA(z3.RNE(), number(a), number(k), number(c))
        assert z3.is_true(z3.simplify(number(EXACT.fma(a, k, c)) == expected))


@pytest.mark.parametrize("size", FORMATS)
def test_a_constant_keeps_its_bits_through_its_spelling(size):
    for bits in (landmark.as_long() for landmark in landmarks(size)):
        assert literals.parse_constant(literals.spell_float(size, bits)) == (size, bits)


INPUTS = """
%x:_(s32) = COPY $vgpr0; %y:_(s32) = COPY $vgpr1; %z:_(s32) = COPY $vgpr2;
%w:_(s64) = COPY $vgpr4_vgpr5; %v:_(s64) = COPY $vgpr6_vgpr7; %h:_(s16) = G_TRUNC %x;
%sum:_(s32) = G_FADD %x, %y; %minus1:_(s32) = G_FCONSTANT float -1.0;
""" + "".join(
    f"%k{n}:_(s32) = G_FCONSTANT float {n}.0;" for n in (0, 1, 3, 5, 15)
)
FLUSH = {"denormal-fp-math-f32": "preserve-sign,preserve-sign"}
NO_IEEE = {"amdgpu-ieee": "false"}


def check(before, after, attributes=(), cpu="gfx1030"):
    """Lines end at semicolons, and `%r` is the result."""

    def function(text):
        text = text.replace("%r =", "%r:_(s32) =") if " = " in text else f"%r:_(s32) = {text}"
        used = [line for line in INPUTS.split(";") if "%sum" not in line or "%sum" in before]
        body = ";".join([*used, text]).replace(";", "\n").replace("  ", " ")
        parsed = mir.parse(f"body: |\nbb.0:\n{body}\nS_ENDPGM 0, implicit %r\n")
        return replace(parsed, attributes=tuple(dict(attributes).items()))

    return refinement.check(function(before), function(after), cpu, 2_000_000)


def select(compare, flags):
    return f"%c:_(s1) = {compare}, %x, %y; %r = {flags} G_SELECT %c, %x, %y"


def bounds(first, low, second, high):
    return f"%m:_(s32) = G_F{first}NUM_IEEE {low}; %r = G_F{second}NUM_IEEE %m, {high}"


def scaled(inner, outer):
    return f"%m:_(s32) = {inner} G_FMUL %x, %k3; %r = {outer} G_FMUL %m, %k5"


def loop(step, body):
    return (
        "%c:_(s1) = G_TRUNC %z; bb.1:; %p:_(s32) = G_PHI %sum, %bb.0, %n, %bb.1;"
        f"%r = {body} %p; %n:_(s32) = {step}; G_BRCOND %c, %bb.1; bb.2:"
    )


LESS = "G_FCMP floatpred(olt)"
# A result, something that it refines, and something nearly the same that it does not.
PROMISES = {
    "a sum quiets a NaN": ("COPY %x", "nnan nsz G_FADD %x, %k0", "nsz G_FADD %x, %k0"),
    "-0 + 0 is +0": ("COPY %x", "nnan nsz G_FADD %x, %k0", "nnan G_FADD %x, %k0"),
    "infinity times 0": ("COPY %k0", "nnan nsz G_FMUL %x, %k0", "ninf nsz G_FMUL %x, %k0"),
    "a select keeps a NaN": (
        "G_FMINNUM %x, %y",
        select(f"nnan {LESS}", "nsz"),
        select(LESS, "nsz"),
    ),
    "a compare takes the zeros for equal": (
        "G_FMINNUM %x, %y",
        select(f"nnan {LESS}", "nsz"),
        select(f"nnan {LESS}", ""),
    ),
    "a new flag makes poison": ("ninf G_FMUL %x, %y", "ninf G_FMUL %y, %x", "G_FMUL %x, %y"),
    "a new flag frees a sign": ("nsz G_FMUL %x, %y", "nsz G_FMUL %y, %x", "G_FMUL %x, %y"),
    "a select keeps a payload": (
        "G_FCANONICALIZE %sum",
        "G_FMUL %sum, %k1",
        "%c:_(s1) = G_FCMP floatpred(uno), %sum, %sum; %k:_(s32) = G_CONSTANT i32 2143289344;"
        "%r = G_SELECT %c, %k, %sum",
    ),
    "the order of bounds decides a NaN": (
        "G_AMDGPU_CLAMP %sum",
        bounds("MAX", "%sum, %k0", "MIN", "%k1"),
        bounds("MIN", "%sum, %k1", "MAX", "%k0"),
    ),
    "a median may not tell the zeros apart": (
        "G_AMDGPU_FMED3 %sum, %minus1, %k0",
        "nsz G_AMDGPU_FMED3 %sum, %minus1, %k0",
        bounds("MAX", "%sum, %minus1", "MIN", "%k0"),
    ),
    "regrouping needs both flags": (
        "G_FMUL %x, %k15",
        scaled("reassoc", "reassoc"),
        scaled("contract", "reassoc"),
    ),
    "an undefined value may be a NaN": (
        "G_IMPLICIT_DEF",
        "%u:_(s32) = G_IMPLICIT_DEF; %r = nnan G_FMUL %u, %k0",
        "%u:_(s32) = G_IMPLICIT_DEF; %r = G_FMUL %u, %k0",
    ),
    "an fma rounds once": (
        "G_FMA %x, %k3, %y",
        "G_FMA %k3, %x, %y",
        "%m:_(s32) = contract G_FMUL %x, %k3; %r = contract G_FADD %m, %y",
    ),
    "a reciprocal is within a unit": (
        "G_FCONSTANT float 0x3FD5555560000000",
        "G_INTRINSIC intrinsic(@llvm.amdgcn.rcp), %k3",
        "G_INTRINSIC intrinsic(@llvm.amdgcn.rcp), %k5",
    ),
    "a trip through a 16-bit integer": (
        "%r:_(s16) = G_INTRINSIC_TRUNC %h",
        "%i:_(s16) = G_FPTOSI %h; %r:_(s16) = nsz G_SITOFP %i",
        "%i:_(s16) = G_FPTOSI %h; %r:_(s16) = G_SITOFP %i",
    ),
    "a negated input": (
        "V_ADD_F32_e64 0, %x, 1, %y, 0, 0",
        "V_SUB_F32_e32 %x, %y",
        "V_ADD_F32_e64 0, %x, 3, %y, 0, 0",
    ),
    "the order of min3 decides a signalling NaN": (
        "V_MIN3_F32_e64 0, %x, 0, %y, 0, %z, 0, 0",
        "%m:_(s32) = V_MIN_F32_e32 %y, %x; %r = V_MIN_F32_e32 %z, %m",
        "%m:_(s32) = V_MIN_F32_e32 %y, %z; %r = V_MIN_F32_e32 %x, %m",
    ),
    "each packed lane has its own half": (
        "%r:_(s64) = V_PK_MUL_F32 8, %w, 0, %v, 0, 0, 0, 0, 0",
        "%r:_(s64) = V_PK_MUL_F32 0, %v, 8, %w, 0, 0, 0, 0, 0",
        "%r:_(s64) = V_PK_MUL_F32 8, %w, 12, %v, 0, 0, 0, 0, 0",
    ),
}


@pytest.mark.parametrize("case", PROMISES)
def test_a_rewrite_is_refuted_without_its_condition(case):
    after, right, wrong = PROMISES[case]
    assert check(right, after).status is Status.PROVED
    assert check(wrong, after).status is Status.REFUTED


EXTREME = "%m:_(s32) = G_FMINNUM_IEEE %x, %y; %r = {} %m"
# A rewrite, then the attributes and GPU for which it is right, then those for which it is wrong.
MODES = {
    "a sum flushes": ("nnan nsz G_FADD %x, %k0", "COPY %x", [{}], [FLUSH]),
    "a select does not": (select(f"nnan {LESS}", "nsz"), "G_FMINNUM %x, %y", [{}], [FLUSH]),
    "a dynamic mode may": (
        "G_FCANONICALIZE %sum",
        "COPY %sum",
        [FLUSH],
        [{"denormal-fp-math": "dynamic,dynamic"}],
    ),
    "positive-zero need not": (
        "G_FCANONICALIZE %sum",
        "COPY %sum",
        [{"denormal-fp-math": "preserve-sign,ieee"}],
        [{"denormal-fp-math": "positive-zero,preserve-sign"}],
    ),
    "a minimum flushes from gfx9": (
        *map(EXTREME.format, ["G_FCANONICALIZE", "COPY"]),
        [FLUSH, "gfx900"],
        [FLUSH, "gfx803"],
    ),
    "a minimum flushes only its inputs": (
        *map(EXTREME.format, ["G_FCANONICALIZE", "COPY"]),
        [{"denormal-fp-math": "ieee,preserve-sign"}],
        [{"denormal-fp-math": "preserve-sign,ieee"}],
    ),
    "a minimum quiets in IEEE mode": (
        *map(EXTREME.format, ["G_FCANONICALIZE", "COPY"]),
        [{}],
        [NO_IEEE],
    ),
    "a signalling NaN wins in IEEE mode": (
        bounds("MAX", "%x, %k0", "MIN", "%k1"),
        "G_AMDGPU_CLAMP %x",
        [NO_IEEE],
        [{}],
    ),
    "gfx12 has no IEEE mode": ("G_FMINNUM %x, %y", "G_FMINNUM_IEEE %x, %y", [{}, "gfx1200"], [{}]),
    "only DX10 clamps a NaN": (
        "G_AMDGPU_FMED3 %k0, %k1, %sum",
        "G_AMDGPU_CLAMP %sum",
        [{}],
        [{"amdgpu-dx10-clamp": "false"}],
    ),
    "IEEE mode ignores the output modifier": (
        "V_MAX_F32_e64 0, %x, 0, %y, 0, 1",
        "V_MAX_F32_e32 %x, %y",
        [FLUSH],
        [FLUSH | NO_IEEE],
    ),
    "an attribute stands for a flag": (
        "G_FCANONICALIZE %x",
        "COPY %x",
        [{"no-nans-fp-math": "true"}],
        [{"no-nans-fp-math": "false"}],
    ),
}


@pytest.mark.parametrize("case", MODES)
def test_a_rewrite_is_refuted_in_another_mode(case):
    before, after, right, wrong = MODES[case]
    assert check(before, after, *right).status is Status.PROVED
    assert check(before, after, *wrong).status is Status.REFUTED


def test_a_loop_is_proved_only_if_every_iteration_keeps_the_invariant():
    def verdict(step):
        return check(loop(step, "G_FCANONICALIZE"), loop(step, "COPY"))

    assert verdict("G_FMUL %p, %x").status is Status.PROVED
    assert verdict("G_FCOPYSIGN %x, %p") == refinement.Verdict(Status.NOT_MODELLED, "a loop")


def test_a_loop_that_differs_in_its_first_iteration_is_refuted():
    step = "G_FMUL %p, %x"
    assert check(loop(step, "G_FABS"), loop(step, "COPY")).status is Status.REFUTED


def test_a_loop_that_hands_on_another_value_is_not_proved():
    before, after = loop("G_FMUL %p, %x", "COPY"), loop("G_FMUL %p, %y", "COPY")
    assert check(before, after).status is Status.NOT_MODELLED
