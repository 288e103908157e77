; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1201 -O1 %s -o - | FileCheck %s

define <2 x half> @less_a_negated_half(half %x, <2 x half> %y) {
; CHECK-LABEL: {{^}}less_a_negated_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_xor_b32_e32 v2, 0x8000, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_perm_b32 v0, v0, v2, 0x5040100
; CHECK-NEXT: v_pk_add_f16 v0, v1, v0 neg_lo:[0,1] neg_hi:[0,1]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %n = fneg half %x
  %a = insertelement <2 x half> poison, half %n, i32 0
  %b = insertelement <2 x half> %a, half %x, i32 1
  %r = fsub <2 x half> %y, %b
  ret <2 x half> %r
}

define i32 @index_from_a_second_pointer(<16 x i32> %w, i32 inreg %x, i32 inreg %y) {
; CHECK-LABEL: {{^}}index_from_a_second_pointer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_and_b32 s0, s1, 7
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_add_co_u32 m0, s0, 4
; CHECK-NEXT: v_movrels_b32_e32 v0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %x1 = and i32 %x, 7
  %y1 = and i32 %y, 7
  %x2 = inttoptr i32 %x1 to ptr addrspace(3)
  %y2 = inttoptr i32 %y1 to ptr addrspace(3)
  %q0 = insertelement <2 x ptr addrspace(3)> poison, ptr addrspace(3) %x2, i32 0
  %q = insertelement <2 x ptr addrspace(3)> %q0, ptr addrspace(3) %y2, i32 1
  %v = freeze <2 x ptr addrspace(3)> %q
  %p = extractelement <2 x ptr addrspace(3)> %v, i32 1
  %g = getelementptr nuw i8, ptr addrspace(3) %p, i32 4
  %i = ptrtoint ptr addrspace(3) %g to i32
  %l = extractelement <16 x i32> %w, i32 %i
  ret i32 %l
}

define <8 x half> @floors_of_a_constant_word(<2 x double> inreg %x) {
; CHECK-LABEL: {{^}}floors_of_a_constant_word:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_lshr_b32 s0, s2, 16
; CHECK-NEXT: s_lshr_b32 s1, s3, 16
; CHECK-NEXT: s_mov_b32 s5, 2.0
; CHECK-NEXT: s_floor_f16 s4, 0
; CHECK-NEXT: s_floor_f16 s6, 0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_floor_f16 s5, s5
; CHECK-NEXT: s_floor_f16 s7, 0x4000
; CHECK-NEXT: s_floor_f16 s2, s2
; CHECK-NEXT: s_floor_f16 s0, s0
; CHECK-NEXT: s_floor_f16 s3, s3
; CHECK-NEXT: s_floor_f16 s1, s1
; CHECK-NEXT: s_pack_ll_b32_b16 s4, s4, s6
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_pack_ll_b32_b16 s5, s5, s7
; CHECK-NEXT: s_pack_ll_b32_b16 s0, s2, s0
; CHECK-NEXT: s_pack_ll_b32_b16 s1, s3, s1
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: v_dual_mov_b32 v0, s4 :: v_dual_mov_b32 v1, s5
; CHECK-NEXT: v_dual_mov_b32 v2, s0 :: v_dual_mov_b32 v3, s1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %doubles = shufflevector <2 x double> %x, <2 x double> splat (double 2.0), <2 x i32> <i32 3, i32 1>
  %halves = bitcast <2 x double> %doubles to <8 x half>
  %r = call <8 x half> @llvm.floor(<8 x half> %halves)
  ret <8 x half> %r
}
