; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx950 %s -o - | FileCheck %s

define i16 @count_in_both_arms(i32 %x) convergent {
; CHECK-LABEL: {{^}}count_in_both_arms:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b64 s[0:1], -1
; CHECK-NEXT: scratch_store_dword off, v1, s32
; CHECK-NEXT: scratch_store_dword off, v2, s32 offset:4
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: s_movk_i32 s0, 0x7f
; CHECK-NEXT: v_cmp_gt_u32_sdwa s[0:1], v0, s0 src0_sel:BYTE_0 src1_sel:DWORD
; CHECK-NEXT: s_or_saveexec_b64 s[2:3], -1
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v1, -1, 0
; CHECK-NEXT: s_mov_b64 exec, s[2:3]
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_and_saveexec_b64 s[2:3], s[0:1]
; CHECK-NEXT: s_xor_b64 s[0:1], exec, s[2:3]
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_or_saveexec_b64 s[2:3], -1
; CHECK-NEXT: v_cmp_gt_u32_e32 vcc, 20, v1
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32_e64 v2, -14, 0, vcc
; CHECK-NEXT: s_mov_b64 exec, s[2:3]
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_andn2_saveexec_b64 s[0:1], s[0:1]
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: v_mbcnt_hi_u32_b32 v0, -1, v1
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: ; fake_use:
; CHECK-NEXT: s_xor_saveexec_b64 s[0:1], -1
; CHECK-NEXT: scratch_load_dword v1, off, s32
; CHECK-NEXT: scratch_load_dword v2, off, s32 offset:4
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %low = trunc i32 %x to i8
  %positive = icmp ule i8 %low, 127
  br i1 %positive, label %plain, label %whole
plain:
  %count = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %count)
  %short = trunc i32 %lane to i16
  ret i16 %short
whole:
  %again = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %early = icmp ult i32 %again, 20
  %chosen = select i1 %early, i64 0, i64 4294967282
  %all = call i64 @llvm.amdgcn.strict.wwm(i64 %chosen)
  %cut = trunc i64 %all to i16
  ret i16 %cut
}

; The tuple is written in every lane, so the prologue saves it.
define i32 @tuple_that_is_only_moved(ptr addrspace(8) inreg %buffer, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}tuple_that_is_only_moved:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b64 s[4:5], -1
; CHECK-NEXT: scratch_store_dword off, v2, s32
; CHECK-NEXT: scratch_store_dwordx4 off, v[2:5], s32 offset:4
; CHECK-NEXT: s_mov_b64 exec, s[4:5]
; CHECK-NEXT: s_or_saveexec_b64 s[4:5], -1
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v2, -1, 0
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 4, v2
; CHECK-NEXT: buffer_load_dwordx4 v[2:5], v2, s[0:3], 0 offen
; CHECK-NEXT: s_mov_b64 exec, s[4:5]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v6, v4
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; CHECK-NEXT: v_mov_b32_e32 v0, v6
; CHECK-NEXT: s_xor_saveexec_b64 s[0:1], -1
; CHECK-NEXT: scratch_load_dword v2, off, s32
; CHECK-NEXT: scratch_load_dwordx4 v[2:5], off, s32 offset:4
; CHECK-NEXT: s_mov_b64 exec, s[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %offset = shl i32 %lane, 4
  %tuple = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %third = extractelement <4 x i32> %tuple, i32 2
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %third)
  store <4 x i32> %tuple, ptr addrspace(1) %out
  ret i32 %r
}
