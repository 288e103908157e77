; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal %s -o - | FileCheck %s

define amdgpu_ps <4 x float> @weighted_texel(<8 x i32> inreg %image, i32 %u, <4 x float> %base) {
; CHECK-LABEL: {{^}}weighted_texel:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: image_load v[5:7], v0, s[0:7] dmask:0x7 dim:SQ_RSRC_IMG_1D unorm
; CHECK-NEXT: v_mul_f32_e32 v0, 0x3e800000, v1
; CHECK-NEXT: v_dual_mul_f32 v9, 0x3e800000, v3 :: v_dual_mul_f32 v8, 0.5, v2
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_fma_f32 v0, v0, v5, v1
; CHECK-NEXT: v_fma_f32 v1, v8, v6, v2
; CHECK-NEXT: v_fma_f32 v2, v9, v7, v3
; CHECK-NEXT: v_mov_b32_e32 v3, v4
  %texel = call <4 x float> @llvm.amdgcn.image.load.1d(i32 15, i32 %u, <8 x i32> %image, i32 0, i32 0)
  %weights = fmul nnan nsz <4 x float> %base, <float 0.25, float 0.5, float 0.25, float 0.0>
  %r = call nnan ninf nsz <4 x float> @llvm.fma(<4 x float> %weights, <4 x float> %texel, <4 x float> %base)
  ret <4 x float> %r
}

define amdgpu_ps void @partly_defined_store(ptr addrspace(1) %p, i32 inreg %x) {
; CHECK-LABEL: {{^}}partly_defined_store:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v2, s0
; CHECK-NEXT: global_store_b128 v[0:1], v[2:5], off
; CHECK-NEXT: s_endpgm
  %v = insertelement <4 x i32> poison, i32 %x, i32 0
  store <4 x i32> %v, ptr addrspace(1) %p
  ret void
}

define amdgpu_ps float @constant_after_image(ptr addrspace(4) inreg %table, i32 %u) {
; CHECK-LABEL: {{^}}constant_after_image:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_b256 s[4:11], s[0:1], 0x0
; CHECK-NEXT: s_load_b32 s0, s[0:1], 0x40
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: image_load v0, v0, s[4:11] dmask:0x1 dim:SQ_RSRC_IMG_1D unorm
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v0, s0, v0
  %image = load <8 x i32>, ptr addrspace(4) %table, !invariant.load !{}
  %texel = call float @llvm.amdgcn.image.load.1d(i32 1, i32 %u, <8 x i32> %image, i32 0, i32 0)
  %at = getelementptr i8, ptr addrspace(4) %table, i64 64
  %scale = load float, ptr addrspace(4) %at, !invariant.load !{}
  %r = fmul float %texel, %scale
  ret float %r
}

define amdgpu_ps float @constants_in_a_branch(<4 x i32> inreg %buffer, i32 %n, float %x) {
; CHECK-LABEL: {{^}}constants_in_a_branch:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_buffer_load_b128 s[0:3], s[0:3], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v1, s0, v1
; CHECK-NEXT: s_mov_b32 s0, exec_lo
; CHECK-NEXT: v_cmpx_gt_u32_e32 7, v0
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_fma_f32 v1, v1, s1, s2
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_mul_f32_e32 v0, s3, v1
; CHECK-NEXT: v_fma_f32 v0, v0, s1, s2
entry:
  %a = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 0, i32 0)
  %ax = fmul float %a, %x
  %small = icmp ult i32 %n, 7
  br i1 %small, label %then, label %end

then:
  %b = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 4, i32 0)
  %c = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 8, i32 0)
  %y = call float @llvm.fma(float %ax, float %b, float %c)
  br label %end

end:
  %z = phi float [ %ax, %entry ], [ %y, %then ]
  %d = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 12, i32 0)
  %b2 = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 4, i32 0)
  %c2 = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 8, i32 0)
  %zd = fmul float %z, %d
  %r = call float @llvm.fma(float %zd, float %b2, float %c2)
  ret float %r
}

define float @selected_index(<4 x float> %v, float %a, float %b) {
; CHECK-LABEL: {{^}}selected_index:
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

define <4 x i32> @selected_insert(<4 x i32> %v, i32 %a, i32 %b) {
; CHECK-LABEL: {{^}}selected_insert:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc_lo, v4, v5
; CHECK-NEXT: v_cndmask_b32_e32 v3, v3, v4, vcc_lo
; CHECK-NEXT: v_cndmask_b32_e32 v1, v4, v1, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ult i32 %a, %b
  %i = select i1 %c, i32 3, i32 1
  %r = insertelement <4 x i32> %v, i32 %a, i32 %i
  ret <4 x i32> %r
}

define amdgpu_ps float @uniform_index_in_a_loop(<16 x float> %v, i32 inreg %n) {
; CHECK-LABEL: {{^}}uniform_index_in_a_loop:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v16, 1.0
; CHECK-NEXT: s_mov_b32 s1, 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
; CHECK-NEXT: s_mov_b32 m0, s1
; CHECK-NEXT: s_add_i32 s1, s1, 1
; CHECK-NEXT: v_movrels_b32_e32 v17, v0
; CHECK-NEXT: s_cmp_lg_u32 s0, s1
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
