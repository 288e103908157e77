; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 -O0 %s -o - | FileCheck %s

; The pointer makes way for %x, which whole-wave code copies, and comes back just after.
define i32 @reload_inside_whole_wave_code(ptr addrspace(1) %out, i32 %x) {
; CHECK-LABEL: {{^}}reload_inside_whole_wave_code:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b32 s4, -1
; CHECK-NEXT: buffer_store_dword v3, off, s[0:3], s32 offset:8
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: v_mov_b32_e32 v4, v1
; CHECK-NEXT: ; kill:
; CHECK-NEXT: v_mov_b32_e32 v1, v4
; CHECK-NEXT: buffer_store_dword v0, off, s[0:3], s32
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:4
; CHECK-NEXT: s_or_saveexec_b32 s4, -1
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: buffer_load_dword v1, off, s[0:3], s32
; CHECK-NEXT: buffer_load_dword v2, off, s[0:3], s32 offset:4
; CHECK-NEXT: s_mov_b32 exec_lo, -1
; CHECK-NEXT: v_mul_lo_u32 v3, v3, v3
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: v_mov_b32_e32 v0, v3
; CHECK-NEXT: s_mov_b32 s4, 0
; CHECK-NEXT: v_mov_b32_e32 v4, s4
; CHECK-NEXT: ; kill:
; CHECK-NEXT: v_mov_b32_e32 v5, v0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_dwordx2 v[1:2], v[4:5], off
; CHECK-NEXT: s_xor_saveexec_b32 s4, -1
; CHECK-NEXT: buffer_load_dword v3, off, s[0:3], s32 offset:8
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %square = mul i32 %x, %x
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %square)
  %pair = insertelement <2 x i32> zeroinitializer, i32 %r, i32 1
  store <2 x i32> %pair, ptr addrspace(1) %out
  ret i32 %r
}
