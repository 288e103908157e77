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

; NEEDS: saved_mask_to_read_twice -mcpu=gfx900
define amdgpu_ps float @short_first_block(i32 inreg %u, float %x) {
entry:
  %quad = call float @llvm.amdgcn.wqm(float %x)
  %set = icmp ne i32 %u, 0
  br i1 %set, label %arm, label %join
arm:
  %square = fmul float %quad, %quad
  br label %join
join:
  %r = phi float [ %quad, %entry ], [ %square, %arm ]
  ret float %r
}

; The store needs %real without the helper lanes, and nothing else asks for them in it.
; NEEDS: joined_lanes_to_whole_quads -mcpu=gfx900
define amdgpu_ps float @first_lane_between_quads(i32 inreg %u, float %x, ptr addrspace(8) inreg %buffer) {
  %real = sitofp i32 %u to float
  call void @llvm.amdgcn.raw.ptr.buffer.store(float %real, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %y = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buffer, i32 4, i32 0, i32 0)
  %early = call float @llvm.amdgcn.wqm(float %y)
  %sum = fadd float %real, %y
  %first = call float @llvm.amdgcn.readfirstlane(float %sum)
  %product = fmul float %x, %y
  %square = fmul float %product, %product
  %cube = fmul float %square, %product
  %late = call float @llvm.amdgcn.wqm(float %cube)
  %part = fadd float %late, %first
  %r = fadd float %part, %early
  ret float %r
}

; NEEDS: early_saved_mask_to_after_switch -mcpu=gfx900
define amdgpu_ps void @waterfall_after_a_store(ptr addrspace(8) inreg %buf, i32 %x, i32 %off) {
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %o = shl i32 %id, 2
  %so = and i32 %x, 12
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %x, ptr addrspace(8) %buf, i32 %o, i32 0, i32 0)
  %l = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buf, i32 1024, i32 %so, i32 0)
  %v = xor i32 %l, %x
  %n = call i32 @llvm.amdgcn.ds.swizzle(i32 %v, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm(i32 %n)
  call void @llvm.amdgcn.exp(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 1, i1 1)
  ret void
}
