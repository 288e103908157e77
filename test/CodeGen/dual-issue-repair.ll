; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefix=GFX1100
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefix=GFX1200

; NEEDS: same_parity_pair_to_single_issue -mcpu=gfx1100
; WRONG: v_dual_\w+ v\d+, \S+ v0 :: v_dual_\w+ v\d+, \S+ v2
define <2 x float> @sum_and_product(float %a, float %b, float %c) {
; GFX1100-LABEL: {{^}}sum_and_product:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add_f32_e32 v0, 1.0, v0
; GFX1100-NEXT: v_mul_f32_e32 v1, 4.0, v2
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}sum_and_product:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_dual_add_f32 v0, 1.0, v0 :: v_dual_mul_f32 v1, 4.0, v2
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %x = fadd float %a, 1.0
  %y = fmul float %c, 4.0
  %v = insertelement <2 x float> poison, float %x, i32 0
  %w = insertelement <2 x float> %v, float %y, i32 1
  ret <2 x float> %w
}

; NEEDS: overwriting_pair_to_single_issue -mcpu=gfx1200 -burnish-disable-rule=independent_instructions_to_pair
; WRONG: v_dual_\w+ v0, [^:]*:: v_dual_\w+ v1, .*v0
define <2 x i32> @masked_and_replaced(i32 %a, i32 %b, i32 %c) {
; GFX1100-LABEL: {{^}}masked_and_replaced:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_and_b32_e32 v1, v0, v1
; GFX1100-NEXT: v_mov_b32_e32 v0, 7
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}masked_and_replaced:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_and_b32_e32 v1, v0, v1
; GFX1200-NEXT: v_mov_b32_e32 v0, 7
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %masked = and i32 %a, %b
  %v = insertelement <2 x i32> <i32 7, i32 poison>, i32 %masked, i32 1
  ret <2 x i32> %v
}
