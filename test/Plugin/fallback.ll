; A function that falls back gets SelectionDAG's code, and the next one is still improved.

; RUN: %stock-llc -load-pass-plugin=%plugin -global-isel -global-isel-abort=2 -mcpu=gfx1100 %s -o %t.s 2>&1 \
; RUN:   | FileCheck %s -check-prefix=WARNING
; RUN: %stock-llc -global-isel -global-isel-abort=0 -mcpu=gfx1100 %s -o %t.stock.s
; RUN: sed /Lfunc_end0/q %t.s > %t.first
; RUN: sed /Lfunc_end0/q %t.stock.s | diff - %t.first
; RUN: FileCheck %s < %t.s

; WARNING: Instruction selection used fallback path for falls_back
; WARNING-NOT: fallback

; The IR translator has no register class for this operand.
define i32 @falls_back(i32 %x, i32 %n) {
  %shifted = lshr i32 %x, %n
  %field = and i32 %shifted, 255
  call void asm sideeffect "; $0", "v"(i128 1)
  ret i32 %field
}

; CHECK-LABEL: {{^}}field:
; CHECK: v_bfe_u32
define i32 @field(i32 %x, i32 %n) {
  %shifted = lshr i32 %x, %n
  %field = and i32 %shifted, 255
  ret i32 %field
}
