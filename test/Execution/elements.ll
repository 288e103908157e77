; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

define i8 @byte_at_index(i64 %x, i32 %n) {
  %v = bitcast i64 %x to <8 x i8>
  %i = and i32 %n, 7
  %r = extractelement <8 x i8> %v, i32 %i
  ret i8 %r
}

define <4 x i16> @half_at_index(<4 x i16> %v, i16 %x, i32 %n) {
  %i = and i32 %n, 3
  %r = insertelement <4 x i16> %v, i16 %x, i32 %i
  ret <4 x i16> %r
}

define i24 @byte_into_three(i24 %w, i8 %x, i32 %n) {
  %v = bitcast i24 %w to <3 x i8>
  %i = and i32 %n, 1
  %u = insertelement <3 x i8> %v, i8 %x, i32 %i
  %r = bitcast <3 x i8> %u to i24
  ret i24 %r
}

define <2 x i16> @halves_in_order(<4 x i16> %v, i16 %x) {
  %a = extractelement <4 x i16> %v, i32 2
  %b = extractelement <4 x i16> %v, i32 3
  %l = insertelement <2 x i16> poison, i16 %a, i32 0
  %r = insertelement <2 x i16> %l, i16 %b, i32 1
  ret <2 x i16> %r
}

define i16 @bytes_in_order(i32 inreg %x) {
  %v = bitcast i32 %x to <4 x i8>
  %s = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 1, i32 2>
  %r = bitcast <2 x i8> %s to i16
  ret i16 %r
}

define <2 x i16> @only_high_half(<2 x i16> %v) {
  %h = extractelement <2 x i16> %v, i32 1
  %r = insertelement <2 x i16> poison, i16 %h, i32 1
  ret <2 x i16> %r
}

define i16 @two_bytes_masked(i16 %x, i16 %y) {
  %a = bitcast i16 %x to <2 x i8>
  %b = bitcast i16 %y to <2 x i8>
  %c = and <2 x i8> %a, %b
  %r = bitcast <2 x i8> %c to i16
  ret i16 %r
}

define <2 x i16> @uniform_spread(<2 x i16> inreg %a, <2 x i16> inreg %b) {
  %d = sub <2 x i16> %a, %b
  %r = call <2 x i16> @llvm.smax(<2 x i16> %d, <2 x i16> %b)
  ret <2 x i16> %r
}

define <2 x i16> @uniform_half_replaced(<2 x i16> inreg %v, i16 inreg %x) {
  %r = insertelement <2 x i16> %v, i16 %x, i32 0
  ret <2 x i16> %r
}

define void @uniform_high_half_stored(ptr addrspace(1) %p, i32 inreg %x) {
  %s = lshr i32 %x, 16
  %h = trunc i32 %s to i16
  store i16 %h, ptr addrspace(1) %p
  ret void
}

define <2 x i16> @loaded_low_half(ptr addrspace(1) %p, i32 %x) {
  %v = bitcast i32 %x to <2 x i16>
  %l = load i8, ptr addrspace(1) %p
  %e = sext i8 %l to i16
  %r = insertelement <2 x i16> %v, i16 %e, i32 0
  ret <2 x i16> %r
}

define <2 x i16> @loaded_high_half(ptr %p, i16 %x) {
  %l = load volatile i16, ptr %p
  %v = insertelement <2 x i16> poison, i16 %x, i32 0
  %r = insertelement <2 x i16> %v, i16 %l, i32 1
  ret <2 x i16> %r
}

define void @unaligned_copy(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memcpy(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 64, i1 false)
  ret void
}

define void @ragged_copy(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  call void @llvm.memcpy(ptr addrspace(1) align 4 %to, ptr addrspace(1) align 4 %from, i64 39, i1 false)
  ret void
}

define void @ragged_fill(ptr addrspace(1) %to, i8 %x) {
  call void @llvm.memset(ptr addrspace(1) align 4 %to, i8 %x, i64 27, i1 false)
  ret void
}

define i16 @cleared_array(i32 %n) {
  %a = alloca [80 x i16], align 2, addrspace(5)
  call void @llvm.memset(ptr addrspace(5) align 2 %a, i8 3, i64 34, i1 false)
  %i = and i32 %n, 15
  %p = getelementptr i16, ptr addrspace(5) %a, i32 %i
  %r = load volatile i16, ptr addrspace(5) %p
  ret i16 %r
}

define void @three_halves(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  %v = load <3 x i16>, ptr addrspace(1) %from, align 4
  %s = add <3 x i16> %v, splat (i16 9)
  store <3 x i16> %s, ptr addrspace(1) %to, align 4
  ret void
}

define void @seven_bytes(ptr addrspace(1) %to, ptr addrspace(1) %from) {
  %v = load <7 x i8>, ptr addrspace(1) %from, align 4
  store <7 x i8> %v, ptr addrspace(1) %to, align 4
  ret void
}

define amdgpu_kernel void @uniform_element(ptr addrspace(1) %out, ptr addrspace(1) noalias %table) {
  %v = load <8 x i8>, ptr addrspace(1) %table
  %b = extractelement <8 x i8> %v, i32 5
  %e = zext i8 %b to i32
  store i32 %e, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @uniform_indexed_element(ptr addrspace(1) %out, ptr addrspace(1) noalias %table, i32 %n) {
  %i = and i32 %n, 3
  %v = load <4 x i32>, ptr addrspace(1) %table, !invariant.load !{}
  %e = extractelement <4 x i32> %v, i32 %i
  store i32 %e, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @three_arguments(ptr addrspace(1) %out, i32 %a, i32 %b, i32 %c) {
  %s = mul i32 %a, %b
  %t = xor i32 %s, %c
  store i32 %t, ptr addrspace(1) %out
  ret void
}
