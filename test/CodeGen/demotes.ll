; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn--amdpal -mcpu=gfx900 %s -o - | FileCheck %s

define amdgpu_ps void @atomics_around_a_demote(ptr addrspace(8) inreg %buf, i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}atomics_around_a_demote:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b64 s[4:5], exec
; CHECK-NEXT: s_wqm_b64 exec, exec
; CHECK-NEXT: s_and_saveexec_b64 s[6:7], s[4:5]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_mov_b64 s[8:9], exec
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v2, s8, 0
; CHECK-NEXT: v_mbcnt_hi_u32_b32 v2, s9, v2
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 0, v2
; CHECK-NEXT: s_and_b64 s[10:11], exec, vcc
; CHECK-NEXT: s_mov_b64 exec, s[10:11]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_and_saveexec_b64 s[10:11], s[4:5]
; CHECK-NEXT: s_bcnt1_i32_b64 s8, s[8:9]
; CHECK-NEXT: v_mov_b32_e32 v2, s8
; CHECK-NEXT: buffer_atomic_add v2, off, s[0:3], 0
; CHECK-NEXT: s_mov_b64 exec, s[10:11]
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: s_or_b64 exec, exec, s[6:7]
; CHECK-NEXT: v_and_b32_e32 v1, 1, v1
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 0, v1
; CHECK-NEXT: s_andn2_b64 s[4:5], s[4:5], vcc
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_8
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: s_wqm_b64 s[6:7], s[4:5]
; CHECK-NEXT: s_and_b64 exec, exec, s[6:7]
; CHECK-NEXT: s_and_saveexec_b64 s[6:7], s[4:5]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_7
; CHECK-NEXT: ; %bb.5:
; CHECK-NEXT: s_mov_b64 s[8:9], exec
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v1, s8, 0
; CHECK-NEXT: v_mbcnt_hi_u32_b32 v1, s9, v1
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 0, v1
; CHECK-NEXT: s_and_b64 s[10:11], exec, vcc
; CHECK-NEXT: s_mov_b64 exec, s[10:11]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_7
; CHECK-NEXT: ; %bb.6:
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_and_saveexec_b64 s[10:11], s[4:5]
; CHECK-NEXT: s_bcnt1_i32_b64 s8, s[8:9]
; CHECK-NEXT: v_mov_b32_e32 v1, s8
; CHECK-NEXT: buffer_atomic_add v1, off, s[0:3], 0 offset:4
; CHECK-NEXT: s_mov_b64 exec, s[10:11]
; CHECK-NEXT: .LBB{{[0-9]+}}_7:
; CHECK-NEXT: s_or_b64 exec, exec, s[6:7]
; CHECK-NEXT: ds_swizzle_b32 v0, v0 offset:swizzle(QUAD_PERM,1,0,3,2)
; CHECK-NEXT: ; kill:
; CHECK-NEXT: s_and_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: exp mrt0 v0, off, off, off done vm
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .LBB{{[0-9]+}}_8:
; CHECK-NEXT: s_mov_b64 exec, 0
; CHECK-NEXT: exp null off, off, off, off done vm
; CHECK-NEXT: s_endpgm
  %a = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %buf, i32 0, i32 0, i32 0)
  %k = trunc i32 %y to i1
  call void @llvm.amdgcn.wqm.demote(i1 %k)
  %b = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %buf, i32 4, i32 0, i32 0)
  %n = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm(i32 %n)
  call void @llvm.amdgcn.exp(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}

define amdgpu_ps void @stores_around_a_demote(ptr addrspace(1) inreg %b, i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}stores_around_a_demote:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b64 s[2:3], exec
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v2, -1, 0
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, 5, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 3, v2
; CHECK-NEXT: s_andn2_b64 s[2:3], s[2:3], vcc
; CHECK-NEXT: global_store_dword v2, v0, s[0:1]
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_and_b64 exec, exec, s[2:3]
; CHECK-NEXT: global_store_dword v2, v1, s[0:1]
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_mov_b64 exec, 0
; CHECK-NEXT: exp null off, off, off, off done vm
; CHECK-NEXT: s_endpgm
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %p = getelementptr i64, ptr addrspace(1) %b, i32 %id
  %c = icmp ugt i32 %x, 5
  store i32 %x, ptr addrspace(1) %p
  call void @llvm.amdgcn.wqm.demote(i1 %c)
  store i32 %y, ptr addrspace(1) %p
  ret void
}

define amdgpu_ps void @quad_vote_in_an_arm(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}quad_vote_in_an_arm:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_movk_i32 s0, 0x190
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc, s0, v0
; CHECK-NEXT: v_and_b32_e32 v0, 1, v1
; CHECK-NEXT: v_cmp_ne_u32_e64 s[0:1], 0, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_and_saveexec_b64 s[2:3], s[0:1]
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_and_b64 s[0:1], vcc, exec
; CHECK-NEXT: s_wqm_b64 s[0:1], s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0, 1, s[0:1]
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, 1, vcc
; CHECK-NEXT: exp mrt0 v0, v1, off, off done vm
; CHECK-NEXT: s_endpgm
e:
  %c = icmp ugt i32 %x, 400
  %z = zext i1 %c to i32
  %k = trunc i32 %y to i1
  br i1 %k, label %t, label %o
t:
  %v = call i1 @llvm.amdgcn.wqm.vote(i1 %c)
  %w = zext i1 %v to i32
  br label %o
o:
  %r = phi i32 [%w, %t], [0, %e]
  call void @llvm.amdgcn.exp(i32 0, i32 3, i32 %r, i32 %z, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}

define amdgpu_ps void @waterfall_after_a_store(ptr addrspace(8) inreg %buf, i32 %x, i32 %off) {
; CHECK-LABEL: {{^}}waterfall_after_a_store:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b64 s[4:5], exec
; CHECK-NEXT: s_wqm_b64 exec, exec
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v1, -1, 0
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 2, v1
; CHECK-NEXT: v_and_b32_e32 v1, 12, v0
; CHECK-NEXT: s_and_b64 exec, exec, s[4:5]
; CHECK-NEXT: buffer_store_dword v0, v2, s[0:3], 0 offen
; CHECK-NEXT: s_wqm_b64 exec, exec
; CHECK-NEXT: s_mov_b64 s[6:7], exec
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: v_readfirstlane_b32 s10, v1
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, s10, v1
; CHECK-NEXT: s_and_saveexec_b64 s[8:9], vcc
; CHECK-NEXT: s_nop 2
; CHECK-NEXT: buffer_load_dword v2, off, s[0:3], s10 offset:1024
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_xor_b64 exec, exec, s[8:9]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_mov_b64 exec, s[6:7]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v0, v2, v0
; CHECK-NEXT: ds_swizzle_b32 v0, v0 offset:swizzle(QUAD_PERM,1,0,3,2)
; CHECK-NEXT: ; kill:
; CHECK-NEXT: s_and_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: exp mrt0 v0, off, off, off done vm
; CHECK-NEXT: s_endpgm
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %o = shl i32 %id, 2
  %so = and i32 %x, 12
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %x, ptr addrspace(8) %buf, i32 %o, i32 0, i32 0)
  %l = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buf, i32 1024, i32 %so, i32 0)
  %v = xor i32 %l, %x
  %n = call i32 @llvm.amdgcn.ds.swizzle(i32 %v, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm(i32 %n)
  call void @llvm.amdgcn.exp(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 1, i1 1)
  ret void
}
