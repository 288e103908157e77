; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s

define bfloat @multiply_add(bfloat %a, bfloat %x, bfloat %y) {
; CHECK-LABEL: {{^}}multiply_add:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 16, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 16, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 16, v2
; CHECK-NEXT: v_fmac_f32_e32 v2, v0, v1
; CHECK-NEXT: v_bfe_u32 v0, v2, 16, 1
; CHECK-NEXT: s_movk_i32 s0, 0x7fff
; CHECK-NEXT: v_add3_u32 v0, v2, v0, s0
; CHECK-NEXT: v_lshrrev_b32_e32 v0, 16, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %p = fmul contract bfloat %a, %x
  %r = fadd contract bfloat %p, %y
  ret bfloat %r
}

; NEEDS: bfloat_rounding_to_integers -mcpu=gfx942
define void @stored(ptr addrspace(1) %p, float %x) {
; CHECK-LABEL: {{^}}stored:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bfe_u32 v3, v2, 16, 1
; CHECK-NEXT: s_movk_i32 s0, 0x7fff
; CHECK-NEXT: v_add3_u32 v3, v2, v3, s0
; CHECK-NEXT: v_mov_b32_e32 v4, 0x7fc00000
; CHECK-NEXT: v_cmp_o_f32_e32 vcc, v2, v2
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32_e32 v2, v4, v3, vcc
; CHECK-NEXT: global_store_short_d16_hi v[0:1], v2, off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = fptrunc float %x to bfloat
  store bfloat %r, ptr addrspace(1) %p
  ret void
}

define <2 x bfloat> @scaled_pair(<2 x float> %x, <2 x float> %scale) {
; CHECK-LABEL: {{^}}scaled_pair:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_pk_mul_f32 v[0:1], v[0:1], v[2:3]
; CHECK-NEXT: s_mov_b32 s0, 0x7060302
; CHECK-NEXT: v_perm_b32 v2, v1, v0, s0
; CHECK-NEXT: s_mov_b32 s0, 0x5040100
; CHECK-NEXT: v_perm_b32 v0, v1, v0, s0
; CHECK-NEXT: s_mov_b32 s0, 0x10001
; CHECK-NEXT: v_and_or_b32 v0, v2, s0, v0
; CHECK-NEXT: s_mov_b32 s0, 0x80008000
; CHECK-NEXT: v_pk_sub_u16 v0, v0, s0 clamp
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_pk_min_u16 v0, v0, 1 op_sel_hi:[1,0]
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_pk_add_u16 v0, v2, v0 clamp
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_pk_max_i16 v0, v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %p = fmul <2 x float> %x, %scale
  %r = fptrunc <2 x float> %p to <2 x bfloat>
  ret <2 x bfloat> %r
}

define <2 x bfloat> @sum_of_pairs(<2 x bfloat> %x, <2 x bfloat> %y) {
; CHECK-LABEL: {{^}}sum_of_pairs:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 16, v0
; CHECK-NEXT: v_and_b32_e32 v3, 0xffff0000, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 16, v1
; CHECK-NEXT: v_and_b32_e32 v1, 0xffff0000, v1
; CHECK-NEXT: v_pk_add_f32 v[0:1], v[2:3], v[0:1]
; CHECK-NEXT: s_movk_i32 s0, 0x7fff
; CHECK-NEXT: v_bfe_u32 v2, v0, 16, 1
; CHECK-NEXT: v_bfe_u32 v3, v1, 16, 1
; CHECK-NEXT: v_add3_u32 v0, v0, v2, s0
; CHECK-NEXT: v_add3_u32 v1, v1, v3, s0
; CHECK-NEXT: s_mov_b32 s0, 0x7060302
; CHECK-NEXT: v_perm_b32 v0, v1, v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = fadd <2 x bfloat> %x, %y
  ret <2 x bfloat> %r
}

define <2 x bfloat> @relu(<2 x bfloat> %x) {
; CHECK-LABEL: {{^}}relu:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 16, v0
; CHECK-NEXT: v_and_b32_e32 v0, 0xffff0000, v0
; CHECK-NEXT: v_max3_f32 v1, v1, v1, 0
; CHECK-NEXT: v_max3_f32 v0, v0, v0, 0
; CHECK-NEXT: s_mov_b32 s0, 0x7060302
; CHECK-NEXT: v_perm_b32 v0, v0, v1, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x bfloat> @llvm.maxnum(<2 x bfloat> %x, <2 x bfloat> zeroinitializer)
  ret <2 x bfloat> %r
}

define <2 x bfloat> @negated(<2 x bfloat> %x) {
; CHECK-LABEL: {{^}}negated:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v0, 0x80008000, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = fneg <2 x bfloat> %x
  ret <2 x bfloat> %r
}

define void @spelled_out(ptr addrspace(3) %p, float %x) {
; CHECK-LABEL: {{^}}spelled_out:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bfe_u32 v2, v1, 16, 1
; CHECK-NEXT: s_movk_i32 s0, 0x7fff
; CHECK-NEXT: v_add3_u32 v2, v1, v2, s0
; CHECK-NEXT: v_mov_b32_e32 v3, 0x7fff0000
; CHECK-NEXT: v_cmp_o_f32_e32 vcc, 0, v1
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32_e32 v1, v3, v2, vcc
; CHECK-NEXT: ds_write_b16_d16_hi v0, v1
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %bits = bitcast float %x to i32
  %nan = fcmp uno float %x, 0.0
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %biased = add i32 %bits, 32767
  %sum = add i32 %biased, %odd
  %kept = lshr i32 %sum, 16
  %short = trunc i32 %kept to i16
  %number = bitcast i16 %short to bfloat
  %r = select i1 %nan, bfloat 0xR7FFF, bfloat %number
  store bfloat %r, ptr addrspace(3) %p
  ret void
}

define void @stored_apart(ptr addrspace(8) inreg %buffer, i32 %offset, <2 x float> %x, <2 x float> %scale) {
; CHECK-LABEL: {{^}}stored_apart:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v6, v1
; CHECK-NEXT: v_mov_b32_e32 v7, v2
; CHECK-NEXT: v_mov_b32_e32 v2, v3
; CHECK-NEXT: v_mov_b32_e32 v3, v4
; CHECK-NEXT: v_pk_mul_f32 v[2:3], v[6:7], v[2:3]
; CHECK-NEXT: s_mov_b32 s4, 0x7060302
; CHECK-NEXT: v_perm_b32 v1, v3, v2, s4
; CHECK-NEXT: s_mov_b32 s4, 0x5040100
; CHECK-NEXT: v_perm_b32 v2, v3, v2, s4
; CHECK-NEXT: s_mov_b32 s4, 0x10001
; CHECK-NEXT: v_and_or_b32 v2, v1, s4, v2
; CHECK-NEXT: s_mov_b32 s4, 0x80008000
; CHECK-NEXT: v_pk_sub_u16 v2, v2, s4 clamp
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_pk_min_u16 v2, v2, 1 op_sel_hi:[1,0]
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_pk_add_u16 v2, v1, v2 clamp
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_pk_max_i16 v1, v2, v1
; CHECK-NEXT: buffer_store_short v1, v0, s[0:3], 0 offen
; CHECK-NEXT: buffer_store_short_d16_hi v1, v0, s[0:3], 64 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %p = fmul <2 x float> %x, %scale
  %pair = fptrunc <2 x float> %p to <2 x bfloat>
  %low = extractelement <2 x bfloat> %pair, i32 0
  %high = extractelement <2 x bfloat> %pair, i32 1
  call void @llvm.amdgcn.raw.ptr.buffer.store(bfloat %low, ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store(bfloat %high, ptr addrspace(8) %buffer, i32 %offset, i32 64, i32 0)
  ret void
}

define float @chosen_and_widened(bfloat %x, bfloat %y, i1 %c) {
; CHECK-LABEL: {{^}}chosen_and_widened:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 1, v2
; CHECK-NEXT: v_xor_b32_e32 v1, 0xffff8000, v1
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32_sdwa v0, v1, v0, vcc dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %negated = fneg bfloat %y
  %chosen = select i1 %c, bfloat %x, bfloat %negated
  %r = fpext bfloat %chosen to float
  ret float %r
}

define bfloat @nibble(i32 %word) {
; CHECK-LABEL: {{^}}nibble:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 15, v0
; CHECK-NEXT: v_add_u32_e32 v0, -8, v0
; CHECK-NEXT: v_cvt_f32_i32_e32 v0, v0
; CHECK-NEXT: v_lshrrev_b32_e32 v0, 16, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %field = and i32 %word, 15
  %centred = add nsw i32 %field, -8
  %r = sitofp i32 %centred to bfloat
  ret bfloat %r
}

; Outside IEEE mode the canonicalization passes a signalling NaN, whose high half may be an infinity.
define bfloat @canonical_outside_ieee_mode(float %x) "amdgpu-ieee"="false" {
; CHECK-LABEL: {{^}}canonical_outside_ieee_mode:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_max_f32_e32 v0, v0, v0
; CHECK-NEXT: v_xor_b32_e32 v1, 0x80000000, v0
; CHECK-NEXT: v_bfe_u32 v2, v1, 16, 1
; CHECK-NEXT: s_movk_i32 s0, 0x7fff
; CHECK-NEXT: v_add3_u32 v1, v1, v2, s0
; CHECK-NEXT: v_mov_b32_e32 v2, 0x7fc00000
; CHECK-NEXT: v_cmp_o_f32_e64 vcc, -v0, -v0
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32_e32 v0, v2, v1, vcc
; CHECK-NEXT: v_lshrrev_b32_e32 v0, 16, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %negated = fsub float -0.0, %x
  %r = fptrunc float %negated to bfloat
  ret bfloat %r
}
