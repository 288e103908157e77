; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s
; REQUIRES: llvm-23

; NEEDS: half_ray_to_float_ray -mcpu=gfx1013 -mtriple=amdgcn-amd-amdhsa
define <4 x i32> @short_ray(i32 %node, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> inreg %tree) {
; CHECK-LABEL: {{^}}short_ray:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_f32_f16_e32 v8, v4
; CHECK-NEXT: v_cvt_f32_f16_sdwa v4, v4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; CHECK-NEXT: v_cvt_f32_f16_e32 v5, v5
; CHECK-NEXT: v_cvt_f32_f16_e32 v9, v6
; CHECK-NEXT: v_cvt_f32_f16_sdwa v6, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; CHECK-NEXT: v_cvt_f32_f16_e32 v7, v7
; CHECK-NEXT: v_mov_b32_e32 v10, 1.0
; CHECK-NEXT: image_bvh_intersect_ray v[0:3], [v0, v10, v1, v2, v3, v8, v4, v5, v9, v6, v7], s[16:19]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray(i32 %node, float 1.0, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> %tree)
  ret <4 x i32> %r
}
