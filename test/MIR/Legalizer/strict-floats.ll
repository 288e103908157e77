; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-strict-floats %s | FileCheck %s

define float @constrained_operation_to_plain(float %x) strictfp {
; CHECK-LABEL: define {{.*}}@constrained_operation_to_plain(
; CHECK-SAME: float %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call float @llvm.floor.f32(float %x)
; CHECK-NEXT: ret float [[R0]]
  %r = call float @llvm.experimental.constrained.floor(float %x, metadata !"fpexcept.strict") strictfp
  ret float %r
}

define half @constrained_operation_to_plain__rounding(float %x) strictfp {
; CHECK-LABEL: define {{.*}}@constrained_operation_to_plain__rounding(
; CHECK-SAME: float %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast float %x to i32
; CHECK-NEXT: [[R1:%[0-9]+]] = call i32 asm sideeffect "", "=v,0"(i32 [[R0]])
; CHECK-NEXT: [[R2:%[0-9]+]] = bitcast i32 [[R1]] to float
; CHECK-NEXT: [[R3:%[0-9]+]] = fptrunc float [[R2]] to half
; CHECK-NEXT: [[R4:%[0-9]+]] = bitcast half [[R3]] to i16
; CHECK-NEXT: [[R5:%[0-9]+]] = zext i16 [[R4]] to i32
; CHECK-NEXT: [[R6:%[0-9]+]] = call i32 asm sideeffect "", "=v,0"(i32 [[R5]])
; CHECK-NEXT: [[R7:%[0-9]+]] = trunc i32 [[R6]] to i16
; CHECK-NEXT: [[R8:%[0-9]+]] = bitcast i16 [[R7]] to half
; CHECK-NEXT: ret half [[R8]]
  %r = call half @llvm.experimental.constrained.fptrunc(float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret half %r
}

define i1 @constrained_operation_to_plain__compare(float %x, float %y) strictfp {
; CHECK-LABEL: define {{.*}}@constrained_operation_to_plain__compare(
; CHECK-SAME: float %x, float %y)
; CHECK-NEXT: [[R0:%[0-9]+]] = fcmp olt float %x, %y
; CHECK-NEXT: ret i1 [[R0]]
  %r = call i1 @llvm.experimental.constrained.fcmps(float %x, float %y, metadata !"olt", metadata !"fpexcept.strict") strictfp
  ret i1 %r
}

define float @constrained_operation_to_plain__not_translated(float %x, float %y) strictfp {
; CHECK-LABEL: define {{.*}}@constrained_operation_to_plain__not_translated(
; CHECK-SAME: float %x, float %y)
; CHECK-NEXT: %r = call float @llvm.experimental.constrained.fadd.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: ret float %r
  %r = call float @llvm.experimental.constrained.fadd(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}

define <2 x half> @arithmetic_fence_to_assembly(<2 x half> %x) {
; CHECK-LABEL: define {{.*}}@arithmetic_fence_to_assembly(
; CHECK-SAME: <2 x half> %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = extractelement <2 x half> %x, i64 0
; CHECK-NEXT: [[R1:%[0-9]+]] = bitcast half [[R0]] to i16
; CHECK-NEXT: [[R2:%[0-9]+]] = zext i16 [[R1]] to i32
; CHECK-NEXT: [[R3:%[0-9]+]] = call i32 asm "", "=v,0"(i32 [[R2]])
; CHECK-NEXT: [[R4:%[0-9]+]] = trunc i32 [[R3]] to i16
; CHECK-NEXT: [[R5:%[0-9]+]] = bitcast i16 [[R4]] to half
; CHECK-NEXT: [[R6:%[0-9]+]] = insertelement <2 x half> poison, half [[R5]], i64 0
; CHECK-NEXT: [[R7:%[0-9]+]] = extractelement <2 x half> %x, i64 1
; CHECK-NEXT: [[R8:%[0-9]+]] = bitcast half [[R7]] to i16
; CHECK-NEXT: [[R9:%[0-9]+]] = zext i16 [[R8]] to i32
; CHECK-NEXT: [[R10:%[0-9]+]] = call i32 asm "", "=v,0"(i32 [[R9]])
; CHECK-NEXT: [[R11:%[0-9]+]] = trunc i32 [[R10]] to i16
; CHECK-NEXT: [[R12:%[0-9]+]] = bitcast i16 [[R11]] to half
; CHECK-NEXT: [[R13:%[0-9]+]] = insertelement <2 x half> [[R6]], half [[R12]], i64 1
; CHECK-NEXT: ret <2 x half> [[R13]]
  %r = call <2 x half> @llvm.arithmetic.fence(<2 x half> %x)
  ret <2 x half> %r
}

define float @arithmetic_fence_to_assembly__not_canonicalize(float %x) {
; CHECK-LABEL: define {{.*}}@arithmetic_fence_to_assembly__not_canonicalize(
; CHECK-SAME: float %x)
; CHECK-NEXT: %r = call float @llvm.canonicalize.f32(float %x)
; CHECK-NEXT: ret float %r
  %r = call float @llvm.canonicalize(float %x)
  ret float %r
}

define float @constrained_operation_to_plain__not_directed_root(float %x) strictfp {
; CHECK-LABEL: define {{.*}}@constrained_operation_to_plain__not_directed_root(
; CHECK-SAME: float %x)
; CHECK-NEXT: %r = call float @llvm.experimental.constrained.sqrt.f32(float %x, metadata !"round.towardzero", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: ret float %r
  %r = call float @llvm.experimental.constrained.sqrt(float %x, metadata !"round.towardzero", metadata !"fpexcept.strict") strictfp
  ret float %r
}
