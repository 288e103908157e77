; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s --check-prefixes=GFX9
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefixes=GFX942
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX11

; NEEDS: wide_constant_copy_to_move -mcpu=gfx900 -burnish-disable-rule=wide_scalar_move_to_pseudo
define amdgpu_ps void @asm_operand_wide() {
; GFX9-LABEL: {{^}}asm_operand_wide:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_mov_b32 s0, 5
; GFX9-NEXT: s_mov_b32 s1, 7
; GFX9-NEXT: ;;#ASMSTART
; GFX9-NEXT: s_cmp_eq_u64 s[0:1], 0
; GFX9-NEXT: ;;#ASMEND
; GFX9-NEXT: s_endpgm
; GFX942-LABEL: {{^}}asm_operand_wide:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_mov_b32 s0, 5
; GFX942-NEXT: s_mov_b32 s1, 7
; GFX942-NEXT: ;;#ASMSTART
; GFX942-NEXT: s_cmp_eq_u64 s[0:1], 0
; GFX942-NEXT: ;;#ASMEND
; GFX942-NEXT: s_endpgm
; GFX11-LABEL: {{^}}asm_operand_wide:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_mov_b32 s0, 5
; GFX11-NEXT: s_mov_b32 s1, 7
; GFX11-NEXT: ;;#ASMSTART
; GFX11-NEXT: s_cmp_eq_u64 s[0:1], 0
; GFX11-NEXT: ;;#ASMEND
; GFX11-NEXT: s_endpgm
  call void asm sideeffect "s_cmp_eq_u64 $0, 0", "s"(i64 30064771077)
  ret void
}
define amdgpu_ps void @asm_operand_negative() {
; GFX9-LABEL: {{^}}asm_operand_negative:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_movk_i32 s0, 0xfc18
; GFX9-NEXT: s_mov_b32 s1, -1
; GFX9-NEXT: ;;#ASMSTART
; GFX9-NEXT: s_cmp_eq_u64 s[0:1], 0
; GFX9-NEXT: ;;#ASMEND
; GFX9-NEXT: s_endpgm
; GFX942-LABEL: {{^}}asm_operand_negative:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_movk_i32 s0, 0xfc18
; GFX942-NEXT: s_mov_b32 s1, -1
; GFX942-NEXT: ;;#ASMSTART
; GFX942-NEXT: s_cmp_eq_u64 s[0:1], 0
; GFX942-NEXT: ;;#ASMEND
; GFX942-NEXT: s_endpgm
; GFX11-LABEL: {{^}}asm_operand_negative:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_movk_i32 s0, 0xfc18
; GFX11-NEXT: s_mov_b32 s1, -1
; GFX11-NEXT: ;;#ASMSTART
; GFX11-NEXT: s_cmp_eq_u64 s[0:1], 0
; GFX11-NEXT: ;;#ASMEND
; GFX11-NEXT: s_endpgm
  call void asm sideeffect "s_cmp_eq_u64 $0, 0", "s"(i64 -1000)
  ret void
}

define i64 @or_high_ones(i64 %x) {
; GFX9-LABEL: {{^}}or_high_ones:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_or_b32_e32 v0, 0x98a, v0
; GFX9-NEXT: v_mov_b32_e32 v1, -1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}or_high_ones:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_or_b32_e32 v0, 0x98a, v0
; GFX942-NEXT: v_mov_b32_e32 v1, -1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}or_high_ones:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_or_b32_e32 v0, 0x98a, v0
; GFX11-NEXT: v_mov_b32_e32 v1, -1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = or i64 %x, -4294964854
  ret i64 %r
}

define amdgpu_ps float @below_u(i64 %x) {
; GFX9-LABEL: {{^}}below_u:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_brev_b32 s0, 9
; GFX9-NEXT: s_mov_b32 s1, -1
; GFX9-NEXT: v_cmp_gt_u64_e32 vcc, s[0:1], v[0:1]
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0, 1.0, vcc
; GFX942-LABEL: {{^}}below_u:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_brev_b32 s0, 9
; GFX942-NEXT: s_mov_b32 s1, -1
; GFX942-NEXT: v_cmp_gt_u64_e32 vcc, s[0:1], v[0:1]
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_cndmask_b32_e64 v0, 0, 1.0, vcc
; GFX11-LABEL: {{^}}below_u:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_brev_b32 s0, 9
; GFX11-NEXT: s_mov_b32 s1, -1
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_cmp_gt_u64_e32 vcc_lo, s[0:1], v[0:1]
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0, 1.0, vcc_lo
  %c = icmp ult i64 %x, -1879048192
  %r = select i1 %c, float 1.0, float 0.0
  ret float %r
}
define amdgpu_ps float @below_s(i64 %x) {
; GFX9-LABEL: {{^}}below_s:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_movk_i32 s0, 0xfc18
; GFX9-NEXT: s_mov_b32 s1, -1
; GFX9-NEXT: v_cmp_gt_i64_e32 vcc, s[0:1], v[0:1]
; GFX9-NEXT: v_cndmask_b32_e64 v0, 0, 1.0, vcc
; GFX942-LABEL: {{^}}below_s:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_movk_i32 s0, 0xfc18
; GFX942-NEXT: s_mov_b32 s1, -1
; GFX942-NEXT: v_cmp_gt_i64_e32 vcc, s[0:1], v[0:1]
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_cndmask_b32_e64 v0, 0, 1.0, vcc
; GFX11-LABEL: {{^}}below_s:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_cmp_gt_i64_e32 vcc_lo, 0xfffffffffffffc18, v[0:1]
; GFX11-NEXT: v_cndmask_b32_e64 v0, 0, 1.0, vcc_lo
  %c = icmp slt i64 %x, -1000
  %r = select i1 %c, float 1.0, float 0.0
  ret float %r
}

define double @double_polynomial(double %x) {
; GFX9-LABEL: {{^}}double_polynomial:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s4, 0x55555511
; GFX9-NEXT: s_mov_b32 s5, 0x3fc55555
; GFX9-NEXT: v_fma_f64 v[2:3], v[0:1], v[0:1], s[4:5]
; GFX9-NEXT: s_mov_b32 s4, 0x555502a1
; GFX9-NEXT: s_mov_b32 s5, 0x3fa55555
; GFX9-NEXT: v_fma_f64 v[0:1], v[0:1], v[2:3], s[4:5]
; GFX9-NEXT: s_mov_b32 s4, 0x11122322
; GFX9-NEXT: s_mov_b32 s5, 0x3f811111
; GFX9-NEXT: v_add_f64 v[0:1], v[0:1], s[4:5]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}double_polynomial:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_mov_b32 s0, 0x55555511
; GFX942-NEXT: s_mov_b32 s1, 0x3fc55555
; GFX942-NEXT: v_fma_f64 v[2:3], v[0:1], v[0:1], s[0:1]
; GFX942-NEXT: s_mov_b32 s0, 0x555502a1
; GFX942-NEXT: s_mov_b32 s1, 0x3fa55555
; GFX942-NEXT: v_fma_f64 v[0:1], v[0:1], v[2:3], s[0:1]
; GFX942-NEXT: s_mov_b32 s0, 0x11122322
; GFX942-NEXT: s_mov_b32 s1, 0x3f811111
; GFX942-NEXT: v_add_f64 v[0:1], v[0:1], s[0:1]
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}double_polynomial:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_mov_b32 s0, 0x55555511
; GFX11-NEXT: s_mov_b32 s1, 0x3fc55555
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_fma_f64 v[2:3], v[0:1], v[0:1], s[0:1]
; GFX11-NEXT: s_mov_b32 s0, 0x555502a1
; GFX11-NEXT: s_mov_b32 s1, 0x3fa55555
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: v_fma_f64 v[0:1], v[0:1], v[2:3], s[0:1]
; GFX11-NEXT: s_mov_b32 s0, 0x11122322
; GFX11-NEXT: s_mov_b32 s1, 0x3f811111
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instid1(SALU_CYCLE_1)
; GFX11-NEXT: v_add_f64 v[0:1], v[0:1], s[0:1]
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %a = call double @llvm.fma.f64(double %x, double %x, double 0x3FC5555555555511)
  %b = call double @llvm.fma.f64(double %x, double %a, double 0x3FA55555555502A1)
  %c = fadd double %b, 0x3F81111111122322
  ret double %c
}

define void @clear16(ptr addrspace(1) %p) {
; GFX9-LABEL: {{^}}clear16:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mov_b32_e32 v2, 0
; GFX9-NEXT: v_mov_b32_e32 v3, v2
; GFX9-NEXT: v_mov_b32_e32 v4, v2
; GFX9-NEXT: v_mov_b32_e32 v5, v2
; GFX9-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; GFX9-NEXT: s_waitcnt vmcnt(0)
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}clear16:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b64_e32 v[2:3], 0
; GFX942-NEXT: v_mov_b64_e32 v[4:5], v[2:3]
; GFX942-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}clear16:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mov_b32_e32 v2, 0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_dual_mov_b32 v3, v2 :: v_dual_add_nc_u32 v4, 0, v2
; GFX11-NEXT: v_mov_b32_e32 v5, v2
; GFX11-NEXT: global_store_b128 v[0:1], v[2:5], off
; GFX11-NEXT: s_setpc_b64 s[30:31]
  store <4 x i32> zeroinitializer, ptr addrspace(1) %p, align 16
  ret void
}

define void @store_splat(ptr addrspace(1) %p) {
; GFX9-LABEL: {{^}}store_splat:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_mov_b32_e32 v2, 0x40400000
; GFX9-NEXT: v_mov_b32_e32 v3, v2
; GFX9-NEXT: v_mov_b32_e32 v4, v2
; GFX9-NEXT: v_mov_b32_e32 v5, v2
; GFX9-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; GFX9-NEXT: s_waitcnt vmcnt(0)
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}store_splat:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v2, 0x40400000
; GFX942-NEXT: v_mov_b32_e32 v3, v2
; GFX942-NEXT: v_mov_b32_e32 v4, v2
; GFX942-NEXT: v_mov_b32_e32 v5, v2
; GFX942-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}store_splat:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_mov_b32_e32 v2, 0x40400000
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_dual_mov_b32 v3, v2 :: v_dual_add_nc_u32 v4, 0, v2
; GFX11-NEXT: v_mov_b32_e32 v5, v2
; GFX11-NEXT: global_store_b128 v[0:1], v[2:5], off
; GFX11-NEXT: s_setpc_b64 s[30:31]
  store <4 x float> splat (float 3.0), ptr addrspace(1) %p
  ret void
}

define float @two_constants(float %x) {
; GFX9-LABEL: {{^}}two_constants:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_mov_b32 s4, 0x3331bb4c
; GFX9-NEXT: v_mov_b32_e32 v1, 0xb5ddea0e
; GFX9-NEXT: v_fma_f32 v0, v0, s4, v1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}two_constants:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v1, 0xb5ddea0e
; GFX942-NEXT: v_fmac_f32_e32 v1, 0x3331bb4c, v0
; GFX942-NEXT: v_mov_b32_e32 v0, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}two_constants:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: s_mov_b32 s0, 0x3331bb4c
; GFX11-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; GFX11-NEXT: v_fmaak_f32 v0, s0, v0, 0xb5ddea0e
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %a = call float @llvm.fma.f32(float %x, float 0x3E66376980000000, float 0xBEBBBD41C0000000)
  ret float %a
}

define amdgpu_ps float @phi_of_constant(i32 %n, ptr addrspace(3) %p) {
; GFX9-LABEL: {{^}}phi_of_constant:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: v_cmp_gt_i32_e32 vcc, 2, v0
; GFX9-NEXT: v_mov_b32_e32 v0, 0
; GFX9-NEXT: s_and_saveexec_b64 s[0:1], vcc
; GFX9-NEXT: ; %bb.1:
; GFX9-NEXT: ds_read_b32 v0, v1
; GFX9-NEXT: ; %bb.2:
; GFX9-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX9-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-LABEL: {{^}}phi_of_constant:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_cmp_gt_i32_e32 vcc, 2, v0
; GFX942-NEXT: v_mov_b32_e32 v0, 0
; GFX942-NEXT: s_and_saveexec_b64 s[0:1], vcc
; GFX942-NEXT: ; %bb.1:
; GFX942-NEXT: ds_read_b32 v0, v1
; GFX942-NEXT: ; %bb.2:
; GFX942-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX11-LABEL: {{^}}phi_of_constant:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_cmp_gt_i32_e32 vcc_lo, 2, v0
; GFX11-NEXT: v_mov_b32_e32 v0, 0
; GFX11-NEXT: s_and_saveexec_b32 s0, vcc_lo
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: ds_load_b32 v0, v1
; GFX11-NEXT: ; %bb.2:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX11-NEXT: s_waitcnt lgkmcnt(0)
entry:
  %c = icmp slt i32 %n, 2
  br i1 %c, label %a, label %end
a:
  %v = load float, ptr addrspace(3) %p
  br label %end
end:
  %r = phi float [ 0.0, %entry ], [ %v, %a ]
  ret float %r
}

define <2 x i32> @or_lane_of_ones(<2 x i32> %x) {
; GFX9-LABEL: {{^}}or_lane_of_ones:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: v_or_b32_e32 v1, 5, v1
; GFX9-NEXT: v_mov_b32_e32 v0, -1
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}or_lane_of_ones:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_or_b32_e32 v1, 5, v1
; GFX942-NEXT: v_mov_b32_e32 v0, -1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}or_lane_of_ones:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_or_b32_e32 v1, 5, v1
; GFX11-NEXT: v_mov_b32_e32 v0, -1
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = or <2 x i32> %x, <i32 -1, i32 5>
  ret <2 x i32> %r
}

define amdgpu_ps i64 @scalar_or_high_ones(i64 inreg %x) {
; GFX9-LABEL: {{^}}scalar_or_high_ones:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_or_b32 s0, s2, 0x98a
; GFX9-NEXT: s_mov_b32 s1, -1
; GFX942-LABEL: {{^}}scalar_or_high_ones:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_or_b32 s0, s2, 0x98a
; GFX942-NEXT: s_mov_b32 s1, -1
; GFX11-LABEL: {{^}}scalar_or_high_ones:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_or_b32 s0, s2, 0x98a
; GFX11-NEXT: s_mov_b32 s1, -1
  %r = or i64 %x, -4294964854
  ret i64 %r
}

define amdgpu_ps <2 x i32> @scalar_run_of_ones(<2 x i32> inreg %x) {
; GFX9-LABEL: {{^}}scalar_run_of_ones:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_xor_b32 s0, s2, 0xffffff00
; GFX9-NEXT: s_xor_b32 s1, s3, 0xff
; GFX942-LABEL: {{^}}scalar_run_of_ones:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_xor_b32 s0, s2, 0xffffff00
; GFX942-NEXT: s_xor_b32 s1, s3, 0xff
; GFX11-LABEL: {{^}}scalar_run_of_ones:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_xor_b32 s0, s2, 0xffffff00
; GFX11-NEXT: s_xor_b32 s1, s3, 0xff
  %r = xor <2 x i32> %x, <i32 -256, i32 255>
  ret <2 x i32> %r
}

define double @high_half_only(double %x, double %y) {
; GFX9-LABEL: {{^}}high_half_only:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX9-NEXT: s_brev_b64 s[4:5], 0x5002
; GFX9-NEXT: v_fma_f64 v[0:1], v[0:1], v[2:3], s[4:5]
; GFX9-NEXT: s_setpc_b64 s[30:31]
; GFX942-LABEL: {{^}}high_half_only:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_brev_b64 s[0:1], 0x5002
; GFX942-NEXT: v_fma_f64 v[0:1], v[0:1], v[2:3], s[0:1]
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX11-LABEL: {{^}}high_half_only:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX11-NEXT: v_fma_f64 v[0:1], v[0:1], v[2:3], 0x400a0000
; GFX11-NEXT: s_setpc_b64 s[30:31]
  %r = call double @llvm.fma.f64(double %x, double %y, double 3.25)
  ret double %r
}

define amdgpu_ps <2 x float> @packed_constant_from_bits(<2 x float> %x) {
; GFX9-LABEL: {{^}}packed_constant_from_bits:
; GFX9-NEXT: ; %bb.0:
; GFX9-NEXT: v_add_f32_e32 v0, 0, v0
; GFX9-NEXT: v_add_f32_e32 v1, 2.0, v1
; GFX942-LABEL: {{^}}packed_constant_from_bits:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_mov_b32_e32 v2, 0
; GFX942-NEXT: v_mov_b32_e32 v3, 2.0
; GFX942-NEXT: v_pk_add_f32 v[0:1], v[0:1], v[2:3]
; GFX11-LABEL: {{^}}packed_constant_from_bits:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_dual_add_f32 v0, 0, v0 :: v_dual_add_f32 v1, 2.0, v1
  %wide = call double @llvm.amdgcn.rcp.f64(double 0.5)
  %bits = bitcast double %wide to <2 x float>
  %r = fadd <2 x float> %x, %bits
  ret <2 x float> %r
}
