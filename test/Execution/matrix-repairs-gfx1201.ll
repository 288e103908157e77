; CPUS: gfx1201
target triple = "amdgcn-amd-amdhsa"

; NEEDS: sparse_index_to_opaque -mcpu=gfx1201
define amdgpu_kernel void @index_from_argument(ptr addrspace(1) %p, i32 %n, i32 %i) "amdgpu-flat-work-group-size"="32,32" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <16 x half>, ptr addrspace(1) %p, i32 %lane
  %b = load <16 x half>, ptr addrspace(1) %own
  %a = load <8 x half>, ptr addrspace(1) %own
  %start = sitofp i32 %n to float
  %c = insertelement <8 x float> zeroinitializer, float %start, i32 0
  %r = call <8 x float> @llvm.amdgcn.swmmac.f32.16x16x32.f16(<8 x half> %a, <16 x half> %b, <8 x float> %c, i32 %i)
  store <8 x float> %r, ptr addrspace(1) %own
  ret void
}
