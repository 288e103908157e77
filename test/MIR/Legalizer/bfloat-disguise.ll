; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx942 -disable-verify -burnish-bfloat-log -stack-protector -burnish-bfloat-disguise %s | FileCheck %s

; The output is not valid IR: only the translator sees it.

define bfloat @bfloat_operands_to_shorts(<2 x bfloat> %x, bfloat %sum) {
; CHECK-LABEL: define {{.*}}@bfloat_operands_to_shorts(
; CHECK-SAME: <2 x bfloat> %x, bfloat %sum)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast <2 x bfloat> %x to <2 x i16>
; CHECK-NEXT: [[R1:%[0-9]+]] = bitcast bfloat %sum to i16
; CHECK-NEXT: %r = call bfloat @llvm.amdgcn.fdot2.bf16.bf16(<2 x i16> [[R0]], <2 x i16> splat (i16 16256), i16 [[R1]])
; CHECK-NEXT: [[R2:%[0-9]+]] = bitcast i16 %r to bfloat
; CHECK-NEXT: ret bfloat [[R2]]
  %r = call bfloat @llvm.amdgcn.fdot2.bf16.bf16(<2 x bfloat> %x, <2 x bfloat> splat (bfloat 1.0), bfloat %sum)
  ret bfloat %r
}

define <2 x bfloat> @bfloat_operands_to_shorts__atomic(ptr addrspace(3) %p, <2 x bfloat> %x) {
; CHECK-LABEL: define {{.*}}@bfloat_operands_to_shorts__atomic(
; CHECK-SAME: ptr addrspace(3) %p, <2 x bfloat> %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = bitcast <2 x bfloat> %x to <2 x i16>
; CHECK-NEXT: %r = atomicrmw fadd ptr addrspace(3) %p, <2 x i16> [[R0]] monotonic, align 4, !noalias !{{[0-9]+}}
; CHECK-NEXT: [[R1:%[0-9]+]] = bitcast <2 x i16> %r to <2 x bfloat>
; CHECK-NEXT: ret <2 x bfloat> [[R1]]
  %r = atomicrmw fadd ptr addrspace(3) %p, <2 x bfloat> %x monotonic
  ret <2 x bfloat> %r
}

define bfloat @bfloat_operands_to_shorts__rounding(float %x) {
; CHECK-LABEL: define {{.*}}@bfloat_operands_to_shorts__rounding(
; CHECK-SAME: float %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call <2 x bfloat> @llvm.amdgcn.cvt.sr.pk.bf16.f32(float poison, float %x, i32 poison)
; CHECK-NEXT: [[R1:%[0-9]+]] = lshr i32 [[R0]], 16
; CHECK-NEXT: [[R2:%[0-9]+]] = trunc i32 [[R1]] to i16
; CHECK-NEXT: [[R3:%[0-9]+]] = bitcast i16 [[R2]] to bfloat
; CHECK-NEXT: ret bfloat [[R3]]
  %r = fptrunc float %x to bfloat
  ret bfloat %r
}

; It would become the instruction for halves.
define bfloat @bfloat_operands_to_shorts__not_overloaded(bfloat %x) {
; CHECK-LABEL: define {{.*}}@bfloat_operands_to_shorts__not_overloaded(
; CHECK-SAME: bfloat %x)
; CHECK-NEXT: %r = call bfloat @llvm.amdgcn.rcp.bf16(bfloat %x)
; CHECK-NEXT: ret bfloat %r
  %r = call bfloat @llvm.amdgcn.rcp(bfloat %x)
  ret bfloat %r
}

define void @bfloat_operands_to_shorts__not_missing_instruction(<2 x bfloat> %x, ptr addrspace(8) %buffer) {
; CHECK-LABEL: define {{.*}}@bfloat_operands_to_shorts__not_missing_instruction(
; CHECK-SAME: <2 x bfloat> %x, ptr addrspace(8) %buffer)
; CHECK-NEXT: %r = call <2 x bfloat> @llvm.amdgcn.raw.ptr.buffer.atomic.fadd.v2bf16(<2 x bfloat> %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
; CHECK-NEXT: ret void
  %r = call <2 x bfloat> @llvm.amdgcn.raw.ptr.buffer.atomic.fadd(<2 x bfloat> %x, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret void
}
