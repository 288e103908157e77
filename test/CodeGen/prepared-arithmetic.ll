; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}one_short_lane:
; CHECK: v_cmp_{{n?}}gt_f32{{.*}} 0,
define <2 x i32> @one_short_lane(<2 x i32> noundef %a, <2 x i32> noundef %b, i1 %c) {
  %xs = select i1 %c, <2 x i32> <i32 12127484, i32 -5>, <2 x i32> %a
  %ys = select i1 %c, <2 x i32> <i32 15, i32 7>, <2 x i32> %b
  %x = and <2 x i32> %xs, <i32 u0xffffff, i32 -1>
  %short = and <2 x i32> %ys, <i32 u0xffffff, i32 -1>
  %y = or <2 x i32> %short, splat (i32 1)
  %r = urem <2 x i32> %x, %y
  ret <2 x i32> %r
}

; CHECK-LABEL: {{^}}least_word_by_minus_one:
; CHECK: _co_ci_u32
define i64 @least_word_by_minus_one(i32 %a, i32 %b) {
  %least = and i32 %a, u0x80000000
  %small = or i32 %b, -2
  %x = sext i32 %least to i64
  %y = sext i32 %small to i64
  %r = sdiv i64 %x, %y
  ret i64 %r
}

; CHECK-LABEL: {{^}}fraction_of_infinity:
; CHECK: v_fract_f32
; CHECK: v_min_f32{{.*}} 0x3f7fffff
define float @fraction_of_infinity(float %x) {
  %whole = call float @llvm.floor(float %x)
  %part = fsub float %x, %whole
  %below = call float @llvm.minnum(float %part, float 0x3FEFFFFFE0000000)
  %bad = fcmp uno float %x, 0.0
  %r = select i1 %bad, float %x, float %below
  ret float %r
}

; The math libraries' own guard makes the bound needless.
; CHECK-LABEL: {{^}}fraction_or_zero:
; CHECK-NOT: v_min_f32
; CHECK: v_fract_f32
; CHECK-NOT: v_min_f32
define float @fraction_or_zero(float %x) {
  %whole = call float @llvm.floor(float %x)
  %part = fsub float %x, %whole
  %below = call float @llvm.minnum(float %part, float 0x3FEFFFFFE0000000)
  %bad = fcmp uno float %x, 0.0
  %kept = select i1 %bad, float %x, float %below
  %infinite = call i1 @llvm.is.fpclass(float %x, i32 516)
  %r = select i1 %infinite, float 0.0, float %kept
  ret float %r
}

; CHECK-LABEL: {{^}}huge_integer:
; CHECK: 0x7f800000
define float @huge_integer(i64 %x, i8 %amount) {
  %wide = sext i64 %x to i256
  %by = zext i8 %amount to i256
  %huge = shl i256 %wide, %by
  %r = sitofp i256 %huge to float
  ret float %r
}

; CHECK-LABEL: {{^}}saturated_to_128_bits:
; CHECK: 0x7f000000
define i128 @saturated_to_128_bits(float %x) {
  %r = call i128 @llvm.fptosi.sat(float %x)
  ret i128 %r
}

; CHECK-LABEL: {{^}}sign_of_a_moved_sum:
; CHECK: 0x64
define i32 @sign_of_a_moved_sum(i2 %start) {
entry:
  %first = sext i2 %start to i32
  br label %loop
loop:
  %i = phi i32 [ %first, %entry ], [ %next, %body ]
  %total = phi i32 [ 0, %entry ], [ %more, %body ]
  %sum = add nsw i32 %i, 5
  %again = icmp samesign slt i32 %sum, 9
  br i1 %again, label %body, label %exit
body:
  %small = icmp ult i32 %i, 4
  %step = select i1 %small, i32 1, i32 100
  %more = add i32 %total, %step
  %next = add i32 %i, 1
  br label %loop
exit:
  ret i32 %total
}

; CHECK-LABEL: {{^}}stride_that_wraps:
; CHECK-COUNT-2: v_bfe_i32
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

; CHECK-LABEL: {{^}}neighbour_that_wraps:
; CHECK-COUNT-2: global_load_b32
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

; CHECK-LABEL: {{^}}approximate_quotient:
; CHECK: v_div_fixup_f64
; NEEDS: approximate_double_quotient_to_exact -mcpu=gfx1100
; WRONG: \A(?![\s\S]*v_div_fixup)
define double @approximate_quotient(double %x, double %y) {
  %r = fdiv afn double %x, %y
  ret double %r
}
