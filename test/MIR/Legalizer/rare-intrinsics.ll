; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-rare-intrinsics %s | FileCheck %s

define <6 x i32> @interleaving_to_shuffles(<2 x i32> %x, <2 x i32> %y, <2 x i32> %z) {
; CHECK-LABEL: define {{.*}}@interleaving_to_shuffles(
; CHECK-SAME: <2 x i32> %x, <2 x i32> %y, <2 x i32> %z)
; CHECK-NEXT: [[R0:%[0-9]+]] = shufflevector <2 x i32> %x, <2 x i32> %y, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
; CHECK-NEXT: [[R1:%[0-9]+]] = shufflevector <2 x i32> %z, <2 x i32> poison, <4 x i32> <i32 0, i32 1, i32 poison, i32 poison>
; CHECK-NEXT: [[R2:%[0-9]+]] = shufflevector <4 x i32> [[R0]], <4 x i32> [[R1]], <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
; CHECK-NEXT: [[R3:%[0-9]+]] = shufflevector <6 x i32> [[R2]], <6 x i32> poison, <6 x i32> <i32 0, i32 2, i32 4, i32 1, i32 3, i32 5>
; CHECK-NEXT: ret <6 x i32> [[R3]]
  %r = call <6 x i32> @llvm.vector.interleave3(<2 x i32> %x, <2 x i32> %y, <2 x i32> %z)
  ret <6 x i32> %r
}

define { <2 x i32>, <2 x i32>, <2 x i32> } @interleaving_to_shuffles__apart(<6 x i32> %x) {
; CHECK-LABEL: define {{.*}}@interleaving_to_shuffles__apart(
; CHECK-SAME: <6 x i32> %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = shufflevector <6 x i32> %x, <6 x i32> poison, <2 x i32> <i32 0, i32 3>
; CHECK-NEXT: [[R1:%[0-9]+]] = insertvalue { <2 x i32>, <2 x i32>, <2 x i32> } poison, <2 x i32> [[R0]], 0
; CHECK-NEXT: [[R2:%[0-9]+]] = shufflevector <6 x i32> %x, <6 x i32> poison, <2 x i32> <i32 1, i32 4>
; CHECK-NEXT: [[R3:%[0-9]+]] = insertvalue { <2 x i32>, <2 x i32>, <2 x i32> } [[R1]], <2 x i32> [[R2]], 1
; CHECK-NEXT: [[R4:%[0-9]+]] = shufflevector <6 x i32> %x, <6 x i32> poison, <2 x i32> <i32 2, i32 5>
; CHECK-NEXT: [[R5:%[0-9]+]] = insertvalue { <2 x i32>, <2 x i32>, <2 x i32> } [[R3]], <2 x i32> [[R4]], 2
; CHECK-NEXT: ret { <2 x i32>, <2 x i32>, <2 x i32> } [[R5]]
  %r = call { <2 x i32>, <2 x i32>, <2 x i32> } @llvm.vector.deinterleave3(<6 x i32> %x)
  ret { <2 x i32>, <2 x i32>, <2 x i32> } %r
}

define <4 x i32> @interleaving_to_shuffles__not_two(<2 x i32> %x, <2 x i32> %y) {
; CHECK-LABEL: define {{.*}}@interleaving_to_shuffles__not_two(
; CHECK-SAME: <2 x i32> %x, <2 x i32> %y)
; CHECK-NEXT: %r = call <4 x i32> @llvm.vector.interleave2.v4i32(<2 x i32> %x, <2 x i32> %y)
; CHECK-NEXT: ret <4 x i32> %r
  %r = call <4 x i32> @llvm.vector.interleave2(<2 x i32> %x, <2 x i32> %y)
  ret <4 x i32> %r
}

define <2 x i32> @partial_sum_to_sums(<2 x i32> %s, <4 x i32> %x) {
; CHECK-LABEL: define {{.*}}@partial_sum_to_sums(
; CHECK-SAME: <2 x i32> %s, <4 x i32> %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 0, i32 1>
; CHECK-NEXT: [[R1:%[0-9]+]] = add <2 x i32> %s, [[R0]]
; CHECK-NEXT: [[R2:%[0-9]+]] = shufflevector <4 x i32> %x, <4 x i32> poison, <2 x i32> <i32 2, i32 3>
; CHECK-NEXT: [[R3:%[0-9]+]] = add <2 x i32> [[R1]], [[R2]]
; CHECK-NEXT: ret <2 x i32> [[R3]]
  %r = call <2 x i32> @llvm.vector.partial.reduce.add(<2 x i32> %s, <4 x i32> %x)
  ret <2 x i32> %r
}

define i32 @partial_sum_to_sums__not_whole(<2 x i32> %x) {
; CHECK-LABEL: define {{.*}}@partial_sum_to_sums__not_whole(
; CHECK-SAME: <2 x i32> %x)
; CHECK-NEXT: %r = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %x)
; CHECK-NEXT: ret i32 %r
  %r = call i32 @llvm.vector.reduce.add(<2 x i32> %x)
  ret i32 %r
}

define ptr addrspace(1) @buffer_pointer_exchange_to_integer(ptr addrspace(1) %x, ptr addrspace(8) inreg %b) {
; CHECK-LABEL: define {{.*}}@buffer_pointer_exchange_to_integer(
; CHECK-SAME: ptr addrspace(1) %x, ptr addrspace(8) inreg %b)
; CHECK-NEXT: [[R0:%[0-9]+]] = ptrtoint ptr addrspace(1) %x to i64
; CHECK-NEXT: [[R1:%[0-9]+]] = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.swap.i64(i64 [[R0]], ptr addrspace(8) %b, i32 0, i32 0, i32 0)
; CHECK-NEXT: [[R2:%[0-9]+]] = inttoptr i64 [[R1]] to ptr addrspace(1)
; CHECK-NEXT: ret ptr addrspace(1) [[R2]]
  %r = call ptr addrspace(1) @llvm.amdgcn.raw.ptr.buffer.atomic.swap(ptr addrspace(1) %x, ptr addrspace(8) %b, i32 0, i32 0, i32 0)
  ret ptr addrspace(1) %r
}

define i64 @buffer_pointer_exchange_to_integer__not_integer(i64 %x, ptr addrspace(8) inreg %b) {
; CHECK-LABEL: define {{.*}}@buffer_pointer_exchange_to_integer__not_integer(
; CHECK-SAME: i64 %x, ptr addrspace(8) inreg %b)
; CHECK-NEXT: %r = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.swap.i64(i64 %x, ptr addrspace(8) %b, i32 0, i32 0, i32 0)
; CHECK-NEXT: ret i64 %r
  %r = call i64 @llvm.amdgcn.raw.ptr.buffer.atomic.swap(i64 %x, ptr addrspace(8) %b, i32 0, i32 0, i32 0)
  ret i64 %r
}

define <3 x i16> @odd_lane_operation_to_words(<3 x i16> %x) {
; CHECK-LABEL: define {{.*}}@odd_lane_operation_to_words(
; CHECK-SAME: <3 x i16> %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = freeze <3 x i16> %x
; CHECK-NEXT: [[R1:%[0-9]+]] = bitcast <3 x i16> [[R0]] to i48
; CHECK-NEXT: [[R2:%[0-9]+]] = zext i48 [[R1]] to i64
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i64 [[R2]] to <2 x i32>
; CHECK-NEXT: [[R4:%[0-9]+]] = extractelement <2 x i32> [[R3]], i64 0
; CHECK-NEXT: [[R5:%[0-9]+]] = call i32 @llvm.amdgcn.readlane.i32(i32 [[R4]], i32 3)
; CHECK-NEXT: [[R6:%[0-9]+]] = insertelement <2 x i32> poison, i32 [[R5]], i64 0
; CHECK-NEXT: [[R7:%[0-9]+]] = freeze <3 x i16> %x
; CHECK-NEXT: [[R8:%[0-9]+]] = bitcast <3 x i16> [[R7]] to i48
; CHECK-NEXT: [[R9:%[0-9]+]] = zext i48 [[R8]] to i64
; CHECK-NEXT: [[R10:%[0-9]+]] = bitcast i64 [[R9]] to <2 x i32>
; CHECK-NEXT: [[R11:%[0-9]+]] = extractelement <2 x i32> [[R10]], i64 1
; CHECK-NEXT: [[R12:%[0-9]+]] = call i32 @llvm.amdgcn.readlane.i32(i32 [[R11]], i32 3)
; CHECK-NEXT: [[R13:%[0-9]+]] = insertelement <2 x i32> [[R6]], i32 [[R12]], i64 1
; CHECK-NEXT: [[R14:%[0-9]+]] = bitcast <2 x i32> [[R13]] to i64
; CHECK-NEXT: [[R15:%[0-9]+]] = trunc i64 [[R14]] to i48
; CHECK-NEXT: [[R16:%[0-9]+]] = bitcast i48 [[R15]] to <3 x i16>
; CHECK-NEXT: ret <3 x i16> [[R16]]
  %r = call <3 x i16> @llvm.amdgcn.readlane(<3 x i16> %x, i32 3)
  ret <3 x i16> %r
}

define <2 x i8> @odd_lane_operation_to_words__bytes(<2 x i8> %x) {
; CHECK-LABEL: define {{.*}}@odd_lane_operation_to_words__bytes(
; CHECK-SAME: <2 x i8> %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = freeze <2 x i8> %x
; CHECK-NEXT: [[R1:%[0-9]+]] = bitcast <2 x i8> [[R0]] to i16
; CHECK-NEXT: [[R2:%[0-9]+]] = zext i16 [[R1]] to i32
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i32 [[R2]] to <1 x i32>
; CHECK-NEXT: [[R4:%[0-9]+]] = extractelement <1 x i32> [[R3]], i64 0
; CHECK-NEXT: [[R5:%[0-9]+]] = call i32 @llvm.amdgcn.readlane.i32(i32 [[R4]], i32 3)
; CHECK-NEXT: [[R6:%[0-9]+]] = insertelement <1 x i32> poison, i32 [[R5]], i64 0
; CHECK-NEXT: [[R7:%[0-9]+]] = bitcast <1 x i32> [[R6]] to i32
; CHECK-NEXT: [[R8:%[0-9]+]] = trunc i32 [[R7]] to i16
; CHECK-NEXT: [[R9:%[0-9]+]] = bitcast i16 [[R8]] to <2 x i8>
; CHECK-NEXT: ret <2 x i8> [[R9]]
  %r = call <2 x i8> @llvm.amdgcn.readlane(<2 x i8> %x, i32 3)
  ret <2 x i8> %r
}

define half @odd_lane_operation_to_words__shuffle(half %x, i32 %i) {
; CHECK-LABEL: define {{.*}}@odd_lane_operation_to_words__shuffle(
; CHECK-SAME: half %x, i32 %i)
; CHECK-NEXT: [[R0:%[0-9]+]] = freeze half %x
; CHECK-NEXT: [[R1:%[0-9]+]] = bitcast half [[R0]] to i16
; CHECK-NEXT: [[R2:%[0-9]+]] = zext i16 [[R1]] to i32
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i32 [[R2]] to <1 x i32>
; CHECK-NEXT: [[R4:%[0-9]+]] = extractelement <1 x i32> [[R3]], i64 0
; CHECK-NEXT: [[R5:%[0-9]+]] = call i32 @llvm.amdgcn.wave.shuffle.i32(i32 [[R4]], i32 %i)
; CHECK-NEXT: [[R6:%[0-9]+]] = insertelement <1 x i32> poison, i32 [[R5]], i64 0
; CHECK-NEXT: [[R7:%[0-9]+]] = bitcast <1 x i32> [[R6]] to i32
; CHECK-NEXT: [[R8:%[0-9]+]] = trunc i32 [[R7]] to i16
; CHECK-NEXT: [[R9:%[0-9]+]] = bitcast i16 [[R8]] to half
; CHECK-NEXT: ret half [[R9]]
  %r = call half @llvm.amdgcn.wave.shuffle(half %x, i32 %i)
  ret half %r
}

define <4 x i16> @odd_lane_operation_to_words__not_words(<4 x i16> %x) {
; CHECK-LABEL: define {{.*}}@odd_lane_operation_to_words__not_words(
; CHECK-SAME: <4 x i16> %x)
; CHECK-NEXT: %r = call <4 x i16> @llvm.amdgcn.readlane.v4i16(<4 x i16> %x, i32 3)
; CHECK-NEXT: ret <4 x i16> %r
  %r = call <4 x i16> @llvm.amdgcn.readlane(<4 x i16> %x, i32 3)
  ret <4 x i16> %r
}

define ptr addrspace(1) @odd_lane_operation_to_words__not_pointer(ptr addrspace(1) %x) {
; CHECK-LABEL: define {{.*}}@odd_lane_operation_to_words__not_pointer(
; CHECK-SAME: ptr addrspace(1) %x)
; CHECK-NEXT: %r = call ptr addrspace(1) @llvm.amdgcn.readlane.p1(ptr addrspace(1) %x, i32 3)
; CHECK-NEXT: ret ptr addrspace(1) %r
  %r = call ptr addrspace(1) @llvm.amdgcn.readlane(ptr addrspace(1) %x, i32 3)
  ret ptr addrspace(1) %r
}

define float @odd_lane_operation_to_words__not_word_shuffle(float %x, i32 %i) {
; CHECK-LABEL: define {{.*}}@odd_lane_operation_to_words__not_word_shuffle(
; CHECK-SAME: float %x, i32 %i)
; CHECK-NEXT: %r = call float @llvm.amdgcn.wave.shuffle.f32(float %x, i32 %i)
; CHECK-NEXT: ret float %r
  %r = call float @llvm.amdgcn.wave.shuffle(float %x, i32 %i)
  ret float %r
}
