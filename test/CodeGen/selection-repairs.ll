; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

define i32 @signed_high_byte(i32 %x, i16 %y) {
; CHECK-LABEL: {{^}}signed_high_byte:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s4, 0xffff
; CHECK-NEXT: v_and_b32_sdwa v1, s4, sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
; CHECK-NEXT: v_xor_b32_e32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %byte = ashr i16 %y, 8
  %wide = zext i16 %byte to i32
  %r = xor i32 %x, %wide
  ret i32 %r
}

define i64 @wide_element_at_sum(<8 x i64> %x, i64 %y, i32 inreg %i) {
; CHECK-LABEL: {{^}}wide_element_at_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s4, s16, 3
; CHECK-NEXT: s_add_i32 s4, s4, 3
; CHECK-NEXT: s_lshl_b32 s4, s4, 1
; CHECK-NEXT: v_mov_b32_e32 v10, v16
; CHECK-NEXT: v_mov_b32_e32 v11, v17
; CHECK-NEXT: s_set_gpr_idx_on s4, gpr_idx(SRC0)
; CHECK-NEXT: v_mov_b32_e32 v16, v0
; CHECK-NEXT: v_mov_b32_e32 v1, v1
; CHECK-NEXT: s_set_gpr_idx_off
; CHECK-NEXT: v_mov_b32_e32 v0, v16
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = insertelement <8 x i64> %x, i64 %y, i32 5
  %base = and i32 %i, 3
  %index = add i32 %base, 3
  %r = extractelement <8 x i64> %v, i32 %index
  ret i64 %r
}

define half @scalar_magnitudes(half inreg %x, half inreg %y, half inreg %z) {
; CHECK-LABEL: {{^}}scalar_magnitudes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s17
; CHECK-NEXT: v_mov_b32_e32 v1, s18
; CHECK-NEXT: v_fma_f16 v0, |s16|, |v0|, -|v1|
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = call half @llvm.fabs(half %x)
  %b = call half @llvm.fabs(half %y)
  %c = call half @llvm.fabs(half %z)
  %minus_c = fneg half %c
  %r = call half @llvm.fma(half %a, half %b, half %minus_c)
  ret half %r
}

define i64 @scalar_xnor(i64 inreg %x, i64 %y) {
; CHECK-LABEL: {{^}}scalar_xnor:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_not_b32_e32 v0, s16
; CHECK-NEXT: v_xor_b32_e32 v1, s17, v1
; CHECK-NEXT: v_xor_b32_e32 v0, 1, v0
; CHECK-NEXT: v_not_b32_e32 v1, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %low_ones = or i64 %y, 4294967295
  %mixed = xor i64 %x, %low_ones
  %r = xor i64 %mixed, -4294967295
  ret i64 %r
}

define float @extended_product(half %x, float %y) "denormal-fp-math-f32"="preserve-sign" {
; CHECK-LABEL: {{^}}extended_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_f16_e32 v0, 0x4200, v0
; CHECK-NEXT: v_cvt_f32_f16_e32 v0, v0
; CHECK-NEXT: v_add_f32_e32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %product = fmul half %x, 3.0
  %wide = fpext half %product to float
  %r = fadd float %wide, %y
  ret float %r
}

define i16 @loaded_element(ptr addrspace(4) inreg %p, i32 inreg %i) {
; CHECK-LABEL: {{^}}loaded_element:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_bfe_u32 s4, s18, 0x20001
; CHECK-NEXT: s_ashr_i32 s5, s4, 31
; CHECK-NEXT: s_lshl_b64 s[4:5], s[4:5], 2
; CHECK-NEXT: s_add_u32 s4, s16, s4
; CHECK-NEXT: s_addc_u32 s5, s17, s5
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: global_load_dword v0, v0, s[4:5]
; CHECK-NEXT: s_and_b32 s4, s18, 1
; CHECK-NEXT: s_lshl_b32 s4, s4, 4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_lshrrev_b32_e32 v0, s4, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %words = load <4 x i32>, ptr addrspace(4) %p
  %shorts = bitcast <4 x i32> %words to <8 x i16>
  %index = and i32 %i, 7
  %r = extractelement <8 x i16> %shorts, i32 %index
  ret i16 %r
}

define <2 x i32> @inserted_field(i32 inreg %x, i32 inreg %i) {
; CHECK-LABEL: {{^}}inserted_field:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_bfe_u32 s4, s16, 0x50003
; CHECK-NEXT: s_and_b32 s5, s17, 1
; CHECK-NEXT: s_cmp_eq_u32 s5, 0
; CHECK-NEXT: s_cselect_b32 s6, s4, 0
; CHECK-NEXT: s_cmp_eq_u32 s5, 1
; CHECK-NEXT: s_cselect_b32 s4, s4, 0
; CHECK-NEXT: v_mov_b32_e32 v0, s6
; CHECK-NEXT: v_mov_b32_e32 v1, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %shifted = lshr i32 %x, 3
  %field = and i32 %shifted, 31
  %index = and i32 %i, 1
  %r = insertelement <2 x i32> zeroinitializer, i32 %field, i32 %index
  ret <2 x i32> %r
}
