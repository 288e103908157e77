; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-kill-repair %s | FileCheck %s

define amdgpu_ps i32 @kill_between_twins_to_block_end(i32 %x, i1 %keep) {
; CHECK-LABEL: define {{.*}}@kill_between_twins_to_block_end(
; CHECK-SAME: i32 %x, i1 %keep)
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: call void @llvm.amdgcn.kill(i1 %keep)
; CHECK-NEXT: br label %survivors
; CHECK-EMPTY:
; CHECK-NEXT: survivors:
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %r = sub i32 %a, %b
; CHECK-NEXT: ret i32 %r
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  call void @llvm.amdgcn.kill(i1 %keep)
  %b = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %r = sub i32 %a, %b
  ret i32 %r
}

define amdgpu_ps i32 @kill_between_twins_to_block_end__demote(i32 %x, i1 %keep) {
; CHECK-LABEL: define {{.*}}@kill_between_twins_to_block_end__demote(
; CHECK-SAME: i32 %x, i1 %keep)
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: call void @llvm.amdgcn.wqm.demote(i1 %keep)
; CHECK-NEXT: br label %survivors
; CHECK-EMPTY:
; CHECK-NEXT: survivors:
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %r = sub i32 %a, %b
; CHECK-NEXT: ret i32 %r
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %b = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %r = sub i32 %a, %b
  ret i32 %r
}

define amdgpu_ps i32 @kill_between_twins_to_block_end__not_between(i32 %x, i1 %keep) {
; CHECK-LABEL: define {{.*}}@kill_between_twins_to_block_end__not_between(
; CHECK-SAME: i32 %x, i1 %keep)
; CHECK-NEXT: call void @llvm.amdgcn.kill(i1 %keep)
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %r = sub i32 %a, %b
; CHECK-NEXT: ret i32 %r
  call void @llvm.amdgcn.kill(i1 %keep)
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %b = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %r = sub i32 %a, %b
  ret i32 %r
}

define amdgpu_ps i32 @kill_between_twins_to_block_end__not_alike(i32 %x, i1 %keep) {
; CHECK-LABEL: define {{.*}}@kill_between_twins_to_block_end__not_alike(
; CHECK-SAME: i32 %x, i1 %keep)
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: call void @llvm.amdgcn.kill(i1 %keep)
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.ballot.i32(i1 %keep)
; CHECK-NEXT: %r = sub i32 %a, %b
; CHECK-NEXT: ret i32 %r
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  call void @llvm.amdgcn.kill(i1 %keep)
  %b = call i32 @llvm.amdgcn.ballot(i1 %keep)
  %r = sub i32 %a, %b
  ret i32 %r
}
