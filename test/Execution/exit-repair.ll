; CPUS: gfx942,gfx1030
target triple = "amdgcn-amd-amdhsa"

; NEEDS: shared_exit_to_own_blocks -mcpu=gfx1030
define amdgpu_kernel void @lanes_that_left_by_the_latch(ptr addrspace(1) %count, i32 %n) {
entry:
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %own = and i32 %item, 7
  %limit = and i32 %n, 7
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  %over = icmp uge i32 %i, %limit
  br i1 %over, label %done, label %latch
latch:
  %found = icmp eq i32 %i, %own
  br i1 %found, label %done, label %head
done:
  %how = phi i32 [ 0, %head ], [ 1, %latch ]
  %old = atomicrmw add ptr addrspace(1) %count, i32 %how syncscope("agent") monotonic
  ret void
}
