; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-reduction-repair %s | FileCheck %s

define i32 @counting_reduction_input_to_opaque() {
; CHECK-LABEL: define {{.*}}@counting_reduction_input_to_opaque(
; CHECK-SAME: )
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 @llvm.burnish.opaque.i32(i32 7)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 [[R0]], i32 0)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 7, i32 0)
  ret i32 %r
}

define i32 @counting_reduction_input_to_opaque__not_maximum() {
; CHECK-LABEL: define {{.*}}@counting_reduction_input_to_opaque__not_maximum(
; CHECK-SAME: )
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 7, i32 0)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.wave.reduce.umax.i32(i32 7, i32 0)
  ret i32 %r
}
