; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-alias-repair %s | FileCheck %s

define ptr @loaded_local_pointer_to_opaque(ptr addrspace(4) %p) {
; CHECK-LABEL: define {{.*}}@loaded_local_pointer_to_opaque(
; CHECK-SAME: ptr addrspace(4) %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = load i32, ptr addrspace(4) %p, align 4{{$}}
; CHECK-NEXT: [[R1:%[0-9]+]] = inttoptr i32 [[R0]] to ptr addrspace(3)
; CHECK-NEXT: %r = addrspacecast ptr addrspace(3) [[R1]] to ptr
; CHECK-NEXT: ret ptr %r
  %q = load ptr addrspace(3), ptr addrspace(4) %p
  %r = addrspacecast ptr addrspace(3) %q to ptr
  ret ptr %r
}

define ptr @loaded_local_pointer_to_opaque__not_from_global_memory(ptr addrspace(1) %p) {
; CHECK-LABEL: define {{.*}}@loaded_local_pointer_to_opaque__not_from_global_memory(
; CHECK-SAME: ptr addrspace(1) %p)
; CHECK-NEXT: %q = load ptr addrspace(3), ptr addrspace(1) %p, align 4{{$}}
; CHECK-NEXT: %r = addrspacecast ptr addrspace(3) %q to ptr
; CHECK-NEXT: ret ptr %r
  %q = load ptr addrspace(3), ptr addrspace(1) %p
  %r = addrspacecast ptr addrspace(3) %q to ptr
  ret ptr %r
}

define ptr @loaded_local_pointer_to_opaque__not_global_pointer(ptr addrspace(4) %p) {
; CHECK-LABEL: define {{.*}}@loaded_local_pointer_to_opaque__not_global_pointer(
; CHECK-SAME: ptr addrspace(4) %p)
; CHECK-NEXT: %q = load ptr addrspace(1), ptr addrspace(4) %p, align 8{{$}}
; CHECK-NEXT: %r = addrspacecast ptr addrspace(1) %q to ptr
; CHECK-NEXT: ret ptr %r
  %q = load ptr addrspace(1), ptr addrspace(4) %p
  %r = addrspacecast ptr addrspace(1) %q to ptr
  ret ptr %r
}
