; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1030 -burnish-bfloat-signature-repair %s | FileCheck %s
; RUN: %opt -mcpu=gfx1030 -burnish-bfloat-signature-repair %s -o %t
; RUN: FileCheck %s -check-prefix=MODULE < %t

; MODULE: declare { <2 x i16>, float } @callee(half inreg, [2 x <3 x i16>])

declare { <2 x bfloat>, float } @callee(bfloat inreg, [2 x <3 x bfloat>])

define void @bfloat_signature_to_bits() {
; CHECK-LABEL: define {{.*}}@bfloat_signature_to_bits(
; CHECK-SAME: )
; CHECK-NEXT: [[R0:%[0-9]+]] = call { <2 x i16>, float } @callee(half inreg 0xH3F80, [2 x <3 x i16>] zeroinitializer)
; CHECK-NEXT: ret void
  call { <2 x bfloat>, float } @callee(bfloat inreg 1.0, [2 x <3 x bfloat>] zeroinitializer)
  ret void
}

define amdgpu_kernel void @bfloat_signature_to_bits__not_kernel(<2 x bfloat> %x) {
; CHECK-LABEL: define {{.*}}@bfloat_signature_to_bits__not_kernel(
; CHECK-SAME: <2 x bfloat> %x)
; CHECK-NEXT: ret void
  ret void
}

define void @bfloat_signature_to_bits__not_intrinsic() {
; CHECK-LABEL: define {{.*}}@bfloat_signature_to_bits__not_intrinsic(
; CHECK-SAME: )
; CHECK-NEXT: [[R0:%[0-9]+]] = call bfloat @llvm.sqrt.bf16(bfloat 0xR3F80)
; CHECK-NEXT: ret void
  call bfloat @llvm.sqrt(bfloat 1.0)
  ret void
}
