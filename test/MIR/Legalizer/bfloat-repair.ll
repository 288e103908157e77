; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-bfloat-repair %s | FileCheck %s

define float @bfloat_operation_to_float(bfloat %x) {
; CHECK-LABEL: define {{.*}}@bfloat_operation_to_float(
; CHECK-SAME: bfloat %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast bfloat %x to i16
; CHECK-NEXT: [[R1:%[0-9]+]] = zext i16 [[R0]] to i32
; CHECK-NEXT: [[R2:%[0-9]+]] = shl i32 [[R1]], 16
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i32 [[R2]] to float
; CHECK-NEXT: ret float [[R3]]
  %r = fpext bfloat %x to float
  ret float %r
}

define float @bfloat_operation_to_float__not_half(half %x) {
; CHECK-LABEL: define {{.*}}@bfloat_operation_to_float__not_half(
; CHECK-SAME: half %x)
; CHECK-NEXT: %r = fpext half %x to float
; CHECK-NEXT: ret float %r
  %r = fpext half %x to float
  ret float %r
}

define bfloat @bfloat_operation_to_float__not_inexact_integer(i128 %x) {
; CHECK-LABEL: define {{.*}}@bfloat_operation_to_float__not_inexact_integer(
; CHECK-SAME: i128 %x)
; CHECK-NEXT: %r = sitofp i128 %x to bfloat
; CHECK-NEXT: ret bfloat %r
  %r = sitofp i128 %x to bfloat
  ret bfloat %r
}
