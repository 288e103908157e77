; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefix=GFX900
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefix=GFX1100

define i32 @one_of_two_arrays(i32 inreg %which, i32 %x, i32 %y) {
; GFX900-LABEL: {{^}}one_of_two_arrays:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_lshr_b32 s4, s32, 6
; GFX900-NEXT: s_add_i32 s4, s4, 4
; GFX900-NEXT: s_lshr_b32 s5, s32, 6
; GFX900-NEXT: s_add_i32 s5, s5, 20
; GFX900-NEXT: s_cmp_lt_i32 s16, 0
; GFX900-NEXT: v_mov_b32_e32 v2, 0
; GFX900-NEXT: s_cselect_b32 s4, s5, s4
; GFX900-NEXT: buffer_store_dword v2, off, s[0:3], s32
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: buffer_store_dword v0, off, s[0:3], s32 offset:4
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: buffer_store_dword v1, off, s[0:3], s32 offset:20
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen glc
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}one_of_two_arrays:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_add_i32 s2, s32, 4
; GFX1100-NEXT: v_mov_b32_e32 v2, 0
; GFX1100-NEXT: s_mov_b32 s1, s2
; GFX1100-NEXT: s_add_i32 s3, s32, 20
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: s_mov_b32 s2, s3
; GFX1100-NEXT: s_cmp_lt_i32 s0, 0
; GFX1100-NEXT: scratch_store_b32 off, v2, s32 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: s_cselect_b32 s0, s2, s1
; GFX1100-NEXT: scratch_store_b32 off, v0, s32 offset:4 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: scratch_store_b32 off, v1, s32 offset:20 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: scratch_load_b32 v0, off, s0 glc dlc
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %lowest = alloca i32, addrspace(5)
  store volatile i32 0, ptr addrspace(5) %lowest
  %first = alloca [4 x i32], addrspace(5)
  %second = alloca [4 x i32], addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %first
  store volatile i32 %y, ptr addrspace(5) %second
  %negative = icmp slt i32 %which, 0
  %chosen = select i1 %negative, ptr addrspace(5) %second, ptr addrspace(5) %first
  %r = load volatile i32, ptr addrspace(5) %chosen
  ret i32 %r
}

define i8 @one_of_two_bytes(i32 inreg %which, i8 %x, i8 %y) {
; GFX900-LABEL: {{^}}one_of_two_bytes:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_lshr_b32 s4, s32, 6
; GFX900-NEXT: s_lshr_b32 s5, s32, 6
; GFX900-NEXT: s_add_i32 s5, s5, 2
; GFX900-NEXT: s_cmp_lt_i32 s16, 0
; GFX900-NEXT: s_cselect_b32 s4, s5, s4
; GFX900-NEXT: buffer_store_byte v0, off, s[0:3], s32
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: buffer_store_byte v1, off, s[0:3], s32 offset:2
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: buffer_load_ubyte v0, v0, s[0:3], 0 offen glc
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}one_of_two_bytes:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_mov_b32 s1, s32
; GFX1100-NEXT: s_add_i32 s3, s32, 2
; GFX1100-NEXT: scratch_store_b8 off, v0, s32 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: s_mov_b32 s2, s3
; GFX1100-NEXT: s_cmp_lt_i32 s0, 0
; GFX1100-NEXT: scratch_store_b8 off, v1, s32 offset:2 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: s_cselect_b32 s0, s2, s1
; GFX1100-NEXT: scratch_load_u8 v0, off, s0 glc dlc
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %first = alloca i8, addrspace(5)
  %second = alloca i8, addrspace(5)
  store volatile i8 %x, ptr addrspace(5) %first
  store volatile i8 %y, ptr addrspace(5) %second
  %negative = icmp slt i32 %which, 0
  %chosen = select i1 %negative, ptr addrspace(5) %second, ptr addrspace(5) %first
  %r = load volatile i8, ptr addrspace(5) %chosen
  ret i8 %r
}

define i32 @odd_address_between_selects(i32 inreg %c, i32 inreg %u) {
; GFX900-LABEL: {{^}}odd_address_between_selects:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_cmp_eq_u32 s16, 3
; GFX900-NEXT: s_cselect_b32 s4, s17, 7
; GFX900-NEXT: s_lshr_b32 s5, s32, 6
; GFX900-NEXT: s_add_i32 s5, s5, 2
; GFX900-NEXT: s_mul_i32 s4, s4, s5
; GFX900-NEXT: s_cmp_eq_u32 s16, 3
; GFX900-NEXT: v_mov_b32_e32 v0, 0
; GFX900-NEXT: s_cselect_b32 s4, s4, s16
; GFX900-NEXT: buffer_store_byte v0, off, s[0:3], s32
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: buffer_store_byte v0, off, s[0:3], s32 offset:2
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v0, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}odd_address_between_selects:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_cmp_eq_u32 s0, 3
; GFX1100-NEXT: v_mov_b32_e32 v0, 0
; GFX1100-NEXT: s_cselect_b32 s1, s1, 7
; GFX1100-NEXT: s_add_i32 s3, s32, 2
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: s_mov_b32 s2, s3
; GFX1100-NEXT: s_cmp_eq_u32 s0, 3
; GFX1100-NEXT: s_mul_i32 s1, s1, s2
; GFX1100-NEXT: scratch_store_b8 off, v0, s32 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: s_cselect_b32 s0, s1, s0
; GFX1100-NEXT: scratch_store_b8 off, v0, s32 offset:2 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: v_mov_b32_e32 v0, s0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %d = alloca i8, addrspace(5)
  %a = alloca i8, addrspace(5)
  store volatile i8 0, ptr addrspace(5) %d
  store volatile i8 0, ptr addrspace(5) %a
  %k = icmp eq i32 %c, 3
  %s = select i1 %k, i32 %u, i32 7
  %i = ptrtoint ptr addrspace(5) %a to i32
  %m = mul i32 %s, %i
  %t = select i1 %k, i32 %m, i32 %c
  ret i32 %t
}

define i64 @address_plus_carry(i64 inreg %c) {
; GFX900-LABEL: {{^}}address_plus_carry:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_lshr_b32 s4, s32, 6
; GFX900-NEXT: s_addk_i32 s4, 0xa0
; GFX900-NEXT: s_add_u32 s5, s16, 0x4d
; GFX900-NEXT: v_mov_b32_e32 v0, 0
; GFX900-NEXT: s_addc_u32 s4, s4, s17
; GFX900-NEXT: buffer_store_dword v0, off, s[0:3], s32
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: buffer_store_dword v0, off, s[0:3], s32 offset:160
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v0, s5
; GFX900-NEXT: v_mov_b32_e32 v1, s4
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}address_plus_carry:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_add_i32 s3, s32, 0xa0
; GFX1100-NEXT: v_mov_b32_e32 v0, 0
; GFX1100-NEXT: s_mov_b32 s2, s3
; GFX1100-NEXT: s_add_u32 s0, s0, 0x4d
; GFX1100-NEXT: s_addc_u32 s1, s2, s1
; GFX1100-NEXT: scratch_store_b32 off, v0, s32 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: scratch_store_b32 off, v0, s32 offset:160 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: v_dual_mov_b32 v1, s1 :: v_dual_mov_b32 v0, s0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %d = alloca [40 x i32], addrspace(5)
  %a = alloca [40 x i32], addrspace(5)
  store volatile i32 0, ptr addrspace(5) %d
  store volatile i32 0, ptr addrspace(5) %a
  %i = ptrtoint ptr addrspace(5) %a to i32
  %v = insertelement <2 x i32> <i32 77, i32 0>, i32 %i, i32 1
  %w = bitcast <2 x i32> %v to i64
  %r = add i64 %w, %c
  ret i64 %r
}

; The interpreter does not run whole-wave functions.
; NEEDS: inverted_entry_mask_to_whole_wave -mcpu=gfx1100
; WRONG: s_xor_saveexec.*\n(?!(.*\n)*s_mov_b32 exec_lo, -1)
define amdgpu_gfx_whole_wave i32 @all_lanes_are_on(i1 %active) {
; GFX900-LABEL: {{^}}all_lanes_are_on:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_or_saveexec_b64 s[34:35], -1
; GFX900-NEXT: s_mov_b32 m0, exec_lo
; GFX900-NEXT: s_nop 0
; GFX900-NEXT: s_sendmsg sendmsg(MSG_INTERRUPT)
; GFX900-NEXT: s_mov_b64 exec, s[34:35]
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}all_lanes_are_on:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_or_saveexec_b32 s0, -1
; GFX1100-NEXT: s_mov_b32 m0, exec_lo
; GFX1100-NEXT: s_sendmsg sendmsg(MSG_INTERRUPT)
; GFX1100-NEXT: s_mov_b32 exec_lo, s0
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %lanes = call i64 @llvm.amdgcn.ballot.i64(i1 true)
  %b = trunc i64 %lanes to i32
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %b)
  ret i32 poison
}

define i32 @slot_plus_late_zero(i16 %x, i32 %i, i32 %y) {
; GFX900-LABEL: {{^}}slot_plus_late_zero:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: buffer_store_dword v2, off, s[0:3], s32
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_mov_b32_e32 v0, 0
; GFX900-NEXT: v_lshrrev_b32_e64 v2, 6, s32
; GFX900-NEXT: v_add_u32_e32 v0, v0, v2
; GFX900-NEXT: buffer_store_dword v1, v0, s[0:3], 0 offen offset:4
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen glc
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}slot_plus_late_zero:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_e32 v0, 0
; GFX1100-NEXT: scratch_store_b32 off, v2, s32 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: scratch_store_b32 v0, v1, s32 offset:4 dlc
; GFX1100-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1100-NEXT: scratch_load_b32 v0, v0, s32 glc dlc
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %slot = alloca [32 x i32], addrspace(5)
  store volatile i32 %y, ptr addrspace(5) %slot
  %top = shl i16 %x, 15
  %wide = sext i16 %top to i32
  %zero = and i32 %wide, 1
  %first = getelementptr inbounds i8, ptr addrspace(5) %slot, i32 %zero
  %second = getelementptr inbounds i8, ptr addrspace(5) %first, i32 4
  store volatile i32 %i, ptr addrspace(5) %second
  %r = load volatile i32, ptr addrspace(5) %first
  ret i32 %r
}
