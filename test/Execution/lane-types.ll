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

define i32 @bytes_by_dpp8(i32 %x, i48 %y) {
  %bytes = bitcast i32 %x to <4 x i8>
  %moved = call <4 x i8> @llvm.amdgcn.mov.dpp8(<4 x i8> %bytes, i32 342391)
  %odd = call i48 @llvm.amdgcn.mov.dpp8(i48 %y, i32 342391)
  %word = bitcast <4 x i8> %moved to i32
  %high = lshr i48 %odd, 16
  %other = trunc i48 %high to i32
  %r = xor i32 %word, %other
  ret i32 %r
}
