; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX11

define float @subtracted_from_zero(float %x, float %y) "denormal-fp-math"="preserve-sign,preserve-sign" {
; GFX9-LABEL: {{^}}subtracted_from_zero:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mul_f32_e64 v0, -v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}subtracted_from_zero:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mul_f32_e64 v0, -v0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = fsub float -0.0, %x
  %r = fmul float %n, %y
  ret float %r
}

define float @selected_difference(float %x, float %y, i1 %c) {
; GFX9-LABEL: {{^}}selected_difference:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v2, 1, v2
; GFX9-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; GFX9-NEXT: v_cndmask_b32_e64 v0, v1, -v0, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}selected_difference:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b16 v2.l, 1, v2.l
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_cmp_ne_u16_e32 vcc_lo, 0, v2.l
; GFX11-NEXT: v_cndmask_b32_e64 v0, v1, -v0, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = fsub float -0.0, %x
  %r = select i1 %c, float %n, float %y
  ret float %r
}

define double @flipped_bit(i64 %x, double %y) {
; GFX9-LABEL: {{^}}flipped_bit:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mul_f64 v[0:1], -v[0:1], v[2:3]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}flipped_bit:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mul_f64 v[0:1], -v[0:1], v[2:3]
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = xor i64 %x, -9223372036854775808
  %f = bitcast i64 %n to double
  %r = fmul double %f, %y
  ret double %r
}

define i1 @negated_compare(float %x) {
; GFX9-LABEL: {{^}}negated_compare:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s4, 0xc1200000
; GFX9-NEXT: v_cmp_nge_f32_e32 vcc, s4, v0
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}negated_compare:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_cmp_nge_f32_e32 vcc_lo, 0xc1200000, v0
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = fneg float %x
  %r = fcmp ult float %n, 10.0
  ret i1 %r
}

define float @negated_dividend(float %x, float %y) {
; GFX9-LABEL: {{^}}negated_dividend:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_div_scale_f32 v2, s[4:5], v1, v1, -v0
; GFX9-NEXT: v_div_scale_f32 v3, vcc, -v0, v1, -v0
; GFX9-NEXT: v_rcp_f32_e32 v4, v2
; GFX9-NEXT: v_fma_f32 v5, -v2, v4, 1.0
; GFX9-NEXT: v_fma_f32 v4, v5, v4, v4
; GFX9-NEXT: v_mul_f32_e32 v5, v3, v4
; GFX9-NEXT: v_fma_f32 v6, -v2, v5, v3
; GFX9-NEXT: v_fma_f32 v5, v6, v4, v5
; GFX9-NEXT: v_fma_f32 v2, -v2, v5, v3
; GFX9-NEXT: v_div_fmas_f32 v2, v2, v4, v5
; GFX9-NEXT: v_div_fixup_f32 v0, v2, v1, -v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}negated_dividend:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_div_scale_f32 v2, null, v1, v1, -v0
; GFX11-NEXT: v_div_scale_f32 v5, vcc_lo, -v0, v1, -v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_rcp_f32_e32 v3, v2
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_fma_f32 v4, -v2, v3, 1.0
; GFX11-NEXT: v_fmac_f32_e32 v3, v4, v3
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_mul_f32_e32 v4, v5, v3
; GFX11-NEXT: v_fma_f32 v6, -v2, v4, v5
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_fmac_f32_e32 v4, v6, v3
; GFX11-NEXT: v_fma_f32 v2, -v2, v4, v5
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_div_fmas_f32 v2, v2, v3, v4
; GFX11-NEXT: v_div_fixup_f32 v0, v2, v1, -v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = fneg float %x
  %r = fdiv float %n, %y
  ret float %r
}

define float @negated_divisor(float %x, float %y) {
; GFX9-LABEL: {{^}}negated_divisor:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_div_scale_f32 v2, s[4:5], -v1, -v1, v0
; GFX9-NEXT: v_div_scale_f32 v3, vcc, v0, -v1, v0
; GFX9-NEXT: v_rcp_f32_e32 v4, v2
; GFX9-NEXT: v_fma_f32 v5, -v2, v4, 1.0
; GFX9-NEXT: v_fma_f32 v4, v5, v4, v4
; GFX9-NEXT: v_mul_f32_e32 v5, v3, v4
; GFX9-NEXT: v_fma_f32 v6, -v2, v5, v3
; GFX9-NEXT: v_fma_f32 v5, v6, v4, v5
; GFX9-NEXT: v_fma_f32 v2, -v2, v5, v3
; GFX9-NEXT: v_div_fmas_f32 v2, v2, v4, v5
; GFX9-NEXT: v_div_fixup_f32 v0, v2, -v1, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}negated_divisor:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_div_scale_f32 v2, null, -v1, -v1, v0
; GFX11-NEXT: v_div_scale_f32 v5, vcc_lo, v0, -v1, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_rcp_f32_e32 v3, v2
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_fma_f32 v4, -v2, v3, 1.0
; GFX11-NEXT: v_fmac_f32_e32 v3, v4, v3
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_mul_f32_e32 v4, v5, v3
; GFX11-NEXT: v_fma_f32 v6, -v2, v4, v5
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_fmac_f32_e32 v4, v6, v3
; GFX11-NEXT: v_fma_f32 v2, -v2, v4, v5
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_div_fmas_f32 v2, v2, v3, v4
; GFX11-NEXT: v_div_fixup_f32 v0, v2, -v1, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = fneg float %y
  %r = fdiv float %x, %n
  ret float %r
}

define half @negated_halves(half %x, half %y, i1 %c) {
; GFX9-LABEL: {{^}}negated_halves:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v2, 1, v2
; GFX9-NEXT: v_mov_b32_e32 v3, 0xc200
; GFX9-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; GFX9-NEXT: v_cndmask_b32_e32 v0, v3, v0, vcc
; GFX9-NEXT: v_mul_f16_e64 v0, -v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}negated_halves:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b16 v0.h, 1, v2.l
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_cmp_ne_u16_e32 vcc_lo, 0, v0.h
; GFX11-NEXT: v_cndmask_b16 v0.l, 0xc200, v0.l, vcc_lo
; GFX11-NEXT: v_mul_f16_e64 v0.l, -v0.l, v1.l
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = fneg half %x
  %s = select i1 %c, half %n, half 3.0
  %r = fmul half %s, %y
  ret half %r
}

define i32 @flipped_select(i32 %x, i32 %y, i1 %c) {
; GFX9-LABEL: {{^}}flipped_select:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v2, 1, v2
; GFX9-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; GFX9-NEXT: v_cndmask_b32_e64 v0, -v1, -v0, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}flipped_select:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b16 v2.l, 1, v2.l
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_cmp_ne_u16_e32 vcc_lo, 0, v2.l
; GFX11-NEXT: v_cndmask_b32_e64 v0, -v1, -v0, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = select i1 %c, i32 %x, i32 %y
  %r = xor i32 %s, -2147483648
  ret i32 %r
}

define <2 x float> @widened_magnitudes(<2 x half> %x) {
; GFX9-LABEL: {{^}}widened_magnitudes:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_cvt_f32_f16_e64 v2, |v0|
; GFX9-NEXT: v_cvt_f32_f16_sdwa v1, |v0| dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GFX9-NEXT: v_mov_b32_e32 v0, v2
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}widened_magnitudes:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_cvt_f32_f16_e64 v2, |v0.l|
; GFX11-NEXT: v_cvt_f32_f16_e64 v1, |v0.h|
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX11-NEXT: v_mov_b32_e32 v0, v2
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %m = call <2 x half> @llvm.fabs(<2 x half> %x)
  %r = fpext <2 x half> %m to <2 x float>
  ret <2 x float> %r
}

define half @copied_half_sign(half %x, half %y) {
; GFX9-LABEL: {{^}}copied_half_sign:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_movk_i32 s4, 0x7fff
; GFX9-NEXT: v_bfi_b32 v0, s4, v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}copied_half_sign:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfi_b32 v0, 0x7fff, v0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = fneg half %x
  %r = call half @llvm.copysign(half %n, half %y)
  ret half %r
}

define <2 x bfloat> @copied_bfloat_signs(<2 x bfloat> %x, <2 x bfloat> %y) {
; GFX9-LABEL: {{^}}copied_bfloat_signs:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s4, 0x7fff7fff
; GFX9-NEXT: v_bfi_b32 v0, s4, v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}copied_bfloat_signs:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfi_b32 v0, 0x7fff7fff, v0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x bfloat> @llvm.copysign(<2 x bfloat> %x, <2 x bfloat> %y)
  ret <2 x bfloat> %r
}

define double @widened_sign(double %x, half %y) {
; GFX9-LABEL: {{^}}widened_sign:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_lshlrev_b32_e32 v2, 16, v2
; GFX9-NEXT: s_brev_b32 s4, -2
; GFX9-NEXT: v_bfi_b32 v1, s4, v1, v2
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}widened_sign:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_lshlrev_b32_e32 v2, 16, v2
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_bfi_b32 v1, 0x7fffffff, v1, v2
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = fpext half %y to double
  %r = call double @llvm.copysign(double %x, double %s)
  ret double %r
}

define <2 x double> @copied_signs(<2 x double> %x, <2 x double> %y) {
; GFX9-LABEL: {{^}}copied_signs:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_brev_b32 s4, -2
; GFX9-NEXT: v_bfi_b32 v1, s4, v1, v5
; GFX9-NEXT: v_bfi_b32 v3, s4, v3, v7
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}copied_signs:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfi_b32 v1, 0x7fffffff, v1, v5
; GFX11-NEXT: v_bfi_b32 v3, 0x7fffffff, v3, v7
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x double> @llvm.copysign(<2 x double> %x, <2 x double> %y)
  ret <2 x double> %r
}

define half @high_lane(<2 x half> %x, <2 x half> %y) {
; GFX9-LABEL: {{^}}high_lane:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_add_f16_sdwa v0, |v0|, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}high_lane:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_add_f16_e64 v0.l, |v0.h|, v1.h
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %m = call <2 x half> @llvm.fabs(<2 x half> %x)
  %s = fadd <2 x half> %m, %y
  %r = extractelement <2 x half> %s, i32 1
  ret half %r
}

define i1 @finite(float %x) {
; GFX9-LABEL: {{^}}finite:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mov_b32_e32 v1, 0x1f8
; GFX9-NEXT: v_cmp_class_f32_e32 vcc, v0, v1
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}finite:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_cmp_class_f32_e64 s0, v0, 0x1f8
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0, 1, s0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %m = call float @llvm.fabs(float %x)
  %a = fcmp ord float %x, 0.0
  %b = fcmp une float %m, 0x7FF0000000000000
  %r = and i1 %a, %b
  ret i1 %r
}

define i1 @either_below(double %x, double %y, double %k) {
; GFX9-LABEL: {{^}}either_below:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_min_f64 v[0:1], v[0:1], v[2:3]
; GFX9-NEXT: v_cmp_lt_f64_e32 vcc, v[0:1], v[4:5]
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}either_below:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_min_f64 v[0:1], v[0:1], v[2:3]
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_cmp_lt_f64_e32 vcc_lo, v[0:1], v[4:5]
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %a = fcmp nnan olt double %x, %k
  %b = fcmp nnan olt double %y, %k
  %r = or i1 %a, %b
  ret i1 %r
}

define i1 @both_above(half %x, half %y, half %k) {
; GFX9-LABEL: {{^}}both_above:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_min_f16_e32 v0, v0, v1
; GFX9-NEXT: v_cmp_gt_f16_e32 vcc, v0, v2
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}both_above:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_min_f16_e32 v0.l, v0.l, v1.l
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_cmp_gt_f16_e32 vcc_lo, v0.l, v2.l
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %a = fcmp nnan ogt half %x, %k
  %b = fcmp nnan ogt half %y, %k
  %r = and i1 %a, %b
  ret i1 %r
}

define float @median(float %x, float %y, float %z) "no-nans-fp-math"="true" {
; GFX9-LABEL: {{^}}median:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_med3_f32 v0, v0, v1, v2
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}median:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_med3_f32 v0, v0, v1, v2
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %a = call float @llvm.minnum(float %x, float %y)
  %b = call float @llvm.maxnum(float %x, float %y)
  %m = call float @llvm.minnum(float %b, float %z)
  %r = call float @llvm.maxnum(float %a, float %m)
  ret float %r
}
