; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx942 -burnish-fat-pointer-repair %s | FileCheck %s

define [2 x i24] @mislaid_aggregate_to_fields(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@mislaid_aggregate_to_fields(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = load i24, ptr addrspace(7) %p, align 4{{$}}
; CHECK-NEXT: [[R1:%[0-9]+]] = insertvalue [2 x i24] poison, i24 [[R0]], 0
; CHECK-NEXT: [[R2:%[0-9]+]] = getelementptr nuw i8, ptr addrspace(7) %p, i32 4
; CHECK-NEXT: [[R3:%[0-9]+]] = load i24, ptr addrspace(7) [[R2]], align 4{{$}}
; CHECK-NEXT: [[R4:%[0-9]+]] = insertvalue [2 x i24] [[R1]], i24 [[R3]], 1
; CHECK-NEXT: ret [2 x i24] [[R4]]
  %r = load [2 x i24], ptr addrspace(7) %p
  ret [2 x i24] %r
}

define void @mislaid_aggregate_to_fields__holds_pointer(ptr %p, { i32, ptr addrspace(7) } %x) {
; CHECK-LABEL: define {{.*}}@mislaid_aggregate_to_fields__holds_pointer(
; CHECK-SAME: ptr %p, { i32, ptr addrspace(7) } %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = getelementptr nuw i8, ptr %p, i32 0
; CHECK-NEXT: [[R1:%[0-9]+]] = extractvalue { i32, ptr addrspace(7) } %x, 0
; CHECK-NEXT: store i32 [[R1]], ptr [[R0]], align 32{{$}}
; CHECK-NEXT: [[R2:%[0-9]+]] = getelementptr nuw i8, ptr %p, i32 32
; CHECK-NEXT: [[R3:%[0-9]+]] = extractvalue { i32, ptr addrspace(7) } %x, 1
; CHECK-NEXT: store ptr addrspace(7) [[R3]], ptr [[R2]], align 32{{$}}
; CHECK-NEXT: ret void
  store { i32, ptr addrspace(7) } %x, ptr %p
  ret void
}

define [2 x i32] @mislaid_aggregate_to_fields__not_padded(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@mislaid_aggregate_to_fields__not_padded(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: %r = load [2 x i32], ptr addrspace(7) %p, align 4{{$}}
; CHECK-NEXT: ret [2 x i32] %r
  %r = load [2 x i32], ptr addrspace(7) %p
  ret [2 x i32] %r
}

define [2 x i24] @mislaid_aggregate_to_fields__not_in_buffer(ptr %p) {
; CHECK-LABEL: define {{.*}}@mislaid_aggregate_to_fields__not_in_buffer(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: %r = load [2 x i24], ptr %p, align 4{{$}}
; CHECK-NEXT: ret [2 x i24] %r
  %r = load [2 x i24], ptr %p
  ret [2 x i24] %r
}

define ptr addrspace(5) @fat_pointer_layout_to_bytes(i32 %i) {
; CHECK-LABEL: define {{.*}}@fat_pointer_layout_to_bytes(
; CHECK-SAME: i32 %i)
; CHECK-NEXT: %s = alloca [64 x i8], align 32, addrspace(5)
; CHECK-NEXT: %r.idx = mul i32 %i, 32
; CHECK-NEXT: [[R0:%[0-9]+]] = getelementptr i8, ptr addrspace(5) %s, i32 %r.idx
; CHECK-NEXT: ret ptr addrspace(5) [[R0]]
  %s = alloca [2 x ptr addrspace(7)], addrspace(5)
  %r = getelementptr ptr addrspace(7), ptr addrspace(5) %s, i32 %i
  ret ptr addrspace(5) %r
}

define ptr addrspace(7) @fat_pointer_layout_to_bytes__not_held(ptr addrspace(7) %p, i32 %i) {
; CHECK-LABEL: define {{.*}}@fat_pointer_layout_to_bytes__not_held(
; CHECK-SAME: ptr addrspace(7) %p, i32 %i)
; CHECK-NEXT: %r = getelementptr ptr, ptr addrspace(7) %p, i32 %i
; CHECK-NEXT: ret ptr addrspace(7) %r
  %r = getelementptr ptr, ptr addrspace(7) %p, i32 %i
  ret ptr addrspace(7) %r
}

define ptr addrspace(7) @fat_pointer_copy_to_source(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@fat_pointer_copy_to_source(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: ret ptr addrspace(7) %p
  %r = bitcast ptr addrspace(7) %p to ptr addrspace(7)
  ret ptr addrspace(7) %r
}

define ptr @fat_pointer_copy_to_source__not_fat(ptr %p) {
; CHECK-LABEL: define {{.*}}@fat_pointer_copy_to_source__not_fat(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: %r = bitcast ptr %p to ptr
; CHECK-NEXT: ret ptr %r
  %r = bitcast ptr %p to ptr
  ret ptr %r
}

define ptr addrspace(7) @stored_fat_pointer_to_integer(ptr %p, ptr addrspace(7) %x) {
; CHECK-LABEL: define {{.*}}@stored_fat_pointer_to_integer(
; CHECK-SAME: ptr %p, ptr addrspace(7) %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = ptrtoint ptr addrspace(7) %x to i160
; CHECK-NEXT: store i160 [[R0]], ptr %p, align 32{{$}}
; CHECK-NEXT: ret ptr addrspace(7) %x
  store ptr addrspace(7) %x, ptr %p
  ret ptr addrspace(7) %x
}

define void @stored_fat_pointer_to_integer__not_shared(ptr %p, ptr addrspace(7) %x) {
; CHECK-LABEL: define {{.*}}@stored_fat_pointer_to_integer__not_shared(
; CHECK-SAME: ptr %p, ptr addrspace(7) %x)
; CHECK-NEXT: store ptr addrspace(7) %x, ptr %p, align 32{{$}}
; CHECK-NEXT: ret void
  store ptr addrspace(7) %x, ptr %p
  ret void
}

define void @weak_buffer_exchange_to_strong(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@weak_buffer_exchange_to_strong(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: %r = cmpxchg ptr addrspace(7) %p, i32 0, i32 1 syncscope("agent") monotonic monotonic, align 4{{$}}
; CHECK-NEXT: ret void
  %r = cmpxchg weak ptr addrspace(7) %p, i32 0, i32 1 syncscope("agent") monotonic monotonic
  ret void
}

define void @weak_buffer_exchange_to_strong__not_in_buffer(ptr %p) {
; CHECK-LABEL: define {{.*}}@weak_buffer_exchange_to_strong__not_in_buffer(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: %r = cmpxchg weak ptr %p, i32 0, i32 1 monotonic monotonic, align 4{{$}}
; CHECK-NEXT: ret void
  %r = cmpxchg weak ptr %p, i32 0, i32 1 monotonic monotonic
  ret void
}

define i32 @shared_buffer_access_to_volatile(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@shared_buffer_access_to_volatile(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: %r = load atomic volatile i32, ptr addrspace(7) %p syncscope("agent") monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %r = load atomic i32, ptr addrspace(7) %p syncscope("agent") monotonic, align 4
  ret i32 %r
}

define i32 @shared_buffer_access_to_volatile__not_shared(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@shared_buffer_access_to_volatile__not_shared(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: %r = load atomic i32, ptr addrspace(7) %p syncscope("wavefront") monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %r = load atomic i32, ptr addrspace(7) %p syncscope("wavefront") monotonic, align 4
  ret i32 %r
}

define void @shared_buffer_update_to_scoped(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@shared_buffer_update_to_scoped(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: %r = atomicrmw add ptr addrspace(7) %p, i32 1 monotonic, align 4, !burnish.policy !{{[0-9]+}}
; CHECK-NEXT: ret void
  %r = atomicrmw add ptr addrspace(7) %p, i32 1 monotonic
  ret void
}

define void @shared_buffer_update_to_scoped__not_system(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@shared_buffer_update_to_scoped__not_system(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: %r = atomicrmw add ptr addrspace(7) %p, i32 1 syncscope("agent") monotonic, align 4{{$}}
; CHECK-NEXT: ret void
  %r = atomicrmw add ptr addrspace(7) %p, i32 1 syncscope("agent") monotonic
  ret void
}
