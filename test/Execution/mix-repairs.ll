; CPUS: gfx900,gfx90a,gfx1010
target triple = "amdgcn-amd-amdhsa"

; NEEDS: flushing_mixed_result_to_opaque -mcpu=gfx900
; NEEDS: mixed_product_to_negative_zero_addend -mcpu=gfx90a
define half @small_product(float %x, float %y) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %m = fmul float %x, %y
  %r = fptrunc float %m to half
  ret half %r
}

; NEEDS: extended_product_to_opaque -mcpu=gfx900
define float @subtracted_product(half %x, half %y, float %z) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %m = fmul half %x, %y
  %e = fpext half %m to float
  %r = fsub float %z, %e
  ret float %r
}

; The addends have the bits of the halves -2.0 and 1.0.
; NEEDS: mixed_float_constant_to_register -mcpu=gfx1010
define <2 x float> @addends_like_halves(half %x, float %y) {
  %wide = fpext half %x to float
  %nan = call float @llvm.fma(float %wide, float %y, float bitcast (i32 -16384 to float))
  %tiny = call float @llvm.fma(float %wide, float %y, float bitcast (i32 15360 to float))
  %first = insertelement <2 x float> poison, float %nan, i32 0
  %r = insertelement <2 x float> %first, float %tiny, i32 1
  ret <2 x float> %r
}
