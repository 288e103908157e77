; CPUS: gfx900,gfx942,gfx1100
target triple = "amdgcn-amd-amdhsa"

define i32 @row_in_loop(i32 %row, i32 %stride, i32 %count) {
entry:
  %start = mul i32 %row, %stride
  %trips = and i32 %count, 7
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %hash = phi i32 [ %count, %entry ], [ %mixed, %loop ]
  %sum = add i32 %start, %hash
  %mixed = xor i32 %sum, %stride
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %trips
  br i1 %more, label %loop, label %done
done:
  ret i32 %mixed
}
