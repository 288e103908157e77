; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx950 %s -o - | FileCheck %s

define i32 @shared_term_i32(i32 %p, i32 %q, i32 %s) {
; CHECK-LABEL: {{^}}shared_term_i32:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bitop3_b32 v0, v2, v1, v0 bitop3:0xd0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %any = or i32 %p, %q
  %only = xor i32 %any, %q
  %more = or i32 %only, %s
  %r = xor i32 %more, %only
  ret i32 %r
}

define i16 @shared_term_i16(i16 %p, i16 %q, i16 %s) {
; CHECK-LABEL: {{^}}shared_term_i16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bitop3_b32 v0, v2, v1, v0 bitop3:0xd0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %any = or i16 %p, %q
  %only = xor i16 %any, %q
  %more = or i16 %only, %s
  %r = xor i16 %more, %only
  ret i16 %r
}

define <2 x i16> @shared_term_v2i16(<2 x i16> %p, <2 x i16> %q, <2 x i16> %s) {
; CHECK-LABEL: {{^}}shared_term_v2i16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_or_b32_e32 v0, v0, v1
; CHECK-NEXT: v_bitop3_b32 v0, v2, v0, v1 bitop3:0x90
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %any = or <2 x i16> %p, %q
  %only = xor <2 x i16> %any, %q
  %more = or <2 x i16> %only, %s
  %r = xor <2 x i16> %more, %only
  ret <2 x i16> %r
}

define i64 @shared_term_i64(i64 %p, i64 %q, i64 %s) {
; CHECK-LABEL: {{^}}shared_term_i64:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bitop3_b32 v0, v4, v2, v0 bitop3:0xd0
; CHECK-NEXT: v_bitop3_b32 v1, v5, v3, v1 bitop3:0xd0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %any = or i64 %p, %q
  %only = xor i64 %any, %q
  %more = or i64 %only, %s
  %r = xor i64 %more, %only
  ret i64 %r
}

define i32 @shared_complement(i32 %p, i32 %q, i32 %s) {
; CHECK-LABEL: {{^}}shared_complement:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bitop3_b32 v0, v0, v1, v2 bitop3:0xc2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %any = or i32 %p, %q
  %none = xor i32 %any, -1
  %rest = and i32 %s, %none
  %a = xor i32 %rest, %p
  %b = or i32 %none, %q
  %r = and i32 %a, %b
  ret i32 %r
}

define i32 @shared_scalar_term(i32 inreg %p, i32 inreg %q, i32 %s) {
; CHECK-LABEL: {{^}}shared_scalar_term:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s0, s0, s1
; CHECK-NEXT: v_bitop3_b32 v0, s0, v0, 0 bitop3:0xc
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %both = and i32 %p, %q
  %more = or i32 %both, %s
  %r = xor i32 %more, %both
  ret i32 %r
}

define <2 x i16> @packed_majority(<2 x i16> %p, <2 x i16> %q, <2 x i16> %s) {
; CHECK-LABEL: {{^}}packed_majority:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_bitop3_b32 v2, v0, v2, v1 bitop3:0xc8
; CHECK-NEXT: v_and_or_b32 v0, v0, v1, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = and <2 x i16> %p, %q
  %b = or <2 x i16> %p, %q
  %c = and <2 x i16> %b, %s
  %r = or <2 x i16> %a, %c
  ret <2 x i16> %r
}
