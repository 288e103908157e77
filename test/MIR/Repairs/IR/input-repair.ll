; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx942 -burnish-input-repair %s | FileCheck %s
; RUN: %opt -mcpu=gfx942 -burnish-input-repair %s -o %t
; RUN: FileCheck %s -check-prefix=MODULE < %t

; MODULE: @0 = {{.*}} c"%%%d %-9.4s\00"
; MODULE: @1 = {{.*}} c"four \00"

@format = addrspace(4) constant [12 x i8] c"%%%d %-9.7s\00"
@four = addrspace(4) constant [5 x i8] c"four\00"
@five = addrspace(4) constant [6 x i8] c"fives\00"
declare i32 @printf(ptr addrspace(4), ...)

define float @huge_integer_to_infinity(i256 %x) {
; CHECK-LABEL: define {{.*}}@huge_integer_to_infinity(
; CHECK-SAME: i256 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = icmp slt i256 %x, 0
; CHECK-NEXT: [[R1:%[0-9]+]] = sub i256 0, %x
; CHECK-NEXT: [[R2:%[0-9]+]] = select i1 [[R0]], i256 [[R1]], i256 %x
; CHECK-NEXT: [[R3:%[0-9]+]] = trunc i256 [[R2]] to i128
; CHECK-NEXT: [[R4:%[0-9]+]] = uitofp i128 [[R3]] to float
; CHECK-NEXT: [[R5:%[0-9]+]] = lshr i256 [[R2]], 128
; CHECK-NEXT: [[R6:%[0-9]+]] = icmp eq i256 [[R5]], 0
; CHECK-NEXT: [[R7:%[0-9]+]] = select i1 [[R6]], float [[R4]], float 0x7FF0000000000000
; CHECK-NEXT: [[R8:%[0-9]+]] = fneg float [[R7]]
; CHECK-NEXT: [[R9:%[0-9]+]] = select i1 [[R0]], float [[R8]], float [[R7]]
; CHECK-NEXT: ret float [[R9]]
  %r = sitofp i256 %x to float
  ret float %r
}

define double @huge_integer_to_infinity__not_too_large(i256 %x) {
; CHECK-LABEL: define {{.*}}@huge_integer_to_infinity__not_too_large(
; CHECK-SAME: i256 %x)
; CHECK-NEXT: %r = uitofp i256 %x to double
; CHECK-NEXT: ret double %r
  %r = uitofp i256 %x to double
  ret double %r
}

define i128 @wide_saturation_to_selects(float %x) {
; CHECK-LABEL: define {{.*}}@wide_saturation_to_selects(
; CHECK-SAME: float %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = fptosi float %x to i128
; CHECK-NEXT: [[R1:%[0-9]+]] = fcmp oge float %x, 0x47E0000000000000
; CHECK-NEXT: [[R2:%[0-9]+]] = select i1 [[R1]], i128 170141183460469231731687303715884105727, i128 [[R0]]
; CHECK-NEXT: [[R3:%[0-9]+]] = fcmp ole float %x, 0xC7E0000000000000
; CHECK-NEXT: [[R4:%[0-9]+]] = select i1 [[R3]], i128 -170141183460469231731687303715884105728, i128 [[R2]]
; CHECK-NEXT: [[R5:%[0-9]+]] = fcmp uno float %x, %x
; CHECK-NEXT: [[R6:%[0-9]+]] = select i1 [[R5]], i128 0, i128 [[R4]]
; CHECK-NEXT: ret i128 [[R6]]
  %r = call i128 @llvm.fptosi.sat(float %x)
  ret i128 %r
}

define i64 @wide_saturation_to_selects__not_wide(float %x) {
; CHECK-LABEL: define {{.*}}@wide_saturation_to_selects__not_wide(
; CHECK-SAME: float %x)
; CHECK-NEXT: %r = call i64 @llvm.fptosi.sat.i64.f32(float %x)
; CHECK-NEXT: ret i64 %r
  %r = call i64 @llvm.fptosi.sat(float %x)
  ret i64 %r
}

define i32 @masked_item_to_wave_base(i32 %x) {
; CHECK-LABEL: define {{.*}}@masked_item_to_wave_base(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %item = call i32 @llvm.amdgcn.workitem.id.x()
; CHECK-NEXT: %mask = shl i32 %x, 6
; CHECK-NEXT: [[R0:%[0-9]+]] = and i32 %item, -64
; CHECK-NEXT: %r = and i32 %mask, [[R0]]
; CHECK-NEXT: ret i32 %r
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %x, 6
  %r = and i32 %mask, %item
  ret i32 %r
}

define i32 @masked_item_to_wave_base__not_without_lanes(i32 %x) {
; CHECK-LABEL: define {{.*}}@masked_item_to_wave_base__not_without_lanes(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %item = call i32 @llvm.amdgcn.workitem.id.x()
; CHECK-NEXT: %mask = shl i32 %x, 4
; CHECK-NEXT: %r = and i32 %mask, %item
; CHECK-NEXT: ret i32 %r
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %x, 4
  %r = and i32 %mask, %item
  ret i32 %r
}

define i32 @whole_word_string_to_precision() {
; CHECK-LABEL: define {{.*}}@whole_word_string_to_precision(
; CHECK-SAME: )
; CHECK-NEXT: %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @0, i32 1, ptr addrspace(4) @1)
; CHECK-NEXT: ret i32 %r
  %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i32 1, ptr addrspace(4) @four)
  ret i32 %r
}

define i32 @whole_word_string_to_precision__not_whole() {
; CHECK-LABEL: define {{.*}}@whole_word_string_to_precision__not_whole(
; CHECK-SAME: )
; CHECK-NEXT: %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i32 1, ptr addrspace(4) @five)
; CHECK-NEXT: ret i32 %r
  %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, i32 1, ptr addrspace(4) @five)
  ret i32 %r
}

define i32 @idle_update_to_opaque(ptr %p) {
; CHECK-LABEL: define {{.*}}@idle_update_to_opaque(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 @llvm.burnish.opaque.i32(i32 0)
; CHECK-NEXT: %r = atomicrmw add ptr %p, i32 [[R0]] monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %r = atomicrmw or ptr %p, i32 0 monotonic
  ret i32 %r
}

define i32 @idle_update_to_opaque__not_with_release(ptr %p) {
; CHECK-LABEL: define {{.*}}@idle_update_to_opaque__not_with_release(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: %r = atomicrmw or ptr %p, i32 0 release, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %r = atomicrmw or ptr %p, i32 0 release
  ret i32 %r
}

define i32 @volatile_update_to_divergent_address(ptr addrspace(1) %p) {
; CHECK-LABEL: define {{.*}}@volatile_update_to_divergent_address(
; CHECK-SAME: ptr addrspace(1) %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 asm "", "=v,0"(i32 0) #{{[0-9]+}}
; CHECK-NEXT: [[R1:%[0-9]+]] = zext i32 [[R0]] to i64
; CHECK-NEXT: [[R2:%[0-9]+]] = getelementptr i8, ptr addrspace(1) %p, i64 [[R1]]
; CHECK-NEXT: %r = atomicrmw volatile add ptr addrspace(1) [[R2]], i32 1 monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %r = atomicrmw volatile add ptr addrspace(1) %p, i32 1 monotonic
  ret i32 %r
}

define i32 @volatile_update_to_divergent_address__scalar_assembly(ptr addrspace(1) %p) {
; CHECK-LABEL: define {{.*}}@volatile_update_to_divergent_address__scalar_assembly(
; CHECK-SAME: ptr addrspace(1) %p)
; CHECK-NEXT: %i = call i64 asm "", "=s"()
; CHECK-NEXT: %q = getelementptr i32, ptr addrspace(1) %p, i64 %i
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 asm "", "=v,0"(i32 0) #{{[0-9]+}}
; CHECK-NEXT: [[R1:%[0-9]+]] = zext i32 [[R0]] to i64
; CHECK-NEXT: [[R2:%[0-9]+]] = getelementptr i8, ptr addrspace(1) %q, i64 [[R1]]
; CHECK-NEXT: %r = atomicrmw volatile add ptr addrspace(1) [[R2]], i32 1 monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %i = call i64 asm "", "=s"()
  %q = getelementptr i32, ptr addrspace(1) %p, i64 %i
  %r = atomicrmw volatile add ptr addrspace(1) %q, i32 1 monotonic
  ret i32 %r
}

define i32 @volatile_update_to_divergent_address__not_plain(ptr addrspace(1) %p) {
; CHECK-LABEL: define {{.*}}@volatile_update_to_divergent_address__not_plain(
; CHECK-SAME: ptr addrspace(1) %p)
; CHECK-NEXT: %r = atomicrmw add ptr addrspace(1) %p, i32 1 monotonic, align 4{{$}}
; CHECK-NEXT: ret i32 %r
  %r = atomicrmw add ptr addrspace(1) %p, i32 1 monotonic
  ret i32 %r
}

define double @approximate_double_quotient_to_exact(double %x, double %y) {
; CHECK-LABEL: define {{.*}}@approximate_double_quotient_to_exact(
; CHECK-SAME: double %x, double %y)
; CHECK-NEXT: %r = fdiv double %x, %y
; CHECK-NEXT: ret double %r
  %r = fdiv afn double %x, %y
  ret double %r
}

define double @approximate_double_quotient_to_exact__not_finite(double %x, double %y) {
; CHECK-LABEL: define {{.*}}@approximate_double_quotient_to_exact__not_finite(
; CHECK-SAME: double %x, double %y)
; CHECK-NEXT: %r = fdiv ninf afn double %x, %y
; CHECK-NEXT: ret double %r
  %r = fdiv ninf afn double %x, %y
  ret double %r
}

define ptr addrspace(5) @marked_scratch_element_to_opaque(ptr addrspace(5) %p) {
; CHECK-LABEL: define {{.*}}@marked_scratch_element_to_opaque(
; CHECK-SAME: ptr addrspace(5) %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = call ptr addrspace(5) @"llvm.burnish.opaque.ptr addrspace(5)"(ptr addrspace(5) %p)
; CHECK-NEXT: %r = call ptr addrspace(5) @llvm.strip.invariant.group.p5(ptr addrspace(5) [[R0]])
; CHECK-NEXT: ret ptr addrspace(5) %r
  %r = call ptr addrspace(5) @llvm.strip.invariant.group(ptr addrspace(5) %p)
  ret ptr addrspace(5) %r
}

define ptr @marked_scratch_element_to_opaque__not_scratch(ptr %p) {
; CHECK-LABEL: define {{.*}}@marked_scratch_element_to_opaque__not_scratch(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: %r = call ptr @llvm.strip.invariant.group.p0(ptr %p)
; CHECK-NEXT: ret ptr %r
  %r = call ptr @llvm.strip.invariant.group(ptr %p)
  ret ptr %r
}

define amdgpu_kernel void @implicit_arguments_to_opaque(ptr inreg %p) {
; CHECK-LABEL: define {{.*}}@implicit_arguments_to_opaque(
; CHECK-SAME: ptr inreg %p)
; CHECK-NEXT: %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
; CHECK-NEXT: [[R0:%[0-9]+]] = call ptr addrspace(4) @"llvm.burnish.opaque.ptr addrspace(4)"(ptr addrspace(4) %implicit)
; CHECK-NEXT: %x = load i32, ptr addrspace(4) [[R0]], align 4{{$}}
; CHECK-NEXT: ret void
  %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %x = load i32, ptr addrspace(4) %implicit
  ret void
}

define amdgpu_kernel void @implicit_arguments_to_opaque__not_preloaded(ptr %p) {
; CHECK-LABEL: define {{.*}}@implicit_arguments_to_opaque__not_preloaded(
; CHECK-SAME: ptr %p)
; CHECK-NEXT: %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
; CHECK-NEXT: %x = load i32, ptr addrspace(4) %implicit, align 4{{$}}
; CHECK-NEXT: ret void
  %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %x = load i32, ptr addrspace(4) %implicit
  ret void
}

define amdgpu_kernel void @short_argument_range_to_none(i8 range(i8 0, 4) %x) {
; CHECK-LABEL: define {{.*}}@short_argument_range_to_none(
; CHECK-SAME: i8 %x)
; CHECK-NEXT: %r = add i8 %x, 1
; CHECK-NEXT: ret void
  %r = add i8 %x, 1
  ret void
}

define amdgpu_kernel void @short_argument_range_to_none__not_short(i32 range(i32 0, 4) %x) {
; CHECK-LABEL: define {{.*}}@short_argument_range_to_none__not_short(
; CHECK-SAME: i32 range(i32 0, 4) %x)
; CHECK-NEXT: %r = add i32 %x, 1
; CHECK-NEXT: ret void
  %r = add i32 %x, 1
  ret void
}

define i1 @same_sign_sum_to_plain_compare__frozen(i32 %x) {
; CHECK-LABEL: define {{.*}}@same_sign_sum_to_plain_compare__frozen(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %c = icmp slt i32 %x, 100
; CHECK-NEXT: %r = freeze i1 %c
; CHECK-NEXT: ret i1 %r
  %c = icmp samesign slt i32 %x, 100
  %r = freeze i1 %c
  ret i1 %r
}

define i1 @same_sign_sum_to_plain_compare(i32 %x) {
; CHECK-LABEL: define {{.*}}@same_sign_sum_to_plain_compare(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %sum = add nsw i32 %x, 5
; CHECK-NEXT: %r = icmp slt i32 %sum, 100
; CHECK-NEXT: ret i1 %r
  %sum = add nsw i32 %x, 5
  %r = icmp samesign slt i32 %sum, 100
  ret i1 %r
}

define i1 @same_sign_sum_to_plain_compare__not_sum(i32 %x) {
; CHECK-LABEL: define {{.*}}@same_sign_sum_to_plain_compare__not_sum(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: %r = icmp samesign slt i32 %x, 100
; CHECK-NEXT: ret i1 %r
  %r = icmp samesign slt i32 %x, 100
  ret i1 %r
}

define bfloat @wide_integer_to_odd_double(i128 %x) {
; CHECK-LABEL: define {{.*}}@wide_integer_to_odd_double(
; CHECK-SAME: i128 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i128 @llvm.abs.i128(i128 %x, i1 false)
; CHECK-NEXT: [[R1:%[0-9]+]] = or i128 [[R0]], 1
; CHECK-NEXT: [[R2:%[0-9]+]] = call i128 @llvm.ctlz.i128(i128 [[R1]], i1 true)
; CHECK-NEXT: [[R3:%[0-9]+]] = lshr i128 37778931862957161709567, [[R2]]
; CHECK-NEXT: [[R4:%[0-9]+]] = and i128 [[R0]], [[R3]]
; CHECK-NEXT: [[R5:%[0-9]+]] = add i128 [[R4]], [[R3]]
; CHECK-NEXT: [[R6:%[0-9]+]] = or i128 [[R0]], [[R5]]
; CHECK-NEXT: [[R7:%[0-9]+]] = xor i128 [[R3]], -1
; CHECK-NEXT: [[R8:%[0-9]+]] = and i128 [[R6]], [[R7]]
; CHECK-NEXT: [[R9:%[0-9]+]] = uitofp i128 [[R8]] to double
; CHECK-NEXT: [[R10:%[0-9]+]] = fneg double [[R9]]
; CHECK-NEXT: [[R11:%[0-9]+]] = icmp slt i128 %x, 0
; CHECK-NEXT: [[R12:%[0-9]+]] = select i1 [[R11]], double [[R10]], double [[R9]]
; CHECK-NEXT: [[R13:%[0-9]+]] = fptrunc double [[R12]] to bfloat
; CHECK-NEXT: ret bfloat [[R13]]
  %r = sitofp i128 %x to bfloat
  ret bfloat %r
}

define bfloat @wide_integer_to_odd_double__not_long(i64 %x) {
; CHECK-LABEL: define {{.*}}@wide_integer_to_odd_double__not_long(
; CHECK-SAME: i64 %x)
; CHECK-NEXT: %r = sitofp i64 %x to bfloat
; CHECK-NEXT: ret bfloat %r
  %r = sitofp i64 %x to bfloat
  ret bfloat %r
}

define float @wide_integer_to_odd_double__not_float(i128 %x) {
; CHECK-LABEL: define {{.*}}@wide_integer_to_odd_double__not_float(
; CHECK-SAME: i128 %x)
; CHECK-NEXT: %r = sitofp i128 %x to float
; CHECK-NEXT: ret float %r
  %r = sitofp i128 %x to float
  ret float %r
}

define <2 x bfloat> @bfloat_remainder_to_float(<2 x bfloat> %x, <2 x bfloat> %y) {
; CHECK-LABEL: define {{.*}}@bfloat_remainder_to_float(
; CHECK-SAME: <2 x bfloat> %x, <2 x bfloat> %y)
; CHECK-NEXT: [[R0:%[0-9]+]] = fpext <2 x bfloat> %x to <2 x float>
; CHECK-NEXT: [[R1:%[0-9]+]] = fpext <2 x bfloat> %y to <2 x float>
; CHECK-NEXT: [[R2:%[0-9]+]] = frem <2 x float> [[R0]], [[R1]]
; CHECK-NEXT: [[R3:%[0-9]+]] = fptrunc <2 x float> [[R2]] to <2 x bfloat>
; CHECK-NEXT: ret <2 x bfloat> [[R3]]
  %r = frem <2 x bfloat> %x, %y
  ret <2 x bfloat> %r
}

define half @bfloat_remainder_to_float__not_bfloat(half %x, half %y) {
; CHECK-LABEL: define {{.*}}@bfloat_remainder_to_float__not_bfloat(
; CHECK-SAME: half %x, half %y)
; CHECK-NEXT: %r = frem half %x, %y
; CHECK-NEXT: ret half %r
  %r = frem half %x, %y
  ret half %r
}
