; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

define <2 x i32> @masked_pair(<2 x i32> %x, <2 x i32> %m) {
  %p = inttoptr <2 x i32> %x to <2 x ptr addrspace(3)>
  %q = call <2 x ptr addrspace(3)> @llvm.ptrmask(<2 x ptr addrspace(3)> %p, <2 x i32> %m)
  %r = ptrtoint <2 x ptr addrspace(3)> %q to <2 x i32>
  ret <2 x i32> %r
}

; NEEDS: rare_pointer_mask_to_plain -mcpu=gfx1100
define i128 @masked_descriptor(i128 %x, i48 %m) {
  %p = inttoptr i128 %x to ptr addrspace(8)
  %q = call ptr addrspace(8) @llvm.ptrmask(ptr addrspace(8) %p, i48 %m)
  %r = ptrtoint ptr addrspace(8) %q to i128
  ret i128 %r
}

; NEEDS: wide_element_to_selects -mcpu=gfx1100
define <2 x i128> @inserted_element(<2 x i128> %v, i128 %x, i32 %n) {
  %i = and i32 %n, 1
  %r = insertelement <2 x i128> %v, i128 %x, i32 %i
  ret <2 x i128> %r
}

define i65 @extracted_element(<2 x i65> %v, i32 %n) {
  %i = and i32 %n, 1
  %r = extractelement <2 x i65> %v, i32 %i
  ret i65 %r
}

define i128 @negated_quad(i128 %x) {
  %q = bitcast i128 %x to fp128
  %n = fneg fp128 %q
  %r = bitcast fp128 %n to i128
  ret i128 %r
}

; As a float this would be a tie.
; NEEDS: wide_integer_to_odd_double -mcpu=gfx1100
define bfloat @just_above_a_tie(i32 %x) {
  %low = zext i32 %x to i128
  %n = or i128 %low, 1272602360385370922596299702272
  %r = sitofp i128 %n to bfloat
  ret bfloat %r
}

define bfloat @wide_integer_as_bfloat(i128 %x) {
  %r = sitofp i128 %x to bfloat
  ret bfloat %r
}

define i32 @controlled_convergence(i32 %x) convergent {
  %t = call token @llvm.experimental.convergence.entry()
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %x) [ "convergencectrl"(token %t) ]
  ret i32 %r
}

define float @undefined_reciprocal(float %x, i1 %c) {
  %u = call float @llvm.amdgcn.rcp.legacy(float poison)
  %r = select i1 %c, float %x, float %u
  ret float %r
}

define i128 @through_assembly(i128 %x) {
  %r = call i128 asm "", "=v,0"(i128 %x)
  ret i128 %r
}

define i32 @doubled(i32 %x) noinline {
  %r = shl i32 %x, 1
  ret i32 %r
}

define i32 @wrapped_callee(i32 %x) {
  %r = call i32 dso_local_equivalent @doubled(i32 %x)
  ret i32 %r
}

; NEEDS: wide_constant_to_integer -mcpu=gfx1100
define i128 @chosen_quad(i1 %c, i128 %x) {
  %q = bitcast i128 %x to fp128
  %chosen = select i1 %c, fp128 %q, fp128 0xL00000000000000053FFF000000000000
  %r = bitcast fp128 %chosen to i128
  ret i128 %r
}

define i128 @chosen_descriptor(i1 %c, i128 %x) {
  %p = inttoptr i128 %x to ptr addrspace(8)
  %chosen = select i1 %c, ptr addrspace(8) %p, ptr addrspace(8) null
  %r = ptrtoint ptr addrspace(8) %chosen to i128
  ret i128 %r
}

; NEEDS: odd_vector_cast_to_shifts -mcpu=gfx900
define <3 x i32> @words_of_odd_elements(<2 x i48> %v) {
  %r = bitcast <2 x i48> %v to <3 x i32>
  ret <3 x i32> %r
}

define <2 x i24> @odd_elements_of_shorts(<3 x i16> %v) {
  %r = bitcast <3 x i16> %v to <2 x i24>
  ret <2 x i24> %r
}

define i24 @narrow_odd_element(<4 x i24> %v, i2 %i) {
  %r = extractelement <4 x i24> %v, i2 %i
  ret i24 %r
}

; NEEDS: odd_checked_sums_to_elements -mcpu=gfx900
define <5 x i16> @five_overflows(<5 x i16> %x, <5 x i16> %y) {
  %both = call { <5 x i16>, <5 x i1> } @llvm.sadd.with.overflow(<5 x i16> %x, <5 x i16> %y)
  %overflows = extractvalue { <5 x i16>, <5 x i1> } %both, 1
  %r = zext <5 x i1> %overflows to <5 x i16>
  ret <5 x i16> %r
}

; NEEDS: odd_extension_to_truncation -mcpu=gfx900
define <4 x i8> @bytes_of_booleans(i1 %x) {
  %v = insertelement <4 x i1> <i1 0, i1 1, i1 1, i1 0>, i1 %x, i32 1
  %r = zext <4 x i1> %v to <4 x i8>
  ret <4 x i8> %r
}

; NEEDS: odd_element_to_unmerge -mcpu=gfx900
define <3 x i32> @packed_sixes(<16 x i8> %x) {
  %sixes = trunc <16 x i8> %x to <16 x i6>
  %r = bitcast <16 x i6> %sixes to <3 x i32>
  ret <3 x i32> %r
}
