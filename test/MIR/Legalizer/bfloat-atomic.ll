; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx942 -burnish-atomic-repair %s | FileCheck %s

define void @bfloat_atomic_to_loop(ptr %p, <2 x bfloat> %x) {
; CHECK-LABEL: define {{.*}}@bfloat_atomic_to_loop(
; CHECK-SAME: ptr %p, <2 x bfloat> %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = load <2 x bfloat>, ptr %p, align 4{{$}}
; CHECK-NEXT: br label %atomicrmw.start
; CHECK-EMPTY:
; CHECK-NEXT: atomicrmw.start:
; CHECK-NEXT: %loaded = phi <2 x bfloat> [ [[R0]], [[R1:%[0-9]+]] ], [ [[R2:%[0-9]+]], %atomicrmw.start ]
; CHECK-NEXT: %new = fadd <2 x bfloat> %loaded, %x
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast <2 x bfloat> %loaded to i32
; CHECK-NEXT: [[R4:%[0-9]+]] = bitcast <2 x bfloat> %new to i32
; CHECK-NEXT: [[R5:%[0-9]+]] = cmpxchg volatile ptr %p, i32 [[R3]], i32 [[R4]] syncscope("agent") release monotonic, align 4{{$}}
; CHECK-NEXT: [[R6:%[0-9]+]] = extractvalue { i32, i1 } [[R5]], 1
; CHECK-NEXT: [[R7:%[0-9]+]] = extractvalue { i32, i1 } [[R5]], 0
; CHECK-NEXT: [[R2]] = bitcast i32 [[R7]] to <2 x bfloat>
; CHECK-NEXT: br i1 [[R6]], label %atomicrmw.end, label %atomicrmw.start
; CHECK-EMPTY:
; CHECK-NEXT: atomicrmw.end:
; CHECK-NEXT: ret void
  %r = atomicrmw volatile fadd ptr %p, <2 x bfloat> %x syncscope("agent") release
  ret void
}

define void @bfloat_atomic_to_loop__not_half(ptr %p, <2 x half> %x) {
; CHECK-LABEL: define {{.*}}@bfloat_atomic_to_loop__not_half(
; CHECK-SAME: ptr %p, <2 x half> %x)
; CHECK-NEXT: %r = atomicrmw volatile fadd ptr %p, <2 x half> %x syncscope("agent") release, align 4{{$}}
; CHECK-NEXT: ret void
  %r = atomicrmw volatile fadd ptr %p, <2 x half> %x syncscope("agent") release
  ret void
}
