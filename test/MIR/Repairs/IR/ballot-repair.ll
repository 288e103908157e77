; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-ballot-repair %s | FileCheck %s

define i1 @empty_ballot_to_negation(i1 inreg %c, i1 %more) {
; CHECK-LABEL: define {{.*}}@empty_ballot_to_negation(
; CHECK-SAME: i1 inreg %c, i1 %more)
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT: %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
; CHECK-NEXT: %none = icmp ne i32 %votes, 0
; CHECK-NEXT: [[R0:%[0-9]+]] = xor i1 %none, true
; CHECK-NEXT: br i1 %more, label %loop, label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: ret i1 [[R0]]
entry:
  br label %loop
loop:
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %none = icmp eq i32 %votes, 0
  br i1 %more, label %loop, label %done
done:
  ret i1 %none
}

define i1 @empty_ballot_to_negation__compared_after_the_loop(i1 inreg %c, i1 %more) {
; CHECK-LABEL: define {{.*}}@empty_ballot_to_negation__compared_after_the_loop(
; CHECK-SAME: i1 inreg %c, i1 %more)
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT: %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
; CHECK-NEXT: br i1 %more, label %loop, label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: %none = icmp ne i32 0, %votes
; CHECK-NEXT: [[R0:%[0-9]+]] = xor i1 %none, true
; CHECK-NEXT: ret i1 [[R0]]
entry:
  br label %loop
loop:
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  br i1 %more, label %loop, label %done
done:
  %none = icmp eq i32 0, %votes
  ret i1 %none
}

define i1 @empty_ballot_to_negation__not_zero(i1 inreg %c, i1 %more) {
; CHECK-LABEL: define {{.*}}@empty_ballot_to_negation__not_zero(
; CHECK-SAME: i1 inreg %c, i1 %more)
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT: %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
; CHECK-NEXT: %none = icmp eq i32 %votes, 1
; CHECK-NEXT: br i1 %more, label %loop, label %done
; CHECK-EMPTY:
; CHECK-NEXT: done:
; CHECK-NEXT: ret i1 %none
entry:
  br label %loop
loop:
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %none = icmp eq i32 %votes, 1
  br i1 %more, label %loop, label %done
done:
  ret i1 %none
}

define i1 @empty_ballot_to_negation__not_in_a_cycle(i1 inreg %c, i1 %more) {
; CHECK-LABEL: define {{.*}}@empty_ballot_to_negation__not_in_a_cycle(
; CHECK-SAME: i1 inreg %c, i1 %more)
; CHECK-NEXT: %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
; CHECK-NEXT: %none = icmp eq i32 %votes, 0
; CHECK-NEXT: ret i1 %none
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %none = icmp eq i32 %votes, 0
  ret i1 %none
}
