; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1201 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @index_from_argument(ptr addrspace(1) %p, i32 %n, i32 %i) "amdgpu-flat-work-group-size"="32,32" {
; CHECK-LABEL: {{^}}index_from_argument:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK-NEXT: v_dual_mov_b32 v9, 0 :: v_dual_and_b32 v0, 0x3ff, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_dual_mov_b32 v11, v9 :: v_dual_lshlrev_b32 v20, 5, v0
; CHECK-NEXT: v_dual_mov_b32 v10, v9 :: v_dual_mov_b32 v13, v9
; CHECK-NEXT: v_dual_mov_b32 v12, v9 :: v_dual_mov_b32 v15, v9
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_clause 0x2
; CHECK-NEXT: global_load_b128 v[4:7], v20, s[0:1] offset:16
; CHECK-NEXT: global_load_b128 v[16:19], v20, s[0:1]
; CHECK-NEXT: global_load_b128 v[0:3], v20, s[0:1]
; CHECK-NEXT: s_cvt_f32_i32 s2, s2
; CHECK-NEXT: v_dual_mov_b32 v14, v9 :: v_dual_mov_b32 v21, s3
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v8, s2
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_swmmac_f32_16x16x32_f16 v[8:15], v[16:19], v[0:7], v21
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: global_store_b128 v20, v[8:11], s[0:1]
; CHECK-NEXT: global_store_b128 v20, v[12:15], s[0:1] offset:16
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <16 x half>, ptr addrspace(1) %p, i32 %lane
  %b = load <16 x half>, ptr addrspace(1) %own
  %a = load <8 x half>, ptr addrspace(1) %own
  %start = sitofp i32 %n to float
  %c = insertelement <8 x float> zeroinitializer, float %start, i32 0
  %r = call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.f16(<8 x half> %a, <16 x half> %b, <8 x float> %c, i32 %i)
  store <8 x float> %r, ptr addrspace(1) %own
  ret void
}
