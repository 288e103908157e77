; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX900
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX1100

define float @shared_index(ptr addrspace(1) inreg %p, ptr addrspace(1) inreg %q, i32 %i) {
; GFX900-LABEL: {{^}}shared_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mad_i64_i32 v[1:2], s[4:5], v0, 4, s[16:17]
; GFX900-NEXT: v_mad_i64_i32 v[3:4], s[4:5], v0, 4, s[18:19]
; GFX900-NEXT: global_load_dword v0, v[1:2], off
; GFX900-NEXT: global_load_dword v5, v[3:4], off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_sub_f32_e32 v0, v0, v5
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}shared_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshlrev_b32_e32 v2, 2, v0
; GFX1100-NEXT: v_ashrrev_i32_e32 v3, 30, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_add_co_u32 v0, vcc_lo, s0, v2
; GFX1100-NEXT: v_add_co_ci_u32_e64 v1, null, s1, v3, vcc_lo
; GFX1100-NEXT: v_add_co_u32 v2, vcc_lo, s2, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add_co_ci_u32_e64 v3, null, s3, v3, vcc_lo
; GFX1100-NEXT: global_load_b32 v0, v[0:1], off
; GFX1100-NEXT: global_load_b32 v1, v[2:3], off
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: v_sub_f32_e32 v0, v0, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = getelementptr float, ptr addrspace(1) %p, i32 %i
  %b = getelementptr float, ptr addrspace(1) %q, i32 %i
  %x = load float, ptr addrspace(1) %a
  %y = load float, ptr addrspace(1) %b
  %r = fsub float %x, %y
  ret float %r
}

define i32 @far_rows(ptr addrspace(1) inreg %p, i32 %i) {
; GFX900-LABEL: {{^}}far_rows:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_add_u32 s4, s16, 0x10000
; GFX900-NEXT: s_addc_u32 s5, s17, 0
; GFX900-NEXT: global_load_dword v1, v0, s[4:5]
; GFX900-NEXT: global_load_dword v2, v0, s[4:5] offset:64
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_sub_u32_e32 v0, v1, v2
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}far_rows:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_add_u32 s0, s0, 0x10000
; GFX1100-NEXT: s_addc_u32 s1, s1, 0
; GFX1100-NEXT: s_clause 0x1
; GFX1100-NEXT: global_load_b32 v1, v0, s[0:1]
; GFX1100-NEXT: global_load_b32 v0, v0, s[0:1] offset:64
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: v_sub_nc_u32_e32 v0, v1, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %offset = zext i32 %i to i64
  %row = getelementptr i8, ptr addrspace(1) %p, i64 %offset
  %a = getelementptr i8, ptr addrspace(1) %row, i64 65536
  %b = getelementptr i8, ptr addrspace(1) %row, i64 65600
  %x = load i32, ptr addrspace(1) %a
  %y = load i32, ptr addrspace(1) %b
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @hash_step(i32 %x) {
; GFX900-LABEL: {{^}}hash_step:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshlrev_b32_e32 v1, 5, v0
; GFX900-NEXT: v_sub_u32_e32 v0, v1, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}hash_step:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshlrev_b32_e32 v1, 5, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_sub_nc_u32_e32 v0, v1, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %r = mul i32 %x, 31
  ret i32 %r
}

define i64 @product_of_24_bits(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}product_of_24_bits:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v2, 8, v0
; GFX900-NEXT: v_lshrrev_b32_e32 v1, 8, v1
; GFX900-NEXT: v_mul_u32_u24_e32 v0, v2, v1
; GFX900-NEXT: v_mul_hi_u32_u24_e32 v1, v2, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}product_of_24_bits:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshrrev_b32_e32 v2, 8, v0
; GFX1100-NEXT: v_lshrrev_b32_e32 v1, 8, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mul_u32_u24_e32 v0, v2, v1
; GFX1100-NEXT: v_mul_hi_u32_u24_e32 v1, v2, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = lshr i32 %x, 8
  %b = lshr i32 %y, 8
  %wa = zext i32 %a to i64
  %wb = zext i32 %b to i64
  %r = mul i64 %wa, %wb
  ret i64 %r
}

define i32 @high_product_of_24_bits(i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}high_product_of_24_bits:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 8, v0
; GFX900-NEXT: v_lshrrev_b32_e32 v1, 8, v1
; GFX900-NEXT: v_mul_hi_u32_u24_e32 v0, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}high_product_of_24_bits:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshrrev_b32_e32 v0, 8, v0
; GFX1100-NEXT: v_lshrrev_b32_e32 v1, 8, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mul_hi_u32_u24_e32 v0, v0, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = lshr i32 %x, 8
  %b = lshr i32 %y, 8
  %wa = zext i32 %a to i64
  %wb = zext i32 %b to i64
  %product = mul i64 %wa, %wb
  %high = lshr i64 %product, 32
  %r = trunc i64 %high to i32
  ret i32 %r
}

define i32 @row_of_tile(i32 %x) {
; GFX900-LABEL: {{^}}row_of_tile:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v0, 0x3ff, v0
; GFX900-NEXT: v_mul_u32_u24_e32 v0, 0x38f, v0
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 14, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}row_of_tile:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v0, 0x3ff, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mul_u32_u24_e32 v0, 0x38f, v0
; GFX1100-NEXT: v_lshrrev_b32_e32 v0, 14, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %lane = and i32 %x, 1023
  %r = udiv i32 %lane, 18
  ret i32 %r
}

define i32 @saturated_byte(i32 %x) {
; GFX900-LABEL: {{^}}saturated_byte:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_movk_i32 s4, 0xff
; GFX900-NEXT: v_med3_i32 v0, v0, 0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}saturated_byte:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_med3_i32 v0, v0, 0, 0xff
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %raised = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %r = call i32 @llvm.umin.i32(i32 %raised, i32 255)
  ret i32 %r
}

define i64 @rotation(i64 %x) {
; GFX900-LABEL: {{^}}rotation:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_alignbit_b32 v2, v1, v0, 22
; GFX900-NEXT: v_alignbit_b32 v1, v0, v1, 22
; GFX900-NEXT: v_mov_b32_e32 v0, v2
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}rotation:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_alignbit_b32 v2, v1, v0, 22
; GFX1100-NEXT: v_alignbit_b32 v1, v0, v1, 22
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX1100-NEXT: v_mov_b32_e32 v0, v2
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %r = call i64 @llvm.fshl.i64(i64 %x, i64 %x, i64 42)
  ret i64 %r
}

define i32 @grid_stride(i64 %first, i64 inreg %size, i32 inreg %stride, i32 inreg %base, i32 %trips) {
; GFX900-LABEL: {{^}}grid_stride:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v1, 7, v2
; GFX900-NEXT: v_add_u32_e32 v3, 1, v1
; GFX900-NEXT: v_mov_b32_e32 v1, s19
; GFX900-NEXT: v_mad_u64_u32 v[1:2], s[4:5], v0, s18, v[1:2]
; GFX900-NEXT: s_mov_b64 s[4:5], 0
; GFX900-NEXT: s_mul_i32 s6, s16, s18
; GFX900-NEXT: v_mov_b32_e32 v2, 0
; GFX900-NEXT: .LBB{{[0-9]+}}_1:
; GFX900-NEXT: ; =>This Inner Loop Header:
; GFX900-NEXT: v_add_u32_e32 v3, -1, v3
; GFX900-NEXT: v_mov_b32_e32 v4, v1
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 0, v3
; GFX900-NEXT: v_add_u32_e32 v0, s16, v0
; GFX900-NEXT: v_xor_b32_e32 v2, v2, v4
; GFX900-NEXT: s_or_b64 s[4:5], vcc, s[4:5]
; GFX900-NEXT: v_add_u32_e32 v1, s6, v4
; GFX900-NEXT: s_andn2_b64 exec, exec, s[4:5]
; GFX900-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; GFX900-NEXT: ; %bb.2:
; GFX900-NEXT: s_or_b64 exec, exec, s[4:5]
; GFX900-NEXT: v_add_u32_e32 v0, v2, v0
; GFX900-NEXT: v_xor_b32_e32 v0, v0, v4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}grid_stride:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_mov_b32 s4, s3
; GFX1100-NEXT: v_and_b32_e32 v3, 7, v2
; GFX1100-NEXT: v_mad_u64_u32 v[1:2], null, v0, s2, s[4:5]
; GFX1100-NEXT: s_mov_b32 s1, 0
; GFX1100-NEXT: v_dual_mov_b32 v2, 0 :: v_dual_add_nc_u32 v3, 1, v3
; GFX1100-NEXT: s_mul_i32 s2, s0, s2
; GFX1100-NEXT: .LBB{{[0-9]+}}_1:
; GFX1100-NEXT: ; =>This Inner Loop Header:
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_dual_mov_b32 v4, v1 :: v_dual_add_nc_u32 v3, -1, v3
; GFX1100-NEXT: v_add_nc_u32_e32 v0, s0, v0
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v3
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
; GFX1100-NEXT: v_xor_b32_e32 v2, v2, v4
; GFX1100-NEXT: v_add_nc_u32_e32 v1, s2, v4
; GFX1100-NEXT: s_or_b32 s1, vcc_lo, s1
; GFX1100-NEXT: s_and_not1_b32 exec_lo, exec_lo, s1
; GFX1100-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; GFX1100-NEXT: ; %bb.2:
; GFX1100-NEXT: s_or_b32 exec_lo, exec_lo, s1
; GFX1100-NEXT: v_add_nc_u32_e32 v0, v2, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_xor_b32_e32 v0, v0, v4
; GFX1100-NEXT: s_setpc_b64 s[30:31]
entry:
  %low = trunc i64 %first to i32
  %count = and i32 %trips, 7
  br label %loop
loop:
  %wide = phi i64 [ %first, %entry ], [ %next, %loop ]
  %i = phi i32 [ %low, %entry ], [ %narrow, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %r, %loop ]
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %scaled = mul i32 %i, %stride
  %index = add i32 %scaled, %base
  %r = xor i32 %sum, %index
  %raised = shl i64 %wide, 32
  %again = ashr i64 %raised, 32
  %next = add i64 %again, %size
  %narrow = trunc i64 %next to i32
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %left, 0
  br i1 %done, label %exit, label %loop
exit:
  %both = add i32 %r, %narrow
  %all = xor i32 %both, %index
  ret i32 %all
}

define i32 @short_mode(i16 inreg %mode, i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}short_mode:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_sext_i32_i16 s4, s16
; GFX900-NEXT: s_cmp_lt_i32 s4, -11
; GFX900-NEXT: s_cselect_b64 vcc, -1, 0
; GFX900-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}short_mode:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_sext_i32_i16 s0, s0
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: s_cmp_lt_i32 s0, -11
; GFX1100-NEXT: s_cselect_b32 vcc_lo, -1, 0
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = icmp slt i16 %mode, -11
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @element_at_scalar_index(<4 x i32> %v, i32 inreg %i) {
; GFX900-LABEL: {{^}}element_at_scalar_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_and_b32 s4, s16, 3
; GFX900-NEXT: s_cmp_eq_u32 s4, 1
; GFX900-NEXT: s_cselect_b64 vcc, -1, 0
; GFX900-NEXT: s_cmp_eq_u32 s4, 2
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v1, vcc
; GFX900-NEXT: s_cselect_b64 vcc, -1, 0
; GFX900-NEXT: s_cmp_eq_u32 s4, 3
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc
; GFX900-NEXT: s_cselect_b64 vcc, -1, 0
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v3, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}element_at_scalar_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_and_b32 s0, s0, 3
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: s_cmp_eq_u32 s0, 1
; GFX1100-NEXT: s_cselect_b32 vcc_lo, -1, 0
; GFX1100-NEXT: s_cmp_eq_u32 s0, 2
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v0, v1, vcc_lo
; GFX1100-NEXT: s_cselect_b32 vcc_lo, -1, 0
; GFX1100-NEXT: s_cmp_eq_u32 s0, 3
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc_lo
; GFX1100-NEXT: s_cselect_b32 vcc_lo, -1, 0
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v0, v3, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %index = and i32 %i, 3
  %r = extractelement <4 x i32> %v, i32 %index
  ret i32 %r
}

define i1 @small_double(double %x) {
; GFX900-LABEL: {{^}}small_double:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v0, 0x7fffffff, v1
; GFX900-NEXT: s_mov_b32 s4, 0x40100000
; GFX900-NEXT: v_cmp_gt_i32_e32 vcc, s4, v0
; GFX900-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}small_double:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v0, 0x7fffffff, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_cmp_gt_i32_e32 vcc_lo, 0x40100000, v0
; GFX1100-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %size = call double @llvm.fabs.f64(double %x)
  %r = fcmp olt double %size, 4.0
  ret i1 %r
}

define <2 x i32> @either_lane(<2 x i32> %x, <2 x i32> %y, <2 x i32> %z) {
; GFX900-LABEL: {{^}}either_lane:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cmp_lt_u32_e32 vcc, v0, v2
; GFX900-NEXT: v_cmp_eq_u32_e64 s[6:7], v0, v4
; GFX900-NEXT: v_cmp_lt_u32_e64 s[4:5], v1, v3
; GFX900-NEXT: v_cmp_eq_u32_e64 s[8:9], v1, v5
; GFX900-NEXT: s_or_b64 vcc, vcc, s[6:7]
; GFX900-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc
; GFX900-NEXT: s_or_b64 vcc, s[4:5], s[8:9]
; GFX900-NEXT: v_cndmask_b32_e32 v1, v1, v3, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}either_lane:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cmp_lt_u32_e32 vcc_lo, v0, v2
; GFX1100-NEXT: v_cmp_eq_u32_e64 s0, v0, v4
; GFX1100-NEXT: v_cmp_lt_u32_e64 s1, v1, v3
; GFX1100-NEXT: v_cmp_eq_u32_e64 s2, v1, v5
; GFX1100-NEXT: s_or_b32 vcc_lo, vcc_lo, s0
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc_lo
; GFX1100-NEXT: s_or_b32 vcc_lo, s1, s2
; GFX1100-NEXT: v_cndmask_b32_e32 v1, v1, v3, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = icmp ult <2 x i32> %x, %y
  %b = icmp eq <2 x i32> %x, %z
  %any = select <2 x i1> %a, <2 x i1> splat (i1 true), <2 x i1> %b
  %r = select <2 x i1> %any, <2 x i32> %y, <2 x i32> %x
  ret <2 x i32> %r
}

define i32 @odd_and_less(i32 %x, i32 %y, i32 %z) {
; GFX900-LABEL: {{^}}odd_and_less:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v2, 1, v2
; GFX900-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; GFX900-NEXT: v_cmp_lt_u32_e64 s[4:5], v0, v1
; GFX900-NEXT: s_and_b64 vcc, vcc, s[4:5]
; GFX900-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}odd_and_less:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v2, 1, v2
; GFX1100-NEXT: v_cmp_lt_u32_e32 vcc_lo, v0, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX1100-NEXT: v_cmp_ne_u32_e64 s0, 0, v2
; GFX1100-NEXT: s_and_b32 vcc_lo, s0, vcc_lo
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %odd = trunc i32 %z to i1
  %less = icmp ult i32 %x, %y
  %both = and i1 %odd, %less
  %r = select i1 %both, i32 %x, i32 %y
  ret i32 %r
}

define float @greatest_of_five(float %a, float %b, float %c, float %d, float %e) {
; GFX900-LABEL: {{^}}greatest_of_five:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_max3_f32 v0, v0, v1, v2
; GFX900-NEXT: v_max3_f32 v0, v0, v3, v4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}greatest_of_five:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_max3_f32 v0, v0, v1, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_max3_f32 v0, v0, v3, v4
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %two = call float @llvm.maxnum.f32(float %a, float %b)
  %three = call float @llvm.maxnum.f32(float %two, float %c)
  %four = call float @llvm.maxnum.f32(float %d, float %three)
  %r = call float @llvm.maxnum.f32(float %four, float %e)
  ret float %r
}

define float @power_of_two(float %x) {
; GFX900-LABEL: {{^}}power_of_two:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cvt_i32_f32_e32 v1, v0
; GFX900-NEXT: v_cvt_f32_i32_e32 v2, v1
; GFX900-NEXT: v_sub_f32_e32 v0, v0, v2
; GFX900-NEXT: v_exp_f32_e32 v0, v0
; GFX900-NEXT: v_ldexp_f32 v0, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}power_of_two:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cvt_i32_f32_e32 v1, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_cvt_f32_i32_e32 v2, v1
; GFX1100-NEXT: v_sub_f32_e32 v0, v0, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_exp_f32_e32 v0, v0
; GFX1100-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX1100-NEXT: v_ldexp_f32 v0, v0, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.exp2.f32(float %x)
  ret float %r
}

define <2 x half> @scaled_pair(ptr addrspace(3) %p, <2 x half> %v) {
; GFX900-LABEL: {{^}}scaled_pair:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: ds_read_u16 v0, v0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: v_pk_mul_f16 v0, v1, v0 op_sel_hi:[1,0]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}scaled_pair:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: ds_load_u16_d16 v0, v0
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: v_pk_mul_f16 v0, v1, v0 op_sel_hi:[1,0]
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %x = load half, ptr addrspace(3) %p
  %one = insertelement <2 x half> poison, half %x, i32 0
  %both = shufflevector <2 x half> %one, <2 x half> poison, <2 x i32> zeroinitializer
  %r = fmul <2 x half> %v, %both
  ret <2 x half> %r
}

define <4 x float> @four_polynomials(<4 x float> %x, float %k) {
; GFX900-LABEL: {{^}}four_polynomials:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mul_f32_e32 v5, v0, v0
; GFX900-NEXT: v_mul_f32_e32 v6, v1, v1
; GFX900-NEXT: v_mul_f32_e32 v7, v2, v2
; GFX900-NEXT: v_mul_f32_e32 v8, v3, v3
; GFX900-NEXT: v_mul_f32_e32 v9, v5, v4
; GFX900-NEXT: v_mul_f32_e32 v10, v6, v4
; GFX900-NEXT: v_mul_f32_e32 v11, v7, v4
; GFX900-NEXT: v_mul_f32_e32 v4, v8, v4
; GFX900-NEXT: v_sub_f32_e32 v0, v9, v0
; GFX900-NEXT: v_sub_f32_e32 v1, v10, v1
; GFX900-NEXT: v_sub_f32_e32 v2, v11, v2
; GFX900-NEXT: v_sub_f32_e32 v3, v4, v3
; GFX900-NEXT: v_add_f32_e32 v0, v0, v5
; GFX900-NEXT: v_add_f32_e32 v1, v1, v6
; GFX900-NEXT: v_add_f32_e32 v2, v2, v7
; GFX900-NEXT: v_add_f32_e32 v3, v3, v8
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}four_polynomials:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mul_f32 v5, v0, v0 :: v_dual_mul_f32 v6, v1, v1
; GFX1100-NEXT: v_dual_mul_f32 v7, v2, v2 :: v_dual_mul_f32 v8, v3, v3
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_dual_mul_f32 v9, v5, v4 :: v_dual_mul_f32 v10, v4, v7
; GFX1100-NEXT: v_sub_f32_e32 v2, v10, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_dual_sub_f32 v9, v9, v0 :: v_dual_add_f32 v2, v2, v7
; GFX1100-NEXT: v_dual_mul_f32 v7, v8, v4 :: v_dual_add_f32 v0, v9, v5
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_dual_mul_f32 v10, v6, v4 :: v_dual_sub_f32 v3, v7, v3
; GFX1100-NEXT: v_dual_sub_f32 v4, v10, v1 :: v_dual_add_f32 v3, v3, v8
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add_f32_e32 v1, v4, v6
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %one = insertelement <4 x float> poison, float %k, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  %square = fmul <4 x float> %x, %x
  %scaled = fmul <4 x float> %square, %all
  %less = fsub <4 x float> %scaled, %x
  %r = fadd <4 x float> %less, %square
  ret <4 x float> %r
}

define i32 @column_sum(ptr addrspace(1) inreg %p, i64 inreg %stride, i16 %column, i32 %rows) {
; GFX900-LABEL: {{^}}column_sum:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v2, 2
; GFX900-NEXT: v_lshlrev_b32_sdwa v2, v2, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
; GFX900-NEXT: v_and_b32_e32 v0, 3, v1
; GFX900-NEXT: s_and_b32 s6, s18, 0x3fc
; GFX900-NEXT: v_add_u32_e32 v1, 1, v0
; GFX900-NEXT: s_mov_b64 s[4:5], 0
; GFX900-NEXT: v_mov_b32_e32 v0, 0
; GFX900-NEXT: .LBB{{[0-9]+}}_1:
; GFX900-NEXT: ; =>This Inner Loop Header:
; GFX900-NEXT: global_load_dword v3, v2, s[16:17]
; GFX900-NEXT: v_add_u32_e32 v1, -1, v1
; GFX900-NEXT: v_cmp_eq_u32_e32 vcc, 0, v1
; GFX900-NEXT: s_or_b64 s[4:5], vcc, s[4:5]
; GFX900-NEXT: s_add_u32 s16, s16, s6
; GFX900-NEXT: s_addc_u32 s17, s17, 0
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_add_u32_e32 v0, v0, v3
; GFX900-NEXT: s_andn2_b64 exec, exec, s[4:5]
; GFX900-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; GFX900-NEXT: ; %bb.2:
; GFX900-NEXT: s_or_b64 exec, exec, s[4:5]
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}column_sum:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v2, 0xffff, v0
; GFX1100-NEXT: v_dual_mov_b32 v0, 0 :: v_dual_and_b32 v3, 3, v1
; GFX1100-NEXT: s_and_b32 s3, s2, 0x3fc
; GFX1100-NEXT: s_mov_b32 s2, 0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_lshlrev_b32_e32 v1, 2, v2
; GFX1100-NEXT: v_add_nc_u32_e32 v2, 1, v3
; GFX1100-NEXT: .LBB{{[0-9]+}}_1:
; GFX1100-NEXT: ; =>This Inner Loop Header:
; GFX1100-NEXT: global_load_b32 v3, v1, s[0:1]
; GFX1100-NEXT: v_add_nc_u32_e32 v2, -1, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v2
; GFX1100-NEXT: s_or_b32 s2, vcc_lo, s2
; GFX1100-NEXT: s_add_u32 s0, s0, s3
; GFX1100-NEXT: s_addc_u32 s1, s1, 0
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: v_add_nc_u32_e32 v0, v0, v3
; GFX1100-NEXT: s_and_not1_b32 exec_lo, exec_lo, s2
; GFX1100-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; GFX1100-NEXT: ; %bb.2:
; GFX1100-NEXT: s_or_b32 exec_lo, exec_lo, s2
; GFX1100-NEXT: s_setpc_b64 s[30:31]
entry:
  %offset = zext i16 %column to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %offset
  %count = and i32 %rows, 3
  %step = and i64 %stride, 1020
  br label %loop
loop:
  %address = phi ptr addrspace(1) [ %first, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %r, %loop ]
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %x = load i32, ptr addrspace(1) %address
  %r = add i32 %sum, %x
  %next = getelementptr i8, ptr addrspace(1) %address, i64 %step
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %left, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %r
}
