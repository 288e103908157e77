; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx950 %s -o - | FileCheck %s

; NEEDS: unguarded_hazard_to_wait_states -mcpu=gfx950
; WRONG: buffer_store_dwordx4 v\[0:3\].*\nv_\w+ v(\[[02]:|[0-3],)
define void @data_written_after_its_store(<4 x i32> inreg %d, i32 inreg %o, <4 x float> %v, i32 %x) {
; CHECK-LABEL: {{^}}data_written_after_its_store:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: buffer_store_dwordx4 v[0:3], v4, s[0:3], s16 offen
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_pk_mul_f32 v[0:1], v[0:1], v[0:1]
; CHECK-NEXT: v_pk_mul_f32 v[2:3], v[2:3], v[2:3]
; CHECK-NEXT: buffer_store_dwordx4 v[0:3], v4, s[0:3], 0 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.amdgcn.raw.buffer.store.v4f32(<4 x float> %v, <4 x i32> %d, i32 %x, i32 %o, i32 0)
  %w = fmul <4 x float> %v, %v
  call void @llvm.amdgcn.raw.buffer.store.v4f32(<4 x float> %w, <4 x i32> %d, i32 %x, i32 0, i32 0)
  ret void
}

define <4 x float> @two_products_of_one_sum(<8 x half> %a, <4 x half> %b, <4 x float> %c) {
; CHECK-LABEL: {{^}}two_products_of_one_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_accvgpr_write_b32 a0, v6
; CHECK-NEXT: v_accvgpr_write_b32 a1, v7
; CHECK-NEXT: v_accvgpr_write_b32 a2, v8
; CHECK-NEXT: v_accvgpr_write_b32 a3, v9
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mfma_f32_16x16x32_f16 a[0:3], v[0:3], v[0:3], a[0:3]
; CHECK-NEXT: s_nop 5
; CHECK-NEXT: v_mfma_f32_16x16x16_f16 a[0:3], v[4:5], v[4:5], a[0:3]
; CHECK-NEXT: s_nop 7
; CHECK-NEXT: v_accvgpr_read_b32 v0, a0
; CHECK-NEXT: v_accvgpr_read_b32 v1, a1
; CHECK-NEXT: v_accvgpr_read_b32 v2, a2
; CHECK-NEXT: v_accvgpr_read_b32 v3, a3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %x = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.f16(<8 x half> %a, <8 x half> %a, <4 x float> %c, i32 0, i32 0, i32 0)
  %y = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %b, <4 x half> %b, <4 x float> %x, i32 0, i32 0, i32 0)
  ret <4 x float> %y
}
