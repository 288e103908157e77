; RUN: %llc -mcpu=gfx900 -O0 %s -o - | FileCheck %s

; Five of these seven would come after the label, and lose their lanes in each iteration.
; CHECK-COUNT-7: implicit-def: {{.*}} SGPR spill to VGPR lane
; CHECK: ; %loop
define i32 @masks_carried_in_spill_register(<32 x i32> %x, i32 %n) {
entry:
  %count = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %body ]
  %last = phi <32 x i1> [ poison, %entry ], [ %bits, %body ]
  %more = icmp ule i32 %i, %count
  br i1 %more, label %body, label %done
body:
  %bits = icmp slt <32 x i32> %x, zeroinitializer
  %next = add i32 %i, 1
  br label %loop
done:
  %r = bitcast <32 x i1> %last to i32
  ret i32 %r
}
