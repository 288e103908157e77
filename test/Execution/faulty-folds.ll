; CPUS: gfx900,gfx942,gfx1100,gfx1201
target triple = "amdgcn-amd-amdhsa"

; NEEDS: narrow_pointer_integer_to_truncation -mcpu=gfx900
define ptr addrspace(1) @pointer_through_a_word(ptr addrspace(1) %p) {
  %i = ptrtoint ptr addrspace(1) %p to i32
  %q = inttoptr i32 %i to ptr addrspace(1)
  ret ptr addrspace(1) %q
}

; NEEDS: oversized_lane_amount_to_zero -mcpu=gfx900
define i32 @lane_beside_a_poison_shift(<2 x i8> %x) {
  %a = zext <2 x i8> %x to <2 x i32>
  %s = lshr <2 x i32> %a, <i32 8, i32 32>
  %r = extractelement <2 x i32> %s, i32 0
  ret i32 %r
}

; NEEDS: cast_float_constant_to_integer -mcpu=gfx900
define <2 x float> @low_word_of_one(<2 x float> %x, <2 x double> %y) {
  %v = insertelement <2 x double> %y, double 1.0, i32 0
  %c = bitcast <2 x double> %v to <2 x i64>
  %b = extractelement <2 x i64> %c, i32 0
  %t = trunc i64 %b to i32
  %k = bitcast i32 %t to float
  %k0 = insertelement <2 x float> poison, float %k, i32 0
  %kk = insertelement <2 x float> %k0, float %k, i32 1
  %r = fmul <2 x float> %x, %kk
  ret <2 x float> %r
}

define <2 x float> @low_words_of_ones(<2 x float> %x) {
  %b = bitcast <2 x double> splat (double 1.0) to <2 x i64>
  %t = trunc <2 x i64> %b to <2 x i32>
  %k = bitcast <2 x i32> %t to <2 x float>
  %r = fmul <2 x float> %x, %k
  ret <2 x float> %r
}

define float @bounds_from_doubles(float %x, float %y, <2 x float> %v, <2 x double> %w) {
  %av = insertelement <2 x double> %w, double 0x4024000040000000, i32 0
  %ac = bitcast <2 x double> %av to <2 x i64>
  %ab = extractelement <2 x i64> %ac, i32 0
  %at = trunc i64 %ab to i32
  %a = bitcast i32 %at to float
  %bv = insertelement <2 x double> %w, double 0x4024000040800000, i32 0
  %bc = bitcast <2 x double> %bv to <2 x i64>
  %bb = extractelement <2 x i64> %bc, i32 0
  %bt = trunc i64 %bb to i32
  %b = bitcast i32 %bt to float
  %n = fadd float %x, %y
  %m = call float @llvm.maxnum.f32(float %n, float %a)
  %r = call float @llvm.minnum.f32(float %m, float %b)
  ret float %r
}

; NEEDS: tiny_division_to_bytes -mcpu=gfx900 -O0
define i2 @remainder_of_two_bits(i2 %x) {
  %r = srem i2 %x, -2
  ret i2 %r
}

; NEEDS: descriptor_addend_to_opaque -mcpu=gfx900
define i128 @sum_with_a_descriptor(ptr addrspace(8) %p, i128 %x) {
  %i = ptrtoint ptr addrspace(8) %p to i128
  %r = add i128 %i, %x
  ret i128 %r
}

; NEEDS: unflagged_fma_to_opaque -mcpu=gfx900
define float @exact_fma_in_a_loose_sum(float %x, float %y, float %z) {
  %m = fmul float %x, %x
  %a = call float @llvm.fma(float %x, float %y, float %m)
  %r = fadd reassoc contract float %a, %z
  ret float %r
}

define float @exact_half_fma_in_a_float_sum(half %u, half %v, half %s, half %t, float %z) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %m = fmul contract half %u, %v
  %a = call half @llvm.fma(half %s, half %t, half %m)
  %e = fpext half %a to float
  %r = fadd contract float %e, %z
  ret float %r
}

; The products are exact and cancel, so a small z is kept only if it comes last.
; NEEDS: mixed_sum_to_opaque -mcpu=gfx1100
define float @small_term_after_mixed_products(i4 %i, i4 %j, i8 %k) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %u = uitofp i4 %i to half
  %v = uitofp i4 %j to half
  %x = uitofp i4 %i to float
  %plus = uitofp i4 %j to float
  %y = fneg float %plus
  %n = uitofp i8 %k to float
  %z = fmul float %n, 0x3D70000000000000
  %m = fmul contract half %u, %v
  %e = fpext half %m to float
  %a = call contract float @llvm.fma(float %x, float %y, float %e)
  %r = fadd contract float %a, %z
  ret float %r
}

; NEEDS: mixed_sum_to_opaque -mcpu=gfx1100
define float @small_term_after_a_canonical_sum(i4 %i, i4 %j, i8 %k) "denormal-fp-math-f32"="preserve-sign,preserve-sign" {
  %u = uitofp i4 %i to half
  %v = uitofp i4 %j to half
  %x = uitofp i4 %i to float
  %plus = uitofp i4 %j to float
  %y = fneg float %plus
  %n = uitofp i8 %k to float
  %z = fmul float %n, 0x3D70000000000000
  %m = fmul contract half %u, %v
  %e = fpext half %m to float
  %a = call contract float @llvm.fma(float %x, float %y, float %e)
  %same = call float @llvm.canonicalize(float %a)
  %r = fadd contract float %same, %z
  ret float %r
}

; NEEDS: number_extreme_input_to_opaque -mcpu=gfx900 -O1
define <2 x half> @minimum_of_a_quotient_by_one(<2 x half> %x, <2 x half> %y) {
  %given = bitcast <2 x half> %x to <2 x i16>
  %payload = and <2 x i16> %given, splat (i16 510)
  %bits = or <2 x i16> %payload, splat (i16 u0x7c01)
  %nan = bitcast <2 x i16> %bits to <2 x half>
  %a = fdiv arcp <2 x half> %nan, <half 1.0, half 2.0>
  %r = call <2 x half> @llvm.minimumnum(<2 x half> %a, <2 x half> %y)
  ret <2 x half> %r
}

; NEEDS: contracted_root_input_to_opaque -mcpu=gfx1100
define <2 x half> @roots_of_reciprocals(<2 x half> %v) {
  %s = fdiv contract <2 x half> splat (half 1.0), %v
  %r = call contract <2 x half> @llvm.sqrt(<2 x half> %s)
  ret <2 x half> %r
}

define half @reciprocal_root_of_an_element(<3 x half> %v) {
  %x = extractelement <3 x half> %v, i32 1
  %s = call contract half @llvm.sqrt(half %x)
  %r = call contract half @llvm.amdgcn.rcp(half %s)
  ret half %r
}

; NEEDS: narrow_length_to_index -mcpu=gfx900
define void @fill_of_130_bytes(ptr addrspace(1) %p, i8 %n) {
  %extra = and i8 %n, 7
  %length = add i8 %extra, 130
  call void @llvm.memset(ptr addrspace(1) align 4 %p, i8 1, i8 %length, i1 false)
  ret void
}

; NEEDS: bfloat_remainder_to_float -mcpu=gfx900
define bfloat @bfloat_remainder(bfloat %x, bfloat %y) {
  %r = frem bfloat %x, %y
  ret bfloat %r
}

; NEEDS: unfolded_amounts_to_opaque -mcpu=gfx900
define i16 @lane_beside_a_late_poison_shift(<2 x i8> %x, <2 x i16> %y) {
  %a = zext <2 x i8> %x to <2 x i16>
  %m0 = insertelement <2 x i16> %y, i16 8, i32 0
  %m1 = insertelement <2 x i16> %y, i16 16, i32 0
  %m = shufflevector <2 x i16> %m0, <2 x i16> %m1, <2 x i32> <i32 0, i32 2>
  %s = lshr <2 x i16> %a, %m
  %r = extractelement <2 x i16> %s, i32 0
  ret i16 %r
}

define <2 x float> @low_word_of_a_frozen_one(<2 x float> %x, <2 x double> %y) {
  %v = insertelement <2 x double> %y, double 1.0, i32 0
  %c = bitcast <2 x double> %v to <2 x i64>
  %e = extractelement <2 x i64> %c, i32 0
  %b = freeze i64 %e
  %t = trunc i64 %b to i32
  %k = bitcast i32 %t to float
  %k0 = insertelement <2 x float> poison, float %k, i32 0
  %kk = insertelement <2 x float> %k0, float %k, i32 1
  %r = fmul <2 x float> %x, %kk
  ret <2 x float> %r
}

define <2 x float> @low_word_of_a_negated_one(<2 x float> %x) {
  %d = fneg double -1.0
  %b = bitcast double %d to i64
  %t = trunc i64 %b to i32
  %k = bitcast i32 %t to float
  %k0 = insertelement <2 x float> poison, float %k, i32 0
  %kk = insertelement <2 x float> %k0, float %k, i32 1
  %r = fmul <2 x float> %x, %kk
  ret <2 x float> %r
}

define i128 @difference_with_a_descriptor(ptr addrspace(8) %p) {
  %i = ptrtoint ptr addrspace(8) %p to i128
  %r = sub i128 %i, 5
  ret i128 %r
}

define float @reordered_difference(float %x, float %y, float %u, float %v, float %z) {
  %p = fmul float %u, %v
  %f = call float @llvm.fma.f32(float %x, float %y, float %p)
  %n = fneg float %f
  %r = fsub reassoc contract float %z, %n
  ret float %r
}

; The high half of a word turns out to be the low half of another vector's. The
; bytes make extracts of the shuffle.
define <2 x i16> @inserted_half_twice(ptr addrspace(1) %p) {
  %bytes = load volatile <4 x i8>, ptr addrspace(1) %p
  %other = load volatile <4 x i16>, ptr addrspace(1) %p
  %v = load volatile <8 x i16>, ptr addrspace(1) %p
  %x = extractelement <4 x i16> %other, i32 0
  %w = insertelement <8 x i16> %v, i16 %x, i32 1
  %r = shufflevector <8 x i16> %w, <8 x i16> poison, <2 x i32> <i32 1, i32 1>
  ret <2 x i16> %r
}
