; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx90a -O2 %s -o - | FileCheck %s

define i32 @selected_scalar_byte(i32 %x, i32 inreg %u) {
; CHECK-LABEL: {{^}}selected_scalar_byte:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 1, v0
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 0, v0
; CHECK-NEXT: s_and_saveexec_b64 s[4:5], vcc
; CHECK-NEXT: s_xor_b64 s[4:5], exec, s[4:5]
; CHECK-NEXT: s_or_saveexec_b64 s[4:5], s[4:5]
; CHECK-NEXT: s_mov_b64 s[6:7], -1
; CHECK-NEXT: s_xor_b64 exec, exec, s[4:5]
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_not_b64 s[6:7], exec
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: v_bfe_u32 v0, s16, 0, 8
; CHECK-NEXT: v_cndmask_b32_e64 v0, 4, v0, s[6:7]
; CHECK-NEXT: v_bfe_i32 v0, v0, 0, 8
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %outer, label %other
outer:
  br i1 false, label %inner, label %join
inner:
  br label %join
other:
  %byte = trunc i32 %u to i8
  %bytes = insertelement <4 x i8> zeroinitializer, i8 %byte, i32 3
  br label %join
join:
  %some = phi <4 x i8> [ %bytes, %other ], [ <i8 0, i8 poison, i8 poison, i8 poison>, %inner ], [ <i8 0, i8 poison, i8 poison, i8 poison>, %outer ]
  %is_set = phi i1 [ true, %other ], [ false, %inner ], [ false, %outer ]
  %last = extractelement <4 x i8> %some, i32 3
  %chosen = select i1 %is_set, i8 %last, i8 4
  %r = sext i8 %chosen to i32
  ret i32 %r
}
