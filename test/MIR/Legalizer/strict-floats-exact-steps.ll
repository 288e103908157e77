; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-strict-floats -burnish-disable-rule=constrained_operation_to_plain %s | FileCheck %s

define float @directed_operation_to_exact_steps(float %x) strictfp {
; CHECK-LABEL: define {{.*}}@directed_operation_to_exact_steps(
; CHECK-SAME: float %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call float @llvm.copysign.f32(float 0x4160000000000000, float %x)
; CHECK-NEXT: [[R1:%[0-9]+]] = call float @llvm.experimental.constrained.fadd.f32(float %x, float [[R0]], metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: [[R2:%[0-9]+]] = call float @llvm.experimental.constrained.fsub.f32(float [[R1]], float [[R0]], metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: [[R3:%[0-9]+]] = call float @llvm.copysign.f32(float [[R2]], float %x)
; CHECK-NEXT: [[R4:%[0-9]+]] = call float @llvm.fabs.f32(float %x)
; CHECK-NEXT: [[R5:%[0-9]+]] = fcmp oge float [[R4]], 0x4160000000000000
; CHECK-NEXT: [[R6:%[0-9]+]] = select i1 [[R5]], float %x, float [[R3]]
; CHECK-NEXT: ret float [[R6]]
  %r = call float @llvm.experimental.constrained.rint(float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}

define double @directed_operation_to_exact_steps__long(i64 %x) strictfp {
; CHECK-LABEL: define {{.*}}@directed_operation_to_exact_steps__long(
; CHECK-SAME: i64 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = lshr i64 %x, 32
; CHECK-NEXT: [[R1:%[0-9]+]] = trunc i64 [[R0]] to i32
; CHECK-NEXT: [[R2:%[0-9]+]] = sitofp i32 [[R1]] to double
; CHECK-NEXT: [[R3:%[0-9]+]] = fmul double [[R2]], 0x41F0000000000000
; CHECK-NEXT: [[R4:%[0-9]+]] = trunc i64 %x to i32
; CHECK-NEXT: [[R5:%[0-9]+]] = uitofp i32 [[R4]] to double
; CHECK-NEXT: [[R6:%[0-9]+]] = call double @llvm.experimental.constrained.fadd.f64(double [[R3]], double [[R5]], metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: ret double [[R6]]
  %r = call double @llvm.experimental.constrained.sitofp(i64 %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret double %r
}

define half @directed_operation_to_exact_steps__half(double %x) strictfp {
; CHECK-LABEL: define {{.*}}@directed_operation_to_exact_steps__half(
; CHECK-SAME: double %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call double @llvm.fabs.f64(double %x)
; CHECK-NEXT: [[R1:%[0-9]+]] = fcmp olt double [[R0]], 0x3810000000000000
; CHECK-NEXT: [[R2:%[0-9]+]] = fcmp one double %x, 0.000000e+00
; CHECK-NEXT: [[R3:%[0-9]+]] = and i1 [[R1]], [[R2]]
; CHECK-NEXT: [[R4:%[0-9]+]] = call double @llvm.copysign.f64(double 0x3810000000000000, double %x)
; CHECK-NEXT: [[R5:%[0-9]+]] = select i1 [[R3]], double [[R4]], double %x
; CHECK-NEXT: [[R6:%[0-9]+]] = fptrunc double [[R5]] to float
; CHECK-NEXT: [[R7:%[0-9]+]] = bitcast float [[R6]] to i32
; CHECK-NEXT: [[R8:%[0-9]+]] = fpext float [[R6]] to double
; CHECK-NEXT: [[R9:%[0-9]+]] = call double @llvm.fabs.f64(double [[R8]])
; CHECK-NEXT: [[R10:%[0-9]+]] = call double @llvm.fabs.f64(double [[R5]])
; CHECK-NEXT: [[R11:%[0-9]+]] = fcmp ogt double [[R9]], [[R10]]
; CHECK-NEXT: [[R12:%[0-9]+]] = zext i1 [[R11]] to i32
; CHECK-NEXT: [[R13:%[0-9]+]] = sub i32 [[R7]], [[R12]]
; CHECK-NEXT: [[R14:%[0-9]+]] = fcmp one double [[R8]], [[R5]]
; CHECK-NEXT: [[R15:%[0-9]+]] = zext i1 [[R14]] to i32
; CHECK-NEXT: [[R16:%[0-9]+]] = or i32 [[R13]], [[R15]]
; CHECK-NEXT: [[R17:%[0-9]+]] = bitcast i32 [[R16]] to float
; CHECK-NEXT: [[R18:%[0-9]+]] = call half @llvm.experimental.constrained.fptrunc.f16.f32(float [[R17]], metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: ret half [[R18]]
  %r = call half @llvm.experimental.constrained.fptrunc(double %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret half %r
}

define bfloat @directed_operation_to_exact_steps__bfloats(bfloat %x, bfloat %y) strictfp {
; CHECK-LABEL: define {{.*}}@directed_operation_to_exact_steps__bfloats(
; CHECK-SAME: bfloat %x, bfloat %y)
; CHECK-NEXT: [[R0:%[0-9]+]] = fpext bfloat %x to float
; CHECK-NEXT: [[R1:%[0-9]+]] = fpext bfloat %y to float
; CHECK-NEXT: [[R2:%[0-9]+]] = call float @llvm.experimental.constrained.fadd.f32(float [[R0]], float [[R1]], metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast float [[R2]] to i32
; CHECK-NEXT: [[R4:%[0-9]+]] = call i32 @llvm.amdgcn.s.getreg(i32 2049)
; CHECK-NEXT: [[R5:%[0-9]+]] = lshr i32 [[R3]], 31
; CHECK-NEXT: [[R6:%[0-9]+]] = add i32 [[R5]], 1
; CHECK-NEXT: [[R7:%[0-9]+]] = icmp eq i32 [[R4]], [[R6]]
; CHECK-NEXT: [[R8:%[0-9]+]] = select i1 [[R7]], i32 65535, i32 0
; CHECK-NEXT: [[R9:%[0-9]+]] = lshr i32 [[R3]], 16
; CHECK-NEXT: [[R10:%[0-9]+]] = and i32 [[R9]], 1
; CHECK-NEXT: [[R11:%[0-9]+]] = add i32 [[R10]], 32767
; CHECK-NEXT: [[R12:%[0-9]+]] = icmp eq i32 [[R4]], 0
; CHECK-NEXT: [[R13:%[0-9]+]] = select i1 [[R12]], i32 [[R11]], i32 [[R8]]
; CHECK-NEXT: [[R14:%[0-9]+]] = add i32 [[R3]], [[R13]]
; CHECK-NEXT: [[R15:%[0-9]+]] = fcmp ord float [[R2]], [[R2]]
; CHECK-NEXT: [[R16:%[0-9]+]] = select i1 [[R15]], i32 [[R14]], i32 2143289344
; CHECK-NEXT: [[R17:%[0-9]+]] = lshr i32 [[R16]], 16
; CHECK-NEXT: [[R18:%[0-9]+]] = trunc i32 [[R17]] to i16
; CHECK-NEXT: [[R19:%[0-9]+]] = bitcast i16 [[R18]] to bfloat
; CHECK-NEXT: ret bfloat [[R19]]
  %r = call bfloat @llvm.experimental.constrained.fadd(bfloat %x, bfloat %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret bfloat %r
}

define float @directed_operation_to_exact_steps__not_nearest(float %x) strictfp {
; CHECK-LABEL: define {{.*}}@directed_operation_to_exact_steps__not_nearest(
; CHECK-SAME: float %x)
; CHECK-NEXT: %r = call float @llvm.experimental.constrained.rint.f32(float %x, metadata !"round.tonearest", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: ret float %r
  %r = call float @llvm.experimental.constrained.rint(float %x, metadata !"round.tonearest", metadata !"fpexcept.strict") strictfp
  ret float %r
}

define float @directed_operation_to_exact_steps__not_quotient(float %x, float %y) strictfp {
; CHECK-LABEL: define {{.*}}@directed_operation_to_exact_steps__not_quotient(
; CHECK-SAME: float %x, float %y)
; CHECK-NEXT: %r = call float @llvm.experimental.constrained.fdiv.f32(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: ret float %r
  %r = call float @llvm.experimental.constrained.fdiv(float %x, float %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}

define double @directed_operation_to_exact_steps__not_wide_to_double(i128 %x) strictfp {
; CHECK-LABEL: define {{.*}}@directed_operation_to_exact_steps__not_wide_to_double(
; CHECK-SAME: i128 %x)
; CHECK-NEXT: %r = call double @llvm.experimental.constrained.uitofp.f64.i128(i128 %x, metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: ret double %r
  %r = call double @llvm.experimental.constrained.uitofp(i128 %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret double %r
}

define bfloat @directed_operation_to_exact_steps__not_fused(bfloat %x, bfloat %y, bfloat %z) strictfp {
; CHECK-LABEL: define {{.*}}@directed_operation_to_exact_steps__not_fused(
; CHECK-SAME: bfloat %x, bfloat %y, bfloat %z)
; CHECK-NEXT: %r = call bfloat @llvm.experimental.constrained.fma.bf16(bfloat %x, bfloat %y, bfloat %z, metadata !"round.dynamic", metadata !"fpexcept.strict") #{{[0-9]+}}
; CHECK-NEXT: ret bfloat %r
  %r = call bfloat @llvm.experimental.constrained.fma(bfloat %x, bfloat %y, bfloat %z, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret bfloat %r
}
