; A variable's location may name a register that was folded away.

; RUN: opt -passes=debugify %s | %llc -mcpu=gfx1100 -O0 -o - | FileCheck %s
; RUN: opt -passes=debugify %s | %llc -mcpu=gfx1100 -o - | FileCheck %s

; CHECK: DEBUG_VALUE: low_bits:
; CHECK: s_setpc_b64

define i16 @low_bits(i32 %x) {
  %a = zext i32 %x to i64
  %m = mul i64 %a, 77777777777
  %v = trunc i64 %m to i16
  ret i16 %v
}
