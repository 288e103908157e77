; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 %s -o - | FileCheck %s

define i32 @saturated_logic(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}saturated_logic:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 2, v0
; CHECK-NEXT: v_lshrrev_b32_e32 v3, 2, v2
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, v0, v3
; CHECK-NEXT: v_cndmask_b32_e32 v0, -1, v2, vcc
; CHECK-NEXT: v_and_b32_e32 v0, v0, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 3, v0
; CHECK-NEXT: v_lshrrev_b32_e32 v2, 3, v1
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, v0, v2
; CHECK-NEXT: v_cndmask_b32_e32 v0, -1, v1, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.ushl.sat(i32 %x, i32 2)
  %b = and i32 %a, %y
  %r = call i32 @llvm.ushl.sat(i32 %b, i32 3)
  ret i32 %r
}

define <2 x i16> @signed_saturated_logic(<2 x i16> %x, <2 x i16> %y) {
; CHECK-LABEL: {{^}}signed_saturated_logic:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_pk_lshlrev_b16 v2, 2, v0 op_sel_hi:[0,1]
; CHECK-NEXT: v_mov_b32_e32 v4, 0
; CHECK-NEXT: v_cmp_gt_i16_e32 vcc, 0, v0
; CHECK-NEXT: v_pk_ashrrev_i16 v3, 2, v2 op_sel_hi:[0,1]
; CHECK-NEXT: v_cndmask_b32_e64 v5, 0, 1, vcc
; CHECK-NEXT: v_cmp_lt_i16_sdwa s[4:5], v0, v4 src0_sel:WORD_1 src1_sel:DWORD
; CHECK-NEXT: v_add_u16_e32 v5, 0x7fff, v5
; CHECK-NEXT: v_cndmask_b32_e64 v6, 0, 1, s[4:5]
; CHECK-NEXT: v_cmp_ne_u16_e32 vcc, v0, v3
; CHECK-NEXT: v_add_u16_e32 v6, 0x7fff, v6
; CHECK-NEXT: v_lshrrev_b32_e32 v7, 16, v2
; CHECK-NEXT: v_cndmask_b32_e32 v2, v2, v5, vcc
; CHECK-NEXT: v_cmp_ne_u16_sdwa vcc, v0, v3 src0_sel:WORD_1 src1_sel:WORD_1
; CHECK-NEXT: v_cndmask_b32_e32 v0, v7, v6, vcc
; CHECK-NEXT: s_mov_b32 s6, 0x5040100
; CHECK-NEXT: v_perm_b32 v0, v0, v2, s6
; CHECK-NEXT: v_xor_b32_e32 v0, v0, v1
; CHECK-NEXT: v_pk_lshlrev_b16 v1, 3, v0 op_sel_hi:[0,1]
; CHECK-NEXT: v_cmp_gt_i16_e32 vcc, 0, v0
; CHECK-NEXT: v_cmp_lt_i16_sdwa s[4:5], v0, v4 src0_sel:WORD_1 src1_sel:DWORD
; CHECK-NEXT: v_pk_ashrrev_i16 v2, 3, v1 op_sel_hi:[0,1]
; CHECK-NEXT: v_cndmask_b32_e64 v3, 0, 1, vcc
; CHECK-NEXT: v_cndmask_b32_e64 v4, 0, 1, s[4:5]
; CHECK-NEXT: v_add_u16_e32 v3, 0x7fff, v3
; CHECK-NEXT: v_add_u16_e32 v4, 0x7fff, v4
; CHECK-NEXT: v_cmp_ne_u16_sdwa vcc, v0, v2 src0_sel:WORD_1 src1_sel:WORD_1
; CHECK-NEXT: v_cmp_ne_u16_e64 s[4:5], v0, v2
; CHECK-NEXT: v_cndmask_b32_e64 v0, v1, v3, s[4:5]
; CHECK-NEXT: v_cndmask_b32_sdwa v1, v1, v4, vcc dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:DWORD
; CHECK-NEXT: v_perm_b32 v0, v1, v0, s6
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = call <2 x i16> @llvm.sshl.sat(<2 x i16> %x, <2 x i16> splat (i16 2))
  %b = xor <2 x i16> %a, %y
  %r = call <2 x i16> @llvm.sshl.sat(<2 x i16> %b, <2 x i16> splat (i16 3))
  ret <2 x i16> %r
}

define i64 @through_short_pointer(i64 %x) {
; CHECK-LABEL: {{^}}through_short_pointer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %p = inttoptr i64 %x to ptr addrspace(3)
  %r = ptrtoint ptr addrspace(3) %p to i64
  ret i64 %r
}

define i16 @crossed_clamp(i64 %x) noinline optnone {
; CHECK-LABEL: {{^}}crossed_clamp:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b64 s[4:5], 0x64
; CHECK-NEXT: v_mov_b32_e32 v2, s4
; CHECK-NEXT: v_mov_b32_e32 v3, s5
; CHECK-NEXT: v_cmp_gt_i64_e64 s[4:5], v[0:1], v[2:3]
; CHECK-NEXT: v_mov_b32_e32 v2, 0x64
; CHECK-NEXT: v_mov_b32_e32 v3, 0
; CHECK-NEXT: v_cndmask_b32_e64 v0, v2, v0, s[4:5]
; CHECK-NEXT: v_cndmask_b32_e64 v1, v3, v1, s[4:5]
; CHECK-NEXT: s_mov_b64 s[4:5], 5
; CHECK-NEXT: v_mov_b32_e32 v2, s4
; CHECK-NEXT: v_mov_b32_e32 v3, s5
; CHECK-NEXT: v_cmp_lt_i64_e64 s[4:5], v[0:1], v[2:3]
; CHECK-NEXT: v_mov_b32_e32 v2, 5
; CHECK-NEXT: v_mov_b32_e32 v3, 0
; CHECK-NEXT: v_cndmask_b32_e64 v0, v2, v0, s[4:5]
; CHECK-NEXT: v_cndmask_b32_e64 v1, v3, v1, s[4:5]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = call i64 @llvm.smax(i64 %x, i64 100)
  %b = call i64 @llvm.smin(i64 %a, i64 5)
  %r = trunc i64 %b to i16
  ret i16 %r
}

define i16 @crossed_selects(i64 %x) noinline optnone {
; CHECK-LABEL: {{^}}crossed_selects:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b64 s[4:5], 0x46
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %below = icmp slt i64 %x, -9
  %a = select i1 %below, i64 %x, i64 -9
  %above = icmp sgt i64 %a, 70
  %b = select i1 %above, i64 %a, i64 70
  %r = trunc i64 %b to i16
  ret i16 %r
}

define float @negated_median(float %x, float %y, float %z) {
; CHECK-LABEL: {{^}}negated_median:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_med3_f32 v0, v0, v1, v2
; CHECK-NEXT: v_xor_b32_e32 v0, 0x80000000, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %m = call float @llvm.amdgcn.fmed3(float %x, float %y, float %z)
  %r = fneg float %m
  ret float %r
}

define half @subtracted_median(half %x, half %y, half %z) {
; CHECK-LABEL: {{^}}subtracted_median:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_med3_f16 v0, v0, v1, v2
; CHECK-NEXT: v_xor_b32_e32 v0, 0x8000, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %m = call half @llvm.amdgcn.fmed3(half %x, half %y, half %z)
  %r = fsub half -0.0, %m
  ret half %r
}

; Any value is right, but the store must stay.
; NEEDS: undefined_ordered_store_to_frozen -mcpu=gfx900 -mtriple=amdgcn-amd-amdhsa
; WRONG: \A(?!(.*\n)*global_store)
define void @undefined_release(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}undefined_release:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, 0
; CHECK-NEXT: global_store_dword v[0:1], v2, off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store atomic i32 undef, ptr addrspace(1) %p release, align 4
  ret void
}

define void @undefined_volatile(ptr addrspace(1) %p, i32 %x) {
; CHECK-LABEL: {{^}}undefined_volatile:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, 0
; CHECK-NEXT: global_store_dword v[0:1], v2, off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = add i32 %x, undef
  store volatile i32 %v, ptr addrspace(1) %p
  ret void
}

define float @negated_legacy_product(float %x, float %y) {
; CHECK-LABEL: {{^}}negated_legacy_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_legacy_f32_e32 v0, v0, v1
; CHECK-NEXT: v_xor_b32_e32 v0, 0x80000000, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %m = call float @llvm.amdgcn.fmul.legacy(float %x, float %y)
  %r = fneg float %m
  ret float %r
}

define i32 @two_first_lanes(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}two_first_lanes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc, 0, v1
; CHECK-NEXT: v_readfirstlane_b32 s6, v0
; CHECK-NEXT: v_mov_b32_e32 v2, 0
; CHECK-NEXT: s_and_saveexec_b64 s[4:5], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_readfirstlane_b32 s7, v0
; CHECK-NEXT: v_and_b32_e32 v0, s6, v0
; CHECK-NEXT: v_and_b32_e32 v1, s7, v1
; CHECK-NEXT: v_xor_b32_e32 v2, v0, v1
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = icmp slt i32 %y, 0
  %all = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  br i1 %c, label %some, label %end
some:
  %few = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %a = and i32 %x, %all
  %b = and i32 %y, %few
  %s = xor i32 %a, %b
  br label %end
end:
  %r = phi i32 [0, %0], [%s, %some]
  ret i32 %r
}

define i64 @two_ballots(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}two_ballots:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc, 0, v1
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_mov_b64 s[6:7], exec
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_and_saveexec_b64 s[4:5], vcc
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_and_b32_e32 v2, 1, v2
; CHECK-NEXT: v_mov_b32_e32 v0, exec_lo
; CHECK-NEXT: v_mov_b32_e32 v1, exec_hi
; CHECK-NEXT: v_mov_b32_e32 v3, s6
; CHECK-NEXT: v_mov_b32_e32 v4, s7
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v3, vcc
; CHECK-NEXT: v_cndmask_b32_e32 v1, v1, v4, vcc
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = icmp slt i32 %y, 0
  %odd = trunc i32 %x to i1
  %all = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  br i1 %c, label %some, label %end
some:
  %few = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %s = select i1 %odd, i64 %all, i64 %few
  br label %end
end:
  %r = phi i64 [0, %0], [%s, %some]
  ret i64 %r
}

define float @self_division(float %x, float %y, i1 %c) {
; CHECK-LABEL: {{^}}self_division:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v1, 1, v2
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v1
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0.5, 4.0, vcc
; CHECK-NEXT: v_div_scale_f32 v2, s[4:5], v1, v1, 1.0
; CHECK-NEXT: v_div_scale_f32 v3, vcc, 1.0, v1, 1.0
; CHECK-NEXT: v_rcp_f32_e32 v4, v2
; CHECK-NEXT: v_fma_f32 v5, -v2, v4, 1.0
; CHECK-NEXT: v_fma_f32 v4, v5, v4, v4
; CHECK-NEXT: v_mul_f32_e32 v5, v3, v4
; CHECK-NEXT: v_fma_f32 v6, -v2, v5, v3
; CHECK-NEXT: v_fma_f32 v5, v6, v4, v5
; CHECK-NEXT: v_fma_f32 v2, -v2, v5, v3
; CHECK-NEXT: v_div_fmas_f32 v2, v2, v4, v5
; CHECK-NEXT: v_div_fixup_f32 v2, v2, v1, 1.0
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v2
; CHECK-NEXT: v_mul_f32_e32 v1, v1, v2
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %d = select i1 %c, float 4.0, float 0.5
  %a = fdiv arcp float %x, %d
  %one = fdiv arcp float %d, %d
  %r = fmul float %a, %one
  ret float %r
}

define float @negated_after_its_block(float %x, float %y, i32 %n) {
; CHECK-LABEL: {{^}}negated_after_its_block:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v3, 3, v2
; CHECK-NEXT: v_mul_f32_e64 v2, v0, -v1
; CHECK-NEXT: s_mov_b32 s6, -1
; CHECK-NEXT: s_mov_b64 s[4:5], 0
; CHECK-NEXT: v_mov_b32_e32 v4, 1.0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_add_i32 s6, s6, 1
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, s6, v3
; CHECK-NEXT: s_or_b64 s[4:5], vcc, s[4:5]
; CHECK-NEXT: v_sub_f32_e32 v4, v4, v2
; CHECK-NEXT: s_andn2_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: v_cmp_lt_f32_e32 vcc, v4, v0
; CHECK-NEXT: v_cndmask_b32_e32 v0, v1, v2, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %count = and i32 %n, 3
  %product = fmul float %x, %y
  br label %loop
loop:
  %trip = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 1.0, %entry ], [ %more, %loop ]
  %more = fadd float %sum, %product
  %next = add i32 %trip, 1
  %again = icmp ult i32 %trip, %count
  br i1 %again, label %loop, label %exit
exit:
  %negated = fneg float %product
  %less = fcmp olt float %more, %x
  %r = select i1 %less, float %negated, float %y
  ret float %r
}

define float @reciprocal_and_quotient(float %x, float %y) {
; CHECK-LABEL: {{^}}reciprocal_and_quotient:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_rcp_f32_e32 v1, v1
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v1
; CHECK-NEXT: v_max_f32_e32 v0, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %reciprocal = fdiv fast float 1.0, %y
  %quotient = fdiv fast float %x, %y
  %r = call float @llvm.maxnum(float %reciprocal, float %quotient)
  ret float %r
}

define i128 @wide_product_by_boolean(i32 %x, i1 %c) {
; CHECK-LABEL: {{^}}wide_product_by_boolean:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_ashrrev_i32_e32 v4, 31, v0
; CHECK-NEXT: v_and_b32_e32 v5, 1, v1
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v5, v0, 0
; CHECK-NEXT: v_mad_u64_u32 v[2:3], s[4:5], v5, v4, 0
; CHECK-NEXT: v_mov_b32_e32 v6, v4
; CHECK-NEXT: v_mul_lo_u32 v6, v5, v6
; CHECK-NEXT: v_mad_u64_u32 v[1:2], vcc, v5, v4, v[1:2]
; CHECK-NEXT: v_addc_co_u32_e32 v3, vcc, v3, v6, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %one = zext i1 %c to i128
  %wide = sext i32 %x to i128
  %r = mul i128 %one, %wide
  ret i128 %r
}

define half @selected_dividend(half %x, half %y, i1 %c) {
; CHECK-LABEL: {{^}}selected_dividend:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_rcp_f16_e32 v1, v1
; CHECK-NEXT: v_and_b32_e32 v2, 1, v2
; CHECK-NEXT: v_mov_b32_e32 v3, 0x3c00
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v3, vcc
; CHECK-NEXT: v_mul_f16_e32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %n = select i1 %c, half 1.0, half %x
  %r = fdiv arcp half %n, %y
  ret half %r
}
