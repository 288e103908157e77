; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-hoist-repair %s | FileCheck %s

define float @free_phi_input_to_pinned(float %x, i1 %a, i1 %b) {
; CHECK-LABEL: define {{.*}}@free_phi_input_to_pinned(
; CHECK-SAME: float %x, i1 %a, i1 %b)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %a, label %then, label %else
; CHECK-EMPTY:
; CHECK-NEXT: then:
; CHECK-NEXT: br i1 %b, label %inner, label %join
; CHECK-EMPTY:
; CHECK-NEXT: inner:
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: else:
; CHECK-NEXT: %free = bitcast float %x to float
; CHECK-NEXT: [[R0:%[0-9]+]] = call float @llvm.burnish.opaque.float(float %free)
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi float [ [[R0]], %else ], [ 1.000000e+00, %then ], [ 2.000000e+00, %inner ]
; CHECK-NEXT: ret float %r
entry:
  br i1 %a, label %then, label %else
then:
  br i1 %b, label %inner, label %join
inner:
  br label %join
else:
  %free = bitcast float %x to float
  br label %join
join:
  %r = phi float [ %free, %else ], [ 1.0, %then ], [ 2.0, %inner ]
  ret float %r
}

define float @free_phi_input_to_pinned__not_diamond(float %x, i1 %a) {
; CHECK-LABEL: define {{.*}}@free_phi_input_to_pinned__not_diamond(
; CHECK-SAME: float %x, i1 %a)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %a, label %then, label %else
; CHECK-EMPTY:
; CHECK-NEXT: then:
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: else:
; CHECK-NEXT: %free = bitcast float %x to float
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi float [ %free, %else ], [ 1.000000e+00, %then ]
; CHECK-NEXT: ret float %r
entry:
  br i1 %a, label %then, label %else
then:
  br label %join
else:
  %free = bitcast float %x to float
  br label %join
join:
  %r = phi float [ %free, %else ], [ 1.0, %then ]
  ret float %r
}

define i32 @free_phi_input_to_pinned__two_ways_in(<2 x i32> %x, i1 %c, i1 %d) {
; CHECK-LABEL: define {{.*}}@free_phi_input_to_pinned__two_ways_in(
; CHECK-SAME: <2 x i32> %x, i1 %c, i1 %d)
; CHECK-NEXT: entry:
; CHECK-NEXT: br i1 %c, label %early, label %choice
; CHECK-EMPTY:
; CHECK-NEXT: early:
; CHECK-NEXT: br label %arm
; CHECK-EMPTY:
; CHECK-NEXT: choice:
; CHECK-NEXT: br i1 %d, label %arm, label %other
; CHECK-EMPTY:
; CHECK-NEXT: arm:
; CHECK-NEXT: %bits = extractelement <2 x i32> %x, i32 1
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 @llvm.burnish.opaque.i32(i32 %bits)
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: other:
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi i32 [ [[R0]], %arm ], [ 1, %other ]
; CHECK-NEXT: ret i32 %r
entry:
  br i1 %c, label %early, label %choice
early:
  br label %arm
choice:
  br i1 %d, label %arm, label %other
arm:
  %bits = extractelement <2 x i32> %x, i32 1
  br label %join
other:
  br label %join
join:
  %r = phi i32 [ %bits, %arm ], [ 1, %other ]
  ret i32 %r
}
