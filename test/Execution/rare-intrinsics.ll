; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

define <2 x i32> @partial_sum(<2 x i32> %s, <4 x i32> %x) {
  %r = call <2 x i32> @llvm.vector.partial.reduce.add(<2 x i32> %s, <4 x i32> %x)
  ret <2 x i32> %r
}

define <3 x i16> @lane_of_three(<3 x i16> %x) {
  %r = call <3 x i16> @llvm.amdgcn.readlane(<3 x i16> %x, i32 3)
  ret <3 x i16> %r
}

define <2 x i8> @lane_of_bytes(<2 x i8> %x) {
  %r = call <2 x i8> @llvm.amdgcn.readlane(<2 x i8> %x, i32 3)
  ret <2 x i8> %r
}

define i48 @lane_of_odd(i48 %x) {
  %r = call i48 @llvm.amdgcn.readlane(i48 %x, i32 3)
  ret i48 %r
}

define i64 @exchanged_pointer(ptr addrspace(1) inreg %base, i64 %x) {
  %b = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %base, i16 0, i64 1024, i32 822243328)
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %all = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %lane)
  %at = shl i32 %all, 3
  %p = inttoptr i64 %x to ptr addrspace(1)
  %q = call ptr addrspace(1) @llvm.amdgcn.raw.ptr.buffer.atomic.swap(ptr addrspace(1) %p, ptr addrspace(8) %b, i32 %at, i32 0, i32 0)
  %r = ptrtoint ptr addrspace(1) %q to i64
  ret i64 %r
}
