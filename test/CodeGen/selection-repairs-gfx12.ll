; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 -O0 %s -o - | FileCheck %s

; NEEDS: cast_across_banks_to_copy -mcpu=gfx1200 -O0
define i64 @product_of_scalar_boolean(i32 inreg %x, i32 %y) {
; CHECK-LABEL: {{^}}product_of_scalar_boolean:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, v0
; CHECK-NEXT: s_mov_b32 s1, 0x3e8
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_cmp_lt_u32 s0, s1
; CHECK-NEXT: s_cselect_b32 s0, 1, 0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: ; kill:
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_and_b32 s0, s0, 1
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: v_mov_b32_e32 v3, v1
; CHECK-NEXT: v_mov_b32_e32 v4, 0
; CHECK-NEXT: v_mov_b32_e32 v5, 0
; CHECK-NEXT: v_mad_co_u64_u32 v[1:2], s0, v0, v3, v[4:5]
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: v_mov_b32_e32 v1, v2
; CHECK-NEXT: s_wait_alu depctr_va_sdst(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ult i32 %x, 1000
  %a = zext i1 %c to i64
  %b = zext i32 %y to i64
  %r = mul i64 %a, %b
  ret i64 %r
}

define double @negative_or_zero(double %x) {
; CHECK-LABEL: {{^}}negative_or_zero:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v3, v0
; CHECK-NEXT: v_mov_b32_e32 v2, v1
; CHECK-NEXT: v_mov_b32_e32 v0, v3
; CHECK-NEXT: v_mov_b32_e32 v1, v2
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v5, s1
; CHECK-NEXT: v_mov_b32_e32 v4, s0
; CHECK-NEXT: v_cmp_nge_f64_e64 s0, v[0:1], v[4:5]
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_wait_alu depctr_va_sdst(0)
; CHECK-NEXT: v_cndmask_b32_e64 v0, v0, v3, s0
; CHECK-NEXT: v_cndmask_b32_e64 v1, v1, v2, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = fcmp ult double %x, 0.0
  %r = select i1 %c, double %x, double 0.0
  ret double %r
}

define <3 x float> @negatives_or_zeros(<3 x float> %x) {
; CHECK-LABEL: {{^}}negatives_or_zeros:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: scratch_store_b32 off, v0, s32 offset:4
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: scratch_load_b32 v1, off, s32 offset:4
; CHECK-NEXT: scratch_store_b32 off, v0, s32
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: scratch_load_b32 v2, off, s32
; CHECK-NEXT: s_mov_b32 s1, 0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s1
; CHECK-NEXT: s_wait_loadcnt 0x1
; CHECK-NEXT: v_cmp_nge_f32_e64 s3, v1, v0
; CHECK-NEXT: v_mov_b32_e32 v0, s1
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_cmp_nge_f32_e64 s2, v2, v0
; CHECK-NEXT: v_mov_b32_e32 v0, s1
; CHECK-NEXT: v_cmp_nge_f32_e64 s0, v3, v0
; CHECK-NEXT: v_mov_b32_e32 v0, s1
; CHECK-NEXT: s_wait_alu depctr_va_sdst(0)
; CHECK-NEXT: v_cndmask_b32_e64 v0, v0, v1, s3
; CHECK-NEXT: v_mov_b32_e32 v1, s1
; CHECK-NEXT: v_cndmask_b32_e64 v1, v1, v2, s2
; CHECK-NEXT: v_mov_b32_e32 v2, s1
; CHECK-NEXT: v_cndmask_b32_e64 v2, v2, v3, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = fcmp ult <3 x float> %x, zeroinitializer
  %r = select <3 x i1> %c, <3 x float> %x, <3 x float> zeroinitializer
  ret <3 x float> %r
}

; NEEDS: fold_barrier_to_source -mcpu=gfx1200 -O0
define float @bits_of_a_constant() {
; CHECK-LABEL: {{^}}bits_of_a_constant:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_mov_b32 s0, 7
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = bitcast i32 7 to float
  ret float %r
}

define <2 x i32> @truncated_shuffle(<2 x i64> %x) {
; CHECK-LABEL: {{^}}truncated_shuffle:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, v2
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %second = shufflevector <2 x i64> %x, <2 x i64> zeroinitializer, <2 x i32> <i32 1, i32 1>
  %r = trunc <2 x i64> %second to <2 x i32>
  ret <2 x i32> %r
}

define i1 @odd_extension(i32 %x, i48 %y) {
; CHECK-LABEL: {{^}}odd_extension:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: scratch_store_b32 off, v1, s32
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: scratch_load_b32 v2, off, s32
; CHECK-NEXT: v_mov_b32_e32 v1, 31
; CHECK-NEXT: v_ashrrev_i32_e64 v4, v1, v0
; CHECK-NEXT: ; kill:
; CHECK-NEXT: v_mov_b32_e32 v1, v4
; CHECK-NEXT: v_bfe_i32 v4, v3, 0, 16
; CHECK-NEXT: ; kill:
; CHECK-NEXT: v_mov_b32_e32 v3, v4
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_cmp_lt_i64_e64 s0, v[0:1], v[2:3]
; CHECK-NEXT: v_mov_b32_e32 v1, 1
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_wait_alu depctr_va_sdst(0)
; CHECK-NEXT: v_cndmask_b32_e64 v0, v0, v1, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %wide = sext i32 %x to i48
  %r = icmp slt i48 %wide, %y
  ret i1 %r
}

; NEEDS: wide_high_short_to_word -mcpu=gfx1200 -O0
define float @second_half_of_scalar(i64 inreg %x, ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}second_half_of_scalar:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_mov_b32 s2, s1
; CHECK-NEXT: ; kill:
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_mov_b32 s1, s2
; CHECK-NEXT: v_mov_b32_e32 v2, v1
; CHECK-NEXT: ; kill:
; CHECK-NEXT: v_mov_b32_e32 v1, v2
; CHECK-NEXT: s_mov_b32 s2, 16
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_lshr_b64 s[2:3], s[0:1], s2
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v2, s2
; CHECK-NEXT: v_mov_b32_e32 v3, s3
; CHECK-NEXT: global_store_b64 v[0:1], v[2:3], off
; CHECK-NEXT: ; kill:
; CHECK-NEXT: s_cvt_hi_f32_f16 s0, s0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %shifted = lshr i64 %x, 16
  store i64 %shifted, ptr addrspace(1) %p
  %bits = trunc i64 %shifted to i16
  %half = bitcast i16 %bits to half
  %r = fpext half %half to float
  ret float %r
}

define <2 x half> @mixed_units(half %v, float inreg %a, float inreg %b, half inreg %c) {
; CHECK-LABEL: {{^}}mixed_units:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_xor_saveexec_b32 s4, -1
; CHECK-NEXT: scratch_store_b32 off, v4, s32
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: v_writelane_b32 v4, s0, 0
; CHECK-NEXT: s_mov_b32 s0, s1
; CHECK-NEXT: v_readlane_b32 s1, v4, 0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_writelane_b32 v4, s0, 1
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: v_readlane_b32 s2, v4, 1
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_cvt_f32_f16 s0, s0
; CHECK-NEXT: v_mov_b32_e32 v1, s1
; CHECK-NEXT: v_mov_b32_e32 v3, s2
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_fmac_f32 s0, s1, s2
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: v_fma_mixlo_f16 v2, v0, v1, v3 op_sel_hi:[1,0,0]
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_cvt_f16_f32 s0, s0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: v_mov_b32_e32 v1, 0xffff
; CHECK-NEXT: v_and_b32_e64 v1, v1, v2
; CHECK-NEXT: v_lshl_or_b32 v0, v0, 16, v1
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_load_b32 v4, off, s32
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %wide_v = fpext half %v to float
  %wide_c = fpext half %c to float
  %low = call float @llvm.fma.f32(float %wide_v, float %a, float %b)
  %high = call float @llvm.fma.f32(float %a, float %b, float %wide_c)
  %low_half = fptrunc float %low to half
  %high_half = fptrunc float %high to half
  %first = insertelement <2 x half> poison, half %low_half, i32 0
  %r = insertelement <2 x half> %first, half %high_half, i32 1
  ret <2 x half> %r
}

define i48 @odd_count(i48 %x) {
; CHECK-LABEL: {{^}}odd_count:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: scratch_store_b32 off, v0, s32
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: scratch_load_b32 v1, off, s32
; CHECK-NEXT: s_mov_b32 s0, 0xffff
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v2, s0
; CHECK-NEXT: v_and_b32_e64 v0, v0, v2
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_bcnt_u32_b32 v1, v1, 0
; CHECK-NEXT: v_bcnt_u32_b32 v0, v0, v1
; CHECK-NEXT: s_mov_b32 s0, 0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v1, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i48 @llvm.ctpop.i48(i48 %x)
  ret i48 %r
}
