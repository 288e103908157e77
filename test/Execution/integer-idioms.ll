; CPUS: gfx900,gfx942,gfx1100
target triple = "amdgcn-amd-amdhsa"

define i64 @seconds(i64 %x) {
  %r = sdiv i64 %x, 1000000000
  ret i64 %r
}

define i64 @negative_divisor(i64 %x) {
  %r = sdiv i64 %x, -15
  ret i64 %r
}

define i64 @uniform_remainder(i64 inreg %x) {
  %r = srem i64 %x, -7
  ret i64 %r
}

define i64 @remainder_by_power(i64 %x) {
  %r = srem i64 %x, 4096
  ret i64 %r
}

define i32 @positive_dividend(i32 %x) {
  %h = lshr i32 %x, 1
  %r = sdiv i32 %h, 7
  ret i32 %r
}

define i16 @halved(i16 %x) {
  %r = sdiv i16 %x, 2
  ret i16 %r
}

define i16 @short_quotient(i16 %x) {
  %r = sdiv i16 %x, -7
  ret i16 %r
}

define i48 @odd_remainder(i48 %x) {
  %r = srem i48 %x, 1000
  ret i48 %r
}

define i32 @shifted_divisor(i32 %x, i32 %y) {
  %n = and i32 %y, 15
  %d = shl i32 4, %n
  %r = udiv i32 %x, %d
  ret i32 %r
}

define i32 @uniform_signed_divisor(i32 inreg %x, i32 inreg %y) {
  %n = and i32 %y, 19
  %d = shl i32 4096, %n
  %r = sdiv i32 %x, %d
  ret i32 %r
}

define i32 @correction_step(i32 %x, i32 inreg %d) {
  %small = icmp ult i32 %x, %d
  %step = select i1 %small, i32 0, i32 %d
  %r = sub i32 %x, %step
  ret i32 %r
}

define i32 @constant_step(i32 %x) {
  %large = icmp ugt i32 %x, 9
  %less = add i32 %x, -10
  %r = select i1 %large, i32 %less, i32 %x
  ret i32 %r
}

define i32 @small_high_product(i32 %x) {
  %h = lshr i32 %x, 8
  %r = udiv i32 %h, 23423
  ret i32 %r
}

define i24 @odd_funnel_left(i24 %x, i24 %y, i24 %n) {
  %r = call i24 @llvm.fshl(i24 %x, i24 %y, i24 %n)
  ret i24 %r
}

define i24 @odd_funnel_right(i24 %x, i24 %y, i24 %n) {
  %r = call i24 @llvm.fshr(i24 %x, i24 %y, i24 %n)
  ret i24 %r
}

define <2 x i8> @byte_funnels(<2 x i8> %x, <2 x i8> %y, <2 x i8> %n) {
  %r = call <2 x i8> @llvm.fshl(<2 x i8> %x, <2 x i8> %y, <2 x i8> %n)
  ret <2 x i8> %r
}

define i16 @half_rotation(i16 %x, i16 %n) {
  %r = call i16 @llvm.fshl(i16 %x, i16 %x, i16 %n)
  ret i16 %r
}

define i128 @long_funnel(i128 %x, i128 %y, i128 %n) {
  %r = call i128 @llvm.fshr(i128 %x, i128 %y, i128 %n)
  ret i128 %r
}

define i32 @mixed_rotations(i32 %x, i32 %y) {
  %a = call i32 @llvm.fshl(i32 %x, i32 %x, i32 5)
  %b = call i32 @llvm.fshl(i32 %y, i32 %y, i32 5)
  %r = xor i32 %a, %b
  ret i32 %r
}

define i32 @field_of_field(i32 inreg %x) {
  %a = call i32 @llvm.amdgcn.ubfe.i32(i32 %x, i32 4, i32 12)
  %r = call i32 @llvm.amdgcn.sbfe.i32(i32 %a, i32 3, i32 5)
  ret i32 %r
}

define i32 @lowest_bit(i32 %x) {
  %none = icmp eq i32 %x, 0
  %n = call i32 @llvm.cttz(i32 %x, i1 true)
  %r = select i1 %none, i32 -1, i32 %n
  ret i32 %r
}

define i8 @highest_bit_of_byte(i8 %x) {
  %none = icmp eq i8 %x, 0
  %n = call i8 @llvm.ctlz(i8 %x, i1 false)
  %r = select i1 %none, i8 -1, i8 %n
  ret i8 %r
}

define i8 @saturated_byte(i8 %x, i8 %y) {
  %r = call i8 @llvm.uadd.sat(i8 %x, i8 %y)
  ret i8 %r
}

define i32 @scaled_digit(i32 %x) {
  %s = lshr i32 %x, 14
  %r = and i32 %s, 1020
  ret i32 %r
}

define i64 @far_shift(i64 %x, i64 %y) {
  %low = and i64 %y, 31
  %n = or i64 %low, 32
  %r = lshr i64 %x, %n
  ret i64 %r
}

define i32 @low_half_of_sum(i64 %x, i64 %y, i64 %z) {
  %p = mul i64 %x, %y
  %s = add i64 %p, %z
  %r = trunc i64 %s to i32
  ret i32 %r
}

define i64 @positive_index(i32 %x) {
  %h = lshr i32 %x, 1
  %r = sext i32 %h to i64
  ret i64 %r
}

define i64 @wide_product(i64 %x, i64 %y) {
  %r = mul i64 %x, %y
  ret i64 %r
}

define i64 @negative_factor(i64 inreg %x) {
  %r = mul i64 %x, -9
  ret i64 %r
}

define i16 @incremented_factor(i16 %x, i16 %y) {
  %n = add i16 %x, 1
  %r = mul i16 %n, %y
  ret i16 %r
}

define i32 @row_and_column(i32 %x, i32 %y, i32 %z, i32 %w) {
  %p = mul i32 %x, %y
  %s = add i32 %p, %z
  %h = shl i32 %w, 1
  %r = add i32 %s, %h
  ret i32 %r
}

define i32 @hash_step(i32 %x, i32 %y) {
  %p = mul i32 %x, 31
  %r = add i32 %p, %y
  ret i32 %r
}

define i32 @product_of_parts(i32 %x, i32 %y, i32 %z) {
  %a = and i32 %x, 255
  %b = ashr i32 %y, 16
  %p = mul i32 %a, %b
  %r = add i32 %p, %z
  ret i32 %r
}

define i32 @scalar_xnor(i32 inreg %x, i32 inreg %y) {
  %n = xor i32 %x, -1
  %r = xor i32 %n, %y
  ret i32 %r
}

define i32 @flipped_bits(i32 inreg %x) {
  %f = xor i32 %x, 63
  %r = and i32 %f, 40
  ret i32 %r
}

define i32 @odd_index(i32 inreg %x, i32 inreg %y) {
  %s = shl i32 %x, 1
  %i = or i32 %s, 1
  %r = add i32 %i, %y
  ret i32 %r
}

define i32 @scalar_choice(i32 inreg %x) {
  %c = icmp ult i32 %x, 9
  %r = select i1 %c, i32 4, i32 0
  ret i32 %r
}

define i64 @scalar_halves(i64 inreg %x) {
  %r = xor i64 %x, 1311768467750121200
  ret i64 %r
}

define amdgpu_kernel void @stored_bounds(ptr addrspace(1) %out, i32 %x) {
  %a = call i32 @llvm.smax(i32 %x, i32 -3)
  %b = call i32 @llvm.smin(i32 %a, i32 17)
  store i32 %b, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @stored_extensions(ptr addrspace(1) %out, <2 x i32> %x) {
  %e = sext <2 x i32> %x to <2 x i64>
  store <2 x i64> %e, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @stored_double(ptr addrspace(1) %out) {
  store double 2.0, ptr addrspace(1) %out
  ret void
}

define i64 @udiv_near_a_multiple(i64 %a, i64 %b, i64 %c) {
  %bits = and i64 %c, 63
  %short = lshr i64 %b, %bits
  %even = and i64 %short, -3
  %y = or i64 %even, 1
  %step = ashr i64 %c, 62
  %factor = udiv i64 %a, %y
  %multiple = mul i64 %factor, %y
  %x = add i64 %multiple, %step
  %r = udiv i64 %x, %y
  ret i64 %r
}

define i64 @urem_near_a_multiple(i64 %a, i64 %b, i64 %c) {
  %bits = and i64 %c, 63
  %short = lshr i64 %b, %bits
  %even = and i64 %short, -3
  %y = or i64 %even, 1
  %step = ashr i64 %c, 62
  %factor = udiv i64 %a, %y
  %multiple = mul i64 %factor, %y
  %x = add i64 %multiple, %step
  %r = urem i64 %x, %y
  ret i64 %r
}

define i64 @sdiv_near_a_multiple(i64 %a, i64 %b, i64 %c) {
  %bits = and i64 %c, 63
  %short = lshr i64 %b, %bits
  %even = and i64 %short, -3
  %y = or i64 %even, 1
  %step = ashr i64 %c, 62
  %factor = udiv i64 %a, %y
  %multiple = mul i64 %factor, %y
  %x = add i64 %multiple, %step
  %r = sdiv i64 %x, %y
  ret i64 %r
}

define i64 @srem_near_a_multiple(i64 %a, i64 %b, i64 %c) {
  %bits = and i64 %c, 63
  %short = lshr i64 %b, %bits
  %even = and i64 %short, -3
  %y = or i64 %even, 1
  %step = ashr i64 %c, 62
  %factor = udiv i64 %a, %y
  %multiple = mul i64 %factor, %y
  %x = add i64 %multiple, %step
  %r = srem i64 %x, %y
  ret i64 %r
}

define i64 @uniform_udiv_near_a_multiple(i64 inreg %a, i64 inreg %b, i64 inreg %c) {
  %bits = and i64 %c, 63
  %short = lshr i64 %b, %bits
  %even = and i64 %short, -3
  %y = or i64 %even, 1
  %step = ashr i64 %c, 62
  %factor = udiv i64 %a, %y
  %multiple = mul i64 %factor, %y
  %x = add i64 %multiple, %step
  %r = udiv i64 %x, %y
  ret i64 %r
}

define i64 @uniform_srem_near_a_multiple(i64 inreg %a, i64 inreg %b, i64 inreg %c) {
  %bits = and i64 %c, 63
  %short = lshr i64 %b, %bits
  %even = and i64 %short, -3
  %y = or i64 %even, 1
  %step = ashr i64 %c, 62
  %factor = udiv i64 %a, %y
  %multiple = mul i64 %factor, %y
  %x = add i64 %multiple, %step
  %r = srem i64 %x, %y
  ret i64 %r
}
