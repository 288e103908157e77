; CPUS: gfx900,gfx942,gfx950,gfx1100,gfx1201
target triple = "amdgcn-amd-amdhsa"

define bfloat @rounded(float %x) {
  %r = fptrunc float %x to bfloat
  ret bfloat %r
}

define <3 x bfloat> @rounded_triple(<3 x float> %x) {
  %r = fptrunc <3 x float> %x to <3 x bfloat>
  ret <3 x bfloat> %r
}

define <2 x bfloat> @rounded_doubles(<2 x double> %x) {
  %r = fptrunc <2 x double> %x to <2 x bfloat>
  ret <2 x bfloat> %r
}

define <2 x bfloat> @rounded_signs(float %x, float %y) {
  %negated = fneg float %x
  %size = call float @llvm.fabs(float %y)
  %low = fptrunc float %negated to bfloat
  %high = fptrunc float %size to bfloat
  %v = insertelement <2 x bfloat> poison, bfloat %low, i32 0
  %r = insertelement <2 x bfloat> %v, bfloat %high, i32 1
  ret <2 x bfloat> %r
}

define <4 x bfloat> @rounded_products(<4 x float> %x, <4 x float> %y) {
  %p = fmul <4 x float> %x, %y
  %r = fptrunc <4 x float> %p to <4 x bfloat>
  ret <4 x bfloat> %r
}

; The low halves are ties and their neighbours; the high ones are at the ends of each binade, and
; include the NaNs that wrap.
define <2 x bfloat> @rounded_edges(<2 x i32> noundef %bits, <2 x i32> noundef %steps) {
  %kept = and <2 x i32> %bits, splat (i32 u0x80810000)
  %edge = or <2 x i32> %kept, splat (i32 u0x7f7e7ffe)
  %step = and <2 x i32> %steps, splat (i32 3)
  %near = add <2 x i32> %edge, %step
  %x = bitcast <2 x i32> %near to <2 x float>
  %quiet = call <2 x float> @llvm.canonicalize(<2 x float> %x)
  %r = fptrunc <2 x float> %quiet to <2 x bfloat>
  ret <2 x bfloat> %r
}

define bfloat @rounded_short_payload(i32 noundef %bits) {
  %kept = and i32 %bits, u0x8000ffff
  %nan = or i32 %kept, u0x7f800000
  %x = bitcast i32 %nan to float
  %r = fptrunc float %x to bfloat
  ret bfloat %r
}

define i32 @rounded_and_joined(i16 %a, i16 %b) {
  %x = sitofp i16 %a to bfloat
  %y = uitofp i16 %b to bfloat
  %x.bits = bitcast bfloat %x to i16
  %y.bits = bitcast bfloat %y to i16
  %low = zext i16 %x.bits to i32
  %wide = zext i16 %y.bits to i32
  %high = shl i32 %wide, 16
  %r = or i32 %high, %low
  ret i32 %r
}

define float @rounded_and_widened(float %x) {
  %short = fptrunc float %x to bfloat
  %r = fpext bfloat %short to float
  ret float %r
}

; Neither the clamp nor the product may become a modifier of the conversion.
define float @rounded_and_clamped(float %x) {
  %short = fptrunc float %x to bfloat
  %wide = fpext bfloat %short to float
  %above = call nnan float @llvm.maxnum(float %wide, float 0.0)
  %r = call nnan float @llvm.minnum(float %above, float 1.0)
  ret float %r
}

define <2 x bfloat> @arithmetic(<2 x bfloat> %x, <2 x bfloat> %y, <2 x bfloat> %z) {
  %p = fmul <2 x bfloat> %x, %y
  %s = fsub <2 x bfloat> %p, %z
  %r = fdiv <2 x bfloat> %s, %x
  ret <2 x bfloat> %r
}

define <2 x bfloat> @contracted(<2 x bfloat> %x, <2 x bfloat> %y, <2 x bfloat> %z) {
  %p = fmul contract <2 x bfloat> %x, %y
  %r = fsub contract <2 x bfloat> %z, %p
  ret <2 x bfloat> %r
}

define bfloat @contracted_minuend(bfloat %x, bfloat %y, bfloat %z) {
  %p = fmul contract bfloat %x, %y
  %r = fsub contract bfloat %p, %z
  ret bfloat %r
}

define <2 x bfloat> @exact(<2 x bfloat> %x, <2 x bfloat> %y, <2 x i8> %n) {
  %whole = call <2 x bfloat> @llvm.roundeven(<2 x bfloat> %x)
  %size = call <2 x bfloat> @llvm.fabs(<2 x bfloat> %y)
  %small = uitofp <2 x i8> %n to <2 x bfloat>
  %most = call <2 x bfloat> @llvm.maximumnum(<2 x bfloat> %whole, <2 x bfloat> %size)
  %r = call <2 x bfloat> @llvm.minimum(<2 x bfloat> %most, <2 x bfloat> %small)
  ret <2 x bfloat> %r
}

; As Triton and PyTorch write it. The NaN is 0x7fff exactly.
define i32 @spelled_out(<2 x float> %x) {
  %bits = bitcast <2 x float> %x to <2 x i32>
  %nan = fcmp uno <2 x float> %x, zeroinitializer
  %high = lshr <2 x i32> %bits, splat (i32 16)
  %odd = and <2 x i32> %high, splat (i32 1)
  %biased = add <2 x i32> %bits, splat (i32 32767)
  %sum = add <2 x i32> %biased, %odd
  %kept = lshr <2 x i32> %sum, splat (i32 16)
  %short = trunc <2 x i32> %kept to <2 x i16>
  %pair = select <2 x i1> %nan, <2 x i16> splat (i16 32767), <2 x i16> %short
  %r = bitcast <2 x i16> %pair to i32
  ret i32 %r
}

; As PyTorch rounds between two operations.
define i32 @spelled_out_in_place(float %x) {
  %bits = bitcast float %x to i32
  %nan = fcmp uno float %x, 0.0
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %biased = add i32 %bits, 32767
  %sum = add i32 %biased, %odd
  %kept = and i32 %sum, -65536
  %r = select i1 %nan, i32 u0x7fc00000, i32 %kept
  ret i32 %r
}

define i16 @spelled_out_short(float %x) {
  %bits = bitcast float %x to i32
  %nan = fcmp uno float %x, 0.0
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %biased = add i32 %bits, 32767
  %sum = add i32 %biased, %odd
  %kept = lshr i32 %sum, 16
  %short = trunc i32 %kept to i16
  %r = select i1 %nan, i16 32767, i16 %short
  ret i16 %r
}

define amdgpu_kernel void @stored_apart(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, float %scale) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %from = getelementptr <2 x float>, ptr addrspace(1) %in, i32 %id
  %both = load <2 x float>, ptr addrspace(1) %from
  %x = extractelement <2 x float> %both, i32 0
  %y = extractelement <2 x float> %both, i32 1
  %p = fmul float %x, %scale
  %q = fadd float %y, %scale
  %first = fptrunc float %p to bfloat
  %second = fptrunc float %q to bfloat
  %to = getelementptr [4 x bfloat], ptr addrspace(1) %out, i32 %id
  %apart = getelementptr bfloat, ptr addrspace(1) %to, i32 2
  store bfloat %first, ptr addrspace(1) %to
  store bfloat %second, ptr addrspace(1) %apart
  ret void
}

define amdgpu_kernel void @high_half_in_buffer(ptr addrspace(1) %out, i32 %seed) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %out, i16 0, i64 4096, i32 u0x31027000)
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %word = mul i32 %id, %seed
  %high = lshr i32 %word, 16
  %half = trunc i32 %high to i16
  %offset = shl i32 %id, 1
  call void @llvm.amdgcn.raw.ptr.buffer.store(i16 %half, ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  ret void
}

; Integers at a tie, or just beside one.
define bfloat @signed_word_near_tie(i32 noundef %bits, i8 noundef %place) {
  %kept = and i32 %bits, u0xffc00081
  %wide = zext i8 %place to i32
  %amount = and i32 %wide, 15
  %x = ashr i32 %kept, %amount
  %r = sitofp i32 %x to bfloat
  ret bfloat %r
}

define bfloat @word_near_tie(i32 noundef %bits, i8 noundef %place) {
  %kept = and i32 %bits, u0xff800081
  %wide = zext i8 %place to i32
  %amount = and i32 %wide, 15
  %x = lshr i32 %kept, %amount
  %r = uitofp i32 %x to bfloat
  ret bfloat %r
}

define bfloat @signed_long_near_tie(i64 noundef %bits, i8 noundef %place) {
  %kept = and i64 %bits, u0xffc0000000000401
  %wide = zext i8 %place to i64
  %amount = and i64 %wide, 15
  %x = ashr i64 %kept, %amount
  %r = sitofp i64 %x to bfloat
  ret bfloat %r
}

define bfloat @long_near_tie(i64 noundef %bits, i8 noundef %place) {
  %kept = and i64 %bits, u0xff80000000000401
  %wide = zext i8 %place to i64
  %amount = and i64 %wide, 15
  %x = lshr i64 %kept, %amount
  %r = uitofp i64 %x to bfloat
  ret bfloat %r
}

define <2 x bfloat> @nine_and_ten_bits(i9 %a, i10 %b) {
  %x = sitofp i9 %a to bfloat
  %y = sitofp i10 %b to bfloat
  %v = insertelement <2 x bfloat> poison, bfloat %x, i32 0
  %r = insertelement <2 x bfloat> %v, bfloat %y, i32 1
  ret <2 x bfloat> %r
}

; NEEDS: bfloat_operands_to_shorts -mcpu=gfx900 -O0
define bfloat @cast_of_a_constant() {
  %r = bitcast i16 -1234 to bfloat
  ret bfloat %r
}
