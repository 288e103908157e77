; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s

define <3 x float> @partly_negated(<3 x float> %x, float %y) {
; CHECK-LABEL: {{^}}partly_negated:
; CHECK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v4, v3
; CHECK-NEXT: v_xor_b32_e32 v0, 0x80000000, v0
; CHECK-NEXT: v_xor_b32_e32 v1, 0x80000000, v1
; CHECK-NEXT: v_pk_mul_f32 v[2:3], v[2:3], v[4:5]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %factors = insertelement <3 x float> splat (float -1.0), float %y, i32 2
  %r = fmul <3 x float> %x, %factors
  ret <3 x float> %r
}
