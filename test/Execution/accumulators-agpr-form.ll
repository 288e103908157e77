; CPUS: gfx90a,gfx942
; FLAGS: -amdgpu-mfma-vgpr-form=0
; LLVM 23 selects the AGPR form only on request.
target triple = "amdgcn-amd-amdhsa"

; NEEDS: accumulator_input_to_vector -mcpu=gfx942
define amdgpu_kernel void @negated_product(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <4 x half>, ptr addrspace(1) %from, i32 %lane
  %a = load <4 x half>, ptr addrspace(1) %p
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %r = fneg <4 x float> %sum
  %q = getelementptr <4 x float>, ptr addrspace(1) %to, i32 %lane
  store <4 x float> %r, ptr addrspace(1) %q
  ret void
}

define amdgpu_kernel void @negated_doubles(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <4 x half>, ptr addrspace(1) %from, i32 %lane
  %a = load <4 x half>, ptr addrspace(1) %p
  %sum = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %pairs = bitcast <4 x float> %sum to <2 x double>
  %r = fneg <2 x double> %pairs
  %q = getelementptr <4 x float>, ptr addrspace(1) %to, i32 %lane
  store <2 x double> %r, ptr addrspace(1) %q
  ret void
}

; NEEDS: accumulator_input_to_vector -mcpu=gfx942
define amdgpu_kernel void @truncated_product(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="64,64" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %lane
  %a = load i32, ptr addrspace(1) %own
  %sum = call <4 x i32> @llvm.amdgcn.mfma.i32.4x4x4i8(i32 %a, i32 %a, <4 x i32> zeroinitializer, i32 0, i32 0, i32 0)
  %r = trunc <4 x i32> %sum to <4 x i16>
  store <4 x i16> %r, ptr addrspace(1) %own
  ret void
}

; NEEDS: accumulator_input_to_vector -mcpu=gfx942
define amdgpu_kernel void @bits_of_a_product(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="64,64" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %lane
  %a = load i32, ptr addrspace(1) %own
  %sum = call <4 x i32> @llvm.amdgcn.mfma.i32.4x4x4i8(i32 %a, i32 %a, <4 x i32> zeroinitializer, i32 0, i32 0, i32 0)
  %first = extractelement <4 x i32> %sum, i32 0
  %second = extractelement <4 x i32> %sum, i32 1
  %third = extractelement <4 x i32> %sum, i32 2
  %ones = call i32 @llvm.ctpop(i32 %first)
  %zeros = call i32 @llvm.ctlz(i32 %second, i1 false)
  %odd = trunc i32 %third to i1
  %byte = trunc i32 %third to i8
  %signed = sext i8 %byte to i32
  %count = select i1 %odd, i32 %ones, i32 %zeros
  %r = add i32 %count, %signed
  store i32 %r, ptr addrspace(1) %own
  ret void
}

; NEEDS: accumulator_input_to_vector -mcpu=gfx942
define amdgpu_kernel void @element_at_a_uniform_index(ptr addrspace(1) %p, <4 x half> %a, i32 %s) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <16 x float>, ptr addrspace(1) %p, i32 %id
  %m = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %a, <4 x half> %a, <16 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %k = and i32 %s, 15
  %e = extractelement <16 x float> %m, i32 %k
  store float %e, ptr addrspace(1) %q
  ret void
}

; NEEDS: accumulator_input_to_vector -mcpu=gfx942
define amdgpu_kernel void @element_inserted_at_an_index(ptr addrspace(1) %p, i32 %s) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr <8 x double>, ptr addrspace(1) %p, i32 %id
  %v = load <8 x double>, ptr addrspace(1) %q
  %a = uitofp i32 %id to double
  %m = call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %a, double %a, <4 x double> zeroinitializer, i32 0, i32 0, i32 0)
  %e = extractelement <4 x double> %m, i32 1
  %k = and i32 %s, 7
  %r = insertelement <8 x double> %v, double %e, i32 %k
  store <8 x double> %r, ptr addrspace(1) %q
  ret void
}

; A rule after bank selection builds a truncation of the element.
define amdgpu_kernel void @field_of_a_wide_element(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr i64, ptr addrspace(1) %p, i32 %id
  %a = uitofp i32 %id to double
  %m = call <4 x double> @llvm.amdgcn.mfma.f64.16x16x4f64(double %a, double %a, <4 x double> zeroinitializer, i32 0, i32 0, i32 0)
  %e = extractelement <4 x double> %m, i32 1
  %w = bitcast double %e to i64
  %s = lshr i64 %w, 24
  %t = trunc i64 %s to i8
  store i8 %t, ptr addrspace(1) %q
  ret void
}
