; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-neighbour-repair %s | FileCheck %s

define void @wrapping_neighbour_to_opaque(ptr %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_neighbour_to_opaque(
; CHECK-SAME: ptr %p, i32 %x)
; CHECK-NEXT: %a = add nsw i32 %x, 3
; CHECK-NEXT: %b = add i32 %x, 4
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = call i64 @llvm.burnish.opaque.i64(i64 %j)
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 [[R0]]
; CHECK-NEXT: ret void
  %a = add nsw i32 %x, 3
  %b = add i32 %x, 4
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_neighbour_to_opaque__scaled(ptr %p, i8 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_neighbour_to_opaque__scaled(
; CHECK-SAME: ptr %p, i8 %x)
; CHECK-NEXT: %a = add nsw i8 %x, 1
; CHECK-NEXT: %b = add nsw i8 %x, 66
; CHECK-NEXT: %i = sext i8 %a to i64
; CHECK-NEXT: %j = sext i8 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = call i64 @llvm.burnish.opaque.i64(i64 %j)
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 [[R0]]
; CHECK-NEXT: ret void
  %a = add nsw i8 %x, 1
  %b = add nsw i8 %x, 66
  %i = sext i8 %a to i64
  %j = sext i8 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_neighbour_to_opaque__not_wrapping(ptr %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_neighbour_to_opaque__not_wrapping(
; CHECK-SAME: ptr %p, i32 %x)
; CHECK-NEXT: %a = add nsw i32 %x, 3
; CHECK-NEXT: %b = add nsw i32 %x, 4
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 %j
; CHECK-NEXT: ret void
  %a = add nsw i32 %x, 3
  %b = add nsw i32 %x, 4
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_neighbour_to_opaque__not_promised(ptr %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_neighbour_to_opaque__not_promised(
; CHECK-SAME: ptr %p, i32 %x)
; CHECK-NEXT: %a = add i32 %x, 3
; CHECK-NEXT: %b = add i32 %x, 4
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 %j
; CHECK-NEXT: ret void
  %a = add i32 %x, 3
  %b = add i32 %x, 4
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_neighbour_to_opaque__other_stride(ptr %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_neighbour_to_opaque__other_stride(
; CHECK-SAME: ptr %p, i32 %x)
; CHECK-NEXT: %i = sext i32 %x to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = call i64 @llvm.burnish.opaque.i64(i64 %i)
; CHECK-NEXT: %r = getelementptr i64, ptr %p, i64 [[R0]]
; CHECK-NEXT: ret void
  %i = sext i32 %x to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i64, ptr %p, i64 %i
  ret void
}

define void @wrapping_neighbour_to_opaque__not_other_stride(ptr %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_neighbour_to_opaque__not_other_stride(
; CHECK-SAME: ptr %p, i32 %x)
; CHECK-NEXT: %i = sext i32 %x to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: %r = getelementptr float, ptr %p, i64 %i
; CHECK-NEXT: ret void
  %i = sext i32 %x to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr float, ptr %p, i64 %i
  ret void
}
