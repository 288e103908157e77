; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s

; Short idioms that stock GlobalISel compiles poorly.

define void @byte_vector_bitops(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; CHECK-LABEL: {{^}}byte_vector_bitops:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_b32 v4, v[0:1], off
; CHECK-NEXT: global_load_b32 v2, v[2:3], off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v2, v4, v2
; CHECK-NEXT: global_store_b32 v[0:1], v2, off
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = load <4 x i8>, ptr addrspace(1) %p
  %b = load <4 x i8>, ptr addrspace(1) %q
  %r = xor <4 x i8> %a, %b
  store <4 x i8> %r, ptr addrspace(1) %p
  ret void
}

define amdgpu_ps float @clamp_modifier(float %x, float %y) {
; CHECK-LABEL: {{^}}clamp_modifier:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mul_f32_e64 v0, v0, v1 clamp
  %m = fmul float %x, %y
  %r = call float @llvm.amdgcn.fmed3.f32(float 0.0, float 1.0, float %m)
  ret float %r
}

define float @copysign_bfi(float %x, float %y) {
; CHECK-LABEL: {{^}}copysign_bfi:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bfi_b32 v0, 0x7fffffff, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.copysign.f32(float %x, float %y)
  ret float %r
}

define amdgpu_ps float @dynamic_vector_index(<16 x float> %v, i32 inreg %n) {
; CHECK-LABEL: {{^}}dynamic_vector_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v16, 1.0
; CHECK-NEXT: s_mov_b32 s0, 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
; CHECK-NEXT: s_mov_b32 m0, s0
; CHECK-NEXT: s_add_i32 s0, s0, 1
; CHECK-NEXT: v_movrels_b32_e32 v17, v0
; CHECK-NEXT: s_cmp_lg_u32 s2, s0
; CHECK-NEXT: v_mul_f32_e32 v16, v16, v17
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v0, v16
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %s = phi float [ 1.0, %entry ], [ %r, %loop ]
  %e = extractelement <16 x float> %v, i32 %i
  %r = fmul float %s, %e
  %j = add i32 %i, 1
  %c = icmp eq i32 %j, %n
  br i1 %c, label %exit, label %loop
exit:
  ret float %r
}

define double @f64_constant_in_vgpr(double %x) {
; CHECK-LABEL: {{^}}f64_constant_in_vgpr:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s0, 0x55555511
; CHECK-NEXT: s_mov_b32 s1, 0x3fc55555
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: v_fma_f64 v[2:3], v[0:1], v[0:1], s[0:1]
; CHECK-NEXT: s_mov_b32 s0, 0x555502a1
; CHECK-NEXT: s_mov_b32 s1, 0x3fa55555
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_fma_f64 v[0:1], v[0:1], v[2:3], s[0:1]
; CHECK-NEXT: s_mov_b32 s0, 0x11122322
; CHECK-NEXT: s_mov_b32 s1, 0x3f811111
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_add_f64 v[0:1], v[0:1], s[0:1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = call double @llvm.fma.f64(double %x, double %x, double 0x3FC5555555555511)
  %b = call double @llvm.fma.f64(double %x, double %a, double 0x3FA55555555502A1)
  %c = fadd double %b, 0x3F81111111122322
  ret double %c
}

define float @fmaak(float %x) {
; CHECK-LABEL: {{^}}fmaak:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s0, 0x3331bb4c
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: v_fmaak_f32 v0, s0, v0, 0xb5ddea0e
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = call float @llvm.fma.f32(float %x, float 0x3E66376980000000, float 0xBEBBBD41C0000000)
  ret float %a
}

define float @fp_constant_fold(float %x) {
; CHECK-LABEL: {{^}}fp_constant_fold:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_frexp_mant_f32_e32 v1, v0
; CHECK-NEXT: v_frexp_exp_i32_f32_e32 v0, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_dual_mul_f32 v1, 0x3f808081, v1 :: v_dual_add_nc_u32 v0, -8, v0
; CHECK-NEXT: v_ldexp_f32 v0, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = fdiv float %x, 255.0, !fpmath !{float 2.5}
  ret float %r
}

define float @image_dmask(<8 x i32> inreg %r, <4 x i32> inreg %s, float %u, float %v) {
; CHECK-LABEL: {{^}}image_dmask:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s12, s0
; CHECK-NEXT: s_mov_b32 s13, s1
; CHECK-NEXT: s_mov_b32 s14, s2
; CHECK-NEXT: s_mov_b32 s15, s3
; CHECK-NEXT: image_sample_lz v0, v[0:1], s[12:19], s[20:23] dmask:0x8 dim:SQ_RSRC_IMG_2D
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %t = call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32(i32 15, float %u, float %v, <8 x i32> %r, <4 x i32> %s, i1 false, i32 0, i32 0)
  %a = extractelement <4 x float> %t, i32 3
  ret float %a
}

define amdgpu_ps void @lane_mask_phi_constants(i32 %x, i32 %y, ptr addrspace(3) %p) {
; CHECK-LABEL: {{^}}lane_mask_phi_constants:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s0, 0
; CHECK-NEXT: s_mov_b32 s1, exec_lo
; CHECK-NEXT: v_cmpx_eq_u32_e32 0, v0
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_mov_b32 s0, exec_lo
; CHECK-NEXT: ds_store_b32 v2, v1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s1
; CHECK-NEXT: v_cndmask_b32_e64 v0, 7, v1, s0
; CHECK-NEXT: ds_store_b32 v2, v0
; CHECK-NEXT: s_endpgm
entry:
  %c = icmp eq i32 %x, 0
  br i1 %c, label %a, label %b
a:
  store volatile i32 %y, ptr addrspace(3) %p
  br label %b
b:
  %k = phi i1 [ false, %entry ], [ true, %a ]
  %v = select i1 %k, i32 %y, i32 7
  store i32 %v, ptr addrspace(3) %p
  ret void
}

@a = addrspace(3) global [256 x i32] poison
@b = addrspace(3) global [256 x i32] poison

define amdgpu_kernel void @lds_base_offset() {
; CHECK-LABEL: {{^}}lds_base_offset:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 2, v0
; CHECK-NEXT: ds_load_b32 v0, v2 offset:1024
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 2, v0
; CHECK-NEXT: ds_load_b32 v0, v2 offset:1024
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: ds_store_b32 v1, v0
; CHECK-NEXT: s_endpgm
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr inbounds nuw i32, ptr addrspace(3) @b, i32 %t
  %v = load i32, ptr addrspace(3) %p
  %q = getelementptr inbounds nuw i32, ptr addrspace(3) @b, i32 %v
  %w = load i32, ptr addrspace(3) %q
  store i32 %w, ptr addrspace(3) @a
  ret void
}

define float @sum_xyz(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}sum_xyz:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_b96 v[0:2], v[0:1], off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_add_f32_e32 v0, v0, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_add_f32_e32 v0, v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = load <4 x float>, ptr addrspace(1) %p, align 16
  %x = extractelement <4 x float> %v, i32 0
  %y = extractelement <4 x float> %v, i32 1
  %z = extractelement <4 x float> %v, i32 2
  %xy = fadd float %x, %y
  %r = fadd float %xy, %z
  ret float %r
}

define float @min3_max3(float %a, float %b, float %c) {
; CHECK-LABEL: {{^}}min3_max3:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_max3_f32 v0, v0, v1, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %m = call nnan float @llvm.maxnum.f32(float %a, float %b)
  %r = call nnan float @llvm.maxnum.f32(float %m, float %c)
  ret float %r
}

define i32 @mul24_demanded_bits(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}mul24_demanded_bits:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_i32_i24_e32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = shl i32 %x, 8
  %b = ashr i32 %a, 8
  %c = shl i32 %y, 8
  %d = ashr i32 %c, 8
  %m = mul i32 %b, %d
  ret i32 %m
}

define amdgpu_ps float @phi_constant_via_sgpr(i32 %n, ptr addrspace(3) %p) {
; CHECK-LABEL: {{^}}phi_constant_via_sgpr:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc_lo, 2, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_and_saveexec_b32 s0, vcc_lo
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: ds_load_b32 v0, v1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
entry:
  %c = icmp slt i32 %n, 2
  br i1 %c, label %a, label %end
a:
  %v = load float, ptr addrspace(3) %p
  br label %end
end:
  %r = phi float [ 0.0, %entry ], [ %v, %a ]
  ret float %r
}

define amdgpu_ps void @ptradd_sgpr_base(ptr addrspace(1) inreg %p, ptr addrspace(1) inreg %q, i64 %i) {
; CHECK-LABEL: {{^}}ptradd_sgpr_base:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_lshlrev_b64 v[0:1], 2, v[0:1]
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_add_co_u32 v2, vcc_lo, s2, v0
; CHECK-NEXT: v_add_co_ci_u32_e64 v3, null, s3, v1, vcc_lo
; CHECK-NEXT: v_add_co_u32 v0, vcc_lo, s4, v0
; CHECK-NEXT: global_load_b32 v2, v[2:3], off
; CHECK-NEXT: v_add_co_ci_u32_e64 v1, null, s5, v1, vcc_lo
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_b32 v[0:1], v2, off
; CHECK-NEXT: s_endpgm
  %a = getelementptr float, ptr addrspace(1) %p, i64 %i
  %b = getelementptr float, ptr addrspace(1) %q, i64 %i
  %v = load float, ptr addrspace(1) %a
  store float %v, ptr addrspace(1) %b
  ret void
}

define amdgpu_ps float @ptradd_shl_add(ptr addrspace(3) inreg %p, i32 %i) {
; CHECK-LABEL: {{^}}ptradd_shl_add:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_lshl_add_u32 v0, v0, 2, s2
; CHECK-NEXT: ds_load_b32 v0, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
  %a = getelementptr float, ptr addrspace(3) %p, i32 %i
  %v = load float, ptr addrspace(3) %a
  ret float %v
}

define i32 @sdiv_pow2(i32 %x) {
; CHECK-LABEL: {{^}}sdiv_pow2:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_lshrrev_b32_e32 v1, 28, v1
; CHECK-NEXT: v_add_nc_u32_e32 v0, v0, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_and_b32_e32 v0, -16, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %d = sdiv i32 %x, 16
  %r = shl nsw i32 %d, 4
  ret i32 %r
}

define float @select_index(<4 x float> %v, float %a, float %b) {
; CHECK-LABEL: {{^}}select_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_lt_f32_e32 vcc_lo, v4, v5
; CHECK-NEXT: v_cndmask_b32_e32 v0, v3, v2, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = fcmp olt float %a, %b
  %i = select i1 %c, i32 2, i32 3
  %r = extractelement <4 x float> %v, i32 %i
  ret float %r
}

define void @splat_constant_store(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}splat_constant_store:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, 0x40400000
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_dual_mov_b32 v3, v2 :: v_dual_add_nc_u32 v4, 0, v2
; CHECK-NEXT: v_mov_b32_e32 v5, v2
; CHECK-NEXT: global_store_b128 v[0:1], v[2:5], off
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store <4 x float> splat (float 3.0), ptr addrspace(1) %p
  ret void
}

define amdgpu_ps float @table_lookup_saddr(ptr addrspace(1) inreg %table, i32 %x) {
; CHECK-LABEL: {{^}}table_lookup_saddr:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_bfe_u32 v0, v0, 8, 8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: global_load_b32 v0, v0, s[2:3]
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %v = bitcast i32 %x to <4 x i8>
  %b = extractelement <4 x i8> %v, i32 1
  %z = zext i8 %b to i64
  %a = getelementptr inbounds nuw float, ptr addrspace(1) %table, i64 %z
  %r = load float, ptr addrspace(1) %a
  ret float %r
}

define amdgpu_ps void @uniform_bool_branch(i32 inreg %n, i32 %x, ptr addrspace(3) %p) {
; CHECK-LABEL: {{^}}uniform_bool_branch:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_cmp_ge_i32 s2, 2
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: ds_load_b32 v0, v1
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: ds_store_b32 v1, v0
; CHECK-NEXT: s_endpgm
  %c = icmp slt i32 %n, 2
  br i1 %c, label %a, label %b
a:
  store volatile i32 %x, ptr addrspace(3) %p
  br label %end
b:
  %v = load volatile i32, ptr addrspace(3) %p
  br label %end
end:
  ret void
}

define i32 @uniform_division(i32 inreg %a, i32 inreg %b, i32 %x) {
; CHECK-LABEL: {{^}}uniform_division:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_f32_u32_e32 v1, s1
; CHECK-NEXT: s_sub_i32 s3, 0, s1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_rcp_f32_e32 v1, v1
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; CHECK-NEXT: v_mul_f32_e32 v1, 0x4f7ffffe, v1
; CHECK-NEXT: v_cvt_u32_f32_e32 v1, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_readfirstlane_b32 s2, v1
; CHECK-NEXT: s_mul_i32 s3, s3, s2
; CHECK-NEXT: s_mul_hi_u32 s3, s2, s3
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: s_add_i32 s2, s2, s3
; CHECK-NEXT: s_mul_hi_u32 s2, s0, s2
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: s_mul_i32 s3, s2, s1
; CHECK-NEXT: s_sub_i32 s0, s0, s3
; CHECK-NEXT: s_add_i32 s3, s2, 1
; CHECK-NEXT: s_sub_i32 s4, s0, s1
; CHECK-NEXT: s_cmp_ge_u32 s0, s1
; CHECK-NEXT: s_cselect_b32 s2, s3, s2
; CHECK-NEXT: s_cselect_b32 s0, s4, s0
; CHECK-NEXT: s_add_i32 s3, s2, 1
; CHECK-NEXT: s_cmp_ge_u32 s0, s1
; CHECK-NEXT: s_cselect_b32 s0, s3, s2
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: v_xor_b32_e32 v0, s0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %q = udiv i32 %a, %b
  %r = xor i32 %q, %x
  ret i32 %r
}

define amdgpu_ps float @uniform_loop_phi(ptr addrspace(4) inreg %p, i64 inreg %n, float %x) {
; CHECK-LABEL: {{^}}uniform_loop_phi:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_load_b32 s0, s[2:3], 0x0
; CHECK-NEXT: s_add_u32 s4, s4, -3
; CHECK-NEXT: s_addc_u32 s5, s5, -1
; CHECK-NEXT: s_add_u32 s2, s2, 12
; CHECK-NEXT: s_addc_u32 s3, s3, 0
; CHECK-NEXT: s_cmp_lg_u64 s[4:5], 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v0, s0, v0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %j, %loop ]
  %s = phi float [ %x, %entry ], [ %r, %loop ]
  %a = getelementptr float, ptr addrspace(4) %p, i64 %i
  %v = load float, ptr addrspace(4) %a
  %r = fmul float %s, %v
  %j = add i64 %i, 3
  %c = icmp eq i64 %j, %n
  br i1 %c, label %exit, label %loop
exit:
  ret float %r
}

define i32 @variable_bfe(i32 %x, i32 %n) {
; CHECK-LABEL: {{^}}variable_bfe:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bfe_u32 v0, v0, v1, 2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i32 %x, %n
  %r = and i32 %s, 3
  ret i32 %r
}

define i32 @widening_multiply(i32 %a, i32 %b) {
; CHECK-LABEL: {{^}}widening_multiply:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_hi_i32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %x = sext i32 %a to i64
  %y = sext i32 %b to i64
  %m = mul i64 %x, %y
  %h = lshr i64 %m, 32
  %r = trunc i64 %h to i32
  ret i32 %r
}
