; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

define i32 @two_arrays(i32 %n, i32 %x) {
; CHECK-LABEL: {{^}}two_arrays:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 7, v0
; CHECK-NEXT: v_lshl_add_u32 v3, v2, 2, 19
; CHECK-NEXT: s_mov_b32 s10, s33
; CHECK-NEXT: s_add_i32 s33, s32, 0xfc0
; CHECK-NEXT: s_mov_b32 s11, s34
; CHECK-NEXT: v_and_b32_e32 v3, -16, v3
; CHECK-NEXT: s_mov_b64 s[4:5], exec
; CHECK-NEXT: s_mov_b32 s6, 0
; CHECK-NEXT: s_and_b32 s33, s33, 0xfffff000
; CHECK-NEXT: s_mov_b32 s34, s32
; CHECK-NEXT: s_addk_i32 s32, 0x2000
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: s_ff1_i32_b64 s7, s[4:5]
; CHECK-NEXT: v_readlane_b32 s8, v3, s7
; CHECK-NEXT: s_bitset0_b64 s[4:5], s7
; CHECK-NEXT: s_max_u32 s6, s6, s8
; CHECK-NEXT: s_cmp_lg_u64 s[4:5], 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_mov_b32 s4, s32
; CHECK-NEXT: s_lshl_b32 s5, s6, 6
; CHECK-NEXT: s_add_i32 s32, s4, s5
; CHECK-NEXT: s_lshr_b32 s7, s4, 6
; CHECK-NEXT: s_mov_b64 s[4:5], exec
; CHECK-NEXT: s_mov_b32 s6, 0
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: s_ff1_i32_b64 s8, s[4:5]
; CHECK-NEXT: v_readlane_b32 s9, v3, s8
; CHECK-NEXT: s_bitset0_b64 s[4:5], s8
; CHECK-NEXT: s_max_u32 s6, s6, s9
; CHECK-NEXT: s_cmp_lg_u64 s[4:5], 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: s_add_i32 s4, s32, 0xfff
; CHECK-NEXT: s_and_b32 s4, s4, 0xfffff000
; CHECK-NEXT: s_lshr_b32 s5, s4, 6
; CHECK-NEXT: v_lshl_add_u32 v2, v2, 2, s7
; CHECK-NEXT: buffer_store_dword v1, v2, s[0:3], 0 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, s5
; CHECK-NEXT: buffer_store_dword v0, v1, s[0:3], 0 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: buffer_load_dword v0, v2, s[0:3], 0 offen glc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_lshl_b32 s5, s6, 6
; CHECK-NEXT: s_add_i32 s32, s4, s5
; CHECK-NEXT: s_mov_b32 s32, s34
; CHECK-NEXT: s_mov_b32 s34, s11
; CHECK-NEXT: s_mov_b32 s33, s10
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

define i32 @distance(i32 inreg %n) {
; CHECK-LABEL: {{^}}distance:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_lshl_b32 s5, s16, 2
; CHECK-NEXT: s_add_i32 s5, s5, 15
; CHECK-NEXT: s_mov_b32 s7, s33
; CHECK-NEXT: s_mov_b32 s33, s32
; CHECK-NEXT: s_addk_i32 s32, 0x400
; CHECK-NEXT: s_and_b32 s5, s5, -16
; CHECK-NEXT: s_mov_b32 s4, s32
; CHECK-NEXT: s_lshl_b32 s5, s5, 6
; CHECK-NEXT: s_add_i32 s32, s4, s5
; CHECK-NEXT: s_mov_b32 s6, s32
; CHECK-NEXT: s_lshr_b32 s4, s4, 6
; CHECK-NEXT: s_add_i32 s32, s6, s5
; CHECK-NEXT: s_lshr_b32 s5, s6, 6
; CHECK-NEXT: v_mov_b32_e32 v0, 1
; CHECK-NEXT: v_mov_b32_e32 v1, s4
; CHECK-NEXT: buffer_store_dword v0, v1, s[0:3], 0 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, 2
; CHECK-NEXT: v_mov_b32_e32 v1, s5
; CHECK-NEXT: buffer_store_dword v0, v1, s[0:3], 0 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s5
; CHECK-NEXT: s_mov_b32 s32, s33
; CHECK-NEXT: s_mov_b32 s33, s7
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = alloca i32, i32 %n, addrspace(5)
  %b = alloca i32, i32 %n, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %a
  store volatile i32 2, ptr addrspace(5) %b
  %r = ptrtoint ptr addrspace(5) %b to i32
  ret i32 %r
}

define amdgpu_kernel void @in_kernel(i32 %n) {
; CHECK-LABEL: {{^}}in_kernel:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dword s5, s[8:9], 0x0
; CHECK-NEXT: s_add_u32 s0, s0, s17
; CHECK-NEXT: s_addc_u32 s1, s1, 0
; CHECK-NEXT: s_movk_i32 s4, 0x400
; CHECK-NEXT: s_lshr_b32 s6, s4, 6
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_lshl2_add_u32 s5, s5, 15
; CHECK-NEXT: s_and_b32 s5, s5, -16
; CHECK-NEXT: s_movk_i32 s32, 0x400
; CHECK-NEXT: v_mov_b32_e32 v0, 1
; CHECK-NEXT: v_mov_b32_e32 v1, s6
; CHECK-NEXT: s_lshl_b32 s5, s5, 6
; CHECK-NEXT: s_mov_b32 s33, 0
; CHECK-NEXT: s_add_i32 s32, s4, s5
; CHECK-NEXT: buffer_store_dword v0, v1, s[0:3], 0 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_endpgm
  %a = alloca i32, i32 %n, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %a
  ret void
}
