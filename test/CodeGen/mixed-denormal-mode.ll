; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

; The product may be a denormal, which a select keeps and v_min_f32 would flush.
define float @bounded_product(float %x, float %y) "denormal-fp-math-f32"="ieee,preserve-sign" {
; CHECK-LABEL: {{^}}bounded_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v1
; CHECK-NEXT: v_cmp_gt_f32_e32 vcc_lo, 2.0, v0
; CHECK-NEXT: v_cndmask_b32_e32 v0, 2.0, v0, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %product = fmul float %x, %y
  %less = fcmp olt float %product, 2.0
  %r = select i1 %less, float %product, float 2.0
  ret float %r
}

; The compares see a denormal, which v_max_f32 would flush.
define i1 @either_positive(float %x, float %y) "denormal-fp-math-f32"="preserve-sign,ieee" {
; CHECK-LABEL: {{^}}either_positive:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_lt_f32_e32 vcc_lo, 0, v0
; CHECK-NEXT: v_cmp_lt_f32_e64 s4, 0, v1
; CHECK-NEXT: s_or_b32 s4, vcc_lo, s4
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0, 1, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %first = fcmp nnan ogt float %x, 0.0
  %second = fcmp nnan ogt float %y, 0.0
  %r = or i1 %first, %second
  ret i1 %r
}
