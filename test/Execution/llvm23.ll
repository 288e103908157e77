; CPUS: gfx942,gfx1100
; REQUIRES: llvm-23
target triple = "amdgcn-amd-amdhsa"

; NEEDS: scalar_mask_to_low_bit -mcpu=gfx900
define i32 @low_bit_of_a_scalar(i32 %x, i32 inreg %u, i32 inreg %w) {
entry:
  %first = trunc i32 %u to i1
  %stays = icmp slt i32 %w, 0
  br i1 %stays, label %join, label %other
other:
  %second = trunc i32 %w to i1
  call void asm sideeffect "", ""()
  br label %join
join:
  %bit = phi i1 [ %first, %entry ], [ %second, %other ]
  %r = select i1 %bit, i32 %x, i32 77
  ret i32 %r
}

; NEEDS: scalar_bit_source_to_word -mcpu=gfx900 -O0
define i32 @low_bit_of_a_short(i32 %x, i16 inreg %u, i16 inreg %w) {
entry:
  %sum = add i16 %u, %w
  %bit = trunc i16 %sum to i1
  %small = icmp ult i32 %x, 1000
  br i1 %small, label %other, label %join
other:
  br label %join
join:
  %chosen = phi i1 [ %bit, %entry ], [ false, %other ]
  %r = select i1 %chosen, i32 %x, i32 77
  ret i32 %r
}

; NEEDS: unmapped_operation_to_old_banks -mcpu=gfx900
define i32 @aligned_bytes(i32 %x, i32 %y, i32 inreg %u) {
  %divergent = call i32 @llvm.amdgcn.alignbyte(i32 %x, i32 %y, i32 1)
  %uniform = call i32 @llvm.amdgcn.alignbyte(i32 %u, i32 %u, i32 3)
  %r = xor i32 %divergent, %uniform
  ret i32 %r
}

; NEEDS: defined_buffer_load_to_plain -mcpu=gfx900
define i32 @defined_word(ptr addrspace(1) inreg %p) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 64, i32 159744)
  %fat = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %r = load i32, ptr addrspace(7) %fat, !noundef !{}
  ret i32 %r
}

; NEEDS: masked_division_to_plain -mcpu=gfx900
define <4 x i8> @masked_quotients(<4 x i8> %x, <4 x i8> %y) {
  %mask = icmp sgt <4 x i8> %y, zeroinitializer
  %q = call <4 x i8> @llvm.masked.sdiv(<4 x i8> %x, <4 x i8> %y, <4 x i1> %mask)
  %r = select <4 x i1> %mask, <4 x i8> %q, <4 x i8> %x
  ret <4 x i8> %r
}

; NEEDS: absolute_dot_addend_to_opaque -mcpu=gfx1100
define float @magnitude_as_addend(float %z) {
  %size = call float @llvm.fabs(float %z)
  %r = call float @llvm.amdgcn.fdot2(<2 x half> zeroinitializer, <2 x half> zeroinitializer, float %size, i1 false)
  ret float %r
}

; NEEDS: masked_bit_move_to_steps -mcpu=gfx900
define i64 @moved_bits(i64 %x, i64 %from, i64 %to) {
  %packed = call i64 @llvm.pext(i64 %x, i64 %from)
  %r = call i64 @llvm.pdep(i64 %packed, i64 %to)
  ret i64 %r
}

; NEEDS: variable_splice_to_elements -mcpu=gfx900
define <4 x i32> @spliced(<4 x i32> %x, <4 x i32> %y, i32 %n) {
  %few = and i32 %n, 3
  %left = call <4 x i32> @llvm.vector.splice.left(<4 x i32> %x, <4 x i32> %y, i32 %few)
  %r = call <4 x i32> @llvm.vector.splice.right(<4 x i32> %left, <4 x i32> %y, i32 1)
  ret <4 x i32> %r
}

; NEEDS: last_active_to_selects -mcpu=gfx900
define i16 @last_positive(<2 x i16> %x, <2 x i32> %y, i16 %none) {
  %mask = icmp sgt <2 x i32> %y, zeroinitializer
  %r = call i16 @llvm.experimental.vector.extract.last.active(<2 x i16> %x, <2 x i1> %mask, i16 %none)
  ret i16 %r
}

; The low halves turn out to be one value once the xor is split.
; NEEDS: bankless_constant_to_sgpr -mcpu=gfx900
define i64 @changed_half(i64 %x, i32 %y) {
  %halves = bitcast i64 %x to <2 x i32>
  %changed = insertelement <2 x i32> %halves, i32 %y, i32 1
  %other = bitcast <2 x i32> %changed to i64
  %r = xor i64 %x, %other
  ret i64 %r
}

; NEEDS: inherited_flags_to_none -mcpu=gfx1100
define i32 @offset_less_a_product(<4 x i32> inreg %d, i32 inreg %k) {
  %j = and i32 %k, 28
  %m = mul nuw i32 %j, 12
  %o = sub nuw i32 400, %m
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %o, i32 0)
  ret i32 %r
}

; NEEDS: inherited_flags_to_none -mcpu=gfx1100
define i32 @offset_less_a_difference(<4 x i32> inreg %d, i32 inreg %k) {
  %c = and i32 %k, 28
  %h = lshr i32 %k, 8
  %b0 = and i32 %h, 60
  %b = or i32 %b0, 64
  %m = sub nuw i32 %b, %c
  %o = sub nuw i32 400, %m
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %o, i32 0)
  ret i32 %r
}

define amdgpu_kernel void @atomic_maximum_number(ptr addrspace(3) %p, ptr addrspace(1) %o, float %k) "amdgpu-flat-work-group-size"="1,64" {
 %t = call i32 @llvm.amdgcn.workitem.id.x()
 %q = getelementptr i64, ptr addrspace(3) %p, i32 %t
 %u = getelementptr i64, ptr addrspace(1) %o, i32 %t
 %x = load float, ptr addrspace(1) %u
 store float %k, ptr addrspace(3) %q
 %v = atomicrmw fmaximumnum ptr addrspace(3) %q, float %x syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
 %l = load float, ptr addrspace(3) %q
 %r = fsub float %l, %v
 store float %r, ptr addrspace(1) %u
 ret void
}

define bfloat @largest_bfloat(bfloat %x) {
  %r = call bfloat @llvm.amdgcn.wave.reduce.fmax(bfloat %x, i32 1)
  ret bfloat %r
}

; NEEDS: short_packed_rounding_to_long_form -mcpu=gfx900
define half @towards_zero(float %x) {
  %r = call half @llvm.fptrunc.round(float %x, metadata !"round.towardzero")
  ret half %r
}

; NEEDS: unmapped_operation_to_old_banks -mcpu=gfx900
define <2 x i16> @low_shorts(ptr addrspace(4) inreg %from) {
  %x = load <2 x i96>, ptr addrspace(4) %from, align 4
  %short = trunc <2 x i96> %x to <2 x i16>
  %r = mul <2 x i16> %short, %short
  ret <2 x i16> %r
}

define internal { i32, i1 } @with_parity(i32 %x) noinline {
  %odd = trunc i32 %x to i1
  %first = insertvalue { i32, i1 } poison, i32 %x, 0
  %both = insertvalue { i32, i1 } %first, i1 %odd, 1
  ret { i32, i1 } %both
}

define internal { i32, i1 } @always_odd(i32 %x) noinline {
  ret { i32, i1 } { i32 7, i1 true }
}

; NEEDS: call_work_to_outside -mcpu=gfx900
define i32 @boolean_from_a_divergent_callee(i32 %x, i1 %c) {
  %callee = select i1 %c, ptr @with_parity, ptr @always_odd
  %both = call { i32, i1 } %callee(i32 %x)
  %word = extractvalue { i32, i1 } %both, 0
  %odd = extractvalue { i32, i1 } %both, 1
  %r = select i1 %odd, i32 %word, i32 3
  ret i32 %r
}
