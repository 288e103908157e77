; CPUS: gfx900,gfx942,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: atomic_pointer_to_integer -mcpu=gfx900
define i64 @exchanged_pointer(ptr addrspace(1) %p, i64 %x) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr [2 x i64], ptr addrspace(1) %p, i32 %id
  %new = inttoptr i64 %x to ptr
  %old = atomicrmw xchg ptr addrspace(1) %slot, ptr %new monotonic
  %next = getelementptr i64, ptr addrspace(1) %slot, i32 1
  store atomic ptr %old, ptr addrspace(1) %next monotonic, align 8
  %again = load atomic ptr, ptr addrspace(1) %slot monotonic, align 8
  %r = ptrtoint ptr %again to i64
  ret i64 %r
}

; NEEDS: descriptor_to_integer -mcpu=gfx900
define i128 @chosen_descriptor(i128 %x, i128 %y, i128 %z) {
  %a = inttoptr i128 %x to ptr addrspace(8)
  %b = inttoptr i128 %y to ptr addrspace(8)
  %c = inttoptr i128 %z to ptr addrspace(8)
  %same = icmp eq ptr addrspace(8) %a, %b
  %chosen = select i1 %same, ptr addrspace(8) %c, ptr addrspace(8) %a
  %r = ptrtoint ptr addrspace(8) %chosen to i128
  ret i128 %r
}

; NEEDS: stack_marker_to_copy -mcpu=gfx900
define i32 @scoped_arrays(i32 inreg %n, i32 %x) {
  %few = and i32 %n, 3
  %size = add i32 %few, 1
  %marker = call ptr addrspace(5) @llvm.stacksave()
  %a = alloca i32, i32 %size, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %a
  %first = load volatile i32, ptr addrspace(5) %a
  call void @llvm.stackrestore(ptr addrspace(5) %marker)
  %b = alloca i32, i32 %size, addrspace(5)
  store volatile i32 %n, ptr addrspace(5) %b
  %second = load volatile i32, ptr addrspace(5) %b
  %r = add i32 %first, %second
  ret i32 %r
}

; NEEDS: wide_extract_call_to_shifts -mcpu=gfx900
define i64 @wide_extracts(i64 %x, i32 %n, i32 %w) {
  %a = call i64 @llvm.amdgcn.ubfe(i64 %x, i32 %n, i32 %w)
  %b = call i64 @llvm.amdgcn.sbfe(i64 %x, i32 %w, i32 %n)
  %c = call i64 @llvm.amdgcn.sbfe(i64 %x, i32 %n, i32 32)
  %ab = add i64 %a, %b
  %r = xor i64 %ab, %c
  ret i64 %r
}

; NEEDS: lane_compare_to_wave_size -mcpu=gfx1100
define i64 @lanes_below(i32 %x, i32 %y) {
  %r = call i64 @llvm.amdgcn.icmp(i32 %x, i32 %y, i32 36)
  ret i64 %r
}

; NEEDS: vector_operation_to_elements -mcpu=gfx900
define <2 x float> @powers(<2 x i8> %bytes, i32 %i) {
  %odd = or <2 x i8> %bytes, splat (i8 1)
  %x = uitofp <2 x i8> %odd to <2 x float>
  %n = and i32 %i, 7
  %r = call <2 x float> @llvm.powi(<2 x float> %x, i32 %n)
  ret <2 x float> %r
}

; NEEDS: sincos_to_sin_and_cos -mcpu=gfx900
define float @sine_less_cosine(float %x) {
  %both = call { float, float } @llvm.sincos(float %x)
  %sin = extractvalue { float, float } %both, 0
  %cos = extractvalue { float, float } %both, 1
  %r = fsub float %sin, %cos
  ret float %r
}

define bfloat @signed_long_to_bfloat(i64 %x) {
  %r = sitofp i64 %x to bfloat
  ret bfloat %r
}

; Just above a tie, by less than a double can hold.
define <2 x bfloat> @longs_near_ties(i64 %x) {
  %top = and i64 %x, u0xff00000000000003
  %near = or i64 %top, u0x8080000000000000
  %a = uitofp i64 %near to bfloat
  %b = sitofp i64 %near to bfloat
  %low = insertelement <2 x bfloat> poison, bfloat %a, i32 0
  %r = insertelement <2 x bfloat> %low, bfloat %b, i32 1
  ret <2 x bfloat> %r
}

define bfloat @bfloat_from_first_lane(bfloat %x) {
  %r = call bfloat @llvm.amdgcn.readfirstlane(bfloat %x)
  ret bfloat %r
}

; NEEDS: marked_half_atomic_to_bfloat -mcpu=gfx942
define <2 x bfloat> @atomic_bfloat_sum(ptr addrspace(3) %p, <2 x i8> %bytes) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr i32, ptr addrspace(3) %p, i32 %id
  %x = sitofp <2 x i8> %bytes to <2 x bfloat>
  store <2 x bfloat> splat (bfloat 1.5), ptr addrspace(3) %slot
  %old = atomicrmw fadd ptr addrspace(3) %slot, <2 x bfloat> %x monotonic
  %new = load <2 x bfloat>, ptr addrspace(3) %slot
  %r = fadd <2 x bfloat> %old, %new
  ret <2 x bfloat> %r
}

define i32 @stack_marker_through_memory(i32 %n, i32 %x) {
  %slot = alloca ptr addrspace(5), addrspace(5)
  %marker = call ptr addrspace(5) @llvm.stacksave.p5()
  store volatile ptr addrspace(5) %marker, ptr addrspace(5) %slot
  %last = and i32 %n, 7
  %count = add i32 %last, 1
  %array = alloca i32, i32 %count, addrspace(5)
  %element = getelementptr i32, ptr addrspace(5) %array, i32 %last
  store volatile i32 %x, ptr addrspace(5) %element
  %r = load volatile i32, ptr addrspace(5) %element
  %saved = load volatile ptr addrspace(5), ptr addrspace(5) %slot
  call void @llvm.stackrestore.p5(ptr addrspace(5) %saved)
  ret i32 %r
}

; The product is halfway between two bfloats, so an addend too small for a float decides.
define bfloat @fma_near_ties(i16 %k, bfloat %c) {
  %scale = and i16 %k, -128
  %bits = or i16 %scale, 8
  %a = bitcast i16 %bits to bfloat
  %r = call bfloat @llvm.fma(bfloat %a, bfloat 1.0625, bfloat %c)
  ret bfloat %r
}

; NEEDS: odd_extension_to_truncation -mcpu=gfx900
define i8 @fill_with_boolean(i32 %x, i32 %y) {
  %cell = alloca i8, addrspace(5)
  %less = icmp ult i32 %x, %y
  %byte = sext i1 %less to i8
  call void @llvm.memset(ptr addrspace(5) %cell, i8 %byte, i64 1, i1 true)
  %r = load volatile i8, ptr addrspace(5) %cell
  ret i8 %r
}

; NEEDS: wide_division_to_shifts -mcpu=gfx900 -O0
define i128 @wide_remainder_of_a_negative(i128 %x) {
  %r = srem i128 %x, -4096
  ret i128 %r
}

define i128 @wide_remainder(i128 %x) {
  %r = srem i128 %x, 4096
  ret i128 %r
}

; NEEDS: modf_to_trunc -mcpu=gfx900
define float @fraction_less_whole(float %x) {
  %both = call { float, float } @llvm.modf(float %x)
  %fraction = extractvalue { float, float } %both, 0
  %whole = extractvalue { float, float } %both, 1
  %r = fsub float %fraction, %whole
  ret float %r
}

; NEEDS: exponent_to_word -mcpu=gfx900
define i16 @short_exponent(float nofpclass(nan inf) %x) {
  %both = call { float, i16 } @llvm.frexp.f32.i16(float %x)
  %r = extractvalue { float, i16 } %both, 1
  ret i16 %r
}

; NEEDS: long_vector_freeze_to_elements -mcpu=gfx900
define i64 @seven_longs(i64 %x, i32 %i) {
  %some = insertelement <7 x i64> poison, i64 %x, i32 3
  %frozen = freeze <7 x i64> %some
  %place = and i32 %i, 2
  %changed = insertelement <7 x i64> %frozen, i64 5, i32 %place
  %r = extractelement <7 x i64> %changed, i32 3
  ret i64 %r
}

; NEEDS: arithmetic_fence_to_assembly -mcpu=gfx900
define float @fenced_product(float %x, float %y) {
  %product = fmul contract float %x, %y
  %fenced = call float @llvm.arithmetic.fence(float %product)
  %r = fadd contract float %fenced, %x
  ret float %r
}

; NEEDS: odd_extension_to_truncation -mcpu=gfx900
define signext i65 @odd_signed_result(i65 signext %x, i65 %y) {
  %r = add i65 %x, %y
  ret i65 %r
}

define i160 @sign_of_three_words(i160 %x) {
  %low = trunc i160 %x to i96
  %r = sext i96 %low to i160
  ret i160 %r
}

; NEEDS: odd_extension_to_truncation -mcpu=gfx1100
define i32 @odd_three_bytes(i1 %c) {
  %half = select i1 %c, i16 1, i16 -6
  %bytes = zext i16 %half to i24
  %odd = trunc i24 %bytes to i1
  %kept = select i1 %odd, i24 %bytes, i24 0
  %r = zext i24 %kept to i32
  ret i32 %r
}
