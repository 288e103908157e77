; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 %s -o - | FileCheck %s

define <3 x i16> @reversal(<3 x i16> %x) {
; CHECK-LABEL: {{^}}reversal:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, v0
; CHECK-NEXT: v_bfi_b32 v0, 0xffff, v1, v2
; CHECK-NEXT: v_mov_b32_e32 v1, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <3 x i16> @llvm.vector.reverse(<3 x i16> %x)
  ret <3 x i16> %r
}

define <4 x i32> @splices(<4 x i32> %x, <4 x i32> %y) {
; CHECK-LABEL: {{^}}splices:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v7
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %left = call <4 x i32> @llvm.vector.splice.left(<4 x i32> %x, <4 x i32> %y, i32 1)
  %r = call <4 x i32> @llvm.vector.splice.right(<4 x i32> %y, <4 x i32> %left, i32 1)
  ret <4 x i32> %r
}

define <6 x i32> @subvectors(<4 x i32> %x, <6 x i32> %y) {
; CHECK-LABEL: {{^}}subvectors:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v4
; CHECK-NEXT: v_mov_b32_e32 v1, v5
; CHECK-NEXT: v_mov_b32_e32 v4, v8
; CHECK-NEXT: v_mov_b32_e32 v5, v9
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %part = call <2 x i32> @llvm.vector.extract(<4 x i32> %x, i64 2)
  %r = call <6 x i32> @llvm.vector.insert(<6 x i32> %y, <2 x i32> %part, i64 2)
  ret <6 x i32> %r
}

define i32 @fixed_product(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}fixed_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mad_i64_i32 v[0:1], null, v0, v1, 0
; CHECK-NEXT: v_ashrrev_i64 v[0:1], 16, v[0:1]
; CHECK-NEXT: v_cmp_gt_i64_e32 vcc_lo, 0x7fffffff, v[0:1]
; CHECK-NEXT: v_cndmask_b32_e32 v0, 0x7fffffff, v0, vcc_lo
; CHECK-NEXT: v_cndmask_b32_e32 v1, 0, v1, vcc_lo
; CHECK-NEXT: v_cmp_lt_i64_e32 vcc_lo, 0xffffffff80000000, v[0:1]
; CHECK-NEXT: v_cndmask_b32_e32 v0, 0x80000000, v0, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.smul.fix.sat(i32 %x, i32 %y, i32 16)
  ret i32 %r
}

define i8 @fixed_quotient(i8 %x, i8 %y) {
; CHECK-LABEL: {{^}}fixed_quotient:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_or_b32_e32 v1, 1, v1
; CHECK-NEXT: v_mov_b32_e32 v3, 0
; CHECK-NEXT: v_and_b32_e32 v0, 0xff, v0
; CHECK-NEXT: v_cvt_f32_ubyte0_e32 v2, v1
; CHECK-NEXT: v_sub_nc_u32_sdwa v3, v3, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; CHECK-NEXT: v_lshlrev_b16 v0, 4, v0
; CHECK-NEXT: v_rcp_iflag_f32_e32 v2, v2
; CHECK-NEXT: v_and_b32_e32 v0, 0xffff, v0
; CHECK-NEXT: v_mul_f32_e32 v2, 0x4f7ffffe, v2
; CHECK-NEXT: v_cvt_u32_f32_e32 v2, v2
; CHECK-NEXT: v_mul_lo_u32 v3, v3, v2
; CHECK-NEXT: v_mul_hi_u32 v3, v2, v3
; CHECK-NEXT: v_add_nc_u32_e32 v2, v2, v3
; CHECK-NEXT: v_mul_hi_u32 v2, v0, v2
; CHECK-NEXT: v_mul_u32_u24_sdwa v3, v2, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; CHECK-NEXT: v_sub_nc_u32_e32 v0, v0, v3
; CHECK-NEXT: v_add_nc_u32_e32 v3, 1, v2
; CHECK-NEXT: v_sub_nc_u32_sdwa v4, v0, v1 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
; CHECK-NEXT: v_cmp_ge_u32_sdwa vcc_lo, v0, v1 src0_sel:DWORD src1_sel:BYTE_0
; CHECK-NEXT: v_cndmask_b32_e32 v2, v2, v3, vcc_lo
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v4, vcc_lo
; CHECK-NEXT: v_add_nc_u32_e32 v3, 1, v2
; CHECK-NEXT: v_cmp_ge_u32_sdwa vcc_lo, v0, v1 src0_sel:DWORD src1_sel:BYTE_0
; CHECK-NEXT: v_cndmask_b32_e32 v0, v2, v3, vcc_lo
; CHECK-NEXT: v_min_u16 v0, 0xff, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %d = or i8 %y, 1
  %r = call i8 @llvm.udiv.fix.sat(i8 %x, i8 %d, i32 4)
  ret i8 %r
}

define i8 @carryless_product(i8 %x, i8 %y) {
; CHECK-LABEL: {{^}}carryless_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 1, v1
; CHECK-NEXT: v_and_b32_e32 v3, 2, v1
; CHECK-NEXT: v_and_b32_e32 v4, 4, v1
; CHECK-NEXT: v_and_b32_e32 v5, 8, v1
; CHECK-NEXT: v_mul_lo_u16 v2, v0, v2
; CHECK-NEXT: v_mul_lo_u16 v3, v0, v3
; CHECK-NEXT: v_mul_lo_u16 v4, v0, v4
; CHECK-NEXT: v_mul_lo_u16 v5, v0, v5
; CHECK-NEXT: v_xor_b32_e32 v2, v2, v3
; CHECK-NEXT: v_and_b32_e32 v3, 16, v1
; CHECK-NEXT: v_xor_b32_e32 v2, v2, v4
; CHECK-NEXT: v_and_b32_e32 v4, 32, v1
; CHECK-NEXT: v_mul_lo_u16 v3, v0, v3
; CHECK-NEXT: v_xor_b32_e32 v2, v2, v5
; CHECK-NEXT: v_and_b32_e32 v5, 64, v1
; CHECK-NEXT: v_mul_lo_u16 v4, v0, v4
; CHECK-NEXT: v_and_b32_e32 v1, 0xffffff80, v1
; CHECK-NEXT: v_xor_b32_e32 v2, v2, v3
; CHECK-NEXT: v_mul_lo_u16 v3, v0, v5
; CHECK-NEXT: v_mul_lo_u16 v0, v0, v1
; CHECK-NEXT: v_xor_b32_e32 v2, v2, v4
; CHECK-NEXT: v_xor_b32_e32 v2, v2, v3
; CHECK-NEXT: v_xor_b32_e32 v0, v2, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i8 @llvm.clmul(i8 %x, i8 %y)
  ret i8 %r
}

define void @inline_fill(ptr addrspace(1) %p, i8 %x) {
; CHECK-LABEL: {{^}}inline_fill:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 0xff, v2
; CHECK-NEXT: v_mul_lo_u32 v2, 0x1010101, v2
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: v_mov_b32_e32 v4, v2
; CHECK-NEXT: v_mov_b32_e32 v5, v2
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; CHECK-NEXT: global_store_dwordx2 v[0:1], v[2:3], off offset:15
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.memset.inline(ptr addrspace(1) align 4 %p, i8 %x, i64 23, i1 false)
  ret void
}

define i32 @sanitizer_trap(i32 %x) {
; CHECK-LABEL: {{^}}sanitizer_trap:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_lo_u32 v0, v0, v0
; CHECK-NEXT: s_mov_b32 s4, exec_lo
; CHECK-NEXT: v_and_b32_e32 v1, 3, v0
; CHECK-NEXT: v_cmpx_eq_u32_e32 3, v1
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_trap 2
; CHECK-NEXT: ; divergent unreachable
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = mul i32 %x, %x
  %low = and i32 %r, 3
  %impossible = icmp eq i32 %low, 3
  br i1 %impossible, label %trap, label %done
trap:
  call void @llvm.ubsantrap(i8 3)
  unreachable
done:
  ret i32 %r
}

define <1 x i32> @only_element(<1 x i32> %x, <1 x i32> %part) {
; CHECK-LABEL: {{^}}only_element:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <1 x i32> @llvm.vector.insert(<1 x i32> %x, <1 x i32> %part, i64 0)
  ret <1 x i32> %r
}
