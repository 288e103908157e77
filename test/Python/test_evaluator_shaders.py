"""The IR evaluator and the interpreter agree on shaders, and part where code is wrong."""

import re
from pathlib import Path

import pytest

from burnishlib.toolchain import LLVM_MAJOR

HEADER = 'target triple = "amdgcn-amd-amdpal"\n'
AGREED = """
define amdgpu_ps void @derivative(float %x, i32 %keep) {
  %bits = bitcast float %x to i32
  %right = call i32 @llvm.amdgcn.mov.dpp(i32 %bits, i32 245, i32 15, i32 15, i1 1)
  %step = sub i32 %right, %bits
  %whole = call i32 @llvm.amdgcn.wqm(i32 %step)
  %r = bitcast i32 %whole to float
  %stays = icmp ne i32 %keep, 16
  call void @llvm.amdgcn.wqm.demote(i1 %stays)
  call void @llvm.amdgcn.exp(i32 0, i32 1, float %r, float 0.0, float 0.0, float 0.0, i1 1, i1 1)
  ret void
}
define amdgpu_ps void @survivors(i32 %keep) {
  %stays = icmp ugt i32 %keep, 16
  call void @llvm.amdgcn.kill(i1 %stays)
  %votes = call i64 @llvm.amdgcn.icmp.i64(i32 %keep, i32 0, i32 33)
  %low = trunc i64 %votes to i32
  %r = bitcast i32 %low to float
  call void @llvm.amdgcn.exp(i32 8, i32 1, float %r, float 0.0, float 0.0, float 0.0, i1 1, i1 1)
  ret void
}
define amdgpu_ps float @helpers_may_store(ptr addrspace(1) %p, ptr addrspace(1) %q, float %x) {
  store float %x, ptr addrspace(1) %p
  %old = atomicrmw nand ptr addrspace(1) %q, i32 6 monotonic
  %r = call float @llvm.amdgcn.wqm(float %x)
  ret float %r
}
define amdgpu_cs void @divergent_image(<8 x i32> %from, <8 x i32> inreg %to, i32 %x, i32 %y) {
  %t = call <2 x float> @llvm.amdgcn.image.load.2darray(
      i32 5, i32 %x, i32 %y, i32 3, <8 x i32> %from, i32 0, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  call void @llvm.amdgcn.image.store.2d(
      <2 x float> %t, i32 3, i32 %lane, i32 %y, <8 x i32> %to, i32 0, i32 0)
  ret void
}
"""
FAULTS = """
define amdgpu_cs void @inactive_lane(i32 inreg %n, ptr addrspace(1) inreg %out) {
  %all = call i32 @llvm.amdgcn.set.inactive(i32 %n, i32 7)
  %last = call i32 @llvm.amdgcn.readlane(i32 %all, i32 31)
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %last)
  store i32 %r, ptr addrspace(1) %out
  ret void
}
define i1 @exchange(ptr addrspace(7) inreg %p, i32 %seen) {
  %x = cmpxchg weak ptr addrspace(7) %p, i32 %seen, i32 1 monotonic monotonic
  %r = extractvalue {i32, i1} %x, 1
  ret i1 %r
}
"""


def verify(burnish, text, cpu):
    Path("input.ll").write_text(HEADER + text)
    options = ["--selectiondag", "--no-machine-verifier", "--cpu", cpu]
    output = burnish("verify", *options, "input.ll").stdout
    return re.findall(r"^(\w+): input.ll: (\w+) \[.*?\]: (.*)", output, re.MULTILINE)


@pytest.mark.parametrize("cpu", ["gfx900", "gfx1200"])
def test_quads_kills_and_images_are_compared_with_the_ir(burnish, cpu):
    lines = verify(burnish, AGREED, cpu)
    assert [(status, detail.split(";")[0]) for status, _, detail in lines] == [
        ("match", "agrees with the IR")
    ] * 4


@pytest.mark.skipif(LLVM_MAJOR > 22, reason="LLVM 23 has mended both faults")
def test_the_ir_shows_where_selectiondag_is_wrong(burnish):
    lines = verify(burnish, FAULTS, "gfx1030")
    assert [status for status, _, _ in lines] == ["mismatch"] * 2
    assert "expected 0x00000007" in lines[0][2]
