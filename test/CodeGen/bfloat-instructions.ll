; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx950 %s -o - | FileCheck %s

; NEEDS: bfloat_intrinsic_to_instruction -mcpu=gfx950
define <2 x bfloat> @scaled_pk_bf16_fp8(i32 %a, float %b) {
; CHECK-LABEL: {{^}}scaled_pk_bf16_fp8:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_pk_bf16_fp8 v0, v0, v1 op_sel:[1,0,0]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp8(i32 %a, float %b, i1 true)
  ret <2 x bfloat> %r
}

define <2 x bfloat> @scaled_pk_bf16_bf8(i32 %a, float %b) {
; CHECK-LABEL: {{^}}scaled_pk_bf16_bf8:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_pk_bf16_bf8 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.bf8(i32 %a, float %b, i1 false)
  ret <2 x bfloat> %r
}

define <2 x bfloat> @scaled_pk_bf16_fp4(i32 %a, float %b) {
; CHECK-LABEL: {{^}}scaled_pk_bf16_fp4:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_pk_bf16_fp4 v0, v0, v1 op_sel:[0,1,0]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x bfloat> @llvm.amdgcn.cvt.scalef32.pk.bf16.fp4(i32 %a, float %b, i32 2)
  ret <2 x bfloat> %r
}

define <2 x i16> @scaled_pk_fp8_bf16(<2 x i16> %a, <2 x bfloat> %b, float %c) {
; CHECK-LABEL: {{^}}scaled_pk_fp8_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_pk_fp8_bf16 v0, v1, v2 op_sel:[0,0,1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.fp8.bf16(<2 x i16> %a, <2 x bfloat> %b, float %c, i1 true)
  ret <2 x i16> %r
}

define <2 x i16> @scaled_pk_bf8_bf16(<2 x i16> %a, <2 x bfloat> %b, float %c) {
; CHECK-LABEL: {{^}}scaled_pk_bf8_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_pk_bf8_bf16 v0, v1, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x i16> @llvm.amdgcn.cvt.scalef32.pk.bf8.bf16(<2 x i16> %a, <2 x bfloat> %b, float %c, i1 false)
  ret <2 x i16> %r
}

define i32 @scaled_pk_fp4_bf16(i32 %a, <2 x bfloat> %b, float %c) {
; CHECK-LABEL: {{^}}scaled_pk_fp4_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_pk_fp4_bf16 v0, v1, v2 op_sel:[0,0,1,1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.bf16(i32 %a, <2 x bfloat> %b, float %c, i32 3)
  ret i32 %r
}

define i32 @scaled_sr_fp8_bf16(i32 %a, bfloat %b, i32 %c, float %d) {
; CHECK-LABEL: {{^}}scaled_sr_fp8_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_sr_fp8_bf16 v0, v1, v2, v3 op_sel:[0,0,1,0]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.bf16(i32 %a, bfloat %b, i32 %c, float %d, i32 1)
  ret i32 %r
}

define i32 @scaled_sr_bf8_bf16(i32 %a, bfloat %b, i32 %c, float %d) {
; CHECK-LABEL: {{^}}scaled_sr_bf8_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_sr_bf8_bf16 v0, v1, v2, v3 op_sel:[0,0,0,1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.bf8.bf16(i32 %a, bfloat %b, i32 %c, float %d, i32 2)
  ret i32 %r
}

define i32 @scaled_sr_pk_fp4_bf16(i32 %a, <2 x bfloat> %b, i32 %c, float %d) {
; CHECK-LABEL: {{^}}scaled_sr_pk_fp4_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_sr_pk_fp4_bf16 v4, v1, v2, v3 op_sel:[0,0,1,0]
; CHECK-NEXT: s_mov_b32 s0, 0xff00
; CHECK-NEXT: v_bfi_b32 v0, s0, v4, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.bf16(i32 %a, <2 x bfloat> %b, i32 %c, float %d, i32 1)
  ret i32 %r
}

define <32 x bfloat> @scaled_pk32_bf16_fp6(<6 x i32> %a, float %b) {
; CHECK-LABEL: {{^}}scaled_pk32_bf16_fp6:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v16, v0
; CHECK-NEXT: v_mov_b32_e32 v17, v1
; CHECK-NEXT: v_mov_b32_e32 v18, v2
; CHECK-NEXT: v_mov_b32_e32 v19, v3
; CHECK-NEXT: v_mov_b32_e32 v20, v4
; CHECK-NEXT: v_mov_b32_e32 v21, v5
; CHECK-NEXT: v_mov_b32_e32 v22, v6
; CHECK-NEXT: v_cvt_scalef32_pk32_bf16_fp6 v[0:15], v[16:21], v22
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <32 x bfloat> @llvm.amdgcn.cvt.scalef32.pk32.bf16.fp6(<6 x i32> %a, float %b)
  ret <32 x bfloat> %r
}

define <6 x i32> @scaled_pk32_bf6_bf16(<32 x bfloat> %a, float %b) {
; CHECK-LABEL: {{^}}scaled_pk32_bf6_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_pk32_bf6_bf16 v[18:23], v[0:15], v16
; CHECK-NEXT: v_mov_b32_e32 v0, v18
; CHECK-NEXT: v_mov_b32_e32 v1, v19
; CHECK-NEXT: v_mov_b32_e32 v2, v20
; CHECK-NEXT: v_mov_b32_e32 v3, v21
; CHECK-NEXT: v_mov_b32_e32 v4, v22
; CHECK-NEXT: v_mov_b32_e32 v5, v23
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <6 x i32> @llvm.amdgcn.cvt.scalef32.pk32.bf6.bf16(<32 x bfloat> %a, float %b)
  ret <6 x i32> %r
}

define <6 x i32> @scaled_sr_pk32_fp6_bf16(<32 x bfloat> %a, i32 %b, float %c) {
; CHECK-LABEL: {{^}}scaled_sr_pk32_fp6_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_scalef32_sr_pk32_fp6_bf16 v[18:23], v[0:15], v16, v17
; CHECK-NEXT: v_mov_b32_e32 v0, v18
; CHECK-NEXT: v_mov_b32_e32 v1, v19
; CHECK-NEXT: v_mov_b32_e32 v2, v20
; CHECK-NEXT: v_mov_b32_e32 v3, v21
; CHECK-NEXT: v_mov_b32_e32 v4, v22
; CHECK-NEXT: v_mov_b32_e32 v5, v23
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <6 x i32> @llvm.amdgcn.cvt.scalef32.sr.pk32.fp6.bf16(<32 x bfloat> %a, i32 %b, float %c)
  ret <6 x i32> %r
}

define <2 x bfloat> @cvt_sr_bf16_f32(<2 x bfloat> %a, float %b, i32 %c) {
; CHECK-LABEL: {{^}}cvt_sr_bf16_f32:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_sr_bf16_f32 v0, v1, v2 op_sel:[0,0,1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x bfloat> @llvm.amdgcn.cvt.sr.bf16.f32(<2 x bfloat> %a, float %b, i32 %c, i1 true)
  ret <2 x bfloat> %r
}

define <4 x float> @mfma_f32_16x16x32_bf16(<8 x bfloat> %a, <8 x bfloat> %b, <4 x float> %c) {
; CHECK-LABEL: {{^}}mfma_f32_16x16x32_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_accvgpr_write_b32 a0, v8
; CHECK-NEXT: v_accvgpr_write_b32 a1, v9
; CHECK-NEXT: v_accvgpr_write_b32 a2, v10
; CHECK-NEXT: v_accvgpr_write_b32 a3, v11
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mfma_f32_16x16x32_bf16 a[0:3], v[0:3], v[4:7], a[0:3]
; CHECK-NEXT: s_nop 7
; CHECK-NEXT: v_accvgpr_read_b32 v0, a0
; CHECK-NEXT: v_accvgpr_read_b32 v1, a1
; CHECK-NEXT: v_accvgpr_read_b32 v2, a2
; CHECK-NEXT: v_accvgpr_read_b32 v3, a3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x32.bf16(<8 x bfloat> %a, <8 x bfloat> %b, <4 x float> %c, i32 0, i32 0, i32 0)
  ret <4 x float> %r
}

; NEEDS: unmapped_bfloat_product_to_mapped -mcpu=gfx950
define <16 x float> @mfma_f32_32x32x16_bf16(<8 x bfloat> %a, <8 x bfloat> %b, <16 x float> %c) {
; CHECK-LABEL: {{^}}mfma_f32_32x32x16_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_accvgpr_write_b32 a0, v8
; CHECK-NEXT: v_accvgpr_write_b32 a1, v9
; CHECK-NEXT: v_accvgpr_write_b32 a2, v10
; CHECK-NEXT: v_accvgpr_write_b32 a3, v11
; CHECK-NEXT: v_accvgpr_write_b32 a4, v12
; CHECK-NEXT: v_accvgpr_write_b32 a5, v13
; CHECK-NEXT: v_accvgpr_write_b32 a6, v14
; CHECK-NEXT: v_accvgpr_write_b32 a7, v15
; CHECK-NEXT: v_accvgpr_write_b32 a8, v16
; CHECK-NEXT: v_accvgpr_write_b32 a9, v17
; CHECK-NEXT: v_accvgpr_write_b32 a10, v18
; CHECK-NEXT: v_accvgpr_write_b32 a11, v19
; CHECK-NEXT: v_accvgpr_write_b32 a12, v20
; CHECK-NEXT: v_accvgpr_write_b32 a13, v21
; CHECK-NEXT: v_accvgpr_write_b32 a14, v22
; CHECK-NEXT: v_accvgpr_write_b32 a15, v23
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mfma_f32_32x32x16_bf16 a[0:15], v[0:3], v[4:7], a[0:15] cbsz:1 blgp:2
; CHECK-NEXT: s_nop 11
; CHECK-NEXT: v_accvgpr_read_b32 v0, a0
; CHECK-NEXT: v_accvgpr_read_b32 v1, a1
; CHECK-NEXT: v_accvgpr_read_b32 v2, a2
; CHECK-NEXT: v_accvgpr_read_b32 v3, a3
; CHECK-NEXT: v_accvgpr_read_b32 v4, a4
; CHECK-NEXT: v_accvgpr_read_b32 v5, a5
; CHECK-NEXT: v_accvgpr_read_b32 v6, a6
; CHECK-NEXT: v_accvgpr_read_b32 v7, a7
; CHECK-NEXT: v_accvgpr_read_b32 v8, a8
; CHECK-NEXT: v_accvgpr_read_b32 v9, a9
; CHECK-NEXT: v_accvgpr_read_b32 v10, a10
; CHECK-NEXT: v_accvgpr_read_b32 v11, a11
; CHECK-NEXT: v_accvgpr_read_b32 v12, a12
; CHECK-NEXT: v_accvgpr_read_b32 v13, a13
; CHECK-NEXT: v_accvgpr_read_b32 v14, a14
; CHECK-NEXT: v_accvgpr_read_b32 v15, a15
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x16.bf16(<8 x bfloat> %a, <8 x bfloat> %b, <16 x float> %c, i32 1, i32 0, i32 2)
  ret <16 x float> %r
}

define <4 x float> @smfmac_f32_16x16x64_bf16(<8 x bfloat> %a, <16 x bfloat> %b, <4 x float> %c, i32 %d) {
; CHECK-LABEL: {{^}}smfmac_f32_16x16x64_bf16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_smfmac_f32_16x16x64_bf16 v[12:15], v[0:3], v[4:11], v16
; CHECK-NEXT: s_nop 7
; CHECK-NEXT: v_mov_b32_e32 v0, v12
; CHECK-NEXT: v_mov_b32_e32 v1, v13
; CHECK-NEXT: v_mov_b32_e32 v2, v14
; CHECK-NEXT: v_mov_b32_e32 v3, v15
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <4 x float> @llvm.amdgcn.smfmac.f32.16x16x64.bf16(<8 x bfloat> %a, <16 x bfloat> %b, <4 x float> %c, i32 %d, i32 0, i32 0)
  ret <4 x float> %r
}

; As a half, 0x3c00 would be the inline constant 1.0.
define i32 @bits_of_a_half_one(i32 %a, i32 %c, float %d) {
; CHECK-LABEL: {{^}}bits_of_a_half_one:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_movk_i32 s0, 0x3c00
; CHECK-NEXT: v_cvt_scalef32_sr_fp8_bf16 v0, s0, v1, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.fp8.bf16(i32 %a, bfloat 0xR3C00, i32 %c, float %d, i32 0)
  ret i32 %r
}

define i32 @pair_of_half_ones(i32 %a, float %c) {
; CHECK-LABEL: {{^}}pair_of_half_ones:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s0, 0x3c003c00
; CHECK-NEXT: v_max_u32_e64 v2, s0, s0
; CHECK-NEXT: v_cvt_scalef32_pk_fp4_bf16 v0, v2, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.bf16(i32 %a, <2 x bfloat> splat (bfloat 0xR3C00), float %c, i32 0)
  ret i32 %r
}

define i32 @pair_of_ones(i32 %a, float %c) {
; CHECK-LABEL: {{^}}pair_of_ones:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s0, 0x3f803f80
; CHECK-NEXT: v_max_u32_e64 v2, s0, s0
; CHECK-NEXT: v_cvt_scalef32_pk_fp4_bf16 v0, v2, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.cvt.scalef32.pk.fp4.bf16(i32 %a, <2 x bfloat> splat (bfloat 1.0), float %c, i32 0)
  ret i32 %r
}

define float @dot(<2 x bfloat> %a, <2 x bfloat> %b, float %c) {
; CHECK-LABEL: {{^}}dot:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dot2c_f32_bf16_e32 v2, v0, v1
; CHECK-NEXT: s_nop 2
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.amdgcn.fdot2.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %c, i1 false)
  ret float %r
}

define float @clamped_dot(<2 x bfloat> %a, <2 x bfloat> %b, float %c) {
; CHECK-LABEL: {{^}}clamped_dot:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dot2_f32_bf16 v0, v0, v1, v2 clamp
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.amdgcn.fdot2c.f32.bf16(<2 x bfloat> %a, <2 x bfloat> %b, float %c, i1 true)
  ret float %r
}

define <4 x bfloat> @transposed(ptr addrspace(3) %a) {
; CHECK-LABEL: {{^}}transposed:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: ds_read_b64_tr_b16 v[0:1], v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <4 x bfloat> @llvm.amdgcn.ds.read.tr16.b64(ptr addrspace(3) %a)
  ret <4 x bfloat> %r
}

define <2 x bfloat> @buffer_sum(<2 x bfloat> %a, ptr addrspace(8) inreg %b, i32 %c) {
; CHECK-LABEL: {{^}}buffer_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: buffer_atomic_pk_add_bf16 v0, v1, s[0:3], 0 offen sc0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x bfloat> @llvm.amdgcn.raw.ptr.buffer.atomic.fadd(<2 x bfloat> %a, ptr addrspace(8) %b, i32 %c, i32 0, i32 0)
  ret <2 x bfloat> %r
}

define void @sums(ptr addrspace(1) %global, ptr addrspace(3) %local, ptr %flat, <2 x bfloat> %x, <2 x half> %y) {
; CHECK-LABEL: {{^}}sums:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_atomic_pk_add_bf16 v0, v[0:1], v5, off sc0
; CHECK-NEXT: v_mov_b32_e32 v8, v3
; CHECK-NEXT: v_mov_b32_e32 v9, v4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: ds_pk_add_rtn_bf16 v0, v2, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: flat_atomic_pk_add_bf16 v[8:9], v0
; CHECK-NEXT: ds_pk_add_f16 v2, v6
; CHECK-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = atomicrmw fadd ptr addrspace(1) %global, <2 x bfloat> %x syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0
  %b = atomicrmw fadd ptr addrspace(3) %local, <2 x bfloat> %a monotonic
  %c = atomicrmw fadd ptr %flat, <2 x bfloat> %b syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !0
  %halves = atomicrmw fadd ptr addrspace(3) %local, <2 x half> %y monotonic
  ret void
}

; NEEDS: bfloat_rounding_to_conversion -mcpu=gfx950
define <4 x bfloat> @rounded(<4 x float> %x) {
; CHECK-LABEL: {{^}}rounded:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_pk_bf16_f32 v0, v0, v1
; CHECK-NEXT: v_cvt_pk_bf16_f32 v1, v2, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = fptrunc <4 x float> %x to <4 x bfloat>
  ret <4 x bfloat> %r
}

define float @rounded_and_widened(float %x) {
; CHECK-LABEL: {{^}}rounded_and_widened:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_pk_bf16_f32 v0, 0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %short = fptrunc float %x to bfloat
  %r = fpext bfloat %short to float
  ret float %r
}

define void @vector_argument(ptr addrspace(1) %p, <4 x bfloat> %v) {
; CHECK-LABEL: {{^}}vector_argument:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_store_dwordx2 v[0:1], v[2:3], off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store <4 x bfloat> %v, ptr addrspace(1) %p, align 8
  ret void
}

; As PyTorch rounds between two operations.
define i32 @spelled_out_in_place(float %x) {
; CHECK-LABEL: {{^}}spelled_out_in_place:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_pk_bf16_f32 v1, 0, v0
; CHECK-NEXT: v_mov_b32_e32 v2, 0x7fc00000
; CHECK-NEXT: v_cmp_o_f32_e32 vcc, 0, v0
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32_e32 v0, v2, v1, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %bits = bitcast float %x to i32
  %nan = fcmp uno float %x, 0.0
  %high = lshr i32 %bits, 16
  %odd = and i32 %high, 1
  %biased = add i32 %bits, 32767
  %sum = add i32 %biased, %odd
  %kept = and i32 %sum, -65536
  %r = select i1 %nan, i32 u0x7fc00000, i32 %kept
  ret i32 %r
}

define void @stored_apart(ptr addrspace(8) inreg %buffer, i32 %offset, <2 x float> %x, <2 x float> %scale) {
; CHECK-LABEL: {{^}}stored_apart:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v6, v1
; CHECK-NEXT: v_mov_b32_e32 v7, v2
; CHECK-NEXT: v_mov_b32_e32 v2, v3
; CHECK-NEXT: v_mov_b32_e32 v3, v4
; CHECK-NEXT: v_pk_mul_f32 v[2:3], v[6:7], v[2:3]
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_cvt_pk_bf16_f32 v1, v2, v3
; CHECK-NEXT: buffer_store_short v1, v0, s[0:3], 0 offen
; CHECK-NEXT: buffer_store_short_d16_hi v1, v0, s[0:3], 64 offen
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %p = fmul <2 x float> %x, %scale
  %pair = fptrunc <2 x float> %p to <2 x bfloat>
  %low = extractelement <2 x bfloat> %pair, i32 0
  %high = extractelement <2 x bfloat> %pair, i32 1
  call void @llvm.amdgcn.raw.ptr.buffer.store(bfloat %low, ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  call void @llvm.amdgcn.raw.ptr.buffer.store(bfloat %high, ptr addrspace(8) %buffer, i32 %offset, i32 64, i32 0)
  ret void
}

!0 = !{}
