; CPUS: gfx900,gfx1200
target triple = "amdgcn-amd-amdpal"

define i32 @loop_tested_at_the_top(i32 %x, i32 inreg %n, ptr addrspace(1) %p) {
entry:
  br label %head
head:
  %step = phi i32 [ 32, %entry ], [ %half, %latch ]
  %end = icmp eq i32 %step, 0
  br i1 %end, label %done, label %test
test:
  %in = icmp ult i32 %x, %step
  br i1 %in, label %work, label %latch
work:
  store i32 %step, ptr addrspace(1) %p
  br label %latch
latch:
  %half = lshr i32 %step, 1
  br label %head
done:
  ret i32 %x
}

define amdgpu_ps float @discard_on_a_compare(float %a) {
  %alive = fcmp ogt float %a, 0.0
  call void @llvm.amdgcn.kill(i1 %alive)
  ret float %a
}

define amdgpu_ps float @demote_in_a_branch(float %a, i32 %x, i32 %y) {
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %arm, label %join
arm:
  %alive = icmp slt i32 %x, %y
  call void @llvm.amdgcn.wqm.demote(i1 %alive)
  br label %join
join:
  ret float %a
}

define void @row_of_ifs(ptr addrspace(1) %p, i32 %x, i32 %y) {
entry:
  %a = icmp sgt i32 %x, 5
  br i1 %a, label %first, label %between
first:
  store i32 %y, ptr addrspace(1) %p
  br label %between
between:
  %b = icmp sgt i32 %y, 7
  br i1 %b, label %second, label %done
second:
  %q = getelementptr i32, ptr addrspace(1) %p, i64 3
  store i32 %x, ptr addrspace(1) %q
  br label %done
done:
  ret void
}

define i32 @boolean_from_both_arms(i32 %x, i32 %y) {
entry:
  %odd = trunc i32 %y to i1
  br i1 %odd, label %then, label %else
then:
  %a = icmp sgt i32 %x, 0
  br label %join
else:
  %b = icmp slt i32 %x, %y
  br label %join
join:
  %c = phi i1 [ %a, %then ], [ %b, %else ]
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @boolean_out_of_a_loop(i32 %x) {
entry:
  %n = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %even = phi i1 [ true, %entry ], [ %odd, %loop ]
  %square = mul i32 %i, %x
  %small = icmp ult i32 %square, 4096
  %odd = xor i1 %even, %small
  %next = add i32 %i, 1
  %end = icmp uge i32 %i, %n
  br i1 %end, label %done, label %loop
done:
  %r = select i1 %odd, i32 %x, i32 9
  ret i32 %r
}

define i32 @vote(i32 %x, i32 %y) {
entry:
  %low = icmp ult i32 %x, 12
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 %low)
  %any = icmp ne i64 %lanes, 0
  br i1 %any, label %some, label %done
some:
  %product = mul i32 %x, %y
  br label %done
done:
  %r = phi i32 [ %product, %some ], [ %y, %entry ]
  ret i32 %r
}

define i32 @uniform_ballot(i32 inreg %u) {
  %low = icmp ult i32 %u, 12
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 %low)
  %word = trunc i64 %lanes to i32
  ret i32 %word
}

define i32 @no_common_bits(i32 inreg %u, i32 inreg %v, i32 %x) {
entry:
  %both = and i32 %u, %v
  %any = icmp ne i32 %both, 0
  br i1 %any, label %some, label %done
some:
  %product = mul i32 %x, %x
  br label %done
done:
  %r = phi i32 [ %product, %some ], [ %x, %entry ]
  ret i32 %r
}

define i32 @scalar_bit(i32 inreg %u, i32 inreg %v, i32 inreg %w) {
  %odd = trunc i32 %u to i1
  %r = select i1 %odd, i32 %v, i32 %w
  ret i32 %r
}

define i32 @scalar_masks(i32 inreg %u, i32 inreg %v, i32 inreg %w) {
  %less = icmp slt i32 %u, %v
  %mask = sext i1 %less to i32
  %kept = and i32 %mask, %w
  %low = icmp ult i32 %v, %w
  %all = sext i1 %low to i32
  %r = xor i32 %kept, %all
  ret i32 %r
}

define i32 @one_but_not_the_other(i32 %x, i32 %y, i32 %z) {
  %a = icmp slt i32 %x, %y
  %b = icmp ult i32 %y, %z
  %same = icmp eq i1 %a, %b
  %c = icmp sgt i32 %z, 0
  %both = and i1 %same, %c
  %r = select i1 %both, i32 %x, i32 %z
  ret i32 %r
}

define i32 @zero_or_four(i32 %x, i32 %y) {
  %c = icmp slt i32 %x, %y
  %k = select i1 %c, i32 0, i32 4
  %m = select i1 %c, i32 %x, i32 %y
  %r = xor i32 %k, %m
  ret i32 %r
}

define i1 @nan_or_infinite(float %x) {
  %nan = fcmp uno float %x, 0.0
  %infinite = call i1 @llvm.is.fpclass.f32(float %x, i32 516)
  %r = or i1 %nan, %infinite
  ret i1 %r
}

define i32 @sum_unless_it_overflows(i32 %x, i32 %y) {
  %pair = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 %y)
  %sum = extractvalue { i32, i1 } %pair, 0
  %over = extractvalue { i32, i1 } %pair, 1
  %r = select i1 %over, i32 %x, i32 %sum
  ret i32 %r
}

define i64 @wrapping_decrement(i64 %x) {
  %less = sub i64 %x, 1
  %zero = icmp eq i64 %x, 0
  %above = icmp ugt i64 %x, 42
  %wraps = or i1 %zero, %above
  %r = select i1 %wraps, i64 42, i64 %less
  ret i64 %r
}

define i32 @swap_loop(ptr addrspace(1) %p, i32 %x) {
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x seq_cst
  ret i32 %old
}

define void @scalar_pointer_sum(ptr inreg %p) {
  %q = getelementptr i8, ptr %p, i64 16
  store volatile i32 0, ptr %q
  %far = ptrtoint ptr %q to i64
  store i64 %far, ptr %p
  ret void
}

define i32 @unreached_undefined_branch(i32 %x, i32 inreg %u) {
entry:
  %square = mul i32 %u, %u
  %low = and i32 %square, 3
  %never = icmp eq i32 %low, 3
  br i1 %never, label %undefined, label %done
undefined:
  br i1 undef, label %arm, label %done
arm:
  %product = mul i32 %x, %x
  br label %done
done:
  %r = phi i32 [ %x, %entry ], [ 1, %undefined ], [ %product, %arm ]
  ret i32 %r
}
