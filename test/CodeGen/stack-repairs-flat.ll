; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s

define i32 @two_arrays(i32 %n, i32 %x) {
; CHECK-LABEL: {{^}}two_arrays:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 7, v0
; CHECK-NEXT: s_mov_b32 s5, s33
; CHECK-NEXT: s_add_i32 s33, s32, 63
; CHECK-NEXT: s_mov_b32 s6, s34
; CHECK-NEXT: s_mov_b32 s0, exec_lo
; CHECK-NEXT: v_lshl_add_u32 v3, v2, 2, 19
; CHECK-NEXT: s_mov_b32 s2, 0
; CHECK-NEXT: s_and_not1_b32 s33, s33, 63
; CHECK-NEXT: s_mov_b32 s34, s32
; CHECK-NEXT: s_addk_i32 s32, 0x80
; CHECK-NEXT: v_and_b32_e32 v3, -16, v3
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: s_ctz_i32_b32 s1, s0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_readlane_b32 s3, v3, s1
; CHECK-NEXT: s_bitset0_b32 s0, s1
; CHECK-NEXT: s_max_u32 s2, s2, s3
; CHECK-NEXT: s_cmp_lg_u32 s0, 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_mov_b32 s1, s32
; CHECK-NEXT: s_mov_b32 s3, exec_lo
; CHECK-NEXT: s_mov_b32 s0, 0
; CHECK-NEXT: s_add_i32 s32, s1, s2
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: s_ctz_i32_b32 s2, s3
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: v_readlane_b32 s4, v3, s2
; CHECK-NEXT: s_bitset0_b32 s3, s2
; CHECK-NEXT: s_max_u32 s0, s0, s4
; CHECK-NEXT: s_cmp_lg_u32 s3, 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: v_lshl_add_u32 v2, v2, 2, s1
; CHECK-NEXT: s_add_i32 s1, s32, 63
; CHECK-NEXT: s_mov_b32 s33, s5
; CHECK-NEXT: s_and_not1_b32 s1, s1, 63
; CHECK-NEXT: scratch_store_b32 v2, v1, off dlc
; CHECK-NEXT: s_waitcnt_vscnt null, 0x0
; CHECK-NEXT: scratch_store_b32 off, v0, s1 dlc
; CHECK-NEXT: s_waitcnt_vscnt null, 0x0
; CHECK-NEXT: scratch_load_b32 v0, v2, off glc dlc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_add_i32 s32, s1, s0
; CHECK-NEXT: s_mov_b32 s32, s34
; CHECK-NEXT: s_mov_b32 s34, s6
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %count = and i32 %n, 7
  %size = add i32 %count, 1
  %a = alloca i32, i32 %size, addrspace(5)
  %b = alloca i32, i32 %size, align 64, addrspace(5)
  %last = getelementptr i32, ptr addrspace(5) %a, i32 %count
  store volatile i32 %x, ptr addrspace(5) %last
  store volatile i32 %n, ptr addrspace(5) %b
  %r = load volatile i32, ptr addrspace(5) %last
  ret i32 %r
}
