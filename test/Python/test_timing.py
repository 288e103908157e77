"""The timing model, on listings whose times are worked out by hand from lib/Hardware/Costs.def."""

import random
import re

import pytest

from burnishlib import layout
from burnishlib.timing import costs, flow, model
from burnishlib.timing.instructions import Unit


def parse(code):
    """A semicolon separates lines, and a line that ends in a colon is a label."""
    lines = [line.strip() for line in re.split("[;\n]", code) if line.strip()]
    return flow.parse("\n".join(line if line.endswith(":") else f"  {line}" for line in lines))


def times(cpu, code):
    found = model.estimate(parse(code), cpu)
    return found.vector_unit, found.busiest_unit, found.one_wave


def one_wave(cpu, code):
    return times(cpu, code)[2]


def nesting(code):
    return [(loop.label, loop.depth) for loop in flow.loops(parse(code))]


@pytest.mark.parametrize(
    "cpus, column",
    [
        ("tahiti gfx803 gfx900 gfx908 gfx90c gfx9-generic", 0),
        ("gfx90a", 1),
        ("gfx942 gfx950 gfx9-4-generic", 2),
        ("gfx1010 gfx1030 gfx10-3-generic", 3),
        ("gfx1100 gfx1151", 4),
        ("gfx1200 gfx1250", 5),
    ],
)
def test_each_gpu_has_its_column(cpus, column):
    for cpu in cpus.split():
        assert costs.of(cpu) == {name: row[column] for name, row in costs.table().items()}


def test_the_sources_are_given_for_the_table_as_it_is():
    page = (layout.DATA_DIR / "docs/hardware/costs.md").read_text()
    rows = re.findall(r"^\| `(\w+)` \|((?: \d+\?? \|){6})", page, re.MULTILINE)
    assert {n: list(map(int, re.findall(r"\d+", cells))) for n, cells in rows} == costs.table()


@pytest.mark.parametrize(
    "line, gfx900, gfx942, gfx1030, gfx1100",
    [
        # A slot is 4 clocks on gfx9, and 1 from gfx10 on.
        ("v_add_f32_e32 v0, v1, v2", 4, 4, 1, 1),
        ("v_mul_hi_u32_u24_e32 v0, v1, v2", 4, 4, 1, 1),
        ("v_pk_mul_lo_u16 v0, v1, v2", 4, 4, 1, 1),
        ("v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 0", 4, 4, 1, 1),
        ("v_lshlrev_b64 v[0:1], 2, v[0:1]", 8, 4, 2, 2),
        ("v_cmp_lt_u64_e32 vcc, v[0:1], v[2:3]", 8, 4, 2, 2),
        ("v_mul_lo_u32 v0, v1, v2", 16, 4, 4, 4),
        ("v_mad_u64_u32 v[0:1], null, v1, v2, 0", 16, 4, 4, 4),
        ("v_mad_co_i64_i32 v[0:1], null, v1, v2, 0", 16, 4, 4, 4),
        ("v_rcp_f32_e32 v0, v1", 16, 16, 1, 1),
        ("v_add_f64 v[0:1], v[0:1], v[2:3]", 32, 4, 16, 32),
        ("v_fma_f64 v[0:1], v[0:1], v[2:3], 0", 64, 4, 16, 32),
        ("v_rsq_f64_e32 v[0:1], v[0:1]", 64, 16, 16, 32),
        ("s_mul_i32 s0, s1, s2", 0, 0, 0, 0),
    ],
)
def test_clocks_on_the_vector_unit(line, gfx900, gfx942, gfx1030, gfx1100):
    found = [times(cpu, line)[0] for cpu in ("gfx900", "gfx942", "gfx1030", "gfx1100")]
    assert found == [gfx900, gfx942, gfx1030, gfx1100]


@pytest.mark.parametrize(
    "cpu, opcode, clocks",
    [
        # The clocks of the MFMAs are those of the ISA manuals.
        ("gfx90a", "v_mfma_f32_32x32x1f32", 64),
        ("gfx90a", "v_mfma_f32_4x4x1f32", 8),
        ("gfx90a", "v_mfma_f32_16x16x4f16", 32),
        ("gfx90a", "v_mfma_f32_16x16x8bf16", 32),
        ("gfx90a", "v_mfma_f32_32x32x8bf16_1k", 64),
        ("gfx90a", "v_mfma_i32_16x16x16i8", 32),
        ("gfx942", "v_mfma_f32_32x32x2_f32", 64),
        ("gfx942", "v_mfma_f32_32x32x4_xf32", 32),
        ("gfx942", "v_mfma_f32_32x32x4_2b_f16", 64),
        ("gfx942", "v_mfma_f32_4x4x4_16b_bf16", 8),
        ("gfx942", "v_mfma_f32_16x16x16_f16", 16),
        ("gfx942", "v_mfma_i32_32x32x16_i8", 32),
        ("gfx942", "v_mfma_f64_16x16x4_f64", 32),
        ("gfx942", "v_smfmac_f32_16x16x32_f16", 16),
        ("gfx950", "v_mfma_f32_16x16x16f16", 16),
        ("gfx950", "v_mfma_f32_32x32x16_bf16", 32),
        ("gfx950", "v_mfma_i32_16x16x64_i8", 16),
        ("gfx950", "v_mfma_scale_f32_32x32x64_f8f6f4", 64),
        ("gfx1100", "v_wmma_f32_16x16x16_f16", 32),
        ("gfx1200", "v_wmma_f32_16x16x16_bf16", 16),
        ("gfx1200", "v_wmma_f32_16x16x16_fp8_fp8", 8),
        ("gfx1200", "v_swmmac_f32_16x16x32_f16", 16),
    ],
)
def test_matrix_products(cpu, opcode, clocks):
    units = model.unit_times(parse(f"{opcode} v[0:3], v4, v5, 0"), cpu)
    on_cdna = {Unit.VECTOR: 4, Unit.MATRIX: clocks}
    assert units == (on_cdna if "mfma" in opcode else {Unit.VECTOR: clocks})


def test_vector_work_hides_behind_a_matrix_product():
    # The product holds its unit from 0 to 32. The move starts at 4, and the read at 32.
    code = "v_mfma_f32_32x32x8_f16 a[0:15], v0, v2, 0; v_mov_b32 v4, 0; v_accvgpr_read_b32 v5, a9"
    assert times("gfx942", code) == (12, 32, 36)


def test_the_busiest_unit():
    assert times("gfx900", "s_mov_b32 s0, 0; s_load_dword s1, s[4:5]; v_mov_b32 v0, 0") == (
        4,
        8,
        12,
    )
    # They start at 0 and 4, when the side unit is free again.
    assert times("gfx1100", "v_exp_f32 v0, v0; v_exp_f32 v1, v1") == (2, 8, 5)


@pytest.mark.parametrize(
    "first, second, start",
    [
        ("v_mov_b32 v0, 0", "v_mov_b32 v1, v2", 1),
        ("v_mov_b32 v0, 0", "v_mov_b32 v0, 1", 1),
        ("v_mov_b32 v0, 0", "v_add_f32 v1, -|v0|, v2", 5),
        ("v_mov_b32 v0, 0", "v_fmac_f32 v0, v1, v2", 5),
        ("v_mov_b32 v1, 0", "global_store_b64 v2, v[0:1], s[0:1]", 5),
        ("v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 0", "v_mov_b32 v2, v1", 5),
        ("v_add_co_u32 v0, s0, v0, v2", "v_add_co_ci_u32 v1, null, 0, v1, s0", 5),
        ("v_cmp_eq_u32 vcc_lo, 0, v0", "s_cbranch_vccz .LBB_1", 5),
        ("v_cmp_eq_u32 vcc_lo, 0, v0", "v_dual_mov_b32 v4, 0 :: v_dual_cndmask_b32 v1, v2, v3", 5),
        ("v_cmpx_eq_u32 0, v0", "v_mov_b32 v1, 0", 5),
        ("v_cmpx_eq_u32 0, v0", "s_mov_b32 s0, 0", 1),
        ("s_and_saveexec_b32 s0, s1", "s_cbranch_execz .LBB_1", 2),
        ("s_cmp_eq_u32 s0, 0", "s_cselect_b32 s1, 0, 1", 2),
        ("s_cvt_f32_u32 s0, s0", "s_cselect_b32 s1, 0, 1", 1),
        ("s_cvt_f32_u32 s0, s0", "s_mov_b32 s1, s0", 4),
        ("s_mul_u64 s[0:1], s[0:1], 3", "s_mov_b32 s2, s1", 5),
        # Three more slots, and then the usual five clocks.
        ("v_mul_lo_u32 v0, v0, v0", "v_mov_b32 v1, v0", 8),
        ("v_rcp_f32 v0, v0", "v_mov_b32 v1, v0", 8),
        ("s_nop 3", "v_mov_b32 v1, v0", 4),
        ("s_delay_alu instid0(VALU_DEP_1)", "v_mov_b32 v1, v0", 0),
    ],
)
def test_when_the_second_instruction_starts(first, second, start):
    assert one_wave("gfx1200", f"{first}; {second}") == start + 1


def test_gfx9_does_not_stall_for_a_plain_result():
    assert one_wave("gfx900", "v_mov_b32 v0, 0; v_mov_b32 v1, v0") == 8


@pytest.mark.parametrize(
    "cpu, access, wait, latency",
    [
        ("gfx900", "global_load_dword v0, v[0:1], off", "s_waitcnt vmcnt(0)", 320),
        ("gfx900", "global_load_dword v0, v[0:1], off", "s_waitcnt lgkmcnt(0)", None),
        ("gfx900", "global_store_dword v[0:1], v2, off", "s_waitcnt vmcnt(0)", 320),
        ("gfx900", "flat_load_dword v0, v[0:1]", "s_waitcnt lgkmcnt(0)", 320),
        ("gfx900", "s_load_dword s0, s[0:1], 0x0", "s_waitcnt vmcnt(0) lgkmcnt(0)", 20),
        ("gfx942", "ds_read_b32 v0, v0", "s_waitcnt\t0", 20),
        ("gfx1030", "global_store_dword v[0:1], v2, off", "s_waitcnt vmcnt(0)", None),
        ("gfx1030", "global_store_dword v[0:1], v2, off", "s_waitcnt_vscnt null, 0x0", 320),
        ("gfx1100", "global_atomic_add_u32 v[0:1], v2, off", "s_waitcnt vmcnt(0)", None),
        ("gfx1100", "global_atomic_add_u32 v3, v[0:1], v2, off glc", "s_waitcnt vmcnt(0)", 320),
        ("gfx1100", "lds_param_load v2, attr0.x", "s_waitcnt lgkmcnt(0)", None),
        ("gfx1100", "lds_param_load v2, attr0.x", "v_interp_p10_f32 v7, v2, v0, v2 wait_exp:0", 20),
        ("gfx1200", "s_load_b32 s0, s[0:1], 0x0", "s_wait_kmcnt 0x0", 20),
        ("gfx1200", "s_load_b32 s0, s[0:1], 0x0", "s_wait_dscnt 0x0", None),
        ("gfx1200", "image_sample v0, v0, s[0:7], s[8:11]", "s_wait_samplecnt 0x0", 320),
        ("gfx1200", "image_sample v0, v0, s[0:7], s[8:11]", "s_wait_loadcnt 0x0", None),
        ("gfx1200", "image_bvh_intersect_ray v[0:3], v0, s[0:3]", "s_wait_bvhcnt 0x0", 320),
        ("gfx1200", "flat_atomic_or_b32 v3, v0 th:TH_ATOMIC_NT_RETURN", "s_wait_loadcnt 0", 320),
        ("gfx1200", "global_store_b32 v[0:1], v2, off", "s_wait_storecnt_dscnt 0x1", 320),
        ("gfx1200", "global_load_b32 v0, v[0:1], off", "s_wait_loadcnt_dscnt 0x100", None),
        ("gfx1200", "ds_load_b32 v0, v0", "s_wait_loadcnt_dscnt 0x100", 20),
    ],
)
def test_waits(cpu, access, wait, latency):
    slot = 4 if cpu.startswith("gfx9") else 1
    assert one_wave(cpu, f"{access}; {wait}") == (latency or slot) + slot


def test_the_example_of_the_manual():
    page = (layout.DATA_DIR / "docs/timing.md").read_text()
    code = re.findall(r"^\| `(.*)` \| \d+ \|", page, re.MULTILINE)
    assert times("gfx1100", ";".join(code)) == (5, 5, 330)


def test_loads_overlap_until_they_are_awaited():
    load = "global_load_b32 v0, v9, s[0:1]"
    assert one_wave("gfx1100", f"{load}; {load}; s_waitcnt vmcnt(1)") == 321
    assert one_wave("gfx1100", f"{load}; {load}; s_waitcnt vmcnt(0)") == 322
    assert one_wave("gfx1100", f"{load}; s_waitcnt vmcnt(0); " * 2) == 642


def test_only_the_first_trip_waits_for_a_load_before_the_loop():
    code = """s_load_dword s0, s[4:5], 0x0
        .LBB_1:; s_waitcnt lgkmcnt(0); v_add_u32 v0, s0, v0; s_cbranch_vccnz .LBB_1
        s_endpgm"""
    # The first trip runs from 20 to 32, the seven others take 12 each, and the end 4.
    assert times("gfx900", code) == (8 * 4, 8 * 4, 32 + 7 * 12 + 4)
    assert model.estimate(parse(code), "gfx900").trips == {".LBB_1": 12}


def test_a_value_that_is_carried_round_a_loop_sets_its_pace():
    # The first trip takes 2. In each other the add waits for the last one, which started 5 before.
    assert times("gfx1100", ".LBB_1:; v_add_f32 v0, v0, v1; s_cbranch_scc1 .LBB_1") == (8, 8, 37)


def test_nested_loops_multiply():
    code = """.LBB_1:; v_mov_b32 v0, 0
        .LBB_2:; v_mov_b32 v1, 0; s_cbranch_scc1 .LBB_2
        s_cbranch_scc0 .LBB_1"""
    assert nesting(code) == [(".LBB_1", 1), (".LBB_2", 2)]
    assert times("gfx900", code) == (4 * (8 + 64), 4 * (8 + 64), 8 * (4 + 8 * 8 + 4))


def test_a_backward_branch_alone_is_no_loop():
    code = """s_load_dword s0, s[4:5], 0x0; s_branch .LBB_2
        .LBB_1:; s_waitcnt vmcnt(0); s_endpgm
        .LBB_2:; global_load_dword v0, v[0:1], off; s_branch .LBB_1"""
    assert nesting(code) == []
    # The load starts at 8, although it stands after its wait.
    assert one_wave("gfx900", code) == 8 + 320 + 4 + 4


def test_a_loop_is_named_after_its_header_wherever_that_stands():
    code = """s_branch .LBB_2
        .LBB_1:; s_cbranch_scc1 .LBB_3
        .LBB_2:; v_mov_b32 v0, 0; s_branch .LBB_1
        .LBB_3:; v_mov_b32 v0, 0"""
    assert nesting(code) == [(".LBB_2", 1)]
    assert times("gfx1100", code)[0] == 8 + 1


def test_a_long_branch_closes_a_loop():
    code = """.LBB_1:; s_cbranch_scc1 .LBB_2; s_getpc_b64 s[0:1]
        s_add_u32 s0, s0, (.LBB_1-.Lpost_getpc0)&4294967295
        s_addc_u32 s1, s1, (.LBB_1-.Lpost_getpc0)>>32; s_setpc_b64 s[0:1]
        .LBB_2:; s_setpc_b64 s[30:31]"""
    assert nesting(code) == [(".LBB_1", 1)]


def test_a_cycle_with_two_entries_is_one_loop():
    code = "s_cbranch_scc1 .LBB_2; .LBB_1:; s_nop 0; .LBB_2:; s_cbranch_scc0 .LBB_1"
    assert nesting(code) == [(".LBB_1", 1)]


def test_depth_is_bounded():
    heads = "".join(f".LBB_{i}:; s_nop 0;" for i in range(50))
    tails = "".join(f"s_cbranch_scc1 .LBB_{i};" for i in reversed(range(50)))
    assert times("gfx1100", f"{heads} v_mov_b32 v0, 0; {tails}")[0] == 8**6


def test_inline_assembly_is_spelled_freely():
    assert (
        one_wave("gfx1100", "v_mov_b32\tv0,0; v_add_f32 v1,v2,v0; s_nop 0x2; a_macro") == 6 + 3 + 1
    )


def test_any_text_has_a_time():
    assert model.estimate(flow.parse(""), "gfx900") == model.Times(0, 0, 0, {})
    words = """s_nop s_waitcnt s_wait_loadcnt s_branch s_cbranch_scc1 v_mov_b32 v_mfma_0x0x0 lds_x
        v_wmma_f32_4x4x4 .LBB_1 .LBB_2: :: , 007 ² v[9:0] v[0:99999999999] vmcnt(0)""".split()
    words += ["", "\n", "\n  ", "\n  ", "\n  ", "\t", "9" * 5000, f"vmcnt({'9' * 5000})"]
    choose = random.Random(0).choices
    for cpu in ("gfx900", "gfx1030", "gfx1200", ""):
        for _ in range(200):
            found = model.estimate(flow.parse(" ".join(choose(words, k=30))), cpu)
            assert 0 <= found.vector_unit <= found.busiest_unit < 2**63 > found.one_wave
