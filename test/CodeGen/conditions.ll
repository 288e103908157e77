; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 -mattr=+wavefrontsize64 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdpal"

define i32 @loop_tested_at_the_top(i32 %x, i32 inreg %n, ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}loop_tested_at_the_top:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_mov_b32 s2, 32
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_2
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_lshr_b32 s2, s2, 1
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_cmp_eq_u32 s2, 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_5
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_mov_b64 s[0:1], exec
; CHECK-NEXT: v_cmpx_gt_u32_e64 s2, v0
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: v_mov_b32_e32 v3, s2
; CHECK-NEXT: global_store_b32 v[1:2], v3, off
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_1
; CHECK-NEXT: .LBB{{[0-9]+}}_5:
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  br label %head
head:
  %step = phi i32 [ 32, %entry ], [ %half, %latch ]
  %end = icmp eq i32 %step, 0
  br i1 %end, label %done, label %test
test:
  %in = icmp ult i32 %x, %step
  br i1 %in, label %work, label %latch
work:
  store i32 %step, ptr addrspace(1) %p
  br label %latch
latch:
  %half = lshr i32 %step, 1
  br label %head
done:
  ret i32 %x
}

define amdgpu_ps float @discard_on_a_compare(float %a) {
; CHECK-LABEL: {{^}}discard_on_a_compare:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_cmp_nlt_f32_e32 vcc, 0, v0
; CHECK-NEXT: s_and_not1_b64 exec, exec, vcc
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_and_not1_b64 exec, exec, vcc
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_3
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_mov_b64 exec, 0
; CHECK-NEXT: export mrt0 off, off, off, off done
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
  %alive = fcmp ogt float %a, 0.0
  call void @llvm.amdgcn.kill(i1 %alive)
  ret float %a
}

define amdgpu_ps float @demote_in_a_branch(float %a, i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}demote_in_a_branch:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_and_b32_e32 v3, 1, v1
; CHECK-NEXT: s_mov_b64 s[0:1], exec
; CHECK-NEXT: s_mov_b64 s[2:3], exec
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cmpx_ne_u32_e32 0, v3
; CHECK-NEXT: s_xor_b64 s[2:3], exec, s[2:3]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_cmp_ge_i32_e32 vcc, v1, v2
; CHECK-NEXT: s_and_not1_b64 s[0:1], s[0:1], vcc
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_and_b64 exec, exec, s[0:1]
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_5
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_mov_b64 exec, 0
; CHECK-NEXT: export mrt0 off, off, off, off done
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .LBB{{[0-9]+}}_5:
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %arm, label %join
arm:
  %alive = icmp slt i32 %x, %y
  call void @llvm.amdgcn.wqm.demote(i1 %alive)
  br label %join
join:
  ret float %a
}

define void @row_of_ifs(ptr addrspace(1) %p, i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}row_of_ifs:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_mov_b64 s[0:1], exec
; CHECK-NEXT: v_cmpx_lt_i32_e32 5, v2
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: global_store_b32 v[0:1], v3, off
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_cmpx_lt_i32_e32 7, v3
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: global_store_b32 v[0:1], v2, off offset:12
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %a = icmp sgt i32 %x, 5
  br i1 %a, label %first, label %between
first:
  store i32 %y, ptr addrspace(1) %p
  br label %between
between:
  %b = icmp sgt i32 %y, 7
  br i1 %b, label %second, label %done
second:
  %q = getelementptr i32, ptr addrspace(1) %p, i64 3
  store i32 %x, ptr addrspace(1) %q
  br label %done
done:
  ret void
}

define i32 @boolean_from_both_arms(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}boolean_from_both_arms:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_and_b32_e32 v2, 1, v1
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: s_mov_b64 s[2:3], exec
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cmpx_eq_u32_e32 0, v2
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_xor_b64 s[2:3], exec, s[2:3]
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_cmp_lt_i32_e64 s[0:1], v0, v1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_and_not1_saveexec_b64 s[2:3], s[2:3]
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: v_cmp_lt_i32_e32 vcc, 0, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: s_and_not1_b64 s[0:1], s[0:1], exec
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_or_b64 s[0:1], s[0:1], vcc
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_cndmask_b32_e64 v0, v1, v0, s[0:1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %odd = trunc i32 %y to i1
  br i1 %odd, label %then, label %else
then:
  %a = icmp sgt i32 %x, 0
  br label %join
else:
  %b = icmp slt i32 %x, %y
  br label %join
join:
  %c = phi i1 [ %a, %then ], [ %b, %else ]
  %r = select i1 %c, i32 %x, i32 %y
  ret i32 %r
}

define i32 @boolean_out_of_a_loop(i32 %x) {
; CHECK-LABEL: {{^}}boolean_out_of_a_loop:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_and_b32_e32 v1, 7, v0
; CHECK-NEXT: v_mov_b32_e32 v2, 0
; CHECK-NEXT: s_mov_b32 s8, -1
; CHECK-NEXT: s_mov_b64 s[2:3], 0
; CHECK-NEXT: s_mov_b64 s[4:5], -1
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_add_co_i32 s8, s8, 1
; CHECK-NEXT: v_cmp_gt_u32_e32 vcc, 0x1000, v2
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_cmp_ge_u32_e64 s[0:1], s8, v1
; CHECK-NEXT: v_add_nc_u32_e32 v2, v2, v0
; CHECK-NEXT: s_xor_b64 s[4:5], s[4:5], vcc
; CHECK-NEXT: s_or_b64 s[2:3], s[0:1], s[2:3]
; CHECK-NEXT: s_and_not1_b64 s[0:1], s[6:7], exec
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_and_b64 s[6:7], exec, s[4:5]
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_or_b64 s[6:7], s[0:1], s[6:7]
; CHECK-NEXT: s_and_not1_b64 exec, exec, s[2:3]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_cndmask_b32_e64 v0, 9, v0, s[6:7]
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %n = and i32 %x, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %even = phi i1 [ true, %entry ], [ %odd, %loop ]
  %square = mul i32 %i, %x
  %small = icmp ult i32 %square, 4096
  %odd = xor i1 %even, %small
  %next = add i32 %i, 1
  %end = icmp uge i32 %i, %n
  br i1 %end, label %done, label %loop
done:
  %r = select i1 %odd, i32 %x, i32 9
  ret i32 %r
}

define i32 @vote(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}vote:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_cmp_gt_u32_e32 vcc, 12, v2
; CHECK-NEXT: s_cbranch_vccz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_mul_lo_u32 v0, v2, v0
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %low = icmp ult i32 %x, 12
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 %low)
  %any = icmp ne i64 %lanes, 0
  br i1 %any, label %some, label %done
some:
  %product = mul i32 %x, %y
  br label %done
done:
  %r = phi i32 [ %product, %some ], [ %y, %entry ]
  ret i32 %r
}

define i32 @uniform_ballot(i32 inreg %u) {
; CHECK-LABEL: {{^}}uniform_ballot:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_cmp_lt_u32 s0, 12
; CHECK-NEXT: s_cselect_b64 s[0:1], exec, 0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %low = icmp ult i32 %u, 12
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 %low)
  %word = trunc i64 %lanes to i32
  ret i32 %word
}

define i32 @no_common_bits(i32 inreg %u, i32 inreg %v, i32 %x) {
; CHECK-LABEL: {{^}}no_common_bits:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_and_b32 s0, s0, s1
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mul_lo_u32 v0, v0, v0
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %both = and i32 %u, %v
  %any = icmp ne i32 %both, 0
  br i1 %any, label %some, label %done
some:
  %product = mul i32 %x, %x
  br label %done
done:
  %r = phi i32 [ %product, %some ], [ %x, %entry ]
  ret i32 %r
}

define i32 @scalar_bit(i32 inreg %u, i32 inreg %v, i32 inreg %w) {
; CHECK-LABEL: {{^}}scalar_bit:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_bitcmp1_b32 s0, 0
; CHECK-NEXT: s_cselect_b32 s0, s1, s2
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %odd = trunc i32 %u to i1
  %r = select i1 %odd, i32 %v, i32 %w
  ret i32 %r
}

define i32 @scalar_masks(i32 inreg %u, i32 inreg %v, i32 inreg %w) {
; CHECK-LABEL: {{^}}scalar_masks:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_cmp_lt_i32 s0, s1
; CHECK-NEXT: s_cselect_b32 s0, s2, 0
; CHECK-NEXT: s_cmp_lt_u32 s1, s2
; CHECK-NEXT: s_cselect_b32 s1, -1, 0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_xor_b32 s0, s0, s1
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %less = icmp slt i32 %u, %v
  %mask = sext i1 %less to i32
  %kept = and i32 %mask, %w
  %low = icmp ult i32 %v, %w
  %all = sext i1 %low to i32
  %r = xor i32 %kept, %all
  ret i32 %r
}

define i32 @one_but_not_the_other(i32 %x, i32 %y, i32 %z) {
; CHECK-LABEL: {{^}}one_but_not_the_other:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_cmp_lt_i32_e32 vcc, v0, v1
; CHECK-NEXT: v_cmp_lt_u32_e64 s[0:1], v1, v2
; CHECK-NEXT: v_cmp_lt_i32_e64 s[2:3], 0, v2
; CHECK-NEXT: s_xor_b64 s[0:1], vcc, s[0:1]
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_and_not1_b64 vcc, s[2:3], s[0:1]
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v2, v0, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = icmp slt i32 %x, %y
  %b = icmp ult i32 %y, %z
  %same = icmp eq i1 %a, %b
  %c = icmp sgt i32 %z, 0
  %both = and i1 %same, %c
  %r = select i1 %both, i32 %x, i32 %z
  ret i32 %r
}

define i32 @zero_or_four(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}zero_or_four:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_cmp_lt_i32_e32 vcc, v0, v1
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_cndmask_b32_e64 v2, 4, 0, vcc
; CHECK-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_xor_b32_e32 v0, v2, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = icmp slt i32 %x, %y
  %k = select i1 %c, i32 0, i32 4
  %m = select i1 %c, i32 %x, i32 %y
  %r = xor i32 %k, %m
  ret i32 %r
}

define i1 @nan_or_infinite(float %x) {
; CHECK-LABEL: {{^}}nan_or_infinite:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_cmp_class_f32_e64 s[0:1], v0, 0x207
; CHECK-NEXT: s_wait_alu depctr_va_sdst(0)
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0, 1, s[0:1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %nan = fcmp uno float %x, 0.0
  %infinite = call i1 @llvm.is.fpclass.f32(float %x, i32 516)
  %r = or i1 %nan, %infinite
  ret i1 %r
}

define i32 @sum_unless_it_overflows(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}sum_unless_it_overflows:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_add_nc_u32_e32 v2, v0, v1
; CHECK-NEXT: v_add_nc_i32 v1, v0, v1 clamp
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, v2, v1
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v2, v0, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %pair = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %x, i32 %y)
  %sum = extractvalue { i32, i1 } %pair, 0
  %over = extractvalue { i32, i1 } %pair, 1
  %r = select i1 %over, i32 %x, i32 %sum
  ret i32 %r
}

define i64 @wrapping_decrement(i64 %x) {
; CHECK-LABEL: {{^}}wrapping_decrement:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_add_co_u32 v0, vcc, v0, -1
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_add_co_ci_u32_e64 v1, null, -1, v1, vcc
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cmp_gt_u64_e32 vcc, 42, v[0:1]
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_cndmask_b32_e32 v0, 42, v0, vcc
; CHECK-NEXT: v_cndmask_b32_e32 v1, 0, v1, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %less = sub i64 %x, 1
  %zero = icmp eq i64 %x, 0
  %above = icmp ugt i64 %x, 42
  %wraps = or i1 %zero, %above
  %r = select i1 %wraps, i64 42, i64 %less
  ret i64 %r
}

define i32 @swap_loop(ptr addrspace(1) %p, i32 %x) {
; CHECK-LABEL: {{^}}swap_loop:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: global_load_b32 v3, v[0:1], off
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v4, v3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_and_b32_e32 v3, v4, v2
; CHECK-NEXT: v_not_b32_e32 v3, v3
; CHECK-NEXT: global_wb scope:SCOPE_SYS
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: s_wait_storecnt 0x0
; CHECK-NEXT: global_atomic_cmpswap_b32 v3, v[0:1], v[3:4], off th:TH_ATOMIC_RETURN scope:SCOPE_SYS
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: global_inv scope:SCOPE_SYS
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, v3, v4
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_or_b64 s[0:1], vcc, s[0:1]
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_and_not1_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_mov_b32_e32 v0, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %old = atomicrmw nand ptr addrspace(1) %p, i32 %x seq_cst
  ret i32 %old
}

define void @scalar_pointer_sum(ptr inreg %p) {
; CHECK-LABEL: {{^}}scalar_pointer_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_add_nc_u64 s[2:3], s[0:1], 16
; CHECK-NEXT: v_mov_b32_e32 v6, 0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: v_mov_b32_e32 v1, s3
; CHECK-NEXT: v_mov_b32_e32 v3, s1
; CHECK-NEXT: v_mov_b32_e32 v5, s3
; CHECK-NEXT: v_mov_b32_e32 v2, s0
; CHECK-NEXT: v_mov_b32_e32 v4, s2
; CHECK-NEXT: s_wait_storecnt 0x0
; CHECK-NEXT: flat_store_b32 v[0:1], v6 scope:SCOPE_SYS
; CHECK-NEXT: s_wait_storecnt 0x0
; CHECK-NEXT: flat_store_b64 v[2:3], v[4:5]
; CHECK-NEXT: s_wait_dscnt 0x0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %q = getelementptr i8, ptr %p, i64 16
  store volatile i32 0, ptr %q
  %far = ptrtoint ptr %q to i64
  store i64 %far, ptr %p
  ret void
}

define i32 @unreached_undefined_branch(i32 %x, i32 inreg %u) {
; CHECK-LABEL: {{^}}unreached_undefined_branch:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_mul_i32 s0, s0, s0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_and_b32 s0, s0, 3
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_cmp_lg_u32 s0, 3
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mov_b32_e32 v1, 1
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: v_mul_lo_u32 v1, v0, v0
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %square = mul i32 %u, %u
  %low = and i32 %square, 3
  %never = icmp eq i32 %low, 3
  br i1 %never, label %undefined, label %done
undefined:
  br i1 undef, label %arm, label %done
arm:
  %product = mul i32 %x, %x
  br label %done
done:
  %r = phi i32 [ %x, %entry ], [ 1, %undefined ], [ %product, %arm ]
  ret i32 %r
}
