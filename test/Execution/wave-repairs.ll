; CPUS: gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: empty_ballot_to_negation -mcpu=gfx1030
define i32 @parity_of_lane0(i32 %n) {
entry:
  %count = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %odd = trunc i32 %i to i1
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %odd)
  %none = icmp eq i32 %votes, 0
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  %again = call i32 @llvm.amdgcn.ballot.i32(i1 %none)
  %any = icmp ne i32 %again, 0
  %r = select i1 %any, i32 5, i32 9
  ret i32 %r
}

; NEEDS: counting_reduction_input_to_opaque -mcpu=gfx1030
define i32 @parity_of_lanes() {
  %r = call i32 @llvm.amdgcn.wave.reduce.xor.i32(i32 7, i32 0)
  ret i32 %r
}

define i32 @seven_for_each_lane() {
  %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 7, i32 1)
  ret i32 %r
}

; NEEDS: lane_dependent_value_to_divergent -mcpu=gfx1030
define i32 @value_of_last_lane(i32 inreg %x) {
  %v = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 0)
  %last = call i32 @llvm.amdgcn.readlane.i32(i32 %v, i32 31)
  %r = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %last)
  ret i32 %r
}

define <2 x bfloat> @constant_bfloats_in_active_lanes() {
  %r = call <2 x bfloat> @llvm.amdgcn.set.inactive(<2 x bfloat> splat (bfloat 2.0), <2 x bfloat> <bfloat 0.0, bfloat 1.0>)
  ret <2 x bfloat> %r
}
