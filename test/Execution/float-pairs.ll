; CPUS: gfx90a,gfx942,gfx950
target triple = "amdgcn-amd-amdhsa"

define float @scaled_scores(ptr addrspace(1) %p, float inreg %scale, float %most) {
  %v = load <4 x float>, ptr addrspace(1) %p
  %x0 = extractelement <4 x float> %v, i32 0
  %scaled0 = fmul float %x0, %scale
  %less0 = fsub float %scaled0, %most
  %y0 = call float @llvm.fma.f32(float %less0, float 2.0, float %x0)
  %x1 = extractelement <4 x float> %v, i32 1
  %scaled1 = fmul float %x1, %scale
  %less1 = fsub float %scaled1, %most
  %y1 = call float @llvm.fma.f32(float %less1, float 2.0, float %x1)
  %x2 = extractelement <4 x float> %v, i32 2
  %scaled2 = fmul float %x2, %scale
  %less2 = fsub float %most, %scaled2
  %y2 = call float @llvm.fma.f32(float %less2, float 2.0, float %x2)
  %x3 = extractelement <4 x float> %v, i32 3
  %scaled3 = fmul float %x3, %scale
  %less3 = fsub float %scaled3, %most
  %y3 = call float @llvm.fma.f32(float %less3, float 2.0, float %x3)
  %low = fmul float %y0, %y1
  %high = fmul float %y2, %y3
  %r = fsub float %low, %high
  ret float %r
}

define float @sum_of_lanes(<2 x float> %a, <2 x float> %b) {
  %high = shufflevector <2 x float> %a, <2 x float> poison, <2 x i32> <i32 1, i32 poison>
  %first = fadd <2 x float> %a, %high
  %second = fmul <2 x float> %first, %b
  %r = extractelement <2 x float> %second, i32 0
  ret float %r
}

define float @high_lane(<2 x float> %a, <2 x float> %b, <2 x float> %c) {
  %negated = fneg <2 x float> %a
  %first = call <2 x float> @llvm.fma.v2f32(<2 x float> %negated, <2 x float> %b, <2 x float> %c)
  %second = fadd <2 x float> %first, splat (float 4.0)
  %r = extractelement <2 x float> %second, i32 1
  ret float %r
}

; The sums are paired before the place where the products gather their inputs.
define void @crossed_pairs(float %p, float %q, float %k, ptr addrspace(1) %own) {
  %a = call float @llvm.floor(float %p)
  %b = call float @llvm.floor(float %q)
  %a.product = fmul float %a, %k
  %a.sum = fadd float %a, %k
  %b.sum = fadd float %b, %k
  %b.product = fmul float %b, %k
  store volatile float %a.product, ptr addrspace(1) %own
  store volatile float %b.product, ptr addrspace(1) %own
  store volatile float %a.sum, ptr addrspace(1) %own
  store volatile float %b.sum, ptr addrspace(1) %own
  ret void
}
