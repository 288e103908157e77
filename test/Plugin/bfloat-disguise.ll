; Only the IR translator sees the disguise, with the verifier on or off.
; REQUIRES: llvm-22
; RUN: %llc -mcpu=gfx950 %s -o - | FileCheck %s
; RUN: %llc -mcpu=gfx950 -disable-verify %s -o - | FileCheck %s
; RUN: %llc -mcpu=gfx950 -stop-before=irtranslator %s -o - | FileCheck %s -check-prefix=IR
; RUN: %llc -mcpu=gfx950 -stop-after=irtranslator %s -o %t.mir
; RUN: FileCheck %s -check-prefix=IR < %t.mir

; The mark on an atomic survives printing.
; RUN: %llc -mcpu=gfx950 -start-after=irtranslator %t.mir -o - | FileCheck %s

; SelectionDAG gets the true IR of a function that falls back.
; RUN: %stock-llc -load-pass-plugin=%plugin -global-isel -global-isel-abort=2 -mcpu=gfx950 \
; RUN:   -burnish-disable-rule=bfloat_dot_to_instruction %s -o - 2> %t.log | FileCheck %s
; RUN: FileCheck %s -check-prefix=LOG < %t.log
; LOG: used fallback path

; CHECK: v_cvt_pk_bf16_f32
; CHECK: ds_pk_add_rtn_bf16
; CHECK: v_dot2c_f32_bf16

; IR: fptrunc float %{{.*}} to bfloat
; IR: %old = atomicrmw fadd ptr addrspace(3) %p, <2 x bfloat>
; IR-NEXT: call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %old, <2 x bfloat> splat (bfloat 0xR3F80), float 0.000000e+00, i1 false)
define float @each_kind(ptr addrspace(3) %p, <2 x float> %x) {
  %pair = fptrunc <2 x float> %x to <2 x bfloat>
  %old = atomicrmw fadd ptr addrspace(3) %p, <2 x bfloat> %pair monotonic
  %r = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %old, <2 x bfloat> splat (bfloat 1.0), float 0.0, i1 false)
  ret float %r
}
