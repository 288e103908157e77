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

; The load becomes a sequence of four, and the element starts a phi in an AGPR.
define amdgpu_kernel void @loaded_element_as_accumulator(ptr addrspace(1) %p, i32 %n) "amdgpu-flat-work-group-size"="64,64" {
; CHECK-LABEL: {{^}}loaded_element_as_accumulator:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK-NEXT: s_load_dword s6, s[4:5], 0x8
; CHECK-NEXT: v_and_b32_e32 v17, 0x3ff, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v16, 6, v17
; CHECK-NEXT: s_mov_b32 s2, -1
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_load_dwordx2 v[2:3], v16, s[0:1] offset:36
; CHECK-NEXT: v_mov_b32_e32 v20, 0
; CHECK-NEXT: s_and_b32 s3, s6, 3
; CHECK-NEXT: v_mov_b32_e32 v18, s6
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, v2
; CHECK-NEXT: v_mov_b32_e32 v22, v3
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_nop 9
; CHECK-NEXT: v_mov_b32_e32 v21, v1
; CHECK-NEXT: v_mov_b32_e32 v23, v20
; CHECK-NEXT: v_mov_b32_e32 v24, v20
; CHECK-NEXT: v_mov_b32_e32 v25, v20
; CHECK-NEXT: v_mov_b32_e32 v26, v20
; CHECK-NEXT: v_mov_b32_e32 v27, v20
; CHECK-NEXT: v_mov_b32_e32 v28, v20
; CHECK-NEXT: v_mov_b32_e32 v29, v20
; CHECK-NEXT: v_mov_b32_e32 v30, v20
; CHECK-NEXT: v_mov_b32_e32 v31, v20
; CHECK-NEXT: v_mov_b32_e32 v32, v20
; CHECK-NEXT: v_mov_b32_e32 v33, v20
; CHECK-NEXT: v_mov_b32_e32 v34, v20
; CHECK-NEXT: v_mov_b32_e32 v35, v20
; CHECK-NEXT: v_mov_b64_e32 v[0:1], v[20:21]
; CHECK-NEXT: v_mov_b64_e32 v[2:3], v[22:23]
; CHECK-NEXT: v_mov_b64_e32 v[4:5], v[24:25]
; CHECK-NEXT: v_mov_b64_e32 v[6:7], v[26:27]
; CHECK-NEXT: v_mov_b64_e32 v[8:9], v[28:29]
; CHECK-NEXT: v_mov_b64_e32 v[10:11], v[30:31]
; CHECK-NEXT: v_mov_b64_e32 v[12:13], v[32:33]
; CHECK-NEXT: v_mov_b64_e32 v[14:15], v[34:35]
; CHECK-NEXT: s_add_i32 s2, s2, 1
; CHECK-NEXT: s_cmp_lt_u32 s2, s3
; CHECK-NEXT: v_mfma_i32_16x16x4_4b_i8 v[0:15], v17, v18, v[0:15]
; CHECK-NEXT: v_mov_b32_e32 v22, v21
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_nop 9
; CHECK-NEXT: global_store_dwordx4 v16, v[0:3], s[0:1]
; CHECK-NEXT: global_store_dwordx4 v16, v[4:7], s[0:1] offset:16
; CHECK-NEXT: global_store_dwordx4 v16, v[8:11], s[0:1] offset:32
; CHECK-NEXT: global_store_dwordx4 v16, v[12:15], s[0:1] offset:48
; CHECK-NEXT: s_endpgm
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <16 x i32>, ptr addrspace(1) %p, i32 %lane
  %all = load <16 x i32>, ptr addrspace(1) %own
  %start = extractelement <16 x i32> %all, i32 9
  %beside = extractelement <16 x i32> %all, i32 10
  %rounds = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %element = phi i32 [ %start, %entry ], [ %sum, %loop ]
  %earlier = phi i32 [ %beside, %entry ], [ %element, %loop ]
  %one = insertelement <16 x i32> zeroinitializer, i32 %element, i32 1
  %addend = insertelement <16 x i32> %one, i32 %earlier, i32 2
  %product = call <16 x i32> @llvm.amdgcn.mfma.i32.16x16x4i8(i32 %lane, i32 %n, <16 x i32> %addend, i32 0, i32 0, i32 0)
  %sum = extractelement <16 x i32> %product, i32 1
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %done
done:
  store <16 x i32> %product, ptr addrspace(1) %own
  ret void
}
