; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

define i128 @wide_remainder(i128 %x) {
; CHECK-LABEL: {{^}}wide_remainder:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_ashrrev_i32_e32 v4, 31, v3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_and_b32_e32 v4, 0xfff, v4
; CHECK-NEXT: v_add_co_u32 v4, vcc_lo, v0, v4
; CHECK-NEXT: v_add_co_ci_u32_e32 v5, vcc_lo, 0, v1, vcc_lo
; CHECK-NEXT: v_add_co_ci_u32_e32 v6, vcc_lo, 0, v2, vcc_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_and_b32_e32 v4, 0xfffff000, v4
; CHECK-NEXT: v_add_co_ci_u32_e64 v7, null, 0, v3, vcc_lo
; CHECK-NEXT: v_sub_co_u32 v0, vcc_lo, v0, v4
; CHECK-NEXT: v_sub_co_ci_u32_e32 v1, vcc_lo, v1, v5, vcc_lo
; CHECK-NEXT: v_sub_co_ci_u32_e32 v2, vcc_lo, v2, v6, vcc_lo
; CHECK-NEXT: v_sub_co_ci_u32_e64 v3, null, v3, v7, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = srem i128 %x, 4096
  ret i128 %r
}

define float @fraction_less_whole(float %x) {
; CHECK-LABEL: {{^}}fraction_less_whole:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_trunc_f32_e32 v1, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_sub_f32_e32 v2, v0, v1
; CHECK-NEXT: v_cmp_neq_f32_e32 vcc_lo, v0, v1
; CHECK-NEXT: v_cndmask_b32_e32 v2, 0, v2, vcc_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_bfi_b32 v0, 0x7fffffff, v2, v0
; CHECK-NEXT: v_sub_f32_e32 v0, v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %both = call { float, float } @llvm.modf(float %x)
  %fraction = extractvalue { float, float } %both, 0
  %whole = extractvalue { float, float } %both, 1
  %r = fsub float %fraction, %whole
  ret float %r
}

define i16 @short_exponent(float nofpclass(nan inf) %x) {
; CHECK-LABEL: {{^}}short_exponent:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_frexp_exp_i32_f32_e32 v0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %both = call { float, i16 } @llvm.frexp.f32.i16(float %x)
  %r = extractvalue { float, i16 } %both, 1
  ret i16 %r
}

define i64 @seven_longs(i64 %x, i32 %i) {
; CHECK-LABEL: {{^}}seven_longs:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 2, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc_lo, 3, v2
; CHECK-NEXT: v_dual_cndmask_b32 v0, 5, v0 :: v_dual_cndmask_b32 v1, 0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %some = insertelement <7 x i64> poison, i64 %x, i32 3
  %frozen = freeze <7 x i64> %some
  %place = and i32 %i, 2
  %changed = insertelement <7 x i64> %frozen, i64 5, i32 %place
  %r = extractelement <7 x i64> %changed, i32 3
  ret i64 %r
}

define float @fenced_product(float %x, float %y) {
; CHECK-LABEL: {{^}}fenced_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v1, v0, v1
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_add_f32_e32 v0, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %product = fmul contract float %x, %y
  %fenced = call float @llvm.arithmetic.fence(float %product)
  %r = fadd contract float %fenced, %x
  ret float %r
}

; The conversion stays between the two changes.
define half @rounded_up(float %x) strictfp {
; CHECK-LABEL: {{^}}rounded_up:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_round_mode 0x5
; CHECK-NEXT: v_mov_b16_e32 v1.h, 0
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: v_cvt_f16_f32_e32 v1.l, v0
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_round_mode 0x0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.set.rounding(i32 2) strictfp
  %r = call half @llvm.experimental.constrained.fptrunc(float %x, metadata !"round.upward", metadata !"fpexcept.strict") strictfp
  call void @llvm.set.rounding(i32 1) strictfp
  ret half %r
}

define i32 @exchanged_rounding(i32 %mode) {
; CHECK-LABEL: {{^}}exchanged_rounding:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_nc_u32_e32 v1, -4, v0
; CHECK-NEXT: s_mov_b32 s0, 0x1c84a50f
; CHECK-NEXT: s_mov_b32 s1, 0xb73e62d9
; CHECK-NEXT: s_getreg_b32 s2, hwreg(HW_REG_MODE, 0, 4)
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK-NEXT: s_lshl_b32 s2, s2, 2
; CHECK-NEXT: v_min_u32_e32 v0, v0, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: v_lshrrev_b64 v[0:1], v0, s[0:1]
; CHECK-NEXT: s_mov_b32 s0, 0xeb24da71
; CHECK-NEXT: s_mov_b32 s1, 0xc96f385
; CHECK-NEXT: s_lshr_b64 s[0:1], s[0:1], s2
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: s_and_b32 s0, s0, 15
; CHECK-NEXT: v_and_b32_e32 v0, 15, v0
; CHECK-NEXT: s_add_i32 s2, s0, 4
; CHECK-NEXT: s_cmp_lt_u32 s0, 4
; CHECK-NEXT: s_cselect_b32 s0, s0, s2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_readfirstlane_b32 s1, v0
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setreg_b32 hwreg(HW_REG_MODE, 0, 4), s1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.get.rounding()
  call void @llvm.set.rounding(i32 %mode)
  ret i32 %r
}

define i32 @float_mode() {
; CHECK-LABEL: {{^}}float_mode:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_getreg_b32 s0, hwreg(HW_REG_MODE, 0, 24)
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: s_and_b32 s0, s0, 0x87f3ff
; CHECK-NEXT: s_setreg_b32 hwreg(HW_REG_TRAPSTS), s0
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.get.fpmode.i32()
  call void @llvm.amdgcn.s.setreg(i32 63491, i32 %r)
  ret i32 %r
}

; NEEDS: foreign_pointer_to_integer -mcpu=gfx1100
define void @foreign_pointer(ptr addrspace(1) %slot, ptr addrspace(300) %p) {
; CHECK-LABEL: {{^}}foreign_pointer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_store_b64 v[0:1], v[2:3], off
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store ptr addrspace(300) %p, ptr addrspace(1) %slot
  ret void
}

define float @atomic_minimum(ptr %p, float %x) {
; CHECK-LABEL: {{^}}atomic_minimum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: flat_atomic_min_f32 v0, v[0:1], v2 glc
; CHECK-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call float @llvm.amdgcn.flat.atomic.fmin.num(ptr %p, float %x)
  ret float %r
}

define void @written_register(i32 %x) {
; CHECK-LABEL: {{^}}written_register:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_readfirstlane_b32 s0, v0
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_mov_b32 m0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.write_register(metadata !{!"m0"}, i32 %x)
  call void asm sideeffect "", ""()
  ret void
}

define spir_kernel void @spir(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}spir:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_store_b32 v0, v0, s[0:1]
; CHECK-NEXT: s_endpgm
  store i32 0, ptr addrspace(1) %p
  ret void
}

declare i32 @llvm.nonesuch(i32)

; NEEDS: unknown_intrinsic_to_function -mcpu=gfx1100
; WRONG: \A(?![\s\S]*llvm\.nonesuch)
define i32 @unknown_intrinsic(i32 %x) {
; CHECK-LABEL: {{^}}unknown_intrinsic:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s0, llvm.nonesuch@abs32@lo
; CHECK-NEXT: s_mov_b32 s1, llvm.nonesuch@abs32@hi
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_setpc_b64 s[0:1]
  %r = tail call i32 @llvm.nonesuch(i32 %x)
  ret i32 %r
}

define i32 @insert_out_of_range(<16 x i32> %v, i32 %kept, i32 inreg %x) {
; CHECK-LABEL: {{^}}insert_out_of_range:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s1, s0, 31
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_min_u32 m0, s1, 15
; CHECK-NEXT: s_cmp_lt_u32 s1, 16
; CHECK-NEXT: v_movreld_b32_e32 v0, 5
; CHECK-NEXT: s_cselect_b32 vcc_lo, -1, 0
; CHECK-NEXT: s_lshr_b32 m0, s0, 28
; CHECK-NEXT: v_movrels_b32_e32 v0, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_dual_cndmask_b32 v1, 0, v15 :: v_dual_cndmask_b32 v0, 0, v0
; CHECK-NEXT: v_add3_u32 v0, v1, v0, v16
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %i = and i32 %x, 31
  %changed = insertelement <16 x i32> %v, i32 5, i32 %i
  %last = extractelement <16 x i32> %changed, i32 15
  %inside = icmp ult i32 %i, 16
  %chosen = select i1 %inside, i32 %last, i32 0
  %j = lshr i32 %x, 28
  %other = extractelement <16 x i32> %changed, i32 %j
  %second = select i1 %inside, i32 %other, i32 0
  %sum = add i32 %chosen, %second
  %r = add i32 %sum, %kept
  ret i32 %r
}
