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
