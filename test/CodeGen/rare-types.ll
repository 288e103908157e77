; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

declare void @callee()
declare <2 x bfloat> @llvm.nonesuch(<2 x bfloat>)

define <2 x ptr addrspace(3)> @masked_pair(<2 x ptr addrspace(3)> %p, <2 x i32> %m) {
; CHECK-LABEL: {{^}}masked_pair:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, v0, v2
; CHECK-NEXT: v_and_b32_e32 v1, v1, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x ptr addrspace(3)> @llvm.ptrmask(<2 x ptr addrspace(3)> %p, <2 x i32> %m)
  ret <2 x ptr addrspace(3)> %r
}

define ptr addrspace(8) @masked_descriptor(ptr addrspace(8) %p) {
; CHECK-LABEL: {{^}}masked_descriptor:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 0xffffff00, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call ptr addrspace(8) @llvm.ptrmask(ptr addrspace(8) %p, i48 -256)
  ret ptr addrspace(8) %r
}

define <2 x ptr addrspace(8)> @inserted_descriptor(<2 x ptr addrspace(8)> %v, ptr addrspace(8) %x, i32 %i) {
; CHECK-LABEL: {{^}}inserted_descriptor:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v12
; CHECK-NEXT: v_cmp_eq_u32_e64 s0, 1, v12
; CHECK-NEXT: v_dual_cndmask_b32 v0, v0, v8 :: v_dual_cndmask_b32 v1, v1, v9
; CHECK-NEXT: v_dual_cndmask_b32 v2, v2, v10 :: v_dual_cndmask_b32 v3, v3, v11
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3)
; CHECK-NEXT: v_cndmask_b32_e64 v4, v4, v8, s0
; CHECK-NEXT: v_cndmask_b32_e64 v5, v5, v9, s0
; CHECK-NEXT: v_cndmask_b32_e64 v6, v6, v10, s0
; CHECK-NEXT: v_cndmask_b32_e64 v7, v7, v11, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = insertelement <2 x ptr addrspace(8)> %v, ptr addrspace(8) %x, i32 %i
  ret <2 x ptr addrspace(8)> %r
}

; NEEDS: quad_operation_to_bits -mcpu=gfx1100
define fp128 @negated_quad(fp128 %x) {
; CHECK-LABEL: {{^}}negated_quad:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v3, 0x80000000, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = fneg fp128 %x
  ret fp128 %r
}

define fp128 @constant_quad() {
; CHECK-LABEL: {{^}}constant_quad:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 0
; CHECK-NEXT: v_dual_mov_b32 v2, 0 :: v_dual_mov_b32 v3, 0x3fff0000
; CHECK-NEXT: s_setpc_b64 s[30:31]
  ret fp128 0xL00000000000000003FFF000000000000
}

define void @null_descriptor(i32 %x) {
; CHECK-LABEL: {{^}}null_descriptor:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_mov_b32 s2, s0
; CHECK-NEXT: s_mov_b32 s3, s1
; CHECK-NEXT: buffer_store_b32 v0, off, s[0:3], 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %x, ptr addrspace(8) null, i32 0, i32 0, i32 0)
  ret void
}

; NEEDS: wide_assembly_operand_to_tuple -mcpu=gfx1100
define i128 @wide_assembly(ptr addrspace(8) inreg %p, i128 %x) {
; CHECK-LABEL: {{^}}wide_assembly:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ; use v[0:
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i128 asm "; use $0, $1, $2, $3", "=v,s,0,i"(ptr addrspace(8) %p, i128 %x, ptr null)
  ret i128 %r
}

; NEEDS: wrapped_symbol_to_symbol -mcpu=gfx1100
define ptr @wrapped_symbol() {
; CHECK-LABEL: {{^}}wrapped_symbol:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, callee@abs32@lo
; CHECK-NEXT: v_mov_b32_e32 v1, callee@abs32@hi
; CHECK-NEXT: s_setpc_b64 s[30:31]
  ret ptr dso_local_equivalent @callee
}

; NEEDS: convergence_token_to_none -mcpu=gfx1100
define i32 @controlled_convergence(i32 %x) convergent {
; CHECK-LABEL: {{^}}controlled_convergence:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_readfirstlane_b32 s0, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %t = call token @llvm.experimental.convergence.entry()
  %r = call i32 @llvm.amdgcn.readfirstlane(i32 %x) [ "convergencectrl"(token %t) ]
  ret i32 %r
}

; NEEDS: undefined_legacy_inverse_to_nan -mcpu=gfx1100
define float @undefined_reciprocal() {
; CHECK-LABEL: {{^}}undefined_reciprocal:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, 0x7fc00000
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.amdgcn.rcp.legacy(float undef)
  ret float %r
}

define <2 x bfloat> @unknown_name_on_bfloats(<2 x bfloat> %x) {
; CHECK-LABEL: {{^}}unknown_name_on_bfloats:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s0, llvm.nonesuch@abs32@lo
; CHECK-NEXT: s_mov_b32 s1, llvm.nonesuch@abs32@hi
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_setpc_b64 s[0:1]
  %r = tail call <2 x bfloat> @llvm.nonesuch(<2 x bfloat> %x)
  ret <2 x bfloat> %r
}

; NEEDS: directed_operation_to_exact_steps -mcpu=gfx803
define float @integral_in_any_mode(float %x) strictfp {
; CHECK-LABEL: {{^}}integral_in_any_mode:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v1, 0x80000000, v0
; CHECK-NEXT: v_cmp_le_f32_e64 vcc_lo, 0x4b000000, |v0|
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_or_b32_e32 v2, 0x4b000000, v1
; CHECK-NEXT: v_add_f32_e32 v3, v0, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_sub_f32_e32 v2, v3, v2
; CHECK-NEXT: v_and_or_b32 v1, 0x7fffffff, v2, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v1, v0, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.experimental.constrained.rint(float %x, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  ret float %r
}

define amdgpu_kernel void @strict_uniform_sum(ptr addrspace(1) %p) strictfp {
; CHECK-LABEL: {{^}}strict_uniform_sum:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK-NEXT: s_bcnt1_i32_b32 s2, exec_lo
; CHECK-NEXT: v_mbcnt_lo_u32_b32 v1, exec_lo, 0
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_cvt_f32_u32_e32 v0, v0
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: v_mul_f32_e32 v0, 4.0, v0
; CHECK-NEXT: s_mov_b32 s2, exec_lo
; CHECK-NEXT: v_cmpx_eq_u32_e32 0, v1
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_atomic_add_f32 v1, v0, s[0:1]
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_endpgm
  %r = atomicrmw fadd ptr addrspace(1) %p, float 4.0 syncscope("agent") monotonic, !amdgpu.no.fine.grained.memory !{}
  ret void
}

define <3 x i32> @words_of_odd_elements(<2 x i48> %v) {
; CHECK-LABEL: {{^}}words_of_odd_elements:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v4, 0 :: v_dual_and_b32 v3, 0xffff, v3
; CHECK-NEXT: v_and_b32_e32 v1, 0xffff, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v5, 16, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3)
; CHECK-NEXT: v_lshrrev_b64 v[2:3], 16, v[2:3]
; CHECK-NEXT: v_or_b32_e32 v0, v4, v0
; CHECK-NEXT: v_or_b32_e32 v1, v5, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = bitcast <2 x i48> %v to <3 x i32>
  ret <3 x i32> %r
}

define <5 x i16> @five_overflows(<5 x i16> %x, <5 x i16> %y) {
; CHECK-LABEL: {{^}}five_overflows:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_nc_u16 v2.h, v0.l, v3.l
; CHECK-NEXT: v_add_nc_i16 v0.l, v0.l, v3.l clamp
; CHECK-NEXT: v_add_nc_u16 v3.l, v0.h, v3.h
; CHECK-NEXT: v_add_nc_i16 v0.h, v0.h, v3.h clamp
; CHECK-NEXT: v_add_nc_u16 v3.h, v1.l, v4.l
; CHECK-NEXT: v_add_nc_i16 v1.l, v1.l, v4.l clamp
; CHECK-NEXT: v_cmp_ne_u16_e32 vcc_lo, v2.h, v0.l
; CHECK-NEXT: v_add_nc_u16 v4.l, v1.h, v4.h
; CHECK-NEXT: v_add_nc_i16 v1.h, v1.h, v4.h clamp
; CHECK-NEXT: v_add_nc_u16 v4.h, v2.l, v5.l
; CHECK-NEXT: v_add_nc_i16 v2.l, v2.l, v5.l clamp
; CHECK-NEXT: v_cndmask_b32_e64 v5, 0, 1, vcc_lo
; CHECK-NEXT: v_cmp_ne_u16_e32 vcc_lo, v3.l, v0.h
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0, 1, vcc_lo
; CHECK-NEXT: v_cmp_ne_u16_e32 vcc_lo, v3.h, v1.l
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_4) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_perm_b32 v0, v0, v5, 0xc040c00
; CHECK-NEXT: v_cndmask_b32_e64 v3, 0, 1, vcc_lo
; CHECK-NEXT: v_cmp_ne_u16_e32 vcc_lo, v4.l, v1.h
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, 1, vcc_lo
; CHECK-NEXT: v_cmp_ne_u16_e32 vcc_lo, v4.h, v2.l
; CHECK-NEXT: v_perm_b32 v1, v1, v3, 0xc040c00
; CHECK-NEXT: v_cndmask_b32_e64 v2, 0, 1, vcc_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_perm_b32 v2, s0, v2, 0x5040c00
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %both = call { <5 x i16>, <5 x i1> } @llvm.sadd.with.overflow(<5 x i16> %x, <5 x i16> %y)
  %overflows = extractvalue { <5 x i16>, <5 x i1> } %both, 1
  %r = zext <5 x i1> %overflows to <5 x i16>
  ret <5 x i16> %r
}

define <3 x i32> @packed_sixes(<16 x i8> %x) {
; CHECK-LABEL: {{^}}packed_sixes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v16, 0 :: v_dual_and_b32 v1, 63, v1
; CHECK-NEXT: v_and_b32_e32 v0, 63, v0
; CHECK-NEXT: v_and_b32_e32 v6, 63, v6
; CHECK-NEXT: v_and_b32_e32 v7, 63, v7
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_2) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_dual_mov_b32 v17, 0 :: v_dual_lshlrev_b32 v18, 6, v1
; CHECK-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_and_b32 v2, 63, v2
; CHECK-NEXT: v_and_b32_e32 v19, 63, v3
; CHECK-NEXT: v_or_b32_e32 v18, v18, v0
; CHECK-NEXT: v_and_b32_e32 v4, 63, v4
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 12, v2
; CHECK-NEXT: v_mov_b32_e32 v20, v1
; CHECK-NEXT: v_dual_mov_b32 v2, v16 :: v_dual_mov_b32 v3, v17
; CHECK-NEXT: v_lshlrev_b32_e32 v3, 18, v19
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4)
; CHECK-NEXT: v_or_b32_e32 v0, v0, v18
; CHECK-NEXT: v_or_b32_e32 v18, v20, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v6, 4, v6
; CHECK-NEXT: v_and_b32_e32 v8, 63, v8
; CHECK-NEXT: v_or_b32_e32 v2, v2, v16
; CHECK-NEXT: v_or_b32_e32 v0, v3, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v3, 24, v4
; CHECK-NEXT: v_or_b32_e32 v4, v1, v18
; CHECK-NEXT: v_lshlrev_b32_e32 v18, 30, v5
; CHECK-NEXT: v_bfe_u32 v5, v5, 2, 4
; CHECK-NEXT: v_or_b32_e32 v2, v16, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_or_b32_e32 v4, v1, v4
; CHECK-NEXT: v_or_b32_e32 v19, v16, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_or_b32_e32 v4, v5, v4
; CHECK-NEXT: v_mov_b32_e32 v5, v1
; CHECK-NEXT: v_or_b32_e32 v4, v6, v4
; CHECK-NEXT: v_lshlrev_b32_e32 v6, 10, v7
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_or_b32_e32 v4, v6, v4
; CHECK-NEXT: v_lshlrev_b32_e32 v6, 16, v8
; CHECK-NEXT: v_and_b32_e32 v8, 63, v9
; CHECK-NEXT: v_or_b32_e32 v4, v6, v4
; CHECK-NEXT: v_mov_b32_e32 v6, v1
; CHECK-NEXT: v_or_b32_e32 v0, v3, v0
; CHECK-NEXT: v_dual_mov_b32 v2, v16 :: v_dual_mov_b32 v3, v17
; CHECK-NEXT: v_lshlrev_b32_e32 v8, 22, v8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_or_b32_e32 v0, v18, v0
; CHECK-NEXT: v_or_b32_e32 v4, v8, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_or_b32_e32 v0, v5, v0
; CHECK-NEXT: v_or_b32_e32 v0, v5, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_or_b32_e32 v5, v5, v0
; CHECK-NEXT: v_and_b32_e32 v0, 63, v10
; CHECK-NEXT: v_or_b32_e32 v3, v6, v5
; CHECK-NEXT: v_lshlrev_b32_e32 v5, 28, v10
; CHECK-NEXT: v_or_b32_e32 v18, v2, v19
; CHECK-NEXT: v_lshrrev_b64 v[0:1], 4, v[0:1]
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_4)
; CHECK-NEXT: v_or_b32_e32 v3, v6, v3
; CHECK-NEXT: v_or_b32_e32 v4, v5, v4
; CHECK-NEXT: v_or_b32_e32 v7, v2, v18
; CHECK-NEXT: v_lshlrev_b32_e32 v5, 26, v15
; CHECK-NEXT: v_or_b32_e32 v3, v16, v3
; CHECK-NEXT: v_or_b32_e32 v4, v17, v4
; CHECK-NEXT: v_or_b32_e32 v7, v2, v7
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_or_b32_e32 v3, v16, v3
; CHECK-NEXT: v_or_b32_e32 v4, v17, v4
; CHECK-NEXT: v_or_b32_e32 v7, v2, v7
; CHECK-NEXT: v_or_b32_e32 v3, v16, v3
; CHECK-NEXT: v_or_b32_e32 v4, v17, v4
; CHECK-NEXT: v_or_b32_e32 v1, v2, v7
; CHECK-NEXT: v_and_b32_e32 v2, 63, v11
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_or_b32_e32 v0, v0, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 2, v2
; CHECK-NEXT: v_and_b32_e32 v2, 63, v12
; CHECK-NEXT: v_or_b32_e32 v0, v1, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 8, v2
; CHECK-NEXT: v_and_b32_e32 v2, 63, v13
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_or_b32_e32 v0, v1, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 14, v2
; CHECK-NEXT: v_and_b32_e32 v2, 63, v14
; CHECK-NEXT: v_or_b32_e32 v0, v1, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 20, v2
; CHECK-NEXT: v_or_b32_e32 v2, v16, v3
; CHECK-NEXT: v_or_b32_e32 v3, v17, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_or_b32_e32 v4, v1, v0
; CHECK-NEXT: v_or_b32_e32 v0, v16, v2
; CHECK-NEXT: v_or_b32_e32 v1, v17, v3
; CHECK-NEXT: v_or_b32_e32 v2, v5, v4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %sixes = trunc <16 x i8> %x to <16 x i6>
  %r = bitcast <16 x i6> %sixes to <3 x i32>
  ret <3 x i32> %r
}
