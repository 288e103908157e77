; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-fract-repair %s | FileCheck %s

define float @bounded_fraction_to_bounded_fract(float %x) {
; CHECK-LABEL: define {{.*}}@bounded_fraction_to_bounded_fract(
; CHECK-SAME: float %x)
; CHECK-NEXT: %whole = call float @llvm.floor.f32(float %x)
; CHECK-NEXT: %part = fsub float %x, %whole
; CHECK-NEXT: [[R0:%[0-9]+]] = call float @llvm.amdgcn.fract.f32(float %x)
; CHECK-NEXT: %below = call float @llvm.minnum.f32(float [[R0]], float 0x3FEFFFFFE0000000)
; CHECK-NEXT: ret float %below
  %whole = call float @llvm.floor.f32(float %x)
  %part = fsub float %x, %whole
  %below = call float @llvm.minnum.f32(float %part, float 0x3FEFFFFFE0000000)
  ret float %below
}

define float @bounded_fraction_to_bounded_fract__read_at_infinity(float %x) {
; CHECK-LABEL: define {{.*}}@bounded_fraction_to_bounded_fract__read_at_infinity(
; CHECK-SAME: float %x)
; CHECK-NEXT: %whole = call float @llvm.floor.f32(float %x)
; CHECK-NEXT: %part = fsub float %x, %whole
; CHECK-NEXT: [[R0:%[0-9]+]] = call float @llvm.amdgcn.fract.f32(float %x)
; CHECK-NEXT: %below = call float @llvm.minnum.f32(float [[R0]], float 0x3FEFFFFFE0000000)
; CHECK-NEXT: %size = call float @llvm.fabs.f32(float %x)
; CHECK-NEXT: %infinite = fcmp oeq float %size, 0x7FF0000000000000
; CHECK-NEXT: %r = select i1 %infinite, float %below, float 0.000000e+00
; CHECK-NEXT: ret float %r
  %whole = call float @llvm.floor.f32(float %x)
  %part = fsub float %x, %whole
  %below = call float @llvm.minnum.f32(float %part, float 0x3FEFFFFFE0000000)
  %size = call float @llvm.fabs.f32(float %x)
  %infinite = fcmp oeq float %size, 0x7FF0000000000000
  %r = select i1 %infinite, float %below, float 0.0
  ret float %r
}

define float @bounded_fraction_to_bounded_fract__not_nnan(float %x) {
; CHECK-LABEL: define {{.*}}@bounded_fraction_to_bounded_fract__not_nnan(
; CHECK-SAME: float %x)
; CHECK-NEXT: %whole = call float @llvm.floor.f32(float %x)
; CHECK-NEXT: %part = fsub float %x, %whole
; CHECK-NEXT: %below = call nnan float @llvm.minnum.f32(float %part, float 0x3FEFFFFFE0000000)
; CHECK-NEXT: ret float %below
  %whole = call float @llvm.floor.f32(float %x)
  %part = fsub float %x, %whole
  %below = call nnan float @llvm.minnum.f32(float %part, float 0x3FEFFFFFE0000000)
  ret float %below
}

define float @bounded_fraction_to_bounded_fract__not_bound_of_one(float %x) {
; CHECK-LABEL: define {{.*}}@bounded_fraction_to_bounded_fract__not_bound_of_one(
; CHECK-SAME: float %x)
; CHECK-NEXT: %whole = call float @llvm.floor.f32(float %x)
; CHECK-NEXT: %part = fsub float %x, %whole
; CHECK-NEXT: %below = call float @llvm.minnum.f32(float %part, float 1.000000e+00)
; CHECK-NEXT: ret float %below
  %whole = call float @llvm.floor.f32(float %x)
  %part = fsub float %x, %whole
  %below = call float @llvm.minnum.f32(float %part, float 1.0)
  ret float %below
}

define float @bounded_fraction_to_bounded_fract__not_guarded(float %x) {
; CHECK-LABEL: define {{.*}}@bounded_fraction_to_bounded_fract__not_guarded(
; CHECK-SAME: float %x)
; CHECK-NEXT: %whole = call float @llvm.floor.f32(float %x)
; CHECK-NEXT: %part = fsub float %x, %whole
; CHECK-NEXT: %below = call float @llvm.minnum.f32(float %part, float 0x3FEFFFFFE0000000)
; CHECK-NEXT: %size = call float @llvm.fabs.f32(float %x)
; CHECK-NEXT: %infinite = fcmp oeq float %size, 0x7FF0000000000000
; CHECK-NEXT: %r = select i1 %infinite, float 0.000000e+00, float %below
; CHECK-NEXT: ret float %r
  %whole = call float @llvm.floor.f32(float %x)
  %part = fsub float %x, %whole
  %below = call float @llvm.minnum.f32(float %part, float 0x3FEFFFFFE0000000)
  %size = call float @llvm.fabs.f32(float %x)
  %infinite = fcmp oeq float %size, 0x7FF0000000000000
  %r = select i1 %infinite, float 0.0, float %below
  ret float %r
}
