; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx950 -burnish-bfloat-repair %s | FileCheck %s

define bfloat @bfloat_product_sum_to_fmuladd(bfloat %x, bfloat %y, bfloat %z, ptr %p) {
; CHECK-LABEL: define {{.*}}@bfloat_product_sum_to_fmuladd(
; CHECK-SAME: bfloat %x, bfloat %y, bfloat %z, ptr %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast bfloat %x to i16
; CHECK-NEXT: [[R1:%[0-9]+]] = zext i16 [[R0]] to i32
; CHECK-NEXT: [[R2:%[0-9]+]] = shl i32 [[R1]], 16
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i32 [[R2]] to float
; CHECK-NEXT: [[R4:%[0-9]+]] = fneg nnan contract float [[R3]]
; CHECK-NEXT: [[R5:%[0-9]+]] = bitcast float [[R4]] to i32
; CHECK-NEXT: [[R6:%[0-9]+]] = lshr i32 [[R5]], 16
; CHECK-NEXT: [[R7:%[0-9]+]] = trunc i32 [[R6]] to i16
; CHECK-NEXT: [[R8:%[0-9]+]] = bitcast i16 [[R7]] to bfloat
; CHECK-NEXT: [[R9:%[0-9]+]] = bitcast bfloat [[R8]] to i16
; CHECK-NEXT: [[R10:%[0-9]+]] = zext i16 [[R9]] to i32
; CHECK-NEXT: [[R11:%[0-9]+]] = shl i32 [[R10]], 16
; CHECK-NEXT: [[R12:%[0-9]+]] = bitcast i32 [[R11]] to float
; CHECK-NEXT: [[R13:%[0-9]+]] = bitcast bfloat %y to i16
; CHECK-NEXT: [[R14:%[0-9]+]] = zext i16 [[R13]] to i32
; CHECK-NEXT: [[R15:%[0-9]+]] = shl i32 [[R14]], 16
; CHECK-NEXT: [[R16:%[0-9]+]] = bitcast i32 [[R15]] to float
; CHECK-NEXT: [[R17:%[0-9]+]] = bitcast bfloat %z to i16
; CHECK-NEXT: [[R18:%[0-9]+]] = zext i16 [[R17]] to i32
; CHECK-NEXT: [[R19:%[0-9]+]] = shl i32 [[R18]], 16
; CHECK-NEXT: [[R20:%[0-9]+]] = bitcast i32 [[R19]] to float
; CHECK-NEXT: [[R21:%[0-9]+]] = call nnan contract float @llvm.fmuladd.f32(float [[R12]], float [[R16]], float [[R20]])
; CHECK-NEXT: [[R22:%[0-9]+]] = bitcast float [[R21]] to i32
; CHECK-NEXT: [[R23:%[0-9]+]] = fptrunc float [[R21]] to bfloat
; CHECK-NEXT: ret bfloat [[R23]]
  %product = fmul contract nnan bfloat %x, %y
  %r = fsub contract nnan bfloat %z, %product
  ret bfloat %r
}

define bfloat @bfloat_product_sum_to_fmuladd__not_exact_product(bfloat %x, bfloat %y, bfloat %z, ptr %p) {
; CHECK-LABEL: define {{.*}}@bfloat_product_sum_to_fmuladd__not_exact_product(
; CHECK-SAME: bfloat %x, bfloat %y, bfloat %z, ptr %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast bfloat %x to i16
; CHECK-NEXT: [[R1:%[0-9]+]] = zext i16 [[R0]] to i32
; CHECK-NEXT: [[R2:%[0-9]+]] = shl i32 [[R1]], 16
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i32 [[R2]] to float
; CHECK-NEXT: [[R4:%[0-9]+]] = bitcast bfloat %y to i16
; CHECK-NEXT: [[R5:%[0-9]+]] = zext i16 [[R4]] to i32
; CHECK-NEXT: [[R6:%[0-9]+]] = shl i32 [[R5]], 16
; CHECK-NEXT: [[R7:%[0-9]+]] = bitcast i32 [[R6]] to float
; CHECK-NEXT: [[R8:%[0-9]+]] = fmul nnan float [[R3]], [[R7]]
; CHECK-NEXT: [[R9:%[0-9]+]] = bitcast float [[R8]] to i32
; CHECK-NEXT: [[R10:%[0-9]+]] = fptrunc float [[R8]] to bfloat
; CHECK-NEXT: [[R11:%[0-9]+]] = bitcast bfloat %z to i16
; CHECK-NEXT: [[R12:%[0-9]+]] = zext i16 [[R11]] to i32
; CHECK-NEXT: [[R13:%[0-9]+]] = shl i32 [[R12]], 16
; CHECK-NEXT: [[R14:%[0-9]+]] = bitcast i32 [[R13]] to float
; CHECK-NEXT: [[R15:%[0-9]+]] = bitcast bfloat [[R10]] to i16
; CHECK-NEXT: [[R16:%[0-9]+]] = zext i16 [[R15]] to i32
; CHECK-NEXT: [[R17:%[0-9]+]] = shl i32 [[R16]], 16
; CHECK-NEXT: [[R18:%[0-9]+]] = bitcast i32 [[R17]] to float
; CHECK-NEXT: [[R19:%[0-9]+]] = fsub nnan contract float [[R14]], [[R18]]
; CHECK-NEXT: [[R20:%[0-9]+]] = bitcast float [[R19]] to i32
; CHECK-NEXT: [[R21:%[0-9]+]] = fptrunc float [[R19]] to bfloat
; CHECK-NEXT: ret bfloat [[R21]]
  %product = fmul nnan bfloat %x, %y
  %r = fsub contract nnan bfloat %z, %product
  ret bfloat %r
}

define bfloat @bfloat_product_sum_to_fmuladd__not_exact_sum(bfloat %x, bfloat %y, bfloat %z, ptr %p) {
; CHECK-LABEL: define {{.*}}@bfloat_product_sum_to_fmuladd__not_exact_sum(
; CHECK-SAME: bfloat %x, bfloat %y, bfloat %z, ptr %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast bfloat %x to i16
; CHECK-NEXT: [[R1:%[0-9]+]] = zext i16 [[R0]] to i32
; CHECK-NEXT: [[R2:%[0-9]+]] = shl i32 [[R1]], 16
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i32 [[R2]] to float
; CHECK-NEXT: [[R4:%[0-9]+]] = bitcast bfloat %y to i16
; CHECK-NEXT: [[R5:%[0-9]+]] = zext i16 [[R4]] to i32
; CHECK-NEXT: [[R6:%[0-9]+]] = shl i32 [[R5]], 16
; CHECK-NEXT: [[R7:%[0-9]+]] = bitcast i32 [[R6]] to float
; CHECK-NEXT: [[R8:%[0-9]+]] = fmul nnan contract float [[R3]], [[R7]]
; CHECK-NEXT: [[R9:%[0-9]+]] = bitcast float [[R8]] to i32
; CHECK-NEXT: [[R10:%[0-9]+]] = fptrunc float [[R8]] to bfloat
; CHECK-NEXT: [[R11:%[0-9]+]] = bitcast bfloat %z to i16
; CHECK-NEXT: [[R12:%[0-9]+]] = zext i16 [[R11]] to i32
; CHECK-NEXT: [[R13:%[0-9]+]] = shl i32 [[R12]], 16
; CHECK-NEXT: [[R14:%[0-9]+]] = bitcast i32 [[R13]] to float
; CHECK-NEXT: [[R15:%[0-9]+]] = bitcast bfloat [[R10]] to i16
; CHECK-NEXT: [[R16:%[0-9]+]] = zext i16 [[R15]] to i32
; CHECK-NEXT: [[R17:%[0-9]+]] = shl i32 [[R16]], 16
; CHECK-NEXT: [[R18:%[0-9]+]] = bitcast i32 [[R17]] to float
; CHECK-NEXT: [[R19:%[0-9]+]] = fsub nnan float [[R14]], [[R18]]
; CHECK-NEXT: [[R20:%[0-9]+]] = bitcast float [[R19]] to i32
; CHECK-NEXT: [[R21:%[0-9]+]] = fptrunc float [[R19]] to bfloat
; CHECK-NEXT: ret bfloat [[R21]]
  %product = fmul contract nnan bfloat %x, %y
  %r = fsub nnan bfloat %z, %product
  ret bfloat %r
}

define bfloat @bfloat_product_sum_to_fmuladd__not_stored_product(bfloat %x, bfloat %y, bfloat %z, ptr %p) {
; CHECK-LABEL: define {{.*}}@bfloat_product_sum_to_fmuladd__not_stored_product(
; CHECK-SAME: bfloat %x, bfloat %y, bfloat %z, ptr %p)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast bfloat %x to i16
; CHECK-NEXT: [[R1:%[0-9]+]] = zext i16 [[R0]] to i32
; CHECK-NEXT: [[R2:%[0-9]+]] = shl i32 [[R1]], 16
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i32 [[R2]] to float
; CHECK-NEXT: [[R4:%[0-9]+]] = bitcast bfloat %y to i16
; CHECK-NEXT: [[R5:%[0-9]+]] = zext i16 [[R4]] to i32
; CHECK-NEXT: [[R6:%[0-9]+]] = shl i32 [[R5]], 16
; CHECK-NEXT: [[R7:%[0-9]+]] = bitcast i32 [[R6]] to float
; CHECK-NEXT: [[R8:%[0-9]+]] = fmul nnan contract float [[R3]], [[R7]]
; CHECK-NEXT: [[R9:%[0-9]+]] = bitcast float [[R8]] to i32
; CHECK-NEXT: [[R10:%[0-9]+]] = fptrunc float [[R8]] to bfloat
; CHECK-NEXT: store bfloat [[R10]], ptr %p, align 2{{$}}
; CHECK-NEXT: [[R11:%[0-9]+]] = bitcast bfloat %z to i16
; CHECK-NEXT: [[R12:%[0-9]+]] = zext i16 [[R11]] to i32
; CHECK-NEXT: [[R13:%[0-9]+]] = shl i32 [[R12]], 16
; CHECK-NEXT: [[R14:%[0-9]+]] = bitcast i32 [[R13]] to float
; CHECK-NEXT: [[R15:%[0-9]+]] = bitcast bfloat [[R10]] to i16
; CHECK-NEXT: [[R16:%[0-9]+]] = zext i16 [[R15]] to i32
; CHECK-NEXT: [[R17:%[0-9]+]] = shl i32 [[R16]], 16
; CHECK-NEXT: [[R18:%[0-9]+]] = bitcast i32 [[R17]] to float
; CHECK-NEXT: [[R19:%[0-9]+]] = fsub nnan contract float [[R14]], [[R18]]
; CHECK-NEXT: [[R20:%[0-9]+]] = bitcast float [[R19]] to i32
; CHECK-NEXT: [[R21:%[0-9]+]] = fptrunc float [[R19]] to bfloat
; CHECK-NEXT: ret bfloat [[R21]]
  %product = fmul contract nnan bfloat %x, %y
  store bfloat %product, ptr %p
  %r = fsub contract nnan bfloat %z, %product
  ret bfloat %r
}
