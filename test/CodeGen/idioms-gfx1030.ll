; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

; Short idioms that stock GlobalISel compiles poorly.

define i16 @green565(i16 %px) {
; CHECK-LABEL: {{^}}green565:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bfe_u32 v0, v0, 5, 6
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i16 %px, 5
  %r = and i16 %s, 63
  ret i16 %r
}

define amdgpu_ps float @field(<4 x i32> inreg %desc, i32 inreg %record) {
; CHECK-LABEL: {{^}}field:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_buffer_load_dword s0, s[0:3], s6 offset:0x14
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
  %off = or disjoint i32 %record, 20
  %v = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %desc, i32 %off, i32 0)
  ret float %v
}

define amdgpu_ps <2 x float> @sparse_green(<8 x i32> inreg %img, i32 %u, i32 %v) {
; CHECK-LABEL: {{^}}sparse_green:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: v_mov_b32_e32 v3, v1
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: v_mov_b32_e32 v1, v0
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_mov_b32 s4, s6
; CHECK-NEXT: s_mov_b32 s5, s7
; CHECK-NEXT: s_mov_b32 s6, s8
; CHECK-NEXT: s_mov_b32 s7, s9
; CHECK-NEXT: image_load v[0:1], v[2:3], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_2D unorm tfe
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %t = call { <4 x float>, i32 } @llvm.amdgcn.image.load.2d.sl_v4f32i32s.i32(i32 15, i32 %u, i32 %v, <8 x i32> %img, i32 1, i32 0)
  %texel = extractvalue { <4 x float>, i32 } %t, 0
  %code = extractvalue { <4 x float>, i32 } %t, 1
  %g = extractelement <4 x float> %texel, i32 1
  %f = bitcast i32 %code to float
  %r0 = insertelement <2 x float> poison, float %g, i32 0
  %r = insertelement <2 x float> %r0, float %f, i32 1
  ret <2 x float> %r
}
