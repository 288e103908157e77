; CPUS: gfx900,gfx942,gfx1100,gfx1200
; The interpreter lacks most of these intrinsics, so SelectionDAG's code is the reference.
target triple = "amdgcn-amd-amdhsa"

; NEEDS: vector_reversal_to_elements -mcpu=gfx900
define <3 x i16> @reversal(<3 x i16> %x) {
  %r = call <3 x i16> @llvm.vector.reverse(<3 x i16> %x)
  ret <3 x i16> %r
}

; NEEDS: vector_splice_to_elements -mcpu=gfx900
define <4 x i32> @splices(<4 x i32> %x, <4 x i32> %y) {
  %left = call <4 x i32> @llvm.vector.splice.left(<4 x i32> %x, <4 x i32> %y, i32 1)
  %r = call <4 x i32> @llvm.vector.splice.right(<4 x i32> %y, <4 x i32> %left, i32 1)
  ret <4 x i32> %r
}

; NEEDS: subvector_to_elements -mcpu=gfx900
define <6 x i32> @subvectors(<4 x i32> %x, <6 x i32> %y) {
  %part = call <2 x i32> @llvm.vector.extract(<4 x i32> %x, i64 2)
  %r = call <6 x i32> @llvm.vector.insert(<6 x i32> %y, <2 x i32> %part, i64 2)
  ret <6 x i32> %r
}

; NEEDS: fixed_point_product_to_wide_product -mcpu=gfx900
define i32 @fixed_product(i32 %x, i32 %y) {
  %r = call i32 @llvm.smul.fix.sat(i32 %x, i32 %y, i32 16)
  ret i32 %r
}

; NEEDS: fixed_point_quotient_to_wide_quotient -mcpu=gfx900
define i8 @fixed_quotient(i8 %x, i8 %y) {
  %d = or i8 %y, 1
  %r = call i8 @llvm.udiv.fix.sat(i8 %x, i8 %d, i32 4)
  ret i8 %r
}

; NEEDS: carryless_product_to_logic -mcpu=gfx900
define i8 @carryless_product(i8 %x, i8 %y) {
  %r = call i8 @llvm.clmul(i8 %x, i8 %y)
  ret i8 %r
}

; NEEDS: inline_fill_to_fill -mcpu=gfx900
define void @inline_fill(ptr addrspace(1) %p, i8 %x) {
  call void @llvm.memset.inline(ptr addrspace(1) align 4 %p, i8 %x, i64 23, i1 false)
  ret void
}

; NEEDS: sanitizer_trap_to_trap -mcpu=gfx900
define i32 @sanitizer_trap(i32 %x) {
  %r = mul i32 %x, %x
  %low = and i32 %r, 3
  %impossible = icmp eq i32 %low, 3
  br i1 %impossible, label %trap, label %done
trap:
  call void @llvm.ubsantrap(i8 3)
  unreachable
done:
  ret i32 %r
}

define <2 x i16> @fixed_products(<2 x i16> %x, <2 x i16> %y) {
  %r = call <2 x i16> @llvm.umul.fix.sat(<2 x i16> %x, <2 x i16> %y, i32 12)
  ret <2 x i16> %r
}

define i64 @wide_fixed_product(i64 %x, i64 %y) {
  %r = call i64 @llvm.smul.fix(i64 %x, i64 %y, i32 63)
  ret i64 %r
}

define i16 @signed_fixed_quotient(i16 %x, i16 %y) {
  %d = or i16 %y, 1
  %r = call i16 @llvm.sdiv.fix.sat(i16 %x, i16 %d, i32 15)
  ret i16 %r
}

define i32 @unscaled_fixed_quotient(i32 %x, i32 %y) {
  %d = or i32 %y, 1
  %r = call i32 @llvm.sdiv.fix.sat(i32 %x, i32 %d, i32 0)
  ret i32 %r
}

define i64 @wide_carryless_product(i64 %x, i64 %y) {
  %r = call i64 @llvm.clmul(i64 %x, i64 %y)
  ret i64 %r
}

; NEEDS: unmerge_to_extracts -mcpu=gfx900
define <2 x i32> @truncated_reversal(ptr addrspace(1) %p) {
  %x = load <2 x i64>, ptr addrspace(1) %p
  %reversed = call <2 x i64> @llvm.vector.reverse(<2 x i64> %x)
  %r = trunc <2 x i64> %reversed to <2 x i32>
  ret <2 x i32> %r
}

; NEEDS: whole_vector_insert_to_part -mcpu=gfx900
define <1 x i32> @only_element(<1 x i32> %x, <1 x i32> %part) {
  %r = call <1 x i32> @llvm.vector.insert(<1 x i32> %x, <1 x i32> %part, i64 0)
  ret <1 x i32> %r
}
