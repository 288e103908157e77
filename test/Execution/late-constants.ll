; CPUS: gfx942,gfx1100,gfx1200
; LEVEL: 1
target triple = "amdgcn-amd-amdhsa"

; Only si-fold-operands sees that the choice is a constant.
; NEEDS: short_float_constant_to_register -mcpu=gfx1200 -O1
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
