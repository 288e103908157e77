; CPUS: gfx90a,gfx942,gfx950
target triple = "amdgcn-amd-amdhsa"

; A matrix product cannot tell which NaN a spelled-out rounding chose. The factors lie between 1 and
; 2 or are NaNs, so that every sum is exact.
define <4 x float> @spelled_out_factor(<4 x i16> noundef %n, i8 noundef %kind) {
  %whole = uitofp <4 x i16> %n to <4 x float>
  %fraction = fmul <4 x float> %whole, splat (float 0x3EF0000000000000)
  %rare = icmp ult i8 %kind, 4
  %base = select i1 %rare, float 0x7FFFFFFFE0000000, float 1.0
  %bases = insertelement <4 x float> splat (float 1.0), float %base, i32 1
  %x = fadd <4 x float> %fraction, %bases
  %bits = bitcast <4 x float> %x to <4 x i32>
  %nan = fcmp uno <4 x float> %x, zeroinitializer
  %high = lshr <4 x i32> %bits, splat (i32 16)
  %odd = and <4 x i32> %high, splat (i32 1)
  %biased = add <4 x i32> %bits, splat (i32 32767)
  %sum = add <4 x i32> %biased, %odd
  %kept = lshr <4 x i32> %sum, splat (i32 16)
  %short = trunc <4 x i32> %kept to <4 x i16>
  %factor = select <4 x i1> %nan, <4 x i16> splat (i16 32767), <4 x i16> %short
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16bf16.1k(<4 x i16> %factor, <4 x i16> splat (i16 u0x3f80), <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  ret <4 x float> %r
}
