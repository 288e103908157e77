; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=fiji %s -o - | FileCheck %s --check-prefixes=GFX8
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX11
; RUN: %llc -mtriple=amdgcn-amd-amdpal -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefixes=GFX12

; The immediate may not make the offset negative.
define amdgpu_ps i32 @negative(ptr addrspace(4) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}negative:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_u32 s0, s0, 0xffffffe8
; GFX8-NEXT: s_addc_u32 s1, s1, -1
; GFX8-NEXT: s_load_dword s0, s[0:1], 0x0
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}negative:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_add_u32 s0, s0, 0xffffffe8
; GFX11-NEXT: s_addc_u32 s1, s1, -1
; GFX11-NEXT: s_load_b32 s0, s[0:1], 0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}negative:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_add_co_u32 s0, s0, 0xffffffe8
; GFX12-NEXT: s_add_co_ci_u32 s1, s1, -1
; GFX12-NEXT: s_load_b32 s0, s[0:1], 0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
  %q = getelementptr i8, ptr addrspace(4) %p, i64 -24
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

define amdgpu_ps i32 @known_bits(ptr addrspace(4) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}known_bits:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_and_b32 s2, s2, 0xff
; GFX8-NEXT: s_lshl_b32 s2, s2, 2
; GFX8-NEXT: s_add_i32 s2, s2, 12
; GFX8-NEXT: s_load_dword s0, s[0:1], s2
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}known_bits:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_and_b32 s2, s2, 0xff
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_lshl_b32 s2, s2, 2
; GFX11-NEXT: s_load_b32 s0, s[0:1], s2 offset:0xc
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}known_bits:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_and_b32 s2, s2, 0xff
; GFX12-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX12-NEXT: s_lshl_b32 s2, s2, 2
; GFX12-NEXT: s_load_b32 s0, s[0:1], s2 offset:0xc
; GFX12-NEXT: s_wait_kmcnt 0x0
  %i = and i32 %x, 255
  %j = add i32 %i, 3
  %z = zext i32 %j to i64
  %q = getelementptr i32, ptr addrspace(4) %p, i64 %z
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

define amdgpu_ps i32 @global(ptr addrspace(1) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}global:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_and_b32 s2, s2, 0xff
; GFX8-NEXT: s_lshl_b32 s2, s2, 2
; GFX8-NEXT: s_add_i32 s2, s2, 12
; GFX8-NEXT: s_load_dword s0, s[0:1], s2
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}global:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_and_b32 s2, s2, 0xff
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_lshl_b32 s2, s2, 2
; GFX11-NEXT: s_load_b32 s0, s[0:1], s2 offset:0xc
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}global:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_and_b32 s2, s2, 0xff
; GFX12-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX12-NEXT: s_lshl_b32 s2, s2, 2
; GFX12-NEXT: s_load_b32 s0, s[0:1], s2 offset:0xc
; GFX12-NEXT: s_wait_kmcnt 0x0
  %i = and i32 %x, 255
  %j = add i32 %i, 3
  %z = zext i32 %j to i64
  %q = getelementptr i32, ptr addrspace(1) %p, i64 %z
  %v = load i32, ptr addrspace(1) %q, !invariant.load !{}
  ret i32 %v
}

define amdgpu_ps i32 @index_may_wrap(ptr addrspace(4) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}index_may_wrap:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_i32 s2, s2, 12
; GFX8-NEXT: s_add_u32 s0, s0, s2
; GFX8-NEXT: s_addc_u32 s1, s1, 0
; GFX8-NEXT: s_load_dword s0, s[0:1], 0x0
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}index_may_wrap:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_add_i32 s2, s2, 12
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_add_u32 s0, s0, s2
; GFX11-NEXT: s_addc_u32 s1, s1, 0
; GFX11-NEXT: s_load_b32 s0, s[0:1], 0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}index_may_wrap:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_add_co_i32 s2, s2, 12
; GFX12-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX12-NEXT: s_add_co_u32 s0, s0, s2
; GFX12-NEXT: s_add_co_ci_u32 s1, s1, 0
; GFX12-NEXT: s_load_b32 s0, s[0:1], 0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
  %j = add i32 %x, 12
  %z = zext i32 %j to i64
  %q = getelementptr i8, ptr addrspace(4) %p, i64 %z
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

define amdgpu_ps i32 @select_arms(ptr addrspace(4) inreg %p, i32 inreg %x, ptr addrspace(4) inreg %r) {
; GFX8-LABEL: {{^}}select_arms:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_mov_b32 s6, s3
; GFX8-NEXT: s_mov_b32 s7, s4
; GFX8-NEXT: s_cmp_eq_u32 s2, 0
; GFX8-NEXT: s_cselect_b64 s[0:1], s[0:1], s[6:7]
; GFX8-NEXT: s_load_dword s0, s[0:1], 0x40
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}select_arms:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_mov_b32 s6, s3
; GFX11-NEXT: s_mov_b32 s7, s4
; GFX11-NEXT: s_cmp_eq_u32 s2, 0
; GFX11-NEXT: s_cselect_b64 s[0:1], s[0:1], s[6:7]
; GFX11-NEXT: s_load_b32 s0, s[0:1], 0x40
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}select_arms:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_mov_b32 s6, s3
; GFX12-NEXT: s_mov_b32 s7, s4
; GFX12-NEXT: s_cmp_eq_u32 s2, 0
; GFX12-NEXT: s_cselect_b64 s[0:1], s[0:1], s[6:7]
; GFX12-NEXT: s_load_b32 s0, s[0:1], 0x40
; GFX12-NEXT: s_wait_kmcnt 0x0
  %a = getelementptr i8, ptr addrspace(4) %p, i64 64
  %b = getelementptr i8, ptr addrspace(4) %r, i64 64
  %c = icmp eq i32 %x, 0
  %q = select i1 %c, ptr addrspace(4) %a, ptr addrspace(4) %b
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

define amdgpu_ps i32 @small_record_index(ptr addrspace(4) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}small_record_index:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_and_b32 s2, s2, 0xff
; GFX8-NEXT: s_mulk_i32 s2, 0x238
; GFX8-NEXT: s_add_u32 s0, s0, s2
; GFX8-NEXT: s_addc_u32 s1, s1, 0
; GFX8-NEXT: s_load_dword s0, s[0:1], 0x14
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}small_record_index:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_and_b32 s2, s2, 0xff
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_mulk_i32 s2, 0x238
; GFX11-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x14
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}small_record_index:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_and_b32 s2, s2, 0xff
; GFX12-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX12-NEXT: s_mulk_i32 s2, 0x238
; GFX12-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x14
; GFX12-NEXT: s_wait_kmcnt 0x0
  %i = and i32 %x, 255
  %z = zext i32 %i to i64
  %q = getelementptr [142 x i32], ptr addrspace(4) %p, i64 %z, i64 5
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

define amdgpu_ps i32 @short_constant(ptr addrspace(6) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}short_constant:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_mov_b32 s1, 0
; GFX8-NEXT: s_load_dword s0, s[0:1], 0x40
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}short_constant:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_mov_b32 s1, 0
; GFX11-NEXT: s_load_b32 s0, s[0:1], 0x40
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}short_constant:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_mov_b32 s1, 0
; GFX12-NEXT: s_load_b32 s0, s[0:1], 0x40
; GFX12-NEXT: s_wait_kmcnt 0x0
  %q = getelementptr inbounds i8, ptr addrspace(6) %p, i32 64
  %v = load i32, ptr addrspace(6) %q
  ret i32 %v
}

define amdgpu_ps i32 @short_index(ptr addrspace(6) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}short_index:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_lshl_b32 s1, s1, 4
; GFX8-NEXT: s_add_u32 s0, s0, s1
; GFX8-NEXT: s_mov_b32 s1, 0
; GFX8-NEXT: s_load_dword s0, s[0:1], 0x8
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}short_index:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_lshl_b32 s2, s1, 4
; GFX11-NEXT: s_mov_b32 s1, 0
; GFX11-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x8
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}short_index:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_lshl_b32 s2, s1, 4
; GFX12-NEXT: s_mov_b32 s1, 0
; GFX12-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x8
; GFX12-NEXT: s_wait_kmcnt 0x0
  %q = getelementptr inbounds nuw [4 x i32], ptr addrspace(6) %p, i32 %x, i32 2
  %v = load i32, ptr addrspace(6) %q
  ret i32 %v
}

define amdgpu_ps i32 @short_may_wrap(ptr addrspace(6) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}short_may_wrap:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_add_u32 s0, s0, 64
; GFX8-NEXT: s_mov_b32 s1, 0
; GFX8-NEXT: s_load_dword s0, s[0:1], 0x0
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}short_may_wrap:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_add_u32 s0, s0, 64
; GFX11-NEXT: s_mov_b32 s1, 0
; GFX11-NEXT: s_load_b32 s0, s[0:1], 0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}short_may_wrap:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_add_co_u32 s0, s0, 64
; GFX12-NEXT: s_mov_b32 s1, 0
; GFX12-NEXT: s_load_b32 s0, s[0:1], 0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
  %q = getelementptr i8, ptr addrspace(6) %p, i32 64
  %v = load i32, ptr addrspace(6) %q
  ret i32 %v
}

define amdgpu_ps i32 @small_wide_index(ptr addrspace(4) inreg %p, i64 inreg %x) {
; GFX8-LABEL: {{^}}small_wide_index:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_lshr_b32 s2, s3, 8
; GFX8-NEXT: s_lshl_b32 s2, s2, 2
; GFX8-NEXT: s_load_dword s0, s[0:1], s2
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}small_wide_index:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_lshr_b32 s2, s3, 8
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_lshl_b32 s2, s2, 2
; GFX11-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}small_wide_index:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_lshr_b32 s2, s3, 8
; GFX12-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX12-NEXT: s_lshl_b32 s2, s2, 2
; GFX12-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
  %i = lshr i64 %x, 40
  %q = getelementptr i32, ptr addrspace(4) %p, i64 %i
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

define amdgpu_ps i32 @small_half_offset(ptr addrspace(4) inreg %p, i16 inreg %x) {
; GFX8-LABEL: {{^}}small_half_offset:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_lshl_b32 s2, s2, 2
; GFX8-NEXT: s_and_b32 s2, s2, 0xffff
; GFX8-NEXT: s_load_dword s0, s[0:1], s2
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}small_half_offset:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_lshl_b32 s2, s2, 2
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_and_b32 s2, s2, 0xffff
; GFX11-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}small_half_offset:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_lshl_b32 s2, s2, 2
; GFX12-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX12-NEXT: s_and_b32 s2, s2, 0xffff
; GFX12-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
  %o = shl i16 %x, 2
  %z = zext i16 %o to i64
  %q = getelementptr i8, ptr addrspace(4) %p, i64 %z
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

define amdgpu_ps i32 @small_chosen_offset(ptr addrspace(4) inreg %p, i32 inreg %x) {
; GFX8-LABEL: {{^}}small_chosen_offset:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_cmp_eq_u32 s2, 0
; GFX8-NEXT: s_cselect_b32 s2, 48, 0x190
; GFX8-NEXT: s_load_dword s0, s[0:1], s2
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}small_chosen_offset:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_cmp_eq_u32 s2, 0
; GFX11-NEXT: s_cselect_b32 s2, 48, 0x190
; GFX11-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}small_chosen_offset:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_cmp_eq_u32 s2, 0
; GFX12-NEXT: s_cselect_b32 s2, 48, 0x190
; GFX12-NEXT: s_load_b32 s0, s[0:1], s2 offset:0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
  %c = icmp eq i32 %x, 0
  %o = select i1 %c, i64 48, i64 400
  %q = getelementptr i8, ptr addrspace(4) %p, i64 %o
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

; Only the sum is aligned, so the parts have to be added before the load.
; The GPU rounds each part down; the interpreter does not.
; NEEDS: misaligned_offset_to_opaque -mcpu=gfx1100
; WRONG: ^s_load_b32 s\d+, s\[\d+:\d+\], s\d+
define amdgpu_ps i32 @misaligned_parts(ptr addrspace(4) inreg %p, i64 inreg %x) {
; GFX8-LABEL: {{^}}misaligned_parts:
; GFX8-NEXT: ; %bb.0:
; GFX8-NEXT: s_and_b32 s2, s2, 0xffff
; GFX8-NEXT: s_add_u32 s0, s0, s2
; GFX8-NEXT: s_addc_u32 s1, s1, 0
; GFX8-NEXT: s_load_dword s0, s[0:1], 0x0
; GFX8-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}misaligned_parts:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_and_b32 s2, s2, 0xffff
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: s_add_u32 s0, s0, s2
; GFX11-NEXT: s_addc_u32 s1, s1, 0
; GFX11-NEXT: s_load_b32 s0, s[0:1], 0x0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
; GFX12-LABEL: {{^}}misaligned_parts:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: s_and_b32 s2, s2, 0xffff
; GFX12-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX12-NEXT: s_add_co_u32 s0, s0, s2
; GFX12-NEXT: s_add_co_ci_u32 s1, s1, 0
; GFX12-NEXT: s_load_b32 s0, s[0:1], 0x0
; GFX12-NEXT: s_wait_kmcnt 0x0
  %o = and i64 %x, 65535
  %q = getelementptr i8, ptr addrspace(4) %p, i64 %o
  %v = load i32, ptr addrspace(4) %q, align 4
  ret i32 %v
}
