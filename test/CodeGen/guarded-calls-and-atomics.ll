; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

declare hidden void @takes_thirteen(<12 x i32> inreg, i32 inreg)

; NEEDS: crowded_tail_call_to_call -mcpu=gfx900 -O0
define void @crowded_tail_call(<12 x i32> inreg %x, i32 inreg %y) {
  tail call void @takes_thirteen(<12 x i32> inreg %x, i32 inreg %y)
  ret void
}

define amdgpu_ps float @looping_atomic(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x monotonic
  %real = bitcast i32 %old to float
  %r = call float @llvm.amdgcn.wqm(float %real)
  ret float %r
}
