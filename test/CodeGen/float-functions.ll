; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX11

define float @eighth(float %x) {
; GFX9-LABEL: {{^}}eighth:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mul_f32_e32 v0, 0x3e000000, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}eighth:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mul_f32_e32 v0, 0x3e000000, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = fdiv float %x, 8.0
  ret float %r
}

define <2 x half> @tenths(<2 x half> %x) {
; GFX9-LABEL: {{^}}tenths:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s4, 0x2e662e66
; GFX9-NEXT: v_pk_mul_f16 v0, v0, s4
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}tenths:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_pk_mul_f16 v0, 0x2e662e66, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = fdiv arcp <2 x half> %x, splat (half 10.0)
  ret <2 x half> %r
}

define float @normalized(float %x, float %y) {
; GFX9-LABEL: {{^}}normalized:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_rsq_f32_e32 v0, v0
; GFX9-NEXT: v_mul_f32_e32 v0, v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}normalized:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_rsq_f32_e32 v0, v0
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_mul_f32_e32 v0, v0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = call afn float @llvm.sqrt(float %x)
  %r = fdiv afn float %y, %s
  ret float %r
}

define <2 x half> @negative_roots(<2 x half> %x) {
; GFX9-LABEL: {{^}}negative_roots:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_rsq_f16_e32 v1, v0
; GFX9-NEXT: v_rsq_f16_sdwa v0, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GFX9-NEXT: v_pack_b32_f16 v0, v1, v0
; GFX9-NEXT: v_xor_b32_e32 v0, 0x80008000, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}negative_roots:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_rsq_f16_e32 v0.l, v0.l
; GFX11-NEXT: v_rsq_f16_e32 v0.h, v0.h
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_xor_b32_e32 v0, 0x80008000, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = call contract <2 x half> @llvm.sqrt(<2 x half> %x)
  %r = fdiv contract <2 x half> splat (half -1.0), %s
  ret <2 x half> %r
}

define <2 x half> @negative_reciprocals(<2 x half> %x) {
; GFX9-LABEL: {{^}}negative_reciprocals:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_rcp_f16_e64 v1, -v0
; GFX9-NEXT: v_rcp_f16_sdwa v0, -v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GFX9-NEXT: v_pack_b32_f16 v0, v1, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}negative_reciprocals:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_rcp_f16_e64 v0.l, -v0.l
; GFX11-NEXT: v_rcp_f16_e64 v0.h, -v0.h
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = fdiv <2 x half> splat (half -1.0), %x
  ret <2 x half> %r
}

define float @mip_scale(i32 %level) {
; GFX9-LABEL: {{^}}mip_scale:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v0, 15, v0
; GFX9-NEXT: v_lshlrev_b32_e32 v0, 23, v0
; GFX9-NEXT: v_sub_u32_e32 v0, 0x40400000, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}mip_scale:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v0, 15, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_lshlrev_b32_e32 v0, 23, v0
; GFX11-NEXT: v_sub_nc_u32_e32 v0, 0x40400000, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %l = and i32 %level, 15
  %s = shl nuw i32 1, %l
  %f = uitofp i32 %s to float
  %r = fdiv float 3.0, %f
  ret float %r
}

define double @wide_mip_scale(i32 %level) {
; GFX9-LABEL: {{^}}wide_mip_scale:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v0, 15, v0
; GFX9-NEXT: v_lshlrev_b32_e32 v0, 20, v0
; GFX9-NEXT: v_sub_u32_e32 v1, 0xbfd80000, v0
; GFX9-NEXT: v_mov_b32_e32 v0, 0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}wide_mip_scale:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v1, 15, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_dual_mov_b32 v0, 0 :: v_dual_lshlrev_b32 v1, 20, v1
; GFX11-NEXT: v_sub_nc_u32_e32 v1, 0xbfd80000, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %l = and i32 %level, 15
  %s = shl i32 8, %l
  %f = sitofp i32 %s to double
  %r = fdiv double -3.0, %f
  ret double %r
}

define float @mip_size(float %size, i32 %level) {
; GFX9-LABEL: {{^}}mip_size:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v1, 31, v1
; GFX9-NEXT: v_sub_u32_e32 v1, 0, v1
; GFX9-NEXT: v_ldexp_f32 v0, v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}mip_size:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v1, 31, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_sub_nc_u32_e32 v1, 0, v1
; GFX11-NEXT: v_ldexp_f32 v0, v0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %l = and i32 %level, 31
  %s = shl i32 1, %l
  %f = uitofp i32 %s to float
  %r = fdiv float %size, %f
  ret float %r
}

define <2 x half> @short_mip_sizes(<2 x half> %size, <2 x i16> %level) {
; GFX9-LABEL: {{^}}short_mip_sizes:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v1, 0xf000f, v1
; GFX9-NEXT: v_pk_sub_i16 v1, 0, v1
; GFX9-NEXT: v_ldexp_f16_e32 v2, v0, v1
; GFX9-NEXT: v_ldexp_f16_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
; GFX9-NEXT: v_pack_b32_f16 v0, v2, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}short_mip_sizes:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v1, 0xf000f, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_pk_sub_i16 v1, 0, v1
; GFX11-NEXT: v_ldexp_f16_e32 v0.l, v0.l, v1.l
; GFX11-NEXT: v_ldexp_f16_e32 v0.h, v0.h, v1.h
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %l = and <2 x i16> %level, splat (i16 15)
  %s = shl <2 x i16> splat (i16 1), %l
  %f = uitofp <2 x i16> %s to <2 x half>
  %r = fdiv <2 x half> %size, %f
  ret <2 x half> %r
}

define float @dot_plus_addend(float %a0, float %b0, float %a1, float %b1, float %a2, float %b2, float %e) "denormal-fp-math"="preserve-sign,preserve-sign" {
; GFX9-LABEL: {{^}}dot_plus_addend:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mad_f32 v0, v0, v1, v6
; GFX9-NEXT: v_mac_f32_e32 v0, v2, v3
; GFX9-NEXT: v_mac_f32_e32 v0, v4, v5
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}dot_plus_addend:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_fma_f32 v0, v0, v1, v6
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_fmac_f32_e32 v0, v2, v3
; GFX11-NEXT: v_fmac_f32_e32 v0, v4, v5
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %m0 = fmul reassoc nnan nsz arcp contract afn float %a0, %b0
  %m1 = fmul reassoc nnan nsz arcp contract afn float %a1, %b1
  %m2 = fmul reassoc nnan nsz arcp contract afn float %a2, %b2
  %s1 = fadd reassoc nnan nsz arcp contract afn float %m1, %m0
  %s2 = fadd reassoc nnan nsz arcp contract afn float %m2, %s1
  %r = fadd reassoc nnan nsz arcp contract afn float %s2, %e
  ret float %r
}

define float @faded(i8 %m, i8 %n) {
; GFX9-LABEL: {{^}}faded:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_cvt_f32_i32_sdwa v0, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
; GFX9-NEXT: v_cvt_f32_i32_sdwa v1, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
; GFX9-NEXT: v_fma_f32 v0, -v1, v0, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}faded:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_i32 v0, v0, 0, 8
; GFX11-NEXT: v_bfe_i32 v1, v1, 0, 8
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_cvt_f32_i32_e32 v0, v0
; GFX11-NEXT: v_cvt_f32_i32_e32 v1, v1
; GFX11-NEXT: v_fma_f32 v0, -v1, v0, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %x = sitofp i8 %m to float
  %t = sitofp i8 %n to float
  %s = fsub fast float 1.0, %t
  %r = fmul fast float %x, %s
  ret float %r
}

define float @less_twice(float %x, float %y) "denormal-fp-math"="preserve-sign,preserve-sign" {
; GFX9-LABEL: {{^}}less_twice:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mad_f32 v0, -v0, 2.0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}less_twice:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_add_f32_e32 v0, v0, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_sub_f32_e32 v0, v1, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = fadd float %x, %x
  %r = fsub float %y, %s
  ret float %r
}

define float @square(float %x) {
; GFX9-LABEL: {{^}}square:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mul_f32_e32 v0, v0, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}square:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mul_f32_e32 v0, v0, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.pow(float %x, float 2.0)
  ret float %r
}

define float @fifth_power(float %x) {
; GFX9-LABEL: {{^}}fifth_power:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mul_f32_e32 v1, v0, v0
; GFX9-NEXT: v_mul_f32_e32 v1, v1, v1
; GFX9-NEXT: v_mul_f32_e32 v0, v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}fifth_power:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mul_f32_e32 v1, v0, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_mul_f32_e32 v1, v1, v1
; GFX11-NEXT: v_mul_f32_e32 v0, v0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call afn float @llvm.pow(float %x, float 5.0)
  ret float %r
}

define float @gamma(float %x, float %y) {
; GFX9-LABEL: {{^}}gamma:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_log_f32_e64 v0, |v0|
; GFX9-NEXT: v_mul_legacy_f32_e32 v0, v0, v1
; GFX9-NEXT: v_exp_f32_e32 v0, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}gamma:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_log_f32_e64 v0, |v0|
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_mul_dx9_zero_f32_e32 v0, v0, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_exp_f32_e32 v0, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %m = call float @llvm.fabs(float %x)
  %r = call afn float @llvm.pow(float %m, float %y)
  ret float %r
}

define float @signed_power(float %x, float %y) {
; GFX9-LABEL: {{^}}signed_power:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_log_f32_e64 v2, |v0|
; GFX9-NEXT: s_brev_b32 s4, -2
; GFX9-NEXT: v_mul_legacy_f32_e32 v2, v2, v1
; GFX9-NEXT: v_exp_f32_e32 v2, v2
; GFX9-NEXT: v_mul_f32_e32 v1, 0.5, v1
; GFX9-NEXT: v_trunc_f32_e32 v3, v1
; GFX9-NEXT: v_sub_f32_e32 v1, v1, v3
; GFX9-NEXT: v_bfi_b32 v0, s4, v2, v0
; GFX9-NEXT: v_cmp_eq_f32_e64 vcc, |v1|, 0.5
; GFX9-NEXT: v_cndmask_b32_e32 v0, v2, v0, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}signed_power:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_log_f32_e64 v2, |v0|
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_dual_mul_f32 v3, 0.5, v1 :: v_dual_mul_dx9_zero_f32 v2, v1, v2
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX11-NEXT: v_trunc_f32_e32 v1, v3
; GFX11-NEXT: v_exp_f32_e32 v2, v2
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(VALU_DEP_2)
; GFX11-NEXT: v_sub_f32_e32 v1, v3, v1
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_bfi_b32 v0, 0x7fffffff, v2, v0
; GFX11-NEXT: v_cmp_eq_f32_e64 vcc_lo, |v1|, 0.5
; GFX11-NEXT: v_cndmask_b32_e32 v0, v2, v0, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call reassoc nnan nsz arcp contract afn float @llvm.pow(float %x, float %y)
  ret float %r
}

define double @scaled_double(double %x) {
; GFX9-LABEL: {{^}}scaled_double:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_ldexp_f64 v[0:1], -v[0:1], 5
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}scaled_double:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mul_f64 v[0:1], 0xc0400000, v[0:1]
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = fmul double %x, -32.0
  ret double %r
}

define half @scaled_half(half %x, i8 %n) {
; GFX9-LABEL: {{^}}scaled_half:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_max_u32_sdwa v1, sext(v1), sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GFX9-NEXT: v_ldexp_f16_e32 v0, v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}scaled_half:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_i32 v1, v1, 0, 8
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_ldexp_f16_e32 v0.l, v0.l, v1.l
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call half @llvm.ldexp(half %x, i8 %n)
  ret half %r
}

define <2 x half> @exponentials(<2 x half> %x) {
; GFX9-LABEL: {{^}}exponentials:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_exp_f16_e32 v1, v0
; GFX9-NEXT: v_exp_f16_sdwa v0, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GFX9-NEXT: v_pack_b32_f16 v0, v1, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}exponentials:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_exp_f16_e32 v0.l, v0.l
; GFX11-NEXT: v_exp_f16_e32 v0.h, v0.h
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x half> @llvm.exp2(<2 x half> %x)
  ret <2 x half> %r
}

define float @quieted(float %x) {
; GFX9-LABEL: {{^}}quieted:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}quieted:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %k = call float @llvm.canonicalize(float 0x7FF0000020000000)
  %r = call float @llvm.maxnum(float %k, float %x)
  ret float %r
}

define float @unset_logarithm(float %x, i1 %c) {
; GFX9-LABEL: {{^}}unset_logarithm:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v1, 1, v1
; GFX9-NEXT: v_mov_b32_e32 v2, 0x7fc00000
; GFX9-NEXT: v_cmp_ne_u32_e32 vcc, 0, v1
; GFX9-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}unset_logarithm:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b16 v1.l, 1, v1.l
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_cmp_ne_u16_e32 vcc_lo, 0, v1.l
; GFX11-NEXT: v_cndmask_b32_e64 v0, v0, 0x7fc00000, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %l = call float @llvm.log2(float undef)
  %r = select i1 %c, float %l, float %x
  ret float %r
}

define float @clamped_constant() {
; GFX9-LABEL: {{^}}clamped_constant:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mov_b32_e32 v0, 1.0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}clamped_constant:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mov_b32_e32 v0, 1.0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call nnan float @llvm.amdgcn.fmed3(float 1.5, float 0.0, float 1.0)
  ret float %r
}
