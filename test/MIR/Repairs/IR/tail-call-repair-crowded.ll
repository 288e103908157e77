; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx900 -burnish-tail-call-repair %s | FileCheck %s

declare void @callee(<12 x i32> inreg, i32)

define void @crowded_tail_call_to_call(<12 x i32> inreg %x, i32 inreg %y) {
; CHECK-LABEL: define {{.*}}@crowded_tail_call_to_call(
; CHECK-SAME: <12 x i32> inreg %x, i32 inreg %y)
; CHECK-NEXT: call void @callee(<12 x i32> inreg %x, i32 inreg %y)
; CHECK-NEXT: ret void
  tail call void @callee(<12 x i32> inreg %x, i32 inreg %y)
  ret void
}

define void @crowded_tail_call_to_call__not_twelve(<12 x i32> inreg %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@crowded_tail_call_to_call__not_twelve(
; CHECK-SAME: <12 x i32> inreg %x, i32 %y)
; CHECK-NEXT: tail call void @callee(<12 x i32> inreg %x, i32 %y)
; CHECK-NEXT: ret void
  tail call void @callee(<12 x i32> inreg %x, i32 %y)
  ret void
}
