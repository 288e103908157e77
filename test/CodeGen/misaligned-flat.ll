; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1010 %s -o - | FileCheck %s --check-prefixes=WGP
; RUN: %llc -mcpu=gfx1010 -mattr=+cumode %s -o - | FileCheck %s --check-prefixes=CU

define void @copy(ptr %to, ptr %from) {
; WGP-LABEL: {{^}}copy:
; WGP-NEXT: ; %bb.0:
; WGP-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; WGP-NEXT: flat_load_dwordx2 v[4:5], v[2:3]
; WGP-NEXT: v_add_co_u32 v2, vcc_lo, v2, 8
; WGP-NEXT: v_add_co_ci_u32_e32 v3, vcc_lo, 0, v3, vcc_lo
; WGP-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; WGP-NEXT: flat_store_dwordx2 v[0:1], v[4:5]
; WGP-NEXT: flat_load_dwordx2 v[2:3], v[2:3]
; WGP-NEXT: v_add_co_u32 v0, vcc_lo, v0, 8
; WGP-NEXT: v_add_co_ci_u32_e32 v1, vcc_lo, 0, v1, vcc_lo
; WGP-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; WGP-NEXT: flat_store_dwordx2 v[0:1], v[2:3]
; WGP-NEXT: s_waitcnt lgkmcnt(0)
; WGP-NEXT: s_setpc_b64 s[30:31]
; CU-LABEL: {{^}}copy:
; CU-NEXT: ; %bb.0:
; CU-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CU-NEXT: flat_load_dwordx4 v[2:5], v[2:3]
; CU-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CU-NEXT: flat_store_dwordx4 v[0:1], v[2:5]
; CU-NEXT: s_waitcnt lgkmcnt(0)
; CU-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.memcpy(ptr align 8 %to, ptr align 8 %from, i64 16, i1 false)
  ret void
}

define <2 x ptr addrspace(3)> @pointers(ptr %p) {
; WGP-LABEL: {{^}}pointers:
; WGP-NEXT: ; %bb.0:
; WGP-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; WGP-NEXT: v_add_co_u32 v4, vcc_lo, v0, 4
; WGP-NEXT: v_add_co_ci_u32_e32 v5, vcc_lo, 0, v1, vcc_lo
; WGP-NEXT: s_clause 0x1
; WGP-NEXT: flat_load_dword v2, v[0:1]
; WGP-NEXT: flat_load_dword v3, v[4:5]
; WGP-NEXT: s_waitcnt vmcnt(1) lgkmcnt(1)
; WGP-NEXT: v_mov_b32_e32 v0, v2
; WGP-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; WGP-NEXT: v_mov_b32_e32 v1, v3
; WGP-NEXT: s_setpc_b64 s[30:31]
; CU-LABEL: {{^}}pointers:
; CU-NEXT: ; %bb.0:
; CU-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CU-NEXT: flat_load_dwordx2 v[0:1], v[0:1]
; CU-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CU-NEXT: s_setpc_b64 s[30:31]
  %r = load <2 x ptr addrspace(3)>, ptr %p, align 4
  ret <2 x ptr addrspace(3)> %r
}
