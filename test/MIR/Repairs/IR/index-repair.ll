; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-index-repair %s | FileCheck %s

define ptr @wrapping_index_to_plain_address(ptr %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_index_to_plain_address(
; CHECK-SAME: ptr %p, i32 %x)
; CHECK-NEXT: %i = add i32 %x, 93
; CHECK-NEXT: %r = getelementptr nusw i32, ptr %p, i32 %i
; CHECK-NEXT: ret ptr %r
  %i = add i32 %x, 93
  %r = getelementptr inbounds i32, ptr %p, i32 %i
  ret ptr %r
}

define ptr @wrapping_index_to_plain_address__not_nsw(ptr %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_index_to_plain_address__not_nsw(
; CHECK-SAME: ptr %p, i32 %x)
; CHECK-NEXT: %i = add nsw i32 %x, 93
; CHECK-NEXT: %r = getelementptr inbounds i32, ptr %p, i32 %i
; CHECK-NEXT: ret ptr %r
  %i = add nsw i32 %x, 93
  %r = getelementptr inbounds i32, ptr %p, i32 %i
  ret ptr %r
}

define ptr @wrapping_index_to_plain_address__truncated(ptr %p, i64 noundef %x, i64 %y) {
; CHECK-LABEL: define {{.*}}@wrapping_index_to_plain_address__truncated(
; CHECK-SAME: ptr %p, i64 noundef %x, i64 %y)
; CHECK-NEXT: %odd = or disjoint i64 %x, 1
; CHECK-NEXT: %sum = add nuw i64 %odd, %y
; CHECK-NEXT: [[R0:%[0-9]+]] = and i64 %sum, 255
; CHECK-NEXT: %byte = trunc i64 [[R0]] to i8
; CHECK-NEXT: %i = zext i8 %byte to i64
; CHECK-NEXT: %r = getelementptr i8, ptr %p, i64 %i
; CHECK-NEXT: ret ptr %r
  %odd = or disjoint i64 %x, 1
  %sum = add nuw i64 %odd, %y
  %byte = trunc i64 %sum to i8
  %i = zext i8 %byte to i64
  %r = getelementptr i8, ptr %p, i64 %i
  ret ptr %r
}

define ptr addrspace(3) @wrapping_index_to_plain_address__not_extended(ptr addrspace(3) %p, i64 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_index_to_plain_address__not_extended(
; CHECK-SAME: ptr addrspace(3) %p, i64 %x)
; CHECK-NEXT: %sum = add nuw i64 %x, 93
; CHECK-NEXT: %i = trunc i64 %sum to i32
; CHECK-NEXT: %r = getelementptr i8, ptr addrspace(3) %p, i32 %i
; CHECK-NEXT: ret ptr addrspace(3) %r
  %sum = add nuw i64 %x, 93
  %i = trunc i64 %sum to i32
  %r = getelementptr i8, ptr addrspace(3) %p, i32 %i
  ret ptr addrspace(3) %r
}

define ptr @wrapping_index_to_plain_address__least_number(ptr %p, i8 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_index_to_plain_address__least_number(
; CHECK-SAME: ptr %p, i8 %x)
; CHECK-NEXT: %i = sub i8 %x, -128
; CHECK-NEXT: %r = getelementptr i8, ptr %p, i8 %i
; CHECK-NEXT: ret ptr %r
  %i = sub nsw i8 %x, -128
  %r = getelementptr i8, ptr %p, i8 %i
  ret ptr %r
}

define ptr @wrapping_index_to_plain_address__not_least_number(ptr %p, i8 %x) {
; CHECK-LABEL: define {{.*}}@wrapping_index_to_plain_address__not_least_number(
; CHECK-SAME: ptr %p, i8 %x)
; CHECK-NEXT: %i = sub nsw i8 %x, -127
; CHECK-NEXT: %r = getelementptr i8, ptr %p, i8 %i
; CHECK-NEXT: ret ptr %r
  %i = sub nsw i8 %x, -127
  %r = getelementptr i8, ptr %p, i8 %i
  ret ptr %r
}
