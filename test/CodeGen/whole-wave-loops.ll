; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

; The result is moved aside in each round, with only the lanes that are still in the loop.
define i32 @read_after_a_loop(i32 %x, i32 %n) {
; CHECK-LABEL: {{^}}read_after_a_loop:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b32 s4, -1
; CHECK-NEXT: buffer_store_dword v2, off, s[0:3], s32
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: v_and_b32_e32 v3, 3, v1
; CHECK-NEXT: s_mov_b32 s5, -1
; CHECK-NEXT: s_mov_b32 s4, 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_add_i32 s5, s5, 1
; CHECK-NEXT: v_xor_b32_e32 v1, s5, v0
; CHECK-NEXT: s_or_saveexec_b32 s6, -1
; CHECK-NEXT: v_cndmask_b32_e64 v2, 0, v1, s6
; CHECK-NEXT: s_mov_b32 exec_lo, s6
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc_lo, s5, v3
; CHECK-NEXT: v_mov_b32_e32 v1, v2
; CHECK-NEXT: s_or_b32 s4, vcc_lo, s4
; CHECK-NEXT: s_andn2_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_or_saveexec_b32 s4, -1
; CHECK-NEXT: v_readlane_b32 s5, v2, 31
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: v_mov_b32_e32 v0, s5
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_xor_saveexec_b32 s4, -1
; CHECK-NEXT: buffer_load_dword v2, off, s[0:3], s32
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %rounds = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %v = xor i32 %x, %i
  %set = call i32 @llvm.amdgcn.set.inactive(i32 %v, i32 0)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %done
done:
  %lane = call i32 @llvm.amdgcn.readlane(i32 %set, i32 31)
  %all = call i32 @llvm.amdgcn.strict.wwm(i32 %lane)
  call void asm sideeffect "", "v"(i32 %all)
  ret i32 %set
}

; Each round serves the helper lanes too, and EXEC is as before between rounds.
define amdgpu_ps float @waterfall_in_whole_quads(ptr addrspace(8) inreg %buffer, i32 %offset) {
; CHECK-LABEL: {{^}}waterfall_in_whole_quads:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s1, exec_lo
; CHECK-NEXT: s_wqm_b32 exec_lo, exec_lo
; CHECK-NEXT: v_mov_b32_e32 v1, v0
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 exec_lo, s1
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_mov_b32 s4, exec_lo
; CHECK-NEXT: s_wqm_b32 s5, exec_lo
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_mov_b32 s7, exec_lo
; CHECK-NEXT: s_wqm_b32 exec_lo, exec_lo
; CHECK-NEXT: s_mov_b32 exec_lo, s5
; CHECK-NEXT: v_readfirstlane_b32 s8, v1
; CHECK-NEXT: v_cmp_eq_u32_e64 s6, s8, v1
; CHECK-NEXT: s_mov_b32 exec_lo, s7
; CHECK-NEXT: s_and_saveexec_b32 s7, s6
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_mov_b32 s9, exec_lo
; CHECK-NEXT: s_wqm_b32 exec_lo, exec_lo
; CHECK-NEXT: s_mov_b32 exec_lo, s6
; CHECK-NEXT: buffer_load_dword v2, off, s[0:3], s8
; CHECK-NEXT: s_mov_b32 exec_lo, s9
; CHECK-NEXT: s_andn2_b32 s7, s7, s6
; CHECK-NEXT: s_andn2_b32 s5, s5, s6
; CHECK-NEXT: s_mov_b32 exec_lo, s7
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v2
  %own = call float @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 %offset, i32 0)
  %r = call float @llvm.amdgcn.strict.wqm(float %own)
  ret float %r
}
