; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

define void @split_triples(ptr addrspace(4) inreg %from, i32 inreg %n, ptr addrspace(1) %to) {
; CHECK-LABEL: {{^}}split_triples:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_load_dwordx4 s[4:7], s[0:1], 0x0
; CHECK-NEXT: s_load_dwordx2 s[8:9], s[0:1], 0x10
; CHECK-NEXT: s_and_b32 s3, s2, 3
; CHECK-NEXT: s_cmp_lg_u32 s3, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_cselect_b32 s0, s4, 7
; CHECK-NEXT: s_cmp_eq_u32 s3, 1
; CHECK-NEXT: s_cselect_b32 s1, 7, s5
; CHECK-NEXT: s_cmp_eq_u32 s3, 2
; CHECK-NEXT: s_cselect_b32 s2, 7, s6
; CHECK-NEXT: s_cmp_eq_u32 s3, 3
; CHECK-NEXT: s_cselect_b32 s4, 7, s7
; CHECK-NEXT: s_cmp_eq_u32 s3, 4
; CHECK-NEXT: s_cselect_b32 s5, 7, s8
; CHECK-NEXT: s_cmp_eq_u32 s3, 5
; CHECK-NEXT: s_cselect_b32 s6, 7, s9
; CHECK-NEXT: v_mov_b32_e32 v2, s4
; CHECK-NEXT: v_mov_b32_e32 v8, s2
; CHECK-NEXT: v_mov_b32_e32 v3, s5
; CHECK-NEXT: v_mov_b32_e32 v4, s6
; CHECK-NEXT: v_mov_b32_e32 v7, s1
; CHECK-NEXT: v_mov_b32_e32 v6, s0
; CHECK-NEXT: global_store_dwordx3 v[0:1], v[2:4], off sc0 sc1
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: ; kill:
; CHECK-NEXT: global_store_dwordx3 v[0:1], v[6:8], off offset:16 sc0 sc1
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %whole = load <6 x i32>, ptr addrspace(4) %from, align 4
  %i = and i32 %n, 3
  %changed = insertelement <6 x i32> %whole, i32 7, i32 %i
  %low = shufflevector <6 x i32> %changed, <6 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %high = shufflevector <6 x i32> %changed, <6 x i32> poison, <3 x i32> <i32 3, i32 4, i32 5>
  %next = getelementptr i8, ptr addrspace(1) %to, i64 16
  store volatile <3 x i32> %high, ptr addrspace(1) %to, align 4
  store volatile <3 x i32> %low, ptr addrspace(1) %next, align 4
  ret void
}
