; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 %s -o - | FileCheck %s

define float @fast_log(float %x) {
; CHECK-LABEL: {{^}}fast_log:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0x800000, v0
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, 32, vcc_lo
; CHECK-NEXT: v_ldexp_f32 v0, v0, v1
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, 0xc1b17218, vcc_lo
; CHECK-NEXT: v_log_f32_e32 v0, v0
; CHECK-NEXT: v_fmamk_f32 v0, v0, 0x3f317218, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call afn float @llvm.log(float %x)
  ret float %r
}

define <2 x float> @fast_log10(<2 x float> %x) {
; CHECK-LABEL: {{^}}fast_log10:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0x800000, v0
; CHECK-NEXT: v_cmp_gt_f32_e64 s4, 0x800000, v1
; CHECK-NEXT: v_cndmask_b32_e64 v2, 0, 32, vcc_lo
; CHECK-NEXT: v_cndmask_b32_e64 v3, 0, 32, s4
; CHECK-NEXT: v_ldexp_f32 v0, v0, v2
; CHECK-NEXT: v_ldexp_f32 v1, v1, v3
; CHECK-NEXT: v_log_f32_e32 v2, v0
; CHECK-NEXT: v_log_f32_e32 v3, v1
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0, 0xc11a209b, vcc_lo
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, 0xc11a209b, s4
; CHECK-NEXT: v_fmac_f32_e32 v0, 0x3e9a209b, v2
; CHECK-NEXT: v_fmac_f32_e32 v1, 0x3e9a209b, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call afn <2 x float> @llvm.log10(<2 x float> %x)
  ret <2 x float> %r
}

define float @fast_log_flushing(float %x) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
; CHECK-LABEL: {{^}}fast_log_flushing:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_log_f32_e32 v0, v0
; CHECK-NEXT: v_mul_f32_e32 v0, 0x3f317218, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call afn float @llvm.log(float %x)
  ret float %r
}

define float @integer_power(float %x, i32 %n) {
; CHECK-LABEL: {{^}}integer_power:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_f32_e64 s4, 0x800000, |v0|
; CHECK-NEXT: v_cvt_f32_i32_e32 v4, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 31, v1
; CHECK-NEXT: v_cndmask_b32_e64 v2, 0, 32, s4
; CHECK-NEXT: v_cndmask_b32_e64 v3, 0, 0x42000000, s4
; CHECK-NEXT: v_ldexp_f32 v2, |v0|, v2
; CHECK-NEXT: v_log_f32_e32 v2, v2
; CHECK-NEXT: v_sub_f32_e32 v2, v2, v3
; CHECK-NEXT: v_mul_legacy_f32_e32 v2, v2, v4
; CHECK-NEXT: v_cvt_i32_f32_e32 v3, v2
; CHECK-NEXT: v_cvt_f32_i32_e32 v4, v3
; CHECK-NEXT: v_sub_f32_e32 v2, v2, v4
; CHECK-NEXT: v_exp_f32_e32 v2, v2
; CHECK-NEXT: v_ldexp_f32 v2, v2, v3
; CHECK-NEXT: v_and_or_b32 v0, v0, v1, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.powi(float %x, i32 %n)
  ret float %r
}

define float @power(float %x, float %y) {
; CHECK-LABEL: {{^}}power:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_f32_e64 s4, 0x800000, |v0|
; CHECK-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0, v0
; CHECK-NEXT: v_cmp_class_f32_e64 s6, v0, 0x1f8
; CHECK-NEXT: v_cndmask_b32_e64 v2, 0, 32, s4
; CHECK-NEXT: v_cndmask_b32_e64 v3, 0, 0x42000000, s4
; CHECK-NEXT: v_ldexp_f32 v2, |v0|, v2
; CHECK-NEXT: v_log_f32_e32 v2, v2
; CHECK-NEXT: v_sub_f32_e32 v2, v2, v3
; CHECK-NEXT: v_mul_legacy_f32_e32 v2, v2, v1
; CHECK-NEXT: v_cvt_i32_f32_e32 v3, v2
; CHECK-NEXT: v_cvt_f32_i32_e32 v4, v3
; CHECK-NEXT: v_sub_f32_e32 v2, v2, v4
; CHECK-NEXT: v_mul_f32_e32 v4, 0.5, v1
; CHECK-NEXT: v_exp_f32_e32 v2, v2
; CHECK-NEXT: v_trunc_f32_e32 v5, v4
; CHECK-NEXT: v_sub_f32_e32 v4, v4, v5
; CHECK-NEXT: v_ldexp_f32 v2, v2, v3
; CHECK-NEXT: v_trunc_f32_e32 v3, v1
; CHECK-NEXT: v_cmp_eq_f32_e64 s5, |v4|, 0.5
; CHECK-NEXT: v_bfi_b32 v5, 0x7fffffff, v2, v0
; CHECK-NEXT: v_cmp_neq_f32_e64 s4, v3, v1
; CHECK-NEXT: v_cndmask_b32_e64 v0, v2, v5, s5
; CHECK-NEXT: s_and_b32 s5, vcc_lo, s6
; CHECK-NEXT: s_and_b32 s4, s5, s4
; CHECK-NEXT: v_cndmask_b32_e64 v0, v0, 0x7fc00000, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.pow(float %x, float %y)
  ret float %r
}

define half @cube(half %x) {
; CHECK-LABEL: {{^}}cube:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_log_f16_e64 v1, |v0|
; CHECK-NEXT: v_cvt_f32_f16_e32 v1, v1
; CHECK-NEXT: v_mul_legacy_f32_e32 v1, 0x40400000, v1
; CHECK-NEXT: v_cvt_f16_f32_e32 v1, v1
; CHECK-NEXT: v_exp_f16_e32 v1, v1
; CHECK-NEXT: v_bfi_b32 v0, 0x7fff, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call half @llvm.pow(half %x, half 3.0)
  ret half %r
}

define float @fast_root(float %x) {
; CHECK-LABEL: {{^}}fast_root:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_log_f32_e32 v0, v0
; CHECK-NEXT: v_mul_legacy_f32_e32 v0, 0x40200000, v0
; CHECK-NEXT: v_exp_f32_e32 v0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call fast float @llvm.pow(float %x, float 2.5)
  ret float %r
}

; z is added last.
define float @sum_after_mixed_products(float %x, float %y, half %u, half %v, float %z) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
; CHECK-LABEL: {{^}}sum_after_mixed_products:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_f16_e32 v2, v2, v3
; CHECK-NEXT: v_fma_mix_f32 v0, v0, v1, v2 op_sel_hi:[0,0,1]
; CHECK-NEXT: v_add_f32_e32 v0, v0, v4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %m = fmul contract half %u, %v
  %e = fpext half %m to float
  %p = fmul contract float %x, %y
  %a = fadd contract float %p, %e
  %r = fadd contract float %a, %z
  ret float %r
}
