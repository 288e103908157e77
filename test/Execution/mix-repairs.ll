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
