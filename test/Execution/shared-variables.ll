; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; Only one kernel reaches it, so its place is fixed.
@tile = internal addrspace(3) global [1024 x i32] poison

define internal void @put(i32 %i, i32 %x) noinline {
  %p = getelementptr i32, ptr addrspace(3) @tile, i32 %i
  store i32 %x, ptr addrspace(3) %p
  ret void
}

; NEEDS: placed_variable_to_address -mcpu=gfx900
define amdgpu_kernel void @through_callee(ptr addrspace(1) %out, i32 %x) "amdgpu-flat-work-group-size"="64,64" !reqd_work_group_size !{i32 64, i32 1, i32 1} {
  %i = call i32 @llvm.amdgcn.workitem.id.x()
  call void @put(i32 %i, i32 %x)
  %p = getelementptr i32, ptr addrspace(3) @tile, i32 %i
  %r = load i32, ptr addrspace(3) %p
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %i
  store i32 %r, ptr addrspace(1) %q
  ret void
}
