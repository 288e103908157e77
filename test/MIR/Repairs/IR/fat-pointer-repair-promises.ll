; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx942 -burnish-fat-pointer-repair %s | FileCheck %s
; REQUIRES: llvm-23

define i32 @defined_buffer_load_to_plain(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@defined_buffer_load_to_plain(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: %r = load i32, ptr addrspace(7) %p, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %r = load i32, ptr addrspace(7) %p, !noundef !{}
  ret i32 %r
}

define i32 @defined_buffer_load_to_plain__not_global(ptr addrspace(1) %p) {
; CHECK-LABEL: define {{.*}}@defined_buffer_load_to_plain__not_global(
; CHECK-SAME: ptr addrspace(1) %p)
; CHECK-NEXT: %r = load i32, ptr addrspace(1) %p, align 4, !noundef !{{[0-9]+}}
; CHECK-NEXT: ret i32 %r
  %r = load i32, ptr addrspace(1) %p, !noundef !{}
  ret i32 %r
}

define i32 @defined_buffer_load_to_plain__not_another_promise(ptr addrspace(7) %p) {
; CHECK-LABEL: define {{.*}}@defined_buffer_load_to_plain__not_another_promise(
; CHECK-SAME: ptr addrspace(7) %p)
; CHECK-NEXT: %r = load i32, ptr addrspace(7) %p, align 4, !invariant.load !{{[0-9]+}}
; CHECK-NEXT: ret i32 %r
  %r = load i32, ptr addrspace(7) %p, !invariant.load !{}
  ret i32 %r
}
