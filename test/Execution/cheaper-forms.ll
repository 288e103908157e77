; Code that is faster than its length shows.
; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define float @shared_index(ptr addrspace(1) inreg %p, ptr addrspace(1) inreg %q, i32 %i) {
  %a = getelementptr float, ptr addrspace(1) %p, i32 %i
  %b = getelementptr float, ptr addrspace(1) %q, i32 %i
  %x = load float, ptr addrspace(1) %a
  %y = load float, ptr addrspace(1) %b
  %r = fsub float %x, %y
  ret float %r
}

define i32 @far_rows(ptr addrspace(1) inreg %p, i32 %i) {
  %offset = zext i32 %i to i64
  %row = getelementptr i8, ptr addrspace(1) %p, i64 %offset
  %a = getelementptr i8, ptr addrspace(1) %row, i64 65536
  %b = getelementptr i8, ptr addrspace(1) %row, i64 65600
  %x = load i32, ptr addrspace(1) %a
  %y = load i32, ptr addrspace(1) %b
  %r = sub i32 %x, %y
  ret i32 %r
}

define i32 @hash_step(i32 %x) {
  %r = mul i32 %x, 31
  ret i32 %r
}

define i64 @product_of_24_bits(i32 %x, i32 %y) {
  %a = lshr i32 %x, 8
  %b = lshr i32 %y, 8
  %wa = zext i32 %a to i64
  %wb = zext i32 %b to i64
  %r = mul i64 %wa, %wb
  ret i64 %r
}

define i32 @high_product_of_24_bits(i32 %x, i32 %y) {
  %a = lshr i32 %x, 8
  %b = lshr i32 %y, 8
  %wa = zext i32 %a to i64
  %wb = zext i32 %b to i64
  %product = mul i64 %wa, %wb
  %high = lshr i64 %product, 32
  %r = trunc i64 %high to i32
  ret i32 %r
}

define i32 @row_of_tile(i32 %x) {
  %lane = and i32 %x, 1023
  %r = udiv i32 %lane, 18
  ret i32 %r
}

define i32 @saturated_byte(i32 %x) {
  %raised = call i32 @llvm.smax.i32(i32 %x, i32 0)
  %r = call i32 @llvm.umin.i32(i32 %raised, i32 255)
  ret i32 %r
}

define i64 @rotation(i64 %x) {
  %r = call i64 @llvm.fshl.i64(i64 %x, i64 %x, i64 42)
  ret i64 %r
}

define i32 @grid_stride(i64 %first, i64 inreg %size, i32 inreg %stride, i32 inreg %base, i32 %trips) {
entry:
  %low = trunc i64 %first to i32
  %count = and i32 %trips, 7
  br label %loop
loop:
  %wide = phi i64 [ %first, %entry ], [ %next, %loop ]
  %i = phi i32 [ %low, %entry ], [ %narrow, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %r, %loop ]
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %scaled = mul i32 %i, %stride
  %index = add i32 %scaled, %base
  %r = xor i32 %sum, %index
  %raised = shl i64 %wide, 32
  %again = ashr i64 %raised, 32
  %next = add i64 %again, %size
  %narrow = trunc i64 %next to i32
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %left, 0
  br i1 %done, label %exit, label %loop
exit:
  %both = add i32 %r, %narrow
  %all = xor i32 %both, %index
  ret i32 %all
}

define i32 @short_mode(i16 inreg %mode, i32 %x, i32 %y) {
  %c = icmp slt i16 %mode, -11
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @element_at_scalar_index(<4 x i32> %v, i32 inreg %i) {
  %index = and i32 %i, 3
  %r = extractelement <4 x i32> %v, i32 %index
  ret i32 %r
}

define i1 @small_double(double %x) {
  %size = call double @llvm.fabs.f64(double %x)
  %r = fcmp olt double %size, 4.0
  ret i1 %r
}

define <2 x i32> @either_lane(<2 x i32> %x, <2 x i32> %y, <2 x i32> %z) {
  %a = icmp ult <2 x i32> %x, %y
  %b = icmp eq <2 x i32> %x, %z
  %any = select <2 x i1> %a, <2 x i1> splat (i1 true), <2 x i1> %b
  %r = select <2 x i1> %any, <2 x i32> %y, <2 x i32> %x
  ret <2 x i32> %r
}

define i32 @odd_and_less(i32 %x, i32 %y, i32 %z) {
  %odd = trunc i32 %z to i1
  %less = icmp ult i32 %x, %y
  %both = and i1 %odd, %less
  %r = select i1 %both, i32 %x, i32 %y
  ret i32 %r
}

define float @greatest_of_five(float %a, float %b, float %c, float %d, float %e) {
  %two = call float @llvm.maxnum.f32(float %a, float %b)
  %three = call float @llvm.maxnum.f32(float %two, float %c)
  %four = call float @llvm.maxnum.f32(float %d, float %three)
  %r = call float @llvm.maxnum.f32(float %four, float %e)
  ret float %r
}

define float @power_of_two(float %x) {
  %r = call float @llvm.exp2.f32(float %x)
  ret float %r
}

define <2 x half> @scaled_pair(ptr addrspace(3) %p, <2 x half> %v) {
  %x = load half, ptr addrspace(3) %p
  %one = insertelement <2 x half> poison, half %x, i32 0
  %both = shufflevector <2 x half> %one, <2 x half> poison, <2 x i32> zeroinitializer
  %r = fmul <2 x half> %v, %both
  ret <2 x half> %r
}

define <4 x float> @four_polynomials(<4 x float> %x, float %k) {
  %one = insertelement <4 x float> poison, float %k, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  %square = fmul <4 x float> %x, %x
  %scaled = fmul <4 x float> %square, %all
  %less = fsub <4 x float> %scaled, %x
  %r = fadd <4 x float> %less, %square
  ret <4 x float> %r
}

define i32 @column_sum(ptr addrspace(1) inreg %p, i64 inreg %stride, i16 %column, i32 %rows) {
entry:
  %offset = zext i16 %column to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %offset
  %count = and i32 %rows, 3
  %step = and i64 %stride, 1020
  br label %loop
loop:
  %address = phi ptr addrspace(1) [ %first, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %r, %loop ]
  %left = phi i32 [ %count, %entry ], [ %fewer, %loop ]
  %x = load i32, ptr addrspace(1) %address
  %r = add i32 %sum, %x
  %next = getelementptr i8, ptr addrspace(1) %address, i64 %step
  %fewer = add i32 %left, -1
  %done = icmp eq i32 %left, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %r
}
