; NOTE: utils/update_checks.py writes the check lines.
; LLVM 23 has changed the operands.
; REQUIRES: llvm-22
; RUN: %llc -mcpu=gfx1250 %s -o - | FileCheck %s
; RUN: %llc -mcpu=gfx1250 -mattr=+real-true16 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; NEEDS: rounding_product_to_instruction -mcpu=gfx1250
define <8 x bfloat> @rounding_product(<16 x bfloat> %a, <16 x bfloat> %b, <8 x float> %c) {
; CHECK-LABEL: {{^}}rounding_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_wmma_bf16f32_16x16x32_bf16 v[24:27], v[0:7], v[8:15], v[16:23] matrix_b_reuse neg_lo:[0,1,0] neg_hi:[0,1,1]
; CHECK-NEXT: v_nop
; CHECK-NEXT: v_nop
; CHECK-NEXT: v_nop
; CHECK-NEXT: v_nop
; CHECK-NEXT: s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(TRANS32_DEP_1)
; CHECK-NEXT: v_dual_mov_b32 v0, v24 :: v_dual_mov_b32 v1, v25
; CHECK-NEXT: v_dual_mov_b32 v2, v26 :: v_dual_mov_b32 v3, v27
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  %r = call <8 x bfloat> @llvm.amdgcn.wmma.bf16f32.16x16x32.bf16(i1 false, <16 x bfloat> %a, i1 true, <16 x bfloat> %b, i16 2, <8 x float> %c, i1 false, i1 true)
  ret <8 x bfloat> %r
}
