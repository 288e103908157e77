; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: bounded_fraction_to_bounded_fract -mcpu=gfx900
define float @fraction_of_infinity(float %x) {
  %whole = call float @llvm.floor(float %x)
  %part = fsub float %x, %whole
  %below = call float @llvm.minnum(float %part, float 0x3FEFFFFFE0000000)
  %bad = fcmp uno float %x, 0.0
  %r = select i1 %bad, float %x, float %below
  ret float %r
}

define <2 x half> @fractions_of_numbers(<2 x half> %any) {
  %x = call <2 x half> @llvm.maximumnum(<2 x half> %any, <2 x half> splat (half 0xHC000))
  %whole = call <2 x half> @llvm.floor(<2 x half> %x)
  %part = fsub <2 x half> %x, %whole
  %r = call <2 x half> @llvm.minimumnum(<2 x half> %part, <2 x half> splat (half 0xH3BFF))
  ret <2 x half> %r
}

define double @long_fraction_of_infinity(double %x) {
  %whole = call double @llvm.floor(double %x)
  %part = fsub double %x, %whole
  %below = call double @llvm.minnum(double %part, double 0x3FEFFFFFFFFFFFFF)
  %good = fcmp ord double %x, 0.0
  %r = select i1 %good, double %below, double %x
  ret double %r
}

; NEEDS: huge_integer_to_infinity -mcpu=gfx900
define float @huge_integer(i64 %x, i8 %amount) {
  %wide = sext i64 %x to i256
  %by = zext i8 %amount to i256
  %huge = shl i256 %wide, %by
  %r = sitofp i256 %huge to float
  ret float %r
}

; NEEDS: wide_saturation_to_selects -mcpu=gfx900
define i128 @saturated_to_128_bits(float %x) {
  %r = call i128 @llvm.fptosi.sat(float %x)
  ret i128 %r
}

; Only infinity is too large.
define <2 x i128> @saturated_without_sign(<2 x float> %x) {
  %r = call <2 x i128> @llvm.fptoui.sat(<2 x float> %x)
  ret <2 x i128> %r
}

; %i + 5 is never negative, but %i is.
; NEEDS: same_sign_sum_to_plain_compare -mcpu=gfx900
define i32 @sign_of_a_moved_sum(i2 %start) {
entry:
  %first = sext i2 %start to i32
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %body ]
  %total = phi i32 [ 0, %entry ], [ %more, %body ]
  %sum = add nsw i32 %i, 5
  %again = icmp samesign slt i32 %sum, 9
  br i1 %again, label %body, label %exit
body:
  %small = icmp ult i32 %i, 4
  %step = select i1 %small, i32 1, i32 100
  %more = add i32 %total, %step
  %next = add i32 %i, 1
  br label %loop
exit:
  ret i32 %total
}

define double @approximate_quotient(double %x, double %y) {
  %r = fdiv afn double %x, %y
  ret double %r
}
