; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX900
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefixes=GFX942
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX1100

define amdgpu_ps void @scalar_bases(ptr addrspace(1) inreg %p, ptr addrspace(1) inreg %q, i64 %i) {
; GFX900-LABEL: {{^}}scalar_bases:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_lshlrev_b64 v[0:1], 2, v[0:1]
; GFX900-NEXT: v_mov_b32_e32 v3, s3
; GFX900-NEXT: v_add_co_u32_e32 v2, vcc, s2, v0
; GFX900-NEXT: v_addc_co_u32_e32 v3, vcc, v3, v1, vcc
; GFX900-NEXT: global_load_dword v2, v[2:3], off
; GFX900-NEXT: v_mov_b32_e32 v3, s5
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, s4, v0
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: global_store_dword v[0:1], v2, off
; GFX900-NEXT: s_endpgm
; GFX942-LABEL: {{^}}scalar_bases:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_lshlrev_b64 v[0:1], 2, v[0:1]
; GFX942-NEXT: v_lshl_add_u64 v[2:3], s[2:3], 0, v[0:1]
; GFX942-NEXT: global_load_dword v2, v[2:3], off
; GFX942-NEXT: v_lshl_add_u64 v[0:1], s[4:5], 0, v[0:1]
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: global_store_dword v[0:1], v2, off
; GFX942-NEXT: s_endpgm
; GFX1100-LABEL: {{^}}scalar_bases:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_lshlrev_b64 v[0:1], 2, v[0:1]
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_add_co_u32 v2, vcc_lo, s2, v0
; GFX1100-NEXT: v_add_co_ci_u32_e64 v3, null, s3, v1, vcc_lo
; GFX1100-NEXT: v_add_co_u32 v0, vcc_lo, s4, v0
; GFX1100-NEXT: global_load_b32 v2, v[2:3], off
; GFX1100-NEXT: v_add_co_ci_u32_e64 v1, null, s5, v1, vcc_lo
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: global_store_b32 v[0:1], v2, off
; GFX1100-NEXT: s_endpgm
  %a = getelementptr float, ptr addrspace(1) %p, i64 %i
  %b = getelementptr float, ptr addrspace(1) %q, i64 %i
  %v = load float, ptr addrspace(1) %a
  store float %v, ptr addrspace(1) %b
  ret void
}

define amdgpu_ps float @table_lookup(ptr addrspace(1) inreg %table, i32 %x) {
; GFX900-LABEL: {{^}}table_lookup:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_mov_b32_e32 v1, 2
; GFX900-NEXT: v_lshlrev_b32_sdwa v0, v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
; GFX900-NEXT: global_load_dword v0, v0, s[2:3]
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX942-LABEL: {{^}}table_lookup:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_mov_b32_e32 v1, 2
; GFX942-NEXT: v_lshlrev_b32_sdwa v0, v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_1
; GFX942-NEXT: global_load_dword v0, v0, s[2:3]
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX1100-LABEL: {{^}}table_lookup:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_bfe_u32 v0, v0, 8, 8
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX1100-NEXT: global_load_b32 v0, v0, s[2:3]
; GFX1100-NEXT: s_waitcnt vmcnt(0)
  %v = bitcast i32 %x to <4 x i8>
  %b = extractelement <4 x i8> %v, i32 1
  %z = zext i8 %b to i64
  %a = getelementptr inbounds nuw float, ptr addrspace(1) %table, i64 %z
  %r = load float, ptr addrspace(1) %a
  ret float %r
}

define float @byte_offset(ptr addrspace(1) %p, i64 %i) {
; GFX900-LABEL: {{^}}byte_offset:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, v0, v2
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, v1, v3, vcc
; GFX900-NEXT: global_load_dword v0, v[0:1], off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}byte_offset:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; GFX942-NEXT: global_load_dword v0, v[0:1], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}byte_offset:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add_co_u32 v0, vcc_lo, v0, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add_co_ci_u32_e64 v1, null, v1, v3, vcc_lo
; GFX1100-NEXT: global_load_b32 v0, v[0:1], off
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %a = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %v = load float, ptr addrspace(1) %a
  ret float %v
}

define amdgpu_ps float @lds_index(ptr addrspace(3) inreg %p, i32 %i) {
; GFX900-LABEL: {{^}}lds_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_lshl_add_u32 v0, v0, 2, s2
; GFX900-NEXT: ds_read_b32 v0, v0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-LABEL: {{^}}lds_index:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_lshl_add_u32 v0, v0, 2, s2
; GFX942-NEXT: ds_read_b32 v0, v0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-LABEL: {{^}}lds_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_lshl_add_u32 v0, v0, 2, s2
; GFX1100-NEXT: ds_load_b32 v0, v0
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
  %a = getelementptr float, ptr addrspace(3) %p, i32 %i
  %v = load float, ptr addrspace(3) %a
  ret float %v
}

@a = addrspace(3) global [256 x i32] poison
@b = addrspace(3) global [256 x i32] poison
define amdgpu_kernel void @second_lds_array() {
; GFX900-LABEL: {{^}}second_lds_array:
; GFX900: .end_amd_kernel_code_t
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX900-NEXT: ds_read_b32 v0, v0 offset:1024
; GFX900-NEXT: v_mov_b32_e32 v1, 0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX900-NEXT: ds_read_b32 v0, v0 offset:1024
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: ds_write_b32 v1, v0
; GFX900-NEXT: s_endpgm
; GFX942-LABEL: {{^}}second_lds_array:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_and_b32_e32 v0, 0x3ff, v0
; GFX942-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX942-NEXT: ds_read_b32 v0, v0 offset:1024
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX942-NEXT: ds_read_b32 v0, v0 offset:1024
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: ds_write_b32 v1, v0
; GFX942-NEXT: s_endpgm
; GFX1100-LABEL: {{^}}second_lds_array:
; GFX1100: .end_amd_kernel_code_t
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v0, 0x3ff, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_lshlrev_b32_e32 v2, 2, v0
; GFX1100-NEXT: ds_load_b32 v0, v2 offset:1024
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: v_lshlrev_b32_e32 v2, 2, v0
; GFX1100-NEXT: ds_load_b32 v0, v2 offset:1024
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: ds_store_b32 v1, v0
; GFX1100-NEXT: s_endpgm
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr inbounds nuw i32, ptr addrspace(3) @b, i32 %t
  %v = load i32, ptr addrspace(3) %p
  %q = getelementptr inbounds nuw i32, ptr addrspace(3) @b, i32 %v
  %w = load i32, ptr addrspace(3) %q
  store i32 %w, ptr addrspace(3) @a
  ret void
}

define amdgpu_ps float @group_and_lane(ptr addrspace(1) inreg %p, i64 inreg %group, i64 inreg %first, i16 %lane) {
; GFX900-LABEL: {{^}}group_and_lane:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_add_u32 s0, s4, s6
; GFX900-NEXT: s_addc_u32 s1, s5, s7
; GFX900-NEXT: s_lshl_b64 s[0:1], s[0:1], 2
; GFX900-NEXT: s_add_u32 s0, s2, s0
; GFX900-NEXT: v_mov_b32_e32 v1, 2
; GFX900-NEXT: s_addc_u32 s1, s3, s1
; GFX900-NEXT: v_lshlrev_b32_sdwa v0, v1, v0 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:WORD_0
; GFX900-NEXT: global_load_dword v0, v0, s[0:1]
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX942-LABEL: {{^}}group_and_lane:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_add_u32 s0, s4, s6
; GFX942-NEXT: v_and_b32_e32 v0, 0xffff, v0
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: s_addc_u32 s1, s5, s7
; GFX942-NEXT: v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
; GFX942-NEXT: v_lshl_add_u64 v[0:1], v[0:1], 2, s[2:3]
; GFX942-NEXT: global_load_dword v0, v[0:1], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX1100-LABEL: {{^}}group_and_lane:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_and_b32_e32 v0, 0xffff, v0
; GFX1100-NEXT: s_add_u32 s0, s4, s6
; GFX1100-NEXT: s_addc_u32 s1, s5, s7
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: s_lshl_b64 s[0:1], s[0:1], 2
; GFX1100-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX1100-NEXT: s_add_u32 s0, s2, s0
; GFX1100-NEXT: s_addc_u32 s1, s3, s1
; GFX1100-NEXT: global_load_b32 v0, v0, s[0:1]
; GFX1100-NEXT: s_waitcnt vmcnt(0)
  %l = zext i16 %lane to i64
  %a = add i64 %group, %l
  %i = add i64 %a, %first
  %q = getelementptr float, ptr addrspace(1) %p, i64 %i
  %v = load float, ptr addrspace(1) %q
  ret float %v
}

define amdgpu_ps float @row_column_plane(ptr addrspace(1) inreg %p, i64 inreg %plane, i8 %row, i8 %column) {
; GFX900-LABEL: {{^}}row_column_plane:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_mov_b32_e32 v2, 2
; GFX900-NEXT: v_and_b32_e32 v0, 0xff, v0
; GFX900-NEXT: v_lshlrev_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GFX900-NEXT: s_add_u32 s0, s2, s4
; GFX900-NEXT: v_lshl_add_u32 v0, v0, 10, v1
; GFX900-NEXT: s_addc_u32 s1, s3, s5
; GFX900-NEXT: global_load_dword v0, v0, s[0:1]
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX942-LABEL: {{^}}row_column_plane:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_mov_b32_e32 v2, 2
; GFX942-NEXT: v_and_b32_e32 v0, 0xff, v0
; GFX942-NEXT: v_lshlrev_b32_sdwa v1, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; GFX942-NEXT: s_add_u32 s0, s2, s4
; GFX942-NEXT: v_lshl_add_u32 v0, v0, 10, v1
; GFX942-NEXT: s_addc_u32 s1, s3, s5
; GFX942-NEXT: global_load_dword v0, v0, s[0:1]
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX1100-LABEL: {{^}}row_column_plane:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_and_b32_e32 v1, 0xff, v1
; GFX1100-NEXT: v_and_b32_e32 v0, 0xff, v0
; GFX1100-NEXT: s_add_u32 s0, s2, s4
; GFX1100-NEXT: s_addc_u32 s1, s3, s5
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_lshlrev_b32_e32 v1, 2, v1
; GFX1100-NEXT: v_lshl_add_u32 v0, v0, 10, v1
; GFX1100-NEXT: global_load_b32 v0, v0, s[0:1]
; GFX1100-NEXT: s_waitcnt vmcnt(0)
  %r = zext i8 %row to i64
  %c = zext i8 %column to i64
  %a = getelementptr [256 x float], ptr addrspace(1) %p, i64 %r
  %b = getelementptr float, ptr addrspace(1) %a, i64 %c
  %q = getelementptr i8, ptr addrspace(1) %b, i64 %plane
  %v = load float, ptr addrspace(1) %q
  ret float %v
}

define amdgpu_ps float @signed_index(ptr addrspace(1) inreg %p, i32 %i) {
; GFX900-LABEL: {{^}}signed_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_mad_i64_i32 v[0:1], s[0:1], v0, 4, s[2:3]
; GFX900-NEXT: global_load_dword v0, v[0:1], off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX942-LABEL: {{^}}signed_index:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_mad_i64_i32 v[0:1], s[0:1], v0, 4, s[2:3]
; GFX942-NEXT: global_load_dword v0, v[0:1], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX1100-LABEL: {{^}}signed_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_mad_i64_i32 v[1:2], null, v0, 4, s[2:3]
; GFX1100-NEXT: global_load_b32 v0, v[1:2], off
; GFX1100-NEXT: s_waitcnt vmcnt(0)
  %q = getelementptr float, ptr addrspace(1) %p, i32 %i
  %v = load float, ptr addrspace(1) %q
  ret float %v
}

define amdgpu_ps float @record_index(ptr addrspace(1) inreg %p, i32 %i) {
; GFX900-LABEL: {{^}}record_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_mad_i64_i32 v[0:1], s[0:1], v0, 12, s[2:3]
; GFX900-NEXT: global_load_dword v0, v[0:1], off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX942-LABEL: {{^}}record_index:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_mad_i64_i32 v[0:1], s[0:1], v0, 12, s[2:3]
; GFX942-NEXT: global_load_dword v0, v[0:1], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX1100-LABEL: {{^}}record_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_mad_i64_i32 v[1:2], null, v0, 12, s[2:3]
; GFX1100-NEXT: global_load_b32 v0, v[1:2], off
; GFX1100-NEXT: s_waitcnt vmcnt(0)
  %q = getelementptr [3 x float], ptr addrspace(1) %p, i32 %i
  %v = load float, ptr addrspace(1) %q
  ret float %v
}

define amdgpu_ps float @lds_neighbour(ptr addrspace(3) inreg %p, i32 %i) {
; GFX900-LABEL: {{^}}lds_neighbour:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_and_b32_e32 v0, 0xfc, v0
; GFX900-NEXT: v_mov_b32_e32 v1, s2
; GFX900-NEXT: v_lshl_add_u32 v0, v0, 2, s2
; GFX900-NEXT: ds_read_b32 v0, v0 offset:68
; GFX900-NEXT: ds_read_b32 v1, v1 offset:64
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: v_add_f32_e32 v0, v0, v1
; GFX942-LABEL: {{^}}lds_neighbour:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_and_b32_e32 v0, 0xfc, v0
; GFX942-NEXT: v_mov_b32_e32 v1, s2
; GFX942-NEXT: v_lshl_add_u32 v0, v0, 2, s2
; GFX942-NEXT: ds_read_b32 v0, v0 offset:68
; GFX942-NEXT: ds_read_b32 v1, v1 offset:64
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: v_add_f32_e32 v0, v0, v1
; GFX1100-LABEL: {{^}}lds_neighbour:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_dual_mov_b32 v1, s2 :: v_dual_and_b32 v0, 0xfc, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_lshl_add_u32 v0, v0, 2, s2
; GFX1100-NEXT: ds_load_b32 v0, v0 offset:68
; GFX1100-NEXT: ds_load_b32 v1, v1 offset:64
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: v_add_f32_e32 v0, v0, v1
  %rest = getelementptr i8, ptr addrspace(3) %p, i32 64
  %j = or i32 %i, 0
  %m = and i32 %j, 252
  %k = or i32 %m, 1
  %q = getelementptr float, ptr addrspace(3) %rest, i32 %k
  %v = load volatile float, ptr addrspace(3) %q
  %w = load volatile float, ptr addrspace(3) %rest
  %r = fadd float %v, %w
  ret float %r
}

@tile = addrspace(3) global [2 x [64 x [64 x float]]] poison
define amdgpu_kernel void @lds_row_and_column(i32 %unused) {
; GFX900-LABEL: {{^}}lds_row_and_column:
; GFX900: .end_amd_kernel_code_t
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX900-NEXT: v_lshl_add_u32 v0, v1, 8, v0
; GFX900-NEXT: v_mov_b32_e32 v1, 1.0
; GFX900-NEXT: ds_write_b32 v0, v1 offset:16384
; GFX900-NEXT: s_endpgm
; GFX942-LABEL: {{^}}lds_row_and_column:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_and_b32_e32 v1, 0x3ff, v0
; GFX942-NEXT: v_bfe_u32 v0, v0, 10, 10
; GFX942-NEXT: v_lshlrev_b32_e32 v1, 2, v1
; GFX942-NEXT: v_lshl_add_u32 v0, v0, 8, v1
; GFX942-NEXT: v_mov_b32_e32 v1, 1.0
; GFX942-NEXT: ds_write_b32 v0, v1 offset:16384
; GFX942-NEXT: s_endpgm
; GFX1100-LABEL: {{^}}lds_row_and_column:
; GFX1100: .end_amd_kernel_code_t
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_dual_mov_b32 v1, 1.0 :: v_dual_and_b32 v2, 0x3ff, v0
; GFX1100-NEXT: v_bfe_u32 v0, v0, 10, 10
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_lshlrev_b32_e32 v2, 2, v2
; GFX1100-NEXT: v_lshl_add_u32 v0, v0, 8, v2
; GFX1100-NEXT: ds_store_b32 v0, v1 offset:16384
; GFX1100-NEXT: s_endpgm
  %x = call i32 @llvm.amdgcn.workitem.id.x()
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  %q = getelementptr [2 x [64 x [64 x float]]], ptr addrspace(3) @tile, i32 0, i32 1, i32 %y, i32 %x
  store volatile float 1.0, ptr addrspace(3) %q
  ret void
}

define void @copy_to_scratch(ptr addrspace(5) %to, ptr addrspace(1) %from) {
; GFX900-LABEL: {{^}}copy_to_scratch:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: global_load_dwordx4 v[3:6], v[1:2], off
; GFX900-NEXT: global_load_dwordx4 v[7:10], v[1:2], off offset:16
; GFX900-NEXT: global_load_dword v11, v[1:2], off offset:32
; GFX900-NEXT: s_waitcnt vmcnt(2)
; GFX900-NEXT: buffer_store_dword v3, v0, s[0:3], 0 offen
; GFX900-NEXT: buffer_store_dword v4, v0, s[0:3], 0 offen offset:4
; GFX900-NEXT: buffer_store_dword v5, v0, s[0:3], 0 offen offset:8
; GFX900-NEXT: buffer_store_dword v6, v0, s[0:3], 0 offen offset:12
; GFX900-NEXT: s_waitcnt vmcnt(5)
; GFX900-NEXT: buffer_store_dword v7, v0, s[0:3], 0 offen offset:16
; GFX900-NEXT: buffer_store_dword v8, v0, s[0:3], 0 offen offset:20
; GFX900-NEXT: buffer_store_dword v9, v0, s[0:3], 0 offen offset:24
; GFX900-NEXT: buffer_store_dword v10, v0, s[0:3], 0 offen offset:28
; GFX900-NEXT: s_waitcnt vmcnt(8)
; GFX900-NEXT: buffer_store_dword v11, v0, s[0:3], 0 offen offset:32
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}copy_to_scratch:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v10, v1
; GFX942-NEXT: v_mov_b32_e32 v11, v2
; GFX942-NEXT: global_load_dwordx4 v[2:5], v[10:11], off
; GFX942-NEXT: global_load_dwordx4 v[6:9], v[10:11], off offset:16
; GFX942-NEXT: global_load_dword v1, v[10:11], off offset:32
; GFX942-NEXT: s_waitcnt vmcnt(2)
; GFX942-NEXT: scratch_store_dwordx4 v0, v[2:5], off
; GFX942-NEXT: s_waitcnt vmcnt(2)
; GFX942-NEXT: scratch_store_dwordx4 v0, v[6:9], off offset:16
; GFX942-NEXT: s_waitcnt vmcnt(2)
; GFX942-NEXT: scratch_store_dword v0, v1, off offset:32
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}copy_to_scratch:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_clause 0x2
; GFX1100-NEXT: global_load_b128 v[3:6], v[1:2], off
; GFX1100-NEXT: global_load_b128 v[7:10], v[1:2], off offset:16
; GFX1100-NEXT: global_load_b32 v1, v[1:2], off offset:32
; GFX1100-NEXT: s_waitcnt vmcnt(2)
; GFX1100-NEXT: scratch_store_b128 v0, v[3:6], off
; GFX1100-NEXT: s_waitcnt vmcnt(1)
; GFX1100-NEXT: scratch_store_b128 v0, v[7:10], off offset:16
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: scratch_store_b32 v0, v1, off offset:32
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.memcpy.p5.p1.i32(ptr addrspace(5) align 4 %to, ptr addrspace(1) align 4 %from, i32 36, i1 false)
  ret void
}

define <4 x float> @aligned_lds_row(i32 %i) {
; GFX900-LABEL: {{^}}aligned_lds_row:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_lshlrev_b32_e32 v0, 4, v0
; GFX900-NEXT: ds_read_b128 v[0:3], v0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}aligned_lds_row:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_lshlrev_b32_e32 v0, 4, v0
; GFX942-NEXT: ds_read_b128 v[0:3], v0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}aligned_lds_row:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshlrev_b32_e32 v0, 4, v0
; GFX1100-NEXT: ds_load_b128 v[0:3], v0
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %o = shl i32 %i, 4
  %p = inttoptr i32 %o to ptr addrspace(3)
  %v = load <4 x float>, ptr addrspace(3) %p, align 8
  ret <4 x float> %v
}

define amdgpu_ps void @fill(ptr addrspace(1) %p, i32 inreg %x) {
; GFX900-LABEL: {{^}}fill:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: v_mov_b32_e32 v2, s2
; GFX900-NEXT: v_mov_b32_e32 v3, s2
; GFX900-NEXT: v_mov_b32_e32 v4, s2
; GFX900-NEXT: v_mov_b32_e32 v5, s2
; GFX900-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; GFX900-NEXT: s_endpgm
; GFX942-LABEL: {{^}}fill:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_mov_b32_e32 v2, s2
; GFX942-NEXT: v_mov_b32_e32 v3, s2
; GFX942-NEXT: v_mov_b32_e32 v4, s2
; GFX942-NEXT: v_mov_b32_e32 v5, s2
; GFX942-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; GFX942-NEXT: s_endpgm
; GFX1100-LABEL: {{^}}fill:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: v_dual_mov_b32 v2, s2 :: v_dual_mov_b32 v3, s2
; GFX1100-NEXT: v_dual_mov_b32 v4, s2 :: v_dual_mov_b32 v5, s2
; GFX1100-NEXT: global_store_b128 v[0:1], v[2:5], off
; GFX1100-NEXT: s_endpgm
  %one = insertelement <4 x i32> poison, i32 %x, i32 0
  %all = shufflevector <4 x i32> %one, <4 x i32> poison, <4 x i32> zeroinitializer
  store <4 x i32> %all, ptr addrspace(1) %p
  ret void
}

define amdgpu_ps float @uniform_lds_index(ptr addrspace(3) inreg %p, i32 inreg %i) {
; GFX900-LABEL: {{^}}uniform_lds_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_lshl2_add_u32 s0, s3, s2
; GFX900-NEXT: v_mov_b32_e32 v0, s0
; GFX900-NEXT: ds_read_b32 v0, v0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-LABEL: {{^}}uniform_lds_index:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_lshl2_add_u32 s0, s3, s2
; GFX942-NEXT: v_mov_b32_e32 v0, s0
; GFX942-NEXT: ds_read_b32 v0, v0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-LABEL: {{^}}uniform_lds_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_lshl2_add_u32 s0, s3, s2
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1100-NEXT: v_mov_b32_e32 v0, s0
; GFX1100-NEXT: ds_load_b32 v0, v0
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
  %q = getelementptr float, ptr addrspace(3) %p, i32 %i
  %v = load float, ptr addrspace(3) %q
  ret float %v
}

; NEEDS: condition_copy_to_select -mcpu=gfx942
define i64 @flag_plus_vector(i32 inreg %a, i32 inreg %b, i64 %v) {
; GFX900-LABEL: {{^}}flag_plus_vector:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_cmp_ge_u32 s16, s17
; GFX900-NEXT: s_cselect_b32 s4, 1, 0
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, s4, v0
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}flag_plus_vector:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_cmp_ge_u32 s0, s1
; GFX942-NEXT: s_cselect_b32 s0, 1, 0
; GFX942-NEXT: s_mov_b32 s1, 0
; GFX942-NEXT: v_lshl_add_u64 v[0:1], s[0:1], 0, v[0:1]
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}flag_plus_vector:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: s_cmp_ge_u32 s0, s1
; GFX1100-NEXT: s_cselect_b32 s0, 1, 0
; GFX1100-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_add_co_u32 v0, vcc_lo, s0, v0
; GFX1100-NEXT: v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %c = icmp uge i32 %a, %b
  %w = zext i1 %c to i64
  %r = add i64 %w, %v
  ret i64 %r
}

define amdgpu_ps float @index_from_low_half(ptr addrspace(1) inreg %p, ptr addrspace(4) inreg %args, i32 %lane) {
; GFX900-LABEL: {{^}}index_from_low_half:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_load_dword s4, s[4:5], 0x0
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: v_add_u32_e32 v2, s4, v0
; GFX900-NEXT: v_mad_i64_i32 v[0:1], s[0:1], v2, 4, s[2:3]
; GFX900-NEXT: global_load_dword v0, v[0:1], off
; GFX900-NEXT: v_add_u32_e32 v1, s4, v2
; GFX900-NEXT: v_mad_i64_i32 v[1:2], s[0:1], v1, 4, s[2:3]
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: global_store_dword v[1:2], v0, off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX942-LABEL: {{^}}index_from_low_half:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_load_dword s4, s[4:5], 0x0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: v_add_u32_e32 v2, s4, v0
; GFX942-NEXT: v_mad_i64_i32 v[0:1], s[0:1], v2, 4, s[2:3]
; GFX942-NEXT: global_load_dword v0, v[0:1], off
; GFX942-NEXT: v_add_u32_e32 v1, s4, v2
; GFX942-NEXT: v_mad_i64_i32 v[2:3], s[0:1], v1, 4, s[2:3]
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: global_store_dword v[2:3], v0, off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX1100-LABEL: {{^}}index_from_low_half:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_load_b32 s0, s[4:5], 0x0
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: v_add_nc_u32_e32 v2, s0, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mad_i64_i32 v[0:1], null, v2, 4, s[2:3]
; GFX1100-NEXT: v_add_nc_u32_e32 v3, s0, v2
; GFX1100-NEXT: global_load_b32 v0, v[0:1], off
; GFX1100-NEXT: v_mad_i64_i32 v[1:2], null, v3, 4, s[2:3]
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: global_store_b32 v[1:2], v0, off
  %first = load i64, ptr addrspace(4) %args
  %l = zext i32 %lane to i64
  %sum = add i64 %first, %l
  %up = shl i64 %sum, 32
  %i = ashr exact i64 %up, 32
  %q = getelementptr float, ptr addrspace(1) %p, i64 %i
  %v = load float, ptr addrspace(1) %q
  %sum2 = add i64 %sum, %first
  %up2 = shl i64 %sum2, 32
  %j = ashr exact i64 %up2, 32
  %r = getelementptr float, ptr addrspace(1) %p, i64 %j
  store float %v, ptr addrspace(1) %r
  ret float %v
}

define float @next_of_truncated_index(ptr addrspace(1) %p, i64 %i) {
; GFX900-LABEL: {{^}}next_of_truncated_index:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_add_u32_e32 v2, 1, v2
; GFX900-NEXT: v_mad_i64_i32 v[0:1], s[4:5], v2, 4, v[0:1]
; GFX900-NEXT: global_load_dword v0, v[0:1], off
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}next_of_truncated_index:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_add_u32_e32 v2, 1, v2
; GFX942-NEXT: v_mad_i64_i32 v[0:1], s[0:1], v2, 4, v[0:1]
; GFX942-NEXT: global_load_dword v0, v[0:1], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}next_of_truncated_index:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add_nc_u32_e32 v4, 1, v2
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_mad_i64_i32 v[2:3], null, v4, 4, v[0:1]
; GFX1100-NEXT: global_load_b32 v0, v[2:3], off
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %raised = shl i64 %i, 32
  %next = add i64 %raised, 4294967296
  %offset = ashr exact i64 %next, 30
  %q = getelementptr i8, ptr addrspace(1) %p, i64 %offset
  %r = load float, ptr addrspace(1) %q
  ret float %r
}

@pinned = external addrspace(3) global [1024 x i8], align 65536

define amdgpu_cs void @lds_pinned_to_zero(i32 %offset, i32 %x) {
; GFX900-LABEL: {{^}}lds_pinned_to_zero:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: ds_write_b32 v0, v1
; GFX900-NEXT: s_endpgm
; GFX942-LABEL: {{^}}lds_pinned_to_zero:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: ds_write_b32 v0, v1
; GFX942-NEXT: s_endpgm
; GFX1100-LABEL: {{^}}lds_pinned_to_zero:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: ds_store_b32 v0, v1
; GFX1100-NEXT: s_endpgm
  %p = getelementptr i8, ptr addrspace(3) @pinned, i32 %offset
  store i32 %x, ptr addrspace(3) %p
  ret void
}

define float @far_row(ptr addrspace(1) %p) {
; GFX900-LABEL: {{^}}far_row:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, 0x10000, v0
; GFX900-NEXT: s_mov_b64 s[4:5], vcc
; GFX900-NEXT: v_addc_co_u32_e64 v3, s[4:5], 0, v1, s[4:5]
; GFX900-NEXT: v_mov_b32_e32 v2, v0
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
; GFX900-NEXT: global_load_dword v4, v[2:3], off
; GFX900-NEXT: global_load_dword v5, v[0:1], off offset:32
; GFX900-NEXT: global_load_dword v6, v[0:1], off offset:64
; GFX900-NEXT: global_load_dword v7, v[0:1], off offset:96
; GFX900-NEXT: s_waitcnt vmcnt(2)
; GFX900-NEXT: v_add_f32_e32 v0, v4, v5
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX900-NEXT: v_add_f32_e32 v1, v6, v7
; GFX900-NEXT: v_add_f32_e32 v0, v0, v1
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}far_row:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b64 s[0:1], 0x10000
; GFX942-NEXT: v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
; GFX942-NEXT: global_load_dword v2, v[0:1], off
; GFX942-NEXT: global_load_dword v4, v[0:1], off offset:32
; GFX942-NEXT: global_load_dword v3, v[0:1], off offset:64
; GFX942-NEXT: global_load_dword v5, v[0:1], off offset:96
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: v_pk_add_f32 v[0:1], v[2:3], v[4:5]
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_add_f32_e32 v0, v0, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}far_row:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add_co_u32 v0, vcc_lo, 0x10000, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
; GFX1100-NEXT: s_clause 0x3
; GFX1100-NEXT: global_load_b32 v2, v[0:1], off
; GFX1100-NEXT: global_load_b32 v3, v[0:1], off offset:32
; GFX1100-NEXT: global_load_b32 v4, v[0:1], off offset:64
; GFX1100-NEXT: global_load_b32 v0, v[0:1], off offset:96
; GFX1100-NEXT: s_waitcnt vmcnt(2)
; GFX1100-NEXT: v_add_f32_e32 v1, v2, v3
; GFX1100-NEXT: s_waitcnt vmcnt(0)
; GFX1100-NEXT: v_add_f32_e32 v0, v4, v0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add_f32_e32 v0, v1, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %p0 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 65536
  %p1 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 65568
  %p2 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 65600
  %p3 = getelementptr inbounds i8, ptr addrspace(1) %p, i64 65632
  %a = load float, ptr addrspace(1) %p0
  %b = load float, ptr addrspace(1) %p1
  %c = load float, ptr addrspace(1) %p2
  %d = load float, ptr addrspace(1) %p3
  %ab = fadd float %a, %b
  %cd = fadd float %c, %d
  %r = fadd float %ab, %cd
  ret float %r
}
