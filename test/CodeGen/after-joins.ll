; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 -O1 %s -o - | FileCheck %s

define i32 @sum_with_a_dead_reader(i32 %x, ptr addrspace(3) %lds) {
; CHECK-LABEL: {{^}}sum_with_a_dead_reader:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 3, v0
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: s_mov_b32 s7, 0
; CHECK-NEXT: v_mov_b32_e32 v4, 0
; CHECK-NEXT: s_mov_b32 s6, 1
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_2
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: s_or_b64 exec, exec, s[4:5]
; CHECK-NEXT: s_and_b64 s[4:5], exec, s[2:3]
; CHECK-NEXT: v_mov_b32_e32 v3, s7
; CHECK-NEXT: s_or_b64 s[0:1], s[4:5], s[0:1]
; CHECK-NEXT: s_mov_b32 s7, s8
; CHECK-NEXT: s_andn2_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_5
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: ; =>This Loop Header:
; CHECK-NEXT: ; Child Loop
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, v4
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc, s7, v0
; CHECK-NEXT: s_or_b64 s[2:3], s[2:3], exec
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_and_saveexec_b64 s[4:5], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_1
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: ; Parent Loop
; CHECK-NEXT: ; => This Inner Loop Header:
; CHECK-NEXT: s_cmp_lg_u32 s6, 0
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.4:
; CHECK-NEXT: ; in Loop:
; CHECK-NEXT: ds_read_b32 v4, v1
; CHECK-NEXT: s_add_i32 s8, s7, 1
; CHECK-NEXT: s_andn2_b64 s[2:3], s[2:3], exec
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_1
; CHECK-NEXT: .LBB{{[0-9]+}}_5:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_add_u32_e32 v0, v3, v2
; CHECK-NEXT: v_mul_lo_u32 v0, v0, 31
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %latch ]
  %last = phi i32 [ 0, %entry ], [ %loaded, %latch ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  %sum = add i32 %i, %last
  %four = insertelement <4 x i32> splat (i32 255), i32 %sum, i32 1
  br i1 %again, label %inner, label %end
inner:
  %unread = phi <4 x i32> [ %changed, %body ], [ %four, %loop ]
  %never = icmp ult i32 0, 0
  br i1 %never, label %body, label %latch
body:
  %changed = insertelement <4 x i32> %unread, i32 7, i32 2
  br label %inner
latch:
  %kept = phi <4 x i32> [ %unread, %inner ]
  %loaded = load volatile i32, ptr addrspace(3) %lds
  br label %loop
end:
  %element = extractelement <4 x i32> %four, i32 1
  %r = mul i32 %element, 31
  ret i32 %r
}

define i32 @overlapping_masks_after_a_join(i32 %x, i64 inreg %wide, i32 inreg %a, i32 inreg %b) {
; CHECK-LABEL: {{^}}overlapping_masks_after_a_join:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 3, v0
; CHECK-NEXT: s_mov_b32 s4, -1
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_add_i32 s4, s4, 1
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, s4, v0
; CHECK-NEXT: s_or_b64 s[0:1], vcc, s[0:1]
; CHECK-NEXT: s_andn2_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_and_b32 s0, s2, s3
; CHECK-NEXT: s_and_b32 s1, s3, 7
; CHECK-NEXT: s_and_b32 s2, s0, s1
; CHECK-NEXT: s_add_i32 s0, s0, s1
; CHECK-NEXT: s_mul_i32 s2, s2, s0
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %end
end:
  %first = and i32 %a, %b
  %second = and i32 %b, 7
  %all = and i32 %first, %second
  %sum = add i32 %first, %second
  %r = mul i32 %all, %sum
  ret i32 %r
}
