; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 -burnish-verify-banks %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mcpu=gfx1100 -burnish-verify-banks %s -o - | FileCheck %s --check-prefixes=GFX11

define i32 @divergent_phi_of_constants(i32 %a, i32 %b) {
; GFX9-LABEL: {{^}}divergent_phi_of_constants:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_cmp_lt_i32_e32 vcc, v0, v1
; GFX9-NEXT: v_mov_b32_e32 v0, 7
; GFX9-NEXT: s_and_saveexec_b64 s[4:5], vcc
; GFX9-NEXT: ; %bb.1:
; GFX9-NEXT: v_mov_b32_e32 v0, 9
; GFX9-NEXT: ; %bb.2:
; GFX9-NEXT: s_or_b64 exec, exec, s[4:5]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}divergent_phi_of_constants:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_cmp_lt_i32_e32 vcc_lo, v0, v1
; GFX11-NEXT: v_mov_b32_e32 v0, 7
; GFX11-NEXT: s_and_saveexec_b32 s0, vcc_lo
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: v_mov_b32_e32 v0, 9
; GFX11-NEXT: ; %bb.2:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX11-NEXT: s_setpc_b64 s[30:31]
entry:
  %c = icmp slt i32 %a, %b
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i32 [ 7, %entry ], [ 9, %then ]
  ret i32 %r
}

define amdgpu_ps float @uniform_loop_phi(ptr addrspace(4) inreg %p, i64 inreg %n, float %x) {
; GFX9-LABEL: {{^}}uniform_loop_phi:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: .LBB{{[0-9]+}}_1:
; GFX9-NEXT: ; =>This Inner Loop Header:
; GFX9-NEXT: s_load_dword s0, s[2:3], 0x0
; GFX9-NEXT: s_add_u32 s4, s4, -3
; GFX9-NEXT: s_addc_u32 s5, s5, -1
; GFX9-NEXT: s_add_u32 s2, s2, 12
; GFX9-NEXT: s_addc_u32 s3, s3, 0
; GFX9-NEXT: s_cmp_lg_u64 s[4:5], 0
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-NEXT: v_mul_f32_e32 v0, s0, v0
; GFX9-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; GFX11-LABEL: {{^}}uniform_loop_phi:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: .LBB{{[0-9]+}}_1:
; GFX11-NEXT: ; =>This Inner Loop Header:
; GFX11-NEXT: s_load_b32 s0, s[2:3], 0x0
; GFX11-NEXT: s_add_u32 s4, s4, -3
; GFX11-NEXT: s_addc_u32 s5, s5, -1
; GFX11-NEXT: s_add_u32 s2, s2, 12
; GFX11-NEXT: s_addc_u32 s3, s3, 0
; GFX11-NEXT: s_cmp_lg_u64 s[4:5], 0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: v_mul_f32_e32 v0, s0, v0
; GFX11-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %j, %loop ]
  %s = phi float [ %x, %entry ], [ %r, %loop ]
  %a = getelementptr float, ptr addrspace(4) %p, i64 %i
  %v = load float, ptr addrspace(4) %a
  %r = fmul float %s, %v
  %j = add i64 %i, 3
  %c = icmp eq i64 %j, %n
  br i1 %c, label %exit, label %loop
exit:
  ret float %r
}

define amdgpu_ps float @dynamic_vector_index(<16 x float> %v, i32 inreg %n) {
; GFX9-LABEL: {{^}}dynamic_vector_index:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_mov_b32 s0, 0
; GFX9-NEXT: v_mov_b32_e32 v16, 1.0
; GFX9-NEXT: .LBB{{[0-9]+}}_1:
; GFX9-NEXT: ; =>This Inner Loop Header:
; GFX9-NEXT: s_set_gpr_idx_on s0, gpr_idx(SRC0)
; GFX9-NEXT: v_mov_b32_e32 v17, v0
; GFX9-NEXT: s_set_gpr_idx_off
; GFX9-NEXT: s_add_i32 s0, s0, 1
; GFX9-NEXT: s_cmp_lg_u32 s2, s0
; GFX9-NEXT: v_mul_f32_e32 v16, v16, v17
; GFX9-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; GFX9-NEXT: ; %bb.2:
; GFX9-NEXT: v_mov_b32_e32 v0, v16
; GFX11-LABEL: {{^}}dynamic_vector_index:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_mov_b32_e32 v16, 1.0
; GFX11-NEXT: s_mov_b32 s0, 0
; GFX11-NEXT: .LBB{{[0-9]+}}_1:
; GFX11-NEXT: ; =>This Inner Loop Header:
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_3) | instid1(VALU_DEP_1)
; GFX11-NEXT: s_mov_b32 m0, s0
; GFX11-NEXT: s_add_i32 s0, s0, 1
; GFX11-NEXT: v_movrels_b32_e32 v17, v0
; GFX11-NEXT: s_cmp_lg_u32 s2, s0
; GFX11-NEXT: v_mul_f32_e32 v16, v16, v17
; GFX11-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; GFX11-NEXT: ; %bb.2:
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_mov_b32_e32 v0, v16
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %s = phi float [ 1.0, %entry ], [ %r, %loop ]
  %e = extractelement <16 x float> %v, i32 %i
  %r = fmul float %s, %e
  %j = add i32 %i, 1
  %c = icmp eq i32 %j, %n
  br i1 %c, label %exit, label %loop
exit:
  ret float %r
}

define i32 @uniform_division(i32 inreg %a, i32 inreg %b, i32 %x) {
; GFX9-LABEL: {{^}}uniform_division:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_cvt_f32_u32_e32 v1, s17
; GFX9-NEXT: s_sub_i32 s4, 0, s17
; GFX9-NEXT: v_rcp_f32_e32 v1, v1
; GFX9-NEXT: v_mul_f32_e32 v1, 0x4f7ffffe, v1
; GFX9-NEXT: v_cvt_u32_f32_e32 v1, v1
; GFX9-NEXT: v_readfirstlane_b32 s5, v1
; GFX9-NEXT: s_mul_i32 s4, s4, s5
; GFX9-NEXT: s_mul_hi_u32 s4, s5, s4
; GFX9-NEXT: s_add_i32 s5, s5, s4
; GFX9-NEXT: s_mul_hi_u32 s4, s16, s5
; GFX9-NEXT: s_mul_i32 s5, s4, s17
; GFX9-NEXT: s_sub_i32 s5, s16, s5
; GFX9-NEXT: s_add_i32 s6, s4, 1
; GFX9-NEXT: s_sub_i32 s7, s5, s17
; GFX9-NEXT: s_cmp_ge_u32 s5, s17
; GFX9-NEXT: s_cselect_b32 s4, s6, s4
; GFX9-NEXT: s_cselect_b32 s5, s7, s5
; GFX9-NEXT: s_add_i32 s6, s4, 1
; GFX9-NEXT: s_cmp_ge_u32 s5, s17
; GFX9-NEXT: s_cselect_b32 s4, s6, s4
; GFX9-NEXT: v_xor_b32_e32 v0, s4, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}uniform_division:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_cvt_f32_u32_e32 v1, s1
; GFX11-NEXT: s_sub_i32 s3, 0, s1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_rcp_f32_e32 v1, v1
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_mul_f32_e32 v1, 0x4f7ffffe, v1
; GFX11-NEXT: v_cvt_u32_f32_e32 v1, v1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: v_readfirstlane_b32 s2, v1
; GFX11-NEXT: s_mul_i32 s3, s3, s2
; GFX11-NEXT: s_mul_hi_u32 s3, s2, s3
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_add_i32 s2, s2, s3
; GFX11-NEXT: s_mul_hi_u32 s2, s0, s2
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_mul_i32 s3, s2, s1
; GFX11-NEXT: s_sub_i32 s0, s0, s3
; GFX11-NEXT: s_add_i32 s3, s2, 1
; GFX11-NEXT: s_sub_i32 s4, s0, s1
; GFX11-NEXT: s_cmp_ge_u32 s0, s1
; GFX11-NEXT: s_cselect_b32 s2, s3, s2
; GFX11-NEXT: s_cselect_b32 s0, s4, s0
; GFX11-NEXT: s_add_i32 s3, s2, 1
; GFX11-NEXT: s_cmp_ge_u32 s0, s1
; GFX11-NEXT: s_cselect_b32 s0, s3, s2
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_xor_b32_e32 v0, s0, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %q = udiv i32 %a, %b
  %r = xor i32 %q, %x
  ret i32 %r
}

define amdgpu_ps void @uniform_bool_branch(i32 inreg %n, i32 %x, ptr addrspace(3) %p) {
; GFX9-LABEL: {{^}}uniform_bool_branch:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_cmp_ge_i32 s2, 2
; GFX9-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; GFX9-NEXT: ; %bb.1:
; GFX9-NEXT: ds_read_b32 v0, v1
; GFX9-NEXT: s_endpgm
; GFX9-NEXT: .LBB{{[0-9]+}}_2:
; GFX9-NEXT: ds_write_b32 v1, v0
; GFX9-NEXT: s_endpgm
; GFX11-LABEL: {{^}}uniform_bool_branch:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_cmp_ge_i32 s2, 2
; GFX11-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: ds_load_b32 v0, v1
; GFX11-NEXT: s_endpgm
; GFX11-NEXT: .LBB{{[0-9]+}}_2:
; GFX11-NEXT: ds_store_b32 v1, v0
; GFX11-NEXT: s_endpgm
  %c = icmp slt i32 %n, 2
  br i1 %c, label %a, label %b
a:
  store volatile i32 %x, ptr addrspace(3) %p
  br label %end
b:
  %v = load volatile i32, ptr addrspace(3) %p
  br label %end
end:
  ret void
}

define amdgpu_ps void @lane_mask_phi_constants(i32 %x, i32 %y, ptr addrspace(3) %p) {
; GFX9-LABEL: {{^}}lane_mask_phi_constants:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: v_cmp_eq_u32_e32 vcc, 0, v0
; GFX9-NEXT: s_mov_b64 s[0:1], 0
; GFX9-NEXT: s_and_saveexec_b64 s[2:3], vcc
; GFX9-NEXT: ; %bb.1:
; GFX9-NEXT: s_mov_b64 s[0:1], exec
; GFX9-NEXT: ds_write_b32 v2, v1
; GFX9-NEXT: ; %bb.2:
; GFX9-NEXT: s_or_b64 exec, exec, s[2:3]
; GFX9-NEXT: v_cndmask_b32_e64 v0, 7, v1, s[0:1]
; GFX9-NEXT: ds_write_b32 v2, v0
; GFX9-NEXT: s_endpgm
; GFX11-LABEL: {{^}}lane_mask_phi_constants:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_mov_b32 s0, 0
; GFX11-NEXT: s_mov_b32 s1, exec_lo
; GFX11-NEXT: v_cmpx_eq_u32_e32 0, v0
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: s_mov_b32 s0, exec_lo
; GFX11-NEXT: ds_store_b32 v2, v1
; GFX11-NEXT: ; %bb.2:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s1
; GFX11-NEXT: v_cndmask_b32_e64 v0, 7, v1, s0
; GFX11-NEXT: ds_store_b32 v2, v0
; GFX11-NEXT: s_endpgm
entry:
  %c = icmp eq i32 %x, 0
  br i1 %c, label %a, label %b
a:
  store volatile i32 %y, ptr addrspace(3) %p
  br label %b
b:
  %k = phi i1 [ false, %entry ], [ true, %a ]
  %v = select i1 %k, i32 %y, i32 7
  store i32 %v, ptr addrspace(3) %p
  ret void
}

define amdgpu_ps float @phi_constant_via_sgpr(i32 %n, ptr addrspace(3) %p) {
; GFX9-LABEL: {{^}}phi_constant_via_sgpr:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: v_cmp_gt_i32_e32 vcc, 2, v0
; GFX9-NEXT: v_mov_b32_e32 v0, 0
; GFX9-NEXT: s_and_saveexec_b64 s[0:1], vcc
; GFX9-NEXT: ; %bb.1:
; GFX9-NEXT: ds_read_b32 v0, v1
; GFX9-NEXT: ; %bb.2:
; GFX9-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}phi_constant_via_sgpr:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_cmp_gt_i32_e32 vcc_lo, 2, v0
; GFX11-NEXT: v_mov_b32_e32 v0, 0
; GFX11-NEXT: s_and_saveexec_b32 s0, vcc_lo
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: ds_load_b32 v0, v1
; GFX11-NEXT: ; %bb.2:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
entry:
  %c = icmp slt i32 %n, 2
  br i1 %c, label %a, label %end
a:
  %v = load float, ptr addrspace(3) %p
  br label %end
end:
  %r = phi float [ 0.0, %entry ], [ %v, %a ]
  ret float %r
}

define amdgpu_ps float @flag(i64 inreg %len, i32 inreg %mode) {
; GFX9-LABEL: {{^}}flag:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_cmp_lg_u32 s4, 7
; GFX9-NEXT: s_mov_b64 s[0:1], -1
; GFX9-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_2
; GFX9-NEXT: ; %bb.1:
; GFX9-NEXT: v_mov_b32_e32 v0, 0x384
; GFX9-NEXT: v_mov_b32_e32 v1, 0
; GFX9-NEXT: v_cmp_gt_u64_e64 s[0:1], s[2:3], v[0:1]
; GFX9-NEXT: .LBB{{[0-9]+}}_2:
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0.5, 4.0, s[0:1]
; GFX11-LABEL: {{^}}flag:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_cmp_lg_u32 s4, 7
; GFX11-NEXT: s_mov_b32 s0, -1
; GFX11-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_2
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: v_cmp_lt_u64_e64 s0, 0x384, s[2:3]
; GFX11-NEXT: .LBB{{[0-9]+}}_2:
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0.5, 4.0, s0
entry:
  %check = icmp eq i32 %mode, 7
  br i1 %check, label %test, label %join
test:
  %big = icmp ugt i64 %len, 900
  br label %join
join:
  %f = phi i1 [ %big, %test ], [ true, %entry ]
  %r = select i1 %f, float 4.0, float 0.5
  ret float %r
}

define i64 @counter_leaves_in_a_pair(i64 %x) {
; GFX9-LABEL: {{^}}counter_leaves_in_a_pair:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v2, 3, v0
; GFX9-NEXT: s_mov_b32 s6, -1
; GFX9-NEXT: s_mov_b64 s[4:5], 0
; GFX9-NEXT: .LBB{{[0-9]+}}_1:
; GFX9-NEXT: ; =>This Inner Loop Header:
; GFX9-NEXT: s_add_i32 s6, s6, 1
; GFX9-NEXT: v_cmp_ge_u32_e32 vcc, s6, v2
; GFX9-NEXT: s_or_b64 s[4:5], vcc, s[4:5]
; GFX9-NEXT: v_mov_b32_e32 v3, s6
; GFX9-NEXT: s_andn2_b64 exec, exec, s[4:5]
; GFX9-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; GFX9-NEXT: ; %bb.2:
; GFX9-NEXT: s_or_b64 exec, exec, s[4:5]
; GFX9-NEXT: v_xor_b32_e32 v0, v3, v0
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}counter_leaves_in_a_pair:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v2, 3, v0
; GFX11-NEXT: s_mov_b32 s1, -1
; GFX11-NEXT: s_mov_b32 s0, 0
; GFX11-NEXT: .LBB{{[0-9]+}}_1:
; GFX11-NEXT: ; =>This Inner Loop Header:
; GFX11-NEXT: s_add_i32 s1, s1, 1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: v_cmp_ge_u32_e32 vcc_lo, s1, v2
; GFX11-NEXT: v_mov_b32_e32 v3, s1
; GFX11-NEXT: s_or_b32 s0, vcc_lo, s0
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_and_not1_b32 exec_lo, exec_lo, s0
; GFX11-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; GFX11-NEXT: ; %bb.2:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX11-NEXT: v_xor_b32_e32 v0, v3, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
entry:
  %low = trunc i64 %x to i32
  %n = and i32 %low, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %wide = zext i32 %i to i64
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %exit
exit:
  %r = xor i64 %wide, %x
  ret i64 %r
}

define i32 @uniform_condition(i32 inreg %a, i32 inreg %b, i32 %x, i32 %y) {
; GFX9-LABEL: {{^}}uniform_condition:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_cmp_lt_u32 s16, s17
; GFX9-NEXT: s_cselect_b64 vcc, -1, 0
; GFX9-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}uniform_condition:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_cmp_lt_u32 s0, s1
; GFX11-NEXT: s_cselect_b32 vcc_lo, -1, 0
; GFX11-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc_lo
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ult i32 %a, %b
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @wide_compare_feeds_scalars(i64 inreg %a, i64 inreg %b, i32 inreg %x, i32 inreg %y) {
; GFX9-LABEL: {{^}}wide_compare_feeds_scalars:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mov_b32_e32 v0, s18
; GFX9-NEXT: v_mov_b32_e32 v1, s19
; GFX9-NEXT: v_cmp_lt_u64_e32 vcc, s[16:17], v[0:1]
; GFX9-NEXT: s_and_b64 s[4:5], vcc, exec
; GFX9-NEXT: s_cselect_b32 s4, s20, s21
; GFX9-NEXT: s_mul_i32 s5, s4, s20
; GFX9-NEXT: s_xor_b32 s4, s5, s4
; GFX9-NEXT: s_mul_i32 s6, s4, s21
; GFX9-NEXT: s_sub_i32 s5, s6, s5
; GFX9-NEXT: s_mul_i32 s5, s5, s4
; GFX9-NEXT: v_mov_b32_e32 v0, s5
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}wide_compare_feeds_scalars:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_cmp_lt_u64_e64 s0, s[0:1], s[2:3]
; GFX11-NEXT: s_and_b32 s0, s0, exec_lo
; GFX11-NEXT: s_cselect_b32 s0, s16, s17
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_mul_i32 s1, s0, s16
; GFX11-NEXT: s_xor_b32 s0, s1, s0
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_mul_i32 s2, s0, s17
; GFX11-NEXT: s_sub_i32 s1, s2, s1
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_mul_i32 s1, s1, s0
; GFX11-NEXT: v_mov_b32_e32 v0, s1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ult i64 %a, %b
  %s = select i1 %c, i32 %x, i32 %y
  %t = mul i32 %s, %x
  %u = xor i32 %t, %s
  %v = mul i32 %u, %y
  %w = sub i32 %v, %t
  %r = mul i32 %w, %u
  ret i32 %r
}

define i32 @read_scalar(i32 inreg %a, i32 inreg %b) {
; GFX9-LABEL: {{^}}read_scalar:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_add_i32 s16, s16, s17
; GFX9-NEXT: v_mov_b32_e32 v0, s16
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}read_scalar:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_add_i32 s0, s0, s1
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_mov_b32_e32 v0, s0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %sum = add i32 %a, %b
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %sum)
  ret i32 %r
}

define <4 x i32> @free_value_in_switch(<2 x i64> %bits, i32 %x) {
; GFX9-LABEL: {{^}}free_value_in_switch:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_and_b32_e32 v4, 3, v4
; GFX9-NEXT: v_cmp_le_i32_e32 vcc, 2, v4
; GFX9-NEXT: s_mov_b64 s[4:5], 0
; GFX9-NEXT: s_mov_b64 s[6:7], 0
; GFX9-NEXT: s_and_saveexec_b64 s[8:9], vcc
; GFX9-NEXT: s_xor_b64 s[8:9], exec, s[8:9]
; GFX9-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; GFX9-NEXT: ; %bb.1:
; GFX9-NEXT: v_cmp_eq_u32_e32 vcc, 2, v4
; GFX9-NEXT: s_mov_b64 s[6:7], -1
; GFX9-NEXT: s_and_saveexec_b64 s[10:11], vcc
; GFX9-NEXT: ; %bb.2:
; GFX9-NEXT: s_not_b64 s[6:7], exec
; GFX9-NEXT: ; %bb.3:
; GFX9-NEXT: s_or_b64 exec, exec, s[10:11]
; GFX9-NEXT: s_and_b64 s[6:7], s[6:7], exec
; GFX9-NEXT: ; implicit-def:
; GFX9-NEXT: .LBB{{[0-9]+}}_4:
; GFX9-NEXT: s_andn2_saveexec_b64 s[8:9], s[8:9]
; GFX9-NEXT: ; %bb.5:
; GFX9-NEXT: v_cmp_ne_u32_e32 vcc, 0, v4
; GFX9-NEXT: s_andn2_b64 s[6:7], s[6:7], exec
; GFX9-NEXT: s_mov_b64 s[4:5], exec
; GFX9-NEXT: s_or_b64 s[6:7], s[6:7], vcc
; GFX9-NEXT: ; %bb.6:
; GFX9-NEXT: s_or_b64 exec, exec, s[8:9]
; GFX9-NEXT: v_mov_b32_e32 v4, 1
; GFX9-NEXT: v_mov_b32_e32 v5, 1
; GFX9-NEXT: v_mov_b32_e32 v6, 1
; GFX9-NEXT: v_mov_b32_e32 v7, 1
; GFX9-NEXT: s_and_saveexec_b64 s[8:9], s[6:7]
; GFX9-NEXT: s_xor_b64 s[6:7], exec, s[8:9]
; GFX9-NEXT: ; %bb.7:
; GFX9-NEXT: s_andn2_b64 s[4:5], s[4:5], exec
; GFX9-NEXT: v_mov_b32_e32 v4, v0
; GFX9-NEXT: v_mov_b32_e32 v5, v1
; GFX9-NEXT: v_mov_b32_e32 v6, v2
; GFX9-NEXT: v_mov_b32_e32 v7, v3
; GFX9-NEXT: ; %bb.8:
; GFX9-NEXT: s_or_b64 exec, exec, s[6:7]
; GFX9-NEXT: s_and_saveexec_b64 s[6:7], s[4:5]
; GFX9-NEXT: ; %bb.9:
; GFX9-NEXT: v_mov_b32_e32 v4, 0
; GFX9-NEXT: v_mov_b32_e32 v5, 0
; GFX9-NEXT: v_mov_b32_e32 v6, 0
; GFX9-NEXT: v_mov_b32_e32 v7, 0
; GFX9-NEXT: ; %bb.10:
; GFX9-NEXT: s_or_b64 exec, exec, s[6:7]
; GFX9-NEXT: v_mov_b32_e32 v0, v4
; GFX9-NEXT: v_mov_b32_e32 v1, v5
; GFX9-NEXT: v_mov_b32_e32 v2, v6
; GFX9-NEXT: v_mov_b32_e32 v3, v7
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}free_value_in_switch:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_and_b32_e32 v4, 3, v4
; GFX11-NEXT: s_mov_b32 s0, 0
; GFX11-NEXT: s_mov_b32 s1, 0
; GFX11-NEXT: s_mov_b32 s2, exec_lo
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_cmpx_le_i32_e32 2, v4
; GFX11-NEXT: s_xor_b32 s2, exec_lo, s2
; GFX11-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: s_mov_b32 s1, -1
; GFX11-NEXT: s_mov_b32 s3, exec_lo
; GFX11-NEXT: v_cmpx_eq_u32_e32 2, v4
; GFX11-NEXT: ; %bb.2:
; GFX11-NEXT: s_not_b32 s1, exec_lo
; GFX11-NEXT: ; %bb.3:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s3
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_and_b32 s1, s1, exec_lo
; GFX11-NEXT: ; implicit-def:
; GFX11-NEXT: .LBB{{[0-9]+}}_4:
; GFX11-NEXT: s_and_not1_saveexec_b32 s2, s2
; GFX11-NEXT: ; %bb.5:
; GFX11-NEXT: v_cmp_ne_u32_e32 vcc_lo, 0, v4
; GFX11-NEXT: s_and_not1_b32 s1, s1, exec_lo
; GFX11-NEXT: s_mov_b32 s0, exec_lo
; GFX11-NEXT: s_or_b32 s1, s1, vcc_lo
; GFX11-NEXT: ; %bb.6:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s2
; GFX11-NEXT: v_dual_mov_b32 v4, 1 :: v_dual_mov_b32 v5, 1
; GFX11-NEXT: v_dual_mov_b32 v6, 1 :: v_dual_mov_b32 v7, 1
; GFX11-NEXT: s_and_saveexec_b32 s2, s1
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_xor_b32 s1, exec_lo, s2
; GFX11-NEXT: ; %bb.7:
; GFX11-NEXT: v_dual_mov_b32 v4, v0 :: v_dual_mov_b32 v5, v1
; GFX11-NEXT: v_dual_mov_b32 v6, v2 :: v_dual_mov_b32 v7, v3
; GFX11-NEXT: s_and_not1_b32 s0, s0, exec_lo
; GFX11-NEXT: ; %bb.8:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s1
; GFX11-NEXT: s_and_saveexec_b32 s1, s0
; GFX11-NEXT: ; %bb.9:
; GFX11-NEXT: v_dual_mov_b32 v4, 0 :: v_dual_mov_b32 v5, 0
; GFX11-NEXT: v_dual_mov_b32 v6, 0 :: v_dual_mov_b32 v7, 0
; GFX11-NEXT: ; %bb.10:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s1
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX11-NEXT: v_dual_mov_b32 v0, v4 :: v_dual_mov_b32 v1, v5
; GFX11-NEXT: v_dual_mov_b32 v2, v6 :: v_dual_mov_b32 v3, v7
; GFX11-NEXT: s_setpc_b64 s[30:31]
entry:
  %way = and i32 %x, 3
  switch i32 %way, label %other [ i32 0, label %zero
                                  i32 2, label %two ]
zero:
  br label %join
two:
  br label %join
other:
  %free = bitcast <2 x i64> %bits to <4 x i32>
  br label %join
join:
  %r = phi <4 x i32> [ zeroinitializer, %zero ], [ splat (i32 1), %two ], [ %free, %other ]
  ret <4 x i32> %r
}

define amdgpu_ps float @skip_when_equal(i32 inreg %a, i32 inreg %b, ptr addrspace(1) inreg %p, float %x) {
; GFX9-LABEL: {{^}}skip_when_equal:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_cmp_eq_u32 s2, s3
; GFX9-NEXT: s_cselect_b32 s0, 1, 0
; GFX9-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_2
; GFX9-NEXT: ; %bb.1:
; GFX9-NEXT: v_mov_b32_e32 v1, 0
; GFX9-NEXT: global_store_dword v1, v0, s[4:5]
; GFX9-NEXT: .LBB{{[0-9]+}}_2:
; GFX9-NEXT: s_cmp_lg_u32 s0, 0
; GFX9-NEXT: s_cselect_b32 s0, s2, 7
; GFX9-NEXT: v_mov_b32_e32 v0, s0
; GFX9-NEXT: s_waitcnt vmcnt(0)
; GFX11-LABEL: {{^}}skip_when_equal:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_cmp_eq_u32 s2, s3
; GFX11-NEXT: s_cselect_b32 s0, 1, 0
; GFX11-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_2
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: v_mov_b32_e32 v1, 0
; GFX11-NEXT: global_store_b32 v1, v0, s[4:5]
; GFX11-NEXT: .LBB{{[0-9]+}}_2:
; GFX11-NEXT: s_cmp_lg_u32 s0, 0
; GFX11-NEXT: s_cselect_b32 s0, s2, 7
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_mov_b32_e32 v0, s0
entry:
  %same = icmp eq i32 %a, %b
  %first = select i1 %same, i32 %a, i32 7
  br i1 %same, label %done, label %work
work:
  store float %x, ptr addrspace(1) %p
  br label %done
done:
  %r = bitcast i32 %first to float
  ret float %r
}

define i1 @frozen_scalar_boolean(i32 inreg %u, i32 %d) {
; GFX9-LABEL: {{^}}frozen_scalar_boolean:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_cmp_lt_u32 s16, 9
; GFX9-NEXT: s_cselect_b32 s4, 1, 0
; GFX9-NEXT: s_bitcmp1_b32 s4, 0
; GFX9-NEXT: v_cmp_lt_u32_e32 vcc, 20, v0
; GFX9-NEXT: s_cselect_b64 s[4:5], -1, 0
; GFX9-NEXT: s_or_b64 s[4:5], vcc, s[4:5]
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0, 1, s[4:5]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}frozen_scalar_boolean:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_cmp_lt_u32 s0, 9
; GFX11-NEXT: v_cmp_lt_u32_e32 vcc_lo, 20, v0
; GFX11-NEXT: s_cselect_b32 s0, 1, 0
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_bitcmp1_b32 s0, 0
; GFX11-NEXT: s_cselect_b32 s0, -1, 0
; GFX11-NEXT: s_or_b32 s0, vcc_lo, s0
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0, 1, s0
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %uniform = icmp ult i32 %u, 9
  %divergent = icmp ugt i32 %d, 20
  %either = select i1 %divergent, i1 true, i1 %uniform
  ret i1 %either
}
