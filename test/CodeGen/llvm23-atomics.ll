; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s
; REQUIRES: llvm-23
target triple = "amdgcn-amd-amdhsa"

; Each lane gets its own old value, so no readfirstlane may follow.
define double @converted_old_value(ptr addrspace(8) inreg %buffer) {
; CHECK-LABEL: {{^}}converted_old_value:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v0, 1
; CHECK-NEXT: buffer_atomic_cond_sub_u32 v0, off, s[0:3], null th:TH_ATOMIC_RETURN
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_cvt_f64_u32_e32 v[0:1], v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.cond.sub.u32(i32 1, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %r = uitofp i32 %old to double
  ret double %r
}
