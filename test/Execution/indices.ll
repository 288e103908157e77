; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

define i8 @truncated_under_many_sums(ptr addrspace(1) %p, i32 noundef %x, i2 %k) {
  %wide = zext i32 %x to i64
  %sum = add nuw i64 %wide, 93
  %byte = trunc i64 %sum to i8
  %step = zext i2 %k to i64
  %i0 = zext i8 %byte to i64
  %i1 = add i64 %i0, %step
  %i2 = add i64 %i1, %step
  %i3 = add i64 %i2, %step
  %i4 = add i64 %i3, %step
  %i5 = add i64 %i4, %step
  %i6 = add i64 %i5, %step
  %i7 = add i64 %i6, %step
  %i8 = add i64 %i7, %step
  %i9 = add i64 %i8, %step
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i9
  %r = load i8, ptr addrspace(1) %q
  ret i8 %r
}

; NEEDS: wrapping_index_to_plain_address -mcpu=gfx900
define i8 @constant_under_many_sums(ptr addrspace(1) %p, i8 noundef %x, i2 noundef %k) {
  %wide = zext i8 %x to i32
  %even = shl nuw i32 %wide, 7
  %step = zext i2 %k to i32
  %s0 = or disjoint i32 %even, 127
  %s1 = add nuw i32 %s0, %step
  %s2 = add nuw i32 %s1, %step
  %s3 = add nuw i32 %s2, %step
  %s4 = add nuw i32 %s3, %step
  %s5 = add nuw i32 %s4, %step
  %s6 = add nuw i32 %s5, %step
  %s7 = add nuw i32 %s6, %step
  %s8 = add nuw i32 %s7, %step
  %byte = trunc i32 %s8 to i8
  %i = zext i8 %byte to i64
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %r = load i8, ptr addrspace(1) %q
  ret i8 %r
}

define i8 @minus_the_least_number(ptr addrspace(1) %p, i8 %x) {
  %negative = or i8 %x, -128
  %byte = sub nsw i8 %negative, -128
  %i = sext i8 %byte to i64
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %r = load i8, ptr addrspace(1) %q
  ret i8 %r
}

define i8 @difference_extended_twice(ptr addrspace(1) %p, i4 %x) {
  %large = or i4 %x, 3
  %nibble = sub nuw nsw i4 %large, 3
  %byte = sext i4 %nibble to i8
  %i = zext i8 %byte to i64
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %r = load i8, ptr addrspace(1) %q
  ret i8 %r
}

define i32 @stride_that_wraps(ptr addrspace(1) %p, i8 %a, i8 %step) {
  %b = add i8 %a, %step
  %i = sext i8 %a to i64
  %j = sext i8 %b to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %second = getelementptr i32, ptr addrspace(1) %p, i64 %j
  %u = load i32, ptr addrspace(1) %first
  %v = load i32, ptr addrspace(1) %second
  %r = sub i32 %u, %v
  ret i32 %r
}

; NEEDS: wrapping_stride_to_wide_stride -mcpu=gfx900
define i32 @stride_that_flips_the_sign(ptr addrspace(1) %p, i8 %a) {
  %b = xor i8 %a, -128
  %i = sext i8 %a to i64
  %j = sext i8 %b to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %second = getelementptr i32, ptr addrspace(1) %p, i64 %j
  %u = load i32, ptr addrspace(1) %first
  %v = load i32, ptr addrspace(1) %second
  %r = sub i32 %u, %v
  ret i32 %r
}

; The first index wraps to 0, and so is not next to the second.
; NEEDS: wrapping_neighbour_to_opaque -mcpu=gfx900
define i32 @neighbour_that_wraps(ptr addrspace(1) %p, i1 %c) {
  %x = select i1 %c, i16 -2004, i16 8
  %a = add i16 %x, 2004
  %b = add nuw i16 %x, 2003
  %i = zext i16 %a to i64
  %j = zext i16 %b to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %second = getelementptr i32, ptr addrspace(1) %p, i64 %j
  %u = load i32, ptr addrspace(1) %first
  %v = load i32, ptr addrspace(1) %second
  %r = sub i32 %u, %v
  ret i32 %r
}

; One index, but two strides. GVN makes one value of the two masks.
; NEEDS: wrapping_neighbour_to_opaque -mcpu=gfx1100
define i32 @neighbour_of_another_type(ptr addrspace(1) %p, i32 %x) {
  %i = and i32 %x, 5
  %j = and i32 %x, 5
  %first = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %second = getelementptr i64, ptr addrspace(1) %p, i32 %j
  %u = load i32, ptr addrspace(1) %first
  %v = load i32, ptr addrspace(1) %second
  %r = sub i32 %u, %v
  ret i32 %r
}

; The difference is poison where it wraps, and is then not chosen.
define i32 @unused_difference(ptr addrspace(1) %p, i8 noundef %a, i8 noundef %b, i8 noundef %k) {
  %d = sub nsw i8 %b, %a
  %y = add i8 %d, %k
  %i = sext i8 %a to i64
  %j = sext i8 %b to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %second = getelementptr i32, ptr addrspace(1) %p, i64 %j
  %u = load i32, ptr addrspace(1) %first
  %v = load i32, ptr addrspace(1) %second
  %r = sub i32 %u, %v
  %x = xor i8 %a, %b
  %same = icmp sge i8 %x, 0
  %dd = sext i8 %y to i32
  %s = select i1 %same, i32 %dd, i32 0
  %t = add i32 %r, %s
  ret i32 %t
}

; The difference that promises not to wrap is not the one that slsr takes.
define i32 @twin_difference(ptr addrspace(1) %p, i8 noundef %a, i8 noundef %b) {
entry:
  %x = xor i8 %a, %b
  %same = icmp sge i8 %x, 0
  br i1 %same, label %then, label %join
then:
  %d = sub nsw i8 %b, %a
  %q = sdiv i8 %d, 3
  br label %join
join:
  %s = phi i8 [ %q, %then ], [ 0, %entry ]
  %w = sub i8 %b, %a
  %m = add i8 %w, %s
  %i = sext i8 %a to i64
  %j = sext i8 %b to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %second = getelementptr i32, ptr addrspace(1) %p, i64 %j
  %u = load i32, ptr addrspace(1) %first
  %v = load i32, ptr addrspace(1) %second
  %r = sub i32 %u, %v
  %dd = sext i8 %m to i32
  %t = add i32 %r, %dd
  ret i32 %t
}

define i32 @unused_sum_of_steps(ptr addrspace(1) %p, i8 noundef %a, i8 noundef %u, i8 noundef %v, i8 noundef %k) {
  %d = add nsw i8 %u, %v
  %y = mul i8 %d, %k
  %b0 = add nsw i8 %a, %u
  %b = add nsw i8 %b0, %v
  %i = sext i8 %a to i64
  %j = sext i8 %b to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %second = getelementptr i32, ptr addrspace(1) %p, i64 %j
  %l = load i32, ptr addrspace(1) %first
  %m = load i32, ptr addrspace(1) %second
  %r = sub i32 %l, %m
  %y2 = add i8 %d, %k
  %x = xor i8 %u, %v
  %safe = icmp slt i8 %x, 0
  %dd = sext i8 %y2 to i32
  %s = select i1 %safe, i32 %dd, i32 0
  %t = add i32 %r, %s
  ret i32 %t
}

; The first address is poison where its index wraps, and is then not used.
define i32 @unused_basis(ptr addrspace(1) %p, i8 noundef %x, i8 noundef %y) {
entry:
  %a = sub nsw i8 %x, %y
  %i = sext i8 %a to i64
  %j = sext i8 %x to i64
  %first = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %second = getelementptr i32, ptr addrspace(1) %p, i64 %j
  %v = load i32, ptr addrspace(1) %second
  %m = xor i8 %x, %y
  %same = icmp sge i8 %m, 0
  br i1 %same, label %then, label %join
then:
  %u = load i32, ptr addrspace(1) %first
  br label %join
join:
  %s = phi i32 [ %u, %then ], [ 0, %entry ]
  %r = sub i32 %s, %v
  ret i32 %r
}

; NEEDS: inserted_index_to_bounded -mcpu=gfx1100
define i32 @insert_out_of_range(<16 x i32> %v, i32 %kept, i32 inreg %x) {
  %i = and i32 %x, 31
  %changed = insertelement <16 x i32> %v, i32 5, i32 %i
  %last = extractelement <16 x i32> %changed, i32 15
  %inside = icmp ult i32 %i, 16
  %chosen = select i1 %inside, i32 %last, i32 0
  %j = lshr i32 %x, 28
  %other = extractelement <16 x i32> %changed, i32 %j
  %second = select i1 %inside, i32 %other, i32 0
  %sum = add i32 %chosen, %second
  %r = add i32 %sum, %kept
  ret i32 %r
}
