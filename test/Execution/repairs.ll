; CPUS: gfx900,gfx942,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: extract_width_to_masked_width -mcpu=gfx900
define i32 @extract_width_above_31(i32 inreg %x, i32 inreg %w) {
  %a = call i32 @llvm.amdgcn.ubfe(i32 %x, i32 4, i32 %w)
  %b = call i32 @llvm.amdgcn.sbfe(i32 %x, i32 4, i32 40)
  %r = xor i32 %a, %b
  ret i32 %r
}

define i64 @sign_extension_from_48(i64 %x) {
  %up = shl i64 %x, 16
  %r = ashr i64 %up, 16
  ret i64 %r
}

; NEEDS: wide_multiply_to_limbs -mcpu=gfx942
define i64 @high_product(i64 %x) {
  %wide = zext i64 %x to i128
  %product = mul i128 %wide, 13787848793156543929
  %high = lshr i128 %product, 64
  %r = trunc i128 %high to i64
  ret i64 %r
}

define i64 @signed_overflow(i64 %x, i64 %y) {
  %both = call { i64, i1 } @llvm.smul.with.overflow(i64 %x, i64 %y)
  %product = extractvalue { i64, i1 } %both, 0
  %overflow = extractvalue { i64, i1 } %both, 1
  %r = select i1 %overflow, i64 %x, i64 %product
  ret i64 %r
}

define i64 @signed_division_by_7(i64 %x) {
  %r = sdiv i64 %x, 7
  ret i64 %r
}

define i32 @saturated_signed(float %x) {
  %r = call i32 @llvm.fptosi.sat(float %x)
  ret i32 %r
}

; NEEDS: saturating_conversion_to_clamp -mcpu=gfx900
define i8 @saturated_byte(float %x) {
  %r = call i8 @llvm.fptoui.sat(float %x)
  ret i8 %r
}

define half @narrowed_product(float %x) {
  %product = fmul float %x, 3.0
  %r = fptrunc float %product to half
  ret half %r
}

; NEEDS: scalar_short_load_to_word -mcpu=gfx1100
define i16 @scalar_short_load(ptr addrspace(4) inreg %p, i16 %x) {
  %a = load i16, ptr addrspace(4) %p, align 4
  %r = call i16 @llvm.uadd.sat(i16 %a, i16 %x)
  ret i16 %r
}

define <2 x i64> @scalar_halves(<2 x i16> inreg %v) {
  %r = zext <2 x i16> %v to <2 x i64>
  ret <2 x i64> %r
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

; NEEDS: rejoined_pieces_to_cast -mcpu=gfx1100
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

; NEEDS: checked_product_to_high_half -mcpu=gfx900
; NEEDS: wide_high_half_to_unsigned -mcpu=gfx900
; NEEDS: wide_sign_extension_to_high_half -mcpu=gfx900
define i48 @odd_width_overflow(i48 %x, i48 %y) {
  %both = call { i48, i1 } @llvm.smul.with.overflow(i48 %x, i48 %y)
  %overflow = extractvalue { i48, i1 } %both, 1
  %rest = urem i48 %x, 7
  %r = select i1 %overflow, i48 %rest, i48 %y
  ret i48 %r
}

; NEEDS: wide_extending_load_to_load -mcpu=gfx900
define i64 @wide_extension_of_load(ptr addrspace(1) %p, i32 %x) {
  %loaded = load i64, ptr addrspace(1) %p
  %wide = sext i64 %loaded to i128
  %n = and i32 %x, 63
  %amount = zext i32 %n to i128
  %shifted = lshr i128 %wide, %amount
  %r = trunc i128 %shifted to i64
  ret i64 %r
}

; NEEDS: three_way_compare_to_compares -mcpu=gfx900
define i8 @three_way_compare(i32 %x, i32 %y) {
  %r = call i8 @llvm.scmp(i32 %x, i32 %y)
  ret i8 %r
}

; NEEDS: nearbyint_to_roundeven -mcpu=gfx900
define float @nearest_integer(float %x) {
  %r = call float @llvm.nearbyint(float %x)
  ret float %r
}

define float @bfloat_arithmetic(float %x, float %y) {
  %a = fptrunc float %x to bfloat
  %b = fptrunc float %y to bfloat
  %product = fmul bfloat %a, %b
  %negated = fneg bfloat %product
  %sum = fadd bfloat %negated, 0xR4040
  %less = fcmp olt bfloat %a, %b
  %chosen = select i1 %less, bfloat %sum, bfloat %product
  %r = fpext bfloat %chosen to float
  ret float %r
}

define float @bfloat_from_double(double %x) {
  %narrow = fptrunc double %x to bfloat
  %r = fpext bfloat %narrow to float
  ret float %r
}

define i32 @bfloat_from_integers(<2 x i32> %x) {
  %pair = sitofp <2 x i32> %x to <2 x bfloat>
  %size = call <2 x bfloat> @llvm.fabs(<2 x bfloat> %pair)
  %r = bitcast <2 x bfloat> %size to i32
  ret i32 %r
}

; NEEDS: reordered_truncations_to_opaque -mcpu=gfx900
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

; NEEDS: wide_scalar_element_to_halves -mcpu=gfx942
define i64 @wide_scalar_elements(<8 x i64> inreg %v, i32 inreg %x) {
  %i = and i32 %x, 7
  %rest = lshr i32 %x, 3
  %j = and i32 %rest, 7
  %changed = insertelement <8 x i64> %v, i64 -3, i32 %i
  %r = extractelement <8 x i64> %changed, i32 %j
  ret i64 %r
}

; NEEDS: extended_float_input_to_opaque -mcpu=gfx900
define float @sum_of_extended_bits(i8 %x, float %y) {
  %wide = sext i8 %x to i32
  %bits = bitcast i32 %wide to float
  %r = fadd float %bits, %y
  ret float %r
}

define ptr addrspace(1) @index_that_may_wrap(ptr addrspace(1) %p, i32 %x) {
  %sum = add i32 %x, 93
  %index = sext i32 %sum to i64
  %r = getelementptr inbounds i32, ptr addrspace(1) %p, i64 %index
  ret ptr addrspace(1) %r
}

define ptr addrspace(1) @index_from_promoted_array(ptr addrspace(1) %p, i32 %x) {
  %array = alloca [2 x i32], addrspace(5)
  %sum = add i32 %x, 93
  store i32 %sum, ptr addrspace(5) %array
  %loaded = load i32, ptr addrspace(5) %array
  %index = sext i32 %loaded to i64
  %r = getelementptr inbounds i8, ptr addrspace(1) %p, i64 %index
  ret ptr addrspace(1) %r
}

define <2 x i1> @signed_overflows(<2 x i64> %x, <2 x i64> %y) {
  %both = call { <2 x i64>, <2 x i1> } @llvm.smul.with.overflow(<2 x i64> %x, <2 x i64> %y)
  %r = extractvalue { <2 x i64>, <2 x i1> } %both, 1
  ret <2 x i1> %r
}

define i64 @flat_store_then_local_load(ptr addrspace(3) %p, i32 %i) {
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  store i32 1316489528, ptr %flat
  %bits = ptrtoint ptr addrspace(3) %p to i32
  %offset = and i32 %i, 8
  %sum = add i32 %bits, %offset
  %q = inttoptr i32 %sum to ptr addrspace(3)
  %r = load i64, ptr addrspace(3) %q
  ret i64 %r
}

define amdgpu_kernel void @flat_local_argument(ptr addrspace(3) %p, ptr addrspace(1) %out) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(3) %p, i32 %id
  %flat = addrspacecast ptr addrspace(3) %slot to ptr
  store volatile i32 %id, ptr %flat
  %r = load volatile i32, ptr addrspace(3) %slot
  %result = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %result
  ret void
}

; NEEDS: short_truncation_to_half_register -mcpu=gfx1100
define <2 x i16> @pair_from_both_units(i32 %x, i16 inreg %y) {
  %t = trunc i32 %x to i16
  %a = insertelement <2 x i16> poison, i16 %t, i32 0
  %r = insertelement <2 x i16> %a, i16 %y, i32 1
  ret <2 x i16> %r
}

; NEEDS: loaded_local_pointer_to_opaque -mcpu=gfx900
define amdgpu_kernel void @flat_store_to_loaded_pointer(ptr addrspace(3) %local, ptr addrspace(1) %out, i32 %k) "amdgpu-flat-work-group-size"="1,1" !reqd_work_group_size !{i32 1, i32 1, i32 1} {
  %arguments = call ptr addrspace(4) @llvm.amdgcn.kernarg.segment.ptr()
  %p = load ptr addrspace(3), ptr addrspace(4) %arguments, !noundef !{}
  %i = and i32 %k, 1
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %a = getelementptr i32, ptr %flat, i32 %i
  store i32 1, ptr addrspace(3) %p
  store i32 7, ptr %a
  %r = load i32, ptr addrspace(3) %p
  store i32 %r, ptr addrspace(1) %out
  ret void
}

define i8 @truncated_index(ptr addrspace(1) %p, i32 %x) {
  %wide = zext i32 %x to i64
  %sum = add nuw i64 %wide, 93
  %byte = trunc i64 %sum to i8
  %index = zext i8 %byte to i64
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %index
  %r = load i8, ptr addrspace(1) %q
  ret i8 %r
}
