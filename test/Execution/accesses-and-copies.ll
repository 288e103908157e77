; CPUS: gfx900,gfx1010,gfx1200
target triple = "amdgcn-amd-amdhsa"

@stage = internal addrspace(3) global [64 x [48 x i8]] poison, align 16

define amdgpu_kernel void @staged_copy(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) "amdgpu-flat-work-group-size"="1,64" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %t = getelementptr [48 x i8], ptr addrspace(1) %to, i32 %lane
  %f = getelementptr [48 x i8], ptr addrspace(1) %from, i32 %lane
  %s = getelementptr [48 x i8], ptr addrspace(3) @stage, i32 %lane
  call void @llvm.memcpy.p3.p1.i32(ptr addrspace(3) align 16 %s, ptr addrspace(1) align 4 %f, i32 32, i1 false)
  call void @llvm.memcpy.p1.p3.i32(ptr addrspace(1) align 4 %t, ptr addrspace(3) align 16 %s, i32 32, i1 false)
  ret void
}

define float @buffer_of_each_lane(<4 x i32> %buffer, i32 %offset) {
  %x = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  ret float %x
}

define amdgpu_kernel void @first_lane_then_store(ptr addrspace(1) %to) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %lane)
  %x = xor i32 %lane, %first
  %t = getelementptr i32, ptr addrspace(1) %to, i32 %lane
  store i32 %x, ptr addrspace(1) %t
  ret void
}

define i16 @high_half_of_flat(ptr %p) {
  %v = load <2 x i16>, ptr %p, align 4
  %x = extractelement <2 x i16> %v, i32 1
  ret i16 %x
}

define void @record_of_arguments(ptr addrspace(1) %to, <4 x i32> inreg %head, i32 inreg %tail) {
  store <4 x i32> %head, ptr addrspace(1) %to
  %end = getelementptr i8, ptr addrspace(1) %to, i64 64
  store i32 %tail, ptr addrspace(1) %end
  ret void
}

define void @copy_of_shorts(ptr noalias %to, ptr noalias %from) {
  call void @llvm.memcpy.p0.p0.i32(ptr align 2 %to, ptr align 2 %from, i32 6, i1 false)
  ret void
}
