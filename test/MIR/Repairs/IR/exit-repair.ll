; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-exit-repair %s | FileCheck %s

define i32 @shared_exit_to_own_blocks(ptr addrspace(1) %p, i1 %a, i1 %b) {
; CHECK-LABEL: define {{.*}}@shared_exit_to_own_blocks(
; CHECK-SAME: ptr addrspace(1) %p, i1 %a, i1 %b)
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %head
; CHECK-EMPTY:
; CHECK-NEXT: head:
; CHECK-NEXT: br i1 %a, label %done.exit1, label %latch
; CHECK-EMPTY:
; CHECK-NEXT: latch:
; CHECK-NEXT: br i1 %b, label %done.exit, label %head
; CHECK-EMPTY:
; CHECK-NEXT: done.exit:
; CHECK-NEXT: br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done.exit1:
; CHECK-NEXT: br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: %how = phi i32 [ 1, %done.exit ], [ 0, %done.exit1 ]
; CHECK-NEXT: %r = atomicrmw add ptr addrspace(1) %p, i32 %how monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %r
entry:
  br label %head
head:
  br i1 %a, label %done, label %latch
latch:
  br i1 %b, label %done, label %head
done:
  %how = phi i32 [ 0, %head ], [ 1, %latch ]
  %r = atomicrmw add ptr addrspace(1) %p, i32 %how monotonic
  ret i32 %r
}

define i32 @shared_exit_to_own_blocks__not_without_wave_operation(ptr addrspace(1) %p, i1 %a, i1 %b) {
; CHECK-LABEL: define {{.*}}@shared_exit_to_own_blocks__not_without_wave_operation(
; CHECK-SAME: ptr addrspace(1) %p, i1 %a, i1 %b)
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %head
; CHECK-EMPTY:
; CHECK-NEXT: head:
; CHECK-NEXT: br i1 %a, label %done, label %latch
; CHECK-EMPTY:
; CHECK-NEXT: latch:
; CHECK-NEXT: br i1 %b, label %done, label %head
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: %how = phi i32 [ 0, %head ], [ 1, %latch ]
; CHECK-NEXT: ret i32 %how
entry:
  br label %head
head:
  br i1 %a, label %done, label %latch
latch:
  br i1 %b, label %done, label %head
done:
  %how = phi i32 [ 0, %head ], [ 1, %latch ]
  ret i32 %how
}
