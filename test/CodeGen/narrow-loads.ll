; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX11
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefixes=GFX12

; With four dwords in the first load, the second reuses the dead register and has to wait.
define float @no_wait_between_loads(ptr addrspace(1) %p, ptr addrspace(3) %q) {
; GFX11-LABEL: {{^}}no_wait_between_loads:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: global_load_b96 v[4:6], v[0:1], off
; GFX11-NEXT: ds_load_b128 v[0:3], v2
; GFX11-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_dual_mul_f32 v4, v4, v0 :: v_dual_mul_f32 v1, v5, v1
; GFX11-NEXT: v_mul_f32_e32 v2, v6, v2
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_add_f32_e32 v1, v4, v1
; GFX11-NEXT: v_dual_mul_f32 v0, v0, v3 :: v_dual_add_f32 v1, v1, v2
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_add_f32_e32 v0, v1, v0
; GFX11-NEXT: s_setpc_b64 s[30:31]
; GFX12-LABEL: {{^}}no_wait_between_loads:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX12-NEXT: s_wait_expcnt 0x0
; GFX12-NEXT: s_wait_samplecnt 0x0
; GFX12-NEXT: s_wait_bvhcnt 0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX12-NEXT: global_load_b96 v[4:6], v[0:1], off
; GFX12-NEXT: ds_load_b128 v[0:3], v2
; GFX12-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX12-NEXT: v_dual_mul_f32 v4, v4, v0 :: v_dual_mul_f32 v1, v5, v1
; GFX12-NEXT: v_dual_mul_f32 v2, v6, v2 :: v_dual_mul_f32 v3, v0, v3
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX12-NEXT: v_add_f32_e32 v1, v4, v1
; GFX12-NEXT: v_add_f32_e32 v1, v1, v2
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX12-NEXT: v_add_f32_e32 v0, v1, v3
; GFX12-NEXT: s_setpc_b64 s[30:31]
  %a = load <4 x float>, ptr addrspace(1) %p
  %b = load <4 x float>, ptr addrspace(3) %q
  %xyz = shufflevector <4 x float> %a, <4 x float> %b, <4 x i32> <i32 0, i32 1, i32 2, i32 4>
  %product = fmul <4 x float> %xyz, %b
  %sum = call float @llvm.vector.reduce.fadd(float -0.0, <4 x float> %product)
  ret float %sum
}

define <2 x i32> @middle_lanes(ptr addrspace(1) %p) {
; GFX11-LABEL: {{^}}middle_lanes:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: global_load_b64 v[0:1], v[0:1], off offset:4
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: s_setpc_b64 s[30:31]
; GFX12-LABEL: {{^}}middle_lanes:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX12-NEXT: s_wait_expcnt 0x0
; GFX12-NEXT: s_wait_samplecnt 0x0
; GFX12-NEXT: s_wait_bvhcnt 0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX12-NEXT: global_load_b64 v[0:1], v[0:1], off offset:4
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX12-NEXT: s_setpc_b64 s[30:31]
  %v = load <4 x i32>, ptr addrspace(1) %p
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 1, i32 2>
  ret <2 x i32> %r
}

define <2 x i32> @volatile_stays_whole(ptr addrspace(1) %p) {
; GFX11-LABEL: {{^}}volatile_stays_whole:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: global_load_b128 v[0:3], v[0:1], off glc dlc
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v2
; GFX11-NEXT: s_setpc_b64 s[30:31]
; GFX12-LABEL: {{^}}volatile_stays_whole:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX12-NEXT: s_wait_expcnt 0x0
; GFX12-NEXT: s_wait_samplecnt 0x0
; GFX12-NEXT: s_wait_bvhcnt 0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX12-NEXT: global_load_b128 v[0:3], v[0:1], off scope:SCOPE_SYS
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX12-NEXT: v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v2
; GFX12-NEXT: s_setpc_b64 s[30:31]
  %v = load volatile <4 x i32>, ptr addrspace(1) %p
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 1, i32 2>
  ret <2 x i32> %r
}

define amdgpu_ps <3 x i32> @three_scalar_dwords(ptr addrspace(4) inreg %p) {
; GFX11-LABEL: {{^}}three_scalar_dwords:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_load_b128 s[0:3], s[2:3], 0x8
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}three_scalar_dwords:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_load_b96 s[0:2], s[2:3], 0x8
; GFX12-NEXT: s_wait_kmcnt 0x0
  %v = load <8 x i32>, ptr addrspace(4) %p, align 4
  %r = shufflevector <8 x i32> %v, <8 x i32> poison, <3 x i32> <i32 2, i32 3, i32 4>
  ret <3 x i32> %r
}

define amdgpu_ps <2 x float> @raw_buffer(ptr addrspace(8) inreg %buffer, i32 %i) {
; GFX11-LABEL: {{^}}raw_buffer:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_lshlrev_b32_e32 v0, 4, v0
; GFX11-NEXT: s_mov_b32 s0, s2
; GFX11-NEXT: s_mov_b32 s1, s3
; GFX11-NEXT: s_mov_b32 s2, s4
; GFX11-NEXT: s_mov_b32 s3, s5
; GFX11-NEXT: buffer_load_b64 v[0:1], v0, s[0:3], 0 offen offset:8
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX12-LABEL: {{^}}raw_buffer:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_lshlrev_b32_e32 v0, 4, v0
; GFX12-NEXT: s_mov_b32 s0, s2
; GFX12-NEXT: s_mov_b32 s1, s3
; GFX12-NEXT: s_mov_b32 s2, s4
; GFX12-NEXT: s_mov_b32 s3, s5
; GFX12-NEXT: buffer_load_b64 v[0:1], v0, s[0:3], null offen offset:8
; GFX12-NEXT: s_wait_loadcnt 0x0
  %offset = shl i32 %i, 4
  %v = call <4 x float> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %r = shufflevector <4 x float> %v, <4 x float> poison, <2 x i32> <i32 2, i32 3>
  ret <2 x float> %r
}

define amdgpu_ps float @format_buffer(ptr addrspace(8) inreg %buffer, i32 %i) {
; GFX11-LABEL: {{^}}format_buffer:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_mov_b32 s0, s2
; GFX11-NEXT: s_mov_b32 s1, s3
; GFX11-NEXT: s_mov_b32 s2, s4
; GFX11-NEXT: s_mov_b32 s3, s5
; GFX11-NEXT: buffer_load_format_xy v[0:1], v0, s[0:3], 0 idxen
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_mov_b32_e32 v0, v1
; GFX12-LABEL: {{^}}format_buffer:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_mov_b32 s0, s2
; GFX12-NEXT: s_mov_b32 s1, s3
; GFX12-NEXT: s_mov_b32 s2, s4
; GFX12-NEXT: s_mov_b32 s3, s5
; GFX12-NEXT: buffer_load_format_xy v[0:1], v0, s[0:3], null idxen
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX12-NEXT: v_mov_b32_e32 v0, v1
  %v = call <4 x float> @llvm.amdgcn.struct.ptr.buffer.load.format(ptr addrspace(8) %buffer, i32 %i, i32 0, i32 0, i32 0)
  %r = extractelement <4 x float> %v, i32 1
  ret float %r
}

define amdgpu_ps <3 x float> @scalar_buffer_divergent_offset(<4 x i32> inreg %buffer, i32 %offset) {
; GFX11-LABEL: {{^}}scalar_buffer_divergent_offset:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_mov_b32 s0, s2
; GFX11-NEXT: s_mov_b32 s1, s3
; GFX11-NEXT: s_mov_b32 s2, s4
; GFX11-NEXT: s_mov_b32 s3, s5
; GFX11-NEXT: buffer_load_b96 v[0:2], v0, s[0:3], 0 offen
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX12-LABEL: {{^}}scalar_buffer_divergent_offset:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_mov_b32 s0, s2
; GFX12-NEXT: s_mov_b32 s1, s3
; GFX12-NEXT: s_mov_b32 s2, s4
; GFX12-NEXT: s_mov_b32 s3, s5
; GFX12-NEXT: buffer_load_b96 v[0:2], v0, s[0:3], null offen
; GFX12-NEXT: s_wait_loadcnt 0x0
  %v = call <4 x float> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 %offset, i32 0)
  %r = shufflevector <4 x float> %v, <4 x float> poison, <3 x i32> <i32 0, i32 1, i32 2>
  ret <3 x float> %r
}
