; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: distant_half_load_to_opaque -mcpu=gfx900
define <2 x i16> @high_half_then_store(ptr addrspace(1) %p, <2 x i16> %x) {
  %v = load i16, ptr addrspace(1) %p
  store i16 3, ptr addrspace(1) %p
  %r = insertelement <2 x i16> %x, i16 %v, i32 1
  ret <2 x i16> %r
}

define <2 x i16> @signed_byte_then_store(ptr addrspace(1) %p, <2 x i16> %x) {
  %v = load i8, ptr addrspace(1) %p
  store i8 3, ptr addrspace(1) %p
  %s = sext i8 %v to i16
  %r = insertelement <2 x i16> %x, i16 %s, i32 0
  ret <2 x i16> %r
}

define <2 x half> @volatile_half(ptr addrspace(1) %p, <2 x half> %x) {
  %v = load volatile half, ptr addrspace(1) %p
  %r = insertelement <2 x half> %x, half %v, i32 0
  ret <2 x half> %r
}

define <2 x half> @adjacent_half(ptr addrspace(1) %p, <2 x half> %x) {
  %v = load half, ptr addrspace(1) %p
  %r = insertelement <2 x half> %x, half %v, i32 0
  ret <2 x half> %r
}

; NEEDS: unaligned_piece_to_opaque -mcpu=gfx900
define i32 @overlapping_halves(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  %a = load i16, ptr addrspace(1) %p, align 4
  %b = load i16, ptr addrspace(1) %q, align 1
  %x = zext i16 %a to i32
  %y = zext i16 %b to i32
  %s = shl i32 %y, 16
  %r = or i32 %x, %s
  ret i32 %r
}

define i64 @overlapping_words(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p, align 8
  %b = load i32, ptr addrspace(1) %q, align 1
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %s = shl i64 %x, 32
  %r = or i64 %y, %s
  ret i64 %r
}

define i32 @overlapping_elements(ptr addrspace(1) %p) {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  %a = load i16, ptr addrspace(1) %p, align 4
  %b = load i16, ptr addrspace(1) %q, align 1
  %v = insertelement <2 x i16> poison, i16 %a, i32 0
  %w = insertelement <2 x i16> %v, i16 %b, i32 1
  %r = bitcast <2 x i16> %w to i32
  ret i32 %r
}

define i32 @coherent_word_at_count(<4 x i32> inreg %d, i32 inreg %x) {
  %ones = call i32 @llvm.ctpop(i32 %x)
  %at = and i32 %ones, 60
  %other = xor i32 %at, 4
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %other, i32 1)
  ret i32 %r
}

define i32 @coherent_word(<4 x i32> inreg %d, i32 %o) {
  %at = and i32 %o, 60
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %at, i32 1)
  ret i32 %r
}

define <8 x float> @coherent_vector(<4 x i32> inreg %d, i32 %o) {
  %at = and i32 %o, 32
  %r = call <8 x float> @llvm.amdgcn.s.buffer.load.v8f32(<4 x i32> %d, i32 %at, i32 1)
  ret <8 x float> %r
}

; NEEDS: twice_extended_load_to_opaque -mcpu=gfx1100
define i64 @extended_both_ways(ptr addrspace(1) %p, ptr addrspace(1) %out) {
  %byte = load i8, ptr addrspace(1) %p, !noundef !{}
  %short = sext i8 %byte to i16
  %word = sext i16 %short to i32
  store i32 %word, ptr addrspace(1) %out
  %r = zext i16 %short to i64
  ret i64 %r
}

define i64 @extended_both_ways_from_zero(ptr addrspace(1) %p, ptr addrspace(1) %out) {
  %byte = load i8, ptr addrspace(1) %p, !noundef !{}
  %short = zext i8 %byte to i16
  %word = zext i16 %short to i32
  store i32 %word, ptr addrspace(1) %out
  %r = sext i16 %short to i64
  ret i64 %r
}

; The pair is cast at the end of the block, for its phi.
; NEEDS: distant_half_load_to_opaque -mcpu=gfx900 -O1
define <6 x i16> @half_cast_after_store(ptr addrspace(1) %base, i32 inreg %n) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(1) %base, i32 %id
  %rounds = and i32 %n, 1
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %v = phi <6 x i16> [ zeroinitializer, %entry ], [ %w, %loop ]
  %x = load i16, ptr addrspace(1) %p
  %w = insertelement <6 x i16> %v, i16 %x, i32 5
  store volatile i16 0, ptr addrspace(1) %p
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %rounds
  br i1 %c, label %loop, label %out

out:
  ret <6 x i16> %w
}
