; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

declare hidden void @takes_thirteen(<12 x i32> inreg, i32 inreg)

; NEEDS: crowded_tail_call_to_call -mcpu=gfx900 -O0
define void @crowded_tail_call(<12 x i32> inreg %x, i32 inreg %y) {
; CHECK-LABEL: {{^}}crowded_tail_call:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s29, s33
; CHECK-NEXT: s_mov_b32 s33, s32
; CHECK-NEXT: s_or_saveexec_b64 s[40:41], -1
; CHECK-NEXT: buffer_store_dword v40, off, s[0:3], s33
; CHECK-NEXT: s_mov_b64 exec, s[40:41]
; CHECK-NEXT: v_writelane_b32 v40, s29, 2
; CHECK-NEXT: v_writelane_b32 v40, s30, 0
; CHECK-NEXT: s_mov_b32 s40, takes_thirteen@abs32@lo
; CHECK-NEXT: s_mov_b32 s41, takes_thirteen@abs32@hi
; CHECK-NEXT: s_addk_i32 s32, 0x400
; CHECK-NEXT: v_writelane_b32 v40, s31, 1
; CHECK-NEXT: s_swappc_b64 s[30:31], s[40:41]
; CHECK-NEXT: v_readlane_b32 s31, v40, 1
; CHECK-NEXT: v_readlane_b32 s30, v40, 0
; CHECK-NEXT: s_mov_b32 s32, s33
; CHECK-NEXT: v_readlane_b32 s4, v40, 2
; CHECK-NEXT: s_or_saveexec_b64 s[6:7], -1
; CHECK-NEXT: buffer_load_dword v40, off, s[0:3], s33
; CHECK-NEXT: s_mov_b64 exec, s[6:7]
; CHECK-NEXT: s_mov_b32 s33, s4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  tail call void @takes_thirteen(<12 x i32> inreg %x, i32 inreg %y)
  ret void
}

define amdgpu_ps float @looping_atomic(ptr addrspace(1) %p, i32 %x) {
; CHECK-LABEL: {{^}}looping_atomic:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b64 s[0:1], exec
; CHECK-NEXT: s_wqm_b64 exec, exec
; CHECK-NEXT: v_mov_b32_e32 v3, 0
; CHECK-NEXT: s_and_saveexec_b64 s[2:3], s[0:1]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: global_load_dword v3, v[0:1], off
; CHECK-NEXT: s_mov_b64 s[4:5], 0
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v4, v3
; CHECK-NEXT: v_and_b32_e32 v3, v4, v2
; CHECK-NEXT: v_not_b32_e32 v3, v3
; CHECK-NEXT: global_atomic_cmpswap v3, v[0:1], v[3:4], off glc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, v3, v4
; CHECK-NEXT: s_or_b64 s[4:5], vcc, s[4:5]
; CHECK-NEXT: s_andn2_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
; CHECK-NEXT: v_mov_b32_e32 v0, v3
; CHECK-NEXT: s_and_b64 exec, exec, s[0:1]
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic
  %real = bitcast i32 %old to float
  %r = call float @llvm.amdgcn.wqm(float %real)
  ret float %r
}
