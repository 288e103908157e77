; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-live-query-repair %s | FileCheck %s

define amdgpu_ps i32 @live_query_to_ordered(i1 %keep) {
; CHECK-LABEL: define {{.*}}@live_query_to_ordered(
; CHECK-SAME: i1 %keep)
; CHECK-NEXT: call void @llvm.amdgcn.wqm.demote(i1 %keep)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i1 @llvm.amdgcn.live.mask()
; CHECK-NEXT: %r = zext i1 [[R0]] to i32
; CHECK-NEXT: ret i32 %r
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %live = call i1 @llvm.amdgcn.ps.live()
  %r = zext i1 %live to i32
  ret i32 %r
}

define amdgpu_ps i32 @live_query_to_ordered__not_without_kills() {
; CHECK-LABEL: define {{.*}}@live_query_to_ordered__not_without_kills(
; CHECK-SAME: )
; CHECK-NEXT: %live = call i1 @llvm.amdgcn.ps.live()
; CHECK-NEXT: %r = zext i1 %live to i32
; CHECK-NEXT: ret i32 %r
  %live = call i1 @llvm.amdgcn.ps.live()
  %r = zext i1 %live to i32
  ret i32 %r
}
