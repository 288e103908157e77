; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-rare-intrinsics %s | FileCheck %s
; REQUIRES: llvm-23

define <4 x i32> @half_ray_to_float_ray(i32 %node, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> inreg %tree) {
; CHECK-LABEL: define {{.*}}@half_ray_to_float_ray(
; CHECK-SAME: i32 %node, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> inreg %tree)
; CHECK-NEXT: [[R0:%[0-9]+]] = fpext <3 x half> %way to <3 x float>
; CHECK-NEXT: [[R1:%[0-9]+]] = fpext <3 x half> %inverse to <3 x float>
; CHECK-NEXT: [[R2:%[0-9]+]] = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f32(i32 %node, float 1.000000e+00, <3 x float> %origin, <3 x float> [[R0]], <3 x float> [[R1]], <4 x i32> %tree)
; CHECK-NEXT: ret <4 x i32> [[R2]]
  %r = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray(i32 %node, float 1.0, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> %tree)
  ret <4 x i32> %r
}

define <4 x i32> @half_ray_to_float_ray__not_floats(i32 %node, <3 x float> %origin, <3 x float> %way, <3 x float> %inverse, <4 x i32> inreg %tree) {
; CHECK-LABEL: define {{.*}}@half_ray_to_float_ray__not_floats(
; CHECK-SAME: i32 %node, <3 x float> %origin, <3 x float> %way, <3 x float> %inverse, <4 x i32> inreg %tree)
; CHECK-NEXT: %r = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f32(i32 %node, float 1.000000e+00, <3 x float> %origin, <3 x float> %way, <3 x float> %inverse, <4 x i32> %tree)
; CHECK-NEXT: ret <4 x i32> %r
  %r = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray(i32 %node, float 1.0, <3 x float> %origin, <3 x float> %way, <3 x float> %inverse, <4 x i32> %tree)
  ret <4 x i32> %r
}

define <4 x i32> @half_ray_to_float_ray__not_true16(i32 %node, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> inreg %tree) "target-cpu"="gfx1100" {
; CHECK-LABEL: define {{.*}}@half_ray_to_float_ray__not_true16(
; CHECK-SAME: i32 %node, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> inreg %tree)
; CHECK-NEXT: %r = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f16(i32 %node, float 1.000000e+00, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> %tree)
; CHECK-NEXT: ret <4 x i32> %r
  %r = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray(i32 %node, float 1.0, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> %tree)
  ret <4 x i32> %r
}
