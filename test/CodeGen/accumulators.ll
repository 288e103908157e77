; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx90a %s -o - | FileCheck %s --check-prefixes=GFX90A
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefixes=GFX942

target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @zero_f64_tile(ptr addrspace(1) %p, double %x, i32 %n) {
; GFX90A-LABEL: {{^}}zero_f64_tile:
; GFX90A: .end_amd_kernel_code_t
; GFX90A-NEXT: ; %bb.0:
; GFX90A-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; GFX90A-NEXT: s_load_dword s4, s[8:9], 0x10
; GFX90A-NEXT: v_mov_b32_e32 v16, 0
; GFX90A-NEXT: s_mov_b32 s5, 0
; GFX90A-NEXT: v_mov_b32_e32 v17, 0x3ff00000
; GFX90A-NEXT: v_pk_mov_b32 v[0:1], 0, 0
; GFX90A-NEXT: s_waitcnt lgkmcnt(0)
; GFX90A-NEXT: v_pk_mov_b32 v[18:19], s[2:3], s[2:3] op_sel:[0,1]
; GFX90A-NEXT: v_pk_mov_b32 v[2:3], 0, 0
; GFX90A-NEXT: v_pk_mov_b32 v[4:5], 0, 0
; GFX90A-NEXT: v_pk_mov_b32 v[6:7], 0, 0
; GFX90A-NEXT: v_pk_mov_b32 v[8:9], 0, 0
; GFX90A-NEXT: v_pk_mov_b32 v[10:11], 0, 0
; GFX90A-NEXT: v_pk_mov_b32 v[12:13], 0, 0
; GFX90A-NEXT: v_pk_mov_b32 v[14:15], 0, 0
; GFX90A-NEXT: .LBB{{[0-9]+}}_1:
; GFX90A-NEXT: ; =>This Inner Loop Header:
; GFX90A-NEXT: v_mfma_f64_16x16x4f64 v[0:7], v[18:19], v[18:19], v[0:7]
; GFX90A-NEXT: s_add_i32 s5, s5, 1
; GFX90A-NEXT: s_cmp_lt_i32 s5, s4
; GFX90A-NEXT: v_mfma_f64_16x16x4f64 v[8:15], v[18:19], v[16:17], v[8:15]
; GFX90A-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; GFX90A-NEXT: ; %bb.2:
; GFX90A-NEXT: v_mov_b32_e32 v16, 0
; GFX90A-NEXT: s_nop 12
; GFX90A-NEXT: global_store_dwordx4 v16, v[0:3], s[0:1]
; GFX90A-NEXT: s_waitcnt vmcnt(0)
; GFX90A-NEXT: global_store_dwordx4 v16, v[4:7], s[0:1] offset:16
; GFX90A-NEXT: s_waitcnt vmcnt(0)
; GFX90A-NEXT: global_store_dwordx4 v16, v[8:11], s[0:1]
; GFX90A-NEXT: s_waitcnt vmcnt(0)
; GFX90A-NEXT: global_store_dwordx4 v16, v[12:15], s[0:1] offset:16
; GFX90A-NEXT: s_waitcnt vmcnt(0)
; GFX90A-NEXT: s_endpgm
; GFX942-LABEL: {{^}}zero_f64_tile:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; GFX942-NEXT: s_load_dword s6, s[4:5], 0x10
; GFX942-NEXT: s_mov_b32 s4, 0
; GFX942-NEXT: v_mov_b64_e32 v[16:17], 1.0
; GFX942-NEXT: v_mov_b64_e32 v[0:1], 0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: v_mov_b64_e32 v[18:19], s[2:3]
; GFX942-NEXT: v_mov_b64_e32 v[2:3], 0
; GFX942-NEXT: v_mov_b64_e32 v[4:5], 0
; GFX942-NEXT: v_mov_b64_e32 v[6:7], 0
; GFX942-NEXT: v_mov_b64_e32 v[8:9], 0
; GFX942-NEXT: v_mov_b64_e32 v[10:11], 0
; GFX942-NEXT: v_mov_b64_e32 v[12:13], 0
; GFX942-NEXT: v_mov_b64_e32 v[14:15], 0
; GFX942-NEXT: .LBB{{[0-9]+}}_1:
; GFX942-NEXT: ; =>This Inner Loop Header:
; GFX942-NEXT: v_mfma_f64_16x16x4_f64 v[0:7], v[18:19], v[18:19], v[0:7]
; GFX942-NEXT: s_add_i32 s4, s4, 1
; GFX942-NEXT: s_cmp_lt_i32 s4, s6
; GFX942-NEXT: v_mfma_f64_16x16x4_f64 v[8:15], v[18:19], v[16:17], v[8:15]
; GFX942-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; GFX942-NEXT: ; %bb.2:
; GFX942-NEXT: v_mov_b32_e32 v16, 0
; GFX942-NEXT: s_nop 12
; GFX942-NEXT: global_store_dwordx4 v16, v[0:3], s[0:1] sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: global_store_dwordx4 v16, v[4:7], s[0:1] offset:16 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: global_store_dwordx4 v16, v[8:11], s[0:1] sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: global_store_dwordx4 v16, v[12:15], s[0:1] offset:16 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_endpgm
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %s = phi <4 x double> [ zeroinitializer, %entry ], [ %s1, %loop ]
  %t = phi <4 x double> [ zeroinitializer, %entry ], [ %t1, %loop ]
  %s1 = call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %x, double %x, <4 x double> %s, i32 0, i32 0, i32 0)
  %t1 = call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %x, double 1.0, <4 x double> %t, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  store volatile <4 x double> %s1, ptr addrspace(1) %p
  store volatile <4 x double> %t1, ptr addrspace(1) %p
  ret void
}

; Each element has a phi of its own, as in Triton.
define amdgpu_kernel void @scalar_phis(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %count) #0 {
; GFX90A-LABEL: {{^}}scalar_phis:
; GFX90A: .end_amd_kernel_code_t
; GFX90A-NEXT: ; %bb.0:
; GFX90A-NEXT: s_load_dword s5, s[8:9], 0x10
; GFX90A-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; GFX90A-NEXT: s_mov_b32 s4, 0
; GFX90A-NEXT: v_and_b32_e32 v4, 0x3ff, v0
; GFX90A-NEXT: v_pk_mov_b32 v[0:1], 0, 0
; GFX90A-NEXT: s_waitcnt lgkmcnt(0)
; GFX90A-NEXT: s_and_b32 s5, s5, 3
; GFX90A-NEXT: s_cmp_eq_u32 s5, 0
; GFX90A-NEXT: v_pk_mov_b32 v[2:3], 0, 0
; GFX90A-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_3
; GFX90A-NEXT: ; %bb.1:
; GFX90A-NEXT: v_lshlrev_b32_e32 v5, 3, v4
; GFX90A-NEXT: .LBB{{[0-9]+}}_2:
; GFX90A-NEXT: ; =>This Inner Loop Header:
; GFX90A-NEXT: global_load_dwordx2 v[6:7], v5, s[2:3]
; GFX90A-NEXT: s_add_i32 s4, s4, 1
; GFX90A-NEXT: s_add_u32 s2, s2, 8
; GFX90A-NEXT: s_addc_u32 s3, s3, 0
; GFX90A-NEXT: s_cmp_lt_u32 s4, s5
; GFX90A-NEXT: s_waitcnt vmcnt(0)
; GFX90A-NEXT: v_mfma_f32_16x16x16f16 v[0:3], v[6:7], v[6:7], v[0:3]
; GFX90A-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_2
; GFX90A-NEXT: .LBB{{[0-9]+}}_3:
; GFX90A-NEXT: v_lshlrev_b32_e32 v4, 4, v4
; GFX90A-NEXT: s_nop 8
; GFX90A-NEXT: v_xor_b32_e32 v0, 0x80000000, v0
; GFX90A-NEXT: v_xor_b32_e32 v1, 0x80000000, v1
; GFX90A-NEXT: v_xor_b32_e32 v2, 0x80000000, v2
; GFX90A-NEXT: v_xor_b32_e32 v3, 0x80000000, v3
; GFX90A-NEXT: global_store_dwordx4 v4, v[0:3], s[0:1]
; GFX90A-NEXT: s_endpgm
; GFX942-LABEL: {{^}}scalar_phis:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_load_dword s6, s[4:5], 0x10
; GFX942-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; GFX942-NEXT: s_mov_b32 s4, 0
; GFX942-NEXT: v_and_b32_e32 v4, 0x3ff, v0
; GFX942-NEXT: v_mov_b64_e32 v[0:1], 0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: s_and_b32 s5, s6, 3
; GFX942-NEXT: s_cmp_eq_u32 s5, 0
; GFX942-NEXT: v_mov_b64_e32 v[2:3], 0
; GFX942-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_3
; GFX942-NEXT: ; %bb.1:
; GFX942-NEXT: v_lshlrev_b32_e32 v5, 3, v4
; GFX942-NEXT: .LBB{{[0-9]+}}_2:
; GFX942-NEXT: ; =>This Inner Loop Header:
; GFX942-NEXT: global_load_dwordx2 v[6:7], v5, s[2:3]
; GFX942-NEXT: s_add_i32 s4, s4, 1
; GFX942-NEXT: s_add_u32 s2, s2, 8
; GFX942-NEXT: s_addc_u32 s3, s3, 0
; GFX942-NEXT: s_cmp_lt_u32 s4, s5
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: v_mfma_f32_16x16x16_f16 v[0:3], v[6:7], v[6:7], v[0:3]
; GFX942-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_2
; GFX942-NEXT: .LBB{{[0-9]+}}_3:
; GFX942-NEXT: v_lshlrev_b32_e32 v4, 4, v4
; GFX942-NEXT: s_nop 4
; GFX942-NEXT: v_xor_b32_e32 v0, 0x80000000, v0
; GFX942-NEXT: v_xor_b32_e32 v1, 0x80000000, v1
; GFX942-NEXT: v_xor_b32_e32 v2, 0x80000000, v2
; GFX942-NEXT: v_xor_b32_e32 v3, 0x80000000, v3
; GFX942-NEXT: global_store_dwordx4 v4, v[0:3], s[0:1]
; GFX942-NEXT: s_endpgm
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %trips = and i32 %count, 3
  %none = icmp eq i32 %trips, 0
  br i1 %none, label %done, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi float [ 0.0, %entry ], [ %d0, %loop ]
  %c1 = phi float [ 0.0, %entry ], [ %d1, %loop ]
  %c2 = phi float [ 0.0, %entry ], [ %d2, %loop ]
  %c3 = phi float [ 0.0, %entry ], [ %d3, %loop ]
  %row = add i32 %lane, %i
  %p = getelementptr <4 x half>, ptr addrspace(1) %from, i32 %row
  %a = load <4 x half>, ptr addrspace(1) %p
  %b = fneg <4 x half> %a
  %v0 = insertelement <4 x float> poison, float %c0, i32 0
  %v1 = insertelement <4 x float> %v0, float %c1, i32 1
  %v2 = insertelement <4 x float> %v1, float %c2, i32 2
  %v3 = insertelement <4 x float> %v2, float %c3, i32 3
  %sum0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %v3, i32 0, i32 0, i32 0)
  %d0 = extractelement <4 x float> %sum0, i32 0
  %d1 = extractelement <4 x float> %sum0, i32 1
  %d2 = extractelement <4 x float> %sum0, i32 2
  %d3 = extractelement <4 x float> %sum0, i32 3
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  %r0 = phi float [ 0.0, %entry ], [ %d0, %loop ]
  %r1 = phi float [ 0.0, %entry ], [ %d1, %loop ]
  %r2 = phi float [ 0.0, %entry ], [ %d2, %loop ]
  %r3 = phi float [ 0.0, %entry ], [ %d3, %loop ]
  %p0 = getelementptr [4 x float], ptr addrspace(1) %to, i32 %lane, i32 0
  %n0 = fneg float %r0
  store float %n0, ptr addrspace(1) %p0
  %p1 = getelementptr [4 x float], ptr addrspace(1) %to, i32 %lane, i32 1
  %n1 = fneg float %r1
  store float %n1, ptr addrspace(1) %p1
  %p2 = getelementptr [4 x float], ptr addrspace(1) %to, i32 %lane, i32 2
  %n2 = fneg float %r2
  store float %n2, ptr addrspace(1) %p2
  %p3 = getelementptr [4 x float], ptr addrspace(1) %to, i32 %lane, i32 3
  %n3 = fneg float %r3
  store float %n3, ptr addrspace(1) %p3
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" }
