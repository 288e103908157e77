; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

; The taps share a coordinate and have the other one mirrored. The scheduler that runs after register
; allocation starts to weigh the first before the others are issued.
define amdgpu_kernel void @image_taps(ptr addrspace(1) %to, <8 x i32> %image, i32 %edge) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %row = xor i32 %lane, 5
  %y0 = add i32 %row, -2
  %m0 = sub i32 %edge, %y0
  %a0 = call i32 @llvm.abs.i32(i32 %y0, i1 false)
  %c0 = call i32 @llvm.smin.i32(i32 %a0, i32 %m0)
  %t0 = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %lane, i32 %c0, <8 x i32> %image, i32 0, i32 0)
  %s0 = fmul <4 x float> %t0, splat (float 0.125)
  %y1 = add i32 %row, -1
  %m1 = sub i32 %edge, %y1
  %a1 = call i32 @llvm.abs.i32(i32 %y1, i1 false)
  %c1 = call i32 @llvm.smin.i32(i32 %a1, i32 %m1)
  %t1 = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %lane, i32 %c1, <8 x i32> %image, i32 0, i32 0)
  %s1 = call <4 x float> @llvm.fma.v4f32(<4 x float> %t1, <4 x float> splat (float 0.375), <4 x float> %s0)
  %y2 = add i32 %row, 0
  %m2 = sub i32 %edge, %y2
  %a2 = call i32 @llvm.abs.i32(i32 %y2, i1 false)
  %c2 = call i32 @llvm.smin.i32(i32 %a2, i32 %m2)
  %t2 = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %lane, i32 %c2, <8 x i32> %image, i32 0, i32 0)
  %s2 = call <4 x float> @llvm.fma.v4f32(<4 x float> %t2, <4 x float> splat (float 0.375), <4 x float> %s1)
  %y3 = add i32 %row, 1
  %m3 = sub i32 %edge, %y3
  %a3 = call i32 @llvm.abs.i32(i32 %y3, i1 false)
  %c3 = call i32 @llvm.smin.i32(i32 %a3, i32 %m3)
  %t3 = call <4 x float> @llvm.amdgcn.image.load.2d.v4f32.i32(i32 15, i32 %lane, i32 %c3, <8 x i32> %image, i32 0, i32 0)
  %s3 = call <4 x float> @llvm.fma.v4f32(<4 x float> %t3, <4 x float> splat (float 0.375), <4 x float> %s2)
  %out = getelementptr <4 x float>, ptr addrspace(1) %to, i32 %lane
  store <4 x float> %s3, ptr addrspace(1) %out
  ret void
}
