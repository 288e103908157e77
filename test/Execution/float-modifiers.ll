; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

define float @subtracted_from_zero(float %x, float %y) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %n = fsub float -0.0, %x
  %r = fmul float %n, %y
  ret float %r
}

define float @selected_difference(float %x, float %y, i1 %c) {
  %n = fsub float -0.0, %x
  %r = select i1 %c, float %n, float %y
  ret float %r
}

define double @flipped_bit(i64 %x, double %y) {
  %n = xor i64 %x, -9223372036854775808
  %f = bitcast i64 %n to double
  %r = fmul double %f, %y
  ret double %r
}

define i1 @negated_compare(float %x) {
  %n = fneg float %x
  %r = fcmp ult float %n, 10.0
  ret i1 %r
}

define float @negated_dividend(float %x, float %y) {
  %n = fneg float %x
  %r = fdiv float %n, %y
  ret float %r
}

define float @negated_divisor(float %x, float %y) {
  %n = fneg float %y
  %r = fdiv float %x, %n
  ret float %r
}

define half @negated_halves(half %x, half %y, i1 %c) {
  %n = fneg half %x
  %s = select i1 %c, half %n, half 3.0
  %r = fmul half %s, %y
  ret half %r
}

define i32 @flipped_select(i32 %x, i32 %y, i1 %c) {
  %s = select i1 %c, i32 %x, i32 %y
  %r = xor i32 %s, -2147483648
  ret i32 %r
}

define <2 x float> @widened_magnitudes(<2 x half> %x) {
  %m = call <2 x half> @llvm.fabs(<2 x half> %x)
  %r = fpext <2 x half> %m to <2 x float>
  ret <2 x float> %r
}

define half @copied_half_sign(half %x, half %y) {
  %n = fneg half %x
  %r = call half @llvm.copysign(half %n, half %y)
  ret half %r
}

define <2 x bfloat> @copied_bfloat_signs(<2 x bfloat> %x, <2 x bfloat> %y) {
  %r = call <2 x bfloat> @llvm.copysign(<2 x bfloat> %x, <2 x bfloat> %y)
  ret <2 x bfloat> %r
}

define double @widened_sign(double %x, half %y) {
  %s = fpext half %y to double
  %r = call double @llvm.copysign(double %x, double %s)
  ret double %r
}

define <2 x double> @copied_signs(<2 x double> %x, <2 x double> %y) {
  %r = call <2 x double> @llvm.copysign(<2 x double> %x, <2 x double> %y)
  ret <2 x double> %r
}

define half @high_lane(<2 x half> %x, <2 x half> %y) {
  %m = call <2 x half> @llvm.fabs(<2 x half> %x)
  %s = fadd <2 x half> %m, %y
  %r = extractelement <2 x half> %s, i32 1
  ret half %r
}

define i1 @finite(float %x) {
  %m = call float @llvm.fabs(float %x)
  %a = fcmp ord float %x, 0.0
  %b = fcmp une float %m, 0x7FF0000000000000
  %r = and i1 %a, %b
  ret i1 %r
}

define i1 @either_below(double %x, double %y, double %k) {
  %a = fcmp nnan olt double %x, %k
  %b = fcmp nnan olt double %y, %k
  %r = or i1 %a, %b
  ret i1 %r
}

define i1 @both_above(half %x, half %y, half %k) {
  %a = fcmp nnan ogt half %x, %k
  %b = fcmp nnan ogt half %y, %k
  %r = and i1 %a, %b
  ret i1 %r
}

define float @median(float %x, float %y, float %z) "no-nans-fp-math"="true" {
  %a = call float @llvm.minnum(float %x, float %y)
  %b = call float @llvm.maxnum(float %x, float %y)
  %m = call float @llvm.minnum(float %b, float %z)
  %r = call float @llvm.maxnum(float %a, float %m)
  ret float %r
}
