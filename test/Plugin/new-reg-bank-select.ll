; The passes and rules that rely on stock regbankselect stay out of the new pipeline.

; REQUIRES: llvm-22
; RUN: %llc -new-reg-bank-select -mcpu=gfx1100 -debug-pass=Arguments %s -o %t.s 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=burnish-bank-
; RUN: %llc -new-reg-bank-select -mcpu=gfx1100 -pass-remarks=burnish %s -o %t.s \
; RUN:   -burnish-disable-rule=waiting_instruction_to_later 2>&1 \
; RUN:   | FileCheck %s -check-prefix=RULES --implicit-check-not=' in field'
; RUN: llvm-extract -func=field %s -o %t.bc
; RUN: %llc -new-reg-bank-select -mcpu=gfx1100 -burnish-disable-optimizations %t.bc -o %t.s
; RUN: %stock-llc -global-isel -new-reg-bank-select -mcpu=gfx1100 %t.bc -o - | diff - %t.s

; CHECK: -burnish-prelegalizer-combiner {{.*}} -amdgpu-regbankselect

define amdgpu_ps void @field(i32 %x, i32 %n, i1 %c, ptr addrspace(1) %p) {
entry:
  br i1 %c, label %then, label %join
then:
  %shifted = lshr i32 %x, %n
  %field = and i32 %shifted, 255
  br label %join
join:
  %value = phi i32 [ 3, %entry ], [ %field, %then ]
  store i32 %value, ptr addrspace(1) %p
  ret void
}

; RULES: applied constant_reciprocal_to_constant in unmarked
define amdgpu_ps float @unmarked() {
  %r = call float @llvm.amdgcn.rcp(float 4.0)
  ret float %r
}
