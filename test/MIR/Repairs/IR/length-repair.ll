; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx942 -burnish-length-repair %s | FileCheck %s

define void @narrow_length_to_index(ptr addrspace(1) %p, ptr addrspace(3) %q, i32 %n) {
; CHECK-LABEL: define {{.*}}@narrow_length_to_index(
; CHECK-SAME: ptr addrspace(1) %p, ptr addrspace(3) %q, i32 %n)
; CHECK-NEXT: [[R0:%[0-9]+]] = zext i32 %n to i64
; CHECK-NEXT: call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %p, ptr addrspace(3) %q, i64 [[R0]], i1 false)
; CHECK-NEXT: ret void
  call void @llvm.memcpy(ptr addrspace(1) %p, ptr addrspace(3) %q, i32 %n, i1 false)
  ret void
}

define void @narrow_length_to_index__fill(ptr addrspace(3) %p) {
; CHECK-LABEL: define {{.*}}@narrow_length_to_index__fill(
; CHECK-SAME: ptr addrspace(3) %p)
; CHECK-NEXT: call void @llvm.memset.p3.i32(ptr addrspace(3) %p, i8 0, i32 33000, i1 false)
; CHECK-NEXT: ret void
  call void @llvm.memset(ptr addrspace(3) %p, i8 0, i16 33000, i1 false)
  ret void
}

define void @narrow_length_to_index__not_narrow(ptr addrspace(1) %p, ptr addrspace(3) %q, i64 %n) {
; CHECK-LABEL: define {{.*}}@narrow_length_to_index__not_narrow(
; CHECK-SAME: ptr addrspace(1) %p, ptr addrspace(3) %q, i64 %n)
; CHECK-NEXT: call void @llvm.memcpy.p1.p3.i64(ptr addrspace(1) %p, ptr addrspace(3) %q, i64 %n, i1 false)
; CHECK-NEXT: ret void
  call void @llvm.memcpy(ptr addrspace(1) %p, ptr addrspace(3) %q, i64 %n, i1 false)
  ret void
}

define void @narrow_length_to_index__not_large(ptr addrspace(1) %p, ptr addrspace(3) %q, i32 %n) {
; CHECK-LABEL: define {{.*}}@narrow_length_to_index__not_large(
; CHECK-SAME: ptr addrspace(1) %p, ptr addrspace(3) %q, i32 %n)
; CHECK-NEXT: %half = lshr i32 %n, 1
; CHECK-NEXT: call void @llvm.memcpy.p1.p3.i32(ptr addrspace(1) %p, ptr addrspace(3) %q, i32 %half, i1 false)
; CHECK-NEXT: ret void
  %half = lshr i32 %n, 1
  call void @llvm.memcpy(ptr addrspace(1) %p, ptr addrspace(3) %q, i32 %half, i1 false)
  ret void
}
