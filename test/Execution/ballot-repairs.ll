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

; NEEDS: wide_ballot_to_copied -mcpu=gfx1100
define double @vote_as_a_double(i32 %x, double %y) {
  %c = icmp slt i32 %x, 0
  %vote = call i64 @llvm.amdgcn.ballot(i1 %c)
  %low = bitcast i64 %vote to double
  %size = call double @llvm.fabs(double %low)
  %less = fcmp olt double %size, %y
  %r = select i1 %less, double 1.0, double 2.0
  ret double %r
}

; NEEDS: whole_wave_mask_copy_to_move -mcpu=gfx1100
define i32 @active_lanes_into_whole_wave(i32 %x) {
  %go = icmp slt i32 %x, 0
  br i1 %go, label %some, label %end
some:
  %vote = call i64 @llvm.amdgcn.ballot(i1 true)
  %low = trunc i64 %vote to i32
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %set = call i32 @llvm.amdgcn.set.inactive(i32 %low, i32 %lane)
  %next = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %set, i32 320, i32 15, i32 15, i1 false)
  %sum = add i32 %set, %next
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %sum)
  br label %end
end:
  %r = phi i32 [ 0, %0 ], [ %whole, %some ]
  ret i32 %r
}

; si-wqm takes a copy of EXEC that begins a function for its own.
define i32 @every_lane_first() {
  %vote = call i64 @llvm.amdgcn.ballot(i1 true)
  %low = trunc i64 %vote to i32
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %low)
  ret i32 %r
}

; NEEDS: whole_wave_twin_to_opaque -mcpu=gfx1100
define i32 @vote_inside_and_outside(i32 %x) {
  %go = icmp slt i32 %x, 0
  br i1 %go, label %some, label %end
some:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %c = icmp ult i32 %lane, 20
  %all.wide = call i64 @llvm.amdgcn.ballot(i1 %c)
  %all = trunc i64 %all.wide to i32
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %all)
  %active.wide = call i64 @llvm.amdgcn.ballot(i1 %c)
  %active = trunc i64 %active.wide to i32
  %both = sub i32 %whole, %active
  br label %end
end:
  %r = phi i32 [ 0, %0 ], [ %both, %some ]
  ret i32 %r
}

; NEEDS: whole_wave_twin_to_opaque -mcpu=gfx900
define i32 @first_lane_inside_and_outside(i32 %x) {
  %go = icmp slt i32 %x, 0
  br i1 %go, label %some, label %end
some:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %all = call i32 @llvm.amdgcn.readfirstlane(i32 %lane)
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %all)
  %active = call i32 @llvm.amdgcn.readfirstlane(i32 %lane)
  %both = sub i32 %whole, %active
  br label %end
end:
  %r = phi i32 [ 0, %0 ], [ %both, %some ]
  ret i32 %r
}

; The atomic optimizer counts the active lanes with a ballot of its own.
; NEEDS: whole_wave_twin_to_opaque -mcpu=gfx900
define i32 @vote_beside_an_atomic(i32 %x, ptr addrspace(1) inreg %count) {
  %go = icmp slt i32 %x, 0
  br i1 %go, label %some, label %end
some:
  %vote = call i64 @llvm.amdgcn.ballot(i1 true)
  %low = trunc i64 %vote to i32
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %low)
  %old = atomicrmw add ptr addrspace(1) %count, i32 1 monotonic
  br label %end
end:
  %r = phi i32 [ 0, %0 ], [ %whole, %some ]
  ret i32 %r
}

; NEEDS: whole_wave_mask_read_to_unshared -mcpu=gfx900
define i32 @count_inside_and_outside() {
  %a = call i32 @llvm.amdgcn.wave.reduce.add(i32 1, i32 0)
  %b = call i32 @llvm.amdgcn.wave.reduce.add(i32 1, i32 0)
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %b)
  %r = sub i32 %w, %a
  ret i32 %r
}
