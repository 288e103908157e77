; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}several_results:
; CHECK: s_swappc_b64
; CHECK: s_cbranch_execnz
define <2 x half> @several_results(i32 %x, ptr %callee) {
  %both = call { <3 x half>, <2 x half> } %callee(i32 %x)
  %three = extractvalue { <3 x half>, <2 x half> } %both, 0
  %pair = extractvalue { <3 x half>, <2 x half> } %both, 1
  %last = extractelement <3 x half> %three, i32 2
  %r = insertelement <2 x half> %pair, half %last, i32 1
  ret <2 x half> %r
}
