; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc %s -o - | FileCheck %s

; With no GPU named, a wave has 64 lanes, and a bfloat travels as a float.

define i32 @uniform_select(i32 inreg %a, i32 inreg %b, i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}uniform_select:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_cmp_lt_u32 s16, s17
; CHECK-NEXT: s_cselect_b64 vcc, -1, 0
; CHECK-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %u = icmp ult i32 %a, %b
  %r = select i1 %u, i32 %x, i32 %y
  ret i32 %r
}

define <2 x bfloat> @swapped_pair(<2 x bfloat> %x) {
; CHECK-LABEL: {{^}}swapped_pair:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 0xffff0000, v1
; CHECK-NEXT: v_and_b32_e32 v1, 0xffff0000, v0
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = shufflevector <2 x bfloat> %x, <2 x bfloat> poison, <2 x i32> <i32 1, i32 0>
  ret <2 x bfloat> %r
}
