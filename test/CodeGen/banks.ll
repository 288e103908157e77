; RUN: %llc -mcpu=gfx900 -burnish-verify-banks %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mcpu=gfx1100 -burnish-verify-banks %s -o - | FileCheck %s --check-prefixes=GFX11

define i32 @divergent_phi_of_constants(i32 %a, i32 %b) {
entry:
  %c = icmp slt i32 %a, %b
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i32 [ 7, %entry ], [ 9, %then ]
  ret i32 %r
}

define amdgpu_ps float @uniform_loop_phi(ptr addrspace(4) inreg %p, i64 inreg %n, float %x) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %j, %loop ]
  %s = phi float [ %x, %entry ], [ %r, %loop ]
  %a = getelementptr float, ptr addrspace(4) %p, i64 %i
  %v = load float, ptr addrspace(4) %a
  %r = fmul float %s, %v
  %j = add i64 %i, 3
  %c = icmp eq i64 %j, %n
  br i1 %c, label %exit, label %loop
exit:
  ret float %r
}

define amdgpu_ps float @dynamic_vector_index(<16 x float> %v, i32 inreg %n) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %s = phi float [ 1.0, %entry ], [ %r, %loop ]
  %e = extractelement <16 x float> %v, i32 %i
  %r = fmul float %s, %e
  %j = add i32 %i, 1
  %c = icmp eq i32 %j, %n
  br i1 %c, label %exit, label %loop
exit:
  ret float %r
}

define i32 @uniform_division(i32 inreg %a, i32 inreg %b, i32 %x) {
  %q = udiv i32 %a, %b
  %r = xor i32 %q, %x
  ret i32 %r
}

define amdgpu_ps void @uniform_bool_branch(i32 inreg %n, i32 %x, ptr addrspace(3) %p) {
  %c = icmp slt i32 %n, 2
  br i1 %c, label %a, label %b
a:
  store volatile i32 %x, ptr addrspace(3) %p
  br label %end
b:
  %v = load volatile i32, ptr addrspace(3) %p
  br label %end
end:
  ret void
}

define amdgpu_ps void @lane_mask_phi_constants(i32 %x, i32 %y, ptr addrspace(3) %p) {
entry:
  %c = icmp eq i32 %x, 0
  br i1 %c, label %a, label %b
a:
  store volatile i32 %y, ptr addrspace(3) %p
  br label %b
b:
  %k = phi i1 [ false, %entry ], [ true, %a ]
  %v = select i1 %k, i32 %y, i32 7
  store i32 %v, ptr addrspace(3) %p
  ret void
}

define amdgpu_ps float @phi_constant_via_sgpr(i32 %n, ptr addrspace(3) %p) {
entry:
  %c = icmp slt i32 %n, 2
  br i1 %c, label %a, label %end
a:
  %v = load float, ptr addrspace(3) %p
  br label %end
end:
  %r = phi float [ 0.0, %entry ], [ %v, %a ]
  ret float %r
}

define amdgpu_ps float @flag(i64 inreg %len, i32 inreg %mode) {
entry:
  %check = icmp eq i32 %mode, 7
  br i1 %check, label %test, label %join
test:
  %big = icmp ugt i64 %len, 900
  br label %join
join:
  %f = phi i1 [ %big, %test ], [ true, %entry ]
  %r = select i1 %f, float 4.0, float 0.5
  ret float %r
}

define i64 @counter_leaves_in_a_pair(i64 %x) {
entry:
  %low = trunc i64 %x to i32
  %n = and i32 %low, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %wide = zext i32 %i to i64
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %exit
exit:
  %r = xor i64 %wide, %x
  ret i64 %r
}

define i32 @uniform_condition(i32 inreg %a, i32 inreg %b, i32 %x, i32 %y) {
  %c = icmp ult i32 %a, %b
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @wide_compare_feeds_scalars(i64 inreg %a, i64 inreg %b, i32 inreg %x, i32 inreg %y) {
  %c = icmp ult i64 %a, %b
  %s = select i1 %c, i32 %x, i32 %y
  %t = mul i32 %s, %x
  %u = xor i32 %t, %s
  %v = mul i32 %u, %y
  %w = sub i32 %v, %t
  %r = mul i32 %w, %u
  ret i32 %r
}

define i32 @read_scalar(i32 inreg %a, i32 inreg %b) {
  %sum = add i32 %a, %b
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %sum)
  ret i32 %r
}

define <4 x i32> @free_value_in_switch(<2 x i64> %bits, i32 %x) {
entry:
  %way = and i32 %x, 3
  switch i32 %way, label %other [ i32 0, label %zero
                                  i32 2, label %two ]
zero:
  br label %join
two:
  br label %join
other:
  %free = bitcast <2 x i64> %bits to <4 x i32>
  br label %join
join:
  %r = phi <4 x i32> [ zeroinitializer, %zero ], [ splat (i32 1), %two ], [ %free, %other ]
  ret <4 x i32> %r
}
