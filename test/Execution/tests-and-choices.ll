; CPUS: gfx900,gfx942,gfx1100
target triple = "amdgcn-amd-amdhsa"

define i32 @bit_chooses_constant(i32 %x) {
  %b = and i32 %x, 16
  %c = icmp eq i32 %b, 0
  %r = select i1 %c, i32 0, i32 2056
  ret i32 %r
}

define i32 @sign_chooses_bound(i32 %x) {
  %c = icmp sgt i32 %x, -1
  %r = select i1 %c, i32 1000, i32 -1001
  ret i32 %r
}

define i32 @differing_bits(i32 %x, i32 %y) {
  %a = and i32 %x, 2
  %b = and i32 %y, 64
  %c = icmp eq i32 %a, 0
  %d = icmp ne i32 %b, 0
  %e = xor i1 %c, %d
  %r = select i1 %e, i32 0, i32 272
  ret i32 %r
}

define i32 @member_of_set(i32 %set, i32 %i, i32 %y) {
  %n = and i32 %i, 31
  %bit = shl i32 1, %n
  %b = and i32 %bit, %set
  %c = icmp eq i32 %b, 0
  %r = select i1 %c, i32 %y, i32 %i
  ret i32 %r
}

define i32 @last_step(i32 %x, i32 %y) {
  %s = add i32 %x, 2
  %c = icmp eq i32 %s, 1
  %r = select i1 %c, i32 %y, i32 %x
  ret i32 %r
}

define i32 @both_scalars_zero(i32 inreg %x, i32 inreg %y, i32 inreg %a, i32 inreg %b) {
  %c = icmp eq i32 %x, 0
  %d = icmp eq i32 %y, 0
  %e = select i1 %c, i1 %d, i1 false
  %r = select i1 %e, i32 %a, i32 %b
  ret i32 %r
}

define i32 @scalar_logic_as_mask(i32 inreg %x, i32 inreg %y, i32 %a, i32 %b) {
  %c = icmp ult i32 %x, 9
  %d = icmp sgt i32 %y, 4
  %e = or i1 %c, %d
  %r = select i1 %e, i32 %a, i32 %b
  ret i32 %r
}

define i32 @nan_test(float %x, i32 %a) {
  %c = call i1 @llvm.is.fpclass.f32(float %x, i32 1020)
  %r = select i1 %c, i32 %a, i32 7
  ret i32 %r
}

define i32 @disjoint_index(i32 %x, i32 %y) {
  %m = lshr i32 %x, 28
  %t = or disjoint i32 %m, 32
  %r = add i32 %t, %y
  ret i32 %r
}

define i32 @two_scaled_indices(i32 %x, i32 %y, i32 %z) {
  %p = shl i32 %x, 12
  %s = add i32 %p, %y
  %q = shl i32 %z, 1
  %r = add i32 %s, %q
  ret i32 %r
}

define i128 @long_mask(i32 %x, i32 %y) {
  %c = icmp ult i32 %x, %y
  %r = sext i1 %c to i128
  ret i128 %r
}

define i32 @chosen_order(i32 %x, i32 %y, i32 %i, i32 %j) {
  %a = icmp slt i32 %x, %y
  %b = icmp ugt i32 %x, %y
  %c = icmp ult i32 %i, %j
  %d = select i1 %c, i1 %a, i1 %b
  %r = select i1 %d, i32 %x, i32 %y
  ret i32 %r
}

define i32 @flipped_arm(i32 %x, i32 %y, i32 %z) {
  %c = icmp ult i32 %y, %z
  %f = xor i32 %x, -2147483648
  %r = select i1 %c, i32 %f, i32 %y
  ret i32 %r
}

define i64 @scalar_select_on_vector_compare(float inreg %x, float inreg %y, i64 inreg %a, i64 inreg %b) {
  %c = fcmp olt float %x, %y
  %s = add i64 %a, 1
  %r = select i1 %c, i64 %s, i64 %b
  ret i64 %r
}

define i32 @two_scalar_bytes(i32 inreg %w, i32 inreg %x, i32 inreg %y) {
  %v = bitcast i32 %w to <4 x i8>
  %a = trunc i32 %x to i8
  %b = trunc i32 %y to i8
  %first = insertelement <4 x i8> %v, i8 %a, i32 0
  %second = insertelement <4 x i8> %first, i8 %b, i32 1
  %r = bitcast <4 x i8> %second to i32
  ret i32 %r
}

define <4 x i16> @one_half_of_four(<4 x i16> %v, i16 %x) {
  %r = insertelement <4 x i16> %v, i16 %x, i32 1
  ret <4 x i16> %r
}

define i64 @element_of_seven(<7 x i64> %v, i32 %i) {
  %n = urem i32 %i, 7
  %r = extractelement <7 x i64> %v, i32 %n
  ret i64 %r
}

define <9 x i32> @element_among_scalars(<9 x i32> inreg %v, i32 %x, i32 inreg %i) {
  %n = and i32 %i, 7
  %r = insertelement <9 x i32> %v, i32 %x, i32 %n
  ret <9 x i32> %r
}
