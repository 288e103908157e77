; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define float @select_above_constant(float %x, float %y) {
  %sum = fadd float %x, %y
  %above = fcmp ogt float %sum, 3.0
  %r = select i1 %above, float %sum, float 3.0
  ret float %r
}

define float @select_unordered_below(float %x, float %y) {
  %sum = fadd float %x, %y
  %above = fcmp uge float %sum, -0.5
  %r = select i1 %above, float -0.5, float %sum
  ret float %r
}

define float @running_maximum(float %x, float %y, i32 %count) {
entry:
  %first = fmul float %x, 0.75
  %last = and i32 %count, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %most = phi float [ %first, %entry ], [ %r, %loop ]
  %step = uitofp i32 %i to float
  %value = fmul float %y, %step
  %r = call float @llvm.maxnum.f32(float %most, float %value)
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %exit
exit:
  ret float %r
}

define float @least_of_three(float %x, float %y, float %z) {
  %inner = call float @llvm.minnum.f32(float %x, float %y)
  %r = call float @llvm.minnum.f32(float %z, float %inner)
  ret float %r
}

define half @most_of_three_halves(half %x, half %y, half %z) {
  %inner = call half @llvm.maxnum.f16(half %x, half %y)
  %r = call half @llvm.maxnum.f16(half %inner, half %z)
  ret half %r
}

define float @maximum_of_three(float %x, float %y, float %z) {
  %inner = call float @llvm.maximum.f32(float %x, float %y)
  %r = call float @llvm.maximum.f32(float %inner, float %z)
  ret float %r
}

define float @unit_median(float %x, float %y) "amdgpu-ieee"="false" {
  %product = fmul float %x, %y
  %unit = call float @llvm.amdgcn.fmed3.f32(float 0.0, float 1.0, float %product)
  %r = fadd float %unit, 2.0
  ret float %r
}

define float @unit_bounds(float %x, float %y) "amdgpu-ieee"="false" {
  %product = fmul float %x, %y
  %low = call float @llvm.maxnum.f32(float %product, float 0.0)
  %r = call float @llvm.minnum.f32(float %low, float 1.0)
  ret float %r
}

define float @constant_bounds(float %x, float %y) "amdgpu-ieee"="false" {
  %product = fmul float %x, %y
  %low = call float @llvm.maxnum.f32(float %product, float -2.0)
  %r = call float @llvm.minnum.f32(float %low, float 100.0)
  ret float %r
}

; NEEDS: unit_bound_to_integer -mcpu=gfx900
define float @unit_median_of_second_element(ptr addrspace(1) %p) {
  %bits = load volatile <2 x i32>, ptr addrspace(1) %p
  %pair = bitcast <2 x i32> %bits to <2 x float>
  %x = extractelement <2 x float> %pair, i32 1
  %unit = call nnan float @llvm.amdgcn.fmed3.f32(float %x, float 0.0, float 1.0)
  %r = fadd float %unit, 2.0
  ret float %r
}

define float @unit_bounds_of_any_input(float %x) {
  %low = call float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call float @llvm.minnum.f32(float %low, float 1.0)
  ret float %r
}
