; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdpal"

; In a waterfall loop a helper lane's result differs from what it expects.
; NEEDS: looping_atomic_to_live_lanes -mcpu=gfx900
define amdgpu_ps float @looping_atomic(ptr addrspace(1) %own, i32 %x) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %own, i16 0, i64 1024, i32 822177708)
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %old = atomicrmw xor ptr addrspace(7) %p, i32 %x monotonic
  %real = bitcast i32 %old to float
  %r = call float @llvm.amdgcn.wqm(float %real)
  ret float %r
}
