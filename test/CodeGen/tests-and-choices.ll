; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX900
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX1100

define i32 @bit_chooses_constant(i32 %x) {
; GFX900-LABEL: {{^}}bit_chooses_constant:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_bfe_i32 v0, v0, 4, 1
; GFX900-NEXT: v_and_b32_e32 v0, 0x808, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}bit_chooses_constant:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_bfe_i32 v0, v0, 4, 1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_and_b32_e32 v0, 0x808, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %b = and i32 %x, 16
  %c = icmp eq i32 %b, 0
  %r = select i1 %c, i32 0, i32 2056
  ret i32 %r
}

define i32 @sign_chooses_bound(i32 %x) {
; GFX900-LABEL: {{^}}sign_chooses_bound:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_ashrrev_i32_e32 v0, 31, v0
; GFX900-NEXT: v_xor_b32_e32 v0, 0x3e8, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}sign_chooses_bound:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_ashrrev_i32_e32 v0, 31, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_xor_b32_e32 v0, 0x3e8, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = icmp sgt i32 %x, -1
  %r = select i1 %c, i32 1000, i32 -1001
  ret i32 %r
}

define i32 @differing_bits(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}differing_bits:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v1, 5, v1
; GFX900-NEXT: v_xor_b32_e32 v0, v1, v0
; GFX900-NEXT: v_bfe_i32 v0, v0, 1, 1
; GFX900-NEXT: v_and_b32_e32 v0, 0x110, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}differing_bits:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshrrev_b32_e32 v1, 5, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_xor_b32_e32 v0, v1, v0
; GFX1100-NEXT: v_bfe_i32 v0, v0, 1, 1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_and_b32_e32 v0, 0x110, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = and i32 %x, 2
  %b = and i32 %y, 64
  %c = icmp eq i32 %a, 0
  %d = icmp ne i32 %b, 0
  %e = xor i1 %c, %d
  %r = select i1 %e, i32 0, i32 272
  ret i32 %r
}

define i32 @member_of_set(i32 %set, i32 %i, i32 %y) {
; GFX900-LABEL: {{^}}member_of_set:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_bfe_u32 v0, v0, v1, 1
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 0, v0
; GFX900-NEXT: v_cndmask_b32_e32 v0, v1, v2, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}member_of_set:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_bfe_u32 v0, v0, v1, 1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v0
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v1, v2, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %n = and i32 %i, 31
  %bit = shl i32 1, %n
  %b = and i32 %bit, %set
  %c = icmp eq i32 %b, 0
  %r = select i1 %c, i32 %y, i32 %i
  ret i32 %r
}

define i32 @last_step(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}last_step:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, -1, v0
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}last_step:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, -1, v0
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v0, v1, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %s = add i32 %x, 2
  %c = icmp eq i32 %s, 1
  %r = select i1 %c, i32 %y, i32 %x
  ret i32 %r
}

define i32 @both_scalars_zero(i32 inreg %x, i32 inreg %y, i32 inreg %a, i32 inreg %b) {
; GFX900-LABEL: {{^}}both_scalars_zero:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_or_b32 s4, s16, s17
; GFX900-NEXT: s_cselect_b32 s4, s19, s18
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}both_scalars_zero:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_or_b32 s0, s0, s1
; GFX1100-NEXT: s_cselect_b32 s0, s3, s2
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: v_mov_b32_e32 v0, s0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = icmp eq i32 %x, 0
  %d = icmp eq i32 %y, 0
  %e = select i1 %c, i1 %d, i1 false
  %r = select i1 %e, i32 %a, i32 %b
  ret i32 %r
}

define i32 @scalar_logic_as_mask(i32 inreg %x, i32 inreg %y, i32 %a, i32 %b) {
; GFX900-LABEL: {{^}}scalar_logic_as_mask:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_cmp_lt_u32 s16, 9
; GFX900-NEXT: s_cselect_b32 s4, 1, 0
; GFX900-NEXT: s_cmp_gt_i32 s17, 4
; GFX900-NEXT: s_cselect_b32 s5, 1, 0
; GFX900-NEXT: s_or_b32 s4, s4, s5
; GFX900-NEXT: s_cselect_b64 vcc, -1, 0
; GFX900-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}scalar_logic_as_mask:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_cmp_lt_u32 s0, 9
; GFX1100-NEXT: s_cselect_b32 s0, 1, 0
; GFX1100-NEXT: s_cmp_gt_i32 s1, 4
; GFX1100-NEXT: s_cselect_b32 s1, 1, 0
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: s_or_b32 s0, s0, s1
; GFX1100-NEXT: s_cselect_b32 vcc_lo, -1, 0
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ult i32 %x, 9
  %d = icmp sgt i32 %y, 4
  %e = or i1 %c, %d
  %r = select i1 %e, i32 %a, i32 %b
  ret i32 %r
}

define i32 @nan_test(float %x, i32 %a) {
; GFX900-LABEL: {{^}}nan_test:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cmp_o_f32_e32 vcc, v0, v0
; GFX900-NEXT: v_cndmask_b32_e32 v0, 7, v1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}nan_test:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cmp_o_f32_e32 vcc_lo, v0, v0
; GFX1100-NEXT: v_cndmask_b32_e32 v0, 7, v1, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = call i1 @llvm.is.fpclass.f32(float %x, i32 1020)
  %r = select i1 %c, i32 %a, i32 7
  ret i32 %r
}

define i32 @disjoint_index(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}disjoint_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 28, v0
; GFX900-NEXT: v_add3_u32 v0, v0, v1, 32
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}disjoint_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshrrev_b32_e32 v0, 28, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add3_u32 v0, v0, v1, 32
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %m = lshr i32 %x, 28
  %t = or disjoint i32 %m, 32
  %r = add i32 %t, %y
  ret i32 %r
}

define i32 @two_scaled_indices(i32 %x, i32 %y, i32 %z) {
; GFX900-LABEL: {{^}}two_scaled_indices:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshl_add_u32 v0, v0, 12, v1
; GFX900-NEXT: v_lshl_add_u32 v0, v2, 1, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}two_scaled_indices:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshl_add_u32 v0, v0, 12, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_lshl_add_u32 v0, v2, 1, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %p = shl i32 %x, 12
  %s = add i32 %p, %y
  %q = shl i32 %z, 1
  %r = add i32 %s, %q
  ret i32 %r
}

define i128 @long_mask(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}long_mask:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cmp_lt_u32_e32 vcc, v0, v1
; GFX900-NEXT: v_cndmask_b32_e64 v0, 0, -1, vcc
; GFX900-NEXT: v_mov_b32_e32 v1, v0
; GFX900-NEXT: v_mov_b32_e32 v2, v0
; GFX900-NEXT: v_mov_b32_e32 v3, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}long_mask:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cmp_lt_u32_e32 vcc_lo, v0, v1
; GFX1100-NEXT: v_cndmask_b32_e64 v0, 0, -1, vcc_lo
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_dual_mov_b32 v1, v0 :: v_dual_add_nc_u32 v2, 0, v0
; GFX1100-NEXT: v_mov_b32_e32 v3, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ult i32 %x, %y
  %r = sext i1 %c to i128
  ret i128 %r
}

define i32 @chosen_order(i32 %x, i32 %y, i32 %i, i32 %j) {
; GFX900-LABEL: {{^}}chosen_order:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cmp_lt_i32_e32 vcc, v0, v1
; GFX900-NEXT: v_cmp_gt_u32_e64 s[4:5], v0, v1
; GFX900-NEXT: v_cmp_lt_u32_e64 s[6:7], v2, v3
; GFX900-NEXT: s_and_b64 s[8:9], vcc, s[6:7]
; GFX900-NEXT: s_andn2_b64 s[4:5], s[4:5], s[6:7]
; GFX900-NEXT: s_or_b64 vcc, s[8:9], s[4:5]
; GFX900-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}chosen_order:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cmp_lt_i32_e32 vcc_lo, v0, v1
; GFX1100-NEXT: v_cmp_lt_u32_e64 s0, v2, v3
; GFX1100-NEXT: v_cmp_gt_u32_e64 s1, v0, v1
; GFX1100-NEXT: s_and_b32 s2, vcc_lo, s0
; GFX1100-NEXT: s_and_not1_b32 s0, s1, s0
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: s_or_b32 vcc_lo, s2, s0
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = icmp slt i32 %x, %y
  %b = icmp ugt i32 %x, %y
  %c = icmp ult i32 %i, %j
  %d = select i1 %c, i1 %a, i1 %b
  %r = select i1 %d, i32 %x, i32 %y
  ret i32 %r
}

define i32 @flipped_arm(i32 %x, i32 %y, i32 %z) {
; GFX900-LABEL: {{^}}flipped_arm:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cmp_lt_u32_e32 vcc, v1, v2
; GFX900-NEXT: v_cndmask_b32_e64 v0, v1, -v0, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}flipped_arm:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cmp_lt_u32_e32 vcc_lo, v1, v2
; GFX1100-NEXT: v_cndmask_b32_e64 v0, v1, -v0, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ult i32 %y, %z
  %f = xor i32 %x, -2147483648
  %r = select i1 %c, i32 %f, i32 %y
  ret i32 %r
}

define i64 @scalar_select_on_vector_compare(float inreg %x, float inreg %y, i64 inreg %a, i64 inreg %b) {
; GFX900-LABEL: {{^}}scalar_select_on_vector_compare:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v0, s17
; GFX900-NEXT: s_add_u32 s4, s18, 1
; GFX900-NEXT: v_cmp_lt_f32_e32 vcc, s16, v0
; GFX900-NEXT: s_addc_u32 s5, s19, 0
; GFX900-NEXT: s_and_b64 s[6:7], vcc, exec
; GFX900-NEXT: s_cselect_b64 s[4:5], s[4:5], s[20:21]
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: v_mov_b32_e32 v1, s5
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}scalar_select_on_vector_compare:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v0, s16 :: v_dual_mov_b32 v1, s17
; GFX1100-NEXT: v_cmp_lt_f32_e64 s0, s0, s1
; GFX1100-NEXT: s_add_u32 s2, s2, 1
; GFX1100-NEXT: s_addc_u32 s1, s3, 0
; GFX1100-NEXT: v_cndmask_b32_e64 v0, v0, s2, s0
; GFX1100-NEXT: v_cndmask_b32_e64 v1, v1, s1, s0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = fcmp olt float %x, %y
  %s = add i64 %a, 1
  %r = select i1 %c, i64 %s, i64 %b
  ret i64 %r
}

define i32 @two_scalar_bytes(i32 inreg %w, i32 inreg %x, i32 inreg %y) {
; GFX900-LABEL: {{^}}two_scalar_bytes:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_and_b32 s4, s17, 0xff
; GFX900-NEXT: s_and_b32 s5, s18, 0xff
; GFX900-NEXT: s_lshl_b32 s5, s5, 8
; GFX900-NEXT: s_pack_lh_b32_b16 s4, s4, s16
; GFX900-NEXT: s_or_b32 s4, s4, s5
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}two_scalar_bytes:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_and_b32 s2, s2, 0xff
; GFX1100-NEXT: s_and_b32 s1, s1, 0xff
; GFX1100-NEXT: s_lshl_b32 s2, s2, 8
; GFX1100-NEXT: s_pack_lh_b32_b16 s0, s1, s0
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX1100-NEXT: s_or_b32 s0, s0, s2
; GFX1100-NEXT: v_mov_b32_e32 v0, s0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %v = bitcast i32 %w to <4 x i8>
  %a = trunc i32 %x to i8
  %b = trunc i32 %y to i8
  %first = insertelement <4 x i8> %v, i8 %a, i32 0
  %second = insertelement <4 x i8> %first, i8 %b, i32 1
  %r = bitcast <4 x i8> %second to i32
  ret i32 %r
}

define <4 x i16> @one_half_of_four(<4 x i16> %v, i16 %x) {
; GFX900-LABEL: {{^}}one_half_of_four:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mov_b32 s4, 0x5040100
; GFX900-NEXT: v_perm_b32 v0, v2, v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}one_half_of_four:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b16_e32 v0.h, v2.l
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %r = insertelement <4 x i16> %v, i16 %x, i32 1
  ret <4 x i16> %r
}

define i64 @element_of_seven(<7 x i64> %v, i32 %i) {
; GFX900-LABEL: {{^}}element_of_seven:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mov_b32 s4, 0x24924925
; GFX900-NEXT: v_mul_hi_u32 v15, v14, s4
; GFX900-NEXT: v_sub_u32_e32 v16, v14, v15
; GFX900-NEXT: v_lshrrev_b32_e32 v16, 1, v16
; GFX900-NEXT: v_add_u32_e32 v15, v16, v15
; GFX900-NEXT: v_lshrrev_b32_e32 v15, 2, v15
; GFX900-NEXT: v_lshlrev_b32_e32 v16, 3, v15
; GFX900-NEXT: v_sub_u32_e32 v15, v16, v15
; GFX900-NEXT: v_sub_u32_e32 v14, v14, v15
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 1, v14
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v1, v1, v3, vcc
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 2, v14
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v4, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v1, v1, v5, vcc
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 3, v14
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v6, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v1, v1, v7, vcc
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 4, v14
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v8, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v1, v1, v9, vcc
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 5, v14
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v10, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v1, v1, v11, vcc
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 6, v14
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v12, vcc
; GFX900-NEXT: v_cndmask_b32_e32 v1, v1, v13, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}element_of_seven:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mul_hi_u32 v15, 0x24924925, v14
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_sub_nc_u32_e32 v16, v14, v15
; GFX1100-NEXT: v_lshrrev_b32_e32 v16, 1, v16
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_add_nc_u32_e32 v15, v16, v15
; GFX1100-NEXT: v_lshrrev_b32_e32 v15, 2, v15
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_lshlrev_b32_e32 v16, 3, v15
; GFX1100-NEXT: v_sub_nc_u32_e32 v15, v16, v15
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_sub_nc_u32_e32 v14, v14, v15
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 1, v14
; GFX1100-NEXT: v_dual_cndmask_b32 v0, v0, v2 :: v_dual_cndmask_b32 v1, v1, v3
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 2, v14
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_dual_cndmask_b32 v1, v1, v5 :: v_dual_cndmask_b32 v0, v0, v4
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 3, v14
; GFX1100-NEXT: v_dual_cndmask_b32 v1, v1, v7 :: v_dual_cndmask_b32 v0, v0, v6
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 4, v14
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_dual_cndmask_b32 v1, v1, v9 :: v_dual_cndmask_b32 v0, v0, v8
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 5, v14
; GFX1100-NEXT: v_dual_cndmask_b32 v1, v1, v11 :: v_dual_cndmask_b32 v0, v0, v10
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 6, v14
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX1100-NEXT: v_dual_cndmask_b32 v1, v1, v13 :: v_dual_cndmask_b32 v0, v0, v12
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %n = urem i32 %i, 7
  %r = extractelement <7 x i64> %v, i32 %n
  ret i64 %r
}

define <9 x i32> @element_among_scalars(<9 x i32> inreg %v, i32 %x, i32 inreg %i) {
; GFX900-LABEL: {{^}}element_among_scalars:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v9, v0
; GFX900-NEXT: s_and_b32 s4, s25, 7
; GFX900-NEXT: v_mov_b32_e32 v0, s16
; GFX900-NEXT: v_mov_b32_e32 v1, s17
; GFX900-NEXT: v_mov_b32_e32 v2, s18
; GFX900-NEXT: v_mov_b32_e32 v3, s19
; GFX900-NEXT: v_mov_b32_e32 v4, s20
; GFX900-NEXT: v_mov_b32_e32 v5, s21
; GFX900-NEXT: v_mov_b32_e32 v6, s22
; GFX900-NEXT: v_mov_b32_e32 v7, s23
; GFX900-NEXT: v_mov_b32_e32 v8, s24
; GFX900-NEXT: s_set_gpr_idx_on s4, gpr_idx(DST)
; GFX900-NEXT: v_mov_b32_e32 v0, v9
; GFX900-NEXT: s_set_gpr_idx_off
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}element_among_scalars:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v9, v0 :: v_dual_mov_b32 v0, s0
; GFX1100-NEXT: v_dual_mov_b32 v1, s1 :: v_dual_mov_b32 v2, s2
; GFX1100-NEXT: v_dual_mov_b32 v3, s3 :: v_dual_mov_b32 v4, s16
; GFX1100-NEXT: v_dual_mov_b32 v5, s17 :: v_dual_mov_b32 v6, s18
; GFX1100-NEXT: v_dual_mov_b32 v7, s19 :: v_dual_mov_b32 v8, s20
; GFX1100-NEXT: s_and_b32 m0, s21, 7
; GFX1100-NEXT: v_movreld_b32_e32 v0, v9
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %n = and i32 %i, 7
  %r = insertelement <9 x i32> %v, i32 %x, i32 %n
  ret <9 x i32> %r
}

define amdgpu_vs i32 @packed_scalar_result(<2 x i16> inreg %x, <2 x i16> inreg %n) {
; GFX900-LABEL: {{^}}packed_scalar_result:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_sext_i32_i16 s0, s2
; GFX900-NEXT: s_ashr_i32 s1, s2, 16
; GFX900-NEXT: s_sext_i32_i16 s2, s3
; GFX900-NEXT: s_ashr_i32 s3, s3, 16
; GFX900-NEXT: s_ashr_i32 s0, s0, s2
; GFX900-NEXT: s_ashr_i32 s1, s1, s3
; GFX900-NEXT: s_pack_ll_b32_b16 s0, s0, s1
; GFX1100-LABEL: {{^}}packed_scalar_result:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_sext_i32_i16 s0, s2
; GFX1100-NEXT: s_ashr_i32 s1, s2, 16
; GFX1100-NEXT: s_sext_i32_i16 s2, s3
; GFX1100-NEXT: s_ashr_i32 s3, s3, 16
; GFX1100-NEXT: s_ashr_i32 s0, s0, s2
; GFX1100-NEXT: s_ashr_i32 s1, s1, s3
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: s_pack_ll_b32_b16 s0, s0, s1
  %s = ashr <2 x i16> %x, %n
  %r = bitcast <2 x i16> %s to i32
  ret i32 %r
}
