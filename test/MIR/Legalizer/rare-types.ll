; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-rare-types %s | FileCheck %s

define <2 x ptr addrspace(3)> @rare_pointer_mask_to_plain(<2 x ptr addrspace(3)> %p, <2 x i32> %m) {
; CHECK-LABEL: define {{.*}}@rare_pointer_mask_to_plain(
; CHECK-SAME: <2 x ptr addrspace(3)> %p, <2 x i32> %m)
; CHECK-NEXT: [[R0:%[0-9]+]] = extractelement <2 x ptr addrspace(3)> %p, i64 0
; CHECK-NEXT: [[R1:%[0-9]+]] = extractelement <2 x i32> %m, i64 0
; CHECK-NEXT: [[R2:%[0-9]+]] = call ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3) [[R0]], i32 [[R1]])
; CHECK-NEXT: [[R3:%[0-9]+]] = insertelement <2 x ptr addrspace(3)> poison, ptr addrspace(3) [[R2]], i64 0
; CHECK-NEXT: [[R4:%[0-9]+]] = extractelement <2 x ptr addrspace(3)> %p, i64 1
; CHECK-NEXT: [[R5:%[0-9]+]] = extractelement <2 x i32> %m, i64 1
; CHECK-NEXT: [[R6:%[0-9]+]] = call ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3) [[R4]], i32 [[R5]])
; CHECK-NEXT: [[R7:%[0-9]+]] = insertelement <2 x ptr addrspace(3)> [[R3]], ptr addrspace(3) [[R6]], i64 1
; CHECK-NEXT: ret <2 x ptr addrspace(3)> [[R7]]
  %r = call <2 x ptr addrspace(3)> @llvm.ptrmask(<2 x ptr addrspace(3)> %p, <2 x i32> %m)
  ret <2 x ptr addrspace(3)> %r
}

define ptr addrspace(3) @rare_pointer_mask_to_plain__not_scalar(ptr addrspace(3) %p, i32 %m) {
; CHECK-LABEL: define {{.*}}@rare_pointer_mask_to_plain__not_scalar(
; CHECK-SAME: ptr addrspace(3) %p, i32 %m)
; CHECK-NEXT: %r = call ptr addrspace(3) @llvm.ptrmask.p3.i32(ptr addrspace(3) %p, i32 %m)
; CHECK-NEXT: ret ptr addrspace(3) %r
  %r = call ptr addrspace(3) @llvm.ptrmask(ptr addrspace(3) %p, i32 %m)
  ret ptr addrspace(3) %r
}

define ptr addrspace(8) @rare_pointer_mask_to_plain__descriptor(ptr addrspace(8) %p, i48 %m) {
; CHECK-LABEL: define {{.*}}@rare_pointer_mask_to_plain__descriptor(
; CHECK-SAME: ptr addrspace(8) %p, i48 %m)
; CHECK-NEXT: [[R0:%[0-9]+]] = xor i48 %m, -1
; CHECK-NEXT: [[R1:%[0-9]+]] = zext i48 [[R0]] to i128
; CHECK-NEXT: [[R2:%[0-9]+]] = xor i128 [[R1]], -1
; CHECK-NEXT: [[R3:%[0-9]+]] = ptrtoint ptr addrspace(8) %p to i128
; CHECK-NEXT: [[R4:%[0-9]+]] = and i128 [[R3]], [[R2]]
; CHECK-NEXT: [[R5:%[0-9]+]] = inttoptr i128 [[R4]] to ptr addrspace(8)
; CHECK-NEXT: ret ptr addrspace(8) [[R5]]
  %r = call ptr addrspace(8) @llvm.ptrmask(ptr addrspace(8) %p, i48 %m)
  ret ptr addrspace(8) %r
}

define ptr @rare_pointer_mask_to_plain__not_flat(ptr %p, i64 %m) {
; CHECK-LABEL: define {{.*}}@rare_pointer_mask_to_plain__not_flat(
; CHECK-SAME: ptr %p, i64 %m)
; CHECK-NEXT: %r = call ptr @llvm.ptrmask.p0.i64(ptr %p, i64 %m)
; CHECK-NEXT: ret ptr %r
  %r = call ptr @llvm.ptrmask(ptr %p, i64 %m)
  ret ptr %r
}

define <2 x i128> @wide_element_to_selects(<2 x i128> %v, i128 %x, i8 %i) {
; CHECK-LABEL: define {{.*}}@wide_element_to_selects(
; CHECK-SAME: <2 x i128> %v, i128 %x, i8 %i)
; CHECK-NEXT: [[R0:%[0-9]+]] = zext i8 %i to i32
; CHECK-NEXT: [[R1:%[0-9]+]] = extractelement <2 x i128> %v, i64 0
; CHECK-NEXT: [[R2:%[0-9]+]] = icmp eq i32 [[R0]], 0
; CHECK-NEXT: [[R3:%[0-9]+]] = select i1 [[R2]], i128 %x, i128 [[R1]]
; CHECK-NEXT: [[R4:%[0-9]+]] = insertelement <2 x i128> poison, i128 [[R3]], i64 0
; CHECK-NEXT: [[R5:%[0-9]+]] = extractelement <2 x i128> %v, i64 1
; CHECK-NEXT: [[R6:%[0-9]+]] = icmp eq i32 [[R0]], 1
; CHECK-NEXT: [[R7:%[0-9]+]] = select i1 [[R6]], i128 %x, i128 [[R5]]
; CHECK-NEXT: [[R8:%[0-9]+]] = insertelement <2 x i128> [[R4]], i128 [[R7]], i64 1
; CHECK-NEXT: ret <2 x i128> [[R8]]
  %r = insertelement <2 x i128> %v, i128 %x, i8 %i
  ret <2 x i128> %r
}

define i65 @wide_element_to_selects__extraction(<2 x i65> %v, i32 %i) {
; CHECK-LABEL: define {{.*}}@wide_element_to_selects__extraction(
; CHECK-SAME: <2 x i65> %v, i32 %i)
; CHECK-NEXT: [[R0:%[0-9]+]] = extractelement <2 x i65> %v, i64 0
; CHECK-NEXT: [[R1:%[0-9]+]] = extractelement <2 x i65> %v, i64 1
; CHECK-NEXT: [[R2:%[0-9]+]] = icmp eq i32 %i, 1
; CHECK-NEXT: [[R3:%[0-9]+]] = select i1 [[R2]], i65 [[R1]], i65 [[R0]]
; CHECK-NEXT: ret i65 [[R3]]
  %r = extractelement <2 x i65> %v, i32 %i
  ret i65 %r
}

define <2 x i128> @wide_element_to_selects__not_constant(<2 x i128> %v, i128 %x) {
; CHECK-LABEL: define {{.*}}@wide_element_to_selects__not_constant(
; CHECK-SAME: <2 x i128> %v, i128 %x)
; CHECK-NEXT: %r = insertelement <2 x i128> %v, i128 %x, i8 1
; CHECK-NEXT: ret <2 x i128> %r
  %r = insertelement <2 x i128> %v, i128 %x, i8 1
  ret <2 x i128> %r
}

define <2 x i64> @wide_element_to_selects__not_long(<2 x i64> %v, i64 %x, i8 %i) {
; CHECK-LABEL: define {{.*}}@wide_element_to_selects__not_long(
; CHECK-SAME: <2 x i64> %v, i64 %x, i8 %i)
; CHECK-NEXT: %r = insertelement <2 x i64> %v, i64 %x, i8 %i
; CHECK-NEXT: ret <2 x i64> %r
  %r = insertelement <2 x i64> %v, i64 %x, i8 %i
  ret <2 x i64> %r
}

define fp128 @quad_operation_to_bits(fp128 %x) {
; CHECK-LABEL: define {{.*}}@quad_operation_to_bits(
; CHECK-SAME: fp128 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast fp128 %x to i128
; CHECK-NEXT: [[R1:%[0-9]+]] = xor i128 [[R0]], -170141183460469231731687303715884105728
; CHECK-NEXT: [[R2:%[0-9]+]] = bitcast i128 [[R1]] to fp128
; CHECK-NEXT: ret fp128 [[R2]]
  %r = fneg fp128 %x
  ret fp128 %r
}

define fp128 @quad_operation_to_bits__magnitude(fp128 %x) {
; CHECK-LABEL: define {{.*}}@quad_operation_to_bits__magnitude(
; CHECK-SAME: fp128 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast fp128 %x to i128
; CHECK-NEXT: [[R1:%[0-9]+]] = and i128 [[R0]], 170141183460469231731687303715884105727
; CHECK-NEXT: [[R2:%[0-9]+]] = bitcast i128 [[R1]] to fp128
; CHECK-NEXT: ret fp128 [[R2]]
  %r = call fp128 @llvm.fabs(fp128 %x)
  ret fp128 %r
}

define fp128 @quad_operation_to_bits__boolean(i1 %x) {
; CHECK-LABEL: define {{.*}}@quad_operation_to_bits__boolean(
; CHECK-SAME: i1 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = select i1 %x, i128 -85075784027093150693472182354271272960, i128 0
; CHECK-NEXT: [[R1:%[0-9]+]] = bitcast i128 [[R0]] to fp128
; CHECK-NEXT: ret fp128 [[R1]]
  %r = sitofp i1 %x to fp128
  ret fp128 %r
}

define fp128 @quad_operation_to_bits__not_byte(i8 %x) {
; CHECK-LABEL: define {{.*}}@quad_operation_to_bits__not_byte(
; CHECK-SAME: i8 %x)
; CHECK-NEXT: %r = sitofp i8 %x to fp128
; CHECK-NEXT: ret fp128 %r
  %r = sitofp i8 %x to fp128
  ret fp128 %r
}

define double @quad_operation_to_bits__not_double(double %x) {
; CHECK-LABEL: define {{.*}}@quad_operation_to_bits__not_double(
; CHECK-SAME: double %x)
; CHECK-NEXT: %r = fneg double %x
; CHECK-NEXT: ret double %r
  %r = fneg double %x
  ret double %r
}

define i24 @wide_element_to_selects__narrow_odd(<2 x i24> %v, i32 %i) {
; CHECK-LABEL: define {{.*}}@wide_element_to_selects__narrow_odd(
; CHECK-SAME: <2 x i24> %v, i32 %i)
; CHECK-NEXT: [[R0:%[0-9]+]] = extractelement <2 x i24> %v, i64 0
; CHECK-NEXT: [[R1:%[0-9]+]] = extractelement <2 x i24> %v, i64 1
; CHECK-NEXT: [[R2:%[0-9]+]] = icmp eq i32 %i, 1
; CHECK-NEXT: [[R3:%[0-9]+]] = select i1 [[R2]], i24 [[R1]], i24 [[R0]]
; CHECK-NEXT: ret i24 [[R3]]
  %r = extractelement <2 x i24> %v, i32 %i
  ret i24 %r
}

define <3 x i16> @odd_vector_cast_to_shifts(<2 x i24> %v) {
; CHECK-LABEL: define {{.*}}@odd_vector_cast_to_shifts(
; CHECK-SAME: <2 x i24> %v)
; CHECK-NEXT: [[R0:%[0-9]+]] = extractelement <2 x i24> %v, i64 0
; CHECK-NEXT: [[R1:%[0-9]+]] = freeze i24 [[R0]]
; CHECK-NEXT: [[R2:%[0-9]+]] = zext i24 [[R1]] to i48
; CHECK-NEXT: [[R3:%[0-9]+]] = shl i48 [[R2]], 0
; CHECK-NEXT: [[R4:%[0-9]+]] = or i48 [[R3]], 0
; CHECK-NEXT: [[R5:%[0-9]+]] = extractelement <2 x i24> %v, i64 1
; CHECK-NEXT: [[R6:%[0-9]+]] = freeze i24 [[R5]]
; CHECK-NEXT: [[R7:%[0-9]+]] = zext i24 [[R6]] to i48
; CHECK-NEXT: [[R8:%[0-9]+]] = shl i48 [[R7]], 24
; CHECK-NEXT: [[R9:%[0-9]+]] = or i48 [[R8]], [[R4]]
; CHECK-NEXT: [[R10:%[0-9]+]] = bitcast i48 [[R9]] to <3 x i16>
; CHECK-NEXT: ret <3 x i16> [[R10]]
  %r = bitcast <2 x i24> %v to <3 x i16>
  ret <3 x i16> %r
}

define <2 x i24> @odd_vector_cast_to_shifts__to_odd(i48 %x) {
; CHECK-LABEL: define {{.*}}@odd_vector_cast_to_shifts__to_odd(
; CHECK-SAME: i48 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = lshr i48 %x, 0
; CHECK-NEXT: [[R1:%[0-9]+]] = trunc i48 [[R0]] to i24
; CHECK-NEXT: [[R2:%[0-9]+]] = insertelement <2 x i24> poison, i24 [[R1]], i64 0
; CHECK-NEXT: [[R3:%[0-9]+]] = lshr i48 %x, 24
; CHECK-NEXT: [[R4:%[0-9]+]] = trunc i48 [[R3]] to i24
; CHECK-NEXT: [[R5:%[0-9]+]] = insertelement <2 x i24> [[R2]], i24 [[R4]], i64 1
; CHECK-NEXT: ret <2 x i24> [[R5]]
  %r = bitcast i48 %x to <2 x i24>
  ret <2 x i24> %r
}

define <6 x i8> @odd_vector_cast_to_shifts__not_odd(<3 x i16> %v) {
; CHECK-LABEL: define {{.*}}@odd_vector_cast_to_shifts__not_odd(
; CHECK-SAME: <3 x i16> %v)
; CHECK-NEXT: %r = bitcast <3 x i16> %v to <6 x i8>
; CHECK-NEXT: ret <6 x i8> %r
  %r = bitcast <3 x i16> %v to <6 x i8>
  ret <6 x i8> %r
}
