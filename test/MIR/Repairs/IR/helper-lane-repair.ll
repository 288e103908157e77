; RUN: %opt -mcpu=gfx1030 -burnish-helper-lane-repair %s | FileCheck %s

define amdgpu_ps i32 @looping_atomic_to_live_lanes(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}

define amdgpu_ps void @looping_atomic_to_live_lanes__byte_swap(ptr addrspace(1) %p, i8 %x) {
  %old = cmpxchg ptr addrspace(1) %p, i8 0, i8 %x monotonic monotonic
  ret void
}

define amdgpu_ps i32 @looping_atomic_to_live_lanes__not_one_instruction(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw add ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}

define amdgpu_cs i32 @looping_atomic_to_live_lanes__not_compute(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic
  ret i32 %old
}
