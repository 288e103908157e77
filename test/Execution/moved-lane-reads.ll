; CPUS: gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: lane_reader_to_pinned -mcpu=gfx1200
define i32 @permutation_in_a_loop(i32 %x, i32 %y) {
entry:
  %last = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %moved = call i32 @llvm.amdgcn.permlanex16.var(i32 7, i32 %y, i32 0, i1 false, i1 false)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %done
done:
  ret i32 %moved
}
