; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

; The interpreter leaves open what follows from a frozen poison.
; NEEDS: frozen_undef_to_zero -mcpu=gfx900 -mtriple=amdgcn-amd-amdhsa
; WRONG: ^v_cndmask_b32_e32 v0, v0, v0
define i32 @one_frozen_value(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}one_frozen_value:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc, v0, v1
; CHECK-NEXT: v_cndmask_b32_e32 v0, 0, v0, vcc
; CHECK-NEXT: v_subrev_u32_e32 v0, 0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %any = freeze i32 poison
  %less = icmp ult i32 %x, %y
  %chosen = select i1 %less, i32 %x, i32 %any
  %r = sub i32 %chosen, %any
  ret i32 %r
}

define i32 @one_frozen_element(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}one_frozen_element:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v1, 1, v1
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 1, v1
; CHECK-NEXT: v_cndmask_b32_e64 v0, v0, 0, vcc
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 2, v1
; CHECK-NEXT: v_cndmask_b32_e64 v0, v0, 0, vcc
; CHECK-NEXT: v_subrev_u32_e32 v0, 0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %partial = insertelement <3 x i32> poison, i32 %x, i32 0
  %whole = freeze <3 x i32> %partial
  %index = and i32 %y, 1
  %chosen = extractelement <3 x i32> %whole, i32 %index
  %second = extractelement <3 x i32> %whole, i32 1
  %r = sub i32 %chosen, %second
  ret i32 %r
}
