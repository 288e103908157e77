; CPUS: gfx900,gfx942,gfx1100,gfx1201
target triple = "amdgcn-amd-amdhsa"

; NEEDS: twice_negated_half_to_opaque -mcpu=gfx900
define <2 x half> @less_a_negated_half(half %x, <2 x half> %y) {
  %n = fneg half %x
  %a = insertelement <2 x half> poison, half %n, i32 0
  %b = insertelement <2 x half> %a, half %x, i32 1
  %r = fsub <2 x half> %y, %b
  ret <2 x half> %r
}

define <2 x half> @less_a_negated_splat(<2 x half> %v, <2 x half> %y) {
  %n = fneg <2 x half> %v
  %b = shufflevector <2 x half> %n, <2 x half> poison, <2 x i32> zeroinitializer
  %r = fsub <2 x half> %y, %b
  ret <2 x half> %r
}

; NEEDS: pointer_sum_to_opaque -mcpu=gfx900
define i32 @index_from_a_second_pointer(<16 x i32> %w, i32 inreg %x, i32 inreg %y) {
  %x1 = and i32 %x, 7
  %y1 = and i32 %y, 7
  %x2 = inttoptr i32 %x1 to ptr addrspace(3)
  %y2 = inttoptr i32 %y1 to ptr addrspace(3)
  %q0 = insertelement <2 x ptr addrspace(3)> poison, ptr addrspace(3) %x2, i32 0
  %q = insertelement <2 x ptr addrspace(3)> %q0, ptr addrspace(3) %y2, i32 1
  %v = freeze <2 x ptr addrspace(3)> %q
  %p = extractelement <2 x ptr addrspace(3)> %v, i32 1
  %g = getelementptr nuw i8, ptr addrspace(3) %p, i32 4
  %i = ptrtoint ptr addrspace(3) %g to i32
  %l = extractelement <16 x i32> %w, i32 %i
  ret i32 %l
}

define i32 @offset_from_a_wrapping_pointer(<4 x i32> inreg %r, i32 inreg %a) {
  %m = or i32 %a, -16
  %k = and i32 %m, -4
  %p = inttoptr i32 %k to ptr addrspace(3)
  %g = getelementptr i8, ptr addrspace(3) %p, i32 16
  %i = ptrtoint ptr addrspace(3) %g to i32
  %l = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %r, i32 %i, i32 0)
  ret i32 %l
}

define i32 @index_from_a_negative_pointer(<16 x i32> %w, i32 inreg %a) {
  %m = or i32 %a, -4
  %p = inttoptr i32 %m to ptr addrspace(3)
  %g = getelementptr i8, ptr addrspace(3) %p, i32 5
  %i = ptrtoint ptr addrspace(3) %g to i32
  %l = extractelement <16 x i32> %w, i32 %i
  ret i32 %l
}

define i32 @offset_from_a_wide_pointer(ptr addrspace(8) inreg %r, i64 %x) {
  %p = inttoptr i64 %x to ptr addrspace(1)
  %g = getelementptr i8, ptr addrspace(1) %p, i64 16
  %i = ptrtoint ptr addrspace(1) %g to i32
  %l = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %r, i32 %i, i32 0, i32 0)
  ret i32 %l
}

; NEEDS: scalar_half_constant_to_register -mcpu=gfx1201 -O1
define <8 x half> @floors_of_a_constant_word(<2 x double> inreg %x) {
  %doubles = shufflevector <2 x double> %x, <2 x double> splat (double 2.0), <2 x i32> <i32 3, i32 1>
  %halves = bitcast <2 x double> %doubles to <8 x half>
  %r = call <8 x half> @llvm.floor(<8 x half> %halves)
  ret <8 x half> %r
}

define <8 x i1> @compares_with_a_constant_word(<2 x double> inreg %x, <8 x half> inreg %y) {
  %doubles = shufflevector <2 x double> %x, <2 x double> splat (double 2.0), <2 x i32> <i32 3, i32 1>
  %halves = bitcast <2 x double> %doubles to <8 x half>
  %r = fcmp olt <8 x half> %halves, %y
  ret <8 x i1> %r
}
