; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s --check-prefix=GFX1030

define amdgpu_kernel void @lanes_that_left_by_the_latch(ptr addrspace(1) %count, i32 %n) {
; GFX1030-LABEL: {{^}}lanes_that_left_by_the_latch:
; GFX1030: .end_amd_kernel_code_t
; GFX1030-NEXT: ; %bb.0:
; GFX1030-NEXT: s_clause 0x1
; GFX1030-NEXT: s_load_dword s3, s[8:9], 0x8
; GFX1030-NEXT: s_load_dwordx2 s[0:1], s[8:9], 0x0
; GFX1030-NEXT: v_and_b32_e32 v0, 7, v0
; GFX1030-NEXT: s_mov_b32 s2, 0
; GFX1030-NEXT: s_mov_b32 s5, 0
; GFX1030-NEXT: ; implicit-def:
; GFX1030-NEXT: v_add_nc_u32_e32 v0, 1, v0
; GFX1030-NEXT: s_waitcnt lgkmcnt(0)
; GFX1030-NEXT: s_and_b32 s3, s3, 7
; GFX1030-NEXT: s_branch .LBB{{[0-9]+}}_3
; GFX1030-NEXT: .LBB{{[0-9]+}}_1:
; GFX1030-NEXT: ; in Loop:
; GFX1030-NEXT: s_add_i32 s5, s5, 1
; GFX1030-NEXT: s_andn2_b32 s4, s4, exec_lo
; GFX1030-NEXT: v_cmp_eq_u32_e32 vcc_lo, s5, v0
; GFX1030-NEXT: s_mov_b32 s6, 1
; GFX1030-NEXT: s_or_b32 s4, s4, vcc_lo
; GFX1030-NEXT: .LBB{{[0-9]+}}_2:
; GFX1030-NEXT: ; in Loop:
; GFX1030-NEXT: v_mov_b32_e32 v1, s6
; GFX1030-NEXT: s_and_b32 s6, exec_lo, s4
; GFX1030-NEXT: s_or_b32 s2, s6, s2
; GFX1030-NEXT: s_andn2_b32 exec_lo, exec_lo, s2
; GFX1030-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_5
; GFX1030-NEXT: .LBB{{[0-9]+}}_3:
; GFX1030-NEXT: ; =>This Inner Loop Header:
; GFX1030-NEXT: s_or_b32 s4, s4, exec_lo
; GFX1030-NEXT: s_cmp_ge_u32 s5, s3
; GFX1030-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_1
; GFX1030-NEXT: ; %bb.4:
; GFX1030-NEXT: s_mov_b32 s6, 0
; GFX1030-NEXT: ; implicit-def:
; GFX1030-NEXT: s_branch .LBB{{[0-9]+}}_2
; GFX1030-NEXT: .LBB{{[0-9]+}}_5:
; GFX1030-NEXT: s_or_b32 exec_lo, exec_lo, s2
; GFX1030-NEXT: s_mov_b32 s3, exec_lo
; GFX1030-NEXT: s_mov_b32 s2, 0
; GFX1030-NEXT: .LBB{{[0-9]+}}_6:
; GFX1030-NEXT: ; =>This Inner Loop Header:
; GFX1030-NEXT: s_ff1_i32_b32 s4, s3
; GFX1030-NEXT: v_readlane_b32 s5, v1, s4
; GFX1030-NEXT: s_lshl_b32 s4, 1, s4
; GFX1030-NEXT: s_add_i32 s2, s2, s5
; GFX1030-NEXT: s_andn2_b32 s3, s3, s4
; GFX1030-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_6
; GFX1030-NEXT: ; %bb.7:
; GFX1030-NEXT: v_mbcnt_lo_u32_b32 v0, exec_lo, 0
; GFX1030-NEXT: s_mov_b32 s3, exec_lo
; GFX1030-NEXT: v_cmpx_eq_u32_e32 0, v0
; GFX1030-NEXT: s_xor_b32 s3, exec_lo, s3
; GFX1030-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_9
; GFX1030-NEXT: ; %bb.8:
; GFX1030-NEXT: v_mov_b32_e32 v0, s2
; GFX1030-NEXT: v_mov_b32_e32 v1, 0
; GFX1030-NEXT: global_atomic_add v1, v0, s[0:1]
; GFX1030-NEXT: .LBB{{[0-9]+}}_9:
; GFX1030-NEXT: s_endpgm
entry:
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %own = and i32 %item, 7
  %limit = and i32 %n, 7
  br label %head
head:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %next = add i32 %i, 1
  %over = icmp uge i32 %i, %limit
  br i1 %over, label %done, label %latch
latch:
  %found = icmp eq i32 %i, %own
  br i1 %found, label %done, label %head
done:
  %how = phi i32 [ 0, %head ], [ 1, %latch ]
  %old = atomicrmw add ptr addrspace(1) %count, i32 %how syncscope("agent") monotonic
  ret void
}
