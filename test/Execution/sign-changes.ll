; CPUS: gfx900,gfx1030,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define float @signed_conversion(float noundef %x) {
  %f = fneg float %x
  %n = bitcast float %f to i32
  %r = sitofp i32 %n to float
  ret float %r
}

define double @unsigned_conversion(float noundef %x) {
  %f = fneg float %x
  %n = bitcast float %f to i32
  %r = uitofp i32 %n to double
  ret double %r
}

; NEEDS: sign_change_to_opaque_operand -mcpu=gfx900
define float @byte_conversion(float noundef %x) {
  %f = fneg float %x
  %n = bitcast float %f to i32
  %s = lshr i32 %n, 24
  %r = uitofp i32 %s to float
  ret float %r
}

define float @exponent(float noundef %x, float %y) {
  %f = fneg float %x
  %n = bitcast float %f to i32
  %r = call float @llvm.ldexp.f32.i32(float %y, i32 %n)
  ret float %r
}

define half @short_exponent(half %x, half %y) {
  %f = call half @llvm.fabs(half %x)
  %n = bitcast half %f to i16
  %small = ashr i16 %n, 12
  %a = call half @llvm.ldexp(half %y, i16 %small)
  %b = call half @llvm.ldexp(half %a, i16 %n)
  ret half %b
}

define i1 @class_mask(float %x, float %y) {
  %f = fneg float %x
  %n = bitcast float %f to i32
  %r = call i1 @llvm.amdgcn.class(float %y, i32 %n)
  ret i1 %r
}

define <2 x i16> @packed_sum_of_elements(half %x, half %y, <2 x i16> %z) {
  %f = fneg half %x
  %g = fneg half %y
  %v0 = insertelement <2 x half> poison, half %f, i32 0
  %v1 = insertelement <2 x half> %v0, half %g, i32 1
  %n = bitcast <2 x half> %v1 to <2 x i16>
  %r = add <2 x i16> %n, %z
  ret <2 x i16> %r
}

define <2 x i16> @packed_maximum_of_word(float %x, <2 x i16> %z) {
  %f = fneg float %x
  %n = bitcast float %f to <2 x i16>
  %r = call <2 x i16> @llvm.smax(<2 x i16> %n, <2 x i16> %z)
  ret <2 x i16> %r
}

define i16 @short_select(half %x, i16 %y, i1 %c) {
  %f = fneg half %x
  %n = bitcast half %f to i16
  %r = select i1 %c, i16 %n, i16 %y
  ret i16 %r
}

define i32 @saturating_sum(float %x, i32 %y) {
  %f = fneg float %x
  %n = bitcast float %f to i32
  %r = call i32 @llvm.sadd.sat(i32 %n, i32 %y)
  ret i32 %r
}
