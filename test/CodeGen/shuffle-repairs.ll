; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 -mattr=+wavefrontsize64 %s -o - | FileCheck %s

define void @from_lane_8(i32 %v, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}from_lane_8:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b64 s[0:1], -1
; CHECK-NEXT: scratch_store_b32 off, v3, s32
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: v_mov_b32_e32 v4, v0
; CHECK-NEXT: v_mov_b32_e32 v5, 32
; CHECK-NEXT: s_or_saveexec_b64 s[0:1], -1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_permlane64_b32 v3, v4
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: v_mov_b32_e32 v4, 32
; CHECK-NEXT: s_or_saveexec_b64 s[0:1], -1
; CHECK-NEXT: ds_bpermute_b32 v3, v5, v3
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: ds_bpermute_b32 v0, v4, v0
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v4, -1, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v5, v3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_and_b32_e32 v4, 32, v4
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 0, v4
; CHECK-NEXT: v_cndmask_b32_e32 v0, v5, v0, vcc
; CHECK-NEXT: global_store_b32 v[1:2], v0, off
; CHECK-NEXT: s_xor_saveexec_b64 s[0:1], -1
; CHECK-NEXT: scratch_load_b32 v3, off, s32
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = call i32 @llvm.amdgcn.wave.shuffle(i32 %v, i32 8)
  store i32 %s, ptr addrspace(1) %out
  ret void
}

define float @from_any_lane(float %v, i32 %lane) {
; CHECK-LABEL: {{^}}from_any_lane:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b64 s[0:1], -1
; CHECK-NEXT: scratch_store_b32 off, v2, s32
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: v_lshlrev_b32_e32 v3, 2, v1
; CHECK-NEXT: v_mov_b32_e32 v4, v0
; CHECK-NEXT: s_or_saveexec_b64 s[0:1], -1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_permlane64_b32 v2, v4
; CHECK-NEXT: ds_bpermute_b32 v2, v3, v2
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: ds_bpermute_b32 v0, v3, v0
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v3, -1, 0
; CHECK-NEXT: v_xor_b32_e32 v1, v3, v1
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_and_b32_e32 v1, 32, v1
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 0, v1
; CHECK-NEXT: v_cndmask_b32_e32 v0, v3, v0, vcc
; CHECK-NEXT: s_xor_saveexec_b64 s[0:1], -1
; CHECK-NEXT: scratch_load_b32 v2, off, s32
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.amdgcn.wave.shuffle(float %v, i32 %lane)
  ret float %r
}
