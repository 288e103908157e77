; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-stride-repair %s | FileCheck %s

define void @wrapping_stride_to_wide_stride(ptr %p, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride(
; CHECK-SAME: ptr %p, i32 %x, i32 %y)
; CHECK-NEXT: %a = add nsw i32 %x, 3
; CHECK-NEXT: %b = add i32 %x, 4
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast i64 %j to i64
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

define void @wrapping_stride_to_wide_stride__far_apart(ptr %p, i8 %x, i8 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride__far_apart(
; CHECK-SAME: ptr %p, i8 %x, i8 %y)
; CHECK-NEXT: %a = add nsw i8 %x, -100
; CHECK-NEXT: %b = add nsw i8 %x, 100
; CHECK-NEXT: %i = sext i8 %a to i64
; CHECK-NEXT: %j = sext i8 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast i64 %j to i64
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 [[R0]]
; CHECK-NEXT: ret void
  %a = add nsw i8 %x, -100
  %b = add nsw i8 %x, 100
  %i = sext i8 %a to i64
  %j = sext i8 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_stride_to_wide_stride__variable(ptr %p, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride__variable(
; CHECK-SAME: ptr %p, i32 %x, i32 %y)
; CHECK-NEXT: %a = add nsw i32 %x, 3
; CHECK-NEXT: %b = add i32 %a, %y
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast i64 %j to i64
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 [[R0]]
; CHECK-NEXT: ret void
  %a = add nsw i32 %x, 3
  %b = add i32 %a, %y
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_stride_to_wide_stride__not_wrapping(ptr %p, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride__not_wrapping(
; CHECK-SAME: ptr %p, i32 %x, i32 %y)
; CHECK-NEXT: %a = add nsw i32 %x, 3
; CHECK-NEXT: %b = add nsw i32 %a, %y
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 %j
; CHECK-NEXT: ret void
  %a = add nsw i32 %x, 3
  %b = add nsw i32 %a, %y
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_stride_to_wide_stride__not_large(ptr %p, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride__not_large(
; CHECK-SAME: ptr %p, i32 %x, i32 %y)
; CHECK-NEXT: %a = and i32 %x, 255
; CHECK-NEXT: %b = add i32 %a, 4
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 %j
; CHECK-NEXT: ret void
  %a = and i32 %x, 255
  %b = add i32 %a, 4
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_stride_to_wide_stride__not_related(ptr %p, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride__not_related(
; CHECK-SAME: ptr %p, i32 %x, i32 %y)
; CHECK-NEXT: %a = add i32 %x, 3
; CHECK-NEXT: %b = add i32 %y, 4
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 %j
; CHECK-NEXT: ret void
  %a = add i32 %x, 3
  %b = add i32 %y, 4
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_stride_to_wide_stride__not_exact_rows(ptr %p, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride__not_exact_rows(
; CHECK-SAME: ptr %p, i32 %x, i32 %y)
; CHECK-NEXT: %two = shl nsw i32 %y, 1
; CHECK-NEXT: %three = mul nsw i32 %y, 3
; CHECK-NEXT: %a = sub nsw i32 %x, %three
; CHECK-NEXT: %b = sub nsw i32 %x, %two
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 %j
; CHECK-NEXT: store i32 0, ptr %q, align 4{{$}}
; CHECK-NEXT: ret void
  %two = shl nsw i32 %y, 1
  %three = mul nsw i32 %y, 3
  %a = sub nsw i32 %x, %three
  %b = sub nsw i32 %x, %two
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  store i32 0, ptr %q
  ret void
}

define void @wrapping_stride_to_wide_stride__unused_row(ptr %p, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride__unused_row(
; CHECK-SAME: ptr %p, i32 %x, i32 %y)
; CHECK-NEXT: %two = shl nsw i32 %y, 1
; CHECK-NEXT: %three = mul nsw i32 %y, 3
; CHECK-NEXT: %a = sub nsw i32 %x, %three
; CHECK-NEXT: %b = sub nsw i32 %x, %two
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast i64 %j to i64
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 [[R0]]
; CHECK-NEXT: ret void
  %two = shl nsw i32 %y, 1
  %three = mul nsw i32 %y, 3
  %a = sub nsw i32 %x, %three
  %b = sub nsw i32 %x, %two
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  ret void
}

define void @wrapping_stride_to_wide_stride__wrapping_row(ptr %p, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_stride_to_wide_stride__wrapping_row(
; CHECK-SAME: ptr %p, i32 %x, i32 %y)
; CHECK-NEXT: %two = shl i32 %y, 1
; CHECK-NEXT: %three = mul nsw i32 %y, 3
; CHECK-NEXT: %a = sub nsw i32 %x, %three
; CHECK-NEXT: %b = sub nsw i32 %x, %two
; CHECK-NEXT: %i = sext i32 %a to i64
; CHECK-NEXT: %j = sext i32 %b to i64
; CHECK-NEXT: %q = getelementptr i32, ptr %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast i64 %j to i64
; CHECK-NEXT: %r = getelementptr i32, ptr %p, i64 [[R0]]
; CHECK-NEXT: store i32 0, ptr %q, align 4{{$}}
; CHECK-NEXT: ret void
  %two = shl i32 %y, 1
  %three = mul nsw i32 %y, 3
  %a = sub nsw i32 %x, %three
  %b = sub nsw i32 %x, %two
  %i = sext i32 %a to i64
  %j = sext i32 %b to i64
  %q = getelementptr i32, ptr %p, i64 %i
  %r = getelementptr i32, ptr %p, i64 %j
  store i32 0, ptr %q
  ret void
}
