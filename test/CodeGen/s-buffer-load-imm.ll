; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=tahiti %s -o - | FileCheck %s --check-prefixes=GFX6
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=hawaii %s -o - | FileCheck %s --check-prefixes=GFX7
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=fiji %s -o - | FileCheck %s --check-prefixes=GFX8
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 %s -o - | FileCheck %s --check-prefixes=GFX10
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX11
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefixes=GFX12
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1250 %s -o - | FileCheck %s --check-prefixes=GFX1250

declare float @llvm.burnish.s.buffer.load.imm.f32(<4 x i32>, i32, i32 immarg, i32 immarg)
declare i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32>, i32, i32 immarg, i32 immarg)
declare <8 x float> @llvm.burnish.s.buffer.load.imm.v8f32(<4 x i32>, i32, i32 immarg, i32 immarg)

define amdgpu_ps i32 @fits(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX6-LABEL: {{^}}fits:
; GFX6-NEXT: ; %bb.0:
; GFX6-NEXT: s_add_i32 s4, s4, 20
; GFX6-NEXT: s_nop 3
; GFX6-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX6-NEXT: s_waitcnt lgkmcnt(0)
; GFX7-LABEL: {{^}}fits:
; GFX7-NEXT: ; %bb.0:
; GFX7-NEXT: s_add_i32 s4, s4, 20
; GFX7-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX7-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-LABEL: {{^}}fits:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s4, s4, 20
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-LABEL: {{^}}fits:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x14
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}fits:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x14
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}fits:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x14
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}fits:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x14
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX1250-LABEL: {{^}}fits:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x14
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %v = call i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32> %desc, i32 %x, i32 20, i32 0)
  ret i32 %v
}

define amdgpu_ps i32 @misaligned(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX6-LABEL: {{^}}misaligned:
; GFX6-NEXT: ; %bb.0:
; GFX6-NEXT: s_add_i32 s4, s4, 22
; GFX6-NEXT: s_nop 3
; GFX6-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX6-NEXT: s_waitcnt lgkmcnt(0)
; GFX7-LABEL: {{^}}misaligned:
; GFX7-NEXT: ; %bb.0:
; GFX7-NEXT: s_add_i32 s4, s4, 22
; GFX7-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX7-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-LABEL: {{^}}misaligned:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s4, s4, 22
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-LABEL: {{^}}misaligned:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_add_i32 s4, s4, 22
; GFX9-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x0
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}misaligned:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_add_i32 s4, s4, 22
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x0
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}misaligned:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_add_i32 s4, s4, 22
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}misaligned:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_add_co_i32 s4, s4, 22
; GFX12-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX1250-LABEL: {{^}}misaligned:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_add_co_i32 s4, s4, 22
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x0
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %v = call i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32> %desc, i32 %x, i32 22, i32 0)
  ret i32 %v
}

define amdgpu_ps i32 @largest(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX6-LABEL: {{^}}largest:
; GFX6-NEXT: ; %bb.0:
; GFX6-NEXT: s_add_i32 s4, s4, -4
; GFX6-NEXT: s_nop 3
; GFX6-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX6-NEXT: s_waitcnt lgkmcnt(0)
; GFX7-LABEL: {{^}}largest:
; GFX7-NEXT: ; %bb.0:
; GFX7-NEXT: s_add_i32 s4, s4, -4
; GFX7-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX7-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-LABEL: {{^}}largest:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s4, s4, -4
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-LABEL: {{^}}largest:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_add_i32 s4, s4, 0xfff00000
; GFX9-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0xffffc
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}largest:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_add_i32 s4, s4, 0xfff00000
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0xffffc
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}largest:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_add_i32 s4, s4, 0xfff00000
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0xffffc
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}largest:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_add_co_i32 s4, s4, 0xff800000
; GFX12-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x7ffffc
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX1250-LABEL: {{^}}largest:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_add_co_i32 s4, s4, 0xff800000
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x7ffffc
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %v = call i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32> %desc, i32 %x, i32 -4, i32 0)
  ret i32 %v
}

; The promise does not cover the add of 48.
define amdgpu_ps i32 @base_may_wrap(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX6-LABEL: {{^}}base_may_wrap:
; GFX6-NEXT: ; %bb.0:
; GFX6-NEXT: s_addk_i32 s4, 0x44
; GFX6-NEXT: s_nop 3
; GFX6-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX6-NEXT: s_waitcnt lgkmcnt(0)
; GFX7-LABEL: {{^}}base_may_wrap:
; GFX7-NEXT: ; %bb.0:
; GFX7-NEXT: s_addk_i32 s4, 0x44
; GFX7-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX7-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-LABEL: {{^}}base_may_wrap:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_addk_i32 s4, 0x44
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-LABEL: {{^}}base_may_wrap:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_add_i32 s4, s4, 48
; GFX9-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x14
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}base_may_wrap:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_add_i32 s4, s4, 48
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x14
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}base_may_wrap:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_add_i32 s4, s4, 48
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x14
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}base_may_wrap:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_add_co_i32 s4, s4, 48
; GFX12-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x14
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX1250-LABEL: {{^}}base_may_wrap:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_add_co_i32 s4, s4, 48
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x14
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %y = add i32 %x, 48
  %v = call i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32> %desc, i32 %y, i32 20, i32 0)
  ret i32 %v
}

define amdgpu_ps i32 @shared_remainder(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX6-LABEL: {{^}}shared_remainder:
; GFX6-NEXT: ; %bb.0:
; GFX6-NEXT: s_add_i32 s5, s4, 0x1000010
; GFX6-NEXT: s_nop 3
; GFX6-NEXT: s_buffer_load_dword s5, s[0:3], s5
; GFX6-NEXT: s_add_i32 s4, s4, 0x1000040
; GFX6-NEXT: s_nop 3
; GFX6-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX6-NEXT: s_waitcnt lgkmcnt(0)
; GFX6-NEXT: s_add_i32 s0, s5, s0
; GFX7-LABEL: {{^}}shared_remainder:
; GFX7-NEXT: ; %bb.0:
; GFX7-NEXT: s_add_i32 s5, s4, 0x1000010
; GFX7-NEXT: s_buffer_load_dword s5, s[0:3], s5
; GFX7-NEXT: s_add_i32 s4, s4, 0x1000040
; GFX7-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX7-NEXT: s_waitcnt lgkmcnt(0)
; GFX7-NEXT: s_add_i32 s0, s5, s0
; GFX8-LABEL: {{^}}shared_remainder:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s5, s4, 0x1000010
; GFX8-NEXT: s_buffer_load_dword s5, s[0:3], s5
; GFX8-NEXT: s_add_i32 s4, s4, 0x1000040
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: s_add_i32 s0, s5, s0
; GFX9-LABEL: {{^}}shared_remainder:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_add_i32 s4, s4, 0x1000000
; GFX9-NEXT: s_buffer_load_dword s5, s[0:3], s4 offset:0x10
; GFX9-NEXT: s_buffer_load_dword s6, s[0:3], s4 offset:0x40
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-NEXT: s_add_i32 s0, s5, s6
; GFX10-LABEL: {{^}}shared_remainder:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_add_i32 s4, s4, 0x1000000
; GFX10-NEXT: s_clause 0x1
; GFX10-NEXT: s_buffer_load_dword s5, s[0:3], s4 offset:0x10
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x40
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-NEXT: s_add_i32 s0, s5, s0
; GFX11-LABEL: {{^}}shared_remainder:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_add_i32 s4, s4, 0x1000000
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: s_buffer_load_b32 s5, s[0:3], s4 offset:0x10
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x40
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: s_add_i32 s0, s5, s0
; GFX12-LABEL: {{^}}shared_remainder:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_add_co_i32 s4, s4, 0x1000000
; GFX12-NEXT: s_clause 0x1
; GFX12-NEXT: s_buffer_load_b32 s5, s[0:3], s4 offset:0x10
; GFX12-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x40
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX12-NEXT: s_add_co_i32 s0, s5, s0
; GFX1250-LABEL: {{^}}shared_remainder:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_add_co_i32 s4, s4, 0x1000000
; GFX1250-NEXT: s_clause 0x1
; GFX1250-NEXT: s_buffer_load_b32 s5, s[0:3], s4 offset:0x10
; GFX1250-NEXT: s_buffer_load_b32 s6, s[0:3], s4 offset:0x40
; GFX1250-NEXT: s_wait_kmcnt 0x0
; GFX1250-NEXT: s_add_co_i32 s0, s5, s6
  %a = call i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32> %desc, i32 %x, i32 16777232, i32 0)
  %b = call i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32> %desc, i32 %x, i32 16777280, i32 0)
  %v = add i32 %a, %b
  ret i32 %v
}

define amdgpu_ps i32 @constant_base(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX6-LABEL: {{^}}constant_base:
; GFX6-NEXT: ; %bb.0:
; GFX6-NEXT: s_mov_b32 s4, 0x1000018
; GFX6-NEXT: s_nop 3
; GFX6-NEXT: s_buffer_load_dword s4, s[0:3], s4
; GFX6-NEXT: s_mov_b32 s5, 0x1000048
; GFX6-NEXT: s_nop 3
; GFX6-NEXT: s_buffer_load_dword s0, s[0:3], s5
; GFX6-NEXT: s_waitcnt lgkmcnt(0)
; GFX6-NEXT: s_add_i32 s0, s4, s0
; GFX7-LABEL: {{^}}constant_base:
; GFX7-NEXT: ; %bb.0:
; GFX7-NEXT: s_buffer_load_dword s4, s[0:3], 0x400006
; GFX7-NEXT: s_buffer_load_dword s0, s[0:3], 0x400012
; GFX7-NEXT: s_waitcnt lgkmcnt(0)
; GFX7-NEXT: s_add_i32 s0, s4, s0
; GFX8-LABEL: {{^}}constant_base:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_mov_b32 s4, 0x1000018
; GFX8-NEXT: s_buffer_load_dword s4, s[0:3], s4
; GFX8-NEXT: s_mov_b32 s5, 0x1000048
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s5
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: s_add_i32 s0, s4, s0
; GFX9-LABEL: {{^}}constant_base:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_mov_b32 s4, 0x1000000
; GFX9-NEXT: s_buffer_load_dword s5, s[0:3], s4 offset:0x18
; GFX9-NEXT: s_buffer_load_dword s6, s[0:3], s4 offset:0x48
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX9-NEXT: s_add_i32 s0, s5, s6
; GFX10-LABEL: {{^}}constant_base:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_mov_b32 s4, 0x1000000
; GFX10-NEXT: s_clause 0x1
; GFX10-NEXT: s_buffer_load_dword s5, s[0:3], s4 offset:0x18
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x48
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-NEXT: s_add_i32 s0, s5, s0
; GFX11-LABEL: {{^}}constant_base:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_mov_b32 s4, 0x1000000
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: s_buffer_load_b32 s5, s[0:3], s4 offset:0x18
; GFX11-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x48
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-NEXT: s_add_i32 s0, s5, s0
; GFX12-LABEL: {{^}}constant_base:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_mov_b32 s4, 0x1000000
; GFX12-NEXT: s_clause 0x1
; GFX12-NEXT: s_buffer_load_b32 s5, s[0:3], s4 offset:0x18
; GFX12-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x48
; GFX12-NEXT: s_wait_kmcnt 0x0
; GFX12-NEXT: s_add_co_i32 s0, s5, s0
; GFX1250-LABEL: {{^}}constant_base:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_mov_b32 s4, 0x1000000
; GFX1250-NEXT: s_clause 0x1
; GFX1250-NEXT: s_buffer_load_b32 s5, s[0:3], s4 offset:0x18
; GFX1250-NEXT: s_buffer_load_b32 s6, s[0:3], s4 offset:0x48
; GFX1250-NEXT: s_wait_kmcnt 0x0
; GFX1250-NEXT: s_add_co_i32 s0, s5, s6
  %a = call i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32> %desc, i32 8, i32 16777232, i32 0)
  %b = call i32 @llvm.burnish.s.buffer.load.imm.i32(<4 x i32> %desc, i32 8, i32 16777280, i32 0)
  %v = add i32 %a, %b
  ret i32 %v
}

define amdgpu_ps float @divergent_offset(<4 x i32> inreg %desc, i32 %x) {
; GFX6-LABEL: {{^}}divergent_offset:
; GFX6-NEXT: ; %bb.0:
; GFX6-NEXT: v_add_i32_e32 v0, vcc, 0x1000, v0
; GFX6-NEXT: buffer_load_dword v1, v0, s[0:3], 0 offen offset:904
; GFX6-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:944
; GFX6-NEXT: s_waitcnt vmcnt(0)
; GFX6-NEXT: v_add_f32_e32 v0, v1, v0
; GFX7-LABEL: {{^}}divergent_offset:
; GFX7-NEXT: ; %bb.0:
; GFX7-NEXT: v_add_i32_e32 v0, vcc, 0x1000, v0
; GFX7-NEXT: buffer_load_dword v1, v0, s[0:3], 0 offen offset:904
; GFX7-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:944
; GFX7-NEXT: s_waitcnt vmcnt(0)
; GFX7-NEXT: v_add_f32_e32 v0, v1, v0
; GFX8-LABEL: {{^}}divergent_offset:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_add_u32_e32 v0, vcc, 0x1000, v0
; GFX8-NEXT: buffer_load_dword v1, v0, s[0:3], 0 offen offset:904
; GFX8-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:944
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX8-NEXT: v_add_f32_e32 v0, v1, v0
; GFX9-LABEL: {{^}}divergent_offset:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: v_add_u32_e32 v0, 0x1000, v0
; GFX9-NEXT: buffer_load_dword v1, v0, s[0:3], 0 offen offset:904
; GFX9-NEXT: buffer_load_dword v2, v0, s[0:3], 0 offen offset:944
; GFX9-NEXT: s_waitcnt vmcnt(0)
; GFX9-NEXT: v_add_f32_e32 v0, v1, v2
; GFX10-LABEL: {{^}}divergent_offset:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: v_add_nc_u32_e32 v0, 0x1000, v0
; GFX10-NEXT: s_clause 0x1
; GFX10-NEXT: buffer_load_dword v1, v0, s[0:3], 0 offen offset:904
; GFX10-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:944
; GFX10-NEXT: s_waitcnt vmcnt(0)
; GFX10-NEXT: v_add_f32_e32 v0, v1, v0
; GFX11-LABEL: {{^}}divergent_offset:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_add_nc_u32_e32 v0, 0x1000, v0
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: buffer_load_b32 v1, v0, s[0:3], 0 offen offset:904
; GFX11-NEXT: buffer_load_b32 v0, v0, s[0:3], 0 offen offset:944
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_add_f32_e32 v0, v1, v0
; GFX12-LABEL: {{^}}divergent_offset:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_clause 0x1
; GFX12-NEXT: buffer_load_b32 v1, v0, s[0:3], null offen offset:5000
; GFX12-NEXT: buffer_load_b32 v0, v0, s[0:3], null offen offset:5040
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX12-NEXT: v_add_f32_e32 v0, v1, v0
; GFX1250-LABEL: {{^}}divergent_offset:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_clause 0x1
; GFX1250-NEXT: buffer_load_b32 v1, v0, s[0:3], null offen offset:5000
; GFX1250-NEXT: buffer_load_b32 v2, v0, s[0:3], null offen offset:5040
; GFX1250-NEXT: s_wait_loadcnt 0x0
; GFX1250-NEXT: v_add_f32_e32 v0, v1, v2
  %a = call float @llvm.burnish.s.buffer.load.imm.f32(<4 x i32> %desc, i32 %x, i32 5000, i32 0)
  %b = call float @llvm.burnish.s.buffer.load.imm.f32(<4 x i32> %desc, i32 %x, i32 5040, i32 0)
  %v = fadd float %a, %b
  ret float %v
}

; The second piece must fit the field too.
define amdgpu_ps <8 x float> @divergent_pieces(<4 x i32> inreg %desc, i32 %x) {
; GFX6-LABEL: {{^}}divergent_pieces:
; GFX6-NEXT: ; %bb.0:
; GFX6-NEXT: v_add_i32_e32 v4, vcc, 0x800, v0
; GFX6-NEXT: buffer_load_dwordx4 v[0:3], v4, s[0:3], 0 offen offset:2040
; GFX6-NEXT: buffer_load_dwordx4 v[4:7], v4, s[0:3], 0 offen offset:2056
; GFX6-NEXT: s_waitcnt vmcnt(0)
; GFX7-LABEL: {{^}}divergent_pieces:
; GFX7-NEXT: ; %bb.0:
; GFX7-NEXT: v_add_i32_e32 v4, vcc, 0x800, v0
; GFX7-NEXT: buffer_load_dwordx4 v[0:3], v4, s[0:3], 0 offen offset:2040
; GFX7-NEXT: buffer_load_dwordx4 v[4:7], v4, s[0:3], 0 offen offset:2056
; GFX7-NEXT: s_waitcnt vmcnt(0)
; GFX8-LABEL: {{^}}divergent_pieces:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_add_u32_e32 v4, vcc, 0x800, v0
; GFX8-NEXT: buffer_load_dwordx4 v[0:3], v4, s[0:3], 0 offen offset:2040
; GFX8-NEXT: buffer_load_dwordx4 v[4:7], v4, s[0:3], 0 offen offset:2056
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX9-LABEL: {{^}}divergent_pieces:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: v_add_u32_e32 v8, 0x800, v0
; GFX9-NEXT: buffer_load_dwordx4 v[0:3], v8, s[0:3], 0 offen offset:2040
; GFX9-NEXT: buffer_load_dwordx4 v[4:7], v8, s[0:3], 0 offen offset:2056
; GFX9-NEXT: s_waitcnt vmcnt(0)
; GFX10-LABEL: {{^}}divergent_pieces:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: v_add_nc_u32_e32 v4, 0x800, v0
; GFX10-NEXT: s_clause 0x1
; GFX10-NEXT: buffer_load_dwordx4 v[0:3], v4, s[0:3], 0 offen offset:2040
; GFX10-NEXT: buffer_load_dwordx4 v[4:7], v4, s[0:3], 0 offen offset:2056
; GFX10-NEXT: s_waitcnt vmcnt(0)
; GFX11-LABEL: {{^}}divergent_pieces:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_add_nc_u32_e32 v4, 0x800, v0
; GFX11-NEXT: s_clause 0x1
; GFX11-NEXT: buffer_load_b128 v[0:3], v4, s[0:3], 0 offen offset:2040
; GFX11-NEXT: buffer_load_b128 v[4:7], v4, s[0:3], 0 offen offset:2056
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX12-LABEL: {{^}}divergent_pieces:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_mov_b32_e32 v4, v0
; GFX12-NEXT: s_clause 0x1
; GFX12-NEXT: buffer_load_b128 v[0:3], v0, s[0:3], null offen offset:4088
; GFX12-NEXT: buffer_load_b128 v[4:7], v4, s[0:3], null offen offset:4104
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX1250-LABEL: {{^}}divergent_pieces:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: v_mov_b32_e32 v8, v0
; GFX1250-NEXT: s_clause 0x1
; GFX1250-NEXT: buffer_load_b128 v[0:3], v0, s[0:3], null offen offset:4088
; GFX1250-NEXT: buffer_load_b128 v[4:7], v8, s[0:3], null offen offset:4104
; GFX1250-NEXT: s_wait_loadcnt 0x0
  %v = call <8 x float> @llvm.burnish.s.buffer.load.imm.v8f32(<4 x i32> %desc, i32 %x, i32 4088, i32 0)
  ret <8 x float> %v
}
