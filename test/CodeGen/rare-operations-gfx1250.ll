; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1250 %s -o - | FileCheck %s --check-prefixes=CHECK,WORDS
; RUN: %llc -mcpu=gfx1250 -mattr=+real-true16 %s -o - | FileCheck %s --check-prefixes=CHECK,HALVES
target triple = "amdgcn-amd-amdhsa"

; NEEDS: bfloat_approximation_to_instruction -mcpu=gfx1250
define bfloat @approximations(bfloat inreg %x0) {
; WORDS-LABEL: {{^}}approximations:
; WORDS-NEXT: ; %bb.0:
; WORDS-NEXT: s_wait_loadcnt_dscnt 0x0
; WORDS-NEXT: s_wait_kmcnt 0x0
; WORDS-NEXT: v_rcp_bf16_e32 v0, s0
; WORDS-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; WORDS-NEXT: v_rsq_bf16_e32 v0, v0
; WORDS-NEXT: v_sqrt_bf16_e32 v0, v0
; WORDS-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; WORDS-NEXT: v_exp_bf16_e32 v0, v0
; WORDS-NEXT: v_log_bf16_e32 v0, v0
; WORDS-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; WORDS-NEXT: v_sin_bf16_e32 v0, v0
; WORDS-NEXT: v_cos_bf16_e32 v0, v0
; WORDS-NEXT: s_delay_alu instid0(TRANS32_DEP_1)
; WORDS-NEXT: v_tanh_bf16_e32 v0, v0
; WORDS-NEXT: s_set_pc_i64 s[30:31]
; HALVES-LABEL: {{^}}approximations:
; HALVES-NEXT: ; %bb.0:
; HALVES-NEXT: s_wait_loadcnt_dscnt 0x0
; HALVES-NEXT: s_wait_kmcnt 0x0
; HALVES-NEXT: v_rcp_bf16_e32 v0.l, s0
; HALVES-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; HALVES-NEXT: v_rsq_bf16_e32 v0.l, v0.l
; HALVES-NEXT: v_sqrt_bf16_e32 v0.l, v0.l
; HALVES-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; HALVES-NEXT: v_exp_bf16_e32 v0.l, v0.l
; HALVES-NEXT: v_log_bf16_e32 v0.l, v0.l
; HALVES-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; HALVES-NEXT: v_sin_bf16_e32 v0.l, v0.l
; HALVES-NEXT: v_cos_bf16_e32 v0.l, v0.l
; HALVES-NEXT: s_delay_alu instid0(TRANS32_DEP_1)
; HALVES-NEXT: v_tanh_bf16_e32 v0.l, v0.l
; HALVES-NEXT: s_set_pc_i64 s[30:31]
  %x1 = call bfloat @llvm.amdgcn.rcp(bfloat %x0)
  %x2 = call bfloat @llvm.amdgcn.rsq(bfloat %x1)
  %x3 = call bfloat @llvm.amdgcn.sqrt(bfloat %x2)
  %x4 = call bfloat @llvm.amdgcn.exp2(bfloat %x3)
  %x5 = call bfloat @llvm.amdgcn.log(bfloat %x4)
  %x6 = call bfloat @llvm.amdgcn.sin(bfloat %x5)
  %x7 = call bfloat @llvm.amdgcn.cos(bfloat %x6)
  %x8 = call bfloat @llvm.amdgcn.tanh(bfloat %x7)
  ret bfloat %x8
}

define bfloat @approximated_constant() {
; WORDS-LABEL: {{^}}approximated_constant:
; WORDS-NEXT: ; %bb.0:
; WORDS-NEXT: s_wait_loadcnt_dscnt 0x0
; WORDS-NEXT: s_wait_kmcnt 0x0
; WORDS-NEXT: v_rcp_bf16_e32 v0, 2.0
; WORDS-NEXT: s_set_pc_i64 s[30:31]
; HALVES-LABEL: {{^}}approximated_constant:
; HALVES-NEXT: ; %bb.0:
; HALVES-NEXT: s_wait_loadcnt_dscnt 0x0
; HALVES-NEXT: s_wait_kmcnt 0x0
; HALVES-NEXT: v_rcp_bf16_e32 v0.l, 2.0
; HALVES-NEXT: s_set_pc_i64 s[30:31]
  %r = call bfloat @llvm.amdgcn.rcp(bfloat 2.0)
  ret bfloat %r
}

; NEEDS: wide_sparse_index_to_word -mcpu=gfx1250
define <8 x float> @sparse_product(<16 x bfloat> %a, <32 x bfloat> %b, <8 x float> %c, i64 %i) {
; CHECK-LABEL: {{^}}sparse_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: scratch_load_b32 v31, off, s32
; CHECK-NEXT: scratch_load_b32 v32, off, s32 offset:4
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: v_swmmac_bf16f32_16x16x64_bf16 v[24:31], v[0:7], v[8:23], v32 matrix_a_reuse neg_lo:[1,0,0] neg_hi:[1,0,0]
; CHECK-NEXT: v_nop
; CHECK-NEXT: v_nop
; CHECK-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; CHECK-NEXT: v_dual_mov_b32 v0, v24 :: v_dual_mov_b32 v1, v25
; CHECK-NEXT: v_dual_mov_b32 v2, v26 :: v_dual_mov_b32 v3, v27
; CHECK-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; CHECK-NEXT: v_dual_mov_b32 v4, v28 :: v_dual_mov_b32 v5, v29
; CHECK-NEXT: v_dual_mov_b32 v6, v30 :: v_dual_mov_b32 v7, v31
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  %r = call <8 x float> @llvm.amdgcn.swmmac.bf16f32.16x16x64.bf16(i1 true, <16 x bfloat> %a, i1 false, <32 x bfloat> %b, <8 x float> %c, i64 %i, i1 true, i1 false)
  ret <8 x float> %r
}

define double @strict_product(double %x, double %y) strictfp {
; CHECK-LABEL: {{^}}strict_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: v_mul_f64_e32 v[0:1], v[0:1], v[2:3]
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  %r = call double @llvm.experimental.constrained.fmul(double %x, double %y, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret double %r
}
