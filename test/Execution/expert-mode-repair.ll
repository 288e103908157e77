; CPUS: gfx1200
target triple = "amdgcn-amd-amdhsa"

define float @product_and_load(ptr addrspace(1) %p, float %a, float %b) "amdgpu-expert-scheduling-mode"="true" {
  %product = fmul float %a, %b
  %loaded = load float, ptr addrspace(1) %p
  %r = fadd float %product, %loaded
  ret float %r
}
