; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: waterfall_terminator_to_move -mcpu=gfx900
define i64 @waterfall_before_phi(i64 %x, ptr addrspace(1) %base) {
entry:
  %negative = icmp sgt i64 0, %x
  br i1 %negative, label %load, label %other
load:
  %address = ptrtoint ptr addrspace(1) %base to i64
  %halves = insertelement <2 x i64> <i64 0, i64 3531226371655204863>, i64 %address, i32 0
  %descriptor = bitcast <2 x i64> %halves to <4 x i32>
  %words = call <2 x i32> @llvm.amdgcn.raw.buffer.load.v2i32(<4 x i32> %descriptor, i32 0, i32 0, i32 0)
  %loaded = bitcast <2 x i32> %words to i64
  br label %join
other:
  ; These keep the arm until the branch has been structured.
  %number = ptrtoint ptr addrspace(1) %base to i64
  %unused = insertelement <2 x i64> <i64 0, i64 3531226371655204863>, i64 %number, i32 0
  br label %join
join:
  %value = phi i64 [ %loaded, %load ], [ 0, %other ]
  %amount = phi i64 [ %x, %load ], [ -4278190081, %other ]
  %masked = and i64 %amount, 63
  %r = lshr i64 %value, %masked
  ret i64 %r
}

; NEEDS: recast_select_to_opaque -mcpu=gfx900
define i64 @recast_select(<4 x i16> %x) {
  %c = icmp ugt <4 x i16> %x, splat (i16 9)
  %chosen = select <4 x i1> %c, <4 x i16> <i16 1, i16 2, i16 3, i16 4>, <4 x i16> <i16 5, i16 6, i16 7, i16 8>
  %bits = bitcast <4 x i16> %chosen to i64
  %r = add i64 %bits, 1
  ret i64 %r
}

define <8 x i16> @high_half_of_scalar_copy(<2 x i64> inreg %pair, i16 %x, <4 x i16> %y) {
  %second = extractelement <2 x i64> %pair, i32 1
  %shorts = bitcast i64 %second to <4 x i16>
  %mixed = insertelement <4 x i16> %shorts, i16 %x, i32 0
  %long = shufflevector <4 x i16> %mixed, <4 x i16> %y, <8 x i32> <i32 1, i32 7, i32 3, i32 1, i32 2, i32 1, i32 2, i32 5>
  %first = extractelement <2 x i64> %pair, i32 0
  %number = trunc i64 %first to i32
  %index = and i32 %number, 7
  %r = insertelement <8 x i16> %long, i16 0, i32 %index
  ret <8 x i16> %r
}

define i32 @unread_half(i32 %x, i32 %y, i1 %c) {
entry:
  %high = mul i32 %x, %y
  br i1 %c, label %then, label %join
then:
  %v0 = insertelement <2 x i32> poison, i32 %y, i32 0
  %v = insertelement <2 x i32> %v0, i32 %high, i32 1
  %wide = bitcast <2 x i32> %v to i64
  br label %join
join:
  %p = phi i64 [ 5, %entry ], [ %wide, %then ]
  %low = trunc i64 %p to i32
  %r = add i32 %low, %high
  ret i32 %r
}

; NEEDS: first_extreme_input_to_opaque -mcpu=gfx900
define float @nan_after_number(float %x, float %y) {
  %number = call float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call float @llvm.minimum.f32(float %number, float %y)
  ret float %r
}

; NEEDS: excess_scalars_to_vector -mcpu=gfx1200
define <2 x half> @mixed_units(half %v, float inreg %a, float inreg %b, half inreg %c) {
  %wide_v = fpext half %v to float
  %wide_c = fpext half %c to float
  %low = call float @llvm.fma.f32(float %wide_v, float %a, float %b)
  %high = call float @llvm.fma.f32(float %a, float %b, float %wide_c)
  %low_half = fptrunc float %low to half
  %high_half = fptrunc float %high to half
  %first = insertelement <2 x half> poison, half %low_half, i32 0
  %r = insertelement <2 x half> %first, half %high_half, i32 1
  ret <2 x half> %r
}

; Only GVN makes the bitcast.
define i64 @recast_select_through_memory(<4 x i16> %x, ptr addrspace(1) %p) {
  %c = icmp slt <4 x i16> %x, zeroinitializer
  %chosen = select <4 x i1> %c, <4 x i16> <i16 1, i16 2, i16 3, i16 4>, <4 x i16> <i16 5, i16 6, i16 7, i16 8>
  store <4 x i16> %chosen, ptr addrspace(1) %p
  %bits = load i64, ptr addrspace(1) %p
  store <4 x i16> zeroinitializer, ptr addrspace(1) %p
  %r = add i64 %bits, 1
  ret i64 %r
}

; NEEDS: distant_carry_to_copy -mcpu=gfx900
define i64 @high_half_sinks(i32 %x, i64 %y, ptr addrspace(1) %p) {
entry:
  %byte = and i32 %x, 255
  %wide = zext i32 %byte to i64
  %sum = add i64 %wide, %y
  %low = trunc i64 %sum to i32
  store i32 %low, ptr addrspace(1) %p
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %arm, label %join
arm:
  %shifted = ashr i64 %sum, 29
  br label %join
join:
  %r = phi i64 [ %shifted, %arm ], [ 0, %entry ]
  ret i64 %r
}

define <3 x ptr addrspace(1)> @three_pointers(<3 x ptr addrspace(1)> %x) {
  %r = shufflevector <3 x ptr addrspace(1)> %x, <3 x ptr addrspace(1)> poison, <3 x i32> <i32 2, i32 1, i32 0>
  ret <3 x ptr addrspace(1)> %r
}

define <2 x ptr addrspace(1)> @last_two_pointers(<4 x ptr addrspace(1)> %x) {
  %r = shufflevector <4 x ptr addrspace(1)> %x, <4 x ptr addrspace(1)> poison, <2 x i32> <i32 2, i32 3>
  ret <2 x ptr addrspace(1)> %r
}

; NEEDS: second_entry_edge_to_block -mcpu=gfx900
define i32 @latch_with_two_entries(i32 %x, i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  %l = phi i32 [ 0, %entry ], [ %next, %latch ]
  %tripled = mul i32 %l, 3
  br label %join
right:
  %r = phi i32 [ 5, %entry ], [ %next, %latch ]
  br label %join
join:
  %value = phi i32 [ %tripled, %left ], [ %r, %right ]
  %next = add i32 %value, 1
  %done = icmp ugt i32 %next, 40
  br i1 %done, label %exit, label %latch
latch:
  %bits = xor i32 %x, %value
  %odd = trunc i32 %bits to i1
  br i1 %odd, label %left, label %right
exit:
  ret i32 %next
}

; NEEDS: pointer_vector_cast_to_elements -mcpu=gfx900
define void @store_of_three_pointers(ptr addrspace(1) %p, <3 x ptr> %x) {
  store <3 x ptr> %x, ptr addrspace(1) %p, align 8
  ret void
}

define i64 @high_half_sinks_into_uniform_arm(i32 %x, i64 %y, ptr addrspace(1) %p, i32 inreg %u) {
entry:
  %byte = and i32 %x, 255
  %wide = zext i32 %byte to i64
  %sum = add i64 %wide, %y
  %low = trunc i64 %sum to i32
  store i32 %low, ptr addrspace(1) %p, align 4
  %negative = icmp slt i32 %u, 0
  br i1 %negative, label %arm, label %join
arm:
  %shifted = ashr i64 %sum, 29
  br label %join
join:
  %r = phi i64 [ %shifted, %arm ], [ 0, %entry ]
  ret i64 %r
}

define float @median_of_scalar_signs(float inreg %x, float inreg %y, float inreg %z) {
  %a = call float @llvm.fabs(float %x)
  %b = fneg float %y
  %c = fneg float %z
  %sum = call float @llvm.fma(float %a, float %b, float %c)
  %median = call float @llvm.amdgcn.fmed3(float %a, float %b, float %c)
  %r = fadd float %sum, %median
  ret float %r
}
