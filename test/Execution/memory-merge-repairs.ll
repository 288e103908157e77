; CPUS: gfx942,gfx1030
target triple = "amdgcn-amd-amdhsa"

@shared = addrspace(3) global [256 x i32] poison

define amdgpu_kernel void @load_into_lds(ptr addrspace(1) %in, ptr addrspace(1) noalias %out) "amdgpu-flat-work-group-size"="32,32" {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mirrored = sub i32 31, %item
  %from = getelementptr i32, ptr addrspace(1) %in, i32 %mirrored
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %from, ptr addrspace(3) @shared, i32 4, i32 0, i32 0)
  fence syncscope("workgroup") acq_rel
  %own = getelementptr i32, ptr addrspace(3) @shared, i32 %item
  %r = load i32, ptr addrspace(3) %own
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %r, ptr addrspace(1) %to
  ret void
}

define i32 @aligned_word_before_the_one_below(ptr addrspace(4) inreg %p) {
  %upper = getelementptr i8, ptr addrspace(4) %p, i64 8
  %lower = getelementptr i8, ptr addrspace(4) %p, i64 4
  %a = load i32, ptr addrspace(4) %upper, align 8
  %halves = load <2 x i16>, ptr addrspace(4) %lower, align 4
  %b = bitcast <2 x i16> %halves to i32
  %r = sub i32 %a, %b
  ret i32 %r
}
