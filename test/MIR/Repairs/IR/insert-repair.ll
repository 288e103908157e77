; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-insert-repair %s | FileCheck %s

define <1 x i32> @whole_vector_insert_to_part(<1 x i32> %x, <1 x i32> %part) {
; CHECK-LABEL: define {{.*}}@whole_vector_insert_to_part(
; CHECK-SAME: <1 x i32> %x, <1 x i32> %part)
; CHECK-NEXT: ret <1 x i32> %part
  %r = call <1 x i32> @llvm.vector.insert(<1 x i32> %x, <1 x i32> %part, i64 0)
  ret <1 x i32> %r
}

define <2 x i32> @whole_vector_insert_to_part__not_shorter(<2 x i32> %x, <1 x i32> %part) {
; CHECK-LABEL: define {{.*}}@whole_vector_insert_to_part__not_shorter(
; CHECK-SAME: <2 x i32> %x, <1 x i32> %part)
; CHECK-NEXT: %r = call <2 x i32> @llvm.vector.insert.v2i32.v1i32(<2 x i32> %x, <1 x i32> %part, i64 0)
; CHECK-NEXT: ret <2 x i32> %r
  %r = call <2 x i32> @llvm.vector.insert(<2 x i32> %x, <1 x i32> %part, i64 0)
  ret <2 x i32> %r
}
