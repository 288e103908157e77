; CPUS: gfx950
target triple = "amdgcn-amd-amdhsa"

; Small integers make each sum exact, in any order.
define <16 x float> @product(<8 x i4> noundef %a, <8 x i4> noundef %b) {
  %x = sitofp <8 x i4> %a to <8 x bfloat>
  %y = sitofp <8 x i4> %b to <8 x bfloat>
  %r = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf16(<8 x bfloat> %x, <8 x bfloat> %y, <16 x float> splat (float 1.0), i32 0, i32 0, i32 0)
  ret <16 x float> %r
}

define <4 x float> @product_with_constant(<8 x i4> noundef %a) {
  %x = sitofp <8 x i4> %a to <8 x bfloat>
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %x, <8 x bfloat> splat (bfloat 0xR3C00), <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  ret <4 x float> %r
}

define <2 x bfloat> @from_bytes(i32 %bytes) {
  %r = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp8(i32 %bytes, float 2.0, i1 true)
  ret <2 x bfloat> %r
}

define i32 @constant_in_assembly(i32 %x) {
  %r = call i32 asm "v_add_u32 $0, $1, $2", "=v,I,v"(i32 -7, i32 %x)
  ret i32 %r
}
