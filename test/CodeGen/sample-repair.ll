; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s

define amdgpu_ps float @green_minus_blue(<8 x i32> inreg %img, i32 %u, i32 %v) {
; CHECK-LABEL: {{^}}green_minus_blue:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_dual_mov_b32 v2, 2 :: v_dual_mov_b32 v3, 3
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_mov_b32 s4, s6
; CHECK-NEXT: s_mov_b32 s5, s7
; CHECK-NEXT: s_mov_b32 s6, s8
; CHECK-NEXT: s_mov_b32 s7, s9
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: image_load v2, [v0, v1, v2], s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_2D_MSAA
; CHECK-NEXT: image_load v0, [v0, v1, v3], s[0:7] dmask:0x4 dim:SQ_RSRC_IMG_2D_MSAA
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_sub_f32_e32 v0, v2, v0
  %g = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 2, i32 %u, i32 %v, i32 2, <8 x i32> %img, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 4, i32 %u, i32 %v, i32 3, <8 x i32> %img, i32 0, i32 0)
  %r = fsub float %g, %b
  ret float %r
}

define amdgpu_ps float @samples_with_status(<8 x i32> inreg %img, i32 %u, i32 %v) {
; CHECK-LABEL: {{^}}samples_with_status:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v2, 0
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: v_dual_mov_b32 v3, v2 :: v_dual_mov_b32 v6, 1
; CHECK-NEXT: s_mov_b32 s4, s6
; CHECK-NEXT: s_mov_b32 s5, s7
; CHECK-NEXT: s_mov_b32 s6, s8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_dual_mov_b32 v5, v3 :: v_dual_mov_b32 v4, v2
; CHECK-NEXT: s_mov_b32 s7, s9
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: image_load v[4:5], [v0, v1, v2], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA tfe
; CHECK-NEXT: image_load v[2:3], [v0, v1, v6], s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D_MSAA tfe
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_sub_f32_e32 v0, v4, v2
  %a = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 1, i32 %u, i32 %v, i32 0, <8 x i32> %img, i32 1, i32 0)
  %b = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 1, i32 %u, i32 %v, i32 1, <8 x i32> %img, i32 1, i32 0)
  %x = extractvalue { float, i32 } %a, 0
  %y = extractvalue { float, i32 } %b, 0
  %r = fsub float %x, %y
  ret float %r
}

define amdgpu_ps half @green_minus_red_halves(<8 x i32> inreg %img, i32 %u) {
; CHECK-LABEL: {{^}}green_minus_red_halves:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_mov_b32 s4, s6
; CHECK-NEXT: s_mov_b32 s5, s7
; CHECK-NEXT: s_mov_b32 s6, s8
; CHECK-NEXT: s_mov_b32 s7, s9
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: image_load v1, v0, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D d16
; CHECK-NEXT: image_load v0, v0, s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D d16
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_sub_f16_e32 v0, v0, v1
  %a = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 1, i32 %u, <8 x i32> %img, i32 0, i32 0)
  %b = call half @llvm.amdgcn.image.load.1d.f16.i32(i32 2, i32 %u, <8 x i32> %img, i32 0, i32 0)
  %t = fsub half %b, %a
  ret half %t
}
