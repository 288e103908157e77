; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-symbols %s | FileCheck %s

declare i32 @llvm.nonesuch(i32)

define spir_kernel void @spir_kernel_to_kernel() {
; CHECK-LABEL: define {{.*}}@spir_kernel_to_kernel(
; CHECK-SAME: )
; CHECK-NEXT: ret void
  ret void
}

define spir_func void @spir_kernel_to_kernel__not_function() {
; CHECK-LABEL: define {{.*}}@spir_kernel_to_kernel__not_function(
; CHECK-SAME: )
; CHECK-NEXT: ret void
  ret void
}

define i32 @unknown_intrinsic_to_function(i32 %x) {
; CHECK-LABEL: define {{.*}}@unknown_intrinsic_to_function(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @"\01llvm.nonesuch"(i32 %x)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.nonesuch(i32 %x)
  ret i32 %r
}

define i32 @unknown_intrinsic_to_function__not_known(i32 %x) {
; CHECK-LABEL: define {{.*}}@unknown_intrinsic_to_function__not_known(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.ctpop.i32(i32 %x)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.ctpop(i32 %x)
  ret i32 %r
}

declare void @callee()

define ptr @wrapped_symbol_to_symbol() {
; CHECK-LABEL: define {{.*}}@wrapped_symbol_to_symbol(
; CHECK-SAME: )
; CHECK-NEXT: call void @callee()
; CHECK-NEXT: ret ptr @callee
  call void dso_local_equivalent @callee()
  ret ptr no_cfi @callee
}

define ptr @wrapped_symbol_to_symbol__not_plain() {
; CHECK-LABEL: define {{.*}}@wrapped_symbol_to_symbol__not_plain(
; CHECK-SAME: )
; CHECK-NEXT: ret ptr @callee
  ret ptr @callee
}

define i32 @convergence_token_to_none(i32 %x) convergent {
; CHECK-LABEL: define {{.*}}@convergence_token_to_none(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r1 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: ret i32 %r1
  %t = call token @llvm.experimental.convergence.entry()
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %x) [ "convergencectrl"(token %t) ]
  ret i32 %r
}

define void @convergence_token_to_none__not_other_bundle() {
; CHECK-LABEL: define {{.*}}@convergence_token_to_none__not_other_bundle(
; CHECK-SAME: )
; CHECK-NEXT: call void @callee() [ "other"(i32 1) ]
; CHECK-NEXT: ret void
  call void @callee() [ "other"(i32 1) ]
  ret void
}

define float @undefined_legacy_inverse_to_nan() {
; CHECK-LABEL: define {{.*}}@undefined_legacy_inverse_to_nan(
; CHECK-SAME: )
; CHECK-NEXT: ret float 0x7FF8000000000000
  %r = call float @llvm.amdgcn.rcp.legacy(float undef)
  ret float %r
}

define float @undefined_legacy_inverse_to_nan__not_defined(float %x) {
; CHECK-LABEL: define {{.*}}@undefined_legacy_inverse_to_nan__not_defined(
; CHECK-SAME: float %x)
; CHECK-NEXT: %r = call float @llvm.amdgcn.rcp.legacy(float %x)
; CHECK-NEXT: ret float %r
  %r = call float @llvm.amdgcn.rcp.legacy(float %x)
  ret float %r
}
