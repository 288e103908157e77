; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=fiji %s -o - | FileCheck %s --check-prefixes=GFX8
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1030 %s -o - | FileCheck %s --check-prefixes=GFX10
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1250 %s -o - | FileCheck %s --check-prefixes=GFX1250

define amdgpu_ps i32 @or_disjoint(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX8-LABEL: {{^}}or_disjoint:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s4, s4, 20
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}or_disjoint:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x14
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX1250-LABEL: {{^}}or_disjoint:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x14
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %o = or disjoint i32 %x, 20
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

; x = -16 must read byte 32.
define amdgpu_ps i32 @add_may_wrap(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX8-LABEL: {{^}}add_may_wrap:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s4, s4, 48
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}add_may_wrap:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_add_i32 s4, s4, 48
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x0
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX1250-LABEL: {{^}}add_may_wrap:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_add_co_i32 s4, s4, 48
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x0
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %o = add nsw i32 %x, 48
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

define amdgpu_ps i32 @negative(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX8-LABEL: {{^}}negative:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s4, s4, -16
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}negative:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_add_i32 s4, s4, 0xfff00000
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0xffff0
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX1250-LABEL: {{^}}negative:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_add_co_i32 s4, s4, 0xff800000
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x7ffff0
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %o = add nuw i32 %x, -16
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

; Stock puts the 2 in the field.
define amdgpu_ps i32 @misaligned(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX8-LABEL: {{^}}misaligned:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s4, s4, 2
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}misaligned:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_add_i32 s4, s4, 2
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x0
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX1250-LABEL: {{^}}misaligned:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_add_co_i32 s4, s4, 2
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x0
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %o = add nuw i32 %x, 2
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

define amdgpu_ps i32 @known_bits(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX8-LABEL: {{^}}known_bits:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_lshr_b32 s4, s4, 20
; GFX8-NEXT: s_mul_i32 s4, s4, 12
; GFX8-NEXT: s_add_i32 s4, s4, 36
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}known_bits:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_lshr_b32 s4, s4, 20
; GFX10-NEXT: s_mul_i32 s4, s4, 12
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x24
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX1250-LABEL: {{^}}known_bits:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_lshr_b32 s4, s4, 20
; GFX1250-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX1250-NEXT: s_mul_i32 s4, s4, 12
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x24
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %i = lshr i32 %x, 20
  %j = add i32 %i, 3
  %o = mul i32 %j, 12
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

define amdgpu_ps i32 @sum_is_needed(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX8-LABEL: {{^}}sum_is_needed:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_or_b32 s4, s4, 20
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: s_xor_b32 s0, s0, s4
; GFX10-LABEL: {{^}}sum_is_needed:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_or_b32 s4, s4, 20
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x0
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-NEXT: s_xor_b32 s0, s0, s4
; GFX1250-LABEL: {{^}}sum_is_needed:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_or_b32 s4, s4, 20
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x0
; GFX1250-NEXT: s_wait_kmcnt 0x0
; GFX1250-NEXT: s_xor_b32 s0, s0, s4
  %o = or disjoint i32 %x, 20
  %a = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  %v = xor i32 %a, %o
  ret i32 %v
}

define amdgpu_ps i32 @large_constants(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX8-LABEL: {{^}}large_constants:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_mov_b32 s4, 0x1000010
; GFX8-NEXT: s_buffer_load_dword s4, s[0:3], s4
; GFX8-NEXT: s_mov_b32 s5, 0x1000040
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s5
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: s_add_i32 s0, s4, s0
; GFX10-LABEL: {{^}}large_constants:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_mov_b32 s4, 0x1000000
; GFX10-NEXT: s_clause 0x1
; GFX10-NEXT: s_buffer_load_dword s5, s[0:3], s4 offset:0x10
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x40
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-NEXT: s_add_i32 s0, s5, s0
; GFX1250-LABEL: {{^}}large_constants:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_mov_b32 s4, 0x1000000
; GFX1250-NEXT: s_clause 0x1
; GFX1250-NEXT: s_buffer_load_b32 s5, s[0:3], s4 offset:0x10
; GFX1250-NEXT: s_buffer_load_b32 s6, s[0:3], s4 offset:0x40
; GFX1250-NEXT: s_wait_kmcnt 0x0
; GFX1250-NEXT: s_add_co_i32 s0, s5, s6
  %a = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 16777232, i32 0)
  %b = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 16777280, i32 0)
  %v = add i32 %a, %b
  ret i32 %v
}

define amdgpu_ps i32 @one_base_for_two_blocks(<4 x i32> inreg %desc, i32 inreg %x, i32 inreg %y) {
; GFX8-LABEL: {{^}}one_base_for_two_blocks:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_cmp_lg_u32 s5, 0
; GFX8-NEXT: s_mul_i32 s4, s4, 12
; GFX8-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; GFX8-NEXT: ; %bb.1:
; GFX8-NEXT: s_add_i32 s4, s4, 24
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: s_branch .LBB{{[0-9]+}}_3
; GFX8-NEXT: .LBB{{[0-9]+}}_2:
; GFX8-NEXT: s_add_i32 s4, s4, 12
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: ;;#ASMSTART
; GFX8-NEXT: ;;#ASMEND
; GFX8-NEXT: s_branch .LBB{{[0-9]+}}_3
; GFX8-NEXT: .LBB{{[0-9]+}}_3:
; GFX10-LABEL: {{^}}one_base_for_two_blocks:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_cmp_lg_u32 s5, 0
; GFX10-NEXT: s_mul_i32 s4, s4, 12
; GFX10-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; GFX10-NEXT: ; %bb.1:
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x18
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-NEXT: s_branch .LBB{{[0-9]+}}_3
; GFX10-NEXT: .LBB{{[0-9]+}}_2:
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0xc
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-NEXT: ;;#ASMSTART
; GFX10-NEXT: ;;#ASMEND
; GFX10-NEXT: s_branch .LBB{{[0-9]+}}_3
; GFX10-NEXT: .LBB{{[0-9]+}}_3:
; GFX1250-LABEL: {{^}}one_base_for_two_blocks:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_cmp_lg_u32 s5, 0
; GFX1250-NEXT: s_mul_i32 s4, s4, 12
; GFX1250-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; GFX1250-NEXT: ; %bb.1:
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x18
; GFX1250-NEXT: s_wait_kmcnt 0x0
; GFX1250-NEXT: s_branch .LBB{{[0-9]+}}_3
; GFX1250-NEXT: .LBB{{[0-9]+}}_2:
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0xc
; GFX1250-NEXT: s_wait_kmcnt 0x0
; GFX1250-NEXT: ;;#ASMSTART
; GFX1250-NEXT: ;;#ASMEND
; GFX1250-NEXT: s_branch .LBB{{[0-9]+}}_3
; GFX1250-NEXT: .LBB{{[0-9]+}}_3:
  %c = icmp eq i32 %y, 0
  br i1 %c, label %left, label %right
left:
  %i = add nuw i32 %x, 1
  %o = mul nuw i32 %i, 12
  %a = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  call void asm sideeffect "", "s"(i32 %a)
  br label %join
right:
  %j = add nuw i32 %x, 2
  %p = mul nuw i32 %j, 12
  %b = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %p, i32 0)
  br label %join
join:
  %v = phi i32 [ %a, %left ], [ %b, %right ]
  ret i32 %v
}

; Stock cannot select this.
define amdgpu_ps i32 @wide_result(<4 x i32> inreg %desc, i32 inreg %x) {
; GFX8-LABEL: {{^}}wide_result:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_buffer_load_dwordx2 s[0:1], s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX8-NEXT: s_bcnt1_i32_b64 s0, s[0:1]
; GFX10-LABEL: {{^}}wide_result:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_buffer_load_dwordx2 s[0:1], s[0:3], s4 offset:0x0
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-NEXT: s_bcnt1_i32_b64 s0, s[0:1]
; GFX1250-LABEL: {{^}}wide_result:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_buffer_load_b64 s[0:1], s[0:3], s4 offset:0x0
; GFX1250-NEXT: s_wait_kmcnt 0x0
; GFX1250-NEXT: s_bcnt1_i32_b64 s0, s[0:1]
  %w = call i64 @llvm.amdgcn.s.buffer.load.i64(<4 x i32> %desc, i32 %x, i32 0)
  %n = call i64 @llvm.ctpop.i64(i64 %w)
  %v = trunc i64 %n to i32
  ret i32 %v
}

define amdgpu_ps i32 @select_arms(<4 x i32> inreg %desc, i32 inreg %x, i32 inreg %y) {
; GFX8-LABEL: {{^}}select_arms:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_min_u32 s4, s4, s5
; GFX8-NEXT: s_add_i32 s4, s4, 32
; GFX8-NEXT: s_buffer_load_dword s0, s[0:3], s4
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX10-LABEL: {{^}}select_arms:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_min_u32 s4, s4, s5
; GFX10-NEXT: s_buffer_load_dword s0, s[0:3], s4 offset:0x20
; GFX10-NEXT: s_waitcnt lgkmcnt(0)
; GFX1250-LABEL: {{^}}select_arms:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: s_min_u32 s4, s4, s5
; GFX1250-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x20
; GFX1250-NEXT: s_wait_kmcnt 0x0
  %a = add nuw i32 %x, 32
  %b = or disjoint i32 %y, 32
  %c = icmp ult i32 %x, %y
  %o = select i1 %c, i32 %a, i32 %b
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

; gfx1250 does not wrap voffset + offset.
define amdgpu_ps float @divergent_add_may_wrap(<4 x i32> inreg %desc, i32 %x) {
; GFX8-LABEL: {{^}}divergent_add_may_wrap:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:48
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX10-LABEL: {{^}}divergent_add_may_wrap:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:48
; GFX10-NEXT: s_waitcnt vmcnt(0)
; GFX1250-LABEL: {{^}}divergent_add_may_wrap:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: v_add_nc_u32_e32 v0, 48, v0
; GFX1250-NEXT: buffer_load_b32 v0, v0, s[0:3], null offen
; GFX1250-NEXT: s_wait_loadcnt 0x0
  %o = add i32 %x, 48
  %v = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %desc, i32 %o, i32 0)
  ret float %v
}

; No GPU wraps the sum with soffset.
define amdgpu_ps float @divergent_large_add_may_wrap(<4 x i32> inreg %desc, i32 %x) {
; GFX8-LABEL: {{^}}divergent_large_add_may_wrap:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_add_u32_e32 v0, vcc, 0x1388, v0
; GFX8-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX10-LABEL: {{^}}divergent_large_add_may_wrap:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: v_add_nc_u32_e32 v0, 0x1388, v0
; GFX10-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen
; GFX10-NEXT: s_waitcnt vmcnt(0)
; GFX1250-LABEL: {{^}}divergent_large_add_may_wrap:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: v_add_nc_u32_e32 v0, 0x1388, v0
; GFX1250-NEXT: buffer_load_b32 v0, v0, s[0:3], null offen
; GFX1250-NEXT: s_wait_loadcnt 0x0
  %o = add i32 %x, 5000
  %v = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %desc, i32 %o, i32 0)
  ret float %v
}

define amdgpu_ps float @divergent_plus_uniform_may_wrap(<4 x i32> inreg %desc, i32 inreg %y, i32 %x) {
; GFX8-LABEL: {{^}}divergent_plus_uniform_may_wrap:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_add_u32_e32 v0, vcc, s4, v0
; GFX8-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX10-LABEL: {{^}}divergent_plus_uniform_may_wrap:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: v_add_nc_u32_e32 v0, s4, v0
; GFX10-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen
; GFX10-NEXT: s_waitcnt vmcnt(0)
; GFX1250-LABEL: {{^}}divergent_plus_uniform_may_wrap:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: v_add_nc_u32_e32 v0, s4, v0
; GFX1250-NEXT: buffer_load_b32 v0, v0, s[0:3], null offen
; GFX1250-NEXT: s_wait_loadcnt 0x0
  %o = add i32 %x, %y
  %v = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %desc, i32 %o, i32 0)
  ret float %v
}

define amdgpu_ps float @raw_load(<4 x i32> inreg %desc, i32 %x) {
; GFX8-LABEL: {{^}}raw_load:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:20
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX10-LABEL: {{^}}raw_load:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:20
; GFX10-NEXT: s_waitcnt vmcnt(0)
; GFX1250-LABEL: {{^}}raw_load:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: buffer_load_b32 v0, v0, s[0:3], null offen offset:20
; GFX1250-NEXT: s_wait_loadcnt 0x0
  %o = or disjoint i32 %x, 20
  %v = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %desc, i32 %o, i32 0, i32 0)
  ret float %v
}

define amdgpu_ps void @struct_store(ptr addrspace(8) inreg %desc, i32 %index, i32 %x, float %v) {
; GFX8-LABEL: {{^}}struct_store:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_lshlrev_b32_e32 v3, 3, v1
; GFX8-NEXT: v_lshlrev_b32_e32 v1, 2, v1
; GFX8-NEXT: v_add_u32_e32 v1, vcc, v3, v1
; GFX8-NEXT: buffer_store_dword v2, v[0:1], s[0:3], 0 idxen offen offset:36
; GFX8-NEXT: s_endpgm
; GFX10-LABEL: {{^}}struct_store:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: v_lshlrev_b32_e32 v3, 2, v1
; GFX10-NEXT: v_lshl_add_u32 v1, v1, 3, v3
; GFX10-NEXT: buffer_store_dword v2, v[0:1], s[0:3], 0 idxen offen offset:36
; GFX10-NEXT: s_endpgm
; GFX1250-LABEL: {{^}}struct_store:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: v_lshlrev_b32_e32 v3, 2, v1
; GFX1250-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1250-NEXT: v_lshl_add_u32 v1, v1, 3, v3
; GFX1250-NEXT: buffer_store_b32 v2, v[0:1], s[0:3], null idxen offen offset:36
; GFX1250-NEXT: s_endpgm
  %i = add nuw i32 %x, 3
  %o = mul nuw i32 %i, 12
  call void @llvm.amdgcn.struct.ptr.buffer.store.f32(float %v, ptr addrspace(8) %desc, i32 %index, i32 %o, i32 0, i32 0)
  ret void
}

; Only the 4 has a proof.
define amdgpu_ps float @partial_proof(<4 x i32> inreg %desc, i32 %x) {
; GFX8-LABEL: {{^}}partial_proof:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: v_add_u32_e32 v0, vcc, 48, v0
; GFX8-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:4
; GFX8-NEXT: s_waitcnt vmcnt(0)
; GFX10-LABEL: {{^}}partial_proof:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: v_add_nc_u32_e32 v0, 48, v0
; GFX10-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen offset:4
; GFX10-NEXT: s_waitcnt vmcnt(0)
; GFX1250-LABEL: {{^}}partial_proof:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
; GFX1250-NEXT: v_add_nc_u32_e32 v0, 48, v0
; GFX1250-NEXT: buffer_load_b32 v0, v0, s[0:3], null offen offset:4
; GFX1250-NEXT: s_wait_loadcnt 0x0
  %y = add i32 %x, 48
  %o = or disjoint i32 %y, 4
  %v = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %desc, i32 %o, i32 0, i32 0)
  ret float %v
}

; x = 4 gives 4: the flag says nothing of the negation that stock makes.
define i32 @stale_nuw(i32 %x) {
; GFX8-LABEL: {{^}}stale_nuw:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX8-NEXT: v_sub_u32_e32 v1, vcc, 0, v0
; GFX8-NEXT: v_and_b32_e32 v0, v1, v0
; GFX8-NEXT: s_setpc_b64 s[30:31]
; GFX10-LABEL: {{^}}stale_nuw:
; GFX10-NEXT: ; %bb.0:
; GFX10-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX10-NEXT: v_sub_nc_u32_e32 v1, 0, v0
; GFX10-NEXT: v_and_b32_e32 v0, v1, v0
; GFX10-NEXT: s_setpc_b64 s[30:31]
; GFX1250-LABEL: {{^}}stale_nuw:
; GFX1250-NEXT: ; %bb.0:
; GFX1250-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1250-NEXT: s_wait_kmcnt 0x0
; GFX1250-NEXT: v_sub_nc_u32_e32 v1, 0, v0
; GFX1250-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1250-NEXT: v_and_b32_e32 v0, v1, v0
; GFX1250-NEXT: s_set_pc_i64 s[30:31]
  %minus = mul nuw i32 %x, -1
  %r = and i32 %minus, %x
  ret i32 %r
}
