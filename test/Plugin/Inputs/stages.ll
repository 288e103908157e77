; Work for each stage.

define i64 @wide_mask(i64 %w) {
  %edge = shl i64 1, %w
  %mask = add i64 %edge, -1
  ret i64 %mask
}

define i64 @wide_extension(i64 %x) {
  %up = shl i64 %x, 20
  %down = ashr i64 %up, 20
  ret i64 %down
}

define i32 @field(i32 %x, i32 %n) {
  %amount = and i32 %n, 31
  %shifted = lshr i32 %x, %amount
  %field = and i32 %shifted, 255
  ret i32 %field
}

define i32 @chosen(i1 %c, ptr addrspace(1) %p) {
entry:
  br i1 %c, label %then, label %join
then:
  store i32 0, ptr addrspace(1) %p
  br label %join
join:
  %k = phi i32 [ 3, %entry ], [ 5, %then ]
  ret i32 %k
}

define amdgpu_kernel void @quotient(ptr addrspace(1) %p, i32 %x, i32 %y) {
  %q = udiv i32 %x, %y
  store i32 %q, ptr addrspace(1) %p
  ret void
}
