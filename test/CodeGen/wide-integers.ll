; Stock cannot compile these. test/Execution checks what they compute.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}ones:
; CHECK-COUNT-5: v_bcnt_u32_b32
define i160 @ones(i160 %x) {
  %r = call i160 @llvm.ctpop(i160 %x)
  ret i160 %r
}

; CHECK-LABEL: {{^}}reversal:
; CHECK-COUNT-3: v_bfrev_b32
define i65 @reversal(i65 %x) {
  %r = call i65 @llvm.bitreverse(i65 %x)
  ret i65 %r
}

; CHECK-LABEL: {{^}}frozen:
; CHECK: s_setpc_b64
define <3 x i48> @frozen(<3 x i48> %x) {
  %r = freeze <3 x i48> %x
  ret <3 x i48> %r
}

; CHECK-LABEL: {{^}}logic:
; CHECK-COUNT-4: v_xor_b32
define i112 @logic(i112 %x, i112 %y) {
  %c = icmp slt i112 %x, %y
  %mixed = xor i112 %x, %y
  %r = select i1 %c, i112 %mixed, i112 %y
  ret i112 %r
}

; CHECK-LABEL: {{^}}loaded:
; CHECK-DAG: global_load_b64
; CHECK-DAG: global_load_{{.*}}u8 {{.*}} offset:8
define i72 @loaded(ptr addrspace(1) %p) {
  %r = load i72, ptr addrspace(1) %p
  ret i72 %r
}
