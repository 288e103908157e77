; CPUS: gfx90a,gfx942
; FLAGS: -amdgpu-mfma-vgpr-form=0
; LLVM 23 selects the AGPR form only on request.
target triple = "amdgcn-amd-amdhsa"

; NEEDS: accumulator_sign_change_to_vector -mcpu=gfx942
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
