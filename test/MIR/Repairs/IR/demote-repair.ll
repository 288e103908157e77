; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-demote-repair %s | FileCheck %s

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

define amdgpu_ps void @demote_to_fenced(ptr addrspace(1) %p, i1 %keep) {
; CHECK-LABEL: define {{.*}}@demote_to_fenced(
; CHECK-SAME: ptr addrspace(1) %p, i1 %keep)
; CHECK-NEXT: store i32 1, ptr addrspace(1) %p, align 4{{$}}
; CHECK-NEXT: fence syncscope("singlethread") release
; CHECK-NEXT: call void @llvm.amdgcn.wqm.demote(i1 %keep)
; CHECK-NEXT: ret void
  store i32 1, ptr addrspace(1) %p
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  ret void
}

define amdgpu_ps void @demote_to_fenced__not_only_exports(float %x, i1 %keep) {
; CHECK-LABEL: define {{.*}}@demote_to_fenced__not_only_exports(
; CHECK-SAME: float %x, i1 %keep)
; CHECK-NEXT: call void @llvm.amdgcn.wqm.demote(i1 %keep)
; CHECK-NEXT: call void @llvm.amdgcn.exp.f32(i32 0, i32 1, float %x, float poison, float poison, float poison, i1 true, i1 true)
; CHECK-NEXT: ret void
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  call void @llvm.amdgcn.exp(i32 0, i32 1, float %x, float poison, float poison, float poison, i1 true, i1 true)
  ret void
}
