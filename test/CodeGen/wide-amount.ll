; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s

; The first factor is a power of two only once the vector is split.
; NEEDS: wide_amount_to_narrow_amount -mcpu=gfx1200
define i64 @lanes_times_constants(i64 %x) {
; CHECK-LABEL: {{^}}lanes_times_constants:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mad_co_u64_u32 v[2:3], null, v0, 7, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_sub_nc_u32_e32 v5, v3, v1
; CHECK-NEXT: v_lshlrev_b64_e32 v[3:4], 3, v[0:1]
; CHECK-NEXT: v_lshl_add_u32 v1, v1, 3, v5
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_xor_b32_e32 v0, v3, v2
; CHECK-NEXT: v_xor_b32_e32 v1, v4, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = insertelement <2 x i64> poison, i64 %x, i32 0
  %w = shufflevector <2 x i64> %v, <2 x i64> poison, <2 x i32> zeroinitializer
  %p = mul <2 x i64> %w, <i64 8, i64 7>
  %a = extractelement <2 x i64> %p, i32 0
  %b = extractelement <2 x i64> %p, i32 1
  %r = xor i64 %a, %b
  ret i64 %r
}
