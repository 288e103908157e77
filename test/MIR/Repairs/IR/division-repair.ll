; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-division-repair %s | FileCheck %s

define i32 @short_division_to_corrected_float(i32 %a, i8 %b) {
; CHECK-LABEL: define {{.*}}@short_division_to_corrected_float(
; CHECK-SAME: i32 %a, i8 %b)
; CHECK-NEXT: %x = lshr i32 %a, 8
; CHECK-NEXT: %y = zext i8 %b to i32
; CHECK-NEXT: [[R0:%[0-9]+]] = uitofp i32 %x to float
; CHECK-NEXT: [[R1:%[0-9]+]] = uitofp i32 %y to float
; CHECK-NEXT: [[R2:%[0-9]+]] = call float @llvm.amdgcn.rcp.f32(float [[R1]])
; CHECK-NEXT: [[R3:%[0-9]+]] = fmul float [[R0]], [[R2]]
; CHECK-NEXT: [[R4:%[0-9]+]] = call float @llvm.trunc.f32(float [[R3]])
; CHECK-NEXT: [[R5:%[0-9]+]] = fneg float [[R4]]
; CHECK-NEXT: [[R6:%[0-9]+]] = call float @llvm.fma.f32(float [[R5]], float [[R1]], float [[R0]])
; CHECK-NEXT: [[R7:%[0-9]+]] = call float @llvm.fabs.f32(float [[R6]])
; CHECK-NEXT: [[R8:%[0-9]+]] = call float @llvm.fabs.f32(float [[R1]])
; CHECK-NEXT: [[R9:%[0-9]+]] = fcmp oge float [[R7]], [[R8]]
; CHECK-NEXT: [[R10:%[0-9]+]] = select i1 [[R9]], i32 1, i32 0
; CHECK-NEXT: [[R11:%[0-9]+]] = fcmp olt float [[R6]], 0.000000e+00
; CHECK-NEXT: [[R12:%[0-9]+]] = select i1 [[R11]], i32 -1, i32 [[R10]]
; CHECK-NEXT: [[R13:%[0-9]+]] = fptosi float [[R4]] to i32
; CHECK-NEXT: [[R14:%[0-9]+]] = add i32 [[R13]], [[R12]]
; CHECK-NEXT: [[R15:%[0-9]+]] = and i32 [[R14]], 16777215
; CHECK-NEXT: ret i32 [[R15]]
  %x = lshr i32 %a, 8
  %y = zext i8 %b to i32
  %r = udiv i32 %x, %y
  ret i32 %r
}

define i32 @short_division_to_corrected_float__least_number(i32 %a, i8 %b) {
; CHECK-LABEL: define {{.*}}@short_division_to_corrected_float__least_number(
; CHECK-SAME: i32 %a, i8 %b)
; CHECK-NEXT: %x = ashr i32 %a, 24
; CHECK-NEXT: %y = sext i8 %b to i32
; CHECK-NEXT: [[R0:%[0-9]+]] = sitofp i32 %x to float
; CHECK-NEXT: [[R1:%[0-9]+]] = sitofp i32 %y to float
; CHECK-NEXT: [[R2:%[0-9]+]] = call float @llvm.amdgcn.rcp.f32(float [[R1]])
; CHECK-NEXT: [[R3:%[0-9]+]] = fmul float [[R0]], [[R2]]
; CHECK-NEXT: [[R4:%[0-9]+]] = call float @llvm.trunc.f32(float [[R3]])
; CHECK-NEXT: [[R5:%[0-9]+]] = fneg float [[R4]]
; CHECK-NEXT: [[R6:%[0-9]+]] = call float @llvm.fma.f32(float [[R5]], float [[R1]], float [[R0]])
; CHECK-NEXT: [[R7:%[0-9]+]] = xor i32 %x, %y
; CHECK-NEXT: [[R8:%[0-9]+]] = ashr i32 [[R7]], 31
; CHECK-NEXT: [[R9:%[0-9]+]] = or i32 [[R8]], 1
; CHECK-NEXT: [[R10:%[0-9]+]] = call float @llvm.fabs.f32(float [[R6]])
; CHECK-NEXT: [[R11:%[0-9]+]] = call float @llvm.fabs.f32(float [[R1]])
; CHECK-NEXT: [[R12:%[0-9]+]] = fcmp oge float [[R10]], [[R11]]
; CHECK-NEXT: [[R13:%[0-9]+]] = select i1 [[R12]], i32 [[R9]], i32 0
; CHECK-NEXT: [[R14:%[0-9]+]] = fptosi float [[R4]] to i32
; CHECK-NEXT: [[R15:%[0-9]+]] = add i32 [[R14]], [[R13]]
; CHECK-NEXT: [[R16:%[0-9]+]] = shl i32 [[R15]], 23
; CHECK-NEXT: [[R17:%[0-9]+]] = ashr i32 [[R16]], 23
; CHECK-NEXT: ret i32 [[R17]]
  %x = ashr i32 %a, 24
  %y = sext i8 %b to i32
  %r = sdiv i32 %x, %y
  ret i32 %r
}

define i32 @short_division_to_corrected_float__not_22_bits(i32 %a, i8 %b) {
; CHECK-LABEL: define {{.*}}@short_division_to_corrected_float__not_22_bits(
; CHECK-SAME: i32 %a, i8 %b)
; CHECK-NEXT: %x = lshr i32 %a, 10
; CHECK-NEXT: %y = zext i8 %b to i32
; CHECK-NEXT: %r = udiv i32 %x, %y
; CHECK-NEXT: ret i32 %r
  %x = lshr i32 %a, 10
  %y = zext i8 %b to i32
  %r = udiv i32 %x, %y
  ret i32 %r
}

define i32 @short_division_to_corrected_float__not_25_bits(i32 %a, i8 %b) {
; CHECK-LABEL: define {{.*}}@short_division_to_corrected_float__not_25_bits(
; CHECK-SAME: i32 %a, i8 %b)
; CHECK-NEXT: %x = lshr i32 %a, 7
; CHECK-NEXT: %y = zext i8 %b to i32
; CHECK-NEXT: %r = udiv i32 %x, %y
; CHECK-NEXT: ret i32 %r
  %x = lshr i32 %a, 7
  %y = zext i8 %b to i32
  %r = udiv i32 %x, %y
  ret i32 %r
}

define i32 @short_division_to_corrected_float__not_remainder(i32 %a, i8 %b) {
; CHECK-LABEL: define {{.*}}@short_division_to_corrected_float__not_remainder(
; CHECK-SAME: i32 %a, i8 %b)
; CHECK-NEXT: %x = ashr i32 %a, 24
; CHECK-NEXT: %y = sext i8 %b to i32
; CHECK-NEXT: %r = srem i32 %x, %y
; CHECK-NEXT: ret i32 %r
  %x = ashr i32 %a, 24
  %y = sext i8 %b to i32
  %r = srem i32 %x, %y
  ret i32 %r
}

define <2 x i32> @vector_division_to_lanes(<2 x i32> %a, <2 x i32> %b) {
; CHECK-LABEL: define {{.*}}@vector_division_to_lanes(
; CHECK-SAME: <2 x i32> %a, <2 x i32> %b)
; CHECK-NEXT: %x = and <2 x i32> %a, <i32 16777215, i32 -1>
; CHECK-NEXT: %y = and <2 x i32> %b, <i32 16777215, i32 -1>
; CHECK-NEXT: [[R0:%[0-9]+]] = extractelement <2 x i32> %x, i64 0
; CHECK-NEXT: [[R1:%[0-9]+]] = extractelement <2 x i32> %y, i64 0
; CHECK-NEXT: [[R2:%[0-9]+]] = uitofp i32 [[R0]] to float
; CHECK-NEXT: [[R3:%[0-9]+]] = uitofp i32 [[R1]] to float
; CHECK-NEXT: [[R4:%[0-9]+]] = call float @llvm.amdgcn.rcp.f32(float [[R3]])
; CHECK-NEXT: [[R5:%[0-9]+]] = fmul float [[R2]], [[R4]]
; CHECK-NEXT: [[R6:%[0-9]+]] = call float @llvm.trunc.f32(float [[R5]])
; CHECK-NEXT: [[R7:%[0-9]+]] = fneg float [[R6]]
; CHECK-NEXT: [[R8:%[0-9]+]] = call float @llvm.fma.f32(float [[R7]], float [[R3]], float [[R2]])
; CHECK-NEXT: [[R9:%[0-9]+]] = call float @llvm.fabs.f32(float [[R8]])
; CHECK-NEXT: [[R10:%[0-9]+]] = call float @llvm.fabs.f32(float [[R3]])
; CHECK-NEXT: [[R11:%[0-9]+]] = fcmp oge float [[R9]], [[R10]]
; CHECK-NEXT: [[R12:%[0-9]+]] = select i1 [[R11]], i32 1, i32 0
; CHECK-NEXT: [[R13:%[0-9]+]] = fcmp olt float [[R8]], 0.000000e+00
; CHECK-NEXT: [[R14:%[0-9]+]] = select i1 [[R13]], i32 -1, i32 [[R12]]
; CHECK-NEXT: [[R15:%[0-9]+]] = fptosi float [[R6]] to i32
; CHECK-NEXT: [[R16:%[0-9]+]] = add i32 [[R15]], [[R14]]
; CHECK-NEXT: [[R17:%[0-9]+]] = mul i32 [[R16]], [[R1]]
; CHECK-NEXT: [[R18:%[0-9]+]] = sub i32 [[R0]], [[R17]]
; CHECK-NEXT: [[R19:%[0-9]+]] = and i32 [[R18]], 16777215
; CHECK-NEXT: [[R20:%[0-9]+]] = insertelement <2 x i32> poison, i32 [[R19]], i64 0
; CHECK-NEXT: [[R21:%[0-9]+]] = extractelement <2 x i32> %x, i64 1
; CHECK-NEXT: [[R22:%[0-9]+]] = extractelement <2 x i32> %y, i64 1
; CHECK-NEXT: [[R23:%[0-9]+]] = urem i32 [[R21]], [[R22]]
; CHECK-NEXT: [[R24:%[0-9]+]] = insertelement <2 x i32> [[R20]], i32 [[R23]], i64 1
; CHECK-NEXT: ret <2 x i32> [[R24]]
  %x = and <2 x i32> %a, <i32 u0xffffff, i32 -1>
  %y = and <2 x i32> %b, <i32 u0xffffff, i32 -1>
  %r = urem <2 x i32> %x, %y
  ret <2 x i32> %r
}

define <2 x i32> @vector_division_to_lanes__not_in_one_lane(<2 x i32> %a, <2 x i32> %b) {
; CHECK-LABEL: define {{.*}}@vector_division_to_lanes__not_in_one_lane(
; CHECK-SAME: <2 x i32> %a, <2 x i32> %b)
; CHECK-NEXT: %x = and <2 x i32> %a, <i32 16777215, i32 -1>
; CHECK-NEXT: %y = and <2 x i32> %b, <i32 -1, i32 16777215>
; CHECK-NEXT: %r = urem <2 x i32> %x, %y
; CHECK-NEXT: ret <2 x i32> %r
  %x = and <2 x i32> %a, <i32 u0xffffff, i32 -1>
  %y = and <2 x i32> %b, <i32 -1, i32 u0xffffff>
  %r = urem <2 x i32> %x, %y
  ret <2 x i32> %r
}

define i64 @widened_division_to_magnitudes(i32 %a, i8 %b) {
; CHECK-LABEL: define {{.*}}@widened_division_to_magnitudes(
; CHECK-SAME: i32 %a, i8 %b)
; CHECK-NEXT: %x = sext i32 %a to i64
; CHECK-NEXT: %y = sext i8 %b to i64
; CHECK-NEXT: [[R0:%[0-9]+]] = trunc i64 %x to i32
; CHECK-NEXT: [[R1:%[0-9]+]] = ashr i32 [[R0]], 31
; CHECK-NEXT: [[R2:%[0-9]+]] = add i32 [[R0]], [[R1]]
; CHECK-NEXT: [[R3:%[0-9]+]] = xor i32 [[R2]], [[R1]]
; CHECK-NEXT: [[R4:%[0-9]+]] = trunc i64 %y to i32
; CHECK-NEXT: [[R5:%[0-9]+]] = ashr i32 [[R4]], 31
; CHECK-NEXT: [[R6:%[0-9]+]] = add i32 [[R4]], [[R5]]
; CHECK-NEXT: [[R7:%[0-9]+]] = xor i32 [[R6]], [[R5]]
; CHECK-NEXT: [[R8:%[0-9]+]] = udiv i32 [[R3]], [[R7]]
; CHECK-NEXT: [[R9:%[0-9]+]] = zext i32 [[R8]] to i64
; CHECK-NEXT: [[R10:%[0-9]+]] = xor i32 [[R1]], [[R5]]
; CHECK-NEXT: [[R11:%[0-9]+]] = sext i32 [[R10]] to i64
; CHECK-NEXT: [[R12:%[0-9]+]] = xor i64 [[R9]], [[R11]]
; CHECK-NEXT: [[R13:%[0-9]+]] = sub i64 [[R12]], [[R11]]
; CHECK-NEXT: ret i64 [[R13]]
  %x = sext i32 %a to i64
  %y = sext i8 %b to i64
  %r = sdiv i64 %x, %y
  ret i64 %r
}

define i64 @widened_division_to_magnitudes__not_31_bits(i31 %a, i32 %b) {
; CHECK-LABEL: define {{.*}}@widened_division_to_magnitudes__not_31_bits(
; CHECK-SAME: i31 %a, i32 %b)
; CHECK-NEXT: %x = sext i31 %a to i64
; CHECK-NEXT: %y = sext i32 %b to i64
; CHECK-NEXT: %r = sdiv i64 %x, %y
; CHECK-NEXT: ret i64 %r
  %x = sext i31 %a to i64
  %y = sext i32 %b to i64
  %r = sdiv i64 %x, %y
  ret i64 %r
}

define i64 @widened_division_to_magnitudes__not_positive_divisor(i32 %a, i8 %b) {
; CHECK-LABEL: define {{.*}}@widened_division_to_magnitudes__not_positive_divisor(
; CHECK-SAME: i32 %a, i8 %b)
; CHECK-NEXT: %x = sext i32 %a to i64
; CHECK-NEXT: %y = zext i8 %b to i64
; CHECK-NEXT: %r = sdiv i64 %x, %y
; CHECK-NEXT: ret i64 %r
  %x = sext i32 %a to i64
  %y = zext i8 %b to i64
  %r = sdiv i64 %x, %y
  ret i64 %r
}

define i32 @shrinking_division_input_to_opaque(i1 %c, i8 %b) {
; CHECK-LABEL: define {{.*}}@shrinking_division_input_to_opaque(
; CHECK-SAME: i1 %c, i8 %b)
; CHECK-NEXT: %y = sext i8 %b to i32
; CHECK-NEXT: br label %prepare
; CHECK-EMPTY:
; CHECK-NEXT: divide:
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 @llvm.burnish.opaque.i32(i32 %x)
; CHECK-NEXT: %r = sdiv i32 [[R0]], %y
; CHECK-NEXT: ret i32 %r
; CHECK-EMPTY:
; CHECK-NEXT: prepare:
; CHECK-NEXT: %s = select i1 %c, i32 -1073741952, i32 1073741829
; CHECK-NEXT: %x = xor i32 %s, 1073741824
; CHECK-NEXT: br label %divide
  %y = sext i8 %b to i32
  br label %prepare
divide:
  %r = sdiv i32 %x, %y
  ret i32 %r
prepare:
  %s = select i1 %c, i32 u0xbfffff80, i32 u0x40000005
  %x = xor i32 %s, u0x40000000
  br label %divide
}

define i32 @shrinking_division_input_to_opaque__not_earlier(i1 %c, i8 %b) {
; CHECK-LABEL: define {{.*}}@shrinking_division_input_to_opaque__not_earlier(
; CHECK-SAME: i1 %c, i8 %b)
; CHECK-NEXT: %y = sext i8 %b to i32
; CHECK-NEXT: br label %prepare
; CHECK-EMPTY:
; CHECK-NEXT: prepare:
; CHECK-NEXT: %s = select i1 %c, i32 -1073741952, i32 1073741829
; CHECK-NEXT: %x = xor i32 %s, 1073741824
; CHECK-NEXT: br label %divide
; CHECK-EMPTY:
; CHECK-NEXT: divide:
; CHECK-NEXT: %r = sdiv i32 %x, %y
; CHECK-NEXT: ret i32 %r
  %y = sext i8 %b to i32
  br label %prepare
prepare:
  %s = select i1 %c, i32 u0xbfffff80, i32 u0x40000005
  %x = xor i32 %s, u0x40000000
  br label %divide
divide:
  %r = sdiv i32 %x, %y
  ret i32 %r
}
