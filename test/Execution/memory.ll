; CPUS: gfx900,gfx942,gfx1200
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @copy_records(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %t = getelementptr [156 x i8], ptr addrspace(1) %to, i32 %lane
  %f = getelementptr [156 x i8], ptr addrspace(1) %from, i32 %lane
  call void @llvm.memcpy.p1.p1.i32(ptr addrspace(1) align 4 %t, ptr addrspace(1) align 4 %f, i32 156, i1 false)
  ret void
}

; NEEDS: wide_mul24_to_multiply -mcpu=gfx1200
define i64 @short_product_plus_addend(i32 %x, i32 %y, i64 %z) {
  %p = call i64 @llvm.amdgcn.mul.u24.i64(i32 %x, i32 %y)
  %r = add i64 %p, %z
  ret i64 %r
}

define i64 @product_of_24_bits_plus_addend(i64 %a) {
  %low = and i64 %a, 16777215
  %p = mul i64 %low, 8388607
  %r = add i64 %p, %a
  ret i64 %r
}
