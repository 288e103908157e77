"""What compare counts in assembly, and how it sums the counts."""

import io

import pytest
from elftools.elf.elffile import ELFFile

from burnishlib import functions, inputs, layout, process
from burnishlib.compare import assembly, statistics
from burnishlib.compare.compiler import Llc, compile_module
from burnishlib.toolchain import Selector, Toolchain

TOOLS = Toolchain()


def measure(*lines, footer=""):
    code = "".join(f"\t{line}\n" for line in lines)
    text = f"f: ; @f\n{code}.Lfunc_end0:\n{footer}"
    return assembly.parse(text, lambda _: "")["f"]


def compiled(path, cpu):
    llc = Llc(TOOLS.llc_command(Selector.DAG, cpu), TOOLS.assembler_command(cpu), 60)
    module = inputs.load(path, TOOLS, cpu)
    return llc, module, compile_module(llc, module).functions


def test_operations_go_to_their_units():
    outcome = measure(
        "v_dual_mov_b32 v0, 0 :: v_dual_add_nc_u32 v1, 1, v2",
        "v_mov_b32_e32 v3, 0 ; a comment",
        "s_add_i32 s0, s0, 1",
        "s_set_gpr_idx_off",
        "s_waitcnt vmcnt(0)",
        "s_cbranch_scc1 .LBB0_1",
        "buffer_gl0_inv",
        "; implicit-def: $vgpr0",
        ".loc 1 2 3",
        "s_load_b32 s0, s[0:1], 0x0",
        "ds_store_b32 v0, v1",
    )
    counts = outcome.metrics
    assert (counts.instructions, counts.valu, counts.salu, counts.memory) == (9, 3, 1, 2)
    assert assembly.opcodes(outcome.listing)["v_mov_b32"] == 2


@pytest.mark.parametrize(
    "instruction, dwords, channels",
    [
        ("s_load_dwordx16 s[4:19], s[0:1], 0x0", 16, 0),
        ("s_buffer_load_b96 s[0:2], s[0:3], 0x0", 3, 0),
        ("s_load_b64 vcc, s[0:1], 0x0", 2, 0),
        ("global_load_u8 v0, v[0:1], off", 1, 0),
        ("ds_read2_b64 a[0:3], v0 offset1:1", 4, 0),
        ("buffer_load_format_xy v[0:2], v0, s[0:3], 0 idxen tfe", 2, 0),
        ("buffer_load_dword v0, s[0:3], 0 offen lds", 0, 0),
        ("global_store_b128 v[0:1], v[2:5], off", 0, 0),
        ("v_readlane_b32 s0, v0, 1", 0, 0),
        ("image_sample_lz v[0:2], v[0:1], s[0:7], s[8:11] dmask:0xa tfe", 0, 2),
        ("image_gather4_lz v[0:3], v[0:1], s[0:7], s[8:11] dmask:0x1", 0, 4),
        ("image_store v[0:3], v4, s[0:7] dmask:0xf", 0, 0),
    ],
)
def test_loads(instruction, dwords, channels):
    counts = measure(instruction).metrics
    assert (counts.dwords_loaded, counts.image_channels) == (dwords, channels)


def test_accumulation_registers_count_as_vgprs():
    footer = "; TotalNumSgprs: 9\n; NumVgprs: 8\n; TotalNumVgprs: 12\n; ScratchSize: 16\n"
    counts = measure("s_endpgm", footer=footer).metrics
    assert (counts.sgprs, counts.vgprs, counts.scratch_bytes, counts.occupancy) == (9, 12, 16, None)


@pytest.mark.parametrize("cpu", ["gfx942", "gfx1100"])
def test_code_bytes_are_those_of_the_object_file(cpu):
    llc, module, outcomes = compiled(layout.DATA_DIR / "examples" / "quantized.cl", cpu)
    binary = process.output_of([*llc.command, "-filetype=obj", "-o", "-"], stdin=module.ir)
    symbols = ELFFile(io.BytesIO(binary)).get_section_by_name(".symtab")
    [symbol] = symbols.get_symbol_by_name("int4_matvec")
    assert list(outcomes) == ["int4_matvec"]
    assert outcomes["int4_matvec"].metrics.code_bytes == symbol["st_size"]


def test_padding_before_a_loop_counts_as_code():
    nop = "s_nop 0 ; encoding: [0x00,0x00,0x80,0xbf]"
    assert measure(nop, ".p2align\t6", nop).metrics.code_bytes == 68


def test_resources_of_a_callee_that_comes_later(write_ir):
    source = """
define amdgpu_kernel void @caller() {
  call void @callee()
  ret void
}
define void @callee() norecurse noinline {
  call void asm sideeffect "", "~{v199}"()
  call void @elsewhere()
  ret void
}
declare void @elsewhere()
"""
    counts = compiled(write_ir("a.ll", extra=source), "gfx900")[2]["caller"].metrics
    assert (counts.vgprs, counts.occupancy) == (200, 1)


@pytest.mark.parametrize(
    "spelling, name",
    [("@a.b", "a.b"), (r'@"a\22\\22 \C3\A9"', 'a"\\22 é'), ("@0", "@0"), ('@"0"', "0")],
)
def test_names(spelling, name):
    assert functions.plain_name(spelling) == name


def test_a_zero_enters_totals_and_counts_but_not_the_geomean():
    summary = statistics.summarize_values("valu", [(10, 20), (8, 1), (0, 5), (0, 0)])
    assert (summary.before, summary.after, summary.helped, summary.hurt) == (18, 26, 1, 2)
    assert summary.geomean == pytest.approx(0.5)


def test_higher_occupancy_helps():
    summary = statistics.summarize_values("occupancy", [(8, 10), (8, 9), (8, 4)])
    assert (summary.helped, summary.hurt) == (2, 1)


def test_the_selectiondag_column_is_what_plain_llc_emits(write_ir):
    # -global-isel=0 would not do: the mere presence of that flag keeps wide phis from being split.
    source = """
define amdgpu_kernel void @k(ptr addrspace(1) %p, i1 %c, <5 x double> %v) {
entry:
  br i1 %c, label %then, label %join
then:
  %changed = insertelement <5 x double> %v, double 3.0, i32 3
  br label %join
join:
  %merged = phi <5 x double> [ %changed, %then ], [ zeroinitializer, %entry ]
  %lane = extractelement <5 x double> %merged, i32 1
  store double %lane, ptr addrspace(1) %p
  ret void
}"""
    path = write_ir("a.ll", extra=source)
    plain = process.output_of([TOOLS.llc, "-mcpu=gfx900", path, "-o", "-"])
    assert process.output_of([*TOOLS.llc_command(Selector.DAG, "gfx900"), path, "-o", "-"]) == plain
