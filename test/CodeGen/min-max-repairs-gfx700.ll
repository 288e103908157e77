; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx700 %s -o - | FileCheck %s

; NEEDS: tying_compare_to_opaque -mcpu=gfx700
; WRONG: v_min_legacy_f32
define float @first_unless_greater(float %x, float %y) {
; CHECK-LABEL: {{^}}first_unless_greater:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_le_f32_e32 vcc, v0, v1
; CHECK-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = fcmp ole float %x, %y
  %r = select i1 %c, float %x, float %y
  ret float %r
}

define <2 x float> @first_if_greater(<2 x float> %x, <2 x float> %y) {
; CHECK-LABEL: {{^}}first_if_greater:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_nle_f32_e32 vcc, v0, v2
; CHECK-NEXT: v_cndmask_b32_e32 v0, v2, v0, vcc
; CHECK-NEXT: v_cmp_nle_f32_e32 vcc, v1, v3
; CHECK-NEXT: v_cndmask_b32_e32 v1, v3, v1, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = fcmp ugt <2 x float> %x, %y
  %r = select <2 x i1> %c, <2 x float> %x, <2 x float> %y
  ret <2 x float> %r
}
