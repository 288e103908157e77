; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 %s -o - | FileCheck %s

define <2 x i16> @high_half_then_store(ptr addrspace(1) %p, <2 x i16> %x) {
; CHECK-LABEL: {{^}}high_half_then_store:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_ushort v3, v[0:1], off
; CHECK-NEXT: v_mov_b32_e32 v4, 3
; CHECK-NEXT: global_store_short v[0:1], v4, off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_perm_b32 v2, v3, v2, 0x5040100
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = load i16, ptr addrspace(1) %p
  store i16 3, ptr addrspace(1) %p
  %r = insertelement <2 x i16> %x, i16 %v, i32 1
  ret <2 x i16> %r
}

define <2 x i16> @signed_byte_then_store(ptr addrspace(1) %p, <2 x i16> %x) {
; CHECK-LABEL: {{^}}signed_byte_then_store:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_sbyte v3, v[0:1], off
; CHECK-NEXT: v_mov_b32_e32 v4, 3
; CHECK-NEXT: global_store_byte v[0:1], v4, off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_perm_b32 v2, v2, v3, 0x7060100
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = load i8, ptr addrspace(1) %p
  store i8 3, ptr addrspace(1) %p
  %s = sext i8 %v to i16
  %r = insertelement <2 x i16> %x, i16 %s, i32 0
  ret <2 x i16> %r
}

define <2 x half> @volatile_half(ptr addrspace(1) %p, <2 x half> %x) {
; CHECK-LABEL: {{^}}volatile_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_ushort v0, v[0:1], off glc dlc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_and_or_b32 v0, 0xffff0000, v2, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = load volatile half, ptr addrspace(1) %p
  %r = insertelement <2 x half> %x, half %v, i32 0
  ret <2 x half> %r
}

define <2 x half> @adjacent_half(ptr addrspace(1) %p, <2 x half> %x) {
; CHECK-LABEL: {{^}}adjacent_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_short_d16 v2, v[0:1], off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = load half, ptr addrspace(1) %p
  %r = insertelement <2 x half> %x, half %v, i32 0
  ret <2 x half> %r
}

define i32 @overlapping_halves(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}overlapping_halves:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: global_load_ushort v2, v[0:1], off
; CHECK-NEXT: global_load_ushort v0, v[0:1], off offset:1
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_lshl_or_b32 v0, v0, 16, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  %a = load i16, ptr addrspace(1) %p, align 4
  %b = load i16, ptr addrspace(1) %q, align 1
  %x = zext i16 %a to i32
  %y = zext i16 %b to i32
  %s = shl i32 %y, 16
  %r = or i32 %x, %s
  ret i32 %r
}

define i64 @overlapping_words(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}overlapping_words:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: global_load_dword v2, v[0:1], off offset:1
; CHECK-NEXT: global_load_dword v1, v[0:1], off
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  %a = load i32, ptr addrspace(1) %p, align 8
  %b = load i32, ptr addrspace(1) %q, align 1
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %s = shl i64 %x, 32
  %r = or i64 %y, %s
  ret i64 %r
}

define i32 @overlapping_elements(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}overlapping_elements:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: global_load_ushort v2, v[0:1], off
; CHECK-NEXT: global_load_ushort v0, v[0:1], off offset:1
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_lshl_or_b32 v0, v0, 16, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  %a = load i16, ptr addrspace(1) %p, align 4
  %b = load i16, ptr addrspace(1) %q, align 1
  %v = insertelement <2 x i16> poison, i16 %a, i32 0
  %w = insertelement <2 x i16> %v, i16 %b, i32 1
  %r = bitcast <2 x i16> %w to i32
  ret i32 %r
}

; NEEDS: divergent_policy_load_to_vector_load -mcpu=gfx1030 -mtriple=amdgcn-amd-amdhsa
; WRONG: ^buffer_load(?!.* glc)
define i32 @coherent_word(<4 x i32> inreg %d, i32 %o) {
; CHECK-LABEL: {{^}}coherent_word:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 60, v0
; CHECK-NEXT: buffer_load_dword v0, v0, s[16:19], 0 offen glc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %at = and i32 %o, 60
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %at, i32 1)
  ret i32 %r
}

; NEEDS: uniform_policy_input_to_first_lane -mcpu=gfx1030 -mtriple=amdgcn-amd-amdhsa -O0
; WRONG: ^buffer_load(?!.* glc)
define float @coherent_word_at_float(<4 x i32> inreg %d, float inreg %x, float inreg %y) {
; CHECK-LABEL: {{^}}coherent_word_at_float:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_f32_e64 v0, s20, s21
; CHECK-NEXT: v_readfirstlane_b32 s4, v0
; CHECK-NEXT: s_buffer_load_dword s4, s[16:19], s4 offset:0x0 glc
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %sum = fadd float %x, %y
  %at = bitcast float %sum to i32
  %r = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %d, i32 %at, i32 1)
  ret float %r
}

; NEEDS: divergent_policy_load_to_vector_load -mcpu=gfx1030 -mtriple=amdgcn-amd-amdhsa
; WRONG: ^buffer_load(?!.* glc)
define i32 @coherent_word_of_each_lane(<4 x i32> %d, i32 inreg %at) {
; CHECK-LABEL: {{^}}coherent_word_of_each_lane:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v5, s16
; CHECK-NEXT: s_mov_b32 s5, exec_lo
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: v_readfirstlane_b32 s8, v0
; CHECK-NEXT: v_readfirstlane_b32 s9, v1
; CHECK-NEXT: v_readfirstlane_b32 s10, v2
; CHECK-NEXT: v_readfirstlane_b32 s11, v3
; CHECK-NEXT: v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[0:1]
; CHECK-NEXT: v_cmp_eq_u64_e64 s4, s[10:11], v[2:3]
; CHECK-NEXT: s_and_b32 s4, vcc_lo, s4
; CHECK-NEXT: s_and_saveexec_b32 s4, s4
; CHECK-NEXT: buffer_load_dword v4, v5, s[8:11], 0 offen glc
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_xor_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_mov_b32 exec_lo, s5
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %at, i32 1)
  ret i32 %r
}

define i32 @coherent_word_of_loaded_buffer(ptr addrspace(4) inreg %p, ptr addrspace(4) inreg %q) {
; CHECK-LABEL: {{^}}coherent_word_of_loaded_buffer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_load_dwordx4 s[4:7], s[16:17], 0x0
; CHECK-NEXT: s_load_dword s8, s[18:19], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_buffer_load_dword s4, s[4:7], s8 offset:0x0 glc
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %d = load <4 x i32>, ptr addrspace(4) %p
  %at = load i32, ptr addrspace(4) %q
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %at, i32 1)
  ret i32 %r
}

define <8 x float> @coherent_vector(<4 x i32> inreg %d, i32 %o) {
; CHECK-LABEL: {{^}}coherent_vector:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v4, 32, v0
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: buffer_load_dwordx4 v[0:3], v4, s[16:19], 0 offen glc
; CHECK-NEXT: buffer_load_dwordx4 v[4:7], v4, s[16:19], 0 offen offset:16 glc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %at = and i32 %o, 32
  %r = call <8 x float> @llvm.amdgcn.s.buffer.load.v8f32(<4 x i32> %d, i32 %at, i32 1)
  ret <8 x float> %r
}

define i64 @extended_both_ways(ptr addrspace(1) %p, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}extended_both_ways:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_sbyte v1, v[0:1], off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 0xffff, v1
; CHECK-NEXT: global_store_dword v[2:3], v1, off
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %byte = load i8, ptr addrspace(1) %p, !noundef !{}
  %short = sext i8 %byte to i16
  %word = sext i16 %short to i32
  store i32 %word, ptr addrspace(1) %out
  %r = zext i16 %short to i64
  ret i64 %r
}
