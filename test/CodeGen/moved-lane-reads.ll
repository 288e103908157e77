; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s

define i32 @permutation_in_a_loop(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}permutation_in_a_loop:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_dual_mov_b32 v3, 0 :: v_dual_and_b32 v2, 3, v0
; CHECK-NEXT: s_mov_b32 s1, -1
; CHECK-NEXT: s_mov_b32 s0, 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: v_mov_b32_e32 v0, 7
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_add_co_i32 s1, s1, 1
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc_lo, s1, v2
; CHECK-NEXT: v_permlanex16_var_b32 v0, v1, v3
; CHECK-NEXT: s_or_b32 s0, vcc_lo, s0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_and_not1_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %last = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %moved = call i32 @llvm.amdgcn.permlanex16.var(i32 7, i32 %y, i32 0, i1 false, i1 false)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %done
done:
  ret i32 %moved
}
