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
