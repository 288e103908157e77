; CPUS: gfx1030,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: saturating_atomic_to_loop -mcpu=gfx1200
define i32 @flat_saturating_difference(ptr %p, i32 %x) {
  %old = atomicrmw usub_sat ptr %p, i32 %x syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0, !amdgpu.no.remote.memory !0
  ret i32 %old
}

; NEEDS: saturating_atomic_to_loop -mcpu=gfx1030
define i32 @shared_saturating_difference(ptr addrspace(3) %p, i32 %x) {
  %old = atomicrmw usub_sat ptr addrspace(3) %p, i32 %x monotonic
  ret i32 %old
}

!0 = !{}

; NEEDS: wrapping_buffer_atomic_to_loop -mcpu=gfx1030
define amdgpu_kernel void @wrapping_count_in_a_buffer(ptr addrspace(1) %base) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %base, i16 0, i64 4096, i32 822177708)
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(7) %p, i32 %lane
  %up = atomicrmw uinc_wrap ptr addrspace(7) %own, i32 1000 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  %down = atomicrmw udec_wrap ptr addrspace(7) %own, i32 %up syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  ret void
}
