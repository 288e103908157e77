; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: fast_logarithm_to_scaled_logarithm -mcpu=gfx900
define float @fast_log(float %x) {
  %r = call afn float @llvm.log(float %x)
  ret float %r
}

define <2 x float> @fast_log10(<2 x float> %x) {
  %r = call afn <2 x float> @llvm.log10(<2 x float> %x)
  ret <2 x float> %r
}

; NEEDS: integer_power_to_signed_power -mcpu=gfx900
define float @integer_power(float %x, i32 %n) {
  %r = call float @llvm.powi(float %x, i32 %n)
  ret float %r
}

define float @power(float %x, float %y) {
  %r = call float @llvm.pow(float %x, float %y)
  ret float %r
}

; NEEDS: power_to_signed_power -mcpu=gfx900
define half @cube(half %x) {
  %r = call half @llvm.pow(half %x, half 3.0)
  ret half %r
}

define float @fast_root(float %x) {
  %r = call fast float @llvm.pow(float %x, float 2.5)
  ret float %r
}

define float @minus_one_to_nan(i32 %x, i32 %y) {
  %sign = and i32 %x, -2147483648
  %one = or i32 %sign, 1065353216
  %nan = or i32 %y, 2143289344
  %base = bitcast i32 %one to float
  %exponent = bitcast i32 %nan to float
  %r = call float @llvm.pow(float %base, float %exponent)
  ret float %r
}
