; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s

define <3 x float> @partly_negated(<3 x float> %x, float %y) {
; CHECK-LABEL: {{^}}partly_negated:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v0, 0x80000000, v0
; CHECK-NEXT: v_xor_b32_e32 v1, 0x80000000, v1
; CHECK-NEXT: v_mul_f32_e32 v2, v2, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %factors = insertelement <3 x float> splat (float -1.0), float %y, i32 2
  %r = fmul <3 x float> %x, %factors
  ret <3 x float> %r
}

define <3 x i32> @bound_from_another_path(<3 x i32> %x, i32 %c) {
; CHECK-LABEL: {{^}}bound_from_another_path:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_movk_i32 s2, 0xfc18
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc, 0, v3
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mul_lo_u32 v0, v0, 3
; CHECK-NEXT: v_mul_lo_u32 v1, v1, 3
; CHECK-NEXT: v_mul_lo_u32 v2, v2, 3
; CHECK-NEXT: v_max_i32_e32 v0, 0xfffffc18, v0
; CHECK-NEXT: v_max_i32_e32 v1, 0xfffffc18, v1
; CHECK-NEXT: v_max_i32_e32 v2, 0xfffffc18, v2
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_mov_b32_e32 v3, 0x3e8
; CHECK-NEXT: v_med3_i32 v0, v0, s2, v3
; CHECK-NEXT: v_med3_i32 v1, v1, s2, v3
; CHECK-NEXT: v_med3_i32 v2, v2, s2, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %low = icmp slt i32 %c, 0
  br i1 %low, label %raise, label %join
raise:
  %tripled = mul <3 x i32> %x, splat (i32 3)
  %raised = call <3 x i32> @llvm.smax(<3 x i32> %tripled, <3 x i32> splat (i32 -1000))
  br label %join
join:
  %y = phi <3 x i32> [ %raised, %raise ], [ %x, %entry ]
  %above = call <3 x i32> @llvm.smax(<3 x i32> %y, <3 x i32> splat (i32 -1000))
  %r = call <3 x i32> @llvm.smin(<3 x i32> %above, <3 x i32> splat (i32 1000))
  ret <3 x i32> %r
}

define i32 @quotient_of_24_bits(i24 %x, i24 %y) {
; CHECK-LABEL: {{^}}quotient_of_24_bits:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v1, 0xffffff, v1
; CHECK-NEXT: v_cvt_f32_u32_e32 v1, v1
; CHECK-NEXT: v_and_b32_e32 v0, 0xffffff, v0
; CHECK-NEXT: v_cvt_f32_u32_e32 v0, v0
; CHECK-NEXT: v_rcp_f32_e32 v2, v1
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_mul_f32_e32 v2, v0, v2
; CHECK-NEXT: v_trunc_f32_e32 v2, v2
; CHECK-NEXT: v_fma_f32 v0, -v2, v1, v0
; CHECK-NEXT: v_cvt_i32_f32_e32 v2, v2
; CHECK-NEXT: v_cmp_ge_f32_e64 s[0:1], |v0|, v1
; CHECK-NEXT: v_cmp_ngt_f32_e32 vcc, 0, v0
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, 1, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e32 v0, -1, v1, vcc
; CHECK-NEXT: v_add_u32_e32 v0, v2, v0
; CHECK-NEXT: v_and_b32_e32 v0, 0xffffff, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %q = udiv i24 %x, %y
  %r = zext i24 %q to i32
  ret i32 %r
}
