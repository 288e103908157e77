; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX900
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX1100

define i32 @mul24_of_extensions(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}mul24_of_extensions:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mul_i32_i24_e32 v0, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}mul24_of_extensions:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mul_i32_i24_e32 v0, v0, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = shl i32 %x, 8
  %b = ashr i32 %a, 8
  %c = shl i32 %y, 8
  %d = ashr i32 %c, 8
  %m = mul i32 %b, %d
  ret i32 %m
}

define i32 @round_toward_zero(i32 %x) {
; GFX900-LABEL: {{^}}round_toward_zero:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; GFX900-NEXT: v_lshrrev_b32_e32 v1, 28, v1
; GFX900-NEXT: v_add_u32_e32 v0, v0, v1
; GFX900-NEXT: v_and_b32_e32 v0, -16, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}round_toward_zero:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_lshrrev_b32_e32 v1, 28, v1
; GFX1100-NEXT: v_add_nc_u32_e32 v0, v0, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_and_b32_e32 v0, -16, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %d = sdiv i32 %x, 16
  %r = shl nsw i32 %d, 4
  ret i32 %r
}

define i32 @signed_high_product(i32 %a, i32 %b) {
; GFX900-LABEL: {{^}}signed_high_product:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mul_hi_i32 v0, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}signed_high_product:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mul_hi_i32 v0, v0, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %x = sext i32 %a to i64
  %y = sext i32 %b to i64
  %m = mul i64 %x, %y
  %h = lshr i64 %m, 32
  %r = trunc i64 %h to i32
  ret i32 %r
}

define i64 @product_plus_addend(i32 %a, i32 %b, i64 %c) {
; GFX900-LABEL: {{^}}product_plus_addend:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v0, v1, v[2:3]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}product_plus_addend:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v4, v0 :: v_dual_mov_b32 v5, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mad_u64_u32 v[0:1], null, v4, v5, v[2:3]
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %m = mul i64 %x, %y
  %r = add i64 %m, %c
  ret i64 %r
}

define i32 @mask_of_known_zeros(i64 %x) {
; GFX900-LABEL: {{^}}mask_of_known_zeros:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v1, 0xff, v1
; GFX900-NEXT: v_or_b32_e32 v0, 0xff, v0
; GFX900-NEXT: v_alignbit_b32 v0, v1, v0, 8
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}mask_of_known_zeros:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v1, 0xff, v1
; GFX1100-NEXT: v_or_b32_e32 v0, 0xff, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_alignbit_b32 v0, v1, v0, 8
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %m = and i64 %x, 1099511627775
  %n = or i64 %m, 255
  %s = lshr i64 %n, 8
  %t = trunc i64 %s to i32
  ret i32 %t
}

define amdgpu_ps i32 @scalar_field(i32 inreg %x) {
; GFX900-LABEL: {{^}}scalar_field:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_bfe_u32 s0, s2, 0x20004
; GFX1100-LABEL: {{^}}scalar_field:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_bfe_u32 s0, s2, 0x20004
  %s = lshr i32 %x, 4
  %r = and i32 %s, 3
  ret i32 %r
}

define i32 @field_of_byte(<4 x i8> %unused, i32 %x) {
; GFX900-LABEL: {{^}}field_of_byte:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_bfe_u32 v0, v4, 9, 7
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}field_of_byte:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_bfe_u32 v0, v4, 9, 7
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %v = bitcast i32 %x to <4 x i8>
  %b = extractelement <4 x i8> %v, i32 1
  %s = lshr i8 %b, 1
  %r = zext i8 %s to i32
  ret i32 %r
}

define i1 @compare_extended(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}compare_extended:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cmp_lt_i32_e32 vcc, v0, v1
; GFX900-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}compare_extended:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cmp_lt_i32_e32 vcc_lo, v0, v1
; GFX1100-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = sext i32 %x to i64
  %b = sext i32 %y to i64
  %r = icmp slt i64 %a, %b
  ret i1 %r
}

define i64 @low_half_of_sum_and_difference(i64 %x, i64 %y, i64 %z) {
; GFX900-LABEL: {{^}}low_half_of_sum_and_difference:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_add_u32_e32 v0, v0, v2
; GFX900-NEXT: v_sub_u32_e32 v0, v0, v4
; GFX900-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}low_half_of_sum_and_difference:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add_nc_u32_e32 v0, v0, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_sub_nc_u32_e32 v0, v0, v4
; GFX1100-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %s = add i64 %x, %y
  %d = sub i64 %s, %z
  %up = shl i64 %d, 32
  %r = ashr i64 %up, 32
  ret i64 %r
}

define i64 @shift_by_masked_sum(i64 %x, i64 %n) {
; GFX900-LABEL: {{^}}shift_by_masked_sum:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_xor_b32_e32 v2, 5, v2
; GFX900-NEXT: v_and_b32_e32 v2, v2, v0
; GFX900-NEXT: v_lshrrev_b64 v[0:1], v2, v[0:1]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}shift_by_masked_sum:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_xor_b32_e32 v2, 5, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_and_b32_e32 v2, v2, v0
; GFX1100-NEXT: v_lshrrev_b64 v[0:1], v2, v[0:1]
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %m = xor i64 %n, 4294967301
  %k = and i64 %m, %x
  %r = lshr i64 %x, %k
  ret i64 %r
}

define i64 @small_wide_product(i16 %x, i8 %y) {
; GFX900-LABEL: {{^}}small_wide_product:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mul_u32_u24_sdwa v0, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:BYTE_0
; GFX900-NEXT: v_mov_b32_e32 v1, 0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}small_wide_product:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v0, 0xffff, v0
; GFX1100-NEXT: v_and_b32_e32 v1, 0xff, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mul_u32_u24_e32 v0, v0, v1
; GFX1100-NEXT: v_mov_b32_e32 v1, 0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = zext i16 %x to i64
  %b = zext i8 %y to i64
  %r = mul i64 %a, %b
  ret i64 %r
}

define i64 @chain_of_masks(i64 %x, i64 %y, i64 %z) {
; GFX900-LABEL: {{^}}chain_of_masks:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v0, v0, v2
; GFX900-NEXT: v_and_b32_e32 v1, v1, v3
; GFX900-NEXT: v_xor_b32_e32 v2, v0, v4
; GFX900-NEXT: v_xor_b32_e32 v3, v1, v5
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, v2, v0
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}chain_of_masks:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v0, v0, v2
; GFX1100-NEXT: v_and_b32_e32 v1, v1, v3
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_xor_b32_e32 v2, v0, v4
; GFX1100-NEXT: v_xor_b32_e32 v3, v1, v5
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_add_co_u32 v0, vcc_lo, v2, v0
; GFX1100-NEXT: v_add_co_ci_u32_e64 v1, null, v3, v1, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = and i64 %x, %y
  %b = xor i64 %a, %z
  %r = add i64 %b, %a
  ret i64 %r
}

define i64 @wide_field_in_low_half(i64 %x) {
; GFX900-LABEL: {{^}}wide_field_in_low_half:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_bfe_u32 v0, v0, 4, 10
; GFX900-NEXT: v_mov_b32_e32 v1, 0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}wide_field_in_low_half:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_bfe_u32 v0, v0, 4, 10
; GFX1100-NEXT: v_mov_b32_e32 v1, 0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i64 %x, 4
  %r = and i64 %s, 1023
  ret i64 %r
}

define i64 @masks_of_scalar(i64 inreg %x, i64 %y) {
; GFX900-LABEL: {{^}}masks_of_scalar:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v2, s17
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, s16, v0
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
; GFX900-NEXT: v_and_b32_e32 v0, s16, v0
; GFX900-NEXT: v_and_b32_e32 v1, s17, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}masks_of_scalar:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add_co_u32 v0, vcc_lo, s0, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
; GFX1100-NEXT: v_and_b32_e32 v0, s0, v0
; GFX1100-NEXT: v_and_b32_e32 v1, s1, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %r = add i64 %x, %y
  %m = and i64 %x, %r
  ret i64 %m
}

define amdgpu_ps i32 @scalar_magnitude(i32 inreg %x) {
; GFX900-LABEL: {{^}}scalar_magnitude:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_abs_i32 s0, s2
; GFX1100-LABEL: {{^}}scalar_magnitude:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_abs_i32 s0, s2
  %s = ashr i32 %x, 31
  %b = add i32 %x, %s
  %r = xor i32 %b, %s
  ret i32 %r
}

define <2 x i16> @distance(<2 x i16> %a, <2 x i16> %b) {
; GFX900-LABEL: {{^}}distance:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_pk_max_i16 v2, v0, v1
; GFX900-NEXT: v_pk_min_i16 v0, v0, v1
; GFX900-NEXT: v_pk_sub_i16 v0, v2, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}distance:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_pk_max_i16 v2, v0, v1
; GFX1100-NEXT: v_pk_min_i16 v0, v0, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_pk_sub_i16 v0, v2, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = icmp sgt <2 x i16> %a, %b
  %f = sub <2 x i16> %a, %b
  %g = sub <2 x i16> %b, %a
  %r = select <2 x i1> %c, <2 x i16> %f, <2 x i16> %g
  ret <2 x i16> %r
}

define i32 @average(i32 %a, i32 %b) {
; GFX900-LABEL: {{^}}average:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_xor_b32_e32 v2, v0, v1
; GFX900-NEXT: v_lshrrev_b32_e32 v2, 1, v2
; GFX900-NEXT: v_and_b32_e32 v0, v0, v1
; GFX900-NEXT: v_add_u32_e32 v0, v0, v2
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}average:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_xor_b32_e32 v2, v0, v1
; GFX1100-NEXT: v_and_b32_e32 v0, v0, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_lshrrev_b32_e32 v2, 1, v2
; GFX1100-NEXT: v_add_nc_u32_e32 v0, v0, v2
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %x = lshr i32 %a, 1
  %y = lshr i32 %b, 1
  %h = add i32 %x, %y
  %l = and i32 %a, 1
  %c = and i32 %l, %b
  %r = add i32 %h, %c
  ret i32 %r
}

define i32 @table_index(i32 %x) {
; GFX900-LABEL: {{^}}table_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_movk_i32 s4, 0xfc
; GFX900-NEXT: v_and_b32_sdwa v0, v0, s4 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1 src1_sel:DWORD
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}table_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_bfe_u32 v0, v0, 10, 6
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i32 %x, 10
  %f = and i32 %s, 63
  %r = shl i32 %f, 2
  ret i32 %r
}

define amdgpu_ps i32 @scalar_index(i32 inreg %base, i32 inreg %i) {
; GFX900-LABEL: {{^}}scalar_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_lshl3_add_u32 s0, s3, s2
; GFX1100-LABEL: {{^}}scalar_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_lshl3_add_u32 s0, s3, s2
  %s = shl i32 %i, 3
  %r = add i32 %base, %s
  ret i32 %r
}

define i64 @select_of_extension(i32 %x, i64 %y, i1 %c) {
; GFX900-LABEL: {{^}}select_of_extension:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v3, 1, v3
; GFX900-NEXT: v_ashrrev_i32_e32 v4, 31, v0
; GFX900-NEXT: v_cmp_ne_u32_e32 vcc, 0, v3
; GFX900-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v1, v2, v4, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}select_of_extension:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b16 v3.l, 1, v3.l
; GFX1100-NEXT: v_ashrrev_i32_e32 v4, 31, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
; GFX1100-NEXT: v_cmp_ne_u16_e32 vcc_lo, 0, v3.l
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc_lo
; GFX1100-NEXT: v_cndmask_b32_e32 v1, v2, v4, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %w = sext i32 %x to i64
  %r = select i1 %c, i64 %w, i64 %y
  ret i64 %r
}

; The masks stay, because v_mad_u64_u32 reads all of each factor.
define i64 @product_of_24_bits_plus_addend(i32 %a, i32 %b, i64 %c) {
; GFX900-LABEL: {{^}}product_of_24_bits_plus_addend:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v0, 0xffffff, v0
; GFX900-NEXT: v_and_b32_e32 v1, 0xffffff, v1
; GFX900-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v0, v1, v[2:3]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}product_of_24_bits_plus_addend:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v4, 0xffffff, v0
; GFX1100-NEXT: v_and_b32_e32 v5, 0xffffff, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mad_u64_u32 v[0:1], null, v4, v5, v[2:3]
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %p = call i64 @llvm.amdgcn.mul.u24.i64(i32 %a, i32 %b)
  %r = add i64 %p, %c
  ret i64 %r
}

define amdgpu_ps <2 x float> @scalar_extension_masks_vector(i64 inreg %s, i32 %x) {
; GFX900-LABEL: {{^}}scalar_extension_masks_vector:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; GFX900-NEXT: v_xor_b32_e32 v0, s2, v0
; GFX900-NEXT: v_xor_b32_e32 v1, s3, v1
; GFX1100-LABEL: {{^}}scalar_extension_masks_vector:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; GFX1100-NEXT: v_xor_b32_e32 v0, s2, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX1100-NEXT: v_xor_b32_e32 v1, s3, v1
  %w = sext i32 %x to i64
  %m = xor i64 %w, %s
  %r = bitcast i64 %m to <2 x float>
  ret <2 x float> %r
}

; Only known bits make this index a constant.
; NEEDS: constant_index_to_lane -mcpu=gfx900 -burnish-disable-rule=constant_element_index_to_register
define i32 @index_known_late(<16 x i32> %v, i32 inreg %x) {
; GFX900-LABEL: {{^}}index_known_late:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v0, v5
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}index_known_late:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_e32 v0, v5
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %top = shl i32 %x, 31
  %low = and i32 %top, 7
  %i = add i32 %low, 5
  %r = extractelement <16 x i32> %v, i32 %i
  ret i32 %r
}

; n may be -1, which M0 cannot hold, so the add stays.
define i32 @lane_by_counter(<16 x i32> %v, i32 inreg %n) {
; GFX900-LABEL: {{^}}lane_by_counter:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_add_i32 s16, s16, 1
; GFX900-NEXT: s_set_gpr_idx_on s16, gpr_idx(SRC0)
; GFX900-NEXT: v_mov_b32_e32 v0, v0
; GFX900-NEXT: s_set_gpr_idx_off
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}lane_by_counter:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_add_i32 m0, s0, 1
; GFX1100-NEXT: v_movrels_b32_e32 v0, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %i = add i32 %n, 1
  %r = extractelement <16 x i32> %v, i32 %i
  ret i32 %r
}

define i32 @inside_square(i32 %x, i32 %y, i32 %z, i32 %size) {
; GFX900-LABEL: {{^}}inside_square:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_max3_u32 v0, v0, v1, v2
; GFX900-NEXT: v_cmp_lt_u32_e32 vcc, v0, v3
; GFX900-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}inside_square:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_max3_u32 v0, v0, v1, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_cmp_lt_u32_e32 vcc_lo, v0, v3
; GFX1100-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = icmp ult i32 %x, %size
  %b = icmp ult i32 %y, %size
  %c = icmp ult i32 %z, %size
  %ab = and i1 %a, %b
  %all = and i1 %ab, %c
  %n = zext i1 %all to i32
  ret i32 %n
}

define i32 @count_if_less(i32 %count, i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}count_if_less:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cmp_lt_i32_e32 vcc, v1, v2
; GFX900-NEXT: v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}count_if_less:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cmp_lt_i32_e32 vcc_lo, v1, v2
; GFX1100-NEXT: v_add_co_ci_u32_e64 v0, null, 0, v0, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %less = icmp slt i32 %x, %y
  %one = zext i1 %less to i32
  %r = add i32 %count, %one
  ret i32 %r
}

define <3 x i32> @extremes_of_three(i32 %x, i32 %y, i32 %z) {
; GFX900-LABEL: {{^}}extremes_of_three:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_min3_i32 v3, v0, v1, v2
; GFX900-NEXT: v_max3_i32 v4, v0, v1, v2
; GFX900-NEXT: v_min3_u32 v2, v0, v1, v2
; GFX900-NEXT: v_mov_b32_e32 v0, v3
; GFX900-NEXT: v_mov_b32_e32 v1, v4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}extremes_of_three:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_min3_i32 v3, v0, v1, v2
; GFX1100-NEXT: v_max3_i32 v4, v0, v1, v2
; GFX1100-NEXT: v_min3_u32 v2, v0, v1, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX1100-NEXT: v_dual_mov_b32 v0, v3 :: v_dual_mov_b32 v1, v4
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a0 = call i32 @llvm.smin.i32(i32 %x, i32 %y)
  %a = call i32 @llvm.smin.i32(i32 %a0, i32 %z)
  %b0 = call i32 @llvm.smax.i32(i32 %x, i32 %y)
  %b = call i32 @llvm.smax.i32(i32 %b0, i32 %z)
  %c0 = call i32 @llvm.umin.i32(i32 %x, i32 %y)
  %c = call i32 @llvm.umin.i32(i32 %c0, i32 %z)
  %va = insertelement <3 x i32> poison, i32 %a, i32 0
  %vb = insertelement <3 x i32> %va, i32 %b, i32 1
  %vc = insertelement <3 x i32> %vb, i32 %c, i32 2
  ret <3 x i32> %vc
}

define i64 @wide_product_plus(i64 %x, i64 %y, i64 %c) {
; GFX900-LABEL: {{^}}wide_product_plus:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v6, v0
; GFX900-NEXT: v_mov_b32_e32 v7, v1
; GFX900-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v6, v2, v[4:5]
; GFX900-NEXT: v_mad_u64_u32 v[1:2], s[4:5], v7, v2, v[1:2]
; GFX900-NEXT: v_mad_u64_u32 v[1:2], s[4:5], v3, v6, v[1:2]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}wide_product_plus:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v6, v0 :: v_dual_mov_b32 v7, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mad_u64_u32 v[0:1], null, v6, v2, v[4:5]
; GFX1100-NEXT: v_mad_u64_u32 v[4:5], null, v7, v2, v[1:2]
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mad_u64_u32 v[1:2], null, v3, v6, v[4:5]
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %p = mul i64 %x, %y
  %r = add i64 %p, %c
  ret i64 %r
}

define i32 @row_and_column(i32 %row, i32 %width, i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}row_and_column:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mul_lo_u32 v0, v0, v1
; GFX900-NEXT: v_add3_u32 v0, v0, v2, v3
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}row_and_column:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mul_lo_u32 v0, v0, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add3_u32 v0, v0, v2, v3
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %start = mul i32 %row, %width
  %column = add i32 %x, %y
  %r = add i32 %start, %column
  ret i32 %r
}

define i32 @product_plus_scalar(i32 %x, i32 %y, i32 inreg %s) {
; GFX900-LABEL: {{^}}product_plus_scalar:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v2, s16
; GFX900-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v0, v1, v[2:3]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}product_plus_scalar:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v2, v0 :: v_dual_mov_b32 v3, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mad_u64_u32 v[0:1], null, v2, v3, s[0:1]
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %p = mul i32 %x, %y
  %r = add i32 %p, %s
  ret i32 %r
}

define i32 @two_scalar_addends(i32 %x, i32 inreg %s, i32 inreg %t) {
; GFX900-LABEL: {{^}}two_scalar_addends:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_add_i32 s16, s16, s17
; GFX900-NEXT: v_add_u32_e32 v0, s16, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}two_scalar_addends:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add3_u32 v0, v0, s0, s1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = add i32 %x, %s
  %r = add i32 %a, %t
  ret i32 %r
}

define i32 @remainder(i32 %x, i32 %n) {
; GFX900-LABEL: {{^}}remainder:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cvt_f32_u32_e32 v2, v1
; GFX900-NEXT: v_sub_u32_e32 v3, 0, v1
; GFX900-NEXT: v_rcp_f32_e32 v2, v2
; GFX900-NEXT: v_mul_f32_e32 v2, 0x4f7ffffe, v2
; GFX900-NEXT: v_cvt_u32_f32_e32 v2, v2
; GFX900-NEXT: v_mul_lo_u32 v3, v3, v2
; GFX900-NEXT: v_mul_hi_u32 v3, v2, v3
; GFX900-NEXT: v_add_u32_e32 v2, v2, v3
; GFX900-NEXT: v_mul_hi_u32 v2, v0, v2
; GFX900-NEXT: v_mul_lo_u32 v2, v2, v1
; GFX900-NEXT: v_sub_u32_e32 v0, v0, v2
; GFX900-NEXT: v_sub_u32_e32 v2, v0, v1
; GFX900-NEXT: v_min_u32_e32 v0, v0, v2
; GFX900-NEXT: v_sub_u32_e32 v1, v0, v1
; GFX900-NEXT: v_min_u32_e32 v0, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}remainder:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cvt_f32_u32_e32 v2, v1
; GFX1100-NEXT: v_sub_nc_u32_e32 v3, 0, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_rcp_f32_e32 v2, v2
; GFX1100-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX1100-NEXT: v_mul_f32_e32 v2, 0x4f7ffffe, v2
; GFX1100-NEXT: v_cvt_u32_f32_e32 v2, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mul_lo_u32 v3, v3, v2
; GFX1100-NEXT: v_mul_hi_u32 v3, v2, v3
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_add_nc_u32_e32 v2, v2, v3
; GFX1100-NEXT: v_mul_hi_u32 v2, v0, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mul_lo_u32 v2, v2, v1
; GFX1100-NEXT: v_sub_nc_u32_e32 v0, v0, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_sub_nc_u32_e32 v2, v0, v1
; GFX1100-NEXT: v_min_u32_e32 v0, v0, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_sub_nc_u32_e32 v1, v0, v1
; GFX1100-NEXT: v_min_u32_e32 v0, v0, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %r = urem i32 %x, %n
  ret i32 %r
}

define i32 @philox_round(i32 %x, i32 %key) {
; GFX900-LABEL: {{^}}philox_round:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mov_b32 s4, 0xd2511f53
; GFX900-NEXT: v_mad_u64_u32 v[2:3], s[4:5], v0, s4, 0
; GFX900-NEXT: v_xor_b32_e32 v0, v3, v1
; GFX900-NEXT: v_sub_u32_e32 v0, v0, v2
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}philox_round:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mad_u64_u32 v[2:3], null, 0xd2511f53, v0, 0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_xor_b32_e32 v0, v3, v1
; GFX1100-NEXT: v_sub_nc_u32_e32 v0, v0, v2
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %wide = zext i32 %x to i64
  %product = mul nuw i64 %wide, 3528531795
  %shifted = lshr i64 %product, 32
  %high = trunc i64 %shifted to i32
  %low = mul i32 %x, -766435501
  %mixed = xor i32 %high, %key
  %r = sub i32 %mixed, %low
  ret i32 %r
}

define i32 @flag_is_clear(i8 %flag, i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}flag_is_clear:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v0, 1, v0
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 0, v0
; GFX900-NEXT: v_cmp_lt_u32_e64 s[4:5], v1, v2
; GFX900-NEXT: s_and_b64 vcc, vcc, s[4:5]
; GFX900-NEXT: v_cndmask_b32_e32 v0, 7, v1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}flag_is_clear:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v0, 1, v0
; GFX1100-NEXT: v_cmp_lt_u32_e32 vcc_lo, v1, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX1100-NEXT: v_cmp_eq_u32_e64 s0, 0, v0
; GFX1100-NEXT: s_and_b32 vcc_lo, s0, vcc_lo
; GFX1100-NEXT: v_cndmask_b32_e32 v0, 7, v1, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %set = trunc i8 %flag to i1
  %clear = xor i1 %set, true
  %less = icmp ult i32 %x, %y
  %both = and i1 %clear, %less
  %r = select i1 %both, i32 %x, i32 7
  ret i32 %r
}
