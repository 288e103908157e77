; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 -mtriple=amdgcn-amd-amdhsa %s -o - | FileCheck %s

define i8 @byte_at_index(i64 %x, i32 %n) {
; CHECK-LABEL: {{^}}byte_at_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 7, v2
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 3, v2
; CHECK-NEXT: v_lshrrev_b64 v[0:1], v2, v[0:1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = bitcast i64 %x to <8 x i8>
  %i = and i32 %n, 7
  %r = extractelement <8 x i8> %v, i32 %i
  ret i8 %r
}

define <4 x i16> @half_at_index(<4 x i16> %v, i16 %x, i32 %n) {
; CHECK-LABEL: {{^}}half_at_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v3, 3, v3
; CHECK-NEXT: v_lshlrev_b32_e32 v3, 4, v3
; CHECK-NEXT: s_mov_b64 s[4:5], 0xffff
; CHECK-NEXT: v_lshlrev_b64 v[3:4], v3, s[4:5]
; CHECK-NEXT: s_mov_b32 s4, 0x5040100
; CHECK-NEXT: v_perm_b32 v2, v2, v2, s4
; CHECK-NEXT: v_bfi_b32 v0, v3, v2, v0
; CHECK-NEXT: v_bfi_b32 v1, v4, v2, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %i = and i32 %n, 3
  %r = insertelement <4 x i16> %v, i16 %x, i32 %i
  ret <4 x i16> %r
}

define i24 @byte_into_three(i24 %w, i8 %x, i32 %n) {
; CHECK-LABEL: {{^}}byte_into_three:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 1, v2
; CHECK-NEXT: s_movk_i32 s4, 0xff
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 3, v2
; CHECK-NEXT: v_and_b32_e32 v0, 0xffffff, v0
; CHECK-NEXT: v_lshlrev_b32_e64 v3, v2, s4
; CHECK-NEXT: v_lshlrev_b32_e32 v1, v2, v1
; CHECK-NEXT: v_bfi_b32 v0, v3, v1, v0
; CHECK-NEXT: v_and_b32_e32 v0, 0xffffff, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = bitcast i24 %w to <3 x i8>
  %i = and i32 %n, 1
  %u = insertelement <3 x i8> %v, i8 %x, i32 %i
  %r = bitcast <3 x i8> %u to i24
  ret i24 %r
}

define <2 x i16> @halves_in_order(<4 x i16> %v, i16 %x) {
; CHECK-LABEL: {{^}}halves_in_order:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = extractelement <4 x i16> %v, i32 2
  %b = extractelement <4 x i16> %v, i32 3
  %l = insertelement <2 x i16> poison, i16 %a, i32 0
  %r = insertelement <2 x i16> %l, i16 %b, i32 1
  ret <2 x i16> %r
}

define i16 @bytes_in_order(i32 inreg %x) {
; CHECK-LABEL: {{^}}bytes_in_order:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_lshr_b32 s4, s16, 8
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = bitcast i32 %x to <4 x i8>
  %s = shufflevector <4 x i8> %v, <4 x i8> poison, <2 x i32> <i32 1, i32 2>
  %r = bitcast <2 x i8> %s to i16
  ret i16 %r
}

define <2 x i16> @only_high_half(<2 x i16> %v) {
; CHECK-LABEL: {{^}}only_high_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %h = extractelement <2 x i16> %v, i32 1
  %r = insertelement <2 x i16> poison, i16 %h, i32 1
  ret <2 x i16> %r
}

define i16 @two_bytes_masked(i16 %x, i16 %y) {
; CHECK-LABEL: {{^}}two_bytes_masked:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = bitcast i16 %x to <2 x i8>
  %b = bitcast i16 %y to <2 x i8>
  %c = and <2 x i8> %a, %b
  %r = bitcast <2 x i8> %c to i16
  ret i16 %r
}

define <2 x i16> @uniform_spread(<2 x i16> inreg %a, <2 x i16> inreg %b) {
; CHECK-LABEL: {{^}}uniform_spread:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s17
; CHECK-NEXT: v_pk_sub_i16 v0, s16, v0
; CHECK-NEXT: v_pk_max_i16 v0, v0, s17
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %d = sub <2 x i16> %a, %b
  %r = call <2 x i16> @llvm.smax(<2 x i16> %d, <2 x i16> %b)
  ret <2 x i16> %r
}

define <2 x i16> @uniform_half_replaced(<2 x i16> inreg %v, i16 inreg %x) {
; CHECK-LABEL: {{^}}uniform_half_replaced:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_pack_lh_b32_b16 s4, s17, s16
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = insertelement <2 x i16> %v, i16 %x, i32 0
  ret <2 x i16> %r
}

define void @uniform_high_half_stored(ptr addrspace(1) %p, i32 inreg %x) {
; CHECK-LABEL: {{^}}uniform_high_half_stored:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, s16
; CHECK-NEXT: global_store_short_d16_hi v[0:1], v2, off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = lshr i32 %x, 16
  %h = trunc i32 %s to i16
  store i16 %h, ptr addrspace(1) %p
  ret void
}

define i64 @double_at_uniform_index(<8 x i64> %v, i32 inreg %n) {
; CHECK-LABEL: {{^}}double_at_uniform_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_lshl_b32 s4, s16, 1
; CHECK-NEXT: s_set_gpr_idx_on s4, gpr_idx(SRC0)
; CHECK-NEXT: v_mov_b32_e32 v16, v0
; CHECK-NEXT: v_mov_b32_e32 v1, v1
; CHECK-NEXT: s_set_gpr_idx_off
; CHECK-NEXT: v_mov_b32_e32 v0, v16
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = extractelement <8 x i64> %v, i32 %n
  ret i64 %r
}

define <2 x i16> @loaded_low_half(ptr addrspace(1) %p, i32 %x) {
; CHECK-LABEL: {{^}}loaded_low_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_sbyte_d16 v2, v[0:1], off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = bitcast i32 %x to <2 x i16>
  %l = load i8, ptr addrspace(1) %p
  %e = sext i8 %l to i16
  %r = insertelement <2 x i16> %v, i16 %e, i32 0
  ret <2 x i16> %r
}

define <2 x i16> @loaded_high_half(ptr %p, i16 %x) {
; CHECK-LABEL: {{^}}loaded_high_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: flat_load_short_d16_hi v2, v[0:1] glc
; CHECK-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %l = load volatile i16, ptr %p
  %v = insertelement <2 x i16> poison, i16 %x, i32 0
  %r = insertelement <2 x i16> %v, i16 %l, i32 1
  ret <2 x i16> %r
}
