; CPUS: gfx900,gfx1100
; LEVEL: 0
target triple = "amdgcn-amd-amdhsa"

; The boolean member is one uniform value on both edges of a divergent join.
; NEEDS: edge_mask_to_definition -mcpu=gfx900 -O0
define i32 @same_boolean_on_both_edges(i32 %x, i32 inreg %u) {
entry:
  %c = icmp ugt i32 %u, 5
  %s0 = insertvalue { i1, i32 } poison, i1 %c, 0
  %s1 = insertvalue { i1, i32 } %s0, i32 %x, 1
  %b = and i32 %x, 1
  %d = icmp eq i32 %b, 0
  br i1 %d, label %then, label %join
then:
  %y = mul i32 %x, 3
  %s2 = insertvalue { i1, i32 } %s1, i32 %y, 1
  br label %join
join:
  %s = phi { i1, i32 } [ %s1, %entry ], [ %s2, %then ]
  %p = extractvalue { i1, i32 } %s, 0
  %v = extractvalue { i1, i32 } %s, 1
  %r = select i1 %p, i32 %v, i32 77
  ret i32 %r
}

; The negation is folded into the compare, which leaves a phi of a value from before the loop.
define i32 @uniform_boolean_after_loop(i32 inreg %a, i32 %x) {
entry:
  %u = icmp ult i32 %a, 100
  %n = and i32 %x, 3
  %go = icmp slt i32 %x, 0
  br i1 %go, label %loop, label %join
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %b = xor i1 %u, true
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  br label %join
join:
  %p = phi i1 [ %b, %exit ], [ false, %entry ]
  %r = zext i1 %p to i32
  ret i32 %r
}

; NEEDS: exit_mask_phi_to_mask -mcpu=gfx900 -O0
define i32 @divergent_boolean_after_loop(i32 %a, i32 %x) {
entry:
  %u = trunc i32 %a to i1
  %n = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %b = and i1 %u, true
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %n
  br i1 %more, label %loop, label %exit
exit:
  %r = select i1 %b, i32 %next, i32 77
  ret i32 %r
}
