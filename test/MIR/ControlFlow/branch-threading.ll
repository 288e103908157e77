; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-branch-threading %s | FileCheck %s

define i32 @known_branch_to_jump(i32 %x, i1 %a, i1 %b) {
; CHECK-LABEL: define {{.*}}@known_branch_to_jump(
; CHECK-SAME: i32 %x, i1 %a, i1 %b)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %a, label %then, label %else
; CHECK-EMPTY:
; CHECK-NEXT: then:
; CHECK-NEXT: %more = add i32 %x, 1
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: else:
; CHECK-NEXT: %less = sub i32 %x, 1
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi i32 [ %more, %then ], [ %less, %else ]
; CHECK-NEXT: ret i32 %r
entry:
  br i1 %a, label %then, label %flow
then:
  %more = add i32 %x, 1
  br label %flow
flow:
  %flag = phi i1 [ true, %entry ], [ false, %then ]
  %value = phi i32 [ poison, %entry ], [ %more, %then ]
  br i1 %flag, label %else, label %join
else:
  %less = sub i32 %x, 1
  br label %join
join:
  %r = phi i32 [ %value, %flow ], [ %less, %else ]
  ret i32 %r
}

define i32 @known_branch_to_jump__negated(i32 %x, i1 %a, i1 %b) {
; CHECK-LABEL: define {{.*}}@known_branch_to_jump__negated(
; CHECK-SAME: i32 %x, i1 %a, i1 %b)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %a, label %then, label %else
; CHECK-EMPTY:
; CHECK-NEXT: then:
; CHECK-NEXT: %more = add i32 %x, 1
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: else:
; CHECK-NEXT: %less = sub i32 %x, 1
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi i32 [ %more, %then ], [ %less, %else ]
; CHECK-NEXT: ret i32 %r
entry:
  br i1 %a, label %then, label %flow
then:
  %more = add i32 %x, 1
  br label %flow
flow:
  %flag = phi i1 [ false, %entry ], [ true, %then ]
  %value = phi i32 [ poison, %entry ], [ %more, %then ]
  %not = xor i1 %flag, true
  br i1 %not, label %else, label %join
else:
  %less = sub i32 %x, 1
  br label %join
join:
  %r = phi i32 [ %value, %flow ], [ %less, %else ]
  ret i32 %r
}

define i32 @known_branch_to_jump__not_unknown(i32 %x, i1 %a, i1 %b) {
; CHECK-LABEL: define {{.*}}@known_branch_to_jump__not_unknown(
; CHECK-SAME: i32 %x, i1 %a, i1 %b)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %a, label %then, label %flow
; CHECK-EMPTY:
; CHECK-NEXT: then:
; CHECK-NEXT: %more = add i32 %x, 1
; CHECK-NEXT: br label %flow
; CHECK-EMPTY:
; CHECK-NEXT: flow:
; CHECK-NEXT: %flag = phi i1 [ %a, %entry ], [ %b, %then ]
; CHECK-NEXT: %value = phi i32 [ poison, %entry ], [ %more, %then ]
; CHECK-NEXT: br i1 %flag, label %else, label %join
; CHECK-EMPTY:
; CHECK-NEXT: else:
; CHECK-NEXT: %less = sub i32 %x, 1
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi i32 [ %value, %flow ], [ %less, %else ]
; CHECK-NEXT: ret i32 %r
entry:
  br i1 %a, label %then, label %flow
then:
  %more = add i32 %x, 1
  br label %flow
flow:
  %flag = phi i1 [ %a, %entry ], [ %b, %then ]
  %value = phi i32 [ poison, %entry ], [ %more, %then ]
  br i1 %flag, label %else, label %join
else:
  %less = sub i32 %x, 1
  br label %join
join:
  %r = phi i32 [ %value, %flow ], [ %less, %else ]
  ret i32 %r
}

define i32 @known_branch_to_jump__not_divergent_join(i32 %x, i1 %a, i1 %b) {
; CHECK-LABEL: define {{.*}}@known_branch_to_jump__not_divergent_join(
; CHECK-SAME: i32 %x, i1 %a, i1 %b)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %a, label %then, label %flow
; CHECK-EMPTY:
; CHECK-NEXT: then:
; CHECK-NEXT: %more = add i32 %x, 1
; CHECK-NEXT: br label %flow
; CHECK-EMPTY:
; CHECK-NEXT: flow:
; CHECK-NEXT: %flag = phi i1 [ true, %entry ], [ false, %then ]
; CHECK-NEXT: %value = phi i32 [ poison, %entry ], [ %more, %then ]
; CHECK-NEXT: call void @llvm.amdgcn.end.cf.i32(i32 %x)
; CHECK-NEXT: br i1 %flag, label %else, label %join
; CHECK-EMPTY:
; CHECK-NEXT: else:
; CHECK-NEXT: %less = sub i32 %x, 1
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi i32 [ %value, %flow ], [ %less, %else ]
; CHECK-NEXT: ret i32 %r
entry:
  br i1 %a, label %then, label %flow
then:
  %more = add i32 %x, 1
  br label %flow
flow:
  %flag = phi i1 [ true, %entry ], [ false, %then ]
  %value = phi i32 [ poison, %entry ], [ %more, %then ]
  call void @llvm.amdgcn.end.cf.i32(i32 %x)
  br i1 %flag, label %else, label %join
else:
  %less = sub i32 %x, 1
  br label %join
join:
  %r = phi i32 [ %value, %flow ], [ %less, %else ]
  ret i32 %r
}

define void @known_branch_to_jump__not_loop_header() {
; CHECK-LABEL: define {{.*}}@known_branch_to_jump__not_loop_header(
; CHECK-SAME: )
; CHECK-NEXT: entry:
; CHECK-NEXT: br label %header
; CHECK-EMPTY:
; CHECK-NEXT: header:
; CHECK-NEXT: %flag = phi i1 [ true, %entry ], [ false, %body ]
; CHECK-NEXT: br i1 %flag, label %body, label %exit
; CHECK-EMPTY:
; CHECK-NEXT: body:
; CHECK-NEXT: br label %header
; CHECK-EMPTY:
; CHECK-NEXT: exit:
; CHECK-NEXT: ret void
entry:
  br label %header
header:
  %flag = phi i1 [ true, %entry ], [ false, %body ]
  br i1 %flag, label %body, label %exit
body:
  br label %header
exit:
  ret void
}
