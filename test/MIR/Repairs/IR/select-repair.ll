; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-select-repair %s | FileCheck %s

define i64 @recast_select_to_opaque(<2 x i1> %c) {
; CHECK-LABEL: define {{.*}}@recast_select_to_opaque(
; CHECK-SAME: <2 x i1> %c)
; CHECK-NEXT: %chosen = select <2 x i1> %c, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>
; CHECK-NEXT: [[R0:%[0-9]+]] = call <2 x i32> @"llvm.burnish.opaque.<2 x i32>"(<2 x i32> %chosen)
; CHECK-NEXT: %bits = bitcast <2 x i32> [[R0]] to i64
; CHECK-NEXT: ret i64 %bits
  %chosen = select <2 x i1> %c, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>
  %bits = bitcast <2 x i32> %chosen to i64
  ret i64 %bits
}

define i64 @recast_select_to_opaque__not_one_condition(i1 %c) {
; CHECK-LABEL: define {{.*}}@recast_select_to_opaque__not_one_condition(
; CHECK-SAME: i1 %c)
; CHECK-NEXT: %chosen = select i1 %c, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>
; CHECK-NEXT: %bits = bitcast <2 x i32> %chosen to i64
; CHECK-NEXT: ret i64 %bits
  %chosen = select i1 %c, <2 x i32> <i32 1, i32 2>, <2 x i32> <i32 3, i32 4>
  %bits = bitcast <2 x i32> %chosen to i64
  ret i64 %bits
}
