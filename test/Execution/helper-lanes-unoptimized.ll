; CPUS: gfx900,gfx1100
; LEVEL: 0
target triple = "amdgcn-amd-amdpal"

; NEEDS: leading_exact_mode_to_after_reloads -mcpu=gfx900 -O0
define amdgpu_ps float @store_begins_block(i32 inreg %u, i32 %x, ptr addrspace(8) inreg %buffer) {
entry:
  %real = sitofp i32 %u to float
  %bits = and i32 %x, 6
  %set = icmp ne i32 %bits, 0
  br i1 %set, label %arm, label %join
arm:
  call void @llvm.amdgcn.raw.ptr.buffer.store(float %real, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %y = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buffer, i32 4, i32 0, i32 0)
  %sum = fadd float %real, %y
  %first = call float @llvm.amdgcn.readfirstlane(float %sum)
  %quad = call float @llvm.amdgcn.wqm(float %first)
  br label %join
join:
  %either = phi float [ %quad, %arm ], [ 0.0, %entry ]
  %r = call float @llvm.amdgcn.wqm(float %either)
  ret float %r
}
