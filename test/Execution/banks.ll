; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: divergent_phi_to_vgpr -mcpu=gfx900
define i32 @constants_at_divergent_join(i32 %a, i32 %b) {
entry:
  %c = icmp slt i32 %a, %b
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i32 [ 7, %entry ], [ 9, %then ]
  ret i32 %r
}

; Each lane must keep the counter and the flag of its own last iteration.
define i32 @counter_leaves_divergent_loop(i32 %x, i32 inreg %step) {
entry:
  %n = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %scaled = mul i32 %i, %step
  %small = icmp slt i32 %scaled, 5
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %exit
exit:
  %r = select i1 %small, i32 %next, i32 %scaled
  ret i32 %r
}

; NEEDS: boolean_phi_to_lane_mask -mcpu=gfx900
define i32 @flag_at_uniform_join(i64 inreg %length, i32 inreg %mode, i32 %x) {
entry:
  %check = icmp slt i32 %mode, 7
  br i1 %check, label %test, label %join
test:
  %big = icmp ugt i64 %length, 900
  br label %join
join:
  %flag = phi i1 [ %big, %test ], [ true, %entry ]
  %r = select i1 %flag, i32 %x, i32 5
  ret i32 %r
}

define i32 @flag_round_uniform_loop(i32 inreg %x, i32 inreg %y) {
entry:
  %n = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %odd = phi i1 [ false, %entry ], [ %even, %loop ]
  %sum = phi i32 [ %y, %entry ], [ %total, %loop ]
  %term = select i1 %odd, i32 %x, i32 %i
  %total = add i32 %sum, %term
  %even = xor i1 %odd, true
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %exit
exit:
  ret i32 %total
}

define i32 @flag_at_divergent_join(i32 %x, i32 %y) {
entry:
  %c = icmp slt i32 %x, %y
  br i1 %c, label %then, label %join
then:
  %d = icmp ugt i32 %x, 99
  br label %join
join:
  %flag = phi i1 [ false, %entry ], [ %d, %then ]
  %r = select i1 %flag, i32 %y, i32 7
  ret i32 %r
}

define i32 @uniform_else(i32 inreg %n, i32 %x) {
entry:
  %c = icmp slt i32 %n, 2
  br i1 %c, label %then, label %else
then:
  %a = mul i32 %x, %x
  br label %join
else:
  %b = xor i32 %x, 77
  br label %join
join:
  %r = phi i32 [ %a, %then ], [ %b, %else ]
  ret i32 %r
}

define i32 @uniform_condition(i32 inreg %a, i32 inreg %b, i32 %x, i32 %y) {
  %c = icmp ult i32 %a, %b
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

; Only some lanes run the division, so lane 0 may not have its reciprocal.
; NEEDS: vector_copy_to_readfirstlane -mcpu=gfx900
define i32 @uniform_division_in_divergent_arm(i32 inreg %a, i32 inreg %b, i32 %x) {
entry:
  %c = icmp slt i32 %x, 0
  br i1 %c, label %then, label %join
then:
  %half = ashr i32 %a, 1
  %odd = or i32 %b, 1
  %q = sdiv i32 %half, %odd
  br label %join
join:
  %r = phi i32 [ %x, %entry ], [ %q, %then ]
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

; NEEDS: free_phi_input_to_pinned -mcpu=gfx900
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

; The counter shares a register pair with a value that was never scalar.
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

; The or is sunk out of the loop, and must still see each lane's own count.
define i16 @counter_used_only_after_loop(i16 %a0, <4 x i16> %a1) {
entry:
  %v1 = bitcast i16 %a0 to <2 x i8>
  %v2 = sext i16 %a0 to i32
  %v3 = and i32 %v2, 1
  %v4 = insertelement <2 x i8> %v1, i8 124, i32 %v3
  %v5 = extractelement <4 x i16> %a1, i32 1
  %v6 = zext i16 %v5 to i32
  %v7 = and i32 %v6, 7
  br label %loop8
loop8:
  %v10 = phi i32 [ 0, %entry ], [ %v20, %loop8 ]
  %v11 = phi <2 x i8> [ %v4, %entry ], [ %v16, %loop8 ]
  %v12 = phi i32 [ 262143, %entry ], [ %v12, %loop8 ]
  %v13 = trunc i32 %v10 to i16
  %v14 = bitcast <2 x i8> %v4 to i16
  %v15 = call i16 @llvm.fshr(i16 %v13, i16 %v14, i16 1)
  %v16 = bitcast i16 %v15 to <2 x i8>
  %v17 = extractelement <2 x i8> %v11, i32 1
  %v18 = zext i8 %v17 to i32
  %v19 = icmp ugt i32 %v12, %v18
  %v20 = add i32 %v10, 1
  %v21 = icmp ult i32 %v10, %v7
  br i1 %v21, label %loop8, label %done9
done9:
  %v22 = phi <2 x i8> [ %v16, %loop8 ]
  %v23 = trunc i32 %v10 to i16
  %v24 = bitcast <2 x i8> %v22 to i16
  %v25 = xor i16 %v23, %v24
  ret i16 %v25
}

; The rule for phis alone also makes this right, so it is off.
; NEEDS: loop_exit_value_to_vgpr -mcpu=gfx900 -burnish-disable-rule=divergent_phi_to_vgpr
define i32 @first_lane_leaves_divergent_loop(i32 %x, ptr addrspace(4) inreg %p) {
entry:
  %n = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %q = getelementptr i32, ptr addrspace(4) %p, i32 %i
  %v = load volatile i32, ptr addrspace(4) %q
  %u = call i32 @llvm.amdgcn.readfirstlane(i32 %v)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %exit
exit:
  %r = mul i32 %u, %u
  ret i32 %r
}

; Few lanes take the arm, so the first one is mostly off there.
; NEEDS: scalar_boolean_freeze_to_word -mcpu=gfx1100
define i32 @frozen_boolean_without_first_lane(i32 inreg %u, i32 %d) {
entry:
  %hash = mul i32 %d, 2654435761
  %rare = icmp ugt i32 %hash, 3500000000
  br i1 %rare, label %arm, label %join
arm:
  %uniform = icmp ne i32 %u, 9
  %large = icmp ugt i32 %d, 2000000000
  %either = select i1 %large, i1 true, i1 %uniform
  %number = zext i1 %either to i32
  br label %join
join:
  %r = phi i32 [ 0, %entry ], [ %number, %arm ]
  ret i32 %r
}
