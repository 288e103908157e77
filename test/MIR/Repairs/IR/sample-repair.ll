; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1200 -burnish-sample-repair %s | FileCheck %s

define void @unlike_sample_loads_to_separate(<8 x i32> inreg %image, i32 %u, i32 %v) {
; CHECK-LABEL: define {{.*}}@unlike_sample_loads_to_separate(
; CHECK-SAME: <8 x i32> inreg %image, i32 %u, i32 %v)
; CHECK-NEXT: %a = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32.v8i32(i32 2, i32 %u, i32 %v, i32 0, <8 x i32> %image, i32 0, i32 0)
; CHECK-NEXT: call void @llvm.sideeffect()
; CHECK-NEXT: %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32.v8i32(i32 4, i32 %u, i32 %v, i32 1, <8 x i32> %image, i32 0, i32 0)
; CHECK-NEXT: ret void
  %a = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 2, i32 %u, i32 %v, i32 0, <8 x i32> %image, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 4, i32 %u, i32 %v, i32 1, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define void @unlike_sample_loads_to_separate__with_status(<8 x i32> inreg %image, i32 %u, i32 %v) {
; CHECK-LABEL: define {{.*}}@unlike_sample_loads_to_separate__with_status(
; CHECK-SAME: <8 x i32> inreg %image, i32 %u, i32 %v)
; CHECK-NEXT: %a = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32.v8i32(i32 2, i32 %u, i32 %v, i32 0, <8 x i32> %image, i32 1, i32 0)
; CHECK-NEXT: call void @llvm.sideeffect()
; CHECK-NEXT: %b = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32.v8i32(i32 2, i32 %u, i32 %v, i32 1, <8 x i32> %image, i32 1, i32 0)
; CHECK-NEXT: ret void
  %a = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 2, i32 %u, i32 %v, i32 0, <8 x i32> %image, i32 1, i32 0)
  %b = call { float, i32 } @llvm.amdgcn.image.load.2dmsaa.sl_f32i32s.i32(i32 2, i32 %u, i32 %v, i32 1, <8 x i32> %image, i32 1, i32 0)
  ret void
}

define void @unlike_sample_loads_to_separate__not_same_channel(<8 x i32> inreg %image, i32 %u, i32 %v) {
; CHECK-LABEL: define {{.*}}@unlike_sample_loads_to_separate__not_same_channel(
; CHECK-SAME: <8 x i32> inreg %image, i32 %u, i32 %v)
; CHECK-NEXT: %a = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32.v8i32(i32 2, i32 %u, i32 %v, i32 0, <8 x i32> %image, i32 0, i32 0)
; CHECK-NEXT: %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32.v8i32(i32 2, i32 %u, i32 %v, i32 1, <8 x i32> %image, i32 0, i32 0)
; CHECK-NEXT: ret void
  %a = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 2, i32 %u, i32 %v, i32 0, <8 x i32> %image, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 2, i32 %u, i32 %v, i32 1, <8 x i32> %image, i32 0, i32 0)
  ret void
}

define void @unlike_sample_loads_to_separate__not_other_pixel(<8 x i32> inreg %image, i32 %u, i32 %v) {
; CHECK-LABEL: define {{.*}}@unlike_sample_loads_to_separate__not_other_pixel(
; CHECK-SAME: <8 x i32> inreg %image, i32 %u, i32 %v)
; CHECK-NEXT: %a = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32.v8i32(i32 2, i32 %u, i32 %v, i32 0, <8 x i32> %image, i32 0, i32 0)
; CHECK-NEXT: %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32.v8i32(i32 4, i32 %v, i32 %v, i32 1, <8 x i32> %image, i32 0, i32 0)
; CHECK-NEXT: ret void
  %a = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 2, i32 %u, i32 %v, i32 0, <8 x i32> %image, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.2dmsaa.f32.i32(i32 4, i32 %v, i32 %v, i32 1, <8 x i32> %image, i32 0, i32 0)
  ret void
}
