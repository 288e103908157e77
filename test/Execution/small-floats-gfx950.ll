; CPUS: gfx950
target triple = "amdgcn-amd-amdhsa"

; The truncation reads the half that the conversion keeps.
define <2 x i8> @kept_half(<2 x i16> %old, i8 %x) {
  %value = uitofp i8 %x to float
  %packed = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.f32(<2 x i16> %old, float %value, float 1.0, float 2.0, i1 false)
  %r = trunc <2 x i16> %packed to <2 x i8>
  ret <2 x i8> %r
}
