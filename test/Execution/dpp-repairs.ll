; CPUS: gfx942,gfx1030,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define i32 @step(i32 %x, i32 %y) {
  %n = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 true)
  %r = sub i32 %y, %n
  ret i32 %r
}

define void @swap_short(i32 %x, ptr addrspace(1) %p) {
  %n = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %t = trunc i32 %n to i16
  %r = sext i16 %t to i32
  store i32 %r, ptr addrspace(1) %p
  ret void
}

define i64 @wide_step(i64 %x, i64 %y) {
  %a = call i64 @llvm.amdgcn.update.dpp.i64(i64 0, i64 %x, i32 273, i32 15, i32 15, i1 true)
  %r = sub i64 %y, %a
  ret i64 %r
}

; NEEDS: reversed_dpp_to_separate_move -mcpu=gfx942
define i32 @shift_by_neighbour(i32 %x, i32 %y) {
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 true)
  %r = shl i32 %y, %a
  ret i32 %r
}

; NEEDS: mirrored_dpp_to_separate_move -mcpu=gfx942
define <2 x i32> @mirrored_sums(i32 %x, i32 %y) {
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %b = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %y, i32 177, i32 15, i32 15, i1 true)
  %r = add i32 %a, %y
  %s = add i32 %b, %x
  %v = insertelement <2 x i32> poison, i32 %r, i32 0
  %w = insertelement <2 x i32> %v, i32 %s, i32 1
  ret <2 x i32> %w
}

; NEEDS: scalar_dpp_to_separate_move -mcpu=gfx1100
define i32 @moved_constant(i32 %x) {
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 1, i32 273, i32 15, i32 15, i1 true)
  %r = call i32 @llvm.uadd.sat(i32 %a, i32 %x)
  ret i32 %r
}

define i32 @moved_scalar(i32 %x, i32 inreg %s) {
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %s, i32 273, i32 15, i32 15, i1 true)
  %r = call i32 @llvm.uadd.sat(i32 %a, i32 %x)
  ret i32 %r
}

define i32 @scalar_addend(i32 %x, i32 inreg %s) {
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 true)
  %r = call i32 @llvm.uadd.sat(i32 %a, i32 %s)
  ret i32 %r
}

; NEEDS: partial_dpp_to_separate_move -mcpu=gfx942
define i32 @short_product(i32 %x, i32 %y) {
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 1, i32 %x, i32 273, i32 15, i32 15, i1 false)
  %r = call i32 @llvm.amdgcn.mul.u24(i32 %a, i32 %y)
  ret i32 %r
}

define i64 @carry_in_some_rows(i32 %x, i64 %y) {
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 3, i32 15, i1 false)
  %z = zext i32 %a to i64
  %r = add i64 %z, %y
  ret i64 %r
}

; NEEDS: wide_dpp_to_separate_move -mcpu=gfx1100
define i64 @wide_shift_by_neighbour(i32 %x, i64 %y) {
  %n = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 true)
  %amount = zext i32 %n to i64
  %r = shl i64 %y, %amount
  ret i64 %r
}

define double @extended_neighbour(float %x) {
  %n = call float @llvm.amdgcn.update.dpp.f32(float 0.0, float %x, i32 273, i32 15, i32 15, i1 true)
  %r = fpext float %n to double
  ret double %r
}

define i32 @stored_and_added(i64 %x, i32 %y, ptr addrspace(1) %p) {
  %n = call i64 @llvm.amdgcn.update.dpp.i64(i64 0, i64 %x, i32 273, i32 15, i32 15, i1 true)
  store i64 %n, ptr addrspace(1) %p
  %low = trunc i64 %n to i32
  %r = add i32 %low, %y
  ret i32 %r
}

define i32 @reduction_stays_combined(i32 %x) {
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %pairs = add i32 %x, %a
  %b = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %pairs, i32 78, i32 15, i32 15, i1 true)
  %r = add i32 %pairs, %b
  ret i32 %r
}
