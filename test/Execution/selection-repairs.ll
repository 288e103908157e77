; CPUS: gfx900,gfx942,gfx1030,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: short_signed_byte_to_extract -mcpu=gfx900
define i32 @signed_high_byte(i32 %x, i16 %y) {
  %byte = ashr i16 %y, 8
  %wide = zext i16 %byte to i32
  %r = xor i32 %x, %wide
  ret i32 %r
}

; NEEDS: wide_element_index_to_opaque -mcpu=gfx900
define i64 @wide_element_at_sum(<8 x i64> %x, i64 %y, i32 inreg %i) {
  %v = insertelement <8 x i64> %x, i64 %y, i32 5
  %base = and i32 %i, 3
  %index = add i32 %base, 3
  %r = extractelement <8 x i64> %v, i32 %index
  ret i64 %r
}

define <8 x i64> @wide_insert_at_sum(<8 x i64> %v, i32 inreg %i, i64 %x) {
  %base = and i32 %i, 3
  %index = add i32 %base, 3
  %r = insertelement <8 x i64> %v, i64 %x, i32 %index
  ret <8 x i64> %r
}

; NEEDS: excess_scalars_to_vector -mcpu=gfx900
define half @scalar_magnitudes(half inreg %x, half inreg %y, half inreg %z) {
  %a = call half @llvm.fabs(half %x)
  %b = call half @llvm.fabs(half %y)
  %c = call half @llvm.fabs(half %z)
  %minus_c = fneg half %c
  %r = call half @llvm.fma(half %a, half %b, half %minus_c)
  ret half %r
}

define float @mixed_scalar_magnitudes(half %x, float inreg %y, float inreg %z) {
  %a = fpext half %x to float
  %b = call float @llvm.fabs(float %y)
  %c = call float @llvm.fabs(float %z)
  %r = call float @llvm.fma(float %a, float %b, float %c)
  ret float %r
}

; NEEDS: excess_scalars_to_vector -mcpu=gfx942
define i64 @scalar_xnor(i64 inreg %x, i64 %y) {
  %low_ones = or i64 %y, 4294967295
  %mixed = xor i64 %x, %low_ones
  %r = xor i64 %mixed, -4294967295
  ret i64 %r
}

define i64 @product_of_scalar_boolean(i32 inreg %x, i32 %y) {
  %c = icmp ult i32 %x, 1000
  %a = zext i1 %c to i64
  %b = zext i32 %y to i64
  %r = mul i64 %a, %b
  ret i64 %r
}

; NEEDS: selecting_compare_to_opaque -mcpu=gfx1200
define double @negative_or_zero(double %x) {
  %c = fcmp ult double %x, 0.0
  %r = select i1 %c, double %x, double 0.0
  ret double %r
}

define <3 x float> @negatives_or_zeros(<3 x float> %x) {
  %c = fcmp ult <3 x float> %x, zeroinitializer
  %r = select <3 x i1> %c, <3 x float> %x, <3 x float> zeroinitializer
  ret <3 x float> %r
}

define float @extended_product(half %x, float %y) "denormal-fp-math-f32"="preserve-sign" {
  %product = fmul half %x, 3.0
  %wide = fpext half %product to float
  %r = fadd float %wide, %y
  ret float %r
}

; NEEDS: inserted_element_to_copy -mcpu=gfx900
define <2 x i32> @inserted_field(i32 %x, i32 %i) {
  %shifted = lshr i32 %x, 3
  %field = and i32 %shifted, 31
  %index = and i32 %i, 1
  %r = insertelement <2 x i32> zeroinitializer, i32 %field, i32 %index
  ret <2 x i32> %r
}

; NEEDS: wide_scaling_to_shift -mcpu=gfx900
define i16 @loaded_element(ptr addrspace(4) inreg %p, i32 inreg %i) {
  %words = load <4 x i32>, ptr addrspace(4) %p
  %shorts = bitcast <4 x i32> %words to <8 x i16>
  %index = and i32 %i, 7
  %r = extractelement <8 x i16> %shorts, i32 %index
  ret i16 %r
}

; NEEDS: pair_negation_to_elements -mcpu=gfx942
define <3 x float> @partly_negated(<3 x float> %x, float %y) {
  %factors = insertelement <3 x float> splat (float -1.0), float %y, i32 2
  %r = fmul <3 x float> %x, %factors
  ret <3 x float> %r
}

define <2 x i8> @twice_the_second_element(<2 x i64> %x) {
  %wide = shufflevector <2 x i64> %x, <2 x i64> zeroinitializer, <4 x i32> <i32 0, i32 0, i32 1, i32 1>
  %second = extractelement <4 x i64> %wide, i32 2
  %byte = trunc i64 %second to i8
  %low = insertelement <2 x i8> poison, i8 %byte, i32 0
  %r = insertelement <2 x i8> %low, i8 %byte, i32 1
  ret <2 x i8> %r
}

define <2 x i32> @truncated_shuffle(<2 x i64> %x) {
  %second = shufflevector <2 x i64> %x, <2 x i64> zeroinitializer, <2 x i32> <i32 1, i32 1>
  %r = trunc <2 x i64> %second to <2 x i32>
  ret <2 x i32> %r
}

; NEEDS: negative_index_base_to_opaque -mcpu=gfx1100
define float @index_from_below_zero(<16 x float> %v, i32 inreg %n) {
  %i = ashr i32 %n, 30
  %index = add i32 %i, 2
  %r = extractelement <16 x float> %v, i32 %index
  ret float %r
}

; NEEDS: shuffle_to_extracts -mcpu=gfx900
define <2 x i32> @truncated_shuffle_of_load(ptr addrspace(1) %p) {
  %x = load <2 x i64>, ptr addrspace(1) %p
  %second = shufflevector <2 x i64> %x, <2 x i64> poison, <2 x i32> <i32 1, i32 0>
  %r = trunc <2 x i64> %second to <2 x i32>
  ret <2 x i32> %r
}

define <3 x i32> @bound_from_another_path(<3 x i32> %x, i32 %c) {
entry:
  %low = icmp slt i32 %c, 0
  br i1 %low, label %raise, label %join
raise:
  %tripled = mul <3 x i32> %x, splat (i32 3)
  %raised = call <3 x i32> @llvm.smax(<3 x i32> %tripled, <3 x i32> splat (i32 -1000))
  br label %join
join:
  %y = phi <3 x i32> [ %raised, %raise ], [ %x, %entry ]
  %above = call <3 x i32> @llvm.smax(<3 x i32> %y, <3 x i32> splat (i32 -1000))
  %r = call <3 x i32> @llvm.smin(<3 x i32> %above, <3 x i32> splat (i32 1000))
  ret <3 x i32> %r
}

; The combiner finds the product canonical, and then fuses it.
define float @extended_canonical_product(half %x, float %y) "denormal-fp-math-f32"="preserve-sign" {
  %product = fmul half %x, 3.0
  %same = call half @llvm.canonicalize(half %product)
  %wide = fpext half %same to float
  %r = fadd float %wide, %y
  ret float %r
}
