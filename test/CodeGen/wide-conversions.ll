; RUN: %llc -mcpu=gfx950 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; The only rounding that can be inexact is the last.
; CHECK: v_cvt_f32_f64
; CHECK: v_cvt_pk_bf16_f32
define bfloat @wide_integer_as_bfloat(i128 %x) {
  %r = uitofp i128 %x to bfloat
  ret bfloat %r
}
