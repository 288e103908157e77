; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

define amdgpu_ps float @bit_tested_both_ways(i32 inreg %u, i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}bit_tested_both_ways:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_and_b32 s0, s2, 32
; CHECK-NEXT: s_cmp_lg_u32 s0, 0
; CHECK-NEXT: s_cselect_b64 vcc, -1, 0
; CHECK-NEXT: s_cmp_eq_u32 s0, 0
; CHECK-NEXT: v_cndmask_b32_e32 v0, 3, v0, vcc
; CHECK-NEXT: s_cselect_b64 vcc, -1, 0
; CHECK-NEXT: v_cndmask_b32_e32 v1, 5, v1, vcc
; CHECK-NEXT: v_sub_u32_e32 v0, v0, v1
  %bit = and i32 %u, 32
  %set = icmp ne i32 %bit, 0
  %clear = icmp eq i32 %bit, 0
  %a = select i1 %set, i32 %x, i32 3
  %b = select i1 %clear, i32 %y, i32 5
  %sum = sub i32 %a, %b
  %r = bitcast i32 %sum to float
  ret float %r
}
