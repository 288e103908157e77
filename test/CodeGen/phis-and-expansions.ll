; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

define i32 @one_lane_changes(<4 x i32> %v, i32 %x) {
; CHECK-LABEL: {{^}}one_lane_changes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v5, 1, v4
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v5
; CHECK-NEXT: s_and_saveexec_b64 s[4:5], vcc
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mul_lo_u32 v1, v4, v4
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: v_xor_b32_e32 v0, v0, v2
; CHECK-NEXT: v_xor_b32_e32 v1, v1, v3
; CHECK-NEXT: v_xor_b32_e32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %change, label %join
change:
  %square = mul i32 %x, %x
  %changed = insertelement <4 x i32> %v, i32 %square, i32 1
  br label %join
join:
  %w = phi <4 x i32> [ %v, %entry ], [ %changed, %change ]
  %r = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %w)
  ret i32 %r
}

define <6 x i16> @halves_round_a_loop(<6 x i16> %v, i32 %n) {
; CHECK-LABEL: {{^}}halves_round_a_loop:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v6, 7, v3
; CHECK-NEXT: s_mov_b32 s6, -1
; CHECK-NEXT: s_mov_b64 s[4:5], 0
; CHECK-NEXT: v_mov_b32_e32 v3, v0
; CHECK-NEXT: v_mov_b32_e32 v4, v1
; CHECK-NEXT: v_mov_b32_e32 v5, v2
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_add_i32 s6, s6, 1
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, s6, v6
; CHECK-NEXT: v_pk_mul_lo_u16 v3, v3, v0
; CHECK-NEXT: v_pk_mul_lo_u16 v4, v4, v1
; CHECK-NEXT: s_or_b64 s[4:5], vcc, s[4:5]
; CHECK-NEXT: v_pk_mul_lo_u16 v5, v5, v2
; CHECK-NEXT: s_andn2_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: v_mov_b32_e32 v0, v3
; CHECK-NEXT: v_mov_b32_e32 v1, v4
; CHECK-NEXT: v_mov_b32_e32 v2, v5
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %count = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %w = phi <6 x i16> [ %v, %entry ], [ %product, %loop ]
  %product = mul <6 x i16> %w, %v
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %loop, label %exit
exit:
  ret <6 x i16> %product
}

define <2 x i16> @low_half_twice(<4 x i32> %words, <2 x i16> %y) {
; CHECK-LABEL: {{^}}low_half_twice:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_pk_mul_lo_u16 v0, v1, v4 op_sel_hi:[0,1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %halves = bitcast <4 x i32> %words to <8 x i16>
  %twice = shufflevector <8 x i16> %halves, <8 x i16> poison, <2 x i32> <i32 2, i32 2>
  %r = mul <2 x i16> %twice, %y
  ret <2 x i16> %r
}

define i64 @high_product(i64 %a, i64 %b) {
; CHECK-LABEL: {{^}}high_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mad_u64_u32 v[4:5], s[4:5], v1, v2, 0
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[4:5], v0, v3, 0
; CHECK-NEXT: v_mul_hi_u32 v8, v0, v2
; CHECK-NEXT: s_mov_b32 s6, 0xcccccccd
; CHECK-NEXT: v_add_co_u32_e32 v4, vcc, v4, v6
; CHECK-NEXT: v_add_co_u32_e64 v4, s[4:5], v4, v8
; CHECK-NEXT: v_cndmask_b32_e64 v4, 0, 1, s[4:5]
; CHECK-NEXT: v_mad_u64_u32 v[8:9], s[4:5], v1, v3, 0
; CHECK-NEXT: v_addc_co_u32_e32 v10, vcc, 0, v4, vcc
; CHECK-NEXT: v_add_co_u32_e32 v4, vcc, v8, v5
; CHECK-NEXT: v_mul_hi_u32 v5, v0, s6
; CHECK-NEXT: v_mov_b32_e32 v6, 0
; CHECK-NEXT: v_add_co_u32_e64 v11, s[4:5], v4, v7
; CHECK-NEXT: v_cndmask_b32_e64 v7, 0, 1, s[4:5]
; CHECK-NEXT: v_mad_u64_u32 v[4:5], s[4:5], v1, s6, v[5:6]
; CHECK-NEXT: v_addc_co_u32_e32 v12, vcc, 0, v7, vcc
; CHECK-NEXT: s_mov_b32 s6, 0xcccccccc
; CHECK-NEXT: v_mov_b32_e32 v7, v4
; CHECK-NEXT: v_mov_b32_e32 v8, v6
; CHECK-NEXT: v_mad_u64_u32 v[7:8], s[4:5], v0, s6, v[7:8]
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[4:5], v1, s6, v[5:6]
; CHECK-NEXT: v_add_co_u32_e32 v4, vcc, v11, v10
; CHECK-NEXT: v_addc_co_u32_e32 v5, vcc, 0, v12, vcc
; CHECK-NEXT: v_add_co_u32_e32 v0, vcc, v0, v8
; CHECK-NEXT: v_add_u32_e32 v5, v9, v5
; CHECK-NEXT: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; CHECK-NEXT: v_lshrrev_b64 v[0:1], 3, v[0:1]
; CHECK-NEXT: v_cmp_ne_u64_e32 vcc, 0, v[4:5]
; CHECK-NEXT: v_cndmask_b32_e32 v0, v2, v0, vcc
; CHECK-NEXT: v_cndmask_b32_e32 v1, v3, v1, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %checked = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %a, i64 %b)
  %over = extractvalue { i64, i1 } %checked, 1
  %tenth = udiv i64 %a, 10
  %r = select i1 %over, i64 %tenth, i64 %b
  ret i64 %r
}

define i64 @wide_quotient(i64 %a, i64 %b) {
; CHECK-LABEL: {{^}}wide_quotient:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_or_b32_e32 v2, 1, v2
; CHECK-NEXT: v_mov_b32_e32 v5, v1
; CHECK-NEXT: v_cvt_f32_u32_e32 v6, v2
; CHECK-NEXT: v_or_b32_e32 v9, v5, v3
; CHECK-NEXT: v_mov_b32_e32 v8, 0
; CHECK-NEXT: v_cmp_ne_u64_e32 vcc, 0, v[8:9]
; CHECK-NEXT: v_mov_b32_e32 v4, v0
; CHECK-NEXT: v_sub_u32_e32 v9, 0, v2
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_and_saveexec_b64 s[4:5], vcc
; CHECK-NEXT: s_xor_b64 s[4:5], exec, s[4:5]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_andn2_saveexec_b64 s[4:5], s[4:5]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_4
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_setpc_b64 s[30:31]
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: v_cvt_f32_u32_e32 v0, v3
; CHECK-NEXT: s_mov_b64 vcc, -1
; CHECK-NEXT: v_subb_co_u32_e32 v14, vcc, 0, v3, vcc
; CHECK-NEXT: v_madmk_f32 v0, v0, 0x4f800000, v6
; CHECK-NEXT: v_rcp_iflag_f32_e32 v0, v0
; CHECK-NEXT: v_mul_f32_e32 v0, 0x5f7ffffc, v0
; CHECK-NEXT: v_mul_f32_e32 v1, 0x2f800000, v0
; CHECK-NEXT: v_trunc_f32_e32 v1, v1
; CHECK-NEXT: v_madmk_f32 v0, v1, 0xcf800000, v0
; CHECK-NEXT: v_cvt_u32_f32_e32 v12, v0
; CHECK-NEXT: v_cvt_u32_f32_e32 v13, v1
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[6:7], v9, v12, 0
; CHECK-NEXT: v_mul_hi_u32 v7, v12, v0
; CHECK-NEXT: v_mad_u64_u32 v[10:11], s[6:7], v9, v13, v[1:2]
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[6:7], v13, v0, v[7:8]
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[6:7], v14, v12, v[10:11]
; CHECK-NEXT: v_mov_b32_e32 v11, v8
; CHECK-NEXT: v_mov_b32_e32 v10, v6
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[6:7], v13, v0, v[7:8]
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[6:7], v12, v0, v[10:11]
; CHECK-NEXT: v_add_co_u32_e32 v0, vcc, v6, v1
; CHECK-NEXT: v_addc_co_u32_e32 v1, vcc, 0, v7, vcc
; CHECK-NEXT: v_add_co_u32_e32 v11, vcc, v12, v0
; CHECK-NEXT: v_addc_co_u32_e32 v12, vcc, v13, v1, vcc
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[6:7], v9, v11, 0
; CHECK-NEXT: v_mul_hi_u32 v7, v11, v0
; CHECK-NEXT: v_mad_u64_u32 v[9:10], s[6:7], v9, v12, v[1:2]
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[6:7], v12, v0, v[7:8]
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[6:7], v14, v11, v[9:10]
; CHECK-NEXT: v_mov_b32_e32 v10, v8
; CHECK-NEXT: v_mov_b32_e32 v9, v6
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[6:7], v12, v0, v[7:8]
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[6:7], v11, v0, v[9:10]
; CHECK-NEXT: v_add_co_u32_e32 v0, vcc, v6, v1
; CHECK-NEXT: v_addc_co_u32_e32 v1, vcc, 0, v7, vcc
; CHECK-NEXT: v_add_co_u32_e32 v0, vcc, v11, v0
; CHECK-NEXT: v_mul_hi_u32 v7, v4, v0
; CHECK-NEXT: v_addc_co_u32_e32 v9, vcc, v12, v1, vcc
; CHECK-NEXT: v_mov_b32_e32 v1, v8
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[6:7], v5, v0, v[7:8]
; CHECK-NEXT: v_mov_b32_e32 v0, v6
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[6:7], v5, v9, v[7:8]
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[6:7], v4, v9, v[0:1]
; CHECK-NEXT: v_add_co_u32_e32 v8, vcc, v6, v1
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[6:7], v2, v8, 0
; CHECK-NEXT: v_addc_co_u32_e32 v9, vcc, 0, v7, vcc
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[6:7], v2, v9, v[1:2]
; CHECK-NEXT: v_sub_co_u32_e32 v0, vcc, v4, v0
; CHECK-NEXT: v_mad_u64_u32 v[6:7], s[6:7], v3, v8, v[6:7]
; CHECK-NEXT: v_subb_co_u32_e32 v1, vcc, v5, v6, vcc
; CHECK-NEXT: v_sub_co_u32_e32 v4, vcc, v0, v2
; CHECK-NEXT: v_subb_co_u32_e32 v5, vcc, v1, v3, vcc
; CHECK-NEXT: v_cndmask_b32_e32 v0, v4, v0, vcc
; CHECK-NEXT: v_cndmask_b32_e32 v1, v5, v1, vcc
; CHECK-NEXT: v_cndmask_b32_e64 v4, 0, 1, vcc
; CHECK-NEXT: v_sub_co_u32_e32 v0, vcc, v0, v2
; CHECK-NEXT: v_subb_co_u32_e32 v0, vcc, v1, v3, vcc
; CHECK-NEXT: v_subb_co_u32_e32 v0, vcc, 2, v4, vcc
; CHECK-NEXT: v_add_co_u32_e32 v0, vcc, v8, v0
; CHECK-NEXT: v_addc_co_u32_e32 v1, vcc, 0, v9, vcc
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_andn2_saveexec_b64 s[4:5], s[4:5]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: v_rcp_iflag_f32_e32 v0, v6
; CHECK-NEXT: v_mul_f32_e32 v0, 0x4f7ffffe, v0
; CHECK-NEXT: v_cvt_u32_f32_e32 v0, v0
; CHECK-NEXT: v_mul_lo_u32 v1, v9, v0
; CHECK-NEXT: v_mul_hi_u32 v1, v0, v1
; CHECK-NEXT: v_add_u32_e32 v0, v0, v1
; CHECK-NEXT: v_mul_hi_u32 v0, v4, v0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: v_mul_lo_u32 v3, v0, v2
; CHECK-NEXT: v_add_u32_e32 v5, 1, v0
; CHECK-NEXT: v_sub_u32_e32 v3, v4, v3
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, v3, v2
; CHECK-NEXT: v_sub_u32_e32 v4, v3, v2
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v5, vcc
; CHECK-NEXT: v_cndmask_b32_e32 v3, v3, v4, vcc
; CHECK-NEXT: v_add_u32_e32 v4, 1, v0
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, v3, v2
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v4, vcc
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %divisor = or i64 %b, 1
  %r = udiv i64 %a, %divisor
  ret i64 %r
}

define half @half_quotient(half %a, half %b) {
; CHECK-LABEL: {{^}}half_quotient:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_f32_f16_e32 v2, v1
; CHECK-NEXT: v_cvt_f32_f16_e32 v3, v0
; CHECK-NEXT: v_rcp_f32_e32 v4, v2
; CHECK-NEXT: v_mul_f32_e32 v5, v3, v4
; CHECK-NEXT: v_mad_f32 v6, -v2, v5, v3
; CHECK-NEXT: v_mac_f32_e32 v5, v6, v4
; CHECK-NEXT: v_mad_f32 v2, -v2, v5, v3
; CHECK-NEXT: v_mul_f32_e32 v2, v2, v4
; CHECK-NEXT: v_and_b32_e32 v2, 0xff800000, v2
; CHECK-NEXT: v_add_f32_e32 v2, v2, v5
; CHECK-NEXT: v_cvt_f16_f32_e32 v2, v2
; CHECK-NEXT: v_div_fixup_f16 v0, v2, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = fdiv half %a, %b
  ret half %r
}

define i32 @scalar_remainder_step(i32 inreg %a, i32 inreg %b) {
; CHECK-LABEL: {{^}}scalar_remainder_step:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_or_b32 s4, s17, 1
; CHECK-NEXT: v_cvt_f32_u32_e32 v0, s4
; CHECK-NEXT: s_sub_i32 s5, 0, s4
; CHECK-NEXT: v_rcp_f32_e32 v0, v0
; CHECK-NEXT: v_mul_f32_e32 v0, 0x4f7ffffe, v0
; CHECK-NEXT: v_cvt_u32_f32_e32 v0, v0
; CHECK-NEXT: v_readfirstlane_b32 s6, v0
; CHECK-NEXT: s_mul_i32 s5, s5, s6
; CHECK-NEXT: s_mul_hi_u32 s5, s6, s5
; CHECK-NEXT: s_add_i32 s6, s6, s5
; CHECK-NEXT: s_mul_hi_u32 s5, s16, s6
; CHECK-NEXT: s_mul_i32 s6, s5, s4
; CHECK-NEXT: s_sub_i32 s6, s16, s6
; CHECK-NEXT: s_add_i32 s7, s5, 1
; CHECK-NEXT: s_sub_i32 s8, s6, s4
; CHECK-NEXT: s_cmp_ge_u32 s6, s4
; CHECK-NEXT: s_cselect_b32 s5, s7, s5
; CHECK-NEXT: s_cselect_b32 s6, s8, s6
; CHECK-NEXT: s_add_i32 s7, s5, 1
; CHECK-NEXT: s_cmp_ge_u32 s6, s4
; CHECK-NEXT: s_cselect_b32 s4, s7, s5
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %divisor = or i32 %b, 1
  %r = udiv i32 %a, %divisor
  ret i32 %r
}

define <4 x i8> @swizzled_and_narrowed(<4 x i32> %v) {
; CHECK-LABEL: {{^}}swizzled_and_narrowed:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_u32_e32 v4, 1, v0
; CHECK-NEXT: v_add_u32_e32 v1, 1, v1
; CHECK-NEXT: v_add_u32_e32 v0, 1, v2
; CHECK-NEXT: v_add_u32_e32 v3, 1, v3
; CHECK-NEXT: v_mov_b32_e32 v2, v4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %sum = add <4 x i32> %v, splat (i32 1)
  %swizzled = shufflevector <4 x i32> %sum, <4 x i32> poison, <4 x i32> <i32 2, i32 1, i32 0, i32 3>
  %r = trunc <4 x i32> %swizzled to <4 x i8>
  ret <4 x i8> %r
}

define <3 x i8> @three_shorts_rotated(<3 x i16> %v) {
; CHECK-LABEL: {{^}}three_shorts_rotated:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: v_lshrrev_b32_e32 v0, 16, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %rotated = shufflevector <3 x i16> %v, <3 x i16> poison, <3 x i32> <i32 1, i32 2, i32 0>
  %r = trunc <3 x i16> %rotated to <3 x i8>
  ret <3 x i8> %r
}

define i32 @either_below(float %x, float %y, float %k) {
; CHECK-LABEL: {{^}}either_below:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_f32_e32 v3, v0, v1
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v1
; CHECK-NEXT: v_min_f32_e32 v0, v3, v0
; CHECK-NEXT: v_cmp_lt_f32_e32 vcc, v0, v2
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %p = fadd float %x, %y
  %q = fmul float %x, %y
  %a = fcmp olt float %p, %k
  %b = fcmp olt float %q, %k
  %c = or i1 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define float @lane_by_compare(<4 x float> %v, i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}lane_by_compare:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc, v4, v5
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v1, vcc
; CHECK-NEXT: v_cndmask_b32_e32 v0, v3, v0, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %less = icmp ult i32 %x, %y
  %mask = sext i1 %less to i32
  %twice = shl i32 %mask, 1
  %index = add i32 %twice, 3
  %r = extractelement <4 x float> %v, i32 %index
  ret float %r
}

define <2 x i16> @pair_undefined_in_one_arm(<6 x i16> inreg %v, i16 %x, i1 %c) {
; CHECK-LABEL: {{^}}pair_undefined_in_one_arm:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v1, 1, v1
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v1
; CHECK-NEXT: v_mov_b32_e32 v1, s16
; CHECK-NEXT: s_and_saveexec_b64 s[4:5], vcc
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mul_lo_u16_e32 v1, v0, v0
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_lshr_b32 s4, s18, 16
; CHECK-NEXT: v_and_b32_e32 v0, 0xffff, v1
; CHECK-NEXT: v_lshl_or_b32 v0, s4, 16, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  br i1 %c, label %arm, label %join
arm:
  %square = mul i16 %x, %x
  %w = insertelement <6 x i16> poison, i16 %square, i32 0
  br label %join
join:
  %both = phi <6 x i16> [ %v, %entry ], [ %w, %arm ]
  %r = shufflevector <6 x i16> %both, <6 x i16> poison, <2 x i32> <i32 0, i32 5>
  ret <2 x i16> %r
}

define i32 @word_inside_five_halves(<8 x i16> %v) {
; CHECK-LABEL: {{^}}word_inside_five_halves:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_alignbit_b32 v0, v1, v0, 24
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %five = shufflevector <8 x i16> %v, <8 x i16> poison, <5 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4>
  %bits = bitcast <5 x i16> %five to i80
  %shifted = lshr i80 %bits, 24
  %r = trunc i80 %shifted to i32
  ret i32 %r
}

define <2 x i16> @low_bits_twice(i32 %x, <2 x i16> %y) {
; CHECK-LABEL: {{^}}low_bits_twice:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_pk_mul_lo_u16 v0, v0, v1 op_sel_hi:[0,1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %low = and i32 %x, 65535
  %high = shl i32 %x, 16
  %both = or i32 %high, %low
  %twice = bitcast i32 %both to <2 x i16>
  %r = mul <2 x i16> %twice, %y
  ret <2 x i16> %r
}

define half @either_element(<3 x half> %v, i32 %c, ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}either_element:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v1, 1, v2
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v1
; CHECK-NEXT: s_and_saveexec_b64 s[4:5], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_lshrrev_b32_e32 v0, 16, v0
; CHECK-NEXT: v_mov_b32_e32 v1, 1
; CHECK-NEXT: global_store_dword v[3:4], v1, off
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %a = extractelement <3 x half> %v, i32 0
  %b = extractelement <3 x half> %v, i32 1
  %odd = trunc i32 %c to i1
  br i1 %odd, label %arm, label %join
arm:
  store i32 1, ptr addrspace(1) %p
  br label %join
join:
  %x = phi half [ %a, %entry ], [ %b, %arm ]
  ret half %x
}
