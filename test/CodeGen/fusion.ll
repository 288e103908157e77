; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX900
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX1100

define i32 @scalar_sum_plus_vector(i32 inreg %a, i32 %v) {
; GFX900-LABEL: {{^}}scalar_sum_plus_vector:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mul_i32 s4, s16, s16
; GFX900-NEXT: s_add_i32 s4, s4, s16
; GFX900-NEXT: v_add_u32_e32 v0, s4, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}scalar_sum_plus_vector:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_mul_i32 s1, s0, s0
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: v_add3_u32 v0, s1, s0, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %s = mul i32 %a, %a
  %t = add i32 %s, %a
  %r = add i32 %t, %v
  ret i32 %r
}

define i32 @scalar_sum_shifted(i32 inreg %a, i32 %n) {
; GFX900-LABEL: {{^}}scalar_sum_shifted:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_add_lshl_u32 v0, s16, 5, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}scalar_sum_shifted:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add_lshl_u32 v0, s0, 5, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %s = add i32 %a, 5
  %r = shl i32 %s, %n
  ret i32 %r
}

define i32 @group_and_lane(i32 inreg %group, i32 %lane) {
; GFX900-LABEL: {{^}}group_and_lane:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshl_or_b32 v0, s16, 6, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}group_and_lane:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshl_or_b32 v0, s0, 6, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %s = shl i32 %group, 6
  %r = or i32 %s, %lane
  ret i32 %r
}

define i32 @scalar_mask_or_vector(i32 inreg %a, i32 %v) {
; GFX900-LABEL: {{^}}scalar_mask_or_vector:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_or_b32 v0, s16, 63, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}scalar_mask_or_vector:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_or_b32 v0, s0, 63, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %s = and i32 %a, 63
  %r = or i32 %s, %v
  ret i32 %r
}

define float @lds_record(ptr addrspace(3) %p, i16 %i) {
; GFX900-LABEL: {{^}}lds_record:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v1, 0xffff, v1
; GFX900-NEXT: v_mad_u32_u24 v0, v1, 12, v0
; GFX900-NEXT: ds_read_b32 v0, v0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}lds_record:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v1, 0xffff, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mad_u32_u24 v0, v1, 12, v0
; GFX1100-NEXT: ds_load_b32 v0, v0
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %z = zext i16 %i to i32
  %q = getelementptr [3 x float], ptr addrspace(3) %p, i32 %z
  %v = load float, ptr addrspace(3) %q
  ret float %v
}

define <2 x i16> @select_bits(<2 x i16> %a, <2 x i16> %b, <2 x i16> %mask) {
; GFX900-LABEL: {{^}}select_bits:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_bfi_b32 v0, v2, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}select_bits:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_bfi_b32 v0, v2, v0, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %d = xor <2 x i16> %a, %b
  %m = and <2 x i16> %d, %mask
  %r = xor <2 x i16> %m, %b
  ret <2 x i16> %r
}
