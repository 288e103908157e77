; CPUS: gfx1151,gfx1200
target triple = "amdgcn-amd-amdpal"

; NEEDS: scalar_number_extreme_to_plain -mcpu=gfx1200
define amdgpu_ps float @scalar_float_numbers(float inreg %x, float inreg %y) {
  %least = call float @llvm.minimumnum(float %x, float %y)
  %r = call float @llvm.maximumnum(float %least, float -2.0)
  ret float %r
}

define amdgpu_ps half @scalar_half_numbers(half inreg %x, half inreg %y) {
  %least = call half @llvm.minimumnum(half %x, half %y)
  %r = call half @llvm.maximumnum(half %least, half -2.0)
  ret half %r
}
