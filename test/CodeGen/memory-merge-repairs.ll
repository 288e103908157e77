; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 -mattr=+xnack %s -o - | FileCheck %s --check-prefix=GFX900
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 %s -o - | FileCheck %s --check-prefix=GFX1030

; Neither load may have an offset, which would move its place in LDS too.
; NEEDS: direct_load_address_to_copy -mcpu=gfx1030
; WRONG: offset:.* lds
define void @distant_loads_into_lds(ptr addrspace(1) %global, i64 %i, ptr addrspace(3) inreg %lds) {
; GFX900-LABEL: {{^}}distant_loads_into_lds:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX900-NEXT: v_add_co_u32_e32 v2, vcc, v0, v2
; GFX900-NEXT: v_addc_co_u32_e32 v3, vcc, v1, v3, vcc
; GFX900-NEXT: v_add_co_u32_e32 v0, vcc, 0x1000000, v2
; GFX900-NEXT: v_addc_co_u32_e32 v1, vcc, 0, v3, vcc
; GFX900-NEXT: s_mov_b32 m0, s16
; GFX900-NEXT: v_add_co_u32_e32 v2, vcc, 0x1000100, v2
; GFX900-NEXT: v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
; GFX900-NEXT: global_load_dword v[0:1], off lds
; GFX900-NEXT: global_load_dword v[2:3], off lds
; GFX900-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; GFX900-NEXT: s_setpc_b64 s[30:31]
; GFX1030-LABEL: {{^}}distant_loads_into_lds:
; GFX1030-NEXT: ; %bb.0:
; GFX1030-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1030-NEXT: v_add_co_u32 v2, vcc_lo, v0, v2
; GFX1030-NEXT: s_mov_b32 m0, s16
; GFX1030-NEXT: v_add_co_ci_u32_e64 v3, null, v1, v3, vcc_lo
; GFX1030-NEXT: v_add_co_u32 v0, vcc_lo, 0x1000000, v2
; GFX1030-NEXT: v_add_co_ci_u32_e64 v1, null, 0, v3, vcc_lo
; GFX1030-NEXT: v_add_co_u32 v2, vcc_lo, 0x1000100, v2
; GFX1030-NEXT: v_add_co_ci_u32_e64 v3, null, 0, v3, vcc_lo
; GFX1030-NEXT: global_load_dword v[0:1], off lds
; GFX1030-NEXT: global_load_dword v[2:3], off lds
; GFX1030-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; GFX1030-NEXT: s_setpc_b64 s[30:31]
  %base = getelementptr i8, ptr addrspace(1) %global, i64 %i
  %p = getelementptr i8, ptr addrspace(1) %base, i64 16777216
  %q = getelementptr i8, ptr addrspace(1) %base, i64 16777472
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %p, ptr addrspace(3) %lds, i32 4, i32 0, i32 0)
  call void @llvm.amdgcn.global.load.lds(ptr addrspace(1) %q, ptr addrspace(3) %lds, i32 4, i32 0, i32 0)
  ret void
}

; With XNACK, the result may not overlap the address.
; NEEDS: replayed_load_to_early_clobber -mcpu=gfx900 -mattr=+xnack -mtriple=amdgcn-amd-amdpal
; WRONG: s_load_dwordx2 (\S+), \1
define amdgpu_ps i32 @aligned_word_before_the_one_below(ptr addrspace(4) inreg %p) {
; GFX900-LABEL: {{^}}aligned_word_before_the_one_below:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: s_load_dwordx2 s[2:3], s[0:1], 0x4
; GFX900-NEXT: s_waitcnt lgkmcnt(0)
; GFX900-NEXT: s_sub_i32 s0, s3, s2
; GFX1030-LABEL: {{^}}aligned_word_before_the_one_below:
; GFX1030-NEXT: ; %bb.0:
; GFX1030-NEXT: s_load_dwordx2 s[0:1], s[0:1], 0x4
; GFX1030-NEXT: s_waitcnt lgkmcnt(0)
; GFX1030-NEXT: s_sub_i32 s0, s1, s0
  %upper = getelementptr i8, ptr addrspace(4) %p, i64 8
  %lower = getelementptr i8, ptr addrspace(4) %p, i64 4
  %a = load i32, ptr addrspace(4) %upper, align 8
  %halves = load <2 x i16>, ptr addrspace(4) %lower, align 4
  %b = bitcast <2 x i16> %halves to i32
  %r = sub i32 %a, %b
  ret i32 %r
}

; NEEDS: image_load_to_own_descriptor -mcpu=gfx1030
; WRONG: dmask:0x3
define amdgpu_ps <2 x float> @channels_of_two_dimensions(<8 x i32> inreg %image, <2 x i16> %place) {
; GFX900-LABEL: {{^}}channels_of_two_dimensions:
; GFX900-NEXT: ; %bb.0:
; GFX900-NEXT: image_load v2, v0, s[0:7] dmask:0x1 unorm a16
; GFX900-NEXT: image_load v1, v0, s[0:7] dmask:0x2 unorm a16 da
; GFX900-NEXT: s_waitcnt vmcnt(1)
; GFX900-NEXT: v_mov_b32_e32 v0, v2
; GFX900-NEXT: s_waitcnt vmcnt(0)
; GFX1030-LABEL: {{^}}channels_of_two_dimensions:
; GFX1030-NEXT: ; %bb.0:
; GFX1030-NEXT: s_clause 0x1
; GFX1030-NEXT: image_load v2, v0, s[0:7] dmask:0x1 dim:SQ_RSRC_IMG_2D unorm a16
; GFX1030-NEXT: image_load v1, v0, s[0:7] dmask:0x2 dim:SQ_RSRC_IMG_1D_ARRAY unorm a16
; GFX1030-NEXT: s_waitcnt vmcnt(1)
; GFX1030-NEXT: v_mov_b32_e32 v0, v2
; GFX1030-NEXT: s_waitcnt vmcnt(0)
  %s = extractelement <2 x i16> %place, i32 0
  %t = extractelement <2 x i16> %place, i32 1
  %a = call float @llvm.amdgcn.image.load.2d.f32.i16(i32 1, i16 %s, i16 %t, <8 x i32> %image, i32 0, i32 0)
  %b = call float @llvm.amdgcn.image.load.1darray.f32.i16(i32 2, i16 %s, i16 %t, <8 x i32> %image, i32 0, i32 0)
  %x = insertelement <2 x float> poison, float %a, i32 0
  %y = insertelement <2 x float> %x, float %b, i32 1
  ret <2 x float> %y
}
