; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1200 -burnish-uniformity-repair %s | FileCheck %s

define i32 @lane_dependent_value_to_divergent(i32 inreg %x) {
; CHECK-LABEL: define {{.*}}@lane_dependent_value_to_divergent(
; CHECK-SAME: i32 inreg %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 asm "", "=v,0"(i32 %x) #{{[0-9]+}}
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.set.inactive.i32(i32 [[R0]], i32 0)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 0)
  ret i32 %r
}

define i32 @lane_dependent_value_to_divergent__atomic(<4 x i32> inreg %buffer) {
; CHECK-LABEL: define {{.*}}@lane_dependent_value_to_divergent__atomic(
; CHECK-SAME: <4 x i32> inreg %buffer)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 asm "", "=v,0"(i32 1) #{{[0-9]+}}
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32.i32(i32 [[R0]], <4 x i32> %buffer, i32 0, i32 0, i32 0)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.raw.buffer.atomic.sub.clamp.u32.i32(i32 1, <4 x i32> %buffer, i32 0, i32 0, i32 0)
  ret i32 %r
}

define i32 @lane_dependent_value_to_divergent__image_atomic(<8 x i32> inreg %image) {
; CHECK-LABEL: define {{.*}}@lane_dependent_value_to_divergent__image_atomic(
; CHECK-SAME: <8 x i32> inreg %image)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 asm "", "=v,0"(i32 1) #{{[0-9]+}}
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.image.atomic.add.1d.i32.i32.v8i32(i32 [[R0]], i32 0, <8 x i32> %image, i32 0, i32 0)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.image.atomic.add.1d.i32.i32(i32 1, i32 0, <8 x i32> %image, i32 0, i32 0)
  ret i32 %r
}

define i32 @lane_dependent_value_to_divergent__mask(i32 %x) "amdgpu-flat-work-group-size"="256,256" !reqd_work_group_size !0 {
; CHECK-LABEL: define {{.*}}@lane_dependent_value_to_divergent__mask(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %id = call i32 @llvm.amdgcn.workitem.id.x()
; CHECK-NEXT: %mask = shl i32 %x, 6
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 asm "", "=v,0"(i32 %id) #{{[0-9]+}}
; CHECK-NEXT: %r = and i32 %mask, [[R0]]
; CHECK-NEXT: ret i32 %r
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %x, 6
  %r = and i32 %mask, %id
  ret i32 %r
}

define i32 @lane_dependent_value_to_divergent__not_uniform_mask(i32 inreg %x) "amdgpu-flat-work-group-size"="256,256" !reqd_work_group_size !0 {
; CHECK-LABEL: define {{.*}}@lane_dependent_value_to_divergent__not_uniform_mask(
; CHECK-SAME: i32 inreg %x)
; CHECK-NEXT: %id = call i32 @llvm.amdgcn.workitem.id.x()
; CHECK-NEXT: %mask = shl i32 %x, 6
; CHECK-NEXT: %r = and i32 %mask, %id
; CHECK-NEXT: ret i32 %r
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %x, 6
  %r = and i32 %mask, %id
  ret i32 %r
}

define i32 @lane_dependent_value_to_divergent__not_divergent_already(i32 %x) {
; CHECK-LABEL: define {{.*}}@lane_dependent_value_to_divergent__not_divergent_already(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 0)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 0)
  ret i32 %r
}

define i32 @lane_dependent_value_to_divergent__not_known_atomic(<4 x i32> inreg %buffer) {
; CHECK-LABEL: define {{.*}}@lane_dependent_value_to_divergent__not_known_atomic(
; CHECK-SAME: <4 x i32> inreg %buffer)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.raw.buffer.atomic.add.i32(i32 1, <4 x i32> %buffer, i32 0, i32 0, i32 0)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.raw.buffer.atomic.add.i32(i32 1, <4 x i32> %buffer, i32 0, i32 0, i32 0)
  ret i32 %r
}

define i32 @lane_dependent_value_to_divergent__not_one_item(i32 %x) "amdgpu-flat-work-group-size"="1,1" {
; CHECK-LABEL: define {{.*}}@lane_dependent_value_to_divergent__not_one_item(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.ds.permute(i32 %x, i32 %x)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.amdgcn.ds.permute(i32 %x, i32 %x)
  ret i32 %r
}

!0 = !{i32 256, i32 1, i32 1}
