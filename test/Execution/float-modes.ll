; CPUS: gfx900,gfx1030
target triple = "amdgcn-amd-amdhsa"

; The hardware has no positive-zero mode, so the product stays a denormal. The
; select must hand that on, where a minimum would read it as zero.
define i32 @select_in_positive_zero_mode(i32 %bits) #0 {
  %low = and i32 %bits, 8388607
  %normal = or i32 %low, 8388608
  %x = bitcast i32 %normal to float
  %tiny = fmul float %x, 0.25
  %below = fcmp olt float %tiny, 3.0
  %least = select i1 %below, float %tiny, float 3.0
  %was = bitcast float %tiny to i32
  %is = bitcast float %least to i32
  %r = xor i32 %was, %is
  ret i32 %r
}

attributes #0 = { "denormal-fp-math-f32"="positive-zero,preserve-sign" }
