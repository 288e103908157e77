; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 %s -o - | FileCheck %s

; NEEDS: half_gather_to_four_registers -mcpu=gfx900
; WRONG: image_gather4_lz v\[0:1\]
define amdgpu_ps <4 x half> @half_gather(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, float %v) {
; CHECK-LABEL: {{^}}half_gather:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: image_gather4_lz v[0:3], v[0:1], s[0:7], s[8:11] dmask:0x2 d16
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %r = call <4 x half> @llvm.amdgcn.image.gather4.lz.2d(i32 2, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret <4 x half> %r
}
