; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s
; REQUIRES: llvm-22
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @negated_product(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
; CHECK-LABEL: {{^}}negated_product:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK-NEXT: v_and_b32_e32 v4, 0x3ff, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 3, v4
; CHECK-NEXT: v_lshlrev_b32_e32 v4, 4, v4
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_load_dwordx2 v[0:1], v0, s[2:3]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mfma_f32_16x16x16_f16 v[0:3], v[0:1], v[0:1], 0
; CHECK-NEXT: s_nop 6
; CHECK-NEXT: v_xor_b32_e32 v0, 0x80000000, v0
; CHECK-NEXT: v_xor_b32_e32 v1, 0x80000000, v1
; CHECK-NEXT: v_xor_b32_e32 v2, 0x80000000, v2
; CHECK-NEXT: v_xor_b32_e32 v3, 0x80000000, v3
; CHECK-NEXT: global_store_dwordx4 v4, v[0:3], s[0:1]
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <4 x half>, ptr addrspace(1) %from, i32 %lane
  %a = load <4 x half>, ptr addrspace(1) %p
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %r = fneg <4 x float> %sum
  %q = getelementptr <4 x float>, ptr addrspace(1) %to, i32 %lane
  store <4 x float> %r, ptr addrspace(1) %q
  ret void
}
