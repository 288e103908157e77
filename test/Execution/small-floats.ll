; CPUS: gfx1201
target triple = "amdgcn-amd-amdhsa"

; NEEDS: converted_bytes_constant_to_register -mcpu=gfx1201
define <4 x float> @constant_bytes() {
  %high = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 1006633024, i1 true)
  %low = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 15360, i1 false)
  %r = shufflevector <2 x float> %high, <2 x float> %low, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x float> %r
}
