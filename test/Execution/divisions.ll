; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; One less than a multiple is where the estimate can be too large.
define i32 @nearly_a_multiple(i32 %x, i8 %y) {
  %odd = or i8 %y, 1
  %divisor = zext i8 %odd to i32
  %large = or i32 %x, u0x800000
  %short = and i32 %large, u0xffffff
  %scaled = mul i32 %divisor, 256
  %whole = udiv i32 u0x7fffff00, %scaled
  %twice = shl i32 %whole, 1
  %multiple = mul i32 %twice, %divisor
  %less = sub i32 %multiple, 1
  %dividend = and i32 %less, u0xffffff
  %q = udiv i32 %dividend, %divisor
  %rest = urem i32 %short, %divisor
  %r = xor i32 %q, %rest
  ret i32 %r
}

define <2 x i32> @signed_24_bits(<2 x i32> %a, <2 x i8> %b) {
  %x = ashr <2 x i32> %a, splat (i32 8)
  %y = sext <2 x i8> %b to <2 x i32>
  %q = sdiv <2 x i32> %x, %y
  %rest = srem <2 x i32> %x, %y
  %r = xor <2 x i32> %q, %rest
  ret <2 x i32> %r
}

define i64 @long_by_constant(i24 %x) {
  %wide = zext i24 %x to i64
  %r = urem i64 %wide, 15
  ret i64 %r
}

; NEEDS: short_division_to_corrected_float -mcpu=gfx900
define i32 @least_by_minus_one(i2 %x, i2 %y) {
  %a = sext i2 %x to i32
  %b = sext i2 %y to i32
  %r = sdiv i32 %a, %b
  ret i32 %r
}

; Only lane 0 has 24 bits.
define <2 x i32> @one_short_lane(<2 x i32> noundef %a, <2 x i32> noundef %b, i1 %c) {
  %xs = select i1 %c, <2 x i32> <i32 12127484, i32 -5>, <2 x i32> %a
  %ys = select i1 %c, <2 x i32> <i32 15, i32 7>, <2 x i32> %b
  %x = and <2 x i32> %xs, <i32 u0xffffff, i32 -1>
  %short = and <2 x i32> %ys, <i32 u0xffffff, i32 -1>
  %y = or <2 x i32> %short, splat (i32 1)
  %r = urem <2 x i32> %x, %y
  ret <2 x i32> %r
}

; NEEDS: vector_division_to_lanes -mcpu=gfx900
define <2 x i64> @least_words(<2 x i32> %a, <2 x i32> %b) {
  %least = and <2 x i32> %a, splat (i32 u0x80000000)
  %small = or <2 x i32> %b, splat (i32 -2)
  %x = sext <2 x i32> %least to <2 x i64>
  %y = sext <2 x i32> %small to <2 x i64>
  %r = sdiv <2 x i64> %x, %y
  ret <2 x i64> %r
}

; NEEDS: widened_division_to_magnitudes -mcpu=gfx900
define i64 @least_word_by_minus_one(i32 %a, i32 %b) {
  %least = and i32 %a, u0x80000000
  %small = or i32 %b, -2
  %x = sext i32 %least to i64
  %y = sext i32 %small to i64
  %r = sdiv i64 %x, %y
  ret i64 %r
}

define i48 @words_in_48_bits(i32 %a, i32 %b) {
  %x = sext i32 %a to i48
  %y = sext i32 %b to i48
  %q = sdiv i48 %x, %y
  %rest = srem i48 %x, %y
  %r = xor i48 %q, %rest
  ret i48 %r
}
