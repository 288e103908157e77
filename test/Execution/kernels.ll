; CPUS: gfx900,gfx942,gfx1030,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @arguments_in_two_blocks(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %count, i32 %factor, i32 %bias, i32 %mask) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %inside = icmp ult i32 %lane, %count
  br i1 %inside, label %work, label %done
work:
  %source = getelementptr i32, ptr addrspace(1) %from, i32 %lane
  %x = load i32, ptr addrspace(1) %source
  %scaled = mul i32 %x, %factor
  %biased = add i32 %scaled, %bias
  %y = xor i32 %biased, %mask
  %target = getelementptr i32, ptr addrspace(1) %to, i32 %lane
  store i32 %y, ptr addrspace(1) %target
  br label %done
done:
  ret void
}

define amdgpu_kernel void @three_halves(ptr addrspace(1) noalias %to, ptr addrspace(4) noalias %from) {
  %sizes = load <3 x i16>, ptr addrspace(4) %from, align 4
  %wide = zext <3 x i16> %sizes to <3 x i32>
  store <3 x i32> %wide, ptr addrspace(1) %to
  ret void
}

define amdgpu_kernel void @uniform_choice(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %mode) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr i32, ptr addrspace(1) %from, i32 %lane
  %target = getelementptr i32, ptr addrspace(1) %to, i32 %lane
  %kind = and i32 %mode, 3
  switch i32 %kind, label %other [ i32 0, label %zero
                                   i32 1, label %one ]
zero:
  %a = load i32, ptr addrspace(1) %source
  br label %join
one:
  %b = mul i32 %lane, %lane
  br label %join
other:
  %c = xor i32 %lane, %mode
  br label %join
join:
  %r = phi i32 [ %a, %zero ], [ %b, %one ], [ %c, %other ]
  store i32 %r, ptr addrspace(1) %target
  ret void
}

define amdgpu_kernel void @constant_lds_addresses(ptr addrspace(1) %to, i32 %x, i32 %y) #0 {
  store volatile i32 %x, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @table, i32 40)
  store volatile i32 %y, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @table, i32 100)
  %r = load volatile i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @table, i32 40)
  store i32 %r, ptr addrspace(1) %to
  ret void
}

@table = internal addrspace(3) global [64 x i32] poison

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" }

; NEEDS: merged_shorts_to_pairs -mcpu=gfx1100
; NEEDS: odd_vector_access_to_integer -mcpu=gfx900
define amdgpu_kernel void @odd_elements(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr i64, ptr addrspace(1) %from, i32 %lane
  %target = getelementptr i64, ptr addrspace(1) %to, i32 %lane
  %v = load <2 x i24>, ptr addrspace(1) %source
  %sum = add <2 x i24> %v, <i24 1, i24 2>
  store <2 x i24> %sum, ptr addrspace(1) %target
  ret void
}

; NEEDS: odd_count_to_word -mcpu=gfx900
; NEEDS: odd_extension_to_truncation -mcpu=gfx900
define i16 @odd_count(i48 %x, i48 %y, i1 %c) {
  %count = call i48 @llvm.cttz.i48(i48 %x, i1 false)
  %ones = call i48 @llvm.ctpop.i48(i48 %y)
  %chosen = select i1 %c, i48 %count, i48 %ones
  %low = trunc i48 %count to i16
  %other = trunc i48 %chosen to i16
  %r = add i16 %low, %other
  ret i16 %r
}
