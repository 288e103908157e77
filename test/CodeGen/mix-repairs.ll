; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

define half @small_product(float %x, float %y) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
; CHECK-LABEL: {{^}}small_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v1
; CHECK-NEXT: v_cvt_f16_f32_e32 v0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %m = fmul float %x, %y
  %r = fptrunc float %m to half
  ret half %r
}
