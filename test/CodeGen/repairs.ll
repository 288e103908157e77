; RUN: %llc -mcpu=gfx942 -burnish-verify-banks %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mcpu=gfx1100 -burnish-verify-banks %s -o - | FileCheck %s --check-prefixes=GFX11

define amdgpu_kernel void @mul128(i64 %x, ptr addrspace(1) %p) {
  %a = mul i64 %x, -7046029254386353131
  %b = zext i64 %a to i128
  %c = mul i128 %b, 13787848793156543929
  %d = lshr i128 %c, 64
  %e = trunc i128 %d to i64
  store i64 %e, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @true16_uniform_load(ptr addrspace(4) %in, ptr addrspace(1) %out) {
  %a = load i16, ptr addrspace(4) %in, align 32
  %q = getelementptr i8, ptr addrspace(4) %in, i64 32
  %b = load i16, ptr addrspace(4) %q, align 32
  %r = call i16 @llvm.uadd.sat.i16(i16 %a, i16 %b)
  store i16 %r, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @true16_zext_vector(ptr addrspace(1) %p, <2 x i16> %v) {
  %z = zext <2 x i16> %v to <2 x i64>
  %i = extractelement <2 x i64> %z, i64 1
  %a = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %r = load i32, ptr addrspace(1) %a
  %f = uitofp i32 %r to float
  store float %f, ptr addrspace(1) %p
  ret void
}

define i64 @sext_inreg64_above32(i64 %x) {
  %s = shl i64 %x, 16
  %r = ashr i64 %s, 16
  ret i64 %r
}

define i32 @extract_width_above_31(i32 inreg %x, i32 inreg %w) {
  %a = call i32 @llvm.amdgcn.ubfe(i32 %x, i32 4, i32 %w)
  %b = call i32 @llvm.amdgcn.sbfe(i32 %x, i32 4, i32 40)
  %r = xor i32 %a, %b
  ret i32 %r
}

define i64 @signed_division_by_7(i64 %x) {
  %r = sdiv i64 %x, 7
  ret i64 %r
}

define i8 @saturated_byte(float %x) {
  %r = call i8 @llvm.fptoui.sat(float %x)
  ret i8 %r
}

define half @narrowed_product(float %x) {
  %product = fmul float %x, 3.0
  %r = fptrunc float %product to half
  ret half %r
}

define <2 x float> @mixed_halves(<2 x half> %x) {
  %wide = fpext <2 x half> %x to <2 x float>
  %r = call <2 x float> @llvm.fma(<2 x float> %wide, <2 x float> splat (float 3.0), <2 x float> splat (float 1.0))
  ret <2 x float> %r
}

define <2 x i16> @pair_of_banks(i64 %x, i16 inreg %y) {
  %low = trunc i64 %x to i16
  %a = insertelement <2 x i16> poison, i16 %low, i32 0
  %r = insertelement <2 x i16> %a, i16 %y, i32 1
  ret <2 x i16> %r
}

define i16 @sum_of_halves(<2 x i16> %v) {
  %a = extractelement <2 x i16> %v, i32 0
  %b = extractelement <2 x i16> %v, i32 1
  %r = add i16 %a, %b
  ret i16 %r
}

define i8 @byte_of_shorts(<2 x i16> %v, i32 %x) {
  %bytes = bitcast <2 x i16> %v to <4 x i8>
  %i = and i32 %x, 3
  %r = extractelement <4 x i8> %bytes, i32 %i
  ret i8 %r
}

define i64 @bytes_of_shorts(<4 x i16> %v) {
  %reversed = shufflevector <4 x i16> %v, <4 x i16> poison, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %bytes = bitcast <4 x i16> %reversed to <8 x i8>
  %r = bitcast <8 x i8> %bytes to i64
  ret i64 %r
}

define i64 @wide_extension_of_load(ptr addrspace(1) %p, i32 %x) {
  %loaded = load i64, ptr addrspace(1) %p
  %wide = sext i64 %loaded to i128
  %n = and i32 %x, 63
  %amount = zext i32 %n to i128
  %shifted = lshr i128 %wide, %amount
  %r = trunc i128 %shifted to i64
  ret i64 %r
}

define i8 @three_way_compare(i32 %x, i32 %y) {
  %r = call i8 @llvm.scmp(i32 %x, i32 %y)
  ret i8 %r
}

define float @nearest_integer(float %x) {
  %r = call float @llvm.nearbyint(float %x)
  ret float %r
}

define <2 x i16> @swapped_truncations(ptr addrspace(1) %p) {
  %x = load volatile <2 x i32>, ptr addrspace(1) %p
  %high = extractelement <2 x i32> %x, i32 1
  %low = extractelement <2 x i32> %x, i32 0
  %first = trunc i32 %high to i16
  %second = trunc i32 %low to i16
  %half = insertelement <2 x i16> poison, i16 %first, i32 0
  %r = insertelement <2 x i16> %half, i16 %second, i32 1
  ret <2 x i16> %r
}

define i32 @product_of_negated_bits(float %x, i32 %y) {
  %negated = fneg float %x
  %bits = bitcast float %negated to i32
  %product = mul i32 %bits, %y
  %zeros = call i32 @llvm.ctlz(i32 %bits, i1 false)
  %r = add i32 %product, %zeros
  ret i32 %r
}

define i64 @wide_scalar_elements(<8 x i64> inreg %v, i32 inreg %x) {
  %i = and i32 %x, 7
  %rest = lshr i32 %x, 3
  %j = and i32 %rest, 7
  %changed = insertelement <8 x i64> %v, i64 -3, i32 %i
  %r = extractelement <8 x i64> %changed, i32 %j
  ret i64 %r
}

define float @sum_of_extended_bits(i8 %x, float %y) {
  %wide = sext i8 %x to i32
  %bits = bitcast i32 %wide to float
  %r = fadd float %bits, %y
  ret float %r
}

define float @widened_bfloat(bfloat %x) {
  %r = fpext bfloat %x to float
  ret float %r
}
