; CPUS: gfx900,gfx942,gfx950,gfx1100,gfx1201
target triple = "amdgcn-amd-amdhsa"

define bfloat @rounded(float %x) {
  %r = fptrunc float %x to bfloat
  ret bfloat %r
}

define <3 x bfloat> @rounded_triple(<3 x float> %x) {
  %r = fptrunc <3 x float> %x to <3 x bfloat>
  ret <3 x bfloat> %r
}

define <2 x bfloat> @rounded_doubles(<2 x double> %x) {
  %r = fptrunc <2 x double> %x to <2 x bfloat>
  ret <2 x bfloat> %r
}

define <2 x bfloat> @rounded_signs(float %x, float %y) {
  %negated = fneg float %x
  %size = call float @llvm.fabs(float %y)
  %low = fptrunc float %negated to bfloat
  %high = fptrunc float %size to bfloat
  %v = insertelement <2 x bfloat> poison, bfloat %low, i32 0
  %r = insertelement <2 x bfloat> %v, bfloat %high, i32 1
  ret <2 x bfloat> %r
}

define <4 x bfloat> @rounded_products(<4 x float> %x, <4 x float> %y) {
  %p = fmul <4 x float> %x, %y
  %r = fptrunc <4 x float> %p to <4 x bfloat>
  ret <4 x bfloat> %r
}

; The low halves are ties and their neighbours; the high ones are at the ends of each binade, and
; include the NaNs that wrap.
define <2 x bfloat> @rounded_edges(<2 x i32> noundef %bits, <2 x i32> noundef %steps) {
  %kept = and <2 x i32> %bits, splat (i32 u0x80810000)
  %edge = or <2 x i32> %kept, splat (i32 u0x7f7e7ffe)
  %step = and <2 x i32> %steps, splat (i32 3)
  %near = add <2 x i32> %edge, %step
  %x = bitcast <2 x i32> %near to <2 x float>
  %quiet = call <2 x float> @llvm.canonicalize(<2 x float> %x)
  %r = fptrunc <2 x float> %quiet to <2 x bfloat>
  ret <2 x bfloat> %r
}

define bfloat @rounded_short_payload(i32 noundef %bits) {
  %kept = and i32 %bits, u0x8000ffff
  %nan = or i32 %kept, u0x7f800000
  %x = bitcast i32 %nan to float
  %r = fptrunc float %x to bfloat
  ret bfloat %r
}

define i32 @rounded_and_joined(i16 %a, i16 %b) {
  %x = sitofp i16 %a to bfloat
  %y = uitofp i16 %b to bfloat
  %x.bits = bitcast bfloat %x to i16
  %y.bits = bitcast bfloat %y to i16
  %low = zext i16 %x.bits to i32
  %wide = zext i16 %y.bits to i32
  %high = shl i32 %wide, 16
  %r = or i32 %high, %low
  ret i32 %r
}

define float @rounded_and_widened(float %x) {
  %short = fptrunc float %x to bfloat
  %r = fpext bfloat %short to float
  ret float %r
}

; Neither the clamp nor the product may become a modifier of the conversion.
define float @rounded_and_clamped(float %x) {
  %short = fptrunc float %x to bfloat
  %wide = fpext bfloat %short to float
  %above = call nnan float @llvm.maxnum(float %wide, float 0.0)
  %r = call nnan float @llvm.minnum(float %above, float 1.0)
  ret float %r
}

define <2 x bfloat> @arithmetic(<2 x bfloat> %x, <2 x bfloat> %y, <2 x bfloat> %z) {
  %p = fmul <2 x bfloat> %x, %y
  %s = fsub <2 x bfloat> %p, %z
  %r = fdiv <2 x bfloat> %s, %x
  ret <2 x bfloat> %r
}

define <2 x bfloat> @contracted(<2 x bfloat> %x, <2 x bfloat> %y, <2 x bfloat> %z) {
  %p = fmul contract <2 x bfloat> %x, %y
  %r = fsub contract <2 x bfloat> %z, %p
  ret <2 x bfloat> %r
}

define bfloat @contracted_minuend(bfloat %x, bfloat %y, bfloat %z) {
  %p = fmul contract bfloat %x, %y
  %r = fsub contract bfloat %p, %z
  ret bfloat %r
}

define <2 x bfloat> @exact(<2 x bfloat> %x, <2 x bfloat> %y, <2 x i8> %n) {
  %whole = call <2 x bfloat> @llvm.roundeven(<2 x bfloat> %x)
  %size = call <2 x bfloat> @llvm.fabs(<2 x bfloat> %y)
  %small = uitofp <2 x i8> %n to <2 x bfloat>
  %most = call <2 x bfloat> @llvm.maximumnum(<2 x bfloat> %whole, <2 x bfloat> %size)
  %r = call <2 x bfloat> @llvm.minimum(<2 x bfloat> %most, <2 x bfloat> %small)
  ret <2 x bfloat> %r
}

; As Triton and PyTorch write it. The NaN is 0x7fff exactly.
define i32 @spelled_out(<2 x float> %x) {
  %bits = bitcast <2 x float> %x to <2 x i32>
  %nan = fcmp uno <2 x float> %x, zeroinitializer
  %high = lshr <2 x i32> %bits, splat (i32 16)
  %odd = and <2 x i32> %high, splat (i32 1)
  %biased = add <2 x i32> %bits, splat (i32 32767)
  %sum = add <2 x i32> %biased, %odd
  %kept = lshr <2 x i32> %sum, splat (i32 16)
  %short = trunc <2 x i32> %kept to <2 x i16>
  %pair = select <2 x i1> %nan, <2 x i16> splat (i16 32767), <2 x i16> %short
  %r = bitcast <2 x i16> %pair to i32
  ret i32 %r
}
