; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx803 -mtriple=amdgcn-amd-amdpal %s -o - | FileCheck %s --check-prefixes=GFX8
; RUN: %llc -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal %s -o - | FileCheck %s --check-prefixes=GFX11
; RUN: %llc -mcpu=gfx1200 -mtriple=amdgcn-amd-amdpal %s -o - | FileCheck %s --check-prefixes=GFX12

define amdgpu_ps {<2 x half>, float} @two_halves(ptr addrspace(8) inreg %buffer, i32 %i) {
; GFX8-LABEL: {{^}}two_halves:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_mov_b32_e32 v2, v0
; GFX8-NEXT: buffer_load_format_d16_xy v[3:4], v0, s[0:3], 0 idxen
; GFX8-NEXT: v_mov_b32_e32 v0, 0
; GFX8-NEXT: v_mov_b32_e32 v1, v0
; GFX8-NEXT: buffer_load_format_x v[0:1], v2, s[0:3], 0 idxen tfe
; GFX8-NEXT: s_mov_b32 s0, 0x5040100
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX8-NEXT: v_perm_b32 v0, v4, v3, s0
; GFX11-LABEL: {{^}}two_halves:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_mov_b32_e32 v2, v0
; GFX11-NEXT: v_mov_b32_e32 v0, 0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_mov_b32_e32 v1, v0
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: buffer_load_d16_format_xy v3, v2, s[0:3], 0 idxen
; GFX11-NEXT: buffer_load_format_x v[0:1], v2, s[0:3], 0 idxen tfe
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_mov_b32_e32 v0, v3
; GFX12-LABEL: {{^}}two_halves:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_mov_b32_e32 v2, v0
; GFX12-NEXT: v_mov_b32_e32 v0, 0
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX12-NEXT: v_mov_b32_e32 v1, v0
; GFX12-NEXT: s_clause 0x1
; GFX12-NEXT: buffer_load_d16_format_xy v3, v2, s[0:3], null idxen
; GFX12-NEXT: buffer_load_format_x v[0:1], v2, s[0:3], null idxen tfe
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX12-NEXT: v_mov_b32_e32 v0, v3
  %both = call {<2 x half>, i32} @llvm.amdgcn.struct.ptr.buffer.load.format(ptr addrspace(8) %buffer, i32 %i, i32 0, i32 0, i32 0)
  %data = extractvalue {<2 x half>, i32} %both, 0
  %status = extractvalue {<2 x half>, i32} %both, 1
  %code = bitcast i32 %status to float
  %first = insertvalue {<2 x half>, float} poison, <2 x half> %data, 0
  %r = insertvalue {<2 x half>, float} %first, float %code, 1
  ret {<2 x half>, float} %r
}

; NEEDS: three_halves_to_four -mcpu=gfx1100 -mtriple=amdgcn-amd-amdpal
define amdgpu_ps {half, float} @third_half(<4 x i32> inreg %buffer, i32 %i, i32 %offset) {
; GFX8-LABEL: {{^}}third_half:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_mov_b32_e32 v2, 0
; GFX8-NEXT: v_mov_b32_e32 v3, v2
; GFX8-NEXT: buffer_load_format_d16_xyz v[4:6], v[0:1], s[0:3], 0 idxen offen glc
; GFX8-NEXT: buffer_load_format_x v[2:3], v[0:1], s[0:3], 0 idxen offen glc tfe
; GFX8-NEXT: s_waitcnt vmcnt(1)
; GFX8-NEXT: v_mov_b32_e32 v0, v6
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX8-NEXT: v_mov_b32_e32 v1, v3
; GFX11-LABEL: {{^}}third_half:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_mov_b32_e32 v2, 0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_mov_b32_e32 v3, v2
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: buffer_load_d16_format_xyzw v[4:5], v[0:1], s[0:3], 0 idxen offen glc
; GFX11-NEXT: buffer_load_format_x v[2:3], v[0:1], s[0:3], 0 idxen offen glc tfe
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_dual_mov_b32 v0, v5 :: v_dual_add_nc_u32 v1, 0, v3
; GFX12-LABEL: {{^}}third_half:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_mov_b32_e32 v2, 0
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX12-NEXT: v_mov_b32_e32 v3, v2
; GFX12-NEXT: s_clause 0x1
; GFX12-NEXT: buffer_load_d16_format_xyzw v[4:5], v[0:1], s[0:3], null idxen offen th:TH_LOAD_NT
; GFX12-NEXT: buffer_load_format_x v[2:3], v[0:1], s[0:3], null idxen offen th:TH_LOAD_NT tfe
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX12-NEXT: v_dual_mov_b32 v0, v5 :: v_dual_mov_b32 v1, v3
  %both = call {<3 x half>, i32} @llvm.amdgcn.struct.buffer.load.format(<4 x i32> %buffer, i32 %i, i32 %offset, i32 0, i32 1)
  %data = extractvalue {<3 x half>, i32} %both, 0
  %status = extractvalue {<3 x half>, i32} %both, 1
  %code = bitcast i32 %status to float
  %z = extractelement <3 x half> %data, i32 2
  %first = insertvalue {half, float} poison, half %z, 0
  %r = insertvalue {half, float} %first, float %code, 1
  ret {half, float} %r
}

define amdgpu_ps {half, float} @gather(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, float %v) {
; GFX8-LABEL: {{^}}gather:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_mov_b32_e32 v2, 0
; GFX8-NEXT: v_mov_b32_e32 v3, v2
; GFX8-NEXT: v_mov_b32_e32 v4, v2
; GFX8-NEXT: v_mov_b32_e32 v5, v2
; GFX8-NEXT: v_mov_b32_e32 v6, v2
; GFX8-NEXT: image_gather4_lz v[2:6], v[0:1], s[0:7], s[8:11] dmask:0x2 tfe d16
; GFX8-NEXT: s_mov_b32 s0, 0x5040100
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX8-NEXT: v_perm_b32 v0, v5, v4, s0
; GFX8-NEXT: v_mov_b32_e32 v1, v6
; GFX11-LABEL: {{^}}gather:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_mov_b32_e32 v2, 0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_dual_mov_b32 v3, v2 :: v_dual_add_nc_u32 v4, 0, v2
; GFX11-NEXT: v_dual_mov_b32 v5, v2 :: v_dual_add_nc_u32 v6, 0, v2
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: image_gather4_lz v[7:8], v[0:1], s[0:7], s[8:11] dmask:0x2 dim:SQ_RSRC_IMG_2D d16
; GFX11-NEXT: image_gather4_lz v[2:6], v[0:1], s[0:7], s[8:11] dmask:0x2 dim:SQ_RSRC_IMG_2D tfe
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_dual_mov_b32 v0, v8 :: v_dual_add_nc_u32 v1, 0, v6
; GFX12-LABEL: {{^}}gather:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_mov_b32_e32 v2, 0
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX12-NEXT: v_dual_mov_b32 v3, v2 :: v_dual_mov_b32 v4, v2
; GFX12-NEXT: v_dual_mov_b32 v5, v2 :: v_dual_mov_b32 v6, v2
; GFX12-NEXT: s_clause 0x1
; GFX12-NEXT: image_gather4_lz v[7:8], [v0, v1], s[0:7], s[8:11] dmask:0x2 dim:SQ_RSRC_IMG_2D d16
; GFX12-NEXT: image_gather4_lz v[2:6], [v0, v1], s[0:7], s[8:11] dmask:0x2 dim:SQ_RSRC_IMG_2D tfe
; GFX12-NEXT: s_wait_samplecnt 0x0
; GFX12-NEXT: v_dual_mov_b32 v0, v8 :: v_dual_mov_b32 v1, v6
  %both = call {<4 x half>, i32} @llvm.amdgcn.image.gather4.lz.2d(i32 2, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 1, i32 0)
  %data = extractvalue {<4 x half>, i32} %both, 0
  %status = extractvalue {<4 x half>, i32} %both, 1
  %code = bitcast i32 %status to float
  %z = extractelement <4 x half> %data, i32 2
  %first = insertvalue {half, float} poison, half %z, 0
  %r = insertvalue {half, float} %first, float %code, 1
  ret {half, float} %r
}

define amdgpu_ps i32 @short_field(<4 x i32> inreg %buffer) {
; GFX8-LABEL: {{^}}short_field:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], 0xc
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: s_lshr_b32 s0, s0, 16
; GFX11-LABEL: {{^}}short_field:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], 0xc
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: s_lshr_b32 s0, s0, 16
; GFX12-LABEL: {{^}}short_field:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_buffer_load_u16 s0, s[0:3], 0xe
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX12-NEXT: s_and_b32 s0, s0, 0xffff
  %v = call i16 @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 14, i32 0)
  %r = zext i16 %v to i32
  ret i32 %r
}

define amdgpu_ps i32 @pair_of_shorts(<4 x i32> inreg %buffer) {
; GFX8-LABEL: {{^}}pair_of_shorts:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], 0xc
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}pair_of_shorts:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], 0xc
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}pair_of_shorts:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_buffer_load_b32 s0, s[0:3], 0xc
; GFX12-NEXT: s_wait_kmcnt 0x0
  %v = call <2 x i16> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 12, i32 0)
  %r = bitcast <2 x i16> %v to i32
  ret i32 %r
}

; NEEDS: d16_format_status_to_second_load -mcpu=gfx803 -mtriple=amdgcn-amd-amdpal
define amdgpu_ps {half, float} @one_half(<4 x i32> inreg %buffer, i32 %offset) {
; GFX8-LABEL: {{^}}one_half:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_mov_b32_e32 v2, v0
; GFX8-NEXT: v_mov_b32_e32 v0, 0
; GFX8-NEXT: v_mov_b32_e32 v1, v0
; GFX8-NEXT: buffer_load_format_d16_x v3, v2, s[0:3], 0 offen
; GFX8-NEXT: buffer_load_format_x v[0:1], v2, s[0:3], 0 offen tfe
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX8-NEXT: v_mov_b32_e32 v0, v3
; GFX11-LABEL: {{^}}one_half:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_mov_b32_e32 v2, v0
; GFX11-NEXT: v_mov_b32_e32 v0, 0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_mov_b32_e32 v1, v0
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: buffer_load_d16_format_x v3, v2, s[0:3], 0 offen
; GFX11-NEXT: buffer_load_format_x v[0:1], v2, s[0:3], 0 offen tfe
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_mov_b32_e32 v0, v3
; GFX12-LABEL: {{^}}one_half:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_mov_b32_e32 v2, v0
; GFX12-NEXT: v_mov_b32_e32 v0, 0
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX12-NEXT: v_mov_b32_e32 v1, v0
; GFX12-NEXT: s_clause 0x1
; GFX12-NEXT: buffer_load_d16_format_x v3, v2, s[0:3], null offen
; GFX12-NEXT: buffer_load_format_x v[0:1], v2, s[0:3], null offen tfe
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX12-NEXT: v_mov_b32_e32 v0, v3
  %both = call {half, i32} @llvm.amdgcn.raw.buffer.load.format(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  %x = extractvalue {half, i32} %both, 0
  %status = extractvalue {half, i32} %both, 1
  %code = bitcast i32 %status to float
  %first = insertvalue {half, float} poison, half %x, 0
  %r = insertvalue {half, float} %first, float %code, 1
  ret {half, float} %r
}

declare i8 @llvm.burnish.s.buffer.load.imm.i8(<4 x i32>, i32, i32 immarg, i32 immarg)

define amdgpu_ps i32 @byte_with_immediate(<4 x i32> inreg %buffer, i32 inreg %offset) {
; GFX8-LABEL: {{^}}byte_with_immediate:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s4, s4, 5
; GFX8-NEXT: s_and_b32 s5, s4, -4
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s5
; GFX8-NEXT: s_and_b32 s1, s4, 3
; GFX8-NEXT: s_lshl_b32 s1, s1, 3
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: s_lshr_b32 s0, s0, s1
; GFX8-NEXT: s_and_b32 s0, s0, 0xff
; GFX11-LABEL: {{^}}byte_with_immediate:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_add_i32 s4, s4, 5
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: s_and_b32 s5, s4, -4
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], s5 offset:0x0
; GFX11-NEXT: s_and_b32 s1, s4, 3
; GFX11-NEXT: s_lshl_b32 s1, s1, 3
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: s_lshr_b32 s0, s0, s1
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_and_b32 s0, s0, 0xff
; GFX12-LABEL: {{^}}byte_with_immediate:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_buffer_load_u8 s0, s[0:3], s4 offset:0x5
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX12-NEXT: s_and_b32 s0, s0, 0xff
  %v = call i8 @llvm.burnish.s.buffer.load.imm.i8(<4 x i32> %buffer, i32 %offset, i32 5, i32 0)
  %r = zext i8 %v to i32
  ret i32 %r
}
