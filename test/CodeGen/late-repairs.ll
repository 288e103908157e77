; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

define i64 @waterfall_before_phi(i64 %x, ptr addrspace(1) %base) {
; CHECK-LABEL: {{^}}waterfall_before_phi:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_i64_e32 vcc_lo, 0, v[0:1]
; CHECK-NEXT: v_mov_b32_e32 v6, 0
; CHECK-NEXT: v_mov_b32_e32 v7, 0
; CHECK-NEXT: v_mov_b32_e32 v1, 0xffffff
; CHECK-NEXT: s_and_saveexec_b32 s5, vcc_lo
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mov_b32_e32 v4, -1
; CHECK-NEXT: v_mov_b32_e32 v5, 0x31016fac
; CHECK-NEXT: v_mov_b32_e32 v1, -1
; CHECK-NEXT: v_mov_b32_e32 v8, 0x31016fac
; CHECK-NEXT: s_mov_b32 s6, -1
; CHECK-NEXT: s_mov_b32 s7, 0x31016fac
; CHECK-NEXT: s_mov_b32 s12, exec_lo
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: v_readfirstlane_b32 s8, v2
; CHECK-NEXT: v_readfirstlane_b32 s9, v3
; CHECK-NEXT: v_cmp_eq_u64_e64 s4, s[6:7], v[4:5]
; CHECK-NEXT: v_readfirstlane_b32 s10, v1
; CHECK-NEXT: v_readfirstlane_b32 s11, v8
; CHECK-NEXT: v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[2:3]
; CHECK-NEXT: s_and_b32 s4, vcc_lo, s4
; CHECK-NEXT: s_and_saveexec_b32 s4, s4
; CHECK-NEXT: buffer_load_dwordx2 v[6:7], off, s[8:11], 0
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_xor_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: s_mov_b32 exec_lo, s12
; CHECK-NEXT: v_mov_b32_e32 v1, v0
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s5
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_lshrrev_b64 v[0:1], v1, v[6:7]
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %negative = icmp sgt i64 0, %x
  br i1 %negative, label %load, label %other
load:
  %address = ptrtoint ptr addrspace(1) %base to i64
  %halves = insertelement <2 x i64> <i64 0, i64 3531226371655204863>, i64 %address, i32 0
  %descriptor = bitcast <2 x i64> %halves to <4 x i32>
  %words = call <2 x i32> @llvm.amdgcn.raw.buffer.load.v2i32(<4 x i32> %descriptor, i32 0, i32 0, i32 0)
  %loaded = bitcast <2 x i32> %words to i64
  br label %join
other:
  ; These keep the arm until the branch has been structured.
  %number = ptrtoint ptr addrspace(1) %base to i64
  %unused = insertelement <2 x i64> <i64 0, i64 3531226371655204863>, i64 %number, i32 0
  br label %join
join:
  %value = phi i64 [ %loaded, %load ], [ 0, %other ]
  %amount = phi i64 [ %x, %load ], [ -4278190081, %other ]
  %masked = and i64 %amount, 63
  %r = lshr i64 %value, %masked
  ret i64 %r
}

define i64 @recast_select(<4 x i16> %x) {
; CHECK-LABEL: {{^}}recast_select:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, 9
; CHECK-NEXT: v_cmp_lt_u16_e32 vcc_lo, 9, v0
; CHECK-NEXT: v_cmp_gt_u16_sdwa s4, v0, v2 src0_sel:WORD_1 src1_sel:DWORD
; CHECK-NEXT: v_cndmask_b32_e64 v3, 5, 1, vcc_lo
; CHECK-NEXT: v_cmp_lt_u16_e32 vcc_lo, 9, v1
; CHECK-NEXT: v_cndmask_b32_e64 v0, 6, 2, s4
; CHECK-NEXT: v_cmp_gt_u16_sdwa s4, v1, v2 src0_sel:WORD_1 src1_sel:DWORD
; CHECK-NEXT: v_cndmask_b32_e64 v4, 7, 3, vcc_lo
; CHECK-NEXT: v_perm_b32 v0, v0, v3, 0xc040c00
; CHECK-NEXT: v_cndmask_b32_e64 v1, 8, 4, s4
; CHECK-NEXT: v_add_co_u32 v0, vcc_lo, v0, 1
; CHECK-NEXT: v_perm_b32 v1, v1, v4, 0xc040c00
; CHECK-NEXT: v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %c = icmp ugt <4 x i16> %x, splat (i16 9)
  %chosen = select <4 x i1> %c, <4 x i16> <i16 1, i16 2, i16 3, i16 4>, <4 x i16> <i16 5, i16 6, i16 7, i16 8>
  %bits = bitcast <4 x i16> %chosen to i64
  %r = add i64 %bits, 1
  ret i64 %r
}

define i32 @unread_half(i32 %x, i32 %y, i1 %c) {
; CHECK-LABEL: {{^}}unread_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 1, v2
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc_lo, 0, v2
; CHECK-NEXT: v_mov_b32_e32 v2, 5
; CHECK-NEXT: s_and_saveexec_b32 s4, vcc_lo
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mov_b32_e32 v2, v1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_mad_u64_u32 v[0:1], null, v0, v1, v[2:3]
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %high = mul i32 %x, %y
  br i1 %c, label %then, label %join
then:
  %v0 = insertelement <2 x i32> poison, i32 %y, i32 0
  %v = insertelement <2 x i32> %v0, i32 %high, i32 1
  %wide = bitcast <2 x i32> %v to i64
  br label %join
join:
  %p = phi i64 [ 5, %entry ], [ %wide, %then ]
  %low = trunc i64 %p to i32
  %r = add i32 %low, %high
  ret i32 %r
}

define float @nan_after_number(float %x, float %y) {
; CHECK-LABEL: {{^}}nan_after_number:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_max3_f32 v0, v0, v0, 0
; CHECK-NEXT: v_min_f32_e32 v2, v0, v1
; CHECK-NEXT: v_cmp_o_f32_e32 vcc_lo, v0, v1
; CHECK-NEXT: v_cndmask_b32_e32 v0, 0x7fc00000, v2, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %number = call float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call float @llvm.minimum.f32(float %number, float %y)
  ret float %r
}

define i64 @high_half_sinks(i32 %x, i64 %y, ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}high_half_sinks:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v5, v0
; CHECK-NEXT: s_mov_b32 s5, exec_lo
; CHECK-NEXT: v_and_b32_e32 v0, 0xff, v5
; CHECK-NEXT: v_add_co_u32 v6, vcc_lo, v0, v1
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: global_store_dword v[3:4], v6, off
; CHECK-NEXT: v_cmpx_gt_i32_e32 0, v5
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_add_co_ci_u32_e64 v7, null, 0, v2, vcc_lo
; CHECK-NEXT: v_ashrrev_i64 v[0:1], 29, v[6:7]
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s5
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %byte = and i32 %x, 255
  %wide = zext i32 %byte to i64
  %sum = add i64 %wide, %y
  %low = trunc i64 %sum to i32
  store i32 %low, ptr addrspace(1) %p
  %negative = icmp slt i32 %x, 0
  br i1 %negative, label %arm, label %join
arm:
  %shifted = ashr i64 %sum, 29
  br label %join
join:
  %r = phi i64 [ %shifted, %arm ], [ 0, %entry ]
  ret i64 %r
}

define void @store_of_three_pointers(ptr addrspace(1) %p, <3 x ptr> %x) {
; CHECK-LABEL: {{^}}store_of_three_pointers:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; CHECK-NEXT: global_store_dwordx2 v[0:1], v[6:7], off offset:16
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store <3 x ptr> %x, ptr addrspace(1) %p, align 8
  ret void
}

define i32 @latch_with_two_entries(i32 %x, i1 %c) {
; CHECK-LABEL: {{^}}latch_with_two_entries:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 1, v1
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_mov_b32 s4, 0
; CHECK-NEXT: v_cmp_eq_u32_e64 s5, 0, v2
; CHECK-NEXT: v_mov_b32_e32 v2, 5
; CHECK-NEXT: s_inst_prefetch 0x1
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_2
; CHECK-NEXT: .p2align
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s5
; CHECK-NEXT: s_and_b32 s5, exec_lo, s6
; CHECK-NEXT: s_or_b32 s4, s5, s4
; CHECK-NEXT: s_mov_b32 s5, -1
; CHECK-NEXT: s_andn2_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_10
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_mov_b32 s6, -1
; CHECK-NEXT: s_mov_b32 s7, -1
; CHECK-NEXT: s_and_saveexec_b32 s8, s5
; CHECK-NEXT: s_xor_b32 s5, exec_lo, s8
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_8
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: v_add_nc_u32_e32 v1, 1, v2
; CHECK-NEXT: s_mov_b32 s8, 0
; CHECK-NEXT: s_mov_b32 s6, exec_lo
; CHECK-NEXT: v_cmpx_ge_u32_e32 40, v1
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_7
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: v_xor_b32_e32 v2, v0, v2
; CHECK-NEXT: v_and_b32_e32 v2, 1, v2
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc_lo, 0, v2
; CHECK-NEXT: s_and_saveexec_b32 s7, vcc_lo
; CHECK-NEXT: s_xor_b32 s7, exec_lo, s7
; CHECK-NEXT: ; %bb.5:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_mov_b32 s8, exec_lo
; CHECK-NEXT: ; %bb.6:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s7
; CHECK-NEXT: s_orn2_b32 s7, vcc_lo, exec_lo
; CHECK-NEXT: s_and_b32 s8, s8, exec_lo
; CHECK-NEXT: .LBB{{[0-9]+}}_7:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s6
; CHECK-NEXT: s_orn2_b32 s6, s7, exec_lo
; CHECK-NEXT: s_orn2_b32 s7, s8, exec_lo
; CHECK-NEXT: .LBB{{[0-9]+}}_8:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s5
; CHECK-NEXT: v_mov_b32_e32 v2, v1
; CHECK-NEXT: s_and_saveexec_b32 s5, s7
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.9:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: v_lshl_add_u32 v2, v1, 1, v1
; CHECK-NEXT: s_andn2_b32 s6, s6, exec_lo
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_1
; CHECK-NEXT: .LBB{{[0-9]+}}_10:
; CHECK-NEXT: s_inst_prefetch 0x2
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  br i1 %c, label %left, label %right
left:
  %l = phi i32 [ 0, %entry ], [ %next, %latch ]
  %tripled = mul i32 %l, 3
  br label %join
right:
  %r = phi i32 [ 5, %entry ], [ %next, %latch ]
  br label %join
join:
  %value = phi i32 [ %tripled, %left ], [ %r, %right ]
  %next = add i32 %value, 1
  %done = icmp ugt i32 %next, 40
  br i1 %done, label %exit, label %latch
latch:
  %bits = xor i32 %x, %value
  %odd = trunc i32 %bits to i1
  br i1 %odd, label %left, label %right
exit:
  ret i32 %next
}
