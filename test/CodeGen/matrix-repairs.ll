; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx950 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @two_sparse_products(ptr addrspace(1) %p, i32 %i) "amdgpu-flat-work-group-size"="64,64" {
; CHECK-LABEL: {{^}}two_sparse_products:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK-NEXT: s_load_dword s2, s[4:5], 0x8
; CHECK-NEXT: v_and_b32_e32 v0, 0x3ff, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v4, 4, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_load_dwordx4 v[0:3], v4, s[0:1]
; CHECK-NEXT: v_mov_b32_e32 v5, s2
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b64_e32 v[8:9], v[2:3]
; CHECK-NEXT: v_mov_b64_e32 v[6:7], v[0:1]
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_smfmac_i32_16x16x64_i8 v[6:9], v[0:1], v[6:9], v5
; CHECK-NEXT: v_smfmac_i32_16x16x64_i8 v[6:9], v[0:1], v[0:3], v5
; CHECK-NEXT: s_nop 7
; CHECK-NEXT: global_store_dwordx4 v4, v[6:9], s[0:1]
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %lane
  %b = load <4 x i32>, ptr addrspace(1) %own
  %a = load <2 x i32>, ptr addrspace(1) %own
  %first = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32> %a, <4 x i32> %b, <4 x i32> %b, i32 %i, i32 0, i32 0)
  %r = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32> %a, <4 x i32> %b, <4 x i32> %first, i32 %i, i32 0, i32 0)
  store <4 x i32> %r, ptr addrspace(1) %own
  ret void
}

define amdgpu_kernel void @extended_element_as_factor(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="64,64" {
; CHECK-LABEL: {{^}}extended_element_as_factor:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK-NEXT: v_and_b32_e32 v0, 0x3ff, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v4, 4, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_load_dwordx2 v[0:1], v4, s[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mfma_i32_16x16x32_i8 v[0:3], v[0:1], v[0:1], 0
; CHECK-NEXT: s_nop 7
; CHECK-NEXT: v_mov_b32_e32 v3, 0
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: v_ashrrev_i32_e32 v1, 31, v0
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mfma_i32_16x16x32_i8 v[0:3], v[2:3], v[0:1], 0
; CHECK-NEXT: s_nop 7
; CHECK-NEXT: global_store_dwordx4 v4, v[0:3], s[0:1]
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %lane
  %a = load i64, ptr addrspace(1) %own
  %first = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x32.i8(i64 %a, i64 %a, <4 x i32> zeroinitializer, i32 0, i32 0, i32 0)
  %element = extractelement <4 x i32> %first, i32 0
  %signed = sext i32 %element to i64
  %unsigned = zext i32 %element to i64
  %r = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x32.i8(i64 %unsigned, i64 %signed, <4 x i32> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x i32> %r, ptr addrspace(1) %own
  ret void
}

define i32 @kept_bytes(i32 %old, <2 x half> %x, i32 %seed) {
; CHECK-LABEL: {{^}}kept_bytes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_sr_pk_fp4_f16 v3, v1, v2, 1.0 op_sel:[0,0,0,1]
; CHECK-NEXT: s_mov_b32 s0, 0xff0000
; CHECK-NEXT: v_bfi_b32 v0, s0, v3, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16(i32 %old, <2 x half> %x, i32 %seed, float 1.0, i32 2)
  ret i32 %r
}
