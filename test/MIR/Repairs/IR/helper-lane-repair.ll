; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-helper-lane-repair %s | FileCheck %s

define amdgpu_ps i32 @looping_atomic_to_live_lanes(ptr addrspace(1) %p, i32 %x) "amdgpu-ps-wqm-outputs" {
; CHECK-LABEL: define {{.*}}@looping_atomic_to_live_lanes(
; CHECK-SAME: ptr addrspace(1) %p, i32 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i1 @llvm.amdgcn.live.mask()
; CHECK-NEXT: br i1 [[R0]], label [[R1:%[0-9]+]], label [[R2:%[0-9]+]]
; CHECK-EMPTY:
; CHECK-NEXT: 2:
; CHECK-NEXT: %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic, align 4{{$}}
; CHECK-NEXT: br label [[R2]]
; CHECK-EMPTY:
; CHECK-NEXT: 3:
; CHECK-NEXT: [[R3:%[0-9]+]] = phi i32 [ 0, [[R4:%[0-9]+]] ], [ %old, [[R1]] ]
; CHECK-NEXT: ret i32 [[R3]]
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}

define amdgpu_ps void @looping_atomic_to_live_lanes__byte_swap(ptr addrspace(1) %p, i8 %x) "amdgpu-ps-wqm-outputs" {
; CHECK-LABEL: define {{.*}}@looping_atomic_to_live_lanes__byte_swap(
; CHECK-SAME: ptr addrspace(1) %p, i8 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i1 @llvm.amdgcn.live.mask()
; CHECK-NEXT: br i1 [[R0]], label [[R1:%[0-9]+]], label [[R2:%[0-9]+]]
; CHECK-EMPTY:
; CHECK-NEXT: 2:
; CHECK-NEXT: %old = cmpxchg ptr addrspace(1) %p, i8 0, i8 %x monotonic monotonic, align 1{{$}}
; CHECK-NEXT: br label [[R2]]
; CHECK-EMPTY:
; CHECK-NEXT: 3:
; CHECK-NEXT: [[R3:%[0-9]+]] = phi { i8, i1 } [ zeroinitializer, [[R4:%[0-9]+]] ], [ %old, [[R1]] ]
; CHECK-NEXT: ret void
  %old = cmpxchg ptr addrspace(1) %p, i8 0, i8 %x monotonic monotonic
  ret void
}

define amdgpu_ps i32 @looping_atomic_to_live_lanes__not_one_instruction(ptr addrspace(1) %p, i32 %x) "amdgpu-ps-wqm-outputs" {
; CHECK-LABEL: define {{.*}}@looping_atomic_to_live_lanes__not_one_instruction(
; CHECK-SAME: ptr addrspace(1) %p, i32 %x)
; CHECK-NEXT: %old = atomicrmw add ptr addrspace(1) %p, i32 %x monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %old
  %old = atomicrmw add ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}

define amdgpu_cs i32 @looping_atomic_to_live_lanes__not_compute(ptr addrspace(1) %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@looping_atomic_to_live_lanes__not_compute(
; CHECK-SAME: ptr addrspace(1) %p, i32 %x)
; CHECK-NEXT: %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %old
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}

define amdgpu_ps i32 @looping_atomic_to_live_lanes__whole_quad_value(ptr addrspace(1) %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@looping_atomic_to_live_lanes__whole_quad_value(
; CHECK-SAME: ptr addrspace(1) %p, i32 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i1 @llvm.amdgcn.live.mask()
; CHECK-NEXT: br i1 [[R0]], label [[R1:%[0-9]+]], label [[R2:%[0-9]+]]
; CHECK-EMPTY:
; CHECK-NEXT: 2:
; CHECK-NEXT: %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic, align 4{{$}}
; CHECK-NEXT: br label [[R2]]
; CHECK-EMPTY:
; CHECK-NEXT: 3:
; CHECK-NEXT: [[R3:%[0-9]+]] = phi i32 [ 0, [[R4:%[0-9]+]] ], [ %old, [[R1]] ]
; CHECK-NEXT: %quad = call i32 @llvm.amdgcn.wqm.i32(i32 %x)
; CHECK-NEXT: ret i32 %quad
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic
  %quad = call i32 @llvm.amdgcn.wqm(i32 %x)
  ret i32 %quad
}

define amdgpu_ps i32 @looping_atomic_to_live_lanes__not_without_helpers(ptr addrspace(1) %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@looping_atomic_to_live_lanes__not_without_helpers(
; CHECK-SAME: ptr addrspace(1) %p, i32 %x)
; CHECK-NEXT: %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %old
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}
