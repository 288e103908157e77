; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s

define double @vote_as_a_double(i32 %x, double %y) {
; CHECK-LABEL: {{^}}vote_as_a_double:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc_lo, 0, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: v_dual_mov_b32 v4, 0 :: v_dual_mov_b32 v3, vcc_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_cmp_lt_f64_e64 s0, |v[3:4]|, v[1:2]
; CHECK-NEXT: v_cndmask_b32_e64 v1, 2.0, 0x3ff00000, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = icmp slt i32 %x, 0
  %vote = call i64 @llvm.amdgcn.ballot(i1 %c)
  %low = bitcast i64 %vote to double
  %size = call double @llvm.fabs(double %low)
  %less = fcmp olt double %size, %y
  %r = select i1 %less, double 1.0, double 2.0
  ret double %r
}

define i32 @active_lanes_into_whole_wave(i32 %x) {
; CHECK-LABEL: {{^}}active_lanes_into_whole_wave:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_store_b32 off, v1, s32
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc_lo, 0, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_and_saveexec_b32 s0, vcc_lo
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_or_saveexec_b32 s1, -1
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v1, -1, 0
; CHECK-NEXT: s_mov_b32 exec_lo, s1
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_mov_b32 s1, exec_lo
; CHECK-NEXT: s_or_saveexec_b32 s2, -1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_cndmask_b32_e64 v1, v1, s1, s2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_add_nc_u32_dpp v1, v1, v1 row_mirror row_mask:0xf bank_mask:0xf bound_ctrl:1
; CHECK-NEXT: s_mov_b32 exec_lo, s2
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s0
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_load_b32 v1, off, s32
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %go = icmp slt i32 %x, 0
  br i1 %go, label %some, label %end
some:
  %vote = call i64 @llvm.amdgcn.ballot(i1 true)
  %low = trunc i64 %vote to i32
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %set = call i32 @llvm.amdgcn.set.inactive(i32 %low, i32 %lane)
  %next = call i32 @llvm.amdgcn.update.dpp(i32 0, i32 %set, i32 320, i32 15, i32 15, i1 false)
  %sum = add i32 %set, %next
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %sum)
  br label %end
end:
  %r = phi i32 [ 0, %0 ], [ %whole, %some ]
  ret i32 %r
}

define i32 @vote_inside_and_outside(i32 %x) {
; CHECK-LABEL: {{^}}vote_inside_and_outside:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_store_b32 off, v1, s32
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc_lo, 0, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_and_saveexec_b32 s1, vcc_lo
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_or_saveexec_b32 s2, -1
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v1, -1, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_cmp_gt_u32_e32 vcc_lo, 20, v1
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, 1, vcc_lo
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: v_and_b32_e32 v1, 1, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_cmp_ne_u32_e64 s0, 0, v1
; CHECK-NEXT: s_and_b32 s0, s0, exec_lo
; CHECK-NEXT: v_mov_b32_e32 v1, s0
; CHECK-NEXT: s_mov_b32 exec_lo, s2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_and_b32 s0, vcc_lo, exec_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_subrev_nc_u32_e32 v0, s0, v0
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s1
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_load_b32 v1, off, s32
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %go = icmp slt i32 %x, 0
  br i1 %go, label %some, label %end
some:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %c = icmp ult i32 %lane, 20
  %all.wide = call i64 @llvm.amdgcn.ballot(i1 %c)
  %all = trunc i64 %all.wide to i32
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %all)
  %active.wide = call i64 @llvm.amdgcn.ballot(i1 %c)
  %active = trunc i64 %active.wide to i32
  %both = sub i32 %whole, %active
  br label %end
end:
  %r = phi i32 [ 0, %0 ], [ %both, %some ]
  ret i32 %r
}

define i32 @count_inside_and_outside() {
; CHECK-LABEL: {{^}}count_inside_and_outside:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_store_b32 off, v1, s32
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_mov_b32 s0, exec_lo
; CHECK-NEXT: s_or_saveexec_b32 s3, -1
; CHECK-NEXT: s_bcnt1_i32_b32 s0, s0
; CHECK-NEXT: s_mov_b32 s2, exec_lo
; CHECK-NEXT: s_mul_i32 s0, s0, 1
; CHECK-NEXT: s_mov_b32 s1, 0
; CHECK-NEXT: v_mov_b32_e32 v1, 1
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_mov_b32 exec_lo, s3
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_or_saveexec_b32 s3, -1
; CHECK-NEXT: s_ctz_i32_b32 s4, s2
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: v_readlane_b32 s5, v1, s4
; CHECK-NEXT: s_mov_b32 exec_lo, s3
; CHECK-NEXT: s_bitset0_b32 s2, s4
; CHECK-NEXT: s_add_i32 s1, s1, s5
; CHECK-NEXT: s_cmp_lg_u32 s2, 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_or_saveexec_b32 s2, -1
; CHECK-NEXT: v_mov_b32_e32 v1, s1
; CHECK-NEXT: s_mov_b32 exec_lo, s2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: v_subrev_nc_u32_e32 v0, s0, v0
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_load_b32 v1, off, s32
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.wave.reduce.add(i32 1, i32 0)
  %b = call i32 @llvm.amdgcn.wave.reduce.add(i32 1, i32 0)
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %b)
  %r = sub i32 %w, %a
  ret i32 %r
}
