; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s

define i64 @product_with_short_factor(i64 %x, i32 %y) {
; CHECK-LABEL: {{^}}product_with_short_factor:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v3, v1
; CHECK-NEXT: v_mad_co_u64_u32 v[0:1], null, v0, v2, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mad_co_u64_u32 v[1:2], null, v3, v2, v[1:2]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %wide = zext i32 %y to i64
  %r = mul i64 %x, %wide
  ret i64 %r
}

define i64 @plus_scalar(i64 %x, i64 inreg %s) {
; CHECK-LABEL: {{^}}plus_scalar:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_add_co_u32 v0, vcc_lo, v0, s0
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_add_co_ci_u32_e64 v1, null, s1, v1, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = add i64 %x, %s
  ret i64 %r
}
