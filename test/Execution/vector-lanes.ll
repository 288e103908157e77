; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define amdgpu_ps float @constant_after_image(ptr addrspace(4) inreg %table, i32 %u) {
  %image = load <8 x i32>, ptr addrspace(4) %table, !invariant.load !{}
  %texel = call float @llvm.amdgcn.image.load.1d(i32 1, i32 %u, <8 x i32> %image, i32 0, i32 0)
  %at = getelementptr i8, ptr addrspace(4) %table, i64 64
  %scale = load float, ptr addrspace(4) %at, !invariant.load !{}
  %r = fmul float %texel, %scale
  ret float %r
}

define amdgpu_ps float @constants_in_a_branch(<4 x i32> inreg %buffer, i32 %n, float %x) {
entry:
  %a = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 0, i32 0)
  %ax = fmul float %a, %x
  %small = icmp ult i32 %n, 7
  br i1 %small, label %then, label %end

then:
  %b = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 4, i32 0)
  %c = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 8, i32 0)
  %y = call float @llvm.fma(float %ax, float %b, float %c)
  br label %end

end:
  %z = phi float [ %ax, %entry ], [ %y, %then ]
  %d = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 12, i32 0)
  %b2 = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 4, i32 0)
  %c2 = call float @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 8, i32 0)
  %zd = fmul float %z, %d
  %r = call float @llvm.fma(float %zd, float %b2, float %c2)
  ret float %r
}

define <2 x float> @zero_weight(<2 x i16> %a, <2 x i16> %b) {
  %x = uitofp <2 x i16> %a to <2 x float>
  %y = uitofp <2 x i16> %b to <2 x float>
  %weights = fmul nnan nsz <2 x float> %x, <float 0.5, float 0.0>
  %sum = call nnan nsz <2 x float> @llvm.fma(<2 x float> %weights, <2 x float> %y, <2 x float> %x)
  %r = fadd <2 x float> %sum, splat (float 1.0)
  ret <2 x float> %r
}

define void @partly_defined_store(ptr addrspace(1) %p, i32 inreg %x) {
  %v = insertelement <4 x i32> poison, i32 %x, i32 1
  store <4 x i32> %v, ptr addrspace(1) %p, align 4
  ret void
}
