; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: saturating_shift_to_select -mcpu=gfx900
define i32 @saturated_logic(i32 %x, i32 %y) {
  %a = call i32 @llvm.ushl.sat(i32 %x, i32 2)
  %b = and i32 %a, %y
  %r = call i32 @llvm.ushl.sat(i32 %b, i32 3)
  ret i32 %r
}

define <2 x i16> @signed_saturated_logic(<2 x i16> %x, <2 x i16> %y) {
  %a = call <2 x i16> @llvm.sshl.sat(<2 x i16> %x, <2 x i16> splat (i16 2))
  %b = xor <2 x i16> %a, %y
  %r = call <2 x i16> @llvm.sshl.sat(<2 x i16> %b, <2 x i16> splat (i16 3))
  ret <2 x i16> %r
}

; NEEDS: wide_integer_pointer_to_truncation -mcpu=gfx900
define i64 @through_short_pointer(i64 %x) {
  %p = inttoptr i64 %x to ptr addrspace(3)
  %r = ptrtoint ptr addrspace(3) %p to i64
  ret i64 %r
}

; NEEDS: crossed_clamp_to_opaque -mcpu=gfx900
define i16 @crossed_clamp(i64 %x) noinline optnone {
  %a = call i64 @llvm.smax(i64 %x, i64 100)
  %b = call i64 @llvm.smin(i64 %a, i64 5)
  %r = trunc i64 %b to i16
  ret i16 %r
}

define i16 @crossed_selects(i64 %x) noinline optnone {
  %below = icmp slt i64 %x, -9
  %a = select i1 %below, i64 %x, i64 -9
  %above = icmp sgt i64 %a, 70
  %b = select i1 %above, i64 %a, i64 70
  %r = trunc i64 %b to i16
  ret i16 %r
}

; NEEDS: median_call_to_opaque -mcpu=gfx900
define float @negated_median(float %x, float %y, float %z) {
  %m = call float @llvm.amdgcn.fmed3(float %x, float %y, float %z)
  %r = fneg float %m
  ret float %r
}

define half @subtracted_median(half %x, half %y, half %z) {
  %m = call half @llvm.amdgcn.fmed3(half %x, half %y, half %z)
  %r = fsub half -0.0, %m
  ret half %r
}

define i32 @undefined_then_defined(ptr addrspace(1) %p, i32 %x) {
  store volatile i32 undef, ptr addrspace(1) %p
  store volatile i32 7, ptr addrspace(1) %p
  %r = add i32 %x, 1
  ret i32 %r
}

; NEEDS: legacy_product_to_opaque -mcpu=gfx900
define float @negated_legacy_product(float %x, float %y) {
  %m = call float @llvm.amdgcn.fmul.legacy(float %x, float %y)
  %r = fneg float %m
  ret float %r
}

define i32 @two_first_lanes(i32 %x, i32 %y) {
  %c = icmp slt i32 %y, 0
  %all = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  br i1 %c, label %some, label %end
some:
  %few = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %a = and i32 %x, %all
  %b = and i32 %y, %few
  %s = xor i32 %a, %b
  br label %end
end:
  %r = phi i32 [0, %0], [%s, %some]
  ret i32 %r
}

; NEEDS: repeated_wave_call_to_opaque -mcpu=gfx900
define i64 @two_ballots(i32 %x, i32 %y) {
  %c = icmp slt i32 %y, 0
  %odd = trunc i32 %x to i1
  %all = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  br i1 %c, label %some, label %end
some:
  %few = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %s = select i1 %odd, i64 %all, i64 %few
  br label %end
end:
  %r = phi i64 [0, %0], [%s, %some]
  ret i64 %r
}

; NEEDS: self_division_to_opaque -mcpu=gfx900
define float @self_division_after_two_others(float %x, float %d, float %y) {
  %a = fdiv arcp float %x, %d
  %b = fdiv arcp float %y, %d
  %one = fdiv arcp float %d, %d
  %s = fmul float %a, %one
  %r = fmul float %s, %b
  ret float %r
}

define float @self_division(float %x, float %y, i1 %c) {
  %d = select i1 %c, float 4.0, float 0.5
  %a = fdiv arcp float %x, %d
  %one = fdiv arcp float %d, %d
  %r = fmul float %a, %one
  ret float %r
}

; A scalar select is still whole when the last combiner sees it.
define i32 @either_first_lane(i32 %x, i32 %y, i1 inreg %which) {
  %c = icmp slt i32 %y, 0
  %all = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  br i1 %c, label %some, label %end
some:
  %few = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %s = select i1 %which, i32 %all, i32 %few
  br label %end
end:
  %r = phi i32 [0, %0], [%s, %some]
  ret i32 %r
}

define i32 @either_allocation(i1 %which) noinline optnone {
  br label %later
later:
  %a = alloca i32, addrspace(5)
  %b = alloca i32, addrspace(5)
  store volatile i32 1, ptr addrspace(5) %a
  store volatile i32 2, ptr addrspace(5) %b
  %p = select i1 %which, ptr addrspace(5) %a, ptr addrspace(5) %b
  %r = load volatile i32, ptr addrspace(5) %p
  ret i32 %r
}

; NEEDS: fall_through_to_branch -mcpu=gfx900
define float @negated_after_its_block(float %x, float %y, i32 %n) {
entry:
  %count = and i32 %n, 3
  %product = fmul float %x, %y
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 1.0, %entry ], [ %more, %loop ]
  %more = fadd float %sum, %product
  %next = add i32 %trip, 1
  %again = icmp ult i32 %trip, %count
  br i1 %again, label %loop, label %exit
exit:
  %negated = fneg float %product
  %less = fcmp olt float %more, %x
  %r = select i1 %less, float %negated, float %y
  ret float %r
}

; NEEDS: reciprocal_to_unshared -mcpu=gfx900
define float @reciprocal_and_quotient(float %x, float %y) {
  %reciprocal = fdiv fast float 1.0, %y
  %quotient = fdiv fast float %x, %y
  %r = call float @llvm.maxnum(float %reciprocal, float %quotient)
  ret float %r
}

; NEEDS: foldable_dividend_to_opaque -mcpu=gfx900
define float @reciprocal_of_a_freeze(float %x, float %y) noinline optnone {
  %one = freeze float 1.0
  %reciprocal = fdiv fast float %one, %y
  %quotient = fdiv fast float %x, %y
  %r = call float @llvm.maxnum(float %reciprocal, float %quotient)
  ret float %r
}

define float @reciprocal_of_an_element(float %x, float %y) noinline optnone {
  %v = insertelement <2 x float> <float 1.0, float poison>, float %x, i32 1
  %one = extractelement <2 x float> %v, i32 0
  %reciprocal = fdiv fast float %one, %y
  %quotient = fdiv fast float %x, %y
  %r = call float @llvm.maxnum(float %reciprocal, float %quotient)
  ret float %r
}

define double @reciprocal_of_a_select(double %x, double %y, i32 %n) noinline optnone {
  %m = or i32 %n, 1
  %c = icmp ne i32 %m, 0
  %one = select i1 %c, double 1.0, double %x
  %reciprocal = fdiv arcp double %one, %y
  %quotient = fdiv arcp double %x, %y
  %r = call double @llvm.maxnum(double %reciprocal, double %quotient)
  ret double %r
}

define i16 @crossed_clamp_in_vector(i64 %x) noinline optnone {
  %a = call i64 @llvm.smax(i64 %x, i64 100)
  %b = call i64 @llvm.smin(i64 %a, i64 5)
  %v = insertelement <2 x i64> poison, i64 %b, i32 1
  %e = extractelement <2 x i64> %v, i32 1
  %r = trunc i64 %e to i16
  ret i16 %r
}

define i16 @crossed_bound_in_vector(i64 %x) noinline optnone {
  %a = call i64 @llvm.smax(i64 %x, i64 100)
  %v = insertelement <2 x i64> poison, i64 %a, i32 1
  %e = extractelement <2 x i64> %v, i32 1
  %b = call i64 @llvm.smin(i64 %e, i64 5)
  %r = trunc i64 %b to i16
  ret i16 %r
}

define i16 @crossed_clamp_in_freeze(i64 noundef %x) noinline optnone {
  %a = call i64 @llvm.smax(i64 %x, i64 100)
  %e = freeze i64 %a
  %b = call i64 @llvm.smin(i64 %e, i64 5)
  %f = freeze i64 %b
  %r = trunc i64 %f to i16
  ret i16 %r
}
