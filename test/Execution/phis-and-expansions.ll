; CPUS: gfx900,gfx942,gfx1030,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define i32 @one_lane_changes(<4 x i32> %v, i32 %x) {
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %change, label %join
change:
  %square = mul i32 %x, %x
  %changed = insertelement <4 x i32> %v, i32 %square, i32 1
  br label %join
join:
  %w = phi <4 x i32> [ %v, %entry ], [ %changed, %change ]
  %r = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %w)
  ret i32 %r
}

define <6 x i16> @halves_round_a_loop(<6 x i16> %v, i32 %n) {
entry:
  %count = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %w = phi <6 x i16> [ %v, %entry ], [ %product, %loop ]
  %product = mul <6 x i16> %w, %v
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %loop, label %exit
exit:
  ret <6 x i16> %product
}

define <2 x i16> @low_half_twice(<4 x i32> %words, <2 x i16> %y) {
  %halves = bitcast <4 x i32> %words to <8 x i16>
  %twice = shufflevector <8 x i16> %halves, <8 x i16> poison, <2 x i32> <i32 2, i32 2>
  %r = mul <2 x i16> %twice, %y
  ret <2 x i16> %r
}

define i64 @high_product(i64 %a, i64 %b) {
  %checked = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %a, i64 %b)
  %over = extractvalue { i64, i1 } %checked, 1
  %tenth = udiv i64 %a, 10
  %r = select i1 %over, i64 %tenth, i64 %b
  ret i64 %r
}

define i64 @wide_quotient(i64 %a, i64 %b) {
  %divisor = or i64 %b, 1
  %r = udiv i64 %a, %divisor
  ret i64 %r
}

define half @half_quotient(half %a, half %b) {
  %r = fdiv half %a, %b
  ret half %r
}

define i32 @scalar_remainder_step(i32 inreg %a, i32 inreg %b) {
  %divisor = or i32 %b, 1
  %r = udiv i32 %a, %divisor
  ret i32 %r
}

define float @network(float %a0, float %b0, float %c0) {
  %a1 = call float @llvm.minnum.f32(float %a0, float %b0)
  %b1 = call float @llvm.maxnum.f32(float %b0, float %c0)
  %c1 = call float @llvm.maxnum.f32(float %c0, float %a0)
  %a2 = call float @llvm.minnum.f32(float %a1, float %b1)
  %b2 = call float @llvm.maxnum.f32(float %b1, float %c1)
  %c2 = call float @llvm.maxnum.f32(float %c1, float %a1)
  %a3 = call float @llvm.minnum.f32(float %a2, float %b2)
  %b3 = call float @llvm.maxnum.f32(float %b2, float %c2)
  %c3 = call float @llvm.maxnum.f32(float %c2, float %a2)
  %a4 = call float @llvm.minnum.f32(float %a3, float %b3)
  %b4 = call float @llvm.maxnum.f32(float %b3, float %c3)
  %c4 = call float @llvm.maxnum.f32(float %c3, float %a3)
  %a5 = call float @llvm.minnum.f32(float %a4, float %b4)
  %b5 = call float @llvm.maxnum.f32(float %b4, float %c4)
  %c5 = call float @llvm.maxnum.f32(float %c4, float %a4)
  %a6 = call float @llvm.minnum.f32(float %a5, float %b5)
  %b6 = call float @llvm.maxnum.f32(float %b5, float %c5)
  %c6 = call float @llvm.maxnum.f32(float %c5, float %a5)
  %a7 = call float @llvm.minnum.f32(float %a6, float %b6)
  %b7 = call float @llvm.maxnum.f32(float %b6, float %c6)
  %c7 = call float @llvm.maxnum.f32(float %c6, float %a6)
  %a8 = call float @llvm.minnum.f32(float %a7, float %b7)
  %b8 = call float @llvm.maxnum.f32(float %b7, float %c7)
  %c8 = call float @llvm.maxnum.f32(float %c7, float %a7)
  %above = call float @llvm.maxnum.f32(float %a8, float 0.0)
  %r = call float @llvm.minnum.f32(float %above, float 1.0)
  ret float %r
}

define <4 x i8> @swizzled_and_narrowed(<4 x i32> %v) {
  %sum = add <4 x i32> %v, splat (i32 1)
  %swizzled = shufflevector <4 x i32> %sum, <4 x i32> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
  %r = trunc <4 x i32> %swizzled to <4 x i8>
  ret <4 x i8> %r
}

define <3 x i8> @three_shorts_rotated(<3 x i16> %v) {
  %rotated = shufflevector <3 x i16> %v, <3 x i16> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %r = trunc <3 x i16> %rotated to <3 x i8>
  ret <3 x i8> %r
}

define i32 @either_below(float %x, float %y, float %k) {
  %p = fadd float %x, %y
  %q = fmul float %x, %y
  %a = fcmp olt float %p, %k
  %b = fcmp olt float %q, %k
  %c = or i1 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define float @lane_by_compare(<4 x float> %v, i32 %x, i32 %y) {
  %less = icmp ult i32 %x, %y
  %mask = sext i1 %less to i32
  %twice = shl i32 %mask, 1
  %index = add i32 %twice, 3
  %r = extractelement <4 x float> %v, i32 %index
  ret float %r
}

; The arm needs enough SGPRs to reach the one that holds %x.
; NEEDS: skipped_undefined_arm_to_value -mcpu=gfx900
define i16 @half_undefined_in_one_arm(i32 inreg %a, i32 inreg %b, i32 %d, ptr addrspace(1) %p) {
entry:
  %x = mul i32 %a, %b
  store volatile i32 %x, ptr addrspace(1) %p
  %words = insertelement <4 x i32> zeroinitializer, i32 %x, i32 3
  %v = bitcast <4 x i32> %words to <8 x i16>
  %odd = trunc i32 %d to i1
  br i1 %odd, label %arm, label %join
arm:
  %a2 = mul i32 %a, %a
  %a3 = mul i32 %a2, %a
  %b2 = mul i32 %b, %b
  %s1 = xor i32 %a3, %b2
  %s2 = mul i32 %s1, %a
  %s3 = xor i32 %s2, %b
  %s4 = mul i32 %s3, %a2
  %s5 = xor i32 %s4, %a3
  %s6 = mul i32 %s5, %b2
  %low = trunc i32 %s6 to i16
  %w = insertelement <8 x i16> poison, i16 %low, i32 0
  br label %join
join:
  %both = phi <8 x i16> [ %v, %entry ], [ %w, %arm ]
  %first = extractelement <8 x i16> %both, i32 0
  %seventh = extractelement <8 x i16> %both, i32 6
  %r = select i1 %odd, i16 %first, i16 %seventh
  ret i16 %r
}

; NEEDS: odd_halves_cast_to_padded -mcpu=gfx1100
define i32 @word_inside_five_halves(<8 x i16> %v) {
  %five = shufflevector <8 x i16> %v, <8 x i16> poison, <5 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4>
  %bits = bitcast <5 x i16> %five to i80
  %shifted = lshr i80 %bits, 24
  %r = trunc i80 %shifted to i32
  ret i32 %r
}

; NEEDS: sibling_phi_input_to_opaque -mcpu=gfx900
define half @either_element(<3 x half> %v, i32 %c, ptr addrspace(1) %p) {
entry:
  %a = extractelement <3 x half> %v, i32 0
  %b = extractelement <3 x half> %v, i32 1
  %odd = trunc i32 %c to i1
  br i1 %odd, label %arm, label %join
arm:
  store i32 1, ptr addrspace(1) %p
  br label %join
join:
  %x = phi half [ %a, %entry ], [ %b, %arm ]
  ret half %x
}

define <3 x i8> @either_shuffled_byte(<4 x i8> %v, i32 %c, ptr addrspace(1) %p) {
entry:
  %w = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 3, i32 1>
  %a = extractelement <2 x i8> %w, i32 0
  %b = extractelement <2 x i8> %w, i32 1
  %odd = trunc i32 %c to i1
  br i1 %odd, label %arm, label %join
arm:
  store i32 1, ptr addrspace(1) %p
  br label %join
join:
  %x = phi i8 [ %a, %entry ], [ %b, %arm ]
  %r = insertelement <3 x i8> zeroinitializer, i8 %x, i32 1
  ret <3 x i8> %r
}

; NEEDS: sibling_phi_input_to_opaque -mcpu=gfx900 -O0
define i48 @quotient_or_remainder(i48 %n, i48 %d, i32 %c, ptr addrspace(1) %p) {
entry:
  %divisor = or i48 %d, 1
  %a = udiv i48 %n, %divisor
  %b = urem i48 %n, %divisor
  %odd = trunc i32 %c to i1
  br i1 %odd, label %arm, label %join
arm:
  store i32 1, ptr addrspace(1) %p
  br label %join
join:
  %x = phi i48 [ %a, %entry ], [ %b, %arm ]
  ret i48 %x
}

define i1 @sum_or_carry(i1 %m, i1 %n, i32 %c, ptr addrspace(1) %p) {
entry:
  %both = call { i1, i1 } @llvm.uadd.with.overflow(i1 %m, i1 %n)
  %a = extractvalue { i1, i1 } %both, 0
  %b = extractvalue { i1, i1 } %both, 1
  %odd = trunc i32 %c to i1
  br i1 %odd, label %arm, label %join
arm:
  store i32 1, ptr addrspace(1) %p
  br label %join
join:
  %x = phi i1 [ %a, %entry ], [ %b, %arm ]
  ret i1 %x
}
