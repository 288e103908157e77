; CPUS: gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: assembly_input_to_sgpr -mcpu=gfx1030
define half @scalar_assembly_input(i32 inreg %a) {
  %h = uitofp i32 %a to half
  %r = call half asm "", "=s,0"(half %h)
  ret half %r
}

; NEEDS: typed_lane_operation_to_word -mcpu=gfx1030
define <2 x i16> @permuted_pair(<2 x i16> %x) convergent {
  %r = call <2 x i16> @llvm.amdgcn.permlane16(<2 x i16> <i16 3, i16 9>, <2 x i16> %x, i32 7, i32 16711935, i1 false, i1 false)
  ret <2 x i16> %r
}

define <4 x half> @written_quad(<4 x half> inreg %x, <4 x half> inreg %old) convergent {
  %r = call <4 x half> @llvm.amdgcn.writelane(<4 x half> %x, i32 0, <4 x half> %old)
  ret <4 x half> %r
}

define <2 x i16> @read_scalar_pair(<2 x i16> inreg %x) convergent {
  %sum = add <2 x i16> %x, <i16 3, i16 9>
  %r = call <2 x i16> @llvm.amdgcn.readlane(<2 x i16> %sum, i32 0)
  ret <2 x i16> %r
}
