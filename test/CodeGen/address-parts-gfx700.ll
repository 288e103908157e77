; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx700 -mtriple=amdgcn-- %s -o - | FileCheck %s

; NEEDS: later_address_part_to_opaque -mcpu=gfx700 -mtriple=amdgcn--
; WRONG: buffer_load_dword v0, v\[0:1\]
define amdgpu_ps float @offset_from_a_second_element(ptr addrspace(1) inreg %p, ptr addrspace(1) %q) {
; CHECK-LABEL: {{^}}offset_from_a_second_element:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s6, 0
; CHECK-NEXT: s_mov_b32 s7, 0xf000
; CHECK-NEXT: s_mov_b64 s[4:5], 0
; CHECK-NEXT: buffer_load_dwordx4 v[0:3], v[0:1], s[4:7], 0 addr64 glc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_mov_b64 s[2:3], s[6:7]
; CHECK-NEXT: buffer_load_dword v0, v[2:3], s[0:3], 0 addr64
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %v = load volatile <2 x i64>, ptr addrspace(1) %q, align 16
  %i = extractelement <2 x i64> %v, i32 1
  %g = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %l = load float, ptr addrspace(1) %g, align 4
  ret float %l
}
