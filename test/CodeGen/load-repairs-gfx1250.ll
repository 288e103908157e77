; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1250 %s -o - | FileCheck %s

; The interpreter does not run gfx1250.
; NEEDS: unsigned_offset_to_sum -mcpu=gfx1250
; WRONG: ^global_load_b32 v\d+, v\d+, s\[
define i32 @unsigned_offset(ptr addrspace(1) inreg %p, i32 %o) {
; CHECK-LABEL: {{^}}unsigned_offset:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_add_nc_u64_e32 v[0:1], s[0:1], v[0:1]
; CHECK-NEXT: global_load_b32 v0, v[0:1], off
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  %z = zext i32 %o to i64
  %g = getelementptr i8, ptr addrspace(1) %p, i64 %z
  %r = load i32, ptr addrspace(1) %g
  ret i32 %r
}

define i32 @unsigned_index(ptr addrspace(1) inreg %p, i32 %o) {
; CHECK-LABEL: {{^}}unsigned_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_lshl_add_u64 v[0:1], v[0:1], 2, s[0:1]
; CHECK-NEXT: global_load_b32 v0, v[0:1], off
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  %z = zext i32 %o to i64
  %g = getelementptr i32, ptr addrspace(1) %p, i64 %z
  %r = load i32, ptr addrspace(1) %g
  ret i32 %r
}

define void @scalar_offset(ptr addrspace(1) inreg %p, i32 inreg %o, i32 %x) {
; CHECK-LABEL: {{^}}scalar_offset:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_mov_b32 s3, 0
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: s_add_nc_u64 s[0:1], s[0:1], s[2:3]
; CHECK-NEXT: global_store_b32 v1, v0, s[0:1]
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  %z = zext i32 %o to i64
  %g = getelementptr i8, ptr addrspace(1) %p, i64 %z
  store i32 %x, ptr addrspace(1) %g
  ret void
}

define i32 @signed_index(ptr addrspace(1) inreg %p, i32 %o) {
; CHECK-LABEL: {{^}}signed_index:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: global_load_b32 v0, v0, s[0:1] scale_offset
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  %z = sext i32 %o to i64
  %g = getelementptr i32, ptr addrspace(1) %p, i64 %z
  %r = load i32, ptr addrspace(1) %g
  ret i32 %r
}

; NEEDS: async_lds_address_to_vector -mcpu=gfx1250
define void @uniform_async_load(ptr addrspace(1) inreg %from, ptr addrspace(3) inreg %to) {
; CHECK-LABEL: {{^}}uniform_async_load:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_dual_mov_b32 v0, s2 :: v_dual_mov_b32 v1, 0
; CHECK-NEXT: global_load_async_to_lds_b32 v0, v1, s[0:1]
; CHECK-NEXT: s_set_pc_i64 s[30:31]
  call void @llvm.amdgcn.global.load.async.to.lds.b32(ptr addrspace(1) %from, ptr addrspace(3) %to, i32 0, i32 0)
  ret void
}
