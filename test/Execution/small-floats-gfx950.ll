; CPUS: gfx950
target triple = "amdgcn-amd-amdhsa"

; The truncation reads the half that the conversion keeps.
define <2 x i8> @kept_half(<2 x i16> %old, i8 %x) {
  %value = uitofp i8 %x to float
  %packed = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16> %old, float %value, float 1.0, float 2.0, i1 false)
  %r = trunc <2 x i16> %packed to <2 x i8>
  ret <2 x i8> %r
}

; NEEDS: converted_pair_constant_to_opaque -mcpu=gfx950
define <2 x i16> @constant_pair_to_high_half(<2 x i16> %old, float %s) {
  %r = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16> %old, <2 x half> splat (half 1.0), float %s, i1 true)
  ret <2 x i16> %r
}

define i32 @constant_pair_to_third_byte(i32 %old, float %s) {
  %r = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.bf16(i32 %old, <2 x bfloat> splat (bfloat 1.0), float %s, i32 2)
  ret i32 %r
}

define <2 x i16> @constant_pair_with_a_zero(<2 x i16> %old, float %s) {
  %r = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f16(<2 x i16> %old, <2 x half> <half 1.0, half 0.0>, float %s, i1 false)
  ret <2 x i16> %r
}

define <2 x float> @bytes_of_an_inline_float(float %s) {
  %r = call <2 x float> @llvm.amdgcn.cvt.scalef32.pk.f32.fp8(i32 1065353216, float %s, i1 true)
  ret <2 x float> %r
}
