; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 -mtriple=amdgcn-amd-amdhsa %s -o - | FileCheck %s

define void @unaligned_copy(ptr addrspace(1) %to, ptr addrspace(1) %from) {
; CHECK-LABEL: {{^}}unaligned_copy:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_clause 0x3
; CHECK-NEXT: global_load_dwordx4 v[4:7], v[2:3], off
; CHECK-NEXT: global_load_dwordx4 v[8:11], v[2:3], off offset:16
; CHECK-NEXT: global_load_dwordx4 v[12:15], v[2:3], off offset:32
; CHECK-NEXT: global_load_dwordx4 v[16:19], v[2:3], off offset:48
; CHECK-NEXT: s_waitcnt vmcnt(3)
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[4:7], off
; CHECK-NEXT: s_waitcnt vmcnt(2)
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[8:11], off offset:16
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[12:15], off offset:32
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[16:19], off offset:48
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.memcpy(ptr addrspace(1) %to, ptr addrspace(1) %from, i64 64, i1 false)
  ret void
}

define void @ragged_copy(ptr addrspace(1) %to, ptr addrspace(1) %from) {
; CHECK-LABEL: {{^}}ragged_copy:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_clause 0x2
; CHECK-NEXT: global_load_dwordx4 v[4:7], v[2:3], off
; CHECK-NEXT: global_load_dwordx4 v[8:11], v[2:3], off offset:16
; CHECK-NEXT: global_load_dwordx2 v[2:3], v[2:3], off offset:31
; CHECK-NEXT: s_waitcnt vmcnt(2)
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[4:7], off
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[8:11], off offset:16
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_dwordx2 v[0:1], v[2:3], off offset:31
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.memcpy(ptr addrspace(1) align 4 %to, ptr addrspace(1) align 4 %from, i64 39, i1 false)
  ret void
}

define void @ragged_fill(ptr addrspace(1) %to, i8 %x) {
; CHECK-LABEL: {{^}}ragged_fill:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 0xff, v2
; CHECK-NEXT: v_mul_lo_u32 v2, 0x1010101, v2
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: v_mov_b32_e32 v4, v2
; CHECK-NEXT: v_mov_b32_e32 v5, v2
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[2:5], off offset:11
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.memset(ptr addrspace(1) align 4 %to, i8 %x, i64 27, i1 false)
  ret void
}

define i16 @cleared_array(i32 %n) {
; CHECK-LABEL: {{^}}cleared_array:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 15, v0
; CHECK-NEXT: v_lshrrev_b32_e64 v3, 5, s32
; CHECK-NEXT: v_mov_b32_e32 v1, 0x3030303
; CHECK-NEXT: v_mov_b32_e32 v2, 0x303
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:4
; CHECK-NEXT: v_lshl_add_u32 v0, v0, 1, v3
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:8
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:12
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:16
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:20
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:24
; CHECK-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:28
; CHECK-NEXT: buffer_store_short v2, off, s[0:3], s32 offset:32
; CHECK-NEXT: buffer_load_ushort v0, v0, s[0:3], 0 offen glc dlc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = alloca [80 x i16], align 2, addrspace(5)
  call void @llvm.memset(ptr addrspace(5) align 2 %a, i8 3, i64 34, i1 false)
  %i = and i32 %n, 15
  %p = getelementptr i16, ptr addrspace(5) %a, i32 %i
  %r = load volatile i16, ptr addrspace(5) %p
  ret i16 %r
}

define void @three_halves(ptr addrspace(1) %to, ptr addrspace(1) %from) {
; CHECK-LABEL: {{^}}three_halves:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: global_load_dword v4, v[2:3], off
; CHECK-NEXT: global_load_ushort v2, v[2:3], off offset:4
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: v_pk_add_u16 v3, v4, 9 op_sel_hi:[1,0]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_pk_add_u16 v2, v2, 9
; CHECK-NEXT: global_store_dword v[0:1], v3, off
; CHECK-NEXT: global_store_short v[0:1], v2, off offset:4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = load <3 x i16>, ptr addrspace(1) %from, align 4
  %s = add <3 x i16> %v, splat (i16 9)
  store <3 x i16> %s, ptr addrspace(1) %to, align 4
  ret void
}

define void @seven_bytes(ptr addrspace(1) %to, ptr addrspace(1) %from) {
; CHECK-LABEL: {{^}}seven_bytes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_clause 0x2
; CHECK-NEXT: global_load_dword v4, v[2:3], off
; CHECK-NEXT: global_load_ushort v5, v[2:3], off offset:4
; CHECK-NEXT: global_load_ubyte v2, v[2:3], off offset:6
; CHECK-NEXT: s_waitcnt vmcnt(2)
; CHECK-NEXT: global_store_dword v[0:1], v4, off
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: global_store_short v[0:1], v5, off offset:4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_byte v[0:1], v2, off offset:6
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = load <7 x i8>, ptr addrspace(1) %from, align 4
  store <7 x i8> %v, ptr addrspace(1) %to, align 4
  ret void
}

define amdgpu_kernel void @uniform_element(ptr addrspace(1) %out, ptr addrspace(1) noalias %table) {
; CHECK-LABEL: {{^}}uniform_element:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_load_dword s2, s[2:3], 0x4
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_bfe_u32 s2, s2, 0x80008
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: global_store_dword v1, v0, s[0:1]
; CHECK-NEXT: s_endpgm
  %v = load <8 x i8>, ptr addrspace(1) %table
  %b = extractelement <8 x i8> %v, i32 5
  %e = zext i8 %b to i32
  store i32 %e, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @uniform_indexed_element(ptr addrspace(1) %out, ptr addrspace(1) noalias %table, i32 %n) {
; CHECK-LABEL: {{^}}uniform_indexed_element:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_dword s4, s[8:9], 0x10
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s4, s4, 3
; CHECK-NEXT: s_min_u32 s4, s4, 3
; CHECK-NEXT: s_lshl_b32 s4, s4, 2
; CHECK-NEXT: s_load_dword s2, s[2:3], s4 offset:0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: global_store_dword v1, v0, s[0:1]
; CHECK-NEXT: s_endpgm
  %i = and i32 %n, 3
  %v = load <4 x i32>, ptr addrspace(1) %table, !invariant.load !{}
  %e = extractelement <4 x i32> %v, i32 %i
  store i32 %e, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @three_arguments(ptr addrspace(1) %out, i32 %a, i32 %b, i32 %c) {
; CHECK-LABEL: {{^}}three_arguments:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x8
; CHECK-NEXT: s_load_dwordx2 s[4:5], s[8:9], 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_mul_i32 s0, s0, s1
; CHECK-NEXT: s_xor_b32 s0, s0, s2
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: global_store_dword v1, v0, s[4:5]
; CHECK-NEXT: s_endpgm
  %s = mul i32 %a, %b
  %t = xor i32 %s, %c
  store i32 %t, ptr addrspace(1) %out
  ret void
}

define void @uniform_lds_pair(ptr addrspace(3) inreg %p, i32 %x) {
; CHECK-LABEL: {{^}}uniform_lds_pair:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, s16
; CHECK-NEXT: ds_write2_b32 v1, v0, v0 offset1:3
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store i32 %x, ptr addrspace(3) %p
  %q = getelementptr i32, ptr addrspace(3) %p, i32 3
  store i32 %x, ptr addrspace(3) %q
  ret void
}

define i32 @integer_lds_address(i32 %x) {
; CHECK-LABEL: {{^}}integer_lds_address:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: ds_read_b32 v0, v0 offset:512
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = add i32 %x, 512
  %p = inttoptr i32 %s to ptr addrspace(3)
  %r = load i32, ptr addrspace(3) %p
  ret i32 %r
}

define i32 @fixed_scratch_address() {
; CHECK-LABEL: {{^}}fixed_scratch_address:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: buffer_load_dword v0, off, s[0:3], 0 offset:64
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = load i32, ptr addrspace(5) inttoptr (i32 64 to ptr addrspace(5))
  ret i32 %r
}

define amdgpu_kernel void @argument_by_reference(ptr addrspace(1) %out, ptr addrspace(1) byref(i32) %in) {
; CHECK-LABEL: {{^}}argument_by_reference:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_dword s2, s[8:9], 0x8
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: global_store_dword v1, v0, s[0:1]
; CHECK-NEXT: s_endpgm
  %v = load i32, ptr addrspace(1) %in
  store i32 %v, ptr addrspace(1) %out
  ret void
}
