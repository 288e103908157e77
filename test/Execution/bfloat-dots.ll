; CPUS: gfx950,gfx1100,gfx1201
target triple = "amdgcn-amd-amdhsa"

; Small integers make each sum exact, in any order.

; NEEDS: bfloat_operands_to_shorts -mcpu=gfx1100
; NEEDS: bfloat_dot_to_instruction -mcpu=gfx1100
define float @dot(<2 x i4> %a, <2 x i4> %b, i8 %c) {
  %x = sitofp <2 x i4> %a to <2 x bfloat>
  %y = sitofp <2 x i4> %b to <2 x bfloat>
  %z = sitofp i8 %c to float
  %r = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %x, <2 x bfloat> %y, float %z, i1 false)
  ret float %r
}

; 0x3c00 is 1 as a half, and 0x4000 is 2 in both formats.
define float @dot_with_constants(<2 x i4> %a) {
  %x = sitofp <2 x i4> %a to <2 x bfloat>
  %p = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %x, <2 x bfloat> splat (bfloat 1.0), float 1.0, i1 false)
  %q = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> splat (bfloat 0xR3C00), <2 x bfloat> %x, float %p, i1 false)
  %s = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %x, <2 x bfloat> <bfloat 0xR3C00, bfloat 0.0>, float %q, i1 false)
  %t = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %x, <2 x bfloat> <bfloat 2.0, bfloat 0.0>, float %s, i1 false)
  %r = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> <bfloat 0.0, bfloat 4.0>, <2 x bfloat> %x, float %t, i1 false)
  ret float %r
}

define float @dot_of_scalars(i32 inreg %a, i32 inreg %b, i8 inreg %c) {
  %a.small = and i32 %a, u0xc0e0c0e0
  %a.bits = or i32 %a.small, u0x40004000
  %b.small = and i32 %b, u0xc0e0c0e0
  %b.bits = or i32 %b.small, u0x40004000
  %x = bitcast i32 %a.bits to <2 x bfloat>
  %y = bitcast i32 %b.bits to <2 x bfloat>
  %z = sitofp i8 %c to float
  %r = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %x, <2 x bfloat> %y, float %z, i1 false)
  ret float %r
}
