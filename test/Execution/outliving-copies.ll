; CPUS: gfx942,gfx1100
; LEVEL: 1
target triple = "amdgcn-amd-amdhsa"

; Until opt-phis removes the inner phi, the sum seems to have a reader in the loop.
; NEEDS: outliving_copy_to_pinned_move -mcpu=gfx942 -O1
define i32 @sum_with_a_dead_reader(i32 %x, ptr addrspace(3) %lds) {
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
