; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

define i64 @constant_shared_with_a_phi(i32 %x) {
; CHECK-LABEL: {{^}}constant_shared_with_a_phi:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b32 s4, -1
; CHECK-NEXT: buffer_store_dword v2, off, s[0:3], s32
; CHECK-NEXT: buffer_store_dword v3, off, s[0:3], s32 offset:4
; CHECK-NEXT: buffer_store_dword v4, off, s[0:3], s32 offset:8
; CHECK-NEXT: buffer_store_dword v5, off, s[0:3], s32 offset:12
; CHECK-NEXT: buffer_store_dword v3, off, s[0:3], s32 offset:16
; CHECK-NEXT: buffer_store_dword v4, off, s[0:3], s32 offset:20
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: s_or_saveexec_b32 s4, -1
; CHECK-NEXT: v_mov_b32_e32 v2, 0
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: v_mov_b32_e32 v6, 0x10000
; CHECK-NEXT: v_mov_b32_e32 v7, v2
; CHECK-NEXT: s_mov_b32 s4, exec_lo
; CHECK-NEXT: v_cmpx_gt_i32_e32 0xffffff00, v0
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: v_bfrev_b32_e32 v1, 18
; CHECK-NEXT: s_or_saveexec_b32 s5, -1
; CHECK-NEXT: v_mov_b32_e32 v3, 0xfffe0000
; CHECK-NEXT: s_mov_b32 exec_lo, s5
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_or_saveexec_b32 s5, -1
; CHECK-NEXT: v_cndmask_b32_e64 v4, 0, v0, s5
; CHECK-NEXT: s_mov_b32 exec_lo, s5
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_or_saveexec_b32 s5, -1
; CHECK-NEXT: v_cndmask_b32_e64 v5, 0, v1, s5
; CHECK-NEXT: v_mov_b32_dpp v3, v4 row_mirror row_mask:0x1 bank_mask:0x9 bound_ctrl:1
; CHECK-NEXT: v_mov_b32_dpp v2, v5 row_mirror row_mask:0x1 bank_mask:0x9 bound_ctrl:1
; CHECK-NEXT: v_add_co_u32 v3, vcc_lo, v4, v3
; CHECK-NEXT: v_add_co_ci_u32_e64 v4, null, v5, v2, vcc_lo
; CHECK-NEXT: s_mov_b32 exec_lo, s5
; CHECK-NEXT: v_mov_b32_e32 v0, v3
; CHECK-NEXT: v_mov_b32_e32 v1, v4
; CHECK-NEXT: v_mad_u64_u32 v[6:7], null, v0, v0, 0
; CHECK-NEXT: v_mad_u64_u32 v[7:8], null, v0, v1, v[7:8]
; CHECK-NEXT: v_mad_u64_u32 v[7:8], null, v1, v0, v[7:8]
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_mov_b32_e32 v0, v6
; CHECK-NEXT: v_mov_b32_e32 v1, v7
; CHECK-NEXT: s_xor_saveexec_b32 s4, -1
; CHECK-NEXT: s_clause 0x5
; CHECK-NEXT: buffer_load_dword v2, off, s[0:3], s32
; CHECK-NEXT: buffer_load_dword v3, off, s[0:3], s32 offset:4
; CHECK-NEXT: buffer_load_dword v4, off, s[0:3], s32 offset:8
; CHECK-NEXT: buffer_load_dword v5, off, s[0:3], s32 offset:12
; CHECK-NEXT: buffer_load_dword v3, off, s[0:3], s32 offset:16
; CHECK-NEXT: buffer_load_dword v4, off, s[0:3], s32 offset:20
; CHECK-NEXT: s_mov_b32 exec_lo, s4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %negative = icmp slt i32 %x, -256
  br i1 %negative, label %arm, label %join
arm:
  %all = call i64 @llvm.amdgcn.set.inactive(i64 5188146770730811392, i64 0)
  %moved = call i64 @llvm.amdgcn.update.dpp(i64 4294836224, i64 %all, i32 320, i32 1, i32 9, i1 true)
  %sum = add i64 %all, %moved
  %whole = call i64 @llvm.amdgcn.strict.wwm(i64 %sum)
  %square = mul i64 %whole, %whole
  %pair = insertelement <2 x i64> zeroinitializer, i64 %square, i32 0
  br label %join
join:
  %chosen = phi <2 x i64> [ splat (i64 65536), %entry ], [ %pair, %arm ]
  %r = extractelement <2 x i64> %chosen, i32 0
  ret i64 %r
}
