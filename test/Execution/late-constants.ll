; CPUS: gfx942,gfx1100,gfx1200
; LEVEL: 1
target triple = "amdgcn-amd-amdhsa"

; Only si-fold-operands sees that the choice is a constant.
; NEEDS: short_float_constant_to_register -mcpu=gfx1200 -O1 -burnish-disable-rule=cast_float_constant_to_integer
define i16 @low_half_of_a_float(i16 %x) {
  %unordered = fcmp uno float -2.0, -2.0
  %real = select i1 %unordered, float 2.5, float -2.0
  %bits = bitcast float %real to i32
  %low = trunc i32 %bits to i16
  %r = sub i16 %x, %low
  ret i16 %r
}

; Early tail duplication turns a phi into a copy. The dead sums keep blocks apart.
; NEEDS: wide_scalar_move_to_pseudo -mcpu=gfx942 -O1
define i64 @wide_constant_in_a_copied_block(i32 inreg %u, i32 inreg %v, i32 inreg %w) {
entry:
  %odd = and i32 %u, 1
  %c = icmp eq i32 %odd, 0
  br i1 %c, label %outer, label %other
outer:
  %bit = and i32 %v, 2
  %d = icmp eq i32 %bit, 0
  br i1 %d, label %first, label %choice
first:
  %a = lshr i32 %u, 3
  br label %join
choice:
  switch i32 %w, label %inner [ i32 4, label %end
                                i32 6, label %case ]
case:
  %b = and i32 %w, 31
  br label %inner
inner:
  %e = add i32 %w, 1
  br label %join
other:
  br label %join
join:
  %k = phi i64 [ 4886718345, %other ], [ 4886718345, %first ], [ 0, %inner ]
  %f = add i32 %w, 2
  br label %end
end:
  %r = phi i64 [ 4886718345, %choice ], [ %k, %join ]
  ret i64 %r
}

; NEEDS: constant_element_index_to_register -mcpu=gfx942 -O1
define i64 @late_constant_index(<8 x i64> %v, i32 %n) {
  %wide = zext i32 %n to i64
  %one = insertelement <2 x i64> zeroinitializer, i64 %wide, i32 0
  %pair = insertelement <2 x i64> %one, i64 0, i32 1
  %masked = and <2 x i64> %pair, splat (i64 -16777216)
  %shifted = lshr <2 x i64> %masked, splat (i64 21)
  %first = extractelement <2 x i64> %shifted, i32 0
  %zero = extractelement <2 x i64> %shifted, i32 1
  %index = trunc i64 %zero to i32
  %place = and i64 %first, 7
  %w = insertelement <8 x i64> %v, i64 0, i64 %place
  %x = extractelement <8 x i64> %w, i32 %index
  %r = xor i64 %x, %first
  ret i64 %r
}

; Only the selector knows this index.
define i32 @index_from_an_empty_ballot(<16 x i32> %v) {
  %b = call i64 @llvm.amdgcn.ballot(i1 false)
  %i = trunc i64 %b to i32
  %r = extractelement <16 x i32> %v, i32 %i
  ret i32 %r
}

define half @exponent_with_the_bits_of_one(half %x) {
  %r = call half @llvm.ldexp(half %x, i32 15360)
  ret half %r
}
