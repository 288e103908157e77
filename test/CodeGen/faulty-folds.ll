; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 -O1 %s -o - | FileCheck %s

define ptr addrspace(1) @pointer_through_a_word(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}pointer_through_a_word:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %i = ptrtoint ptr addrspace(1) %p to i32
  %q = inttoptr i32 %i to ptr addrspace(1)
  ret ptr addrspace(1) %q
}

define i32 @lane_beside_a_poison_shift(<2 x i8> %x) {
; CHECK-LABEL: {{^}}lane_beside_a_poison_shift:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = zext <2 x i8> %x to <2 x i32>
  %s = lshr <2 x i32> %a, <i32 8, i32 32>
  %r = extractelement <2 x i32> %s, i32 0
  ret i32 %r
}

define <2 x float> @low_word_of_one(<2 x float> %x, <2 x double> %y) {
; CHECK-LABEL: {{^}}low_word_of_one:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dual_mul_f32 v0, 0, v0 :: v_dual_mul_f32 v1, 0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = insertelement <2 x double> %y, double 1.0, i32 0
  %c = bitcast <2 x double> %v to <2 x i64>
  %b = extractelement <2 x i64> %c, i32 0
  %t = trunc i64 %b to i32
  %k = bitcast i32 %t to float
  %k0 = insertelement <2 x float> poison, float %k, i32 0
  %kk = insertelement <2 x float> %k0, float %k, i32 1
  %r = fmul <2 x float> %x, %kk
  ret <2 x float> %r
}

define i2 @remainder_of_two_bits(i2 %x) {
; CHECK-LABEL: {{^}}remainder_of_two_bits:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bfe_i32 v1, v0, 0, 2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_bfe_u32 v0, v1, 7, 1
; CHECK-NEXT: v_add_nc_u16 v0.l, v1.l, v0.l
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_and_b16 v0.l, v0.l, -2
; CHECK-NEXT: v_sub_nc_u16 v0.l, v1.l, v0.l
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = srem i2 %x, -2
  ret i2 %r
}

define i128 @sum_with_a_descriptor(ptr addrspace(8) %p, i128 %x) {
; CHECK-LABEL: {{^}}sum_with_a_descriptor:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_co_u32 v0, vcc_lo, v0, v4
; CHECK-NEXT: v_add_co_ci_u32_e32 v1, vcc_lo, v1, v5, vcc_lo
; CHECK-NEXT: v_add_co_ci_u32_e32 v2, vcc_lo, v2, v6, vcc_lo
; CHECK-NEXT: v_add_co_ci_u32_e64 v3, null, v3, v7, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %i = ptrtoint ptr addrspace(8) %p to i128
  %r = add i128 %i, %x
  ret i128 %r
}

define float @exact_fma_in_a_loose_sum(float %x, float %y, float %z) {
; CHECK-LABEL: {{^}}exact_fma_in_a_loose_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v3, v0, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_fmac_f32_e32 v3, v0, v1
; CHECK-NEXT: v_add_f32_e32 v0, v3, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %m = fmul float %x, %x
  %a = call float @llvm.fma(float %x, float %y, float %m)
  %r = fadd reassoc contract float %a, %z
  ret float %r
}

define <2 x half> @minimum_of_a_quotient_by_one(<2 x half> %x, <2 x half> %y) {
; CHECK-LABEL: {{^}}minimum_of_a_quotient_by_one:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 0x1fe01fe, v0
; CHECK-NEXT: v_pk_max_f16 v1, v1, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_or_b32_e32 v0, 0x7c017c01, v0
; CHECK-NEXT: v_mul_f16_e32 v0.h, 0.5, v0.h
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_pk_max_f16 v0, v0, v0
; CHECK-NEXT: v_pk_min_f16 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %given = bitcast <2 x half> %x to <2 x i16>
  %payload = and <2 x i16> %given, splat (i16 510)
  %bits = or <2 x i16> %payload, splat (i16 u0x7c01)
  %nan = bitcast <2 x i16> %bits to <2 x half>
  %a = fdiv arcp <2 x half> %nan, <half 1.0, half 2.0>
  %r = call <2 x half> @llvm.minimumnum(<2 x half> %a, <2 x half> %y)
  ret <2 x half> %r
}

define <2 x half> @roots_of_reciprocals(<2 x half> %v) {
; CHECK-LABEL: {{^}}roots_of_reciprocals:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_rcp_f16_e32 v0.l, v0.l
; CHECK-NEXT: v_rcp_f16_e32 v0.h, v0.h
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; CHECK-NEXT: v_sqrt_f16_e32 v0.l, v0.l
; CHECK-NEXT: v_sqrt_f16_e32 v0.h, v0.h
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fdiv contract <2 x half> splat (half 1.0), %v
  %r = call contract <2 x half> @llvm.sqrt(<2 x half> %s)
  ret <2 x half> %r
}

; NEEDS: mixed_piece_to_opaque -mcpu=gfx1100 -O1
; WRONG: \A(?![\s\S]*global_load)
define amdgpu_kernel void @bytes_after_a_store(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %out, i8 %x) {
; CHECK-LABEL: {{^}}bytes_after_a_store:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_b32 s6, s[4:5], 0x10
; CHECK-NEXT: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, s6
; CHECK-NEXT: global_store_b8 v0, v1, s[0:1] offset:2
; CHECK-NEXT: s_clause 0x2
; CHECK-NEXT: global_load_u8 v1, v0, s[0:1] offset:1
; CHECK-NEXT: global_load_u8 v2, v0, s[0:1] offset:2
; CHECK-NEXT: global_load_u8 v3, v0, s[0:1] offset:3
; CHECK-NEXT: s_load_b32 s0, s[0:1], 0x0
; CHECK-NEXT: s_waitcnt vmcnt(2) lgkmcnt(0)
; CHECK-NEXT: v_perm_b32 v1, v1, s0, 0x5010400
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_perm_b32 v2, v3, v2, 0x5010400
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_perm_b32 v1, v2, v1, 0x5040100
; CHECK-NEXT: global_store_b32 v0, v1, s[2:3]
; CHECK-NEXT: s_endpgm
  %p1 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 1
  %p2 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 2
  %p3 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 3
  store i8 %x, ptr addrspace(1) %p2
  %a = load i8, ptr addrspace(1) %p, align 4
  %b = load i8, ptr addrspace(1) %p1
  %d = load i8, ptr addrspace(1) %p2
  %e = load i8, ptr addrspace(1) %p3
  %za = zext i8 %a to i32
  %zb = zext i8 %b to i32
  %zd = zext i8 %d to i32
  %ze = zext i8 %e to i32
  %sb = shl i32 %zb, 8
  %sd = shl i32 %zd, 16
  %se = shl i32 %ze, 24
  %o1 = or i32 %za, %sb
  %o2 = or i32 %o1, %sd
  %r = or i32 %o2, %se
  store i32 %r, ptr addrspace(1) %out
  ret void
}

define void @fill_of_130_bytes(ptr addrspace(1) %p, i8 %n) {
; CHECK-LABEL: {{^}}fill_of_130_bytes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s0, -1
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_and_saveexec_b32 s2, s0
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_and_b16 v2.l, v2.l, 7
; CHECK-NEXT: s_mov_b32 s3, 0
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_add_nc_u16 v2.l, v2.l, 0xff82
; CHECK-NEXT: v_dual_mov_b32 v4, 1 :: v_dual_mov_b32 v3, 0
; CHECK-NEXT: v_and_b32_e32 v2, 0xff, v2
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: v_add_co_u32 v5, vcc_lo, v0, s0
; CHECK-NEXT: s_add_u32 s0, s0, 1
; CHECK-NEXT: v_add_co_ci_u32_e64 v6, null, s1, v1, vcc_lo
; CHECK-NEXT: s_addc_u32 s1, s1, 0
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_cmp_ge_u64_e32 vcc_lo, s[0:1], v[2:3]
; CHECK-NEXT: global_store_b8 v[5:6], v4, off
; CHECK-NEXT: s_or_b32 s3, vcc_lo, s3
; CHECK-NEXT: s_and_not1_b32 exec_lo, exec_lo, s3
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_2
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %extra = and i8 %n, 7
  %length = add i8 %extra, 130
  call void @llvm.memset(ptr addrspace(1) align 4 %p, i8 1, i8 %length, i1 false)
  ret void
}

define bfloat @bfloat_remainder(bfloat %x, bfloat %y) {
; CHECK-LABEL: {{^}}bfloat_remainder:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 16, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 16, v1
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_cmp_ngt_f32_e64 s0, |v0|, |v1|
; CHECK-NEXT: s_and_saveexec_b32 s1, s0
; CHECK-NEXT: s_xor_b32 s0, exec_lo, s1
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_and_b32_e32 v2, 0x80000000, v0
; CHECK-NEXT: v_cmp_eq_f32_e64 vcc_lo, |v0|, |v1|
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_cndmask_b32_e32 v2, v0, v2, vcc_lo
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_and_not1_saveexec_b32 s0, s0
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_8
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: v_frexp_mant_f32_e64 v2, |v1|
; CHECK-NEXT: v_frexp_exp_i32_f32_e64 v7, |v0|
; CHECK-NEXT: v_frexp_mant_f32_e64 v10, |v0|
; CHECK-NEXT: s_mov_b32 s1, exec_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_ldexp_f32 v2, v2, 1
; CHECK-NEXT: v_add_nc_u32_e32 v9, -1, v7
; CHECK-NEXT: v_div_scale_f32 v3, null, v2, v2, 1.0
; CHECK-NEXT: v_div_scale_f32 v6, vcc_lo, 1.0, v2, 1.0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_rcp_f32_e32 v4, v3
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; CHECK-NEXT: v_fma_f32 v5, -v3, v4, 1.0
; CHECK-NEXT: v_fmac_f32_e32 v4, v5, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_mul_f32_e32 v5, v6, v4
; CHECK-NEXT: v_fma_f32 v8, -v3, v5, v6
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_fmac_f32_e32 v5, v8, v4
; CHECK-NEXT: v_frexp_exp_i32_f32_e64 v8, |v1|
; CHECK-NEXT: v_fma_f32 v6, -v3, v5, v6
; CHECK-NEXT: v_add_nc_u32_e32 v3, -1, v8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_div_fmas_f32 v4, v6, v4, v5
; CHECK-NEXT: v_sub_nc_u32_e32 v5, v9, v3
; CHECK-NEXT: v_ldexp_f32 v6, v10, 12
; CHECK-NEXT: v_div_fixup_f32 v4, v4, v2, 1.0
; CHECK-NEXT: v_cmpx_lt_i32_e32 12, v5
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_7
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: v_add_nc_u32_e32 v5, 12, v7
; CHECK-NEXT: s_mov_b32 s2, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_sub_nc_u32_e32 v5, v5, v8
; CHECK-NEXT: .LBB{{[0-9]+}}_5:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v7, v6
; CHECK-NEXT: v_dual_mul_f32 v6, v7, v4 :: v_dual_add_nc_u32 v5, -12, v5
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_rndne_f32_e32 v6, v6
; CHECK-NEXT: v_fma_f32 v6, -v6, v2, v7
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_add_f32_e32 v8, v6, v2
; CHECK-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0, v6
; CHECK-NEXT: v_cndmask_b32_e32 v6, v6, v8, vcc_lo
; CHECK-NEXT: v_cmp_ge_i32_e32 vcc_lo, 12, v5
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_ldexp_f32 v6, v6, 12
; CHECK-NEXT: s_or_b32 s2, vcc_lo, s2
; CHECK-NEXT: s_and_not1_b32 exec_lo, exec_lo, s2
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_5
; CHECK-NEXT: ; %bb.6:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s2
; CHECK-NEXT: v_mov_b32_e32 v6, v7
; CHECK-NEXT: .LBB{{[0-9]+}}_7:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s1
; CHECK-NEXT: v_add_nc_u32_e32 v5, -11, v5
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_ldexp_f32 v5, v6, v5
; CHECK-NEXT: v_mul_f32_e32 v4, v5, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_rndne_f32_e32 v4, v4
; CHECK-NEXT: v_fma_f32 v4, -v4, v2, v5
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_add_f32_e32 v2, v4, v2
; CHECK-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0, v4
; CHECK-NEXT: v_cndmask_b32_e32 v2, v4, v2, vcc_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_ldexp_f32 v2, v2, v3
; CHECK-NEXT: v_bfi_b32 v2, 0x7fffffff, v2, v0
; CHECK-NEXT: .LBB{{[0-9]+}}_8:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: v_cmp_lg_f32_e32 vcc_lo, 0, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_cndmask_b32_e32 v1, 0x7fc00000, v2, vcc_lo
; CHECK-NEXT: v_cmp_nle_f32_e64 vcc_lo, 0x7f800000, |v0|
; CHECK-NEXT: v_cndmask_b32_e32 v0, 0x7fc00000, v1, vcc_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_bfe_u32 v1, v0, 16, 1
; CHECK-NEXT: v_cmp_o_f32_e32 vcc_lo, v0, v0
; CHECK-NEXT: v_add3_u32 v1, v0, v1, 0x7fff
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_cndmask_b32_e32 v0, 0x7fc00000, v1, vcc_lo
; CHECK-NEXT: v_lshrrev_b32_e32 v0, 16, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = frem bfloat %x, %y
  ret bfloat %r
}

define i16 @lane_beside_a_late_poison_shift(<2 x i8> %x, <2 x i16> %y) {
; CHECK-LABEL: {{^}}lane_beside_a_late_poison_shift:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b16_e32 v0.h, v1.l
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_and_b32_e32 v0, 0xff00ff, v0
; CHECK-NEXT: v_pk_lshrrev_b16 v0, 0x100008, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = zext <2 x i8> %x to <2 x i16>
  %m0 = insertelement <2 x i16> %y, i16 8, i32 0
  %m1 = insertelement <2 x i16> %y, i16 16, i32 0
  %m = shufflevector <2 x i16> %m0, <2 x i16> %m1, <2 x i32> <i32 0, i32 2>
  %s = lshr <2 x i16> %a, %m
  %r = extractelement <2 x i16> %s, i32 0
  ret i16 %r
}
