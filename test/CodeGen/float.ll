; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefixes=GFX942
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX11
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefixes=GFX12

define amdgpu_ps float @most_of_three(float %a, float %b, float %c) {
; GFX942-LABEL: {{^}}most_of_three:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_max3_f32 v0, v0, v1, v2
; GFX11-LABEL: {{^}}most_of_three:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_max3_f32 v0, v0, v1, v2
; GFX12-LABEL: {{^}}most_of_three:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_max3_num_f32 v0, v0, v1, v2
  %m = call nnan float @llvm.maxnum.f32(float %a, float %b)
  %r = call nnan float @llvm.maxnum.f32(float %m, float %c)
  ret float %r
}

define amdgpu_ps float @clamped_product(float %x, float %y) {
; GFX942-LABEL: {{^}}clamped_product:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_mul_f32_e64 v0, v0, v1 clamp
; GFX11-LABEL: {{^}}clamped_product:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_mul_f32_e64 v0, v0, v1 clamp
; GFX12-LABEL: {{^}}clamped_product:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_mul_f32_e64 v0, v0, v1 clamp
  %m = fmul float %x, %y
  %r = call float @llvm.amdgcn.fmed3.f32(float 0.0, float 1.0, float %m)
  ret float %r
}

define amdgpu_ps float @copy_sign(float %x, float %y) {
; GFX942-LABEL: {{^}}copy_sign:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_brev_b32 s0, -2
; GFX942-NEXT: v_bfi_b32 v0, s0, v0, v1
; GFX11-LABEL: {{^}}copy_sign:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_bfi_b32 v0, 0x7fffffff, v0, v1
; GFX12-LABEL: {{^}}copy_sign:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_bfi_b32 v0, 0x7fffffff, v0, v1
  %r = call float @llvm.copysign.f32(float %x, float %y)
  ret float %r
}

define amdgpu_ps float @divided_by_constant(float %x) {
; GFX942-LABEL: {{^}}divided_by_constant:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_frexp_mant_f32_e32 v1, v0
; GFX942-NEXT: v_frexp_exp_i32_f32_e32 v0, v0
; GFX942-NEXT: v_mul_f32_e32 v1, 0x3f808081, v1
; GFX942-NEXT: v_add_u32_e32 v0, -8, v0
; GFX942-NEXT: v_ldexp_f32 v0, v1, v0
; GFX11-LABEL: {{^}}divided_by_constant:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_frexp_mant_f32_e32 v1, v0
; GFX11-NEXT: v_frexp_exp_i32_f32_e32 v0, v0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_dual_mul_f32 v1, 0x3f808081, v1 :: v_dual_add_nc_u32 v0, -8, v0
; GFX11-NEXT: v_ldexp_f32 v0, v1, v0
; GFX12-LABEL: {{^}}divided_by_constant:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_frexp_mant_f32_e32 v1, v0
; GFX12-NEXT: v_frexp_exp_i32_f32_e32 v0, v0
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX12-NEXT: v_dual_mul_f32 v1, 0x3f808081, v1 :: v_dual_add_nc_u32 v0, -8, v0
; GFX12-NEXT: v_ldexp_f32 v0, v1, v0
  %r = fdiv float %x, 255.0, !fpmath !0
  ret float %r
}

define amdgpu_ps float @select_of_compared(float %x) {
; GFX942-LABEL: {{^}}select_of_compared:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_max_f32_e32 v0, 0x3e000000, v0
; GFX11-LABEL: {{^}}select_of_compared:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_max_f32_e32 v0, 0x3e000000, v0
; GFX12-LABEL: {{^}}select_of_compared:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_max_num_f32_e32 v0, 0x3e000000, v0
  %below = fcmp nnan olt float %x, 0.125
  %r = select i1 %below, float 0.125, float %x
  ret float %r
}

define amdgpu_ps float @saturate(float %x, float %y) {
; GFX942-LABEL: {{^}}saturate:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_add_f32_e64 v0, v0, v1 clamp
; GFX11-LABEL: {{^}}saturate:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_add_f32_e64 v0, v0, v1 clamp
; GFX12-LABEL: {{^}}saturate:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_add_f32_e64 v0, v0, v1 clamp
  %sum = fadd float %x, %y
  %low = call float @llvm.maxnum.f32(float %sum, float 0.0)
  %r = call float @llvm.minnum.f32(float %low, float 1.0)
  ret float %r
}

define amdgpu_ps float @between(float %x) {
; GFX942-LABEL: {{^}}between:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_med3_f32 v0, v0, -2.0, 4.0
; GFX11-LABEL: {{^}}between:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_med3_f32 v0, v0, -2.0, 4.0
; GFX12-LABEL: {{^}}between:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_med3_num_f32 v0, v0, -2.0, 4.0
  %low = call float @llvm.maxnum.f32(float %x, float -2.0)
  %r = call float @llvm.minnum.f32(float %low, float 4.0)
  ret float %r
}

define amdgpu_ps float @quiet_on_both_paths(float %x, float %y) "amdgpu-ieee"="true" {
; GFX942-LABEL: {{^}}quiet_on_both_paths:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_add_f32_e32 v2, v0, v1
; GFX942-NEXT: v_cmp_lt_f32_e32 vcc, v0, v1
; GFX942-NEXT: s_and_saveexec_b64 s[0:1], vcc
; GFX942-NEXT: ; %bb.1:
; GFX942-NEXT: v_mul_f32_e32 v2, v2, v1
; GFX942-NEXT: ; %bb.2:
; GFX942-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX942-NEXT: v_min_f32_e32 v0, 2.0, v2
; GFX11-LABEL: {{^}}quiet_on_both_paths:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_add_f32_e32 v2, v0, v1
; GFX11-NEXT: s_mov_b32 s0, exec_lo
; GFX11-NEXT: v_cmpx_lt_f32_e32 v0, v1
; GFX11-NEXT: ; %bb.1:
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX11-NEXT: v_mul_f32_e32 v2, v2, v1
; GFX11-NEXT: ; %bb.2:
; GFX11-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_min_f32_e32 v0, 2.0, v2
; GFX12-LABEL: {{^}}quiet_on_both_paths:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_add_f32_e32 v2, v0, v1
; GFX12-NEXT: s_mov_b32 s0, exec_lo
; GFX12-NEXT: v_cmpx_lt_f32_e32 v0, v1
; GFX12-NEXT: ; %bb.1:
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX12-NEXT: v_mul_f32_e32 v2, v2, v1
; GFX12-NEXT: ; %bb.2:
; GFX12-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX12-NEXT: v_min_num_f32_e32 v0, 2.0, v2
entry:
  %sum = fadd float %x, %y
  %less = fcmp olt float %x, %y
  br i1 %less, label %then, label %join
then:
  %product = fmul float %sum, %y
  br label %join
join:
  %either = phi float [ %sum, %entry ], [ %product, %then ]
  %r = call float @llvm.minnum.f32(float %either, float 2.0)
  ret float %r
}

define amdgpu_ps float @logarithm(float %x) {
; GFX942-LABEL: {{^}}logarithm:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_mov_b32 s0, 0x800000
; GFX942-NEXT: v_mov_b32_e32 v1, 0x4f800000
; GFX942-NEXT: v_cmp_gt_f32_e32 vcc, s0, v0
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_cndmask_b32_e32 v1, 0, v1, vcc
; GFX942-NEXT: v_fmac_f32_e32 v0, v0, v1
; GFX942-NEXT: v_log_f32_e32 v0, v0
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_fmamk_f32 v0, v1, 0xb2000000, v0
; GFX11-LABEL: {{^}}logarithm:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0x800000, v0
; GFX11-NEXT: v_cndmask_b32_e64 v1, 0, 0x4f800000, vcc_lo
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX11-NEXT: v_fmac_f32_e32 v0, v0, v1
; GFX11-NEXT: v_log_f32_e32 v0, v0
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_fmamk_f32 v0, v1, 0xb2000000, v0
; GFX12-LABEL: {{^}}logarithm:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0x800000, v0
; GFX12-NEXT: v_cndmask_b32_e64 v1, 0, 0x4f800000, vcc_lo
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX12-NEXT: v_fmac_f32_e32 v0, v0, v1
; GFX12-NEXT: v_log_f32_e32 v0, v0
; GFX12-NEXT: s_delay_alu instid0(TRANS32_DEP_1)
; GFX12-NEXT: v_fmamk_f32 v0, v1, 0xb2000000, v0
  %r = call ninf float @llvm.log2.f32(float %x)
  ret float %r
}

define amdgpu_ps float @scaled_root(float %x) {
; GFX942-LABEL: {{^}}scaled_root:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_mov_b32 s0, 0x800000
; GFX942-NEXT: v_cmp_gt_f32_e32 vcc, s0, v0
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_cndmask_b32_e64 v1, 0, 32, vcc
; GFX942-NEXT: v_ldexp_f32 v0, v0, v1
; GFX942-NEXT: v_sqrt_f32_e32 v0, v0
; GFX942-NEXT: v_cndmask_b32_e64 v1, 0, -16, vcc
; GFX942-NEXT: v_ldexp_f32 v0, v0, v1
; GFX11-LABEL: {{^}}scaled_root:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0x800000, v0
; GFX11-NEXT: v_cndmask_b32_e64 v1, 0, 32, vcc_lo
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX11-NEXT: v_ldexp_f32 v0, v0, v1
; GFX11-NEXT: v_cndmask_b32_e64 v1, 0, -16, vcc_lo
; GFX11-NEXT: v_sqrt_f32_e32 v0, v0
; GFX11-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; GFX11-NEXT: v_ldexp_f32 v0, v0, v1
; GFX12-LABEL: {{^}}scaled_root:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_cmp_gt_f32_e32 vcc_lo, 0x800000, v0
; GFX12-NEXT: v_cndmask_b32_e64 v1, 0, 32, vcc_lo
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX12-NEXT: v_ldexp_f32 v0, v0, v1
; GFX12-NEXT: v_cndmask_b32_e64 v1, 0, -16, vcc_lo
; GFX12-NEXT: v_sqrt_f32_e32 v0, v0
; GFX12-NEXT: s_delay_alu instid0(TRANS32_DEP_1)
; GFX12-NEXT: v_ldexp_f32 v0, v0, v1
  %r = call float @llvm.sqrt.f32(float %x), !fpmath !0
  ret float %r
}

define amdgpu_ps float @scaled_twice(float %x, float %y) {
; GFX942-LABEL: {{^}}scaled_twice:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_fmamk_f32 v0, v0, 0x41700000, v1
; GFX11-LABEL: {{^}}scaled_twice:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_fmamk_f32 v0, v0, 0x41700000, v1
; GFX12-LABEL: {{^}}scaled_twice:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_fmamk_f32 v0, v0, 0x41700000, v1
  %scaled = fmul reassoc float %x, 3.0
  %r = call reassoc float @llvm.fma.f32(float %scaled, float 5.0, float %y)
  ret float %r
}

define amdgpu_ps float @whole_part(float %x) "no-signed-zeros-fp-math"="true" {
; GFX942-LABEL: {{^}}whole_part:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_trunc_f32_e32 v0, v0
; GFX11-LABEL: {{^}}whole_part:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_trunc_f32_e32 v0, v0
; GFX12-LABEL: {{^}}whole_part:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_trunc_f32_e32 v0, v0
  %whole = fptosi float %x to i32
  %r = sitofp i32 %whole to float
  ret float %r
}

define amdgpu_ps float @third_byte(i32 %x) {
; GFX942-LABEL: {{^}}third_byte:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_cvt_f32_ubyte2_e32 v0, v0
; GFX11-LABEL: {{^}}third_byte:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_cvt_f32_ubyte2_e32 v0, v0
; GFX12-LABEL: {{^}}third_byte:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_cvt_f32_ubyte2_e32 v0, v0
  %shifted = lshr i32 %x, 16
  %byte = and i32 %shifted, 255
  %r = uitofp i32 %byte to float
  ret float %r
}

define amdgpu_ps <2 x float> @packed_difference(<2 x float> %x, <2 x float> %y) {
; GFX942-LABEL: {{^}}packed_difference:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_pk_fma_f32 v[0:1], v[2:3], -1.0, v[0:1] op_sel_hi:[1,0,1]
; GFX11-LABEL: {{^}}packed_difference:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_dual_sub_f32 v0, v0, v2 :: v_dual_sub_f32 v1, v1, v3
; GFX12-LABEL: {{^}}packed_difference:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_dual_sub_f32 v0, v0, v2 :: v_dual_sub_f32 v1, v1, v3
  %r = fsub <2 x float> %x, %y
  ret <2 x float> %r
}

define amdgpu_ps <2 x float> @sign_of_double(double %x, double %y, i32 %flip) {
; GFX942-LABEL: {{^}}sign_of_double:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_brev_b32 s0, -2
; GFX942-NEXT: v_bfi_b32 v1, s0, v1, v3
; GFX942-NEXT: v_cmp_ne_u32_e32 vcc, 0, v4
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_cndmask_b32_e64 v1, v1, -v1, vcc
; GFX11-LABEL: {{^}}sign_of_double:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_bfi_b32 v1, 0x7fffffff, v1, v3
; GFX11-NEXT: v_cmp_ne_u32_e32 vcc_lo, 0, v4
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX11-NEXT: v_cndmask_b32_e64 v1, v1, -v1, vcc_lo
; GFX12-LABEL: {{^}}sign_of_double:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_bfi_b32 v1, 0x7fffffff, v1, v3
; GFX12-NEXT: v_cmp_ne_u32_e32 vcc_lo, 0, v4
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX12-NEXT: v_cndmask_b32_e64 v1, v1, -v1, vcc_lo
  %signed = call double @llvm.copysign.f64(double %x, double %y)
  %negated = fneg double %signed
  %flipped = icmp ne i32 %flip, 0
  %chosen = select i1 %flipped, double %negated, double %signed
  %r = bitcast double %chosen to <2 x float>
  ret <2 x float> %r
}

define amdgpu_ps float @constant_when_less(float %x, float %y, float %z) {
; GFX942-LABEL: {{^}}constant_when_less:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_mov_b32_e32 v3, 0x42c80000
; GFX942-NEXT: v_cmp_nlt_f32_e32 vcc, v0, v1
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_cndmask_b32_e32 v0, v3, v2, vcc
; GFX11-LABEL: {{^}}constant_when_less:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_cmp_nlt_f32_e32 vcc_lo, v0, v1
; GFX11-NEXT: v_cndmask_b32_e32 v0, 0x42c80000, v2, vcc_lo
; GFX12-LABEL: {{^}}constant_when_less:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_cmp_nlt_f32_e32 vcc_lo, v0, v1
; GFX12-NEXT: v_cndmask_b32_e32 v0, 0x42c80000, v2, vcc_lo
  %less = fcmp olt float %x, %y
  %r = select i1 %less, float 100.0, float %z
  ret float %r
}

define amdgpu_ps float @clamped_second_element(ptr addrspace(1) %p) {
; GFX942-LABEL: {{^}}clamped_second_element:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: global_load_dwordx2 v[0:1], v[0:1], off sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: v_max_f32_e64 v0, v1, v1 clamp
; GFX11-LABEL: {{^}}clamped_second_element:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: global_load_b64 v[0:1], v[0:1], off glc dlc
; GFX11-NEXT: s_waitcnt vmcnt(0)
; GFX11-NEXT: v_max_f32_e64 v0, v1, v1 clamp
; GFX12-LABEL: {{^}}clamped_second_element:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: global_load_b64 v[0:1], v[0:1], off scope:SCOPE_SYS
; GFX12-NEXT: s_wait_loadcnt 0x0
; GFX12-NEXT: v_max_num_f32_e64 v0, v1, v1 clamp
  %pair = load volatile <2 x float>, ptr addrspace(1) %p
  %x = extractelement <2 x float> %pair, i32 1
  %r = call nnan float @llvm.amdgcn.fmed3.f32(float %x, float 0.0, float 1.0)
  ret float %r
}

define amdgpu_ps half @sign_of_negated_half(half %x, half %y) {
; GFX942-LABEL: {{^}}sign_of_negated_half:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: v_xor_b32_e32 v1, 0xffff8000, v1
; GFX942-NEXT: s_movk_i32 s0, 0x7fff
; GFX942-NEXT: v_bfi_b32 v0, s0, v0, v1
; GFX11-LABEL: {{^}}sign_of_negated_half:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_xor_b16 v1.l, 0x8000, v1.l
; GFX11-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX11-NEXT: v_bfi_b32 v0, 0x7fff, v0, v1
; GFX12-LABEL: {{^}}sign_of_negated_half:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_xor_b32_e32 v1, 0xffff8000, v1
; GFX12-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX12-NEXT: v_bfi_b32 v0, 0x7fff, v0, v1
  %negated = fneg half %y
  %r = call half @llvm.copysign.f16(half %x, half %negated)
  ret half %r
}

define amdgpu_ps <3 x float> @idle_lanes(<3 x float> %x) {
; GFX942-LABEL: {{^}}idle_lanes:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_mov_b64 s[2:3], 0x40400000
; GFX942-NEXT: s_mov_b64 s[0:1], 2.0
; GFX942-NEXT: v_pk_mul_f32 v[0:1], v[0:1], s[2:3]
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_pk_add_f32 v[0:1], v[0:1], s[0:1]
; GFX11-LABEL: {{^}}idle_lanes:
; GFX11-NEXT: ; %bb.0:
; GFX11-NEXT: v_dual_mul_f32 v0, 0x40400000, v0 :: v_dual_mov_b32 v1, 2.0
; GFX12-LABEL: {{^}}idle_lanes:
; GFX12-NEXT: ; %bb.0:
; GFX12-NEXT: v_dual_mul_f32 v0, 0x40400000, v0 :: v_dual_mov_b32 v1, 2.0
  %scaled = fmul nnan nsz <3 x float> %x, <float 3.0, float 0.0, float poison>
  %r = fadd nnan nsz <3 x float> %scaled, <float 0.0, float 2.0, float 2.0>
  ret <3 x float> %r
}

!0 = !{float 2.5}
