; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 -burnish-verify-banks %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mcpu=gfx1100 -burnish-verify-banks %s -o - | FileCheck %s --check-prefixes=GFX11

define amdgpu_kernel void @mul128(i64 %x, ptr addrspace(1) %p) {
; GFX9-LABEL: {{^}}mul128:
; GFX9: .end_amd_kernel_code_t
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; GFX9-NEXT: v_mov_b32_e32 v2, 0
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-NEXT: s_mul_i32 s4, s0, 0x7f4a7c15
; GFX9-NEXT: s_mul_hi_u32 s5, s0, 0x7f4a7c15
; GFX9-NEXT: s_mul_i32 s0, s0, 0x9e3779b9
; GFX9-NEXT: s_mul_i32 s1, s1, 0x7f4a7c15
; GFX9-NEXT: s_add_i32 s1, s1, s0
; GFX9-NEXT: s_mul_hi_u32 s0, s4, 0x1ce4e5b9
; GFX9-NEXT: s_add_i32 s1, s5, s1
; GFX9-NEXT: s_mul_i32 s5, s4, 0xbf58476d
; GFX9-NEXT: s_mul_hi_u32 s4, s4, 0xbf58476d
; GFX9-NEXT: s_add_u32 s0, s5, s0
; GFX9-NEXT: s_addc_u32 s4, s4, 0
; GFX9-NEXT: s_mul_i32 s5, s1, 0x1ce4e5b9
; GFX9-NEXT: s_mul_hi_u32 s6, s1, 0x1ce4e5b9
; GFX9-NEXT: s_add_u32 s0, s5, s0
; GFX9-NEXT: s_addc_u32 s0, s6, 0
; GFX9-NEXT: s_add_u32 s0, s4, s0
; GFX9-NEXT: s_addc_u32 s4, 0, 0
; GFX9-NEXT: s_mul_i32 s5, s1, 0xbf58476d
; GFX9-NEXT: s_mul_hi_u32 s1, s1, 0xbf58476d
; GFX9-NEXT: s_add_u32 s0, s5, s0
; GFX9-NEXT: s_addc_u32 s1, s1, s4
; GFX9-NEXT: v_mov_b64_e32 v[0:1], s[0:1]
; GFX9-NEXT: global_store_dwordx2 v2, v[0:1], s[2:3]
; GFX9-NEXT: s_endpgm
; GFX11-LABEL: {{^}}mul128:
; GFX11: .end_amd_kernel_code_t
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_load_b128 s[0:3], s[4:5], 0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: s_mul_i32 s4, s0, 0x7f4a7c15
; GFX11-NEXT: s_mul_hi_u32 s5, s0, 0x7f4a7c15
; GFX11-NEXT: s_mul_i32 s0, s0, 0x9e3779b9
; GFX11-NEXT: s_mul_i32 s1, s1, 0x7f4a7c15
; GFX11-NEXT: s_add_i32 s0, s5, s0
; GFX11-NEXT: s_mul_hi_u32 s5, s4, 0x1ce4e5b9
; GFX11-NEXT: s_mul_i32 s6, s4, 0xbf58476d
; GFX11-NEXT: s_add_i32 s0, s0, s1
; GFX11-NEXT: s_mul_hi_u32 s4, s4, 0xbf58476d
; GFX11-NEXT: s_add_u32 s1, s6, s5
; GFX11-NEXT: s_mul_i32 s5, s0, 0xbf58476d
; GFX11-NEXT: s_mul_i32 s7, s0, 0x1ce4e5b9
; GFX11-NEXT: s_addc_u32 s4, s4, s5
; GFX11-NEXT: s_mul_hi_u32 s6, s0, 0xbf58476d
; GFX11-NEXT: s_mul_hi_u32 s0, s0, 0x1ce4e5b9
; GFX11-NEXT: s_cselect_b32 s5, 1, 0
; GFX11-NEXT: s_add_u32 s1, s7, s1
; GFX11-NEXT: s_addc_u32 s0, s0, s4
; GFX11-NEXT: s_addc_u32 s1, s5, s6
; GFX11-NEXT: v_dual_mov_b32 v3, 0 :: v_dual_mov_b32 v0, s0
; GFX11-NEXT: v_mov_b32_e32 v1, s1
; GFX11-NEXT: global_store_b64 v3, v[0:1], s[2:3]
; GFX11-NEXT: s_endpgm
  %a = mul i64 %x, -7046029254386353131
  %b = zext i64 %a to i128
  %c = mul i128 %b, 13787848793156543929
  %d = lshr i128 %c, 64
  %e = trunc i128 %d to i64
  store i64 %e, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @true16_uniform_load(ptr addrspace(4) %in, ptr addrspace(1) %out) {
; GFX9-LABEL: {{^}}true16_uniform_load:
; GFX9: .end_amd_kernel_code_t
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; GFX9-NEXT: v_mov_b32_e32 v1, 0
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-NEXT: s_load_dword s4, s[0:1], 0x20
; GFX9-NEXT: s_load_dword s5, s[0:1], 0x0
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-NEXT: v_mov_b32_e32 v0, s4
; GFX9-NEXT: v_add_u16_e64 v0, s5, v0 clamp
; GFX9-NEXT: global_store_short v1, v0, s[2:3]
; GFX9-NEXT: s_endpgm
; GFX11-LABEL: {{^}}true16_uniform_load:
; GFX11: .end_amd_kernel_code_t
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_load_b128 s[0:3], s[4:5], 0x0
; GFX11-NEXT: v_mov_b32_e32 v1, 0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: s_load_b32 s4, s[0:1], 0x0
; GFX11-NEXT: s_load_b32 s0, s[0:1], 0x20
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: v_add_nc_u16 v0.l, s4, s0 clamp
; GFX11-NEXT: global_store_b16 v1, v0, s[2:3]
; GFX11-NEXT: s_endpgm
  %a = load i16, ptr addrspace(4) %in, align 32
  %q = getelementptr i8, ptr addrspace(4) %in, i64 32
  %b = load i16, ptr addrspace(4) %q, align 32
  %r = call i16 @llvm.uadd.sat.i16(i16 %a, i16 %b)
  store i16 %r, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @true16_zext_vector(ptr addrspace(1) %p, <2 x i16> %v) {
; GFX9-LABEL: {{^}}true16_zext_vector:
; GFX9: .end_amd_kernel_code_t
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_load_dword s2, s[4:5], 0x8
; GFX9-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; GFX9-NEXT: v_mov_b32_e32 v1, 0
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-NEXT: s_lshr_b32 s2, s2, 16
; GFX9-NEXT: s_and_b64 s[2:3], s[2:3], 0xffff
; GFX9-NEXT: s_lshl_b64 s[2:3], s[2:3], 2
; GFX9-NEXT: s_load_dword s2, s[0:1], s2 offset:0x0
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-NEXT: v_cvt_f32_u32_e32 v0, s2
; GFX9-NEXT: global_store_dword v1, v0, s[0:1]
; GFX9-NEXT: s_endpgm
; GFX11-LABEL: {{^}}true16_zext_vector:
; GFX11: .end_amd_kernel_code_t
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: s_load_b32 s2, s[4:5], 0x8
; GFX11-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; GFX11-NEXT: s_mov_b32 s3, 0
; GFX11-NEXT: v_mov_b32_e32 v1, 0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: s_lshr_b32 s2, s2, 16
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_and_b32 s2, s2, 0xffff
; GFX11-NEXT: s_lshl_b64 s[2:3], s[2:3], 2
; GFX11-NEXT: s_load_b32 s2, s[0:1], s2 offset:0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: v_cvt_f32_u32_e32 v0, s2
; GFX11-NEXT: global_store_b32 v1, v0, s[0:1]
; GFX11-NEXT: s_endpgm
  %z = zext <2 x i16> %v to <2 x i64>
  %i = extractelement <2 x i64> %z, i64 1
  %a = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %r = load i32, ptr addrspace(1) %a
  %f = uitofp i32 %r to float
  store float %f, ptr addrspace(1) %p
  ret void
}

define i64 @sext_inreg64_above32(i64 %x) {
; GFX9-LABEL: {{^}}sext_inreg64_above32:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_bfe_i32 v1, v1, 0, 16
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}sext_inreg64_above32:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_i32 v1, v1, 0, 16
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %s = shl i64 %x, 16
  %r = ashr i64 %s, 16
  ret i64 %r
}

define i32 @extract_width_above_31(i32 inreg %x, i32 inreg %w) {
; GFX9-LABEL: {{^}}extract_width_above_31:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_and_b32 s1, s1, 31
; GFX9-NEXT: s_pack_ll_b32_b16 s1, 4, s1
; GFX9-NEXT: s_bfe_u32 s1, s0, s1
; GFX9-NEXT: s_bfe_i32 s0, s0, 0x80004
; GFX9-NEXT: s_xor_b32 s0, s1, s0
; GFX9-NEXT: v_mov_b32_e32 v0, s0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}extract_width_above_31:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_and_b32 s1, s1, 31
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_pack_ll_b32_b16 s1, 4, s1
; GFX11-NEXT: s_bfe_u32 s1, s0, s1
; GFX11-NEXT: s_bfe_i32 s0, s0, 0x80004
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_xor_b32 s0, s1, s0
; GFX11-NEXT: v_mov_b32_e32 v0, s0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.ubfe(i32 %x, i32 4, i32 %w)
  %b = call i32 @llvm.amdgcn.sbfe(i32 %x, i32 4, i32 40)
  %r = xor i32 %a, %b
  ret i32 %r
}

define i64 @signed_overflow(i64 %x, i64 %y) {
; GFX9-LABEL: {{^}}signed_overflow:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mul_hi_u32 v4, v0, v2
; GFX9-NEXT: v_mov_b32_e32 v5, 0
; GFX9-NEXT: v_mad_u64_u32 v[6:7], s[0:1], v1, v2, v[4:5]
; GFX9-NEXT: v_mov_b32_e32 v4, v7
; GFX9-NEXT: v_mov_b32_e32 v7, v5
; GFX9-NEXT: v_mad_u64_u32 v[6:7], s[0:1], v0, v3, v[6:7]
; GFX9-NEXT: v_mad_u64_u32 v[8:9], s[0:1], v1, v3, v[4:5]
; GFX9-NEXT: v_mov_b32_e32 v4, v7
; GFX9-NEXT: v_ashrrev_i32_e32 v6, 31, v1
; GFX9-NEXT: v_lshl_add_u64 v[4:5], v[8:9], 0, v[4:5]
; GFX9-NEXT: v_and_b32_e32 v7, v6, v2
; GFX9-NEXT: v_and_b32_e32 v6, v6, v3
; GFX9-NEXT: v_sub_co_u32_e32 v4, vcc, v4, v7
; GFX9-NEXT: s_nop 1
; GFX9-NEXT: v_subb_co_u32_e32 v5, vcc, v5, v6, vcc
; GFX9-NEXT: v_ashrrev_i32_e32 v6, 31, v3
; GFX9-NEXT: v_and_b32_e32 v7, v6, v0
; GFX9-NEXT: v_and_b32_e32 v6, v6, v1
; GFX9-NEXT: v_sub_co_u32_e32 v4, vcc, v4, v7
; GFX9-NEXT: v_mul_lo_u32 v7, v3, v0
; GFX9-NEXT: s_nop 0
; GFX9-NEXT: v_subb_co_u32_e32 v5, vcc, v5, v6, vcc
; GFX9-NEXT: v_mul_lo_u32 v6, v1, v2
; GFX9-NEXT: v_mad_u64_u32 v[2:3], s[0:1], v0, v2, 0
; GFX9-NEXT: v_add3_u32 v3, v6, v7, v3
; GFX9-NEXT: v_ashrrev_i32_e32 v6, 31, v3
; GFX9-NEXT: v_mov_b32_e32 v7, v6
; GFX9-NEXT: v_cmp_ne_u64_e32 vcc, v[4:5], v[6:7]
; GFX9-NEXT: s_nop 1
; GFX9-NEXT: v_cndmask_b32_e32 v0, v2, v0, vcc
; GFX9-NEXT: v_cndmask_b32_e32 v1, v3, v1, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}signed_overflow:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mul_hi_u32 v9, v0, v2
; GFX11-NEXT: v_mov_b32_e32 v10, 0
; GFX11-NEXT: v_mad_u64_u32 v[7:8], null, v0, v2, 0
; GFX11-NEXT: v_ashrrev_i32_e32 v15, 31, v3
; GFX11-NEXT: v_ashrrev_i32_e32 v14, 31, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_mad_u64_u32 v[4:5], null, v1, v2, v[9:10]
; GFX11-NEXT: v_mov_b32_e32 v9, v4
; GFX11-NEXT: v_mov_b32_e32 v6, v10
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX11-NEXT: v_mad_u64_u32 v[11:12], null, v0, v3, v[8:9]
; GFX11-NEXT: v_mad_u64_u32 v[12:13], null, v1, v3, v[5:6]
; GFX11-NEXT: v_mad_u64_u32 v[4:5], null, v0, v3, v[9:10]
; GFX11-NEXT: v_and_b32_e32 v8, v14, v3
; GFX11-NEXT: v_and_b32_e32 v6, v14, v2
; GFX11-NEXT: v_and_b32_e32 v9, v15, v0
; GFX11-NEXT: v_mad_u64_u32 v[3:4], null, v1, v2, v[11:12]
; GFX11-NEXT: v_add_co_u32 v2, vcc_lo, v12, v5
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_add_co_ci_u32_e64 v4, null, 0, v13, vcc_lo
; GFX11-NEXT: v_and_b32_e32 v5, v15, v1
; GFX11-NEXT: v_sub_co_u32 v2, vcc_lo, v2, v6
; GFX11-NEXT: v_sub_co_ci_u32_e64 v6, null, v4, v8, vcc_lo
; GFX11-NEXT: v_ashrrev_i32_e32 v4, 31, v3
; GFX11-NEXT: v_sub_co_u32 v8, vcc_lo, v2, v9
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_sub_co_ci_u32_e64 v9, null, v6, v5, vcc_lo
; GFX11-NEXT: v_mov_b32_e32 v5, v4
; GFX11-NEXT: v_cmp_ne_u64_e32 vcc_lo, v[8:9], v[4:5]
; GFX11-NEXT: v_cndmask_b32_e32 v0, v7, v0, vcc_lo
; GFX11-NEXT: v_cndmask_b32_e32 v1, v3, v1, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %both = call { i64, i1 } @llvm.smul.with.overflow(i64 %x, i64 %y)
  %product = extractvalue { i64, i1 } %both, 0
  %overflow = extractvalue { i64, i1 } %both, 1
  %r = select i1 %overflow, i64 %x, i64 %product
  ret i64 %r
}

define i8 @saturated_byte(float %x) {
; GFX9-LABEL: {{^}}saturated_byte:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_cvt_u32_f32_e32 v1, v0
; GFX9-NEXT: s_mov_b32 s0, 0x437f0000
; GFX9-NEXT: v_cmp_le_f32_e32 vcc, 0, v0
; GFX9-NEXT: v_mov_b32_e32 v2, 0xffff
; GFX9-NEXT: s_nop 0
; GFX9-NEXT: v_cndmask_b32_e32 v1, 0, v1, vcc
; GFX9-NEXT: v_cmp_nlt_f32_e32 vcc, s0, v0
; GFX9-NEXT: s_nop 1
; GFX9-NEXT: v_cndmask_b32_e32 v0, v2, v1, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}saturated_byte:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_cvt_u32_f32_e32 v1, v0
; GFX11-NEXT: v_cmp_le_f32_e32 vcc_lo, 0, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX11-NEXT: v_cndmask_b32_e32 v1, 0, v1, vcc_lo
; GFX11-NEXT: v_cmp_nlt_f32_e32 vcc_lo, 0x437f0000, v0
; GFX11-NEXT: v_cndmask_b32_e32 v0, 0xffff, v1, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call i8 @llvm.fptoui.sat(float %x)
  ret i8 %r
}

define half @narrowed_product(float %x) {
; GFX9-LABEL: {{^}}narrowed_product:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s0, 0x40400000
; GFX9-NEXT: v_fma_mixlo_f16 v0, v0, s0, neg(0)
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}narrowed_product:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_mov_b32 s0, 0x40400000
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_fma_mixlo_f16 v0, v0, s0, neg(0)
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %product = fmul float %x, 3.0
  %r = fptrunc float %product to half
  ret half %r
}

define <2 x float> @mixed_halves(<2 x half> %x) {
; GFX9-LABEL: {{^}}mixed_halves:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_cvt_f32_f16_e32 v2, v0
; GFX9-NEXT: v_cvt_f32_f16_sdwa v3, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1
; GFX9-NEXT: s_mov_b32 s0, 0x40400000
; GFX9-NEXT: v_pk_fma_f32 v[0:1], v[2:3], s[0:1], 1.0 op_sel_hi:[1,0,0]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}mixed_halves:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mov_b32_e32 v1, 1.0
; GFX11-NEXT: s_mov_b32 s0, 0x40400000
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: v_fma_mix_f32 v2, v0, s0, v1 op_sel_hi:[1,0,0]
; GFX11-NEXT: v_fma_mix_f32 v1, v0, s0, v1 op_sel:[1,0,0] op_sel_hi:[1,0,0]
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX11-NEXT: v_mov_b32_e32 v0, v2
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %wide = fpext <2 x half> %x to <2 x float>
  %r = call <2 x float> @llvm.fma(<2 x float> %wide, <2 x float> splat (float 3.0), <2 x float> splat (float 1.0))
  ret <2 x float> %r
}

define <2 x i16> @pair_of_banks(i64 %x, i16 inreg %y) {
; GFX9-LABEL: {{^}}pair_of_banks:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v0, 0xffff, v0
; GFX9-NEXT: v_lshl_or_b32 v0, s0, 16, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}pair_of_banks:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v0, 0xffff, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_lshl_or_b32 v0, s0, 16, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %low = trunc i64 %x to i16
  %a = insertelement <2 x i16> poison, i16 %low, i32 0
  %r = insertelement <2 x i16> %a, i16 %y, i32 1
  ret <2 x i16> %r
}

define i16 @sum_of_halves(<2 x i16> %v) {
; GFX9-LABEL: {{^}}sum_of_halves:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_add_u16_sdwa v0, v0, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}sum_of_halves:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_add_nc_u16 v0.l, v0.l, v0.h
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %a = extractelement <2 x i16> %v, i32 0
  %b = extractelement <2 x i16> %v, i32 1
  %r = add i16 %a, %b
  ret i16 %r
}

define i8 @byte_of_shorts(<2 x i16> %v, i32 %x) {
; GFX9-LABEL: {{^}}byte_of_shorts:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v1, 3, v1
; GFX9-NEXT: v_lshlrev_b32_e32 v1, 3, v1
; GFX9-NEXT: v_lshrrev_b32_e32 v0, v1, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}byte_of_shorts:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v1, 3, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_lshlrev_b32_e32 v1, 3, v1
; GFX11-NEXT: v_lshrrev_b32_e32 v0, v1, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %bytes = bitcast <2 x i16> %v to <4 x i8>
  %i = and i32 %x, 3
  %r = extractelement <4 x i8> %bytes, i32 %i
  ret i8 %r
}

define i64 @bytes_of_shorts(<4 x i16> %v) {
; GFX9-LABEL: {{^}}bytes_of_shorts:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s0, 0x1000302
; GFX9-NEXT: v_perm_b32 v2, v1, v1, s0
; GFX9-NEXT: v_perm_b32 v1, v0, v0, s0
; GFX9-NEXT: v_mov_b32_e32 v0, v2
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}bytes_of_shorts:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_perm_b32 v2, v1, v1, 0x1000302
; GFX11-NEXT: v_perm_b32 v1, v0, v0, 0x1000302
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX11-NEXT: v_mov_b32_e32 v0, v2
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %reversed = shufflevector <4 x i16> %v, <4 x i16> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %bytes = bitcast <4 x i16> %reversed to <8 x i8>
  %r = bitcast <8 x i8> %bytes to i64
  ret i64 %r
}

define i64 @wide_extension_of_load(ptr addrspace(1) %p, i32 %x) {
; GFX9-LABEL: {{^}}wide_extension_of_load:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: global_load_dwordx2 v[0:1], v[0:1], off
; GFX9-NEXT: v_and_b32_e32 v6, 63, v2
; GFX9-NEXT: v_sub_u32_e32 v7, 64, v6
; GFX9-NEXT: v_cmp_eq_u32_e32 vcc, 0, v6
; GFX9-NEXT: s_waitcnt vmcnt(0)
; GFX9-NEXT: v_ashrrev_i32_e32 v4, 31, v1
; GFX9-NEXT: v_mov_b32_e32 v5, v4
; GFX9-NEXT: v_lshrrev_b64 v[2:3], v2, v[0:1]
; GFX9-NEXT: v_lshlrev_b64 v[4:5], v7, v[4:5]
; GFX9-NEXT: v_or_b32_e32 v2, v2, v4
; GFX9-NEXT: v_or_b32_e32 v3, v3, v5
; GFX9-NEXT: v_cndmask_b32_e32 v0, v2, v0, vcc
; GFX9-NEXT: v_cndmask_b32_e32 v1, v3, v1, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}wide_extension_of_load:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: global_load_b64 v[0:1], v[0:1], off
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_ashrrev_i32_e32 v3, 31, v1
; GFX11-NEXT: v_lshrrev_b64 v[5:6], v2, v[0:1]
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_dual_mov_b32 v4, v3 :: v_dual_and_b32 v7, 63, v2
; GFX11-NEXT: v_sub_nc_u32_e32 v8, 64, v7
; GFX11-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v7
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_lshlrev_b64 v[2:3], v8, v[3:4]
; GFX11-NEXT: v_or_b32_e32 v2, v5, v2
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_or_b32_e32 v3, v6, v3
; GFX11-NEXT: v_dual_cndmask_b32 v0, v2, v0 :: v_dual_cndmask_b32 v1, v3, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %loaded = load i64, ptr addrspace(1) %p
  %wide = sext i64 %loaded to i128
  %n = and i32 %x, 63
  %amount = zext i32 %n to i128
  %shifted = lshr i128 %wide, %amount
  %r = trunc i128 %shifted to i64
  ret i64 %r
}

define i8 @three_way_compare(i32 %x, i32 %y) {
; GFX9-LABEL: {{^}}three_way_compare:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_cmp_gt_i32_e32 vcc, v0, v1
; GFX9-NEXT: s_nop 1
; GFX9-NEXT: v_cndmask_b32_e64 v2, 0, 1, vcc
; GFX9-NEXT: v_cmp_lt_i32_e32 vcc, v0, v1
; GFX9-NEXT: s_nop 1
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; GFX9-NEXT: v_sub_u16_e32 v0, v2, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}three_way_compare:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_cmp_gt_i32_e32 vcc_lo, v0, v1
; GFX11-NEXT: v_cndmask_b32_e64 v2, 0, 1, vcc_lo
; GFX11-NEXT: v_cmp_lt_i32_e32 vcc_lo, v0, v1
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_sub_nc_u16 v0.l, v2.l, v0.l
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call i8 @llvm.scmp(i32 %x, i32 %y)
  ret i8 %r
}

define float @nearest_integer(float %x) {
; GFX9-LABEL: {{^}}nearest_integer:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_rndne_f32_e32 v0, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}nearest_integer:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_rndne_f32_e32 v0, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.nearbyint(float %x)
  ret float %r
}

define <2 x i16> @swapped_truncations(ptr addrspace(1) %p) {
; GFX9-LABEL: {{^}}swapped_truncations:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: global_load_dwordx2 v[0:1], v[0:1], off sc0 sc1
; GFX9-NEXT: s_waitcnt vmcnt(0)
; GFX9-NEXT: s_mov_b32 s0, 0x5040100
; GFX9-NEXT: v_perm_b32 v0, v0, v1, s0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}swapped_truncations:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: global_load_b64 v[0:1], v[0:1], off glc dlc
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_mov_b16_e32 v1.h, v0.l
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_mov_b32_e32 v0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %x = load volatile <2 x i32>, ptr addrspace(1) %p
  %high = extractelement <2 x i32> %x, i32 1
  %low = extractelement <2 x i32> %x, i32 0
  %first = trunc i32 %high to i16
  %second = trunc i32 %low to i16
  %half = insertelement <2 x i16> poison, i16 %first, i32 0
  %r = insertelement <2 x i16> %half, i16 %second, i32 1
  ret <2 x i16> %r
}

define i32 @product_of_negated_bits(float %x, i32 %y) {
; GFX9-LABEL: {{^}}product_of_negated_bits:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_xor_b32_e32 v2, 0x80000000, v0
; GFX9-NEXT: v_ffbh_u32_e32 v0, v2
; GFX9-NEXT: v_min_u32_e32 v0, 32, v0
; GFX9-NEXT: v_mad_u64_u32 v[0:1], s[0:1], v2, v1, v[0:1]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}product_of_negated_bits:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_xor_b32_e32 v4, 0x80000000, v0
; GFX11-NEXT: v_mov_b32_e32 v2, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_clz_i32_u32_e32 v0, v4
; GFX11-NEXT: v_min_u32_e32 v3, 32, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_mad_u64_u32 v[0:1], null, v4, v2, v[3:4]
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %negated = fneg float %x
  %bits = bitcast float %negated to i32
  %product = mul i32 %bits, %y
  %zeros = call i32 @llvm.ctlz(i32 %bits, i1 false)
  %r = add i32 %product, %zeros
  ret i32 %r
}

define i64 @wide_scalar_elements(<8 x i64> inreg %v, i32 inreg %x) {
; GFX9-LABEL: {{^}}wide_scalar_elements:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s12, s0
; GFX9-NEXT: s_and_b32 s0, s28, 7
; GFX9-NEXT: s_mov_b32 s13, s1
; GFX9-NEXT: s_mov_b32 s14, s2
; GFX9-NEXT: s_mov_b32 s15, s3
; GFX9-NEXT: s_lshl_b32 m0, s0, 1
; GFX9-NEXT: s_bfe_u32 s1, s28, 0x30003
; GFX9-NEXT: s_movreld_b32 s12, -3
; GFX9-NEXT: s_movreld_b32 s13, -1
; GFX9-NEXT: s_lshl_b32 m0, s1, 1
; GFX9-NEXT: s_nop 0
; GFX9-NEXT: s_movrels_b32 s0, s12
; GFX9-NEXT: s_movrels_b32 s1, s13
; GFX9-NEXT: v_mov_b32_e32 v0, s0
; GFX9-NEXT: v_mov_b32_e32 v1, s1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}wide_scalar_elements:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_mov_b32 s12, s0
; GFX11-NEXT: s_and_b32 s0, s28, 7
; GFX11-NEXT: s_mov_b32 s13, s1
; GFX11-NEXT: s_lshl_b32 m0, s0, 1
; GFX11-NEXT: s_mov_b32 s14, s2
; GFX11-NEXT: s_mov_b32 s15, s3
; GFX11-NEXT: s_bfe_u32 s0, s28, 0x30003
; GFX11-NEXT: s_movreld_b32 s12, -3
; GFX11-NEXT: s_movreld_b32 s13, -1
; GFX11-NEXT: s_lshl_b32 m0, s0, 1
; GFX11-NEXT: s_movrels_b32 s0, s12
; GFX11-NEXT: s_movrels_b32 s1, s13
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_dual_mov_b32 v0, s0 :: v_dual_mov_b32 v1, s1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %i = and i32 %x, 7
  %rest = lshr i32 %x, 3
  %j = and i32 %rest, 7
  %changed = insertelement <8 x i64> %v, i64 -3, i32 %i
  %r = extractelement <8 x i64> %changed, i32 %j
  ret i64 %r
}

define float @sum_of_extended_bits(i8 %x, float %y) {
; GFX9-LABEL: {{^}}sum_of_extended_bits:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_max_u32_sdwa v0, sext(v0), sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_0
; GFX9-NEXT: v_add_f32_e32 v0, v0, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}sum_of_extended_bits:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_bfe_i32 v0, v0, 0, 8
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_add_f32_e32 v0, v0, v1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %wide = sext i8 %x to i32
  %bits = bitcast i32 %wide to float
  %r = fadd float %bits, %y
  ret float %r
}

define float @widened_bfloat(bfloat %x) {
; GFX9-LABEL: {{^}}widened_bfloat:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_lshlrev_b32_e32 v0, 16, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}widened_bfloat:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_lshlrev_b32_e32 v0, 16, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = fpext bfloat %x to float
  ret float %r
}

define ptr addrspace(1) @index_that_may_wrap(ptr addrspace(1) %p, i32 %x) {
; GFX9-LABEL: {{^}}index_that_may_wrap:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_add_u32_e32 v2, 0x5d, v2
; GFX9-NEXT: v_mad_i64_i32 v[0:1], s[0:1], v2, 4, v[0:1]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}index_that_may_wrap:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_add_nc_u32_e32 v4, 0x5d, v2
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_mad_i64_i32 v[2:3], null, v4, 4, v[0:1]
; GFX11-NEXT: v_dual_mov_b32 v0, v2 :: v_dual_mov_b32 v1, v3
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %sum = add i32 %x, 93
  %index = sext i32 %sum to i64
  %r = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %index
  ret ptr addrspace(1) %r
}

define i64 @bytes_of_changed_shorts(<4 x i16> %v, i16 %x) {
; GFX9-LABEL: {{^}}bytes_of_changed_shorts:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s0, 0x5040100
; GFX9-NEXT: v_perm_b32 v0, v2, v0, s0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}bytes_of_changed_shorts:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_perm_b32 v0, v2, v0, 0x5040100
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %w = insertelement <4 x i16> %v, i16 %x, i32 1
  %bytes = bitcast <4 x i16> %w to <8 x i8>
  %r = bitcast <8 x i8> %bytes to i64
  ret i64 %r
}
