; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 -mtriple=amdgcn-amd-amdpal %s -o - | FileCheck %s

define amdgpu_ps float @alpha(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, float %v) {
; CHECK-LABEL: {{^}}alpha:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: image_sample_lz v0, v[0:1], s[0:7], s[8:11] dmask:0x8 dim:SQ_RSRC_IMG_2D
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %texel = call <4 x float> @llvm.amdgcn.image.sample.lz.2d(i32 15, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  %r = extractelement <4 x float> %texel, i32 3
  ret float %r
}

define amdgpu_ps <2 x float> @green_and_status(<8 x i32> inreg %image, i32 %u) {
; CHECK-LABEL: {{^}}green_and_status:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: v_mov_b32_e32 v1, v0
; CHECK-NEXT: image_load v[0:1], v2, s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm tfe
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %both = call {<4 x float>, i32} @llvm.amdgcn.image.load.1d(i32 15, i32 %u, <8 x i32> %image, i32 1, i32 0)
  %texel = extractvalue {<4 x float>, i32} %both, 0
  %status = extractvalue {<4 x float>, i32} %both, 1
  %code = bitcast i32 %status to float
  %green = shufflevector <4 x float> %texel, <4 x float> poison, <2 x i32> <i32 1, i32 poison>
  %r = insertelement <2 x float> %green, float %code, i32 1
  ret <2 x float> %r
}

; Narrowing makes the dmasks disjoint. The loads must not merge, or one status is lost.
define amdgpu_ps <3 x float> @plain_then_sparse(<8 x i32> inreg %image, i32 %u) {
; CHECK-LABEL: {{^}}plain_then_sparse:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: v_mov_b32_e32 v2, v1
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: image_load v3, v0, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
; CHECK-NEXT: image_load v[1:2], v0, s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_1D unorm tfe
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: v_mov_b32_e32 v0, v3
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %plain = call <4 x float> @llvm.amdgcn.image.load.1d(i32 15, i32 %u, <8 x i32> %image, i32 0, i32 0)
  %both = call {<4 x float>, i32} @llvm.amdgcn.image.load.1d(i32 15, i32 %u, <8 x i32> %image, i32 1, i32 0)
  %texel = extractvalue {<4 x float>, i32} %both, 0
  %status = extractvalue {<4 x float>, i32} %both, 1
  %code = bitcast i32 %status to float
  %red_blue = shufflevector <4 x float> %plain, <4 x float> %texel, <3 x i32> <i32 0, i32 6, i32 poison>
  %r = insertelement <3 x float> %red_blue, float %code, i32 2
  ret <3 x float> %r
}

define amdgpu_ps <2 x float> @overwritten_texel(<8 x i32> inreg %image, i32 %u, <4 x float> %v, float %x) {
; CHECK-LABEL: {{^}}overwritten_texel:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: v_mov_b32_e32 v1, v5
  %texel = call <4 x float> @llvm.amdgcn.image.load.1d(i32 15, i32 %u, <8 x i32> %image, i32 0, i32 0)
  %mixed = shufflevector <4 x float> %v, <4 x float> %texel, <2 x i32> <i32 1, i32 4>
  %r = insertelement <2 x float> %mixed, float %x, i32 1
  ret <2 x float> %r
}

define amdgpu_ps <2 x float> @channel_freed_by_a_later_fold(<8 x i32> inreg %image, i32 %u) {
; CHECK-LABEL: {{^}}channel_freed_by_a_later_fold:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: image_load v0, v0, s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D unorm
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 3, v0
; CHECK-NEXT: v_sub_nc_u32_e32 v1, v1, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
  %texel = call <2 x i32> @llvm.amdgcn.image.load.1d(i32 3, i32 %u, <8 x i32> %image, i32 0, i32 0)
  %scaled = mul <2 x i32> %texel, <i32 0, i32 7>
  %r = bitcast <2 x i32> %scaled to <2 x float>
  ret <2 x float> %r
}
