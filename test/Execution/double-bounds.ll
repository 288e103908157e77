; CPUS: gfx1100,gfx1200
target triple = "amdgcn-amd-amdpal"

; NEEDS: old_double_min_max_to_num -mcpu=gfx1200
define amdgpu_ps <2 x float> @bounded_double(double %x, double %low, double %high) {
  %above = call double @llvm.maximumnum(double %x, double %low)
  %within = call double @llvm.minimumnum(double %above, double %high)
  %r = bitcast double %within to <2 x float>
  ret <2 x float> %r
}
