; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 -O1 -burnish-disable-rule=cast_float_constant_to_integer %s -o - | FileCheck %s

define i16 @low_half_of_a_float(i16 %x) {
; CHECK-LABEL: {{^}}low_half_of_a_float:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, -2.0
; CHECK-NEXT: v_subrev_u16_e32 v0, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %unordered = fcmp uno float -2.0, -2.0
  %real = select i1 %unordered, float 2.5, float -2.0
  %bits = bitcast float %real to i32
  %low = trunc i32 %bits to i16
  %r = sub i16 %x, %low
  ret i16 %r
}

define i64 @wide_constant_in_a_copied_block(i32 inreg %u, i32 inreg %v, i32 inreg %w) {
; CHECK-LABEL: {{^}}wide_constant_in_a_copied_block:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s4, 0x23456789
; CHECK-NEXT: s_bitcmp1_b32 s0, 0
; CHECK-NEXT: s_mov_b32 s5, 1
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_7
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_bitcmp1_b32 s1, 1
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_5
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_cmp_lt_i32 s2, 6
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: s_cmp_eq_u32 s2, 4
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_9
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_mov_b64 s[4:5], 0
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_7
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_8
; CHECK-NEXT: .LBB{{[0-9]+}}_5:
; CHECK-NEXT: s_mov_b64 s[2:3], -1
; CHECK-NEXT: .LBB{{[0-9]+}}_6:
; CHECK-NEXT: s_mov_b32 s0, 0x23456789
; CHECK-NEXT: s_mov_b32 s1, 1
; CHECK-NEXT: s_and_b64 vcc, exec, s[2:3]
; CHECK-NEXT: s_cbranch_vccz .LBB{{[0-9]+}}_8
; CHECK-NEXT: .LBB{{[0-9]+}}_7:
; CHECK-NEXT: s_mov_b64 s[0:1], s[4:5]
; CHECK-NEXT: .LBB{{[0-9]+}}_8:
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: v_mov_b32_e32 v1, s1
; CHECK-NEXT: s_setpc_b64 s[30:31]
; CHECK-NEXT: .LBB{{[0-9]+}}_9:
; CHECK-NEXT: s_mov_b64 s[2:3], 0
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_6
entry:
  %odd = and i32 %u, 1
  %c = icmp eq i32 %odd, 0
  br i1 %c, label %outer, label %other
outer:
  %bit = and i32 %v, 2
  %d = icmp eq i32 %bit, 0
  br i1 %d, label %first, label %choice
first:
  %a = lshr i32 %u, 3
  br label %join
choice:
  switch i32 %w, label %inner [ i32 4, label %end
                                i32 6, label %case ]
case:
  %b = and i32 %w, 31
  br label %inner
inner:
  %e = add i32 %w, 1
  br label %join
other:
  br label %join
join:
  %k = phi i64 [ 4886718345, %other ], [ 4886718345, %first ], [ 0, %inner ]
  %f = add i32 %w, 2
  br label %end
end:
  %r = phi i64 [ 4886718345, %choice ], [ %k, %join ]
  ret i64 %r
}

define i64 @late_constant_index(<8 x i64> %v, i32 %n) {
; CHECK-LABEL: {{^}}late_constant_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_cmp_eq_u32 0, 0
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: s_cmp_eq_u32 0, 1
; CHECK-NEXT: v_cndmask_b32_e64 v0, v0, 0, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v1, v1, 0, s[0:1]
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: s_cmp_eq_u32 0, 2
; CHECK-NEXT: v_cndmask_b32_e64 v2, v2, 0, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v3, v3, 0, s[0:1]
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: s_cmp_eq_u32 0, 3
; CHECK-NEXT: v_cndmask_b32_e64 v4, v4, 0, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v5, v5, 0, s[0:1]
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: s_cmp_eq_u32 0, 4
; CHECK-NEXT: v_cndmask_b32_e64 v6, v6, 0, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v7, v7, 0, s[0:1]
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: s_cmp_eq_u32 0, 5
; CHECK-NEXT: v_cndmask_b32_e64 v8, v8, 0, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v9, v9, 0, s[0:1]
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: s_cmp_eq_u32 0, 6
; CHECK-NEXT: v_cndmask_b32_e64 v10, v10, 0, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v11, v11, 0, s[0:1]
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: s_cmp_eq_u32 0, 7
; CHECK-NEXT: v_cndmask_b32_e64 v12, v12, 0, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v13, v13, 0, s[0:1]
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: v_cndmask_b32_e64 v14, v14, 0, s[0:1]
; CHECK-NEXT: v_cndmask_b32_e64 v15, v15, 0, s[0:1]
; CHECK-NEXT: s_mov_b32 s0, 0
; CHECK-NEXT: v_and_b32_e32 v16, 0xff000000, v16
; CHECK-NEXT: s_set_gpr_idx_on s0, gpr_idx(SRC0)
; CHECK-NEXT: v_mov_b32_e32 v17, v0
; CHECK-NEXT: v_mov_b32_e32 v1, v1
; CHECK-NEXT: s_set_gpr_idx_off
; CHECK-NEXT: v_alignbit_b32 v0, 0, v16, 21
; CHECK-NEXT: v_xor_b32_e32 v0, v17, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %wide = zext i32 %n to i64
  %one = insertelement <2 x i64> zeroinitializer, i64 %wide, i32 0
  %pair = insertelement <2 x i64> %one, i64 0, i32 1
  %masked = and <2 x i64> %pair, splat (i64 -16777216)
  %shifted = lshr <2 x i64> %masked, splat (i64 21)
  %first = extractelement <2 x i64> %shifted, i32 0
  %zero = extractelement <2 x i64> %shifted, i32 1
  %index = trunc i64 %zero to i32
  %place = and i64 %first, 7
  %w = insertelement <8 x i64> %v, i64 0, i64 %place
  %x = extractelement <8 x i64> %w, i32 %index
  %r = xor i64 %x, %first
  ret i64 %r
}

define <2 x float> @addends_like_halves(half %x, float %y) {
; CHECK-LABEL: {{^}}addends_like_halves:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_movk_i32 s0, 0xc000
; CHECK-NEXT: v_fma_mix_f32 v2, v0, v1, s0 op_sel_hi:[1,0,0]
; CHECK-NEXT: v_mov_b32_e32 v3, 0x3c00
; CHECK-NEXT: v_fma_mix_f32 v1, v0, v1, v3 op_sel_hi:[1,0,0]
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %wide = fpext half %x to float
  %nan = call float @llvm.fma(float %wide, float %y, float bitcast (i32 -16384 to float))
  %tiny = call float @llvm.fma(float %wide, float %y, float bitcast (i32 15360 to float))
  %first = insertelement <2 x float> poison, float %nan, i32 0
  %r = insertelement <2 x float> %first, float %tiny, i32 1
  ret <2 x float> %r
}

define i32 @skipped_loop(ptr addrspace(1) inreg %p, i32 %x, i32 %n) {
; CHECK-LABEL: {{^}}skipped_loop:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %buffer = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 64, i32 159744)
  br i1 false, label %loop, label %done

loop:
  %at = phi ptr addrspace(7) [ %buffer, %entry ], [ %next, %latch ]
  %word = load i32, ptr addrspace(7) %at
  %found = icmp eq i32 %word, %x
  br i1 %found, label %done, label %latch

latch:
  %next = getelementptr i8, ptr addrspace(7) %at, i32 4
  %more = icmp ult i32 %word, %n
  br i1 %more, label %loop, label %done

done:
  %r = phi i32 [ %x, %entry ], [ 1, %loop ], [ 2, %latch ]
  ret i32 %r
}
