; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefix=GFX942
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefix=GFX1100
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefix=GFX1200
; RUN: %llc -mcpu=gfx1100 %s -o - | llvm-mc -triple=amdgcn-mesa-mesa3d -mcpu=gfx1100 -o /dev/null

define i32 @step(i32 %x, i32 %y) {
; GFX942-LABEL: {{^}}step:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_dpp v0, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_sub_u32_e32 v0, v1, v0
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}step:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_dpp v0, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_sub_nc_u32_e32 v0, v1, v0
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}step:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_dpp v0, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1200-NEXT: v_sub_nc_u32_e32 v0, v1, v0
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %n = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %x, i32 273, i32 15, i32 15, i1 true)
  %r = sub i32 %y, %n
  ret i32 %r
}

define void @swap_short(i32 %x, ptr addrspace(1) %p) {
; GFX942-LABEL: {{^}}swap_short:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_dpp v0, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_mov_b32_e32 v4, v1
; GFX942-NEXT: v_mov_b32_e32 v5, v2
; GFX942-NEXT: v_bfe_i32 v0, v0, 0, 16
; GFX942-NEXT: global_store_dword v[4:5], v0, off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}swap_short:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_dpp v0, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_bfe_i32 v0, v0, 0, 16
; GFX1100-NEXT: global_store_b32 v[1:2], v0, off
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}swap_short:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_bfe_i32_e64_dpp v0, v0, 0, 16 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: global_store_b32 v[1:2], v0, off
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %n = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %t = trunc i32 %n to i16
  %r = sext i16 %t to i32
  store i32 %r, ptr addrspace(1) %p
  ret void
}

define i64 @wide_step(i64 %x, i64 %y) {
; GFX942-LABEL: {{^}}wide_step:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v5, 0
; GFX942-NEXT: v_mov_b32_e32 v4, 0
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_mov_b32_dpp v5, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_mov_b32_dpp v4, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_sub_co_u32_e32 v0, vcc, v2, v5
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_subb_co_u32_e32 v1, vcc, v3, v4, vcc
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}wide_step:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v4, 0 :: v_dual_mov_b32 v5, 0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_mov_b32_dpp v4, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_mov_b32_dpp v5, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_sub_co_u32 v0, vcc_lo, v2, v4
; GFX1100-NEXT: v_sub_co_ci_u32_e64 v1, null, v3, v5, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}wide_step:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_dual_mov_b32 v4, 0 :: v_dual_mov_b32 v5, 0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1200-NEXT: v_mov_b32_dpp v4, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_mov_b32_dpp v5, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_sub_co_u32 v0, vcc_lo, v2, v4
; GFX1200-NEXT: s_wait_alu depctr_va_vcc(0)
; GFX1200-NEXT: v_sub_co_ci_u32_e64 v1, null, v3, v5, vcc_lo
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i64 @llvm.amdgcn.update.dpp.i64(i64 0, i64 %x, i32 273, i32 15, i32 15, i1 true)
  %r = sub i64 %y, %a
  ret i64 %r
}

define i32 @shift_by_neighbour(i32 %x, i32 %y) {
; GFX942-LABEL: {{^}}shift_by_neighbour:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v2, 0
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_mov_b32_dpp v2, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_lshlrev_b32_e32 v0, v2, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}shift_by_neighbour:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_lshlrev_b32_dpp v0, v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}shift_by_neighbour:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_lshlrev_b32_dpp v0, v0, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 true)
  %r = shl i32 %y, %a
  ret i32 %r
}

define <2 x i32> @mirrored_sums(i32 %x, i32 %y) {
; GFX942-LABEL: {{^}}mirrored_sums:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_dpp v2, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_mov_b32_dpp v3, v1 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_add_u32_e32 v2, v2, v1
; GFX942-NEXT: v_add_u32_e32 v1, v3, v0
; GFX942-NEXT: v_mov_b32_e32 v0, v2
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}mirrored_sums:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_dpp v2, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_mov_b32_dpp v3, v1 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_add_nc_u32_e32 v2, v2, v1
; GFX1100-NEXT: v_add_nc_u32_e32 v1, v3, v0
; GFX1100-NEXT: v_mov_b32_e32 v0, v2
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}mirrored_sums:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_dpp v2, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_mov_b32_dpp v3, v1 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1200-NEXT: v_add_nc_u32_e32 v2, v2, v1
; GFX1200-NEXT: v_add_nc_u32_e32 v1, v3, v0
; GFX1200-NEXT: v_mov_b32_e32 v0, v2
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %b = call i32 @llvm.amdgcn.update.dpp.i32(i32 poison, i32 %y, i32 177, i32 15, i32 15, i1 true)
  %r = add i32 %a, %y
  %s = add i32 %b, %x
  %v = insertelement <2 x i32> poison, i32 %r, i32 0
  %w = insertelement <2 x i32> %v, i32 %s, i32 1
  ret <2 x i32> %w
}

define i32 @moved_constant(i32 %x) {
; GFX942-LABEL: {{^}}moved_constant:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: v_mov_b32_e32 v2, 1
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_mov_b32_dpp v1, v2 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_add_u32_e64 v0, v1, v0 clamp
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}moved_constant:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v2, 1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mov_b32_dpp v1, v2 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_add_nc_u32_e64 v0, v1, v0 clamp
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}moved_constant:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v2, 1
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1200-NEXT: v_mov_b32_dpp v1, v2 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_add_nc_u32_e64 v0, v1, v0 clamp
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 1, i32 273, i32 15, i32 15, i1 true)
  %r = call i32 @llvm.uadd.sat(i32 %a, i32 %x)
  ret i32 %r
}

define i32 @moved_scalar(i32 %x, i32 inreg %s) {
; GFX942-LABEL: {{^}}moved_scalar:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: v_mov_b32_e32 v2, s0
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_mov_b32_dpp v1, v2 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_add_u32_e64 v0, v1, v0 clamp
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}moved_scalar:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v2, s0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mov_b32_dpp v1, v2 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_add_nc_u32_e64 v0, v1, v0 clamp
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}moved_scalar:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v2, s0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1200-NEXT: v_mov_b32_dpp v1, v2 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_add_nc_u32_e64 v0, v1, v0 clamp
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %s, i32 273, i32 15, i32 15, i1 true)
  %r = call i32 @llvm.uadd.sat(i32 %a, i32 %x)
  ret i32 %r
}

define i32 @scalar_addend(i32 %x, i32 inreg %s) {
; GFX942-LABEL: {{^}}scalar_addend:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_mov_b32_dpp v1, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_add_u32_e64 v0, v1, s0 clamp
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}scalar_addend:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_e32 v1, 0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mov_b32_dpp v1, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_add_nc_u32_e64 v0, v1, s0 clamp
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}scalar_addend:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_add_nc_u32_e64_dpp v0, v0, s0 clamp row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 true)
  %r = call i32 @llvm.uadd.sat(i32 %a, i32 %s)
  ret i32 %r
}

define i32 @short_product(i32 %x, i32 %y) {
; GFX942-LABEL: {{^}}short_product:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v2, 1
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_mov_b32_dpp v2, v0 row_shr:1 row_mask:0xf bank_mask:0xf
; GFX942-NEXT: v_mul_u32_u24_e32 v0, v2, v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}short_product:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_e32 v2, 1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mov_b32_dpp v2, v0 row_shr:1 row_mask:0xf bank_mask:0xf
; GFX1100-NEXT: v_mul_u32_u24_e32 v0, v2, v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}short_product:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v2, 1
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1200-NEXT: v_mov_b32_dpp v2, v0 row_shr:1 row_mask:0xf bank_mask:0xf
; GFX1200-NEXT: v_mul_u32_u24_e32 v0, v2, v1
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 1, i32 %x, i32 273, i32 15, i32 15, i1 false)
  %r = call i32 @llvm.amdgcn.mul.u24(i32 %a, i32 %y)
  ret i32 %r
}

define i64 @carry_in_some_rows(i32 %x, i64 %y) {
; GFX942-LABEL: {{^}}carry_in_some_rows:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v5, v2
; GFX942-NEXT: v_mov_b32_e32 v2, 0
; GFX942-NEXT: v_mov_b32_e32 v4, v1
; GFX942-NEXT: v_mov_b32_e32 v3, 0
; GFX942-NEXT: v_mov_b32_dpp v2, v0 row_shr:1 row_mask:0x3 bank_mask:0xf
; GFX942-NEXT: v_lshl_add_u64 v[0:1], v[2:3], 0, v[4:5]
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}carry_in_some_rows:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_e32 v3, 0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mov_b32_dpp v3, v0 row_shr:1 row_mask:0x3 bank_mask:0xf
; GFX1100-NEXT: v_add_co_u32 v0, vcc_lo, v3, v1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add_co_ci_u32_e64 v1, null, 0, v2, vcc_lo
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}carry_in_some_rows:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v3, 0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1200-NEXT: v_mov_b32_dpp v3, v0 row_shr:1 row_mask:0x3 bank_mask:0xf
; GFX1200-NEXT: v_add_co_u32 v0, vcc_lo, v3, v1
; GFX1200-NEXT: s_wait_alu depctr_va_vcc(0)
; GFX1200-NEXT: v_add_co_ci_u32_e64 v1, null, 0, v2, vcc_lo
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 3, i32 15, i1 false)
  %z = zext i32 %a to i64
  %r = add i64 %z, %y
  ret i64 %r
}

define i64 @wide_shift_by_neighbour(i32 %x, i64 %y) {
; GFX942-LABEL: {{^}}wide_shift_by_neighbour:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v4, v1
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: v_mov_b32_e32 v5, v2
; GFX942-NEXT: s_nop 0
; GFX942-NEXT: v_mov_b32_dpp v1, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_lshlrev_b64 v[0:1], v1, v[4:5]
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}wide_shift_by_neighbour:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_e32 v3, 0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mov_b32_dpp v3, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_lshlrev_b64 v[0:1], v3, v[1:2]
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}wide_shift_by_neighbour:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v3, 0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1200-NEXT: v_mov_b32_dpp v3, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_lshlrev_b64_e32 v[0:1], v3, v[1:2]
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %n = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 273, i32 15, i32 15, i1 true)
  %amount = zext i32 %n to i64
  %r = shl i64 %y, %amount
  ret i64 %r
}

define double @extended_neighbour(float %x) {
; GFX942-LABEL: {{^}}extended_neighbour:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v1, 0
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_mov_b32_dpp v1, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_cvt_f64_f32_e32 v[0:1], v1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}extended_neighbour:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_mov_b32_e32 v1, 0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_mov_b32_dpp v1, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_cvt_f64_f32_e32 v[0:1], v1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}extended_neighbour:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v1, 0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1200-NEXT: v_mov_b32_dpp v1, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_cvt_f64_f32_e32 v[0:1], v1
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %n = call float @llvm.amdgcn.update.dpp.f32(float 0.0, float %x, i32 273, i32 15, i32 15, i1 true)
  %r = fpext float %n to double
  ret double %r
}

define i32 @stored_and_added(i64 %x, i32 %y, ptr addrspace(1) %p) {
; GFX942-LABEL: {{^}}stored_and_added:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v7, v4
; GFX942-NEXT: v_mov_b32_e32 v4, 0
; GFX942-NEXT: v_mov_b32_e32 v5, 0
; GFX942-NEXT: v_mov_b32_e32 v6, v3
; GFX942-NEXT: v_mov_b32_dpp v4, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_mov_b32_dpp v5, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: v_add_u32_e32 v0, v4, v2
; GFX942-NEXT: global_store_dwordx2 v[6:7], v[4:5], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}stored_and_added:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_dual_mov_b32 v5, 0 :: v_dual_mov_b32 v6, 0
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1100-NEXT: v_mov_b32_dpp v5, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_mov_b32_dpp v6, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: v_add_nc_u32_e32 v0, v5, v2
; GFX1100-NEXT: global_store_b64 v[3:4], v[5:6], off
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}stored_and_added:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_dual_mov_b32 v5, 0 :: v_dual_mov_b32 v6, 0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
; GFX1200-NEXT: v_mov_b32_dpp v5, v0 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_mov_b32_dpp v6, v1 row_shr:1 row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: v_add_nc_u32_e32 v0, v5, v2
; GFX1200-NEXT: global_store_b64 v[3:4], v[5:6], off
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %n = call i64 @llvm.amdgcn.update.dpp.i64(i64 0, i64 %x, i32 273, i32 15, i32 15, i1 true)
  store i64 %n, ptr addrspace(1) %p
  %low = trunc i64 %n to i32
  %r = add i32 %low, %y
  ret i32 %r
}

define i32 @reduction_stays_combined(i32 %x) {
; GFX942-LABEL: {{^}}reduction_stays_combined:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_add_u32_dpp v0, v0, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_add_u32_dpp v0, v0, v0 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1100-LABEL: {{^}}reduction_stays_combined:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_add_nc_u32_dpp v0, v0, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1100-NEXT: v_add_nc_u32_dpp v0, v0, v0 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1100-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}reduction_stays_combined:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_add_nc_u32_dpp v0, v0, v0 quad_perm:[1,0,3,2] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1200-NEXT: v_add_nc_u32_dpp v0, v0, v0 quad_perm:[2,3,0,1] row_mask:0xf bank_mask:0xf bound_ctrl:1
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %a = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %x, i32 177, i32 15, i32 15, i1 true)
  %pairs = add i32 %x, %a
  %b = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %pairs, i32 78, i32 15, i32 15, i1 true)
  %r = add i32 %pairs, %b
  ret i32 %r
}
