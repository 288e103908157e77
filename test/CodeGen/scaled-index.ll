; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1250 -mtriple=amdgcn-amd-amdhsa %s -o - | FileCheck %s

; The vector offset is signed and scaled, so the address takes no arithmetic.
define float @signed_index(ptr addrspace(1) inreg %p, i32 %i) {
; CHECK-LABEL: {{^}}signed_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: global_load_b32 v0, v0, s[0:1] scale_offset
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  %e = sext i32 %i to i64
  %a = getelementptr float, ptr addrspace(1) %p, i64 %e
  %r = load float, ptr addrspace(1) %a
  ret float %r
}
