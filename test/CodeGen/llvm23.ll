; NOTE: utils/update_checks.py writes the check lines.
; The inputs of the rules that only LLVM 23 needs.
; RUN: %llc -mcpu=gfx1100 -mattr=+wavefrontsize64 %s -o - | FileCheck %s
; REQUIRES: llvm-23
target triple = "amdgcn-amd-amdhsa"

define i32 @low_bit_of_a_scalar(i32 %x, i32 inreg %u, i32 inreg %w) {
; CHECK-LABEL: {{^}}low_bit_of_a_scalar:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_cmp_lt_i32 s1, 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_mov_b32 s0, s1
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_bitcmp1_b32 s0, 0
; CHECK-NEXT: s_cselect_b64 vcc, -1, 0
; CHECK-NEXT: v_cndmask_b32_e32 v0, 0x4d, v0, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %first = trunc i32 %u to i1
  %stays = icmp slt i32 %w, 0
  br i1 %stays, label %join, label %other
other:
  %second = trunc i32 %w to i1
  call void asm sideeffect "", ""()
  br label %join
join:
  %bit = phi i1 [ %first, %entry ], [ %second, %other ]
  %r = select i1 %bit, i32 %x, i32 77
  ret i32 %r
}

define i32 @low_bit_of_a_short(i32 %x, i16 inreg %u, i16 inreg %w) {
; CHECK-LABEL: {{^}}low_bit_of_a_short:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_add_i32 s0, s0, s1
; CHECK-NEXT: s_mov_b64 s[2:3], exec
; CHECK-NEXT: s_bitcmp1_b32 s0, 0
; CHECK-NEXT: s_cselect_b64 s[0:1], -1, 0
; CHECK-NEXT: v_cmpx_gt_u32_e32 0x3e8, v0
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_and_not1_b64 s[0:1], s[0:1], exec
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0x4d, v0, s[0:1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %sum = add i16 %u, %w
  %bit = trunc i16 %sum to i1
  %small = icmp ult i32 %x, 1000
  br i1 %small, label %other, label %join
other:
  br label %join
join:
  %chosen = phi i1 [ %bit, %entry ], [ false, %other ]
  %r = select i1 %chosen, i32 %x, i32 77
  ret i32 %r
}

define i32 @aligned_bytes(i32 %x, i32 %y, i32 inreg %u) {
; CHECK-LABEL: {{^}}aligned_bytes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_alignbyte_b32 v2, s0, s0, 3
; CHECK-NEXT: v_alignbyte_b32 v0, v0, v1, 1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_readfirstlane_b32 s0, v2
; CHECK-NEXT: v_xor_b32_e32 v0, s0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %divergent = call i32 @llvm.amdgcn.alignbyte(i32 %x, i32 %y, i32 1)
  %uniform = call i32 @llvm.amdgcn.alignbyte(i32 %u, i32 %u, i32 3)
  %r = xor i32 %divergent, %uniform
  ret i32 %r
}

define i32 @defined_word(ptr addrspace(1) inreg %p) {
; CHECK-LABEL: {{^}}defined_word:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s3, 0x27000
; CHECK-NEXT: s_mov_b32 s2, 64
; CHECK-NEXT: s_and_b32 s1, s1, 0xffff
; CHECK-NEXT: buffer_load_b32 v0, off, s[0:3], 0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 64, i32 159744)
  %fat = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %r = load i32, ptr addrspace(7) %fat, !noundef !{}
  ret i32 %r
}

define <2 x i8> @masked_quotients(<2 x i8> %x, <2 x i8> %y) {
; CHECK-LABEL: {{^}}masked_quotients:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bfe_i32 v4, v2, 0, 8
; CHECK-NEXT: v_bfe_i32 v5, v3, 0, 8
; CHECK-NEXT: v_bfe_i32 v10, v0, 0, 8
; CHECK-NEXT: v_bfe_i32 v11, v1, 0, 8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_4) | instid1(VALU_DEP_4)
; CHECK-NEXT: v_cmp_lt_i32_e32 vcc, 0, v4
; CHECK-NEXT: v_cmp_lt_i32_e64 s[0:1], 0, v5
; CHECK-NEXT: v_sub_nc_u32_e32 v12, 0, v10
; CHECK-NEXT: v_sub_nc_u32_e32 v13, 0, v11
; CHECK-NEXT: v_cndmask_b32_e32 v2, 1, v2, vcc
; CHECK-NEXT: v_cndmask_b32_e64 v3, 1, v3, s[0:1]
; CHECK-NEXT: v_max_i32_e32 v12, v10, v12
; CHECK-NEXT: v_max_i32_e32 v13, v11, v13
; CHECK-NEXT: v_bfe_i32 v2, v2, 0, 8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_bfe_i32 v3, v3, 0, 8
; CHECK-NEXT: v_sub_nc_u32_e32 v4, 0, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_3) | instid1(VALU_DEP_4)
; CHECK-NEXT: v_sub_nc_u32_e32 v5, 0, v3
; CHECK-NEXT: v_xor_b32_e32 v6, v11, v3
; CHECK-NEXT: v_xor_b32_e32 v7, v10, v2
; CHECK-NEXT: v_max_i32_e32 v4, v2, v4
; CHECK-NEXT: v_max_i32_e32 v5, v3, v5
; CHECK-NEXT: v_ashrrev_i32_e32 v3, 31, v6
; CHECK-NEXT: v_ashrrev_i32_e32 v2, 31, v7
; CHECK-NEXT: v_cvt_f32_u32_e32 v6, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_3) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_cvt_f32_u32_e32 v7, v5
; CHECK-NEXT: v_sub_nc_u32_e32 v8, 0, v4
; CHECK-NEXT: v_sub_nc_u32_e32 v9, 0, v5
; CHECK-NEXT: v_rcp_iflag_f32_e32 v6, v6
; CHECK-NEXT: v_rcp_iflag_f32_e32 v7, v7
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vdst(0)
; CHECK-NEXT: v_mul_f32_e32 v6, 0x4f7ffffe, v6
; CHECK-NEXT: v_mul_f32_e32 v7, 0x4f7ffffe, v7
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_cvt_u32_f32_e32 v6, v6
; CHECK-NEXT: v_cvt_u32_f32_e32 v7, v7
; CHECK-NEXT: v_mul_lo_u32 v8, v8, v6
; CHECK-NEXT: v_mul_lo_u32 v9, v9, v7
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_mul_hi_u32 v8, v6, v8
; CHECK-NEXT: v_mul_hi_u32 v9, v7, v9
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_add_nc_u32_e32 v6, v6, v8
; CHECK-NEXT: v_add_nc_u32_e32 v7, v7, v9
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_mul_hi_u32 v6, v12, v6
; CHECK-NEXT: v_mul_hi_u32 v7, v13, v7
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_mul_lo_u32 v8, v6, v4
; CHECK-NEXT: v_mul_lo_u32 v9, v7, v5
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_4)
; CHECK-NEXT: v_sub_nc_u32_e32 v8, v12, v8
; CHECK-NEXT: v_add_nc_u32_e32 v12, 1, v6
; CHECK-NEXT: v_add_nc_u32_e32 v10, 1, v7
; CHECK-NEXT: v_sub_nc_u32_e32 v9, v13, v9
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_cmp_ge_u32_e64 s[2:3], v8, v4
; CHECK-NEXT: v_sub_nc_u32_e32 v11, v8, v4
; CHECK-NEXT: v_cmp_ge_u32_e64 s[4:5], v9, v5
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_4)
; CHECK-NEXT: v_cndmask_b32_e64 v6, v6, v12, s[2:3]
; CHECK-NEXT: v_cndmask_b32_e64 v8, v8, v11, s[2:3]
; CHECK-NEXT: v_sub_nc_u32_e32 v12, v9, v5
; CHECK-NEXT: v_cndmask_b32_e64 v7, v7, v10, s[4:5]
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_4) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_add_nc_u32_e32 v10, 1, v6
; CHECK-NEXT: v_cmp_ge_u32_e64 s[2:3], v8, v4
; CHECK-NEXT: s_waitcnt_depctr depctr_va_sdst(0)
; CHECK-NEXT: v_cndmask_b32_e64 v9, v9, v12, s[4:5]
; CHECK-NEXT: v_add_nc_u32_e32 v11, 1, v7
; CHECK-NEXT: v_cndmask_b32_e64 v4, v6, v10, s[2:3]
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_cmp_ge_u32_e64 s[2:3], v9, v5
; CHECK-NEXT: s_waitcnt_depctr depctr_va_sdst(0)
; CHECK-NEXT: v_xor_b32_e32 v4, v4, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_cndmask_b32_e64 v5, v7, v11, s[2:3]
; CHECK-NEXT: v_sub_nc_u32_e32 v2, v4, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_xor_b32_e32 v5, v5, v3
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_sub_nc_u32_e32 v3, v5, v3
; CHECK-NEXT: v_cndmask_b32_e64 v1, v1, v3, s[0:1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %mask = icmp sgt <2 x i8> %y, zeroinitializer
  %q = call <2 x i8> @llvm.masked.sdiv(<2 x i8> %x, <2 x i8> %y, <2 x i1> %mask)
  %r = select <2 x i1> %mask, <2 x i8> %q, <2 x i8> %x
  ret <2 x i8> %r
}

define float @magnitude_as_addend(float %z) {
; CHECK-LABEL: {{^}}magnitude_as_addend:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 0x7fffffff, v0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_dot2acc_f32_f16 v0, 0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %size = call float @llvm.fabs(float %z)
  %r = call float @llvm.amdgcn.fdot2(<2 x half> zeroinitializer, <2 x half> zeroinitializer, float %size, i1 false)
  ret float %r
}

define i32 @moved_bits(i32 %x) {
; CHECK-LABEL: {{^}}moved_bits:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v1, 0xff0f, v0
; CHECK-NEXT: v_and_b32_e32 v0, 0xff00, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_xor_b32_e32 v1, v1, v0
; CHECK-NEXT: v_lshrrev_b32_e32 v0, 4, v0
; CHECK-NEXT: v_or_b32_e32 v0, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.pext(i32 %x, i32 65295)
  ret i32 %r
}

define <4 x i32> @spliced(<4 x i32> %x, <4 x i32> %y, i32 %n) {
; CHECK-LABEL: {{^}}spliced:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v8, 3, v8
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_add_nc_u32_e32 v8, 3, v8
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 1, v8
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v1, vcc
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 2, v8
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vcc(0)
; CHECK-NEXT: v_mov_b32_e32 v1, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_3) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v2, vcc
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 3, v8
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vcc(0)
; CHECK-NEXT: v_mov_b32_e32 v2, v5
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v3, vcc
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 4, v8
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vcc(0)
; CHECK-NEXT: v_mov_b32_e32 v3, v6
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v4, vcc
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 5, v8
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vcc(0)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v5, vcc
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 6, v8
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vcc(0)
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v6, vcc
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 7, v8
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vcc(0)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v7, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %few = and i32 %n, 3
  %left = call <4 x i32> @llvm.vector.splice.left(<4 x i32> %x, <4 x i32> %y, i32 %few)
  %r = call <4 x i32> @llvm.vector.splice.right(<4 x i32> %left, <4 x i32> %y, i32 1)
  ret <4 x i32> %r
}

define i16 @last_positive(<2 x i16> %x, <2 x i32> %y, i16 %none) {
; CHECK-LABEL: {{^}}last_positive:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_lt_i32_e32 vcc, 0, v1
; CHECK-NEXT: v_lshrrev_b32_e32 v4, 16, v0
; CHECK-NEXT: v_cndmask_b32_e32 v0, v3, v0, vcc
; CHECK-NEXT: v_cmp_lt_i32_e32 vcc, 0, v2
; CHECK-NEXT: s_waitcnt_depctr depctr_va_vcc(0)
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v4, vcc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %mask = icmp sgt <2 x i32> %y, zeroinitializer
  %r = call i16 @llvm.experimental.vector.extract.last.active(<2 x i16> %x, <2 x i1> %mask, i16 %none)
  ret i16 %r
}

define i64 @changed_half(i64 %x, i32 %y) {
; CHECK-LABEL: {{^}}changed_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v1, v1, v2
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %halves = bitcast i64 %x to <2 x i32>
  %changed = insertelement <2 x i32> %halves, i32 %y, i32 1
  %other = bitcast <2 x i32> %changed to i64
  %r = xor i64 %x, %other
  ret i64 %r
}

define i32 @reduced(i32 %x) {
; CHECK-LABEL: {{^}}reduced:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b64 s[0:1], exec
; CHECK-NEXT: s_mov_b32 s2, 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: s_ctz_i32_b64 s3, s[0:1]
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: v_readlane_b32 s4, v0, s3
; CHECK-NEXT: s_bitset0_b64 s[0:1], s3
; CHECK-NEXT: s_add_i32 s2, s2, s4
; CHECK-NEXT: s_cmp_lg_u64 s[0:1], 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %x, i32 2)
  ret i32 %r
}

define i32 @offset_less_a_product(<4 x i32> inreg %d, i32 inreg %k) {
; CHECK-LABEL: {{^}}offset_less_a_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s4, s16, 28
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; CHECK-NEXT: s_mul_i32 s4, s4, -12
; CHECK-NEXT: s_addk_i32 s4, 0x190
; CHECK-NEXT: s_buffer_load_b32 s0, s[0:3], s4 offset:0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %j = and i32 %k, 28
  %m = mul nuw i32 %j, 12
  %o = sub nuw i32 400, %m
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %o, i32 0)
  ret i32 %r
}

; The load must keep its policy.
define i32 @coherent_word_of_any_buffer(<4 x i32> %d, i32 inreg %o) {
; CHECK-LABEL: {{^}}coherent_word_of_any_buffer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v5, s0
; CHECK-NEXT: s_mov_b64 s[2:3], exec
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: v_readfirstlane_b32 s4, v0
; CHECK-NEXT: v_readfirstlane_b32 s5, v1
; CHECK-NEXT: v_readfirstlane_b32 s6, v2
; CHECK-NEXT: v_readfirstlane_b32 s7, v3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_cmp_eq_u64_e32 vcc, s[4:5], v[0:1]
; CHECK-NEXT: v_cmp_eq_u64_e64 s[0:1], s[6:7], v[2:3]
; CHECK-NEXT: s_and_b64 s[0:1], vcc, s[0:1]
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], s[0:1]
; CHECK-NEXT: buffer_load_b32 v4, v5, s[4:7], 0 offen glc
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_xor_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_mov_b64 exec, s[2:3]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %d, i32 %o, i32 1)
  ret i32 %r
}
