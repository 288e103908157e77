; With noundef, LLVM deletes a freeze of these inputs.
; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define i64 @recast_select(<4 x i16> noundef %x) {
  %c = icmp ugt <4 x i16> %x, splat (i16 9)
  %chosen = select <4 x i1> %c, <4 x i16> <i16 1, i16 2, i16 3, i16 4>, <4 x i16> <i16 5, i16 6, i16 7, i16 8>
  %bits = bitcast <4 x i16> %chosen to i64
  %r = add i64 %bits, 1
  ret i64 %r
}

define i64 @recast_folded_select(<4 x i16> noundef %x) {
  %c = icmp ugt <4 x i16> %x, splat (i16 9)
  %chosen = select <4 x i1> %c, <4 x i16> <i16 1, i16 2, i16 3, i16 4>, <4 x i16> <i16 5, i16 6, i16 7, i16 8>
  %more = mul <4 x i16> %chosen, splat (i16 3)
  %bits = bitcast <4 x i16> %more to i64
  %r = add i64 %bits, 1
  ret i64 %r
}

define <2 x i16> @swapped_truncations(<2 x i32> noundef %x, i16 noundef %k) {
  %zero = lshr i16 %k, 15
  %none = lshr i16 %zero, 1
  %a = extractelement <2 x i32> %x, i32 1
  %b = extractelement <2 x i32> %x, i32 0
  %low = trunc i32 %a to i16
  %high = trunc i32 %b to i16
  %same = or i16 %high, %none
  %r0 = insertelement <2 x i16> poison, i16 %low, i32 0
  %r1 = insertelement <2 x i16> %r0, i16 %same, i32 1
  ret <2 x i16> %r1
}

define float @minimum_of_number(i32 noundef %n, float noundef %y) {
  %x = sitofp i32 %n to float
  %r = call float @llvm.minimum(float %x, float %y)
  ret float %r
}
