; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s

@tile = addrspace(3) global [4096 x i32] poison

; Three guarded loads, each stored to LDS before the next. The arguments of the guarded blocks are
; too far apart to share a load.
define amdgpu_kernel void @guarded_tile(ptr addrspace(1) noalias %to, i32 %n, [20 x i32], ptr addrspace(1) noalias %from) {
; CHECK-LABEL: {{^}}guarded_tile:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x2
; CHECK-NEXT: s_load_b32 s6, s[4:5], 0x8
; CHECK-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK-NEXT: s_load_b64 s[2:3], s[4:5], 0x60
; CHECK-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 2, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v3, s6, v0
; CHECK-NEXT: v_and_b32_e32 v4, 1, v3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v4
; CHECK-NEXT: s_and_saveexec_b32 s4, vcc_lo
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: global_load_b32 v1, v2, s[2:3]
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_dual_mov_b32 v5, 1 :: v_dual_and_b32 v6, 2, v3
; CHECK-NEXT: v_mul_u32_u24_e32 v4, 12, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v6
; CHECK-NEXT: s_and_saveexec_b32 s4, vcc_lo
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: global_load_b32 v5, v2, s[2:3] offset:256
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_and_b32_e32 v6, 4, v3
; CHECK-NEXT: v_mov_b32_e32 v3, 2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v6
; CHECK-NEXT: s_and_saveexec_b32 s4, vcc_lo
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_6
; CHECK-NEXT: ; %bb.5:
; CHECK-NEXT: global_load_b32 v3, v2, s[2:3] offset:512
; CHECK-NEXT: .LBB{{[0-9]+}}_6:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v0, v1, v0
; CHECK-NEXT: ds_store_b32 v4, v0
; CHECK-NEXT: ds_store_b32 v4, v5 offset:4
; CHECK-NEXT: ds_store_b32 v4, v3 offset:8
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: buffer_gl0_inv
; CHECK-NEXT: ds_load_b96 v[0:2], v4
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_store_b96 v4, v[0:2], s[0:1]
; CHECK-NEXT: s_endpgm
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %key = xor i32 %lane, %n
  %slot0 = getelementptr [3 x i32], ptr addrspace(3) @tile, i32 %lane
  %slot1 = getelementptr i32, ptr addrspace(3) %slot0, i32 1
  %slot2 = getelementptr i32, ptr addrspace(3) %slot0, i32 2
  %p0 = getelementptr i32, ptr addrspace(1) %from, i32 %lane
  %bit0 = and i32 %key, 1
  %c0 = icmp eq i32 %bit0, 0
  br i1 %c0, label %load0, label %join0
load0:
  %v0 = load i32, ptr addrspace(1) %p0
  br label %join0
join0:
  %x0 = phi i32 [ %v0, %load0 ], [ 0, %entry ]
  %y0 = xor i32 %x0, %lane
  store i32 %y0, ptr addrspace(3) %slot0
  %bit1 = and i32 %key, 2
  %c1 = icmp eq i32 %bit1, 0
  br i1 %c1, label %load1, label %join1
load1:
  %p1 = getelementptr i32, ptr addrspace(1) %p0, i32 64
  %v1 = load i32, ptr addrspace(1) %p1
  br label %join1
join1:
  %x1 = phi i32 [ %v1, %load1 ], [ 1, %join0 ]
  store i32 %x1, ptr addrspace(3) %slot1
  %bit2 = and i32 %key, 4
  %c2 = icmp eq i32 %bit2, 0
  br i1 %c2, label %load2, label %join2
load2:
  %p2 = getelementptr i32, ptr addrspace(1) %p0, i32 128
  %v2 = load i32, ptr addrspace(1) %p2
  br label %join2
join2:
  %x2 = phi i32 [ %v2, %load2 ], [ 2, %join1 ]
  store i32 %x2, ptr addrspace(3) %slot2
  fence syncscope("workgroup") acq_rel
  %all = load <3 x i32>, ptr addrspace(3) %slot0, align 4
  %out = getelementptr [3 x i32], ptr addrspace(1) %to, i32 %lane
  store <3 x i32> %all, ptr addrspace(1) %out, align 4
  ret void
}

; Each load is used at once, and none depends on another.
define amdgpu_kernel void @column_sum(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i8 %pitch) {
; CHECK-LABEL: {{^}}column_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_b32 s6, s[4:5], 0x10
; CHECK-NEXT: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK-NEXT: v_and_b32_e32 v3, 0x3ff, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_cvt_f32_u32_e32 v6, v3
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s4, s6, 0xff
; CHECK-NEXT: v_mul_u32_u24_e32 v0, s4, v3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_xor_b32_e32 v1, s4, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: v_mul_hi_u32 v2, 0x24924925, v1
; CHECK-NEXT: global_load_b32 v7, v0, s[2:3]
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v1
; CHECK-NEXT: v_sub_nc_u32_e32 v4, v1, v2
; CHECK-NEXT: global_load_b32 v1, v0, s[2:3]
; CHECK-NEXT: v_lshrrev_b32_e32 v4, 1, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_add_nc_u32_e32 v2, v4, v2
; CHECK-NEXT: v_lshrrev_b32_e32 v2, 2, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_or_b32_e32 v4, 1, v2
; CHECK-NEXT: v_cvt_f32_u32_e32 v4, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_rcp_f32_e32 v5, v4
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; CHECK-NEXT: v_dual_mul_f32 v5, v6, v5 :: v_dual_lshlrev_b32 v2, 2, v2
; CHECK-NEXT: v_trunc_f32_e32 v5, v5
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_fma_f32 v6, -v5, v4, v6
; CHECK-NEXT: v_cvt_u32_f32_e32 v5, v5
; CHECK-NEXT: v_cmp_ge_f32_e64 vcc_lo, |v6|, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_add_co_ci_u32_e64 v0, null, 0, v5, vcc_lo
; CHECK-NEXT: v_and_b32_e32 v0, 0xffff, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: global_load_b32 v4, v2, s[2:3]
; CHECK-NEXT: global_load_b32 v0, v0, s[2:3]
; CHECK-NEXT: v_lshlrev_b32_e32 v3, 2, v3
; CHECK-NEXT: s_waitcnt vmcnt(3)
; CHECK-NEXT: v_mul_lo_u32 v2, v7, v7
; CHECK-NEXT: s_waitcnt vmcnt(2)
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_mul_lo_u32 v5, v2, v1
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mad_u64_u32 v[1:2], null, v5, v4, v[0:1]
; CHECK-NEXT: global_store_b32 v3, v1, s[0:1]
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %w = zext i8 %pitch to i32
  %i0 = mul i32 %lane, %w
  %p0 = getelementptr i32, ptr addrspace(1) %from, i32 %i0
  %v0 = load i32, ptr addrspace(1) %p0
  %s0 = mul i32 %v0, %v0
  %i1 = xor i32 %i0, %w
  %p1 = getelementptr i32, ptr addrspace(1) %from, i32 %i1
  %v1 = load i32, ptr addrspace(1) %p1
  %s1 = mul i32 %s0, %v1
  %i2 = udiv i32 %i1, 7
  %p2 = getelementptr i32, ptr addrspace(1) %from, i32 %i2
  %v2 = load i32, ptr addrspace(1) %p2
  %s2 = mul i32 %s1, %v2
  %odd = or i32 %i2, 1
  %i3 = udiv i32 %lane, %odd
  %p3 = getelementptr i32, ptr addrspace(1) %from, i32 %i3
  %v3 = load i32, ptr addrspace(1) %p3
  %s3 = add i32 %s2, %v3
  %out = getelementptr i32, ptr addrspace(1) %to, i32 %lane
  store i32 %s3, ptr addrspace(1) %out
  ret void
}

; The second load may read what was just stored, so it keeps its own wait.
define amdgpu_kernel void @store_between(ptr addrspace(1) %to, i1 %same) {
; CHECK-LABEL: {{^}}store_between:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK-NEXT: s_load_b32 s2, s[4:5], 0x8
; CHECK-NEXT: v_and_b32_e32 v0, 0x3ff, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_3) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 3, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_load_b32 v1, v0, s[0:1]
; CHECK-NEXT: s_and_b32 s2, s2, 1
; CHECK-NEXT: s_lshl_b32 s2, s2, 2
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_add_u32 s2, s0, s2
; CHECK-NEXT: s_addc_u32 s3, s1, 0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mul_lo_u32 v1, v1, v1
; CHECK-NEXT: global_store_b32 v0, v1, s[0:1]
; CHECK-NEXT: global_load_b32 v1, v0, s[2:3]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_add_nc_u32_e32 v1, 1, v1
; CHECK-NEXT: global_store_b32 v0, v1, s[2:3]
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr [2 x i32], ptr addrspace(1) %to, i32 %lane
  %a = load i32, ptr addrspace(1) %p
  %x = mul i32 %a, %a
  store i32 %x, ptr addrspace(1) %p
  %i = zext i1 %same to i32
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %b = load i32, ptr addrspace(1) %q
  %y = add i32 %b, 1
  store i32 %y, ptr addrspace(1) %q
  ret void
}

; The taps share a coordinate and have the other one mirrored. The scheduler that runs after register
; allocation starts to weigh the first before the others are issued.
define amdgpu_kernel void @image_taps(ptr addrspace(1) %to, <8 x i32> %image, i32 %edge) {
; CHECK-LABEL: {{^}}image_taps:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_b32 s0, s[4:5], 0x40
; CHECK-NEXT: s_load_b256 s[8:15], s[4:5], 0x20
; CHECK-NEXT: v_and_b32_e32 v16, 0x3ff, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_xor_b32_e32 v8, 5, v16
; CHECK-NEXT: v_add_nc_u32_e32 v0, -2, v8
; CHECK-NEXT: v_add_nc_u32_e32 v1, -1, v8
; CHECK-NEXT: v_sub_nc_u32_e32 v9, 0, v8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3)
; CHECK-NEXT: v_sub_nc_u32_e32 v2, 0, v0
; CHECK-NEXT: v_sub_nc_u32_e32 v5, 0, v1
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_sub_nc_u32_e32 v3, s0, v0
; CHECK-NEXT: v_sub_nc_u32_e32 v6, s0, v1
; CHECK-NEXT: v_sub_nc_u32_e32 v10, s0, v8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3)
; CHECK-NEXT: v_maxmin_i32 v17, v0, v2, v3
; CHECK-NEXT: v_maxmin_i32 v11, v1, v5, v6
; CHECK-NEXT: image_load v[0:3], v[16:17], s[8:15] dmask:0xf dim:SQ_RSRC_IMG_2D unorm
; CHECK-NEXT: v_add_nc_u32_e32 v12, 1, v8
; CHECK-NEXT: image_load v[4:7], [v16, v11], s[8:15] dmask:0xf dim:SQ_RSRC_IMG_2D unorm
; CHECK-NEXT: v_maxmin_i32 v17, v8, v9, v10
; CHECK-NEXT: v_sub_nc_u32_e32 v10, 0, v12
; CHECK-NEXT: v_sub_nc_u32_e32 v11, s0, v12
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_maxmin_i32 v12, v12, v10, v11
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: image_load v[8:11], v[16:17], s[8:15] dmask:0xf dim:SQ_RSRC_IMG_2D unorm
; CHECK-NEXT: image_load v[12:15], [v16, v12], s[8:15] dmask:0xf dim:SQ_RSRC_IMG_2D unorm
; CHECK-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK-NEXT: s_waitcnt vmcnt(3)
; CHECK-NEXT: v_dual_mul_f32 v1, 0x3e000000, v1 :: v_dual_mul_f32 v2, 0x3e000000, v2
; CHECK-NEXT: v_dual_mul_f32 v3, 0x3e000000, v3 :: v_dual_mul_f32 v0, 0x3e000000, v0
; CHECK-NEXT: s_waitcnt vmcnt(2)
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_dual_fmac_f32 v1, 0x3ec00000, v5 :: v_dual_fmac_f32 v2, 0x3ec00000, v6
; CHECK-NEXT: v_dual_fmac_f32 v3, 0x3ec00000, v7 :: v_dual_fmac_f32 v0, 0x3ec00000, v4
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: v_dual_fmac_f32 v1, 0x3ec00000, v9 :: v_dual_lshlrev_b32 v4, 4, v16
; CHECK-NEXT: v_dual_fmac_f32 v0, 0x3ec00000, v8 :: v_dual_fmac_f32 v3, 0x3ec00000, v11
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_dual_fmac_f32 v2, 0x3ec00000, v10 :: v_dual_fmac_f32 v1, 0x3ec00000, v13
; CHECK-NEXT: v_dual_fmac_f32 v0, 0x3ec00000, v12 :: v_dual_fmac_f32 v3, 0x3ec00000, v15
; CHECK-NEXT: v_fmac_f32_e32 v2, 0x3ec00000, v14
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_store_b128 v4, v[0:3], s[0:1]
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %row = xor i32 %lane, 5
  %y0 = add i32 %row, -2
  %m0 = sub i32 %edge, %y0
  %a0 = call i32 @llvm.abs.i32(i32 %y0, i1 false)
  %c0 = call i32 @llvm.smin.i32(i32 %a0, i32 %m0)
  %t0 = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %lane, i32 %c0, <8 x i32> %image, i32 0, i32 0)
  %s0 = fmul <4 x float> %t0, splat (float 0.125)
  %y1 = add i32 %row, -1
  %m1 = sub i32 %edge, %y1
  %a1 = call i32 @llvm.abs.i32(i32 %y1, i1 false)
  %c1 = call i32 @llvm.smin.i32(i32 %a1, i32 %m1)
  %t1 = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %lane, i32 %c1, <8 x i32> %image, i32 0, i32 0)
  %s1 = call <4 x float> @llvm.fma.v4f32(<4 x float> %t1, <4 x float> splat (float 0.375), <4 x float> %s0)
  %y2 = add i32 %row, 0
  %m2 = sub i32 %edge, %y2
  %a2 = call i32 @llvm.abs.i32(i32 %y2, i1 false)
  %c2 = call i32 @llvm.smin.i32(i32 %a2, i32 %m2)
  %t2 = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %lane, i32 %c2, <8 x i32> %image, i32 0, i32 0)
  %s2 = call <4 x float> @llvm.fma.v4f32(<4 x float> %t2, <4 x float> splat (float 0.375), <4 x float> %s1)
  %y3 = add i32 %row, 1
  %m3 = sub i32 %edge, %y3
  %a3 = call i32 @llvm.abs.i32(i32 %y3, i1 false)
  %c3 = call i32 @llvm.smin.i32(i32 %a3, i32 %m3)
  %t3 = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %lane, i32 %c3, <8 x i32> %image, i32 0, i32 0)
  %s3 = call <4 x float> @llvm.fma.v4f32(<4 x float> %t3, <4 x float> splat (float 0.375), <4 x float> %s2)
  %out = getelementptr <4 x float>, ptr addrspace(1) %to, i32 %lane
  store <4 x float> %s3, ptr addrspace(1) %out
  ret void
}

; A vector that is filled an element at a time.
define amdgpu_kernel void @guarded_halves(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %n) {
; CHECK-LABEL: {{^}}guarded_halves:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_b32 s6, s[4:5], 0x10
; CHECK-NEXT: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK-NEXT: v_and_b32_e32 v2, 0x3ff, v0
; CHECK-NEXT: s_mov_b32 s4, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_lshlrev_b32_e32 v3, 1, v2
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v4, s6, v2
; CHECK-NEXT: v_and_b32_e32 v0, 1, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v0
; CHECK-NEXT: v_mov_b16_e32 v0.l, s4
; CHECK-NEXT: s_and_saveexec_b32 s5, vcc_lo
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: global_load_d16_b16 v0, v3, s[2:3]
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s5
; CHECK-NEXT: v_and_b32_e32 v1, 2, v4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b16_e32 v0.h, s4
; CHECK-NEXT: s_mov_b32 s4, exec_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_cmpx_eq_u32_e32 0, v1
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: global_load_d16_hi_b16 v0, v3, s[2:3] offset:128
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_and_b32_e32 v1, 4, v4
; CHECK-NEXT: s_mov_b32 s4, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v1
; CHECK-NEXT: v_mov_b16_e32 v1.l, s4
; CHECK-NEXT: s_and_saveexec_b32 s5, vcc_lo
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_6
; CHECK-NEXT: ; %bb.5:
; CHECK-NEXT: global_load_d16_b16 v1, v3, s[2:3] offset:256
; CHECK-NEXT: .LBB{{[0-9]+}}_6:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s5
; CHECK-NEXT: v_and_b32_e32 v4, 8, v4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b16_e32 v1.h, s4
; CHECK-NEXT: s_mov_b32 s4, exec_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_cmpx_eq_u32_e32 0, v4
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_8
; CHECK-NEXT: ; %bb.7:
; CHECK-NEXT: global_load_d16_hi_b16 v1, v3, s[2:3] offset:384
; CHECK-NEXT: .LBB{{[0-9]+}}_8:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 3, v2
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_b64 v2, v[0:1], s[0:1]
; CHECK-NEXT: s_endpgm
join0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %key = xor i32 %lane, %n
  %p = getelementptr half, ptr addrspace(1) %from, i32 %lane
  %bit0 = and i32 %key, 1
  %c0 = icmp eq i32 %bit0, 0
  br i1 %c0, label %load0, label %join1
load0:
  %p0 = getelementptr half, ptr addrspace(1) %p, i32 0
  %x0 = load half, ptr addrspace(1) %p0
  %w0 = insertelement <4 x half> zeroinitializer, half %x0, i32 0
  br label %join1
join1:
  %v0 = phi <4 x half> [ %w0, %load0 ], [ zeroinitializer, %join0 ]
  %bit1 = and i32 %key, 2
  %c1 = icmp eq i32 %bit1, 0
  br i1 %c1, label %load1, label %join2
load1:
  %p1 = getelementptr half, ptr addrspace(1) %p, i32 64
  %x1 = load half, ptr addrspace(1) %p1
  %w1 = insertelement <4 x half> %v0, half %x1, i32 1
  br label %join2
join2:
  %v1 = phi <4 x half> [ %w1, %load1 ], [ %v0, %join1 ]
  %bit2 = and i32 %key, 4
  %c2 = icmp eq i32 %bit2, 0
  br i1 %c2, label %load2, label %join3
load2:
  %p2 = getelementptr half, ptr addrspace(1) %p, i32 128
  %x2 = load half, ptr addrspace(1) %p2
  %w2 = insertelement <4 x half> %v1, half %x2, i32 2
  br label %join3
join3:
  %v2 = phi <4 x half> [ %w2, %load2 ], [ %v1, %join2 ]
  %bit3 = and i32 %key, 8
  %c3 = icmp eq i32 %bit3, 0
  br i1 %c3, label %load3, label %join4
load3:
  %p3 = getelementptr half, ptr addrspace(1) %p, i32 192
  %x3 = load half, ptr addrspace(1) %p3
  %w3 = insertelement <4 x half> %v2, half %x3, i32 3
  br label %join4
join4:
  %v3 = phi <4 x half> [ %w3, %load3 ], [ %v2, %join3 ]
  %out = getelementptr <4 x half>, ptr addrspace(1) %to, i32 %lane
  store <4 x half> %v3, ptr addrspace(1) %out
  ret void
}

; The buffer may be the memory of the image.
define amdgpu_kernel void @load_after_image_store(<8 x i32> %img, ptr addrspace(8) %buf, i32 %x, i32 %o, i32 %o2) {
; CHECK-LABEL: {{^}}load_after_image_store:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_b512 s[0:15], s[4:5], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v0, s13 :: v_dual_mov_b32 v3, s14
; CHECK-NEXT: buffer_load_b32 v1, v0, s[8:11], 0 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v2, s12 :: v_dual_add_f32 v1, 1.0, v1
; CHECK-NEXT: image_store v1, v2, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
; CHECK-NEXT: buffer_load_b32 v1, v3, s[8:11], 0 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: buffer_store_b32 v1, v0, s[8:11], 0 offen
; CHECK-NEXT: s_endpgm
  %a = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buf, i32 %o, i32 0, i32 0)
  %b = fadd float %a, 1.0
  call void @llvm.amdgcn.image.store.1d.f32.i32.v8i32(float %b, i32 1, i32 %x, <8 x i32> %img, i32 0, i32 0)
  %c = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buf, i32 %o2, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store.f32(float %c, ptr addrspace(8) %buf, i32 %o, i32 0, i32 0)
  ret void
}
