; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-constant-branches %s | FileCheck %s

define i32 @constant_branch_to_jump(i32 %n) {
; CHECK-LABEL: define {{.*}}@constant_branch_to_jump(
; CHECK-SAME: i32 %n)
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %head
; CHECK-EMPTY:
; CHECK-NEXT: head:
; CHECK-NEXT: %i = phi i32 [ %n, %entry ], [ %half, %latch ]
; CHECK-NEXT: %more = icmp ugt i32 %i, 3
; CHECK-NEXT: br i1 %more, label %latch, label %done
; CHECK-EMPTY:
; CHECK-NEXT: latch:
; CHECK-NEXT: %half = lshr i32 %i, 1
; CHECK-NEXT: br label %head
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: ret i32 %i
entry:
  br label %head
head:
  %i = phi i32 [ %n, %entry ], [ %half, %latch ]
  %more = icmp ugt i32 %i, 3
  br i1 %more, label %latch, label %done
latch:
  %half = lshr i32 %i, 1
  br i1 false, label %done, label %head
done:
  %r = phi i32 [ %i, %head ], [ poison, %latch ]
  ret i32 %r
}

define void @constant_branch_to_jump__not_endless(ptr %p) {
; CHECK-LABEL: define {{.*}}@constant_branch_to_jump__not_endless(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT: store volatile i32 0, ptr %p, align 4{{$}}
; CHECK-NEXT: br i1 true, label %loop, label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: ret void
entry:
  br label %loop
loop:
  store volatile i32 0, ptr %p
  br i1 true, label %loop, label %done
done:
  ret void
}
