; The check passes, and notices when the repair that it guards is off.
; REQUIRES: llvm-22
; RUN: %llc -mcpu=gfx1100 -burnish-verify-banks %s -o /dev/null
; RUN: not %llc -mcpu=gfx1100 -burnish-verify-banks -burnish-disable-rule=divergent_phi_to_vgpr \
; RUN:   %s -o /dev/null 2>&1 | FileCheck %s

; CHECK: -burnish-verify-banks: in pick, an SGPR holds the divergent value {{.*}} G_PHI
define i32 @pick(i1 %c) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i32 [ 7, %entry ], [ 9, %then ]
  ret i32 %r
}

; The flag is widened to a word, which hides that one input is undefined.
define amdgpu_kernel void @undefined_for_some(ptr addrspace(1) %out, i32 %limit) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %flag = phi i1 [ false, %entry ], [ %over, %body ]
  %done = icmp eq i32 %i, %id
  br i1 %done, label %exit, label %body
body:
  %step = select i1 %flag, i32 %limit, i32 3
  %next = add i32 %i, %step
  store volatile i32 %next, ptr addrspace(1) %out
  %over = icmp ugt i32 %i, %limit
  br label %loop
exit:
  ret void
}
