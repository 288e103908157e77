; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 -O3 %s -o - | FileCheck %s

; GVN makes a phi of the descriptor.
define amdgpu_cs void @descriptor_phi(ptr addrspace(4) inreg noalias %set, i32 %tid, float %x) {
; CHECK-LABEL: {{^}}descriptor_phi:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s0, exec_lo
; CHECK-NEXT: v_cmpx_nlt_f32_e32 1.0, v1
; CHECK-NEXT: s_xor_b32 s0, exec_lo, s0
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_and_not1_saveexec_b32 s0, s0
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_4
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: s_load_b128 s[0:3], s[2:3], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: buffer_store_b32 v1, v0, s[0:3], 16 offen
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: v_mul_f32_e32 v1, v1, v1
; CHECK-NEXT: s_and_not1_saveexec_b32 s0, s0
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_load_b128 s[4:7], s[2:3], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: buffer_store_b32 v1, v0, s[4:7], 0 offen
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: s_load_b128 s[0:3], s[2:3], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: buffer_store_b32 v1, v0, s[0:3], 16 offen
; CHECK-NEXT: s_endpgm
entry:
  %c = fcmp ogt float %x, 1.0
  br i1 %c, label %then, label %else
then:
  %d0 = load <4 x i32>, ptr addrspace(4) %set, align 16, !invariant.load !0
  call void @llvm.amdgcn.raw.buffer.store.f32(float %x, <4 x i32> %d0, i32 %tid, i32 0, i32 0)
  br label %join
else:
  %y = fmul float %x, %x
  br label %join
join:
  %v = phi float [ %x, %then ], [ %y, %else ]
  %d1 = load <4 x i32>, ptr addrspace(4) %set, align 16, !invariant.load !0
  call void @llvm.amdgcn.raw.buffer.store.f32(float %v, <4 x i32> %d1, i32 %tid, i32 16, i32 0)
  ret void
}

; GVN makes a phi of the pointer to the descriptors.
define amdgpu_cs void @pointer_phi(i32 inreg %set, i32 %tid, i32 inreg %n) #0 {
; CHECK-LABEL: {{^}}pointer_phi:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_mov_b32 s0, exec_lo
; CHECK-NEXT: v_cmpx_gt_u32_e64 s3, v0
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_movk_i32 s3, 0x8000
; CHECK-NEXT: s_load_b128 s[4:7], s[2:3], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: buffer_load_b32 v1, v0, s[4:7], 0 offen
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: s_movk_i32 s3, 0x8000
; CHECK-NEXT: s_load_b128 s[0:3], s[2:3], 0x10
; CHECK-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK-NEXT: buffer_store_b32 v1, v0, s[0:3], 0 offen
; CHECK-NEXT: s_endpgm
entry:
  %in = icmp ult i32 %tid, %n
  br i1 %in, label %read, label %join
read:
  %a = insertelement <2 x i32> <i32 poison, i32 -32768>, i32 %set, i64 0
  %ai = bitcast <2 x i32> %a to i64
  %ap = inttoptr i64 %ai to ptr addrspace(4)
  %src = load <4 x i32>, ptr addrspace(4) %ap, align 16, !invariant.load !0
  %x = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %src, i32 %tid, i32 0, i32 0)
  br label %join
join:
  %v = phi float [ %x, %read ], [ 0.0, %entry ]
  %b = insertelement <2 x i32> <i32 poison, i32 -32768>, i32 %set, i64 0
  %bi = bitcast <2 x i32> %b to i64
  %bp = inttoptr i64 %bi to ptr addrspace(4)
  %bq = getelementptr i8, ptr addrspace(4) %bp, i64 16, !amdgpu.uniform !0
  %dst = load <4 x i32>, ptr addrspace(4) %bq, align 16, !invariant.load !0
  call void @llvm.amdgcn.raw.buffer.store.f32(float %v, <4 x i32> %dst, i32 %tid, i32 0, i32 0)
  ret void
}

; The index arrives in a VGPR, but the mark says that it is uniform.
define amdgpu_ps <4 x float> @marked_index(ptr addrspace(4) inreg %heap, <4 x i32> inreg %smp, i32 %index, float %u, float %v) #0 {
; CHECK-LABEL: {{^}}marked_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: ; kill:
; CHECK-NEXT: v_readfirstlane_b32 s0, v0
; CHECK-NEXT: s_ashr_i32 s1, s0, 31
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: s_lshl_b64 s[0:1], s[0:1], 5
; CHECK-NEXT: s_add_u32 s0, s2, s0
; CHECK-NEXT: s_addc_u32 s1, s3, s1
; CHECK-NEXT: s_load_b256 s[8:15], s[0:1], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: image_sample_lz v[0:3], v[1:2], s[8:15], s[4:7] dmask:0xf dim:SQ_RSRC_IMG_2D
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %p = getelementptr <8 x i32>, ptr addrspace(4) %heap, i32 %index, !amdgpu.uniform !0
  %img = load <8 x i32>, ptr addrspace(4) %p, align 32, !invariant.load !0
  %c = call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32(i32 15, float %u, float %v, <8 x i32> %img, <4 x i32> %smp, i1 false, i32 0, i32 0)
  ret <4 x float> %c
}

; GVN puts %index in the place of %first.
define amdgpu_ps <4 x float> @own_waterfall(<4 x i32> inreg %smp, i32 %index, float %u, float %v) #0 {
; CHECK-LABEL: {{^}}own_waterfall:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_dual_mov_b32 v4, v0 :: v_dual_mov_b32 v5, v1
; CHECK-NEXT: v_mov_b32_e32 v6, v2
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_mov_b32 s6, 0
; CHECK-NEXT: s_movk_i32 s5, 0x8000
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_2
; CHECK-NEXT: .p2align
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s7
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc_lo, 0, v7
; CHECK-NEXT: s_or_b32 s6, vcc_lo, s6
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_and_not1_b32 exec_lo, exec_lo, s6
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v7, 0
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: ; kill:
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_readfirstlane_b32 s4, v0
; CHECK-NEXT: s_mov_b32 s7, exec_lo
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: v_cmpx_eq_u32_e64 s4, v4
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_load_b256 s[8:15], s[4:5], 0x0
; CHECK-NEXT: v_mov_b32_e32 v7, -1
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: image_sample_lz v[0:3], v[5:6], s[8:15], s[0:3] dmask:0xf dim:SQ_RSRC_IMG_2D
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_1
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s6
; CHECK-NEXT: s_waitcnt vmcnt(0)
entry:
  br label %loop
loop:
  %pinned = call i32 asm sideeffect "", "=v,0"(i32 %index)
  %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %pinned)
  %mine = icmp eq i32 %index, %first
  br i1 %mine, label %body, label %latch
body:
  %p = inttoptr i32 %first to ptr addrspace(6), !amdgpu.uniform !0
  %img = load <8 x i32>, ptr addrspace(6) %p, align 32, !invariant.load !0
  %c = call <4 x float> @llvm.amdgcn.image.sample.lz.2d.v4f32.f32(i32 15, float %u, float %v, <8 x i32> %img, <4 x i32> %smp, i1 false, i32 0, i32 0)
  br label %latch
latch:
  %r = phi <4 x float> [ %c, %body ], [ undef, %loop ]
  %f = phi i32 [ -1, %body ], [ 0, %loop ]
  %g = call i32 asm sideeffect "", "=v,0"(i32 %f)
  %again = icmp eq i32 %g, 0
  br i1 %again, label %loop, label %done
done:
  ret <4 x float> %r
}

; The result of a reduction is scalar.
define amdgpu_cs void @reduced_offset(<4 x i32> inreg %out, i32 %x) #0 {
; CHECK-LABEL: {{^}}reduced_offset:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_or_saveexec_b32 s6, -1
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, v0, s6
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: v_add_nc_u32_dpp v1, v1, v1 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_readlane_b32 s4, v1, 31
; CHECK-NEXT: s_mov_b32 exec_lo, s6
; CHECK-NEXT: s_lshl_b32 s4, s4, 2
; CHECK-NEXT: s_buffer_load_b32 s4, s[0:3], s4 offset:0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, s4
; CHECK-NEXT: buffer_store_b32 v2, v0, s[0:3], 0 offen
; CHECK-NEXT: s_endpgm
  %a = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 0)
  %b = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %a, i32 177, i32 15, i32 15, i1 true)
  %c = add i32 %a, %b
  %l = call i32 @llvm.amdgcn.readlane.i32(i32 %c, i32 31)
  %u = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %l)
  %o = shl i32 %u, 2
  %v = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %out, i32 %o, i32 0)
  call void @llvm.amdgcn.raw.buffer.store.f32(float %v, <4 x i32> %out, i32 %x, i32 0, i32 0)
  ret void
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "amdgpu-32bit-address-high-bits"="0xffff8000" }

!0 = !{}
