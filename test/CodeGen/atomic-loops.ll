; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

define i32 @shared_saturating_difference(ptr addrspace(3) %p, i32 %x) {
; CHECK-LABEL: {{^}}shared_saturating_difference:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: ds_read_b32 v2, v0
; CHECK-NEXT: s_mov_b32 s4, 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: v_sub_nc_u32_e64 v2, v3, v1 clamp
; CHECK-NEXT: ds_cmpst_rtn_b32 v2, v0, v3, v2
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, v2, v3
; CHECK-NEXT: s_or_b32 s4, vcc_lo, s4
; CHECK-NEXT: s_andn2_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %old = atomicrmw usub_sat ptr addrspace(3) %p, i32 %x monotonic
  ret i32 %old
}

define i32 @wrapping_count_in_a_buffer(ptr addrspace(7) inreg %p, i32 %limit) {
; CHECK-LABEL: {{^}}wrapping_count_in_a_buffer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v3, s20
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: s_mov_b32 s4, 0
; CHECK-NEXT: buffer_load_dword v0, v3, s[16:19], 0 offen
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v5, v0
; CHECK-NEXT: v_add_nc_u32_e32 v0, 1, v5
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc_lo, v5, v2
; CHECK-NEXT: v_cndmask_b32_e32 v4, 0, v0, vcc_lo
; CHECK-NEXT: v_mov_b32_e32 v0, v4
; CHECK-NEXT: v_mov_b32_e32 v1, v5
; CHECK-NEXT: buffer_atomic_cmpswap v[0:1], v3, s[16:19], 0 offen glc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, v0, v5
; CHECK-NEXT: s_or_b32 s4, vcc_lo, s4
; CHECK-NEXT: s_andn2_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = atomicrmw uinc_wrap ptr addrspace(7) %p, i32 %limit syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  ret i32 %r
}
