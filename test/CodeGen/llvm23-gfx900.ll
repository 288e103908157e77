; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s
; REQUIRES: llvm-23
target triple = "amdgcn-amd-amdhsa"

define half @towards_zero(float %x) {
; CHECK-LABEL: {{^}}towards_zero:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_pkrtz_f16_f32 v0, v0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call half @llvm.fptrunc.round(float %x, metadata !"round.towardzero")
  ret half %r
}
