; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s

define void @partial_tile(ptr addrspace(1) %p, ptr addrspace(1) %q, <3 x i8> %old, i32 %n) {
; CHECK-LABEL: {{^}}partial_tile:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v7, 3, v7
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc, 0, v7
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: global_load_ubyte v4, v[0:1], off
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc, 1, v7
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: global_load_ubyte v5, v[0:1], off offset:4
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc, 2, v7
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_6
; CHECK-NEXT: ; %bb.5:
; CHECK-NEXT: global_load_ubyte v6, v[0:1], off offset:8
; CHECK-NEXT: .LBB{{[0-9]+}}_6:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v7
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_8
; CHECK-NEXT: ; %bb.7:
; CHECK-NEXT: global_store_byte v[2:3], v4, off
; CHECK-NEXT: .LBB{{[0-9]+}}_8:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 1, v7
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_10
; CHECK-NEXT: ; %bb.9:
; CHECK-NEXT: global_store_byte v[2:3], v5, off offset:4
; CHECK-NEXT: .LBB{{[0-9]+}}_10:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 2, v7
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_12
; CHECK-NEXT: ; %bb.11:
; CHECK-NEXT: global_store_byte v[2:3], v6, off offset:8
; CHECK-NEXT: .LBB{{[0-9]+}}_12:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
load0:
  %limit = and i32 %n, 3
  %c0 = icmp ugt i32 %limit, 0
  br i1 %c0, label %read0, label %load1

read0:
  %p0 = getelementptr i8, ptr addrspace(1) %p, i32 0
  %b0 = load i8, ptr addrspace(1) %p0
  %with0 = insertelement <3 x i8> %old, i8 %b0, i32 0
  br label %load1

load1:
  %v0 = phi <3 x i8> [ %old, %load0 ], [ %with0, %read0 ]
  %c1 = icmp ugt i32 %limit, 1
  br i1 %c1, label %read1, label %load2

read1:
  %p1 = getelementptr i8, ptr addrspace(1) %p, i32 4
  %b1 = load i8, ptr addrspace(1) %p1
  %with1 = insertelement <3 x i8> %v0, i8 %b1, i32 1
  br label %load2

load2:
  %v1 = phi <3 x i8> [ %v0, %load1 ], [ %with1, %read1 ]
  %c2 = icmp ugt i32 %limit, 2
  br i1 %c2, label %read2, label %load3

read2:
  %p2 = getelementptr i8, ptr addrspace(1) %p, i32 8
  %b2 = load i8, ptr addrspace(1) %p2
  %with2 = insertelement <3 x i8> %v1, i8 %b2, i32 2
  br label %load3

load3:
  %v2 = phi <3 x i8> [ %v1, %load2 ], [ %with2, %read2 ]
  %d0 = icmp ne i32 %limit, 0
  br i1 %d0, label %write0, label %store1

write0:
  %q0 = getelementptr i8, ptr addrspace(1) %q, i32 0
  %e0 = extractelement <3 x i8> %v2, i32 0
  store i8 %e0, ptr addrspace(1) %q0
  br label %store1

store1:
  %d1 = icmp ne i32 %limit, 1
  br i1 %d1, label %write1, label %store2

write1:
  %q1 = getelementptr i8, ptr addrspace(1) %q, i32 4
  %e1 = extractelement <3 x i8> %v2, i32 1
  store i8 %e1, ptr addrspace(1) %q1
  br label %store2

store2:
  %d2 = icmp ne i32 %limit, 2
  br i1 %d2, label %write2, label %store3

write2:
  %q2 = getelementptr i8, ptr addrspace(1) %q, i32 8
  %e2 = extractelement <3 x i8> %v2, i32 2
  store i8 %e2, ptr addrspace(1) %q2
  br label %store3

store3:
  ret void
}
