; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-atomic-repair %s | FileCheck %s

define i32 @saturating_atomic_to_loop(ptr %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@saturating_atomic_to_loop(
; CHECK-SAME: ptr %p, i32 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = load i32, ptr %p, align 4{{$}}
; CHECK-NEXT: br label %atomicrmw.start
; CHECK-EMPTY:
; CHECK-NEXT: atomicrmw.start:
; CHECK-NEXT: %loaded = phi i32 [ [[R0]], [[R1:%[0-9]+]] ], [ [[R2:%[0-9]+]], %atomicrmw.start ]
; CHECK-NEXT: %new = call i32 @llvm.usub.sat.i32(i32 %loaded, i32 %x)
; CHECK-NEXT: [[R3:%[0-9]+]] = cmpxchg ptr %p, i32 %loaded, i32 %new monotonic monotonic, align 4{{$}}
; CHECK-NEXT: [[R4:%[0-9]+]] = extractvalue { i32, i1 } [[R3]], 1
; CHECK-NEXT: [[R2]] = extractvalue { i32, i1 } [[R3]], 0
; CHECK-NEXT: br i1 [[R4]], label %atomicrmw.end, label %atomicrmw.start
; CHECK-EMPTY:
; CHECK-NEXT: atomicrmw.end:
; CHECK-NEXT: ret i32 [[R2]]
  %old = atomicrmw usub_sat ptr %p, i32 %x monotonic
  ret i32 %old
}

define i32 @saturating_atomic_to_loop__shared(ptr addrspace(3) %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@saturating_atomic_to_loop__shared(
; CHECK-SAME: ptr addrspace(3) %p, i32 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = load i32, ptr addrspace(3) %p, align 4{{$}}
; CHECK-NEXT: br label %atomicrmw.start
; CHECK-EMPTY:
; CHECK-NEXT: atomicrmw.start:
; CHECK-NEXT: %loaded = phi i32 [ [[R0]], [[R1:%[0-9]+]] ], [ [[R2:%[0-9]+]], %atomicrmw.start ]
; CHECK-NEXT: %new = call i32 @llvm.usub.sat.i32(i32 %loaded, i32 %x)
; CHECK-NEXT: [[R3:%[0-9]+]] = cmpxchg ptr addrspace(3) %p, i32 %loaded, i32 %new monotonic monotonic, align 4{{$}}
; CHECK-NEXT: [[R4:%[0-9]+]] = extractvalue { i32, i1 } [[R3]], 1
; CHECK-NEXT: [[R2]] = extractvalue { i32, i1 } [[R3]], 0
; CHECK-NEXT: br i1 [[R4]], label %atomicrmw.end, label %atomicrmw.start
; CHECK-EMPTY:
; CHECK-NEXT: atomicrmw.end:
; CHECK-NEXT: ret i32 [[R2]]
  %old = atomicrmw usub_sat ptr addrspace(3) %p, i32 %x monotonic
  ret i32 %old
}

define i32 @saturating_atomic_to_loop__not_global(ptr addrspace(1) %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@saturating_atomic_to_loop__not_global(
; CHECK-SAME: ptr addrspace(1) %p, i32 %x)
; CHECK-NEXT: %old = atomicrmw usub_sat ptr addrspace(1) %p, i32 %x monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %old
  %old = atomicrmw usub_sat ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}

define i32 @wrapping_buffer_atomic_to_loop(ptr addrspace(7) inreg %p, i32 %limit) {
; CHECK-LABEL: define {{.*}}@wrapping_buffer_atomic_to_loop(
; CHECK-SAME: ptr addrspace(7) inreg %p, i32 %limit)
; CHECK-NEXT: [[R0:%[0-9]+]] = load i32, ptr addrspace(7) %p, align 4{{$}}
; CHECK-NEXT: br label %atomicrmw.start
; CHECK-EMPTY:
; CHECK-NEXT: atomicrmw.start:
; CHECK-NEXT: %loaded = phi i32 [ [[R0]], [[R1:%[0-9]+]] ], [ [[R2:%[0-9]+]], %atomicrmw.start ]
; CHECK-NEXT: [[R3:%[0-9]+]] = add i32 %loaded, 1
; CHECK-NEXT: [[R4:%[0-9]+]] = icmp uge i32 %loaded, %limit
; CHECK-NEXT: %new = select i1 [[R4]], i32 0, i32 [[R3]]
; CHECK-NEXT: [[R5:%[0-9]+]] = cmpxchg ptr addrspace(7) %p, i32 %loaded, i32 %new syncscope("wavefront") monotonic monotonic, align 4{{$}}
; CHECK-NEXT: [[R6:%[0-9]+]] = extractvalue { i32, i1 } [[R5]], 1
; CHECK-NEXT: [[R2]] = extractvalue { i32, i1 } [[R5]], 0
; CHECK-NEXT: br i1 [[R6]], label %atomicrmw.end, label %atomicrmw.start
; CHECK-EMPTY:
; CHECK-NEXT: atomicrmw.end:
; CHECK-NEXT: ret i32 [[R2]]
  %r = atomicrmw uinc_wrap ptr addrspace(7) %p, i32 %limit syncscope("wavefront") monotonic
  ret i32 %r
}

define i32 @wrapping_buffer_atomic_to_loop__not_global(ptr addrspace(1) inreg %p, i32 %limit) {
; CHECK-LABEL: define {{.*}}@wrapping_buffer_atomic_to_loop__not_global(
; CHECK-SAME: ptr addrspace(1) inreg %p, i32 %limit)
; CHECK-NEXT: %r = atomicrmw uinc_wrap ptr addrspace(1) %p, i32 %limit syncscope("wavefront") monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %r = atomicrmw uinc_wrap ptr addrspace(1) %p, i32 %limit syncscope("wavefront") monotonic
  ret i32 %r
}
