; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

define i32 @shifted_pair(<2 x i32> %x) {
; CHECK-LABEL: {{^}}shifted_pair:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE src0_sel:WORD_0
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 16, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %pair = trunc <2 x i32> %x to <2 x i16>
  %word = bitcast <2 x i16> %pair to i32
  %r = shl i32 %word, 16
  ret i32 %r
}
