; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

define amdgpu_ps float @bit_tested_both_ways(i32 inreg %u, i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}bit_tested_both_ways:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_and_b32 s0, s2, 32
; CHECK-NEXT: s_cmp_lg_u32 s0, 0
; CHECK-NEXT: s_cselect_b64 vcc, -1, 0
; CHECK-NEXT: s_cmp_eq_u32 s0, 0
; CHECK-NEXT: v_cndmask_b32_e32 v0, 3, v0, vcc
; CHECK-NEXT: s_cselect_b64 vcc, -1, 0
; CHECK-NEXT: v_cndmask_b32_e32 v1, 5, v1, vcc
; CHECK-NEXT: v_sub_u32_e32 v0, v0, v1
  %bit = and i32 %u, 32
  %set = icmp ne i32 %bit, 0
  %clear = icmp eq i32 %bit, 0
  %a = select i1 %set, i32 %x, i32 3
  %b = select i1 %clear, i32 %y, i32 5
  %sum = sub i32 %a, %b
  %r = bitcast i32 %sum to float
  ret float %r
}

define i32 @condition_as_number(i32 inreg %k, float inreg %x) {
; CHECK-LABEL: {{^}}condition_as_number:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, 0x107
; CHECK-NEXT: v_cmp_class_f32_e32 vcc, s17, v0
; CHECK-NEXT: ; kill:
; CHECK-NEXT: s_and_b64 vcc, exec, vcc
; CHECK-NEXT: s_cbranch_vccz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_cselect_b32 s4, 1, 0
; CHECK-NEXT: s_bfe_i32 s4, s4, 0x10000
; CHECK-NEXT: s_xor_b32 s4, s4, s16
; CHECK-NEXT: s_mul_i32 s5, s4, s16
; CHECK-NEXT: s_mul_i32 s5, s5, s5
; CHECK-NEXT: s_mul_i32 s5, s5, s4
; CHECK-NEXT: v_mov_b32_e32 v0, s5
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %odd = call i1 @llvm.is.fpclass.f32(float %x, i32 263)
  %number = sext i1 %odd to i32
  br i1 %odd, label %skip, label %work
work:
  %a = xor i32 %number, %k
  %b = mul i32 %a, %k
  %c = mul i32 %b, %b
  %r = mul i32 %c, %a
  ret i32 %r
skip:
  ret i32 0
}
