; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-dead-block-repair %s | FileCheck %s

define i32 @dead_block_to_nothing(i32 %x) {
; CHECK-LABEL: define {{.*}}@dead_block_to_nothing(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: ret i32 %x
entry:
  br label %done

dead:
  %p = getelementptr i8, ptr addrspace(7) %p, i32 16
  %word = load i32, ptr addrspace(7) %p
  %again = icmp eq i32 %word, 0
  br i1 %again, label %dead, label %done

done:
  %r = phi i32 [ %x, %entry ], [ %word, %dead ]
  ret i32 %r
}

define i32 @dead_block_to_nothing__not_reached(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@dead_block_to_nothing__not_reached(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %c, label %arm, label %done
; CHECK-EMPTY:
; CHECK-NEXT: arm:
; CHECK-NEXT: br label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: %r = phi i32 [ %x, %entry ], [ 0, %arm ]
; CHECK-NEXT: ret i32 %r
entry:
  br i1 %c, label %arm, label %done

arm:
  br label %done

done:
  %r = phi i32 [ %x, %entry ], [ 0, %arm ]
  ret i32 %r
}
