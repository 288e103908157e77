; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: ballot_input_to_opaque -mcpu=gfx900
define i64 @vote_beside_whole_wave(i32 %x) {
  %go = icmp slt i32 %x, 0
  br i1 %go, label %some, label %end
some:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %c = icmp ugt i32 %lane, 15
  %s = select i1 %c, i32 %lane, i32 0
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %s)
  %votes = call i64 @llvm.amdgcn.ballot.i64(i1 %c)
  %wide = zext i32 %whole to i64
  %sum = add i64 %votes, %wide
  br label %end
end:
  %r = phi i64 [0, %0], [%sum, %some]
  ret i64 %r
}

; NEEDS: boolean_lane_compare_to_ballot -mcpu=gfx900
define i64 @compared_booleans(i32 %x, i32 %y) {
  %a = icmp slt i32 %x, 0
  %b = icmp slt i32 %y, 0
  %set = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %a, i1 false, i32 33)
  %less = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %a, i1 %b, i32 40)
  %r = add i64 %set, %less
  ret i64 %r
}
