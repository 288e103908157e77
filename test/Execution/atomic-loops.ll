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
