; CPUS: gfx900,gfx1100
; LEVEL: 0
target triple = "amdgcn-amd-amdhsa"

; The lane masks need more than one VGPR to spill to, and none has a value before the loop.
; NEEDS: looped_spill_register_to_entry -mcpu=gfx900 -O0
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

define i32 @two_edges_to_one_entry(i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  br i1 false, label %right, label %right
right:
  %r = phi i32 [ 0, %left ], [ 0, %left ], [ 3, %entry ]
  br i1 false, label %left, label %exit
exit:
  ret i32 %r
}

; NEEDS: whole_wave_half_to_word -mcpu=gfx1100 -O0
define i16 @whole_wave_half(i16 %x) {
  %all = call i16 @llvm.amdgcn.set.inactive(i16 %x, i16 240)
  %sum = add i16 %all, 3
  %r = call i16 @llvm.amdgcn.strict.wwm(i16 %sum)
  ret i16 %r
}

; The low half of either number is zero.
; NEEDS: first_lane_of_constant_to_constant -mcpu=gfx900 -O0
define double @first_lane_with_constant_half(float inreg %x) {
  %above = fcmp ugt float %x, 0.0
  %real = uitofp i1 %above to double
  %r = call double @llvm.amdgcn.readfirstlane(double %real)
  ret double %r
}

; NEEDS: wide_shifted_extension_to_opaque -mcpu=gfx900 -O0
define i128 @wide_product_by_one(i32 %x) {
  %one = zext i1 true to i128
  %wide = sext i32 %x to i128
  %r = mul i128 %one, %wide
  ret i128 %r
}

define i128 @wide_product_by_selected_one(i32 %x, i32 %n) {
  %m = or i32 %n, 1
  %c = icmp ne i32 %m, 0
  %o = select i1 %c, i32 1, i32 %n
  %one = sext i32 %o to i128
  %wide = sext i32 %x to i128
  %r = mul i128 %one, %wide
  ret i128 %r
}

define i128 @wide_shift_of_selected_extension(i32 %x, i32 %n) {
  %m = or i32 %n, 1
  %c = icmp ne i32 %m, 0
  %o = select i1 %c, i128 0, i128 3
  %wide = sext i32 %x to i128
  %w = select i1 %c, i128 %wide, i128 3
  %r = shl i128 %w, %o
  ret i128 %r
}
