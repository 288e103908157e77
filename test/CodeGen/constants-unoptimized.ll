; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 -burnish-disable-optimizations %s -o - | FileCheck %s

; No optimizing rule splits the constant here, so the repair must.
define i64 @or_high_ones(i64 %x) {
; CHECK-LABEL: {{^}}or_high_ones:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_or_b32_e32 v0, 0x98a, v0
; CHECK-NEXT: v_mov_b32_e32 v1, -1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = or i64 %x, -4294964854
  ret i64 %r
}
