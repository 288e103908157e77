; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-irreducible-repair %s | FileCheck %s

define i32 @second_entry_edge_to_block(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@second_entry_edge_to_block(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: %l = phi i32 [ 0, %entry ], [ %next, %latch.left_crit_edge ]
; CHECK-NEXT: %tripled = mul i32 %l, 3
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: %r = phi i32 [ 5, %entry ], [ %next, %latch ]
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %value = phi i32 [ %tripled, %left ], [ %r, %right ]
; CHECK-NEXT: %next = add i32 %value, 1
; CHECK-NEXT: %done = icmp ugt i32 %next, 40
; CHECK-NEXT: br i1 %done, label %exit, label %latch
; CHECK-EMPTY:
; CHECK-NEXT: latch:
; CHECK-NEXT: %bits = xor i32 %x, %value
; CHECK-NEXT: %odd = trunc i32 %bits to i1
; CHECK-NEXT: br i1 %odd, label %latch.left_crit_edge, label %right
; CHECK-EMPTY:
; CHECK-NEXT: latch.left_crit_edge:
; CHECK-NEXT: br label %left
; CHECK-EMPTY:
; CHECK-NEXT: exit:
; CHECK-NEXT: ret i32 %next
entry:
  br i1 %c, label %left, label %right
left:
  %l = phi i32 [ 0, %entry ], [ %next, %latch ]
  %tripled = mul i32 %l, 3
  br label %join
right:
  %r = phi i32 [ 5, %entry ], [ %next, %latch ]
  br label %join
join:
  %value = phi i32 [ %tripled, %left ], [ %r, %right ]
  %next = add i32 %value, 1
  %done = icmp ugt i32 %next, 40
  br i1 %done, label %exit, label %latch
latch:
  %bits = xor i32 %x, %value
  %odd = trunc i32 %bits to i1
  br i1 %odd, label %left, label %right
exit:
  ret i32 %next
}

define i32 @second_entry_edge_to_block__not_two_latches(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@second_entry_edge_to_block__not_two_latches(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: %l = phi i32 [ 0, %entry ], [ %next, %other ]
; CHECK-NEXT: %tripled = mul i32 %l, 3
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: %r = phi i32 [ 5, %entry ], [ %next, %latch ]
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %value = phi i32 [ %tripled, %left ], [ %r, %right ]
; CHECK-NEXT: %next = add i32 %value, 1
; CHECK-NEXT: %done = icmp ugt i32 %next, 40
; CHECK-NEXT: br i1 %done, label %exit, label %latch
; CHECK-EMPTY:
; CHECK-NEXT: latch:
; CHECK-NEXT: %bits = xor i32 %x, %value
; CHECK-NEXT: %odd = trunc i32 %bits to i1
; CHECK-NEXT: br i1 %odd, label %other, label %right
; CHECK-EMPTY:
; CHECK-NEXT: other:
; CHECK-NEXT: br label %left
; CHECK-EMPTY:
; CHECK-NEXT: exit:
; CHECK-NEXT: ret i32 %next
entry:
  br i1 %c, label %left, label %right
left:
  %l = phi i32 [ 0, %entry ], [ %next, %other ]
  %tripled = mul i32 %l, 3
  br label %join
right:
  %r = phi i32 [ 5, %entry ], [ %next, %latch ]
  br label %join
join:
  %value = phi i32 [ %tripled, %left ], [ %r, %right ]
  %next = add i32 %value, 1
  %done = icmp ugt i32 %next, 40
  br i1 %done, label %exit, label %latch
latch:
  %bits = xor i32 %x, %value
  %odd = trunc i32 %bits to i1
  br i1 %odd, label %other, label %right
other:
  br label %left
exit:
  ret i32 %next
}

define i32 @second_entry_edge_to_block__same_entry(i1 %c) {
; CHECK-LABEL: define {{.*}}@second_entry_edge_to_block__same_entry(
; CHECK-SAME: i1 %c)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: br i1 false, label %left.right_crit_edge, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left.right_crit_edge:
; CHECK-NEXT: br label %right
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: %r = phi i32 [ 0, %left.right_crit_edge ], [ 0, %left ], [ 3, %entry ]
; CHECK-NEXT: br i1 false, label %left, label %exit
; CHECK-EMPTY:
; CHECK-NEXT: exit:
; CHECK-NEXT: ret i32 %r
entry:
  br i1 %c, label %left, label %right
left:
  br i1 false, label %right, label %right
right:
  %r = phi i32 [ 0, %left ], [ 0, %left ], [ 3, %entry ]
  br i1 false, label %left, label %exit
exit:
  ret i32 %r
}

define void @second_entry_edge_to_block__not_reducible(i1 %c) {
; CHECK-LABEL: define {{.*}}@second_entry_edge_to_block__not_reducible(
; CHECK-SAME: i1 %c)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %c, label %loop, label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT: br label %loop
entry:
  br i1 %c, label %loop, label %loop
loop:
  br label %loop
}
