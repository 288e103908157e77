; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s

define i32 @row_in_loop(i32 %row, i32 %stride, i32 %count) {
; CHECK-LABEL: {{^}}row_in_loop:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v3, v0
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: v_mul_lo_u32 v2, v3, v1
; CHECK-NEXT: v_and_b32_e32 v3, 7, v0
; CHECK-NEXT: s_mov_b32 s2, -1
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_add_i32 s2, s2, 1
; CHECK-NEXT: v_add_u32_e32 v0, v2, v0
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, s2, v3
; CHECK-NEXT: s_or_b64 s[0:1], vcc, s[0:1]
; CHECK-NEXT: v_xor_b32_e32 v0, v0, v1
; CHECK-NEXT: s_andn2_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %start = mul i32 %row, %stride
  %trips = and i32 %count, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %hash = phi i32 [ %count, %entry ], [ %mixed, %loop ]
  %sum = add i32 %start, %hash
  %mixed = xor i32 %sum, %stride
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %trips
  br i1 %more, label %loop, label %done
done:
  ret i32 %mixed
}
