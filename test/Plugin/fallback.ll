; A function that falls back gets SelectionDAG's code, and the next one is still improved.

; REQUIRES: llvm-22
; DEFINE: %{off} = -burnish-disable-rule=bfloat_operation_to_float
; RUN: %stock-llc -load-pass-plugin=%plugin %{off} -global-isel -global-isel-abort=2 -mcpu=gfx1100 %s -o %t.s 2>&1 \
; RUN:   | FileCheck %s -check-prefix=WARNING
; RUN: %stock-llc -global-isel -global-isel-abort=0 -mcpu=gfx1100 %s -o %t.stock.s
; RUN: sed /Lfunc_end0/q %t.s > %t.first
; RUN: sed /Lfunc_end0/q %t.stock.s | diff - %t.first
; RUN: FileCheck %s < %t.s

; WARNING-NOT:  {{.}}
; WARNING:      warning: Instruction selection used fallback path for falls_back{{$}}
; WARNING-NEXT: {{^}}  cause: unable to translate instruction: {{.*}}%less = fcmp olt bfloat %short, 0xR3F80'{{$}}
; WARNING-NOT:  {{.}}

; The remark still reaches those who ask for it.
; RUN: %llc %{off} -global-isel-abort=2 -pass-remarks-missed=gisel -mcpu=gfx1100 %s -filetype=null 2>&1 \
; RUN:   | FileCheck %s -check-prefix=REMARK
; REMARK:      remark: {{.*}} unable to translate instruction
; REMARK-NEXT: warning: Instruction selection used fallback path

; SelectionDAG is in every pipeline for the kept functions, but takes no other unasked.
; RUN: not --crash %llc %{off} -mcpu=gfx1100 %s -filetype=null 2>&1 | FileCheck %s -check-prefix=ABORT
; ABORT: LLVM ERROR: unable to translate instruction

; Without its lowering, the IR translator refuses a bfloat.
define i32 @falls_back(i32 %x, i32 %n, ptr addrspace(1) %p) {
  %short = load bfloat, ptr addrspace(1) %p
  %shifted = lshr i32 %x, %n
  %field = and i32 %shifted, 255
  %less = fcmp olt bfloat %short, 1.0
  %result = select i1 %less, i32 %field, i32 0
  ret i32 %result
}

; CHECK-LABEL: {{^}}field:
; CHECK: v_bfe_u32
define i32 @field(i32 %x, i32 %n) {
  %shifted = lshr i32 %x, %n
  %field = and i32 %shifted, 255
  ret i32 %field
}
