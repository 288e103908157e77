; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefixes=GFX942
; RUN: %llc -mcpu=gfx1201 -mattr=-real-true16 %s -o - | FileCheck %s --check-prefixes=GFX1201

define <2 x half> @scaled_nibbles(i32 %word, <2 x half> %scales) {
; GFX942-LABEL: {{^}}scaled_nibbles:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0xc050c01
; GFX942-NEXT: v_perm_b32 v0, v0, v0, s0
; GFX942-NEXT: s_mov_b32 s0, 0xf0000f
; GFX942-NEXT: v_mov_b32_e32 v2, 0x54006400
; GFX942-NEXT: v_and_or_b32 v0, v0, s0, v2
; GFX942-NEXT: s_mov_b32 s0, 0xd480e408
; GFX942-NEXT: v_pk_add_f16 v0, v0, s0
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_pk_mul_f16 v0, v0, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}scaled_nibbles:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_perm_b32 v0, v0, v0, 0xc050c01
; GFX1201-NEXT: s_mov_b32 s0, 0x54006400
; GFX1201-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1201-NEXT: v_and_or_b32 v0, 0xf0000f, v0, s0
; GFX1201-NEXT: v_pk_add_f16 v0, 0xd480e408, v0
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1201-NEXT: v_pk_mul_f16 v0, v0, v1
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %shifted0 = lshr i32 %word, 8
  %shifted1 = lshr i32 %word, 12
  %nibble0 = and i32 %shifted0, 15
  %nibble1 = and i32 %shifted1, 15
  %weight0 = add i32 %nibble0, -8
  %weight1 = add i32 %nibble1, -8
  %half0 = sitofp i32 %weight0 to half
  %half1 = sitofp i32 %weight1 to half
  %scale0 = extractelement <2 x half> %scales, i32 0
  %scale1 = extractelement <2 x half> %scales, i32 1
  %product0 = fmul half %half0, %scale0
  %product1 = fmul half %half1, %scale1
  %low = insertelement <2 x half> poison, half %product0, i32 0
  %r = insertelement <2 x half> %low, half %product1, i32 1
  ret <2 x half> %r
}

define <4 x half> @signed_nibbles(i32 %word) {
; GFX942-LABEL: {{^}}signed_nibbles:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0xc050c00
; GFX942-NEXT: v_perm_b32 v1, v0, v0, s0
; GFX942-NEXT: s_mov_b32 s1, 0xc070c02
; GFX942-NEXT: v_and_b32_e32 v1, 0xf000f0, v1
; GFX942-NEXT: v_perm_b32 v0, v0, v0, s1
; GFX942-NEXT: v_xor_b32_e32 v1, 0x54805480, v1
; GFX942-NEXT: s_mov_b32 s0, 0xd480d480
; GFX942-NEXT: v_and_b32_e32 v0, 0xf000f0, v0
; GFX942-NEXT: v_pk_add_f16 v2, v1, s0
; GFX942-NEXT: v_xor_b32_e32 v0, 0x54805480, v0
; GFX942-NEXT: v_pk_add_f16 v1, v0, s0
; GFX942-NEXT: v_mov_b32_e32 v0, v2
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}signed_nibbles:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_perm_b32 v1, v0, v0, 0xc050c00
; GFX1201-NEXT: v_perm_b32 v0, v0, v0, 0xc070c02
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1201-NEXT: v_and_b32_e32 v1, 0xf000f0, v1
; GFX1201-NEXT: v_and_b32_e32 v0, 0xf000f0, v0
; GFX1201-NEXT: v_xor_b32_e32 v1, 0x54805480, v1
; GFX1201-NEXT: v_xor_b32_e32 v2, 0x54805480, v0
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX1201-NEXT: v_pk_add_f16 v0, 0xd480d480, v1
; GFX1201-NEXT: v_pk_add_f16 v1, 0xd480d480, v2
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %bytes = bitcast i32 %word to <4 x i8>
  %weights = ashr <4 x i8> %bytes, splat (i8 4)
  %r = sitofp <4 x i8> %weights to <4 x half>
  ret <4 x half> %r
}

define <4 x half> @unsigned_bytes(i32 %word) {
; GFX942-LABEL: {{^}}unsigned_bytes:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0x64006400
; GFX942-NEXT: v_mov_b32_e32 v1, 0x7010500
; GFX942-NEXT: v_perm_b32 v1, s0, v0, v1
; GFX942-NEXT: s_mov_b32 s1, 0xe400e400
; GFX942-NEXT: v_pk_add_f16 v2, v1, s1
; GFX942-NEXT: v_mov_b32_e32 v1, 0x7030502
; GFX942-NEXT: v_perm_b32 v0, s0, v0, v1
; GFX942-NEXT: v_pk_add_f16 v1, v0, s1
; GFX942-NEXT: v_mov_b32_e32 v0, v2
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}unsigned_bytes:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: s_mov_b32 s0, 0x7010500
; GFX1201-NEXT: s_mov_b32 s1, 0x7030502
; GFX1201-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1201-NEXT: v_perm_b32 v1, 0x64006400, v0, s0
; GFX1201-NEXT: v_perm_b32 v2, 0x64006400, v0, s1
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1201-NEXT: v_pk_add_f16 v0, 0xe400e400, v1
; GFX1201-NEXT: v_pk_add_f16 v1, 0xe400e400, v2
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %bytes = bitcast i32 %word to <4 x i8>
  %r = uitofp <4 x i8> %bytes to <4 x half>
  ret <4 x half> %r
}

define <2 x half> @rounded_pair(float %x, float %y) {
; GFX942-LABEL: {{^}}rounded_pair:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_cvt_f16_f32_e32 v0, v0
; GFX942-NEXT: v_fma_mixhi_f16 v0, v1, 1.0, neg(0) op_sel_hi:[0,1,0]
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}rounded_pair:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_cvt_f16_f32_e32 v0, v0
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1201-NEXT: v_fma_mixhi_f16 v0, v1, 1.0, neg(0) op_sel_hi:[0,1,0]
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %a = fptrunc float %x to half
  %b = fptrunc float %y to half
  %low = insertelement <2 x half> poison, half %a, i32 0
  %r = insertelement <2 x half> %low, half %b, i32 1
  ret <2 x half> %r
}

define <2 x i16> @joined_shorts(i16 %a, i16 %b) {
; GFX942-LABEL: {{^}}joined_shorts:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0x5040100
; GFX942-NEXT: v_perm_b32 v0, v1, v0, s0
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}joined_shorts:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_perm_b32 v0, v1, v0, 0x5040100
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %low = insertelement <2 x i16> poison, i16 %a, i32 0
  %r = insertelement <2 x i16> %low, i16 %b, i32 1
  ret <2 x i16> %r
}

define <2 x i16> @carried_halves(<2 x i16> %start, i32 %step, i32 %n) {
; GFX942-LABEL: {{^}}carried_halves:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_and_b32_e32 v3, 7, v2
; GFX942-NEXT: s_mov_b32 s2, -1
; GFX942-NEXT: s_mov_b64 s[0:1], 0
; GFX942-NEXT: v_mov_b32_e32 v2, 0
; GFX942-NEXT: v_mov_b32_e32 v4, v1
; GFX942-NEXT: .LBB{{[0-9]+}}_1:
; GFX942-NEXT: ; =>This Inner Loop Header:
; GFX942-NEXT: s_add_i32 s2, s2, 1
; GFX942-NEXT: v_pk_add_u16 v2, v2, v0
; GFX942-NEXT: v_mov_b32_e32 v0, v4
; GFX942-NEXT: v_cmp_ge_u32_e32 vcc, s2, v3
; GFX942-NEXT: s_or_b64 s[0:1], vcc, s[0:1]
; GFX942-NEXT: v_add_u32_e32 v4, v0, v1
; GFX942-NEXT: s_andn2_b64 exec, exec, s[0:1]
; GFX942-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; GFX942-NEXT: ; %bb.2:
; GFX942-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX942-NEXT: v_mov_b32_e32 v0, v2
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}carried_halves:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_dual_mov_b32 v3, 0 :: v_dual_and_b32 v2, 7, v2
; GFX1201-NEXT: v_mov_b32_e32 v4, v1
; GFX1201-NEXT: s_mov_b32 s0, 0
; GFX1201-NEXT: s_mov_b32 s1, -1
; GFX1201-NEXT: .LBB{{[0-9]+}}_1:
; GFX1201-NEXT: ; =>This Inner Loop Header:
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1201-NEXT: v_pk_add_u16 v3, v3, v0
; GFX1201-NEXT: v_mov_b32_e32 v0, v4
; GFX1201-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1201-NEXT: s_add_co_i32 s1, s1, 1
; GFX1201-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1201-NEXT: v_cmp_ge_u32_e32 vcc_lo, s1, v2
; GFX1201-NEXT: v_add_nc_u32_e32 v4, v0, v1
; GFX1201-NEXT: s_or_b32 s0, vcc_lo, s0
; GFX1201-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1201-NEXT: s_and_not1_b32 exec_lo, exec_lo, s0
; GFX1201-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; GFX1201-NEXT: ; %bb.2:
; GFX1201-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX1201-NEXT: v_mov_b32_e32 v0, v3
; GFX1201-NEXT: s_setpc_b64 s[30:31]
entry:
  %a0 = extractelement <2 x i16> %start, i32 0
  %b0 = extractelement <2 x i16> %start, i32 1
  %count = and i32 %n, 7
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = phi i16 [ %a0, %entry ], [ %a1, %loop ]
  %b = phi i16 [ %b0, %entry ], [ %b1, %loop ]
  %sum = phi <2 x i16> [ zeroinitializer, %entry ], [ %total, %loop ]
  %low = insertelement <2 x i16> poison, i16 %a, i32 0
  %both = insertelement <2 x i16> %low, i16 %b, i32 1
  %total = add <2 x i16> %sum, %both
  %next = add i32 %i, 1
  %word = mul i32 %next, %step
  %pair = bitcast i32 %word to <2 x i16>
  %a1 = extractelement <2 x i16> %pair, i32 0
  %b1 = extractelement <2 x i16> %pair, i32 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %loop, label %end

end:
  ret <2 x i16> %total
}

define <4 x half> @dequantize(i32 %word) {
; GFX942-LABEL: {{^}}dequantize:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_cvt_f16_i16_sdwa v1, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_0
; GFX942-NEXT: v_cvt_f16_i16_sdwa v2, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1
; GFX942-NEXT: v_cvt_f16_i16_sdwa v3, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_2
; GFX942-NEXT: v_cvt_f16_i16_sdwa v4, sext(v0) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_3
; GFX942-NEXT: v_pack_b32_f16 v0, v1, v2
; GFX942-NEXT: v_pack_b32_f16 v1, v3, v4
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}dequantize:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_perm_b32 v1, v0, v0, 0xc050c00
; GFX1201-NEXT: v_perm_b32 v0, v0, v0, 0xc070c02
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1201-NEXT: v_xor_b32_e32 v1, 0x64806480, v1
; GFX1201-NEXT: v_xor_b32_e32 v2, 0x64806480, v0
; GFX1201-NEXT: v_pk_add_f16 v0, 0xe480e480, v1
; GFX1201-NEXT: v_pk_add_f16 v1, 0xe480e480, v2
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %bytes = bitcast i32 %word to <4 x i8>
  %r = sitofp <4 x i8> %bytes to <4 x half>
  ret <4 x half> %r
}

define <4 x half> @gather_halves(ptr addrspace(3) %p) {
; GFX942-LABEL: {{^}}gather_halves:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: ds_read_u16 v1, v0
; GFX942-NEXT: ds_read_u16 v2, v0 offset:128
; GFX942-NEXT: ds_read_u16 v3, v0 offset:256
; GFX942-NEXT: ds_read_u16 v4, v0 offset:384
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: v_lshl_or_b32 v0, v2, 16, v1
; GFX942-NEXT: v_lshl_or_b32 v1, v4, 16, v3
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}gather_halves:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: ds_load_u16 v2, v0
; GFX1201-NEXT: ds_load_u16 v1, v0 offset:256
; GFX1201-NEXT: s_wait_dscnt 0x0
; GFX1201-NEXT: ds_load_u16_d16_hi v2, v0 offset:128
; GFX1201-NEXT: ds_load_u16_d16_hi v1, v0 offset:384
; GFX1201-NEXT: s_wait_dscnt 0x0
; GFX1201-NEXT: v_mov_b32_e32 v0, v2
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %pb = getelementptr inbounds i8, ptr addrspace(3) %p, i32 128
  %pc = getelementptr inbounds i8, ptr addrspace(3) %p, i32 256
  %pd = getelementptr inbounds i8, ptr addrspace(3) %p, i32 384
  %a = load half, ptr addrspace(3) %p
  %b = load half, ptr addrspace(3) %pb
  %c = load half, ptr addrspace(3) %pc
  %d = load half, ptr addrspace(3) %pd
  %v0 = insertelement <4 x half> poison, half %a, i32 0
  %v1 = insertelement <4 x half> %v0, half %b, i32 1
  %v2 = insertelement <4 x half> %v1, half %c, i32 2
  %v3 = insertelement <4 x half> %v2, half %d, i32 3
  ret <4 x half> %v3
}

define i32 @dot(i32 %p, i32 %q, i32 %acc) {
; GFX942-LABEL: {{^}}dot:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_dot4c_i32_i8_e32 v2, v0, v1
; GFX942-NEXT: s_nop 2
; GFX942-NEXT: v_mov_b32_e32 v0, v2
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}dot:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_dot4_i32_iu8 v0, v0, v1, v2 neg_lo:[1,1,0]
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %a = bitcast i32 %p to <4 x i8>
  %b = bitcast i32 %q to <4 x i8>
  %aw = sext <4 x i8> %a to <4 x i32>
  %bw = sext <4 x i8> %b to <4 x i32>
  %m = mul <4 x i32> %aw, %bw
  %m0 = extractelement <4 x i32> %m, i32 0
  %m1 = extractelement <4 x i32> %m, i32 1
  %m2 = extractelement <4 x i32> %m, i32 2
  %m3 = extractelement <4 x i32> %m, i32 3
  %s0 = add i32 %m0, %acc
  %s1 = add i32 %s0, %m1
  %s2 = add i32 %s1, %m2
  %r = add i32 %s2, %m3
  ret i32 %r
}

define void @masked_load(ptr addrspace(1) %p, i32 %i, i32 %n) {
; GFX942-LABEL: {{^}}masked_load:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: global_load_dwordx4 v[4:7], v[0:1], off
; GFX942-NEXT: v_mov_b32_e32 v8, 0xff80ff80
; GFX942-NEXT: v_cmp_lt_i32_e32 vcc, v2, v3
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_cndmask_b32_e32 v2, v8, v4, vcc
; GFX942-NEXT: v_cndmask_b32_e32 v3, v8, v5, vcc
; GFX942-NEXT: v_cndmask_b32_e32 v4, v8, v6, vcc
; GFX942-NEXT: v_cndmask_b32_e32 v5, v8, v7, vcc
; GFX942-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}masked_load:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: global_load_b128 v[4:7], v[0:1], off
; GFX1201-NEXT: v_cmp_lt_i32_e32 vcc_lo, v2, v3
; GFX1201-NEXT: s_wait_loadcnt 0x0
; GFX1201-NEXT: s_wait_alu depctr_va_vcc(0)
; GFX1201-NEXT: v_cndmask_b32_e32 v2, 0xff80ff80, v4, vcc_lo
; GFX1201-NEXT: v_cndmask_b32_e32 v3, 0xff80ff80, v5, vcc_lo
; GFX1201-NEXT: v_cndmask_b32_e32 v4, 0xff80ff80, v6, vcc_lo
; GFX1201-NEXT: v_cndmask_b32_e32 v5, 0xff80ff80, v7, vcc_lo
; GFX1201-NEXT: global_store_b128 v[0:1], v[2:5], off
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %inside = icmp slt i32 %i, %n
  %words = load <4 x i32>, ptr addrspace(1) %p
  %x = bitcast <4 x i32> %words to <8 x i16>
  %v = select i1 %inside, <8 x i16> %x, <8 x i16> splat (i16 -128)
  store <8 x i16> %v, ptr addrspace(1) %p
  ret void
}

define <4 x half> @relu(<4 x half> %x, <4 x half> %bias) {
; GFX942-LABEL: {{^}}relu:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_pk_add_f16 v0, v0, v2
; GFX942-NEXT: v_pk_add_f16 v1, v1, v3
; GFX942-NEXT: v_pk_max_f16 v0, v0, 0
; GFX942-NEXT: v_pk_max_f16 v1, v1, 0
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}relu:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_pk_add_f16 v0, v0, v2
; GFX1201-NEXT: v_pk_add_f16 v1, v1, v3
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1201-NEXT: v_pk_max_num_f16 v0, v0, 0
; GFX1201-NEXT: v_pk_max_num_f16 v1, v1, 0
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %v = fadd nsz <4 x half> %x, %bias
  %positive = fcmp nsz ogt <4 x half> %v, zeroinitializer
  %r = select <4 x i1> %positive, <4 x half> %v, <4 x half> zeroinitializer
  ret <4 x half> %r
}

define <4 x i8> @guarded(ptr addrspace(1) %p, i32 %n) {
; GFX942-LABEL: {{^}}guarded:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_cmp_lt_u32_e32 vcc, 0, v2
; GFX942-NEXT: v_mov_b32_e32 v3, 0
; GFX942-NEXT: v_mov_b32_e32 v4, 0
; GFX942-NEXT: s_and_saveexec_b64 s[0:1], vcc
; GFX942-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; GFX942-NEXT: ; %bb.1:
; GFX942-NEXT: global_load_ubyte v4, v[0:1], off
; GFX942-NEXT: .LBB{{[0-9]+}}_2:
; GFX942-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX942-NEXT: s_movk_i32 s0, 0x100
; GFX942-NEXT: v_cmp_lt_u32_e32 vcc, s0, v2
; GFX942-NEXT: s_and_saveexec_b64 s[0:1], vcc
; GFX942-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; GFX942-NEXT: ; %bb.3:
; GFX942-NEXT: global_load_ubyte v3, v[0:1], off offset:256
; GFX942-NEXT: .LBB{{[0-9]+}}_4:
; GFX942-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX942-NEXT: s_movk_i32 s0, 0x200
; GFX942-NEXT: v_cmp_lt_u32_e32 vcc, s0, v2
; GFX942-NEXT: v_mov_b32_e32 v2, 0
; GFX942-NEXT: s_and_saveexec_b64 s[0:1], vcc
; GFX942-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_6
; GFX942-NEXT: ; %bb.5:
; GFX942-NEXT: global_load_ubyte v2, v[0:1], off offset:512
; GFX942-NEXT: .LBB{{[0-9]+}}_6:
; GFX942-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v0, v4
; GFX942-NEXT: v_mov_b32_e32 v1, v3
; GFX942-NEXT: v_mov_b32_e32 v3, 0
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}guarded:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_dual_mov_b32 v4, 0 :: v_dual_mov_b32 v3, 0
; GFX1201-NEXT: s_mov_b32 s0, exec_lo
; GFX1201-NEXT: v_cmpx_lt_u32_e32 0, v2
; GFX1201-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; GFX1201-NEXT: ; %bb.1:
; GFX1201-NEXT: global_load_u8 v3, v[0:1], off
; GFX1201-NEXT: .LBB{{[0-9]+}}_2:
; GFX1201-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1201-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX1201-NEXT: v_cmpx_lt_u32_e32 0x100, v2
; GFX1201-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; GFX1201-NEXT: ; %bb.3:
; GFX1201-NEXT: global_load_u8 v4, v[0:1], off offset:256
; GFX1201-NEXT: .LBB{{[0-9]+}}_4:
; GFX1201-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX1201-NEXT: v_cmp_lt_u32_e32 vcc_lo, 0x200, v2
; GFX1201-NEXT: v_mov_b32_e32 v2, 0
; GFX1201-NEXT: s_and_saveexec_b32 s0, vcc_lo
; GFX1201-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_6
; GFX1201-NEXT: ; %bb.5:
; GFX1201-NEXT: global_load_u8 v2, v[0:1], off offset:512
; GFX1201-NEXT: .LBB{{[0-9]+}}_6:
; GFX1201-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1201-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX1201-NEXT: s_wait_loadcnt 0x0
; GFX1201-NEXT: v_dual_mov_b32 v0, v3 :: v_dual_mov_b32 v1, v4
; GFX1201-NEXT: v_mov_b32_e32 v3, 0
; GFX1201-NEXT: s_setpc_b64 s[30:31]
entry:
  %c0 = icmp ugt i32 %n, 0
  br i1 %c0, label %l0, label %j0
l0:
  %b0 = load i8, ptr addrspace(1) %p
  %i0 = insertelement <4 x i8> zeroinitializer, i8 %b0, i32 0
  br label %j0
j0:
  %v0 = phi <4 x i8> [ zeroinitializer, %entry ], [ %i0, %l0 ]
  %c1 = icmp ugt i32 %n, 256
  br i1 %c1, label %l1, label %j1
l1:
  %p1 = getelementptr i8, ptr addrspace(1) %p, i64 256
  %b1 = load i8, ptr addrspace(1) %p1
  %i1 = insertelement <4 x i8> %v0, i8 %b1, i32 1
  br label %j1
j1:
  %v1 = phi <4 x i8> [ %v0, %j0 ], [ %i1, %l1 ]
  %c2 = icmp ugt i32 %n, 512
  br i1 %c2, label %l2, label %j2
l2:
  %p2 = getelementptr i8, ptr addrspace(1) %p, i64 512
  %b2 = load i8, ptr addrspace(1) %p2
  %i2 = insertelement <4 x i8> %v1, i8 %b2, i32 2
  br label %j2
j2:
  %v2 = phi <4 x i8> [ %v1, %j1 ], [ %i2, %l2 ]
  ret <4 x i8> %v2
}

define <4 x i32> @transposed_bytes(<4 x i32> %rows) {
; GFX942-LABEL: {{^}}transposed_bytes:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0x5010400
; GFX942-NEXT: v_perm_b32 v5, v1, v0, s0
; GFX942-NEXT: v_perm_b32 v6, v3, v2, s0
; GFX942-NEXT: s_mov_b32 s0, 0x5040100
; GFX942-NEXT: s_mov_b32 s1, 0x7060302
; GFX942-NEXT: s_mov_b32 s2, 0x7030602
; GFX942-NEXT: v_perm_b32 v4, v6, v5, s0
; GFX942-NEXT: v_perm_b32 v5, v6, v5, s1
; GFX942-NEXT: v_perm_b32 v0, v1, v0, s2
; GFX942-NEXT: v_perm_b32 v1, v3, v2, s2
; GFX942-NEXT: v_perm_b32 v2, v1, v0, s0
; GFX942-NEXT: v_perm_b32 v3, v1, v0, s1
; GFX942-NEXT: v_mov_b32_e32 v0, v4
; GFX942-NEXT: v_mov_b32_e32 v1, v5
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}transposed_bytes:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_perm_b32 v4, v1, v0, 0x5010400
; GFX1201-NEXT: v_perm_b32 v5, v3, v2, 0x5010400
; GFX1201-NEXT: v_perm_b32 v6, v1, v0, 0x7030602
; GFX1201-NEXT: v_perm_b32 v3, v3, v2, 0x7030602
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
; GFX1201-NEXT: v_perm_b32 v0, v5, v4, 0x5040100
; GFX1201-NEXT: v_perm_b32 v1, v5, v4, 0x7060302
; GFX1201-NEXT: v_perm_b32 v2, v3, v6, 0x5040100
; GFX1201-NEXT: v_perm_b32 v3, v3, v6, 0x7060302
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %bytes = bitcast <4 x i32> %rows to <16 x i8>
  %moved = shufflevector <16 x i8> %bytes, <16 x i8> poison, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  %columns = bitcast <16 x i8> %moved to <4 x i32>
  ret <4 x i32> %columns
}

define float @sum_of_halves(<2 x half> %pair, float %start) {
; GFX942-LABEL: {{^}}sum_of_halves:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_fma_mix_f32 v1, v0, 1.0, v1 op_sel_hi:[1,1,0]
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_fma_mix_f32 v0, v0, -1.0, v1 op_sel:[1,0,0] op_sel_hi:[1,1,0]
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1201-LABEL: {{^}}sum_of_halves:
; GFX1201-NEXT: ; %bb.0:
; GFX1201-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1201-NEXT: s_wait_expcnt 0x0
; GFX1201-NEXT: s_wait_samplecnt 0x0
; GFX1201-NEXT: s_wait_bvhcnt 0x0
; GFX1201-NEXT: s_wait_kmcnt 0x0
; GFX1201-NEXT: v_fma_mix_f32 v1, v0, 1.0, v1 op_sel_hi:[1,1,0]
; GFX1201-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1201-NEXT: v_fma_mix_f32 v0, v0, -1.0, v1 op_sel:[1,0,0] op_sel_hi:[1,1,0]
; GFX1201-NEXT: s_setpc_b64 s[30:31]
  %a = extractelement <2 x half> %pair, i32 0
  %b = extractelement <2 x half> %pair, i32 1
  %x = fpext half %a to float
  %y = fpext half %b to float
  %sum = fadd float %start, %x
  %r = fsub float %sum, %y
  ret float %r
}
