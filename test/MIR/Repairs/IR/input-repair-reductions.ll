; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -burnish-input-repair %s | FileCheck %s
; REQUIRES: llvm-23

define i32 @permuting_reduction_to_loop(i32 %x) "target-cpu"="gfx1100" "target-features"="+wavefrontsize64" {
; CHECK-LABEL: define {{.*}}@permuting_reduction_to_loop(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %x, i32 1)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %x, i32 2)
  ret i32 %r
}

define i32 @permuting_reduction_to_loop__default_strategy(i32 %x) "target-cpu"="gfx1030" "target-features"="+wavefrontsize64" {
; CHECK-LABEL: define {{.*}}@permuting_reduction_to_loop__default_strategy(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %x, i32 1)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %x, i32 0)
  ret i32 %r
}

define i32 @permuting_reduction_to_loop__not_a_loop(i32 %x) "target-cpu"="gfx1100" "target-features"="+wavefrontsize64" {
; CHECK-LABEL: define {{.*}}@permuting_reduction_to_loop__not_a_loop(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %x, i32 1)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %x, i32 1)
  ret i32 %r
}

define i32 @permuting_reduction_to_loop__not_wave32(i32 %x) "target-cpu"="gfx1100" "target-features"="+wavefrontsize32" {
; CHECK-LABEL: define {{.*}}@permuting_reduction_to_loop__not_wave32(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %x, i32 2)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %x, i32 2)
  ret i32 %r
}

define i32 @permuting_reduction_to_loop__not_gfx9(i32 %x) "target-cpu"="gfx900" "target-features"="+wavefrontsize64" {
; CHECK-LABEL: define {{.*}}@permuting_reduction_to_loop__not_gfx9(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %x, i32 2)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %x, i32 2)
  ret i32 %r
}

define i32 @permuting_reduction_to_loop__not_gfx12(i32 %x) "target-cpu"="gfx1200" "target-features"="+wavefrontsize64" {
; CHECK-LABEL: define {{.*}}@permuting_reduction_to_loop__not_gfx12(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %x, i32 2)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %x, i32 2)
  ret i32 %r
}
