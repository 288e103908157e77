; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; Each hides the input of another workaround behind a fold. optnone keeps the
; passes on IR from making it.

; NEEDS: late_fold_to_early -mcpu=gfx900
define i32 @first_lanes_of_a_select(i32 %x, i32 %y, i1 inreg %which) noinline optnone {
entry:
  %odd = or i32 %y, 1
  %yes = icmp ne i32 %odd, 0
  %same = select i1 %yes, i32 %x, i32 7
  %all = call i32 @llvm.amdgcn.readfirstlane(i32 %same)
  %c = icmp slt i32 %y, 0
  br i1 %c, label %some, label %end
some:
  %few = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %s = select i1 %which, i32 %all, i32 %few
  br label %end
end:
  %r = phi i32 [ 0, %entry ], [ %s, %some ]
  ret i32 %r
}

define i32 @overlapping_halves_in_a_splat(ptr addrspace(1) %p) noinline optnone {
  %q = getelementptr i8, ptr addrspace(1) %p, i64 1
  %a = load i16, ptr addrspace(1) %p, align 4
  %b = load i16, ptr addrspace(1) %q, align 1
  %x = zext i16 %a to i32
  %y = zext i16 %b to i32
  %high = shl i32 %y, 16
  %first = insertelement <2 x i32> poison, i32 %high, i32 0
  %splat = shufflevector <2 x i32> %first, <2 x i32> poison, <2 x i32> zeroinitializer
  %same = extractelement <2 x i32> %splat, i32 1
  %r = or i32 %x, %same
  ret i32 %r
}

define i32 @twin_arm_plus_zero(i32 %x, i32 %y) noinline optnone {
  %odd = or i32 %y, 1
  %no = icmp eq i32 %odd, 0
  %zero = zext i1 %no to i8
  %small = icmp ult i32 %x, 256
  %a = trunc nuw i32 %x to i8
  %b = trunc i32 %x to i8
  %same = add i8 %b, %zero
  %s = select i1 %small, i8 %a, i8 %same
  %r = zext i8 %s to i32
  ret i32 %r
}
