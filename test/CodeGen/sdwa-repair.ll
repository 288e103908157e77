; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

define i32 @ballot_merged_with_maximum(i32 %a, i32 %b) {
; CHECK-LABEL: {{^}}ballot_merged_with_maximum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_max_u32_sdwa v2, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0 src1_sel:BYTE_3
; CHECK-NEXT: v_cmp_lt_u32_sdwa s4, v0, v1 src0_sel:BYTE_0 src1_sel:BYTE_3
; CHECK-NEXT: v_or_b32_e32 v0, s4, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %x = and i32 %a, 255
  %y = lshr i32 %b, 24
  %p = call i32 @llvm.umax(i32 %x, i32 %y)
  %c = icmp ult i32 %x, %y
  %m = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  %r = or i32 %m, %p
  ret i32 %r
}
