; REQUIRES: llvm-22
; RUN: not %llc -mcpu=gfx900 %s -o /dev/null 2>&1 | FileCheck %s
; RUN: %llc -mcpu=gfx1100 %s -o /dev/null

; CHECK: error: {{.*}} in function caller {{.*}} a call whose inreg arguments overflow the SGPRs

declare void @callee(<16 x i32> inreg, <32 x i32>)

define void @caller() {
  call void @callee(<16 x i32> inreg zeroinitializer, <32 x i32> zeroinitializer)
  ret void
}
