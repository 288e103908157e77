; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

define float @eighth(float %x) {
  %r = fdiv float %x, 8.0
  ret float %r
}

define <2 x half> @tenths(<2 x half> %x) {
  %r = fdiv arcp <2 x half> %x, splat (half 10.0)
  ret <2 x half> %r
}

define float @normalized(float %x, float %y) {
  %s = call afn float @llvm.sqrt(float %x)
  %r = fdiv afn float %y, %s
  ret float %r
}

define <2 x half> @negative_roots(<2 x half> %x) {
  %s = call contract <2 x half> @llvm.sqrt(<2 x half> %x)
  %r = fdiv contract <2 x half> splat (half -1.0), %s
  ret <2 x half> %r
}

define <2 x half> @negative_reciprocals(<2 x half> %x) {
  %r = fdiv <2 x half> splat (half -1.0), %x
  ret <2 x half> %r
}

define float @mip_scale(i32 %level) {
  %l = and i32 %level, 15
  %s = shl nuw i32 1, %l
  %f = uitofp i32 %s to float
  %r = fdiv float 3.0, %f
  ret float %r
}

define double @wide_mip_scale(i32 %level) {
  %l = and i32 %level, 15
  %s = shl i32 8, %l
  %f = sitofp i32 %s to double
  %r = fdiv double -3.0, %f
  ret double %r
}

define float @mip_size(float %size, i32 %level) {
  %l = and i32 %level, 31
  %s = shl i32 1, %l
  %f = uitofp i32 %s to float
  %r = fdiv float %size, %f
  ret float %r
}

define <2 x half> @short_mip_sizes(<2 x half> %size, <2 x i16> %level) {
  %l = and <2 x i16> %level, splat (i16 15)
  %s = shl <2 x i16> splat (i16 1), %l
  %f = uitofp <2 x i16> %s to <2 x half>
  %r = fdiv <2 x half> %size, %f
  ret <2 x half> %r
}

define float @dot_plus_addend(float %a0, float %b0, float %a1, float %b1, float %a2, float %b2, float %e) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %m0 = fmul reassoc nnan nsz arcp contract afn float %a0, %b0
  %m1 = fmul reassoc nnan nsz arcp contract afn float %a1, %b1
  %m2 = fmul reassoc nnan nsz arcp contract afn float %a2, %b2
  %s1 = fadd reassoc nnan nsz arcp contract afn float %m1, %m0
  %s2 = fadd reassoc nnan nsz arcp contract afn float %m2, %s1
  %r = fadd reassoc nnan nsz arcp contract afn float %s2, %e
  ret float %r
}

define float @faded(i8 %m, i8 %n) {
  %x = sitofp i8 %m to float
  %t = sitofp i8 %n to float
  %s = fsub fast float 1.0, %t
  %r = fmul fast float %x, %s
  ret float %r
}

define float @less_twice(float %x, float %y) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %s = fadd float %x, %x
  %r = fsub float %y, %s
  ret float %r
}

define float @square(float %x) {
  %r = call float @llvm.pow(float %x, float 2.0)
  ret float %r
}

define float @fifth_power(float %x) {
  %r = call afn float @llvm.pow(float %x, float 5.0)
  ret float %r
}

define float @gamma(float %x, float %y) {
  %m = call float @llvm.fabs(float %x)
  %r = call afn float @llvm.pow(float %m, float %y)
  ret float %r
}

define float @signed_power(float %x, float %y) {
  %r = call reassoc nnan nsz arcp contract afn float @llvm.pow(float %x, float %y)
  ret float %r
}

define double @scaled_double(double %x) {
  %r = fmul double %x, -32.0
  ret double %r
}

define half @scaled_half(half %x, i8 %n) {
  %r = call half @llvm.ldexp(half %x, i8 %n)
  ret half %r
}

define <2 x half> @exponentials(<2 x half> %x) {
  %r = call <2 x half> @llvm.exp2(<2 x half> %x)
  ret <2 x half> %r
}

define float @quieted(float %x) {
  %k = call float @llvm.canonicalize(float 0x7FF0000020000000)
  %r = call float @llvm.maxnum(float %k, float %x)
  ret float %r
}

define float @unset_logarithm(float %x, i1 %c) {
  %l = call float @llvm.log2(float undef)
  %r = select i1 %c, float %l, float %x
  ret float %r
}
