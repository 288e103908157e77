; CPUS: gfx1151,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: scalar_bounds_to_opaque -mcpu=gfx1151
define float @scalar_bounds(float inreg %x, float inreg %y) "amdgpu-ieee"="false" {
  %s = fadd float %x, %y
  %a = call float @llvm.minnum(float %s, float 4.0)
  %r = call float @llvm.maxnum(float %a, float 2.0)
  ret float %r
}

define half @scalar_unit_bounds(half inreg %x, half inreg %y) "amdgpu-ieee"="false" {
  %s = fadd half %x, %y
  %a = call half @llvm.maxnum(half %s, half 0.0)
  %r = call half @llvm.minnum(half %a, half 1.0)
  ret half %r
}

; NEEDS: zero_minuend_to_integer -mcpu=gfx1151
define float @subtracted_from_zero(float inreg %x, float %y) {
  %s = fsub float 0.0, %x
  %r = fmul float %s, %y
  ret float %r
}
