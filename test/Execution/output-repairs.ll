; CPUS: gfx900,gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: clamped_maximum_to_two_steps -mcpu=gfx900
define float @unit_size(float %a, float %b) {
  %s = fadd float %a, %b
  %m = call float @llvm.fabs.f32(float %s)
  %x = call float @llvm.maxnum.f32(float %s, float %m)
  %lo = call float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call float @llvm.minnum.f32(float %lo, float 1.0)
  ret float %r
}

define float @unit_size2(float %a, float %b) {
  %s = fadd float %a, %b
  %m = fneg float %s
  %x = call float @llvm.maxnum.f32(float %m, float %s)
  %lo = call float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call float @llvm.minnum.f32(float %lo, float 1.0)
  ret float %r
}

define half @unit_size_of_half(half %a, half %b) {
  %s = fadd half %a, %b
  %m = call half @llvm.fabs.f16(half %s)
  %x = call half @llvm.maxnum.f16(half %s, half %m)
  %lo = call half @llvm.maxnum.f16(half %x, half 0.0)
  %r = call half @llvm.minnum.f16(half %lo, half 1.0)
  ret half %r
}

define double @unit_size_of_double(double %a, double %b) {
  %s = fadd double %a, %b
  %m = fneg double %s
  %x = call double @llvm.maxnum.f64(double %s, double %m)
  %lo = call double @llvm.maxnum.f64(double %x, double 0.0)
  %r = call double @llvm.minnum.f64(double %lo, double 1.0)
  ret double %r
}

define <2 x half> @unit_sizes(<2 x half> %a, <2 x half> %b) {
  %s = fadd <2 x half> %a, %b
  %m = fneg <2 x half> %s
  %x = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %s, <2 x half> %m)
  %lo = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %x, <2 x half> zeroinitializer)
  %r = call <2 x half> @llvm.minnum.v2f16(<2 x half> %lo, <2 x half> splat (half 1.0))
  ret <2 x half> %r
}

; NEEDS: recast_float_input_to_opaque -mcpu=gfx900
define half @clamped_low_half_of_float(float %a, float %b) {
  %s = fadd float %a, %b
  %i = bitcast float %s to i32
  %t = trunc i32 %i to i16
  %h = bitcast i16 %t to half
  %lo = call half @llvm.maxnum.f16(half %h, half 0.0)
  %r = call nnan half @llvm.minnum.f16(half %lo, half 1.0)
  ret half %r
}
