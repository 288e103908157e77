"""`burnish verify` runs a shader as a shader, and compares the registers that it hands on."""

import pytest

from test_verify import editing, statuses, write

PAL, MESA = "amdgcn--amdpal", "amdgcn-mesa-mesa3d"
RETURNING = """define amdgpu_ps {i32, float} @s(i32 inreg %a, float %unread, float %x) {
  %next = add i32 %a, 11
  %more = fadd float %x, 2.0
  %one = insertvalue {i32, float} poison, i32 %next, 0
  %r = insertvalue {i32, float} %one, float %more, 1
  ret {i32, float} %r
}"""
CHAIN = """define amdgpu_cs_chain void @s(ptr inreg %next, i32 inreg %a, i32 inreg %lanes, i32 %x) {
  %scalar = add i32 %a, 11
  %vector = add i32 %x, 22
  %exec = or i32 %lanes, 33
  call void (ptr, i32, i32, i32, i32, ...) @llvm.amdgcn.cs.chain(
      ptr %next, i32 %exec, i32 inreg %scalar, i32 %vector, i32 0)
  unreachable
}"""
IN_SCRATCH = """define amdgpu_{} float @s(i32 inreg %a, i32 %x) {{
  %slot = alloca i32, addrspace(5)
  %sum = add i32 %a, %x
  store volatile i32 %sum, ptr addrspace(5) %slot
  %r = load volatile float, ptr addrspace(5) %slot
  ret float %r
}}"""
TABLE_FROM_PC = """define amdgpu_ps float @s(i32 inreg %table) {
  %pc = call i64 @llvm.amdgcn.s.getpc()
  %high = and i64 %pc, -4294967296
  %low = zext i32 %table to i64
  %address = or disjoint i64 %high, %low
  %p = inttoptr i64 %address to ptr addrspace(4)
  %r = load float, ptr addrspace(4) %p, align 16
  ret float %r
}"""
# Helper lanes take part in the first ballot alone.
HELPERS = """define amdgpu_ps {i32, float} @s(i32 %id) {
  %quads = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %count = call i64 @llvm.ctpop.i64(i64 %quads)
  %short = trunc i64 %count to i32
  %sum = add i32 %short, %id
  %whole = call i32 @llvm.amdgcn.wqm.i32(i32 %sum)
  %real = bitcast i32 %whole to float
  %r = insertvalue {i32, float} {i32 1, float poison}, float %real, 1
  ret {i32, float} %r
}"""


@pytest.mark.parametrize(
    "text, edit",
    [
        (RETURNING, "s/%a, 11/%a, 12/"),
        (RETURNING, "s/fadd/fsub/"),
        (CHAIN, "s/%a, 11/%a, 12/"),
        (CHAIN, "s/%x, 22/%x, 23/"),
        (CHAIN, "s/%lanes, 33/%lanes, 35/"),
        (TABLE_FROM_PC, "s/-4294967296/-8589934592/; s/or disjoint/sub/"),
    ],
)
def test_what_a_shader_hands_on_is_compared_with_its_ir(burnish, wrapped_llc, text, edit):
    path = write(text, PAL)
    assert "agrees with the IR" in burnish("verify", path).stdout
    assert statuses(burnish("verify", *wrapped_llc(editing(edit)), path)) == ["mismatch"]


@pytest.mark.parametrize("triple", [PAL, MESA, "amdgcn--"])
def test_each_stage_finds_its_arguments_and_its_scratch(burnish, triple):
    stages = ["ps", "vs", "gs", "hs", "es", "ls", "cs"]
    text = "\n".join(IN_SCRATCH.format(stage).replace("@s", f"@{stage}") for stage in stages)
    # LLVM forgets to mark Mesa's implicit buffer as live in a compute shader.
    options = ["--cpu=gfx900,gfx1030,gfx1100", "--no-machine-verifier"]
    finished = burnish("verify", *options, write(text, triple))
    assert finished.stdout.count("agrees with the IR") == 3 * len(stages)


def test_some_waves_start_with_inactive_lanes(burnish, wrapped_llc):
    text = """define amdgpu_vs i32 @s() {
  %r = call i32 @llvm.amdgcn.ballot.i32(i1 true)
  ret i32 %r
}"""
    finished = burnish(
        "verify", *wrapped_llc(editing("s/ret i32 %r/ret i32 -1/")), write(text, PAL)
    )
    assert statuses(finished) == ["mismatch"] and "exec = 0x" in finished.stdout


def test_a_shader_that_returns_keeps_its_helper_lanes(burnish):
    assert statuses(burnish("verify", "--wave=64", write(HELPERS, PAL))) == ["match"]
