; CPUS: gfx900,gfx942,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: wide_count_to_halves -mcpu=gfx900
define i96 @leading_zeros(i96 %x, i96 %y) {
  %n = and i96 %y, 63
  %s = lshr i96 %x, %n
  %r = call i96 @llvm.ctlz(i96 %s, i1 false)
  ret i96 %r
}

define i256 @trailing_zeros(i256 %x, i256 %y) {
  %n = and i256 %y, 255
  %s = shl i256 %x, %n
  %r = call i256 @llvm.cttz(i256 %s, i1 false)
  ret i256 %r
}

define i160 @ones(i160 %x) {
  %r = call i160 @llvm.ctpop(i160 %x)
  ret i160 %r
}

define i96 @quotient(i96 %x, i96 %y) {
  %high = lshr i96 %y, 48
  %d = or i96 %high, 1
  %r = udiv i96 %x, %d
  ret i96 %r
}

; NEEDS: odd_reversal_to_wider_reversal -mcpu=gfx900
define i65 @reversal(i65 %x) {
  %r = call i65 @llvm.bitreverse(i65 %x)
  ret i65 %r
}

; NEEDS: odd_vector_freeze_to_elements -mcpu=gfx900
define <3 x i48> @frozen(<3 x i48> %x) {
  %r = freeze <3 x i48> %x
  ret <3 x i48> %r
}

define i112 @logic(i112 %x, i112 %y) {
  %c = icmp slt i112 %x, %y
  %mixed = xor i112 %x, %y
  %r = select i1 %c, i112 %mixed, i112 %y
  ret i112 %r
}

; NEEDS: odd_operation_to_wider_operation -mcpu=gfx900
define i63 @borrow(i63 %x, i63 %y) {
  %both = call { i63, i1 } @llvm.usub.with.overflow(i63 %x, i63 %y)
  %d = extractvalue { i63, i1 } %both, 0
  %c = extractvalue { i63, i1 } %both, 1
  %r = select i1 %c, i63 %x, i63 %d
  ret i63 %r
}

; NEEDS: odd_wide_access_to_pieces -mcpu=gfx900
define i72 @loaded(ptr addrspace(1) %p) {
  %r = load i72, ptr addrspace(1) %p
  ret i72 %r
}

define i129 @stored(i129 %x) {
  %slot = alloca i129, addrspace(5)
  store volatile i129 %x, ptr addrspace(5) %slot
  %r = load volatile i129, ptr addrspace(5) %slot
  ret i129 %r
}

define i56 @seven_bytes(ptr addrspace(1) %p) {
  %r = load i56, ptr addrspace(1) %p, align 4
  ret i56 %r
}

define i56 @seven_bytes_in_scratch(i56 %x) {
  %p = alloca i64, addrspace(5)
  store volatile i56 %x, ptr addrspace(5) %p, align 4
  %r = load volatile i56, ptr addrspace(5) %p, align 4
  ret i56 %r
}

define i33 @word_and_bit_in_scratch(i33 %x) {
  %p = alloca i64, addrspace(5)
  store volatile i33 %x, ptr addrspace(5) %p, align 4
  %r = load volatile i33, ptr addrspace(5) %p, align 4
  ret i33 %r
}

define <14 x i4> @many_nibbles(ptr addrspace(1) %p) {
  %r = load <14 x i4>, ptr addrspace(1) %p, align 4
  ret <14 x i4> %r
}

; NEEDS: or_with_ones_to_ones -mcpu=gfx1100 -burnish-disable-optimizations
define i64 @high_ones(i64 %x) {
  %r = or i64 %x, -4294964854
  ret i64 %r
}

; NEEDS: whole_register_extract_to_shift -mcpu=gfx900
define i64 @signed_word_field(i64 %x) {
  %up = shl i64 %x, 8
  %r = ashr i64 %up, 32
  ret i64 %r
}

define i224 @seven_words(i16 %x) {
  %r = sext i16 %x to i224
  ret i224 %r
}
