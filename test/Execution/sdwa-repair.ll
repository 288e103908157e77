; CPUS: gfx1030
target triple = "amdgcn-amd-amdhsa"

; NEEDS: merged_lane_mask_to_copy -mcpu=gfx1030
define i32 @ballot_merged_with_maximum(i32 %a, i32 %b) {
  %x = and i32 %a, 255
  %y = lshr i32 %b, 24
  %p = call i32 @llvm.umax(i32 %x, i32 %y)
  %c = icmp ult i32 %x, %y
  %m = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %r = or i32 %m, %p
  ret i32 %r
}

; NEEDS: shifted_sdwa_move_to_copy -mcpu=gfx900
define i32 @shifted_pair(<2 x i32> %x) {
  %pair = trunc <2 x i32> %x to <2 x i16>
  %word = bitcast <2 x i16> %pair to i32
  %r = shl i32 %word, 16
  ret i32 %r
}
