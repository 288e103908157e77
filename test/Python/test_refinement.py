"""The prover's verdicts on rewrites written by hand: each wrong one beside a right one."""

import pytest

from burnishlib.prove import mir, refinement
from burnishlib.prove.refinement import Status

INPUTS = """
%x:_(s32) = COPY $vgpr0
%y:_(s32) = COPY $vgpr1
%w:_(s64) = COPY $vgpr2_vgpr3
%p:_(p1) = COPY $vgpr4_vgpr5
%d:_(<4 x s32>) = COPY $sgpr0_sgpr1_sgpr2_sgpr3
"""


def function(text):
    """Lines end at semicolons. `%r` is the result, and `%k7` is the 32-bit constant 7."""
    constants = "".join(f"%k{n}:_(s32) = G_CONSTANT i32 {n}\n" for n in (0, 1, 2, 8, 16, 31, 32))
    body = text.replace(";", "\n")
    return mir.parse(f"body: |\nbb.0:\n{INPUTS}{constants}{body}\nS_ENDPGM 0, implicit %r\n")


def check(before, after, cpu="gfx1030", effort=2_000_000):
    return refinement.check(function(before), function(after), cpu, effort)


def masked_shift_pair(width):
    return (
        f"{width}; %n:_(s32) = G_SUB %k0, %width; %k:_(s32) = G_AND %n, %k31;"
        "%up:_(s32) = G_SHL %x, %k; %r:_(s32) = G_ASHR %up, %k",
        f"{width}; %r:vgpr_32 = V_BFE_I32_e64 %x, 0, %width, implicit $exec",
    )


def test_the_masked_shift_pair_is_refuted_at_width_0():
    verdict = check(*masked_shift_pair("%width:_(s32) = G_AND %y, %k31"))
    assert verdict.status is Status.REFUTED
    inputs = dict(pair.split(" = ") for pair in verdict.detail.split(":")[0].split(", "))
    assert int(inputs["$vgpr1"], 16) % 32 == 0 and int(inputs["$vgpr0"], 16) != 0
    assert verdict.detail.endswith(f"was {inputs['$vgpr0']}, is now 0x0")
    assert check(*masked_shift_pair("%width:_(s32) = G_OR %y, %k1")).status is Status.PROVED


def test_a_sign_extended_literal_in_s_mov_b64_is_refuted():
    def moves(value):
        return f"%r:sreg_64 = S_MOV_B64_IMM_PSEUDO {value}", f"%r:sreg_64 = S_MOV_B64 {value}"

    verdict = check(*moves(-0x3F800000))
    assert verdict.status is Status.REFUTED
    assert verdict.detail.endswith("was 0xffffffffc0800000, is now 0xc0800000")
    assert check(*moves(0xC0800000)).status is Status.PROVED
    assert check(*moves(-16)).status is Status.PROVED
    assert check(*moves(-0x3F800000), cpu="gfx1250").status is Status.PROVED


@pytest.mark.parametrize(
    "folded",
    [
        "%r:sreg_32 = S_BUFFER_LOAD_DWORD_SGPR_IMM %d, %x, 16, 0",
        "%r:_(s32) = G_INTRINSIC intrinsic(@llvm.amdgcn.s.buffer.load), %d, %x, 0, 16",
    ],
)
@pytest.mark.parametrize(
    "add, status",
    [("G_ADD", Status.REFUTED), ("nsw G_ADD", Status.REFUTED), ("nuw G_ADD", Status.PROVED)],
)
def test_an_offset_fold_that_may_wrap_is_refuted(folded, add, status):
    load = "%r:_(s32) = G_INTRINSIC intrinsic(@llvm.amdgcn.s.buffer.load), %d, %o, 0"
    assert check(f"%o:_(s32) = {add} %x, %k16; {load}", folded).status is status


LOW = "%t:_(s16) = G_TRUNC %x;"
LOAD = "%v:_(s64) = G_LOAD %p :: (load (s64), addrspace 1);"
HIGH_WORD = (
    "%c:_(s64) = G_CONSTANT i64 {}; %q:_(p1) = G_PTR_ADD %p, %c;"
    "%r:_(s32) = G_LOAD %q :: (load (s32), align {}, addrspace 1)"
)
STORE = "G_STORE %y, %p :: (store (s32), addrspace 1);"
WORD = "%r:_(s32) = G_LOAD %p :: (load (s32), addrspace 1);"
COMPARE = "%c:sreg_64 = S_MOV_B64_IMM_PSEUDO -1000; %r:sreg_32 = V_CMP_LT_{}_e64 %w, {}"
DIAMOND = (
    "%c:_(s1) = G_ICMP intpred(ult), %x, %y; G_BRCOND %c, %bb.2; bb.1:; bb.2:;"
    "%r:_(s32) = G_PHI %x, %bb.0, %y, %bb.1"
)
SUM = (
    "%lo:vgpr_32, %c:sreg_32 = V_ADD_CO_U32_e64 %w.sub0, %x, 0;"
    "%hi:vgpr_32, %e:sreg_32 = V_ADDC_U32_e64 %w.sub1, %y, {}, 0;"
    "%r:vreg_64 = REG_SEQUENCE %hi, %subreg.sub1, %lo, %subreg.sub0"
)

# The function, a rewrite that refines it, and one that does not.
CASES = {
    "a flag may go but not come": (
        "%r:_(s32) = nuw G_ADD %x, %y",
        "%r:_(s32) = G_ADD %y, %x",
        "%r:_(s32) = nuw nsw G_ADD %x, %y",
    ),
    "only the hardware masks an amount": (
        "%n:_(s32) = G_AND %y, %k31; %r:_(s32) = G_SHL %x, %n",
        "%r:vgpr_32 = V_LSHLREV_B32_e64 %y, %x",
        "%r:_(s32) = G_SHL %x, %y",
    ),
    "the vector extract counts its width modulo 32": (
        "%r:_(s32) = G_UBFX %x, %k0, %k32",
        "%r:_(s32) = COPY %x",
        "%r:vgpr_32 = V_BFE_U32_e64 %x, 0, 32",
    ),
    "a generic extract may not pass the top bit": (
        "%r:_(s32) = G_LSHR %x, %k31",
        "%r:vgpr_32 = V_BFE_U32_e64 %x, 31, 2",
        "%r:_(s32) = G_UBFX %x, %k31, %k2",
    ),
    "undefined bits may be chosen": (
        LOW + "%a:_(s32) = G_ANYEXT %t; %r:_(s32) = G_ADD %a, %y",
        "%r:_(s32) = G_ADD %x, %y",
        "%r:_(s32) = G_SUB %x, %y",
    ),
    "but not made": (
        LOW + "%r:_(s32) = G_ZEXT %t",
        "%r:_(s32) = G_UBFX %x, %k0, %k16",
        LOW + "%r:_(s32) = G_ANYEXT %t",
    ),
    "lanes do not carry": (
        "%v:_(<2 x s16>) = G_BITCAST %x; %s:_(<2 x s16>) = G_ADD %v, %v; %r:_(s32) = G_BITCAST %s",
        "%s:_(s32) = G_SHL %x, %k1; %m:_(s32) = G_CONSTANT i32 -65537; %r:_(s32) = G_AND %s, %m",
        "%r:_(s32) = G_ADD %x, %x",
    ),
    "a carry": (
        "%m:_(s64) = G_MERGE_VALUES %x, %y; %r:_(s64) = G_ADD %w, %m",
        SUM.format("%c"),
        SUM.format("0"),
    ),
    "SCC": (
        "S_CMP_LT_U32 %x, %y, implicit-def $scc; %r:sreg_32 = S_CSELECT_B32 %x, %y, implicit $scc",
        "%r:sreg_32 = S_MIN_U32 %x, %y, implicit-def dead $scc",
        "S_CMP_LT_U32 %x, %y, implicit-def $scc; %a:sreg_32 = S_NOT_B32 %x, implicit-def dead $scc;"
        "%r:sreg_32 = S_CSELECT_B32 %x, %y, implicit $scc",
    ),
    "a product": (
        "%a:_(s64) = G_SEXT %x; %b:_(s64) = G_SEXT %y; %r:_(s64) = G_MUL %a, %b",
        "%r:vreg_64, %c:sreg_32 = V_MAD_I64_I32_e64 %y, %x, 0, 0",
        "%r:vreg_64, %c:sreg_32 = V_MAD_U64_U32_e64 %y, %x, 0, 0",
    ),
    "a signed operand sign-extends its literal": (
        COMPARE.format("I64", "%c"),
        COMPARE.format("I64", -1000),
        COMPARE.format("I64", 2**32 + 1000),
    ),
    "an unsigned one does not": (
        COMPARE.format("U64", "%c"),
        COMPARE.format("U64", "%c"),
        COMPARE.format("U64", -1000),
    ),
    "a narrower load": (
        LOAD + "%l:_(s32), %r:_(s32) = G_UNMERGE_VALUES %v",
        HIGH_WORD.format(4, 4),
        HIGH_WORD.format(0, 4),
    ),
    "its alignment": (
        LOAD + "%l:_(s32), %r:_(s32) = G_UNMERGE_VALUES %v",
        HIGH_WORD.format(4, 1),
        HIGH_WORD.format(4, 8),
    ),
    "a wider load may fault": (
        WORD,
        WORD,
        "%v:_(s64) = G_LOAD %p :: (load (s64), align 4, addrspace 1); %r:_(s32) = G_TRUNC %v",
    ),
    "a load stays before a store": (WORD + STORE, WORD + STORE, STORE + WORD),
    "a branch": (DIAMOND, "%r:_(s32) = G_UMIN %x, %y", "%r:_(s32) = G_UMAX %x, %y"),
    "lanes differ": (
        "%s:sreg_32 = COPY $sgpr9; %r:_(s32) = G_ADD %x, %s",
        "%s:sreg_32 = V_READFIRSTLANE_B32 $sgpr9; %r:_(s32) = G_ADD %x, %s",
        "%s:sreg_32 = COPY $sgpr9; %f:sreg_32 = V_READFIRSTLANE_B32 %x; %r:_(s32) = G_ADD %f, %s",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_right_rewrite_is_proved_and_the_wrong_one_refuted(case):
    before, right, wrong = CASES[case]
    assert check(before, right).status is Status.PROVED
    assert check(before, wrong).status is Status.REFUTED


@pytest.mark.parametrize("offset, is_apart", [(-4, True), (-3, False), (3, False), (4, True)])
def test_a_load_passes_only_a_store_of_other_bytes(offset, is_apart):
    load = HIGH_WORD.format(offset, 1) + ";"
    assert check(STORE + load, load + STORE).status is (
        Status.PROVED if is_apart else Status.REFUTED
    )


def test_the_stores_of_a_memcpy_leave_its_source_alone():
    def word(offset):
        return (
            f"%n{offset}:_(s64) = G_CONSTANT i64 {offset};"
            f"%from{offset}:_(p1) = G_PTR_ADD %q, %n{offset};"
            f"%v{offset}:_(s32) = G_LOAD %from{offset} :: (load (s32), addrspace 1);"
            f"%to{offset}:_(p1) = G_PTR_ADD %p, %n{offset};"
            f"G_STORE %v{offset}, %to{offset} :: (store (s32), addrspace 1);"
        )

    start = "%q:_(p1) = COPY $vgpr6_vgpr7;"
    copy = (
        "%n:_(s64) = G_CONSTANT i64 8; G_MEMCPY %p, %q, %n, 0 ::"
        " (store (s8), align 4, addrspace 1), (load (s8), align 4, addrspace 1);"
    )
    store = "G_STORE %x, %q :: (store (s32), addrspace 1);"
    load = "%r:_(s32) = G_LOAD %q :: (load (s32), addrspace 1);"
    before = start + copy + store + load
    assert check(before, start + word(0) + word(4) + store + load).status is Status.PROVED
    assert check(before, start + word(0) + word(4) + load + store).status is Status.REFUTED


def test_an_unknown_instruction_is_no_counterexample():
    sine = "%r:_(s32) = G_FSIN %x"
    assert check(sine, sine).status is Status.PROVED
    verdict = check(sine, "%r:_(s32) = G_FCOS %x")
    assert verdict.status is Status.NOT_MODELLED and "G_FCOS" in verdict.detail


def test_a_loop_that_stores_is_not_modelled():
    loop = f"bb.1:; %r:_(s32) = G_PHI %x, %bb.0, %y, %bb.1; {STORE} G_BRCOND %r, %bb.1; bb.2:"
    assert check(loop, loop) == refinement.Verdict(Status.NOT_MODELLED, "a loop")


def test_a_result_that_is_always_poison_proves_nothing():
    assert check("%r:_(s32) = G_SHL %x, %k32", "%r:_(s32) = COPY %y").status is Status.VACUOUS


def test_a_hard_query_times_out():
    remainder = "%q:_(s32) = G_UDIV %x, %y; %m:_(s32) = G_MUL %q, %y; %r:_(s32) = G_SUB %x, %m"
    assert check("%r:_(s32) = G_UREM %x, %y", remainder, effort=1000).status is Status.TIMED_OUT
