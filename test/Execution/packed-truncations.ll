; CPUS: gfx900,gfx950
target triple = "amdgcn-amd-amdhsa"

; NEEDS: shifted_sdwa_move_to_copy -mcpu=gfx900
define i32 @shifted_pair(<2 x i32> %x) {
  %pair = trunc <2 x i32> %x to <2 x i16>
  %word = bitcast <2 x i16> %pair to i32
  %r = shl i32 %word, 16
  ret i32 %r
}
