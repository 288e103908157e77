; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX900
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX1100

define void @xor_bytes(ptr addrspace(1) %p, ptr addrspace(1) %q) {
; GFX900-LABEL: {{^}}xor_bytes:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: global_load_dword v4, v[0:1], off
; GFX900-NEXT: global_load_dword v5, v[2:3], off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_xor_b32_e32 v2, v4, v5
; GFX900-NEXT: global_store_dword v[0:1], v2, off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}xor_bytes:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: global_load_b32 v4, v[0:1], off
; GFX1100-NEXT: global_load_b32 v2, v[2:3], off
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: v_xor_b32_e32 v2, v4, v2
; GFX1100-NEXT: global_store_b32 v[0:1], v2, off
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = load <4 x i8>, ptr addrspace(1) %p
  %b = load <4 x i8>, ptr addrspace(1) %q
  %r = xor <4 x i8> %a, %b
  store <4 x i8> %r, ptr addrspace(1) %p
  ret void
}

define void @store_bytes(ptr addrspace(1) %out, <4 x float> %v) {
; GFX900-LABEL: {{^}}store_bytes:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_cvt_i32_f32_e32 v2, v2
; GFX900-NEXT: v_cvt_i32_f32_e32 v3, v3
; GFX900-NEXT: v_cvt_i32_f32_e32 v4, v4
; GFX900-NEXT: v_cvt_i32_f32_e32 v5, v5
; GFX900-NEXT: global_store_byte v[0:1], v2, off
; GFX900-NEXT: global_store_byte v[0:1], v3, off offset:1
; GFX900-NEXT: global_store_byte v[0:1], v4, off offset:2
; GFX900-NEXT: global_store_byte v[0:1], v5, off offset:3
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}store_bytes:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_cvt_i32_f32_e32 v2, v2
; GFX1100-NEXT: v_cvt_i32_f32_e32 v3, v3
; GFX1100-NEXT: v_cvt_i32_f32_e32 v4, v4
; GFX1100-NEXT: v_cvt_i32_f32_e32 v5, v5
; GFX1100-NEXT: s_clause 0x3
; GFX1100-NEXT: global_store_b8 v[0:1], v2, off
; GFX1100-NEXT: global_store_b8 v[0:1], v3, off offset:1
; GFX1100-NEXT: global_store_b8 v[0:1], v4, off offset:2
; GFX1100-NEXT: global_store_b8 v[0:1], v5, off offset:3
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %b = fptosi <4 x float> %v to <4 x i8>
  store <4 x i8> %b, ptr addrspace(1) %out, align 1
  ret void
}

define i32 @halve_and_add_saturated(i32 %a, i32 %b) {
; GFX900-LABEL: {{^}}halve_and_add_saturated:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshrrev_b32_e32 v0, 1, v0
; GFX900-NEXT: v_and_b32_e32 v0, 0x7f7f7f7f, v0
; GFX900-NEXT: v_and_b32_e32 v2, 0xff00ff00, v1
; GFX900-NEXT: v_lshlrev_b32_e32 v1, 8, v1
; GFX900-NEXT: v_pk_add_u16 v2, v0, v2 clamp
; GFX900-NEXT: v_lshlrev_b32_e32 v0, 8, v0
; GFX900-NEXT: v_and_b32_e32 v1, 0xff00ff00, v1
; GFX900-NEXT: v_pk_add_u16 v0, v0, v1 clamp
; GFX900-NEXT: s_mov_b32 s4, 0x7030501
; GFX900-NEXT: v_perm_b32 v0, v2, v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}halve_and_add_saturated:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshrrev_b32_e32 v0, 1, v0
; GFX1100-NEXT: v_lshlrev_b32_e32 v2, 8, v1
; GFX1100-NEXT: v_and_b32_e32 v1, 0xff00ff00, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_and_b32_e32 v0, 0x7f7f7f7f, v0
; GFX1100-NEXT: v_and_b32_e32 v2, 0xff00ff00, v2
; GFX1100-NEXT: v_lshlrev_b32_e32 v3, 8, v0
; GFX1100-NEXT: v_pk_add_u16 v0, v0, v1 clamp
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_pk_add_u16 v1, v3, v2 clamp
; GFX1100-NEXT: v_perm_b32 v0, v0, v1, 0x7030501
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %x = bitcast i32 %a to <4 x i8>
  %y = bitcast i32 %b to <4 x i8>
  %h = lshr <4 x i8> %x, splat (i8 1)
  %s = call <4 x i8> @llvm.uadd.sat.v4i8(<4 x i8> %h, <4 x i8> %y)
  %r = bitcast <4 x i8> %s to i32
  ret i32 %r
}

define i32 @interleave(i32 %a, i32 %b) {
; GFX900-LABEL: {{^}}interleave:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_mov_b32 s4, 0x5010400
; GFX900-NEXT: v_perm_b32 v0, v1, v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}interleave:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_perm_b32 v0, v1, v0, 0x5010400
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %x = bitcast i32 %a to <4 x i8>
  %y = bitcast i32 %b to <4 x i8>
  %s = shufflevector <4 x i8> %x, <4 x i8> %y, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %r = bitcast <4 x i8> %s to i32
  ret i32 %r
}

define <2 x i16> @rotate_halves(<2 x i16> %x, <2 x i16> %n) {
; GFX900-LABEL: {{^}}rotate_halves:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_and_b32_e32 v2, 0xf000f, v1
; GFX900-NEXT: v_pk_sub_i16 v1, 0, v1
; GFX900-NEXT: v_and_b32_e32 v1, 0xf000f, v1
; GFX900-NEXT: v_pk_lshlrev_b16 v2, v2, v0
; GFX900-NEXT: v_pk_lshrrev_b16 v0, v1, v0
; GFX900-NEXT: v_or_b32_e32 v0, v2, v0
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}rotate_halves:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_pk_sub_i16 v2, 0, v1
; GFX1100-NEXT: v_and_b32_e32 v1, 0xf000f, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_and_b32_e32 v2, 0xf000f, v2
; GFX1100-NEXT: v_pk_lshlrev_b16 v1, v1, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_pk_lshrrev_b16 v0, v2, v0
; GFX1100-NEXT: v_or_b32_e32 v0, v1, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x i16> @llvm.fshl.v2i16(<2 x i16> %x, <2 x i16> %x, <2 x i16> %n)
  ret <2 x i16> %r
}

define <2 x i16> @high_products(<2 x i16> %a, <2 x i16> %b) {
; GFX900-LABEL: {{^}}high_products:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mul_i32_i24_sdwa v2, sext(v0), sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0 src1_sel:WORD_0
; GFX900-NEXT: v_mul_i32_i24_sdwa v0, sext(v0), sext(v1) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_1 src1_sel:WORD_1
; GFX900-NEXT: s_mov_b32 s4, 0x7060302
; GFX900-NEXT: v_perm_b32 v0, v0, v2, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}high_products:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_bfe_i32 v2, v0, 0, 16
; GFX1100-NEXT: v_ashrrev_i32_e32 v0, 16, v0
; GFX1100-NEXT: v_bfe_i32 v3, v1, 0, 16
; GFX1100-NEXT: v_ashrrev_i32_e32 v1, 16, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mul_i32_i24_e32 v2, v2, v3
; GFX1100-NEXT: v_mul_i32_i24_e32 v0, v0, v1
; GFX1100-NEXT: v_perm_b32 v0, v0, v2, 0x7060302
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %x = sext <2 x i16> %a to <2 x i32>
  %y = sext <2 x i16> %b to <2 x i32>
  %p = mul <2 x i32> %x, %y
  %h = lshr <2 x i32> %p, splat (i32 16)
  %r = trunc <2 x i32> %h to <2 x i16>
  ret <2 x i16> %r
}

define i32 @join_own_halves(i32 %x) {
; GFX900-LABEL: {{^}}join_own_halves:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}join_own_halves:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %v = bitcast i32 %x to <4 x i8>
  %b = extractelement <4 x i8> %v, i32 1
  %w = insertelement <4 x i8> %v, i8 0, i32 1
  %u = insertelement <4 x i8> %w, i8 %b, i32 1
  %r = bitcast <4 x i8> %u to i32
  ret i32 %r
}

define <2 x i32> @extend_lanes(ptr addrspace(1) %p) {
; GFX900-LABEL: {{^}}extend_lanes:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: global_load_dword v1, v[0:1], off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_bfe_i32 v0, v1, 0, 16
; GFX900-NEXT: v_bfe_i32 v1, v1, 16, 16
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}extend_lanes:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: global_load_b32 v1, v[0:1], off
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: v_bfe_i32 v0, v1, 0, 16
; GFX1100-NEXT: v_ashrrev_i32_e32 v1, 16, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %v = load <2 x i16>, ptr addrspace(1) %p
  %r = sext <2 x i16> %v to <2 x i32>
  ret <2 x i32> %r
}

; The vector of booleans makes a workaround take every shuffle apart.
define <2 x i32> @exchanged_dwords(ptr addrspace(3) %p, <2 x i32> %x) {
; GFX900-LABEL: {{^}}exchanged_dwords:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v3, v1
; GFX900-NEXT: ds_read_b64 v[1:2], v0
; GFX900-NEXT: v_cmp_ne_u32_e32 vcc, 0, v3
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: v_cndmask_b32_e32 v0, v3, v2, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}exchanged_dwords:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_e32 v3, v1
; GFX1100-NEXT: ds_load_b64 v[1:2], v0
; GFX1100-NEXT: v_cmp_ne_u32_e32 vcc_lo, 0, v3
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: v_cndmask_b32_e32 v0, v3, v2, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %bytes = load <8 x i8>, ptr addrspace(3) %p
  %exchanged = shufflevector <8 x i8> %bytes, <8 x i8> poison, <8 x i32> <i32 4, i32 5, i32 6, i32 7, i32 0, i32 1, i32 2, i32 3>
  %words = bitcast <8 x i8> %exchanged to <2 x i32>
  %one = extractelement <2 x i32> %x, i32 0
  %set = icmp ne i32 %one, 0
  %mask = insertelement <2 x i1> splat (i1 true), i1 %set, i32 0
  %r = select <2 x i1> %mask, <2 x i32> %words, <2 x i32> %x
  ret <2 x i32> %r
}
