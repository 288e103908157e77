; CPUS: gfx900,gfx942,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

@fixed = addrspace(3) global [3 x i32] poison
@dynamic = external addrspace(3) global [0 x i32], align 16

; The dynamic array starts at 16, after the fixed one.
define amdgpu_kernel void @dynamic_lds(ptr addrspace(1) %out, i32 %x) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(3) @dynamic, i32 %lane
  store volatile i32 %lane, ptr addrspace(3) %p
  store volatile i32 %x, ptr addrspace(3) @fixed
  %r = load volatile i32, ptr addrspace(3) %p
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %r, ptr addrspace(1) %q
  ret void
}

define amdgpu_kernel void @group_area(ptr addrspace(1) %out) {
  %d = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %px = getelementptr inbounds i8, ptr addrspace(4) %d, i64 4
  %py = getelementptr inbounds i8, ptr addrspace(4) %d, i64 6
  %x = load i16, ptr addrspace(4) %px, align 2
  %y = load i16, ptr addrspace(4) %py, align 2
  %xw = zext i16 %x to i32
  %yw = zext i16 %y to i32
  %r = mul i32 %xw, %yw
  store i32 %r, ptr addrspace(1) %out
  ret void
}
