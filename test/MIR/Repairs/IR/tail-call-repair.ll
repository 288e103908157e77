; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-tail-call-repair %s | FileCheck %s

define amdgpu_gfx i32 @graphics_tail_call_to_call(<2 x i32> %x, i32 inreg %y) {
; CHECK-LABEL: define {{.*}}@graphics_tail_call_to_call(
; CHECK-SAME: <2 x i32> %x, i32 inreg %y)
; CHECK-NEXT: %r = call amdgpu_gfx i32 @graphics_tail_call_to_call(<2 x i32> %x, i32 inreg %y)
; CHECK-NEXT: ret i32 %r
  %r = tail call amdgpu_gfx i32 @graphics_tail_call_to_call(<2 x i32> %x, i32 inreg %y)
  ret i32 %r
}

define amdgpu_gfx i32 @graphics_tail_call_to_call__not_one_register_each(i32 %x, i32 inreg %y) {
; CHECK-LABEL: define {{.*}}@graphics_tail_call_to_call__not_one_register_each(
; CHECK-SAME: i32 %x, i32 inreg %y)
; CHECK-NEXT: %r = tail call amdgpu_gfx i32 @graphics_tail_call_to_call__not_one_register_each(i32 %x, i32 inreg %y)
; CHECK-NEXT: ret i32 %r
  %r = tail call amdgpu_gfx i32 @graphics_tail_call_to_call__not_one_register_each(i32 %x, i32 inreg %y)
  ret i32 %r
}

define amdgpu_gfx i32 @graphics_tail_call_to_call__not_without_inreg(<2 x i32> %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@graphics_tail_call_to_call__not_without_inreg(
; CHECK-SAME: <2 x i32> %x, i32 %y)
; CHECK-NEXT: %r = tail call amdgpu_gfx i32 @graphics_tail_call_to_call__not_without_inreg(<2 x i32> %x, i32 %y)
; CHECK-NEXT: ret i32 %r
  %r = tail call amdgpu_gfx i32 @graphics_tail_call_to_call__not_without_inreg(<2 x i32> %x, i32 %y)
  ret i32 %r
}

define fastcc i32 @graphics_tail_call_to_call__not_compute(<2 x i32> %x, i32 inreg %y) {
; CHECK-LABEL: define {{.*}}@graphics_tail_call_to_call__not_compute(
; CHECK-SAME: <2 x i32> %x, i32 inreg %y)
; CHECK-NEXT: %r = tail call fastcc i32 @graphics_tail_call_to_call__not_compute(<2 x i32> %x, i32 inreg %y)
; CHECK-NEXT: ret i32 %r
  %r = tail call fastcc i32 @graphics_tail_call_to_call__not_compute(<2 x i32> %x, i32 inreg %y)
  ret i32 %r
}

define amdgpu_gfx i32 @graphics_tail_call_to_call__not_required(<2 x i32> %x, i32 inreg %y) {
; CHECK-LABEL: define {{.*}}@graphics_tail_call_to_call__not_required(
; CHECK-SAME: <2 x i32> %x, i32 inreg %y)
; CHECK-NEXT: %r = musttail call amdgpu_gfx i32 @graphics_tail_call_to_call__not_required(<2 x i32> %x, i32 inreg %y)
; CHECK-NEXT: ret i32 %r
  %r = musttail call amdgpu_gfx i32 @graphics_tail_call_to_call__not_required(<2 x i32> %x, i32 inreg %y)
  ret i32 %r
}
