; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

; The product may be a denormal, which a select keeps and v_min_f32 would flush.
define float @bounded_product(float %x, float %y) "denormal-fp-math-f32"="ieee,preserve-sign" {
; CHECK-LABEL: {{^}}bounded_product:
; CHECK: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v1
; CHECK-NEXT: v_cmp_gt_f32_e32 vcc_lo, 2.0, v0
; CHECK-NEXT: v_cndmask_b32_e32 v0, 2.0, v0, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %product = fmul float %x, %y
  %less = fcmp olt float %product, 2.0
  %r = select i1 %less, float %product, float 2.0
  ret float %r
}
