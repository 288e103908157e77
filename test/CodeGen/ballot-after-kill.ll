; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn--amdpal -mcpu=gfx1100 %s -o - | FileCheck %s

; The compare's mask must lose the lanes that the kill turns off.
define amdgpu_ps i32 @vote_after_kill(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}vote_after_kill:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_cmp_le_i32_e64 s0, 0, v1
; CHECK-NEXT: s_mov_b32 s1, exec_lo
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc_lo, 0, v0
; CHECK-NEXT: s_and_not1_b32 s1, s1, s0
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_and_b32 exec_lo, exec_lo, s1
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_and_b32 s0, vcc_lo, exec_lo
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_3
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_mov_b32 exec_lo, 0
; CHECK-NEXT: exp mrt0 off, off, off, off done
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
  %c = icmp slt i32 %x, 0
  %stays = icmp slt i32 %y, 0
  call void @llvm.amdgcn.kill(i1 %stays)
  %r = call i32 @llvm.amdgcn.ballot.i32(i1 %c)
  ret i32 %r
}
