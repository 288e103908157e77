; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX11

define i32 @variable_offset(i32 %x, i32 %n) {
; GFX9-LABEL: {{^}}variable_offset:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_bfe_u32 v0, v0, v1, 2
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}variable_offset:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_u32 v0, v0, v1, 2
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i32 %x, %n
  %r = and i32 %s, 3
  ret i32 %r
}

define i32 @variable_offset_signed(i32 %x, i32 %code) {
; GFX9-LABEL: {{^}}variable_offset_signed:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_bfe_i32 v0, v0, v1, 8
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}variable_offset_signed:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_i32 v0, v0, v1, 8
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = and i32 %code, 31
  %s = ashr i32 %x, %n
  %t = trunc i32 %s to i8
  %r = sext i8 %t to i32
  ret i32 %r
}

define i16 @green565(i16 %px) {
; GFX9-LABEL: {{^}}green565:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_bfe_u32 v0, v0, 5, 6
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}green565:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_u32 v0, v0, 5, 6
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i16 %px, 5
  %r = and i16 %s, 63
  ret i16 %r
}

define i16 @green565_masked_first(i16 %px) {
; GFX9-LABEL: {{^}}green565_masked_first:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_bfe_u32 v0, v0, 5, 6
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}green565_masked_first:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_u32 v0, v0, 5, 6
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %m = and i16 %px, 2016
  %r = lshr i16 %m, 5
  ret i16 %r
}

define amdgpu_ps i32 @signed_field16_scalar(i16 inreg %x) {
; GFX9-LABEL: {{^}}signed_field16_scalar:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_bfe_i32 s0, s2, 0x70006
; GFX9-NEXT: s_sext_i32_i16 s0, s0
; GFX11-LABEL: {{^}}signed_field16_scalar:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_bfe_i32 s0, s2, 0x70006
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_sext_i32_i16 s0, s0
  %up = shl i16 %x, 3
  %f = ashr i16 %up, 9
  %r = sext i16 %f to i32
  ret i32 %r
}

define i32 @variable_field(i32 %x, i32 %offset, i32 %width) {
; GFX9-LABEL: {{^}}variable_field:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_bfe_u32 v0, v0, v1, v2
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}variable_field:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_u32 v0, v0, v1, v2
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = and i32 %offset, 31
  %w = and i32 %width, 31
  %s = lshr i32 %x, %n
  %edge = shl i32 1, %w
  %mask = add i32 %edge, -1
  %r = and i32 %s, %mask
  ret i32 %r
}

; s_bfe reads seven bits of the width, so that mask stays.
define amdgpu_ps i32 @variable_field_scalar(i32 inreg %x, i32 inreg %offset, i32 inreg %width) {
; GFX9-LABEL: {{^}}variable_field_scalar:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_and_b32 s0, s4, 31
; GFX9-NEXT: s_pack_ll_b32_b16 s0, s3, s0
; GFX9-NEXT: s_bfe_u32 s0, s2, s0
; GFX11-LABEL: {{^}}variable_field_scalar:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_and_b32 s0, s4, 31
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_pack_ll_b32_b16 s0, s3, s0
; GFX11-NEXT: s_bfe_u32 s0, s2, s0
  %n = and i32 %offset, 31
  %w = and i32 %width, 31
  %s = lshr i32 %x, %n
  %high = shl i32 -1, %w
  %mask = xor i32 %high, -1
  %r = and i32 %mask, %s
  ret i32 %r
}

define amdgpu_ps i64 @low_bits64_scalar(i64 inreg %x, i64 inreg %width) {
; GFX9-LABEL: {{^}}low_bits64_scalar:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_bfm_b64 s[0:1], s4, 0
; GFX9-NEXT: s_and_b64 s[0:1], s[2:3], s[0:1]
; GFX11-LABEL: {{^}}low_bits64_scalar:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_bfm_b64 s[0:1], s4, 0
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_and_b64 s[0:1], s[2:3], s[0:1]
  %w = and i64 %width, 63
  %edge = shl i64 1, %w
  %mask = add i64 %edge, -1
  %r = and i64 %x, %mask
  ret i64 %r
}

; Width 0 must return x, which v_bfe does not.
define i32 @masked_pair_any_width(i32 %x, i32 %n) {
; GFX9-LABEL: {{^}}masked_pair_any_width:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_sub_u32_e32 v1, 0, v1
; GFX9-NEXT: v_lshlrev_b32_e32 v0, v1, v0
; GFX9-NEXT: v_ashrrev_i32_e32 v0, v1, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}masked_pair_any_width:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_sub_nc_u32_e32 v1, 0, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_lshlrev_b32_e32 v0, v1, v0
; GFX11-NEXT: v_ashrrev_i32_e32 v0, v1, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %neg = sub i32 0, %n
  %k = and i32 %neg, 31
  %up = shl i32 %x, %k
  %r = ashr i32 %up, %k
  ret i32 %r
}

define i32 @masked_pair_nonzero_width(i32 %x, i32 %code) {
; GFX9-LABEL: {{^}}masked_pair_nonzero_width:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v1, 15, v1
; GFX9-NEXT: v_add_u32_e32 v1, 1, v1
; GFX9-NEXT: v_bfe_i32 v0, v0, 0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}masked_pair_nonzero_width:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v1, 15, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_add_nc_u32_e32 v1, 1, v1
; GFX11-NEXT: v_bfe_i32 v0, v0, 0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %low = and i32 %code, 15
  %n = add nuw nsw i32 %low, 1
  %neg = sub nsw i32 0, %n
  %k = and i32 %neg, 31
  %up = shl i32 %x, %k
  %r = ashr i32 %up, %k
  ret i32 %r
}

define i32 @masked_pair_odd_width(i32 %x, i32 %code) {
; GFX9-LABEL: {{^}}masked_pair_odd_width:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_or_b32_e32 v1, 1, v1
; GFX9-NEXT: v_bfe_u32 v0, v0, 0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}masked_pair_odd_width:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_or_b32_e32 v1, 1, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_bfe_u32 v0, v0, 0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %n = or i32 %code, 1
  %neg = sub i32 0, %n
  %k = and i32 %neg, 31
  %up = shl i32 %x, %k
  %r = lshr i32 %up, %k
  ret i32 %r
}

; Width 32 must return x.
define i32 @pair_any_width(i32 %x, i32 %w) {
; GFX9-LABEL: {{^}}pair_any_width:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_sub_u32_e32 v1, 32, v1
; GFX9-NEXT: v_lshlrev_b32_e32 v0, v1, v0
; GFX9-NEXT: v_lshrrev_b32_e32 v0, v1, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}pair_any_width:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_sub_nc_u32_e32 v1, 32, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_lshlrev_b32_e32 v0, v1, v0
; GFX11-NEXT: v_lshrrev_b32_e32 v0, v1, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %k = sub i32 32, %w
  %up = shl i32 %x, %k
  %r = lshr i32 %up, %k
  ret i32 %r
}

define i32 @pair_narrow_width(i32 %x, i32 %code) {
; GFX9-LABEL: {{^}}pair_narrow_width:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_min_u32_e32 v1, 24, v1
; GFX9-NEXT: v_bfe_u32 v0, v0, 0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}pair_narrow_width:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_min_u32_e32 v1, 24, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_bfe_u32 v0, v0, 0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %w = call i32 @llvm.umin.i32(i32 %code, i32 24)
  %k = sub i32 32, %w
  %up = shl i32 %x, %k
  %r = lshr i32 %up, %k
  ret i32 %r
}

define amdgpu_ps i64 @pair64_scalar(i64 inreg %x, i32 inreg %code) {
; GFX9-LABEL: {{^}}pair64_scalar:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_and_b32 s0, s4, 63
; GFX9-NEXT: s_lshl_b32 s0, s0, 16
; GFX9-NEXT: s_bfe_i64 s[0:1], s[2:3], s0
; GFX11-LABEL: {{^}}pair64_scalar:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_and_b32 s0, s4, 63
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_lshl_b32 s0, s0, 16
; GFX11-NEXT: s_bfe_i64 s[0:1], s[2:3], s0
  %w = and i32 %code, 63
  %k32 = sub i32 64, %w
  %k = zext i32 %k32 to i64
  %up = shl i64 %x, %k
  %r = ashr i64 %up, %k
  ret i64 %r
}

define i64 @field_in_high_half(i64 %x) {
; GFX9-LABEL: {{^}}field_in_high_half:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_bfe_u32 v0, v1, 4, 10
; GFX9-NEXT: v_mov_b32_e32 v1, 0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}field_in_high_half:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_u32 v0, v1, 4, 10
; GFX11-NEXT: v_mov_b32_e32 v1, 0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i64 %x, 36
  %r = and i64 %s, 1023
  ret i64 %r
}

define i64 @field_of_32_bits(i64 %x) {
; GFX9-LABEL: {{^}}field_of_32_bits:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_alignbit_b32 v0, v1, v0, 24
; GFX9-NEXT: v_mov_b32_e32 v1, 0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}field_of_32_bits:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_alignbit_b32 v0, v1, v0, 24
; GFX11-NEXT: v_mov_b32_e32 v1, 0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i64 %x, 24
  %r = and i64 %s, 4294967295
  ret i64 %r
}

define i64 @signed_field_of_32_bits(i64 %x) {
; GFX9-LABEL: {{^}}signed_field_of_32_bits:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_alignbit_b32 v0, v1, v0, 24
; GFX9-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}signed_field_of_32_bits:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_alignbit_b32 v0, v1, v0, 24
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %up = shl i64 %x, 8
  %r = ashr i64 %up, 32
  ret i64 %r
}

define i64 @masked_amount64(i64 %x, i64 %n) {
; GFX9-LABEL: {{^}}masked_amount64:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_lshlrev_b64 v[0:1], v2, v[0:1]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}masked_amount64:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_lshlrev_b64 v[0:1], v2, v[0:1]
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %k = and i64 %n, 63
  %r = shl i64 %x, %k
  ret i64 %r
}

; The intrinsic's width 48 means 16, so the second extract still matters.
define i32 @nested_sbfe(i32 %x) {
; GFX9-LABEL: {{^}}nested_sbfe:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_bfe_i32 v0, v0, 3, 4
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}nested_sbfe:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_i32 v0, v0, 3, 4
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %wide = call i32 @llvm.amdgcn.sbfe.i32(i32 %x, i32 3, i32 48)
  %r = call i32 @llvm.amdgcn.sbfe.i32(i32 %wide, i32 0, i32 4)
  ret i32 %r
}
