; CPUS: gfx900,gfx1100
; Arguments and results of every kind, in the places that the calling conventions give them.
target triple = "amdgcn-amd-amdhsa"

define signext i8 @extended(i8 signext %a, i16 zeroext %b, i1 signext %c, i1 %d) {
  %wide.a = sext i8 %a to i32
  %wide.b = zext i16 %b to i32
  %wide.c = sext i1 %c to i32
  %product = mul i32 %wide.a, %wide.b
  %high = lshr i32 %product, 20
  %chosen = select i1 %d, i32 %high, i32 %wide.c
  %r = trunc i32 %chosen to i8
  ret i8 %r
}

define zeroext i1 @truth(i8 %a, i8 %b) {
  %r = icmp ult i8 %a, %b
  ret i1 %r
}

define {i1, <3 x half>, [2 x i48], <3 x i8>} @members({i1, <3 x half>, [2 x i48], <3 x i8>} %x, i48 %y) {
  %r = insertvalue {i1, <3 x half>, [2 x i48], <3 x i8>} %x, i48 %y, 2, 1
  ret {i1, <3 x half>, [2 x i48], <3 x i8>} %r
}

define i32 @on_the_stack(<30 x i32> %filler, i64 %split, i16 signext %short, i32 %last) {
  %high = lshr i64 %split, 24
  %middle = trunc i64 %high to i32
  %wide = sext i16 %short to i32
  %sum = add i32 %middle, %wide
  %r = xor i32 %sum, %last
  ret i32 %r
}

define i32 @more_scalars_than_registers(<16 x i32> inreg %a, <4 x i32> inreg %b, i32 %c) {
  %first = extractelement <16 x i32> %a, i32 1
  %last = extractelement <4 x i32> %b, i32 3
  %sum = add i32 %first, %c
  %r = xor i32 %sum, %last
  ret i32 %r
}

define {<32 x i32>, i8, <2 x i16>} @returned_in_memory(i32 %x, i8 %y, <2 x i16> %z) {
  %lanes = insertelement <32 x i32> splat (i32 7), i32 %x, i32 30
  %one = insertvalue {<32 x i32>, i8, <2 x i16>} poison, <32 x i32> %lanes, 0
  %two = insertvalue {<32 x i32>, i8, <2 x i16>} %one, i8 %y, 1
  %r = insertvalue {<32 x i32>, i8, <2 x i16>} %two, <2 x i16> %z, 2
  ret {<32 x i32>, i8, <2 x i16>} %r
}

define i32 @by_value(ptr addrspace(5) byval([3 x i8]) %bytes, ptr addrspace(5) byval([4 x i32]) align 16 %words, i32 range(i32 0, 4) %i) {
  %byte.at = getelementptr i8, ptr addrspace(5) %bytes, i32 2
  %byte = load i8, ptr addrspace(5) %byte.at
  %word.at = getelementptr i32, ptr addrspace(5) %words, i32 %i
  %word = load i32, ptr addrspace(5) %word.at
  %wide = zext i8 %byte to i32
  %r = add i32 %word, %wide
  ret i32 %r
}

define void @into_callers_scratch(ptr addrspace(5) sret({i32, i64}) %out, ptr addrspace(5) %in, i32 %x) {
  %flat = addrspacecast ptr addrspace(5) %in to ptr
  %old = load volatile i32, ptr %flat
  store i32 %x, ptr addrspace(5) %in
  store i32 %old, ptr addrspace(5) %out
  ret void
}

define i32 @fat_pointer(ptr addrspace(7) inreg %p, i32 range(i32 0, 64) %i) {
  %at = getelementptr i32, ptr addrspace(7) %p, i32 %i
  %r = load i32, ptr addrspace(7) %at
  ret i32 %r
}

define amdgpu_gfx <48 x i32> @graphics(i32 inreg %a, i32 %b) {
  %one = insertelement <48 x i32> splat (i32 3), i32 %a, i32 41
  %r = insertelement <48 x i32> %one, i32 %b, i32 47
  ret <48 x i32> %r
}

define i32 @without_implicit_arguments(i32 inreg %a, i64 inreg %b, i32 inreg %c, i32 inreg %d) "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" {
  %sum = add i32 %a, %c
  %r = xor i32 %sum, %d
  ret i32 %r
}

@tile = internal addrspace(3) global [64 x i32] poison
@other = internal addrspace(3) global [64 x i32] poison

define i32 @one_variable(i32 %x) {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(3) @tile, i32 %item
  store volatile i32 %x, ptr addrspace(3) %at
  %r = load volatile i32, ptr addrspace(3) %at
  ret i32 %r
}

define i32 @two_variables(i32 %x) {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr i32, ptr addrspace(3) @other, i32 %item
  store volatile i32 %x, ptr addrspace(3) %at
  %five = call i32 @one_variable(i32 5)
  %again = load volatile i32, ptr addrspace(3) %at
  %r = add i32 %again, %five
  ret i32 %r
}

define amdgpu_vs {i32, float, i64, <2 x half>} @both_banks(i32 inreg %a, i64 inreg %b, float %x, <2 x half> %y) {
  %next = add i32 %a, 1
  %negated = fneg float %x
  %one = insertvalue {i32, float, i64, <2 x half>} poison, i32 %next, 0
  %two = insertvalue {i32, float, i64, <2 x half>} %one, float %negated, 1
  %three = insertvalue {i32, float, i64, <2 x half>} %two, i64 %b, 2
  %r = insertvalue {i32, float, i64, <2 x half>} %three, <2 x half> %y, 3
  ret {i32, float, i64, <2 x half>} %r
}

; NEEDS: hint_to_copied_hint -mcpu=gfx1100
define i32 @fields_of_extended_arguments(i16 inreg zeroext %x, i16 inreg signext %y) {
  %a = zext i16 %x to i32
  %s = lshr i32 %a, 3
  %f = and i32 %s, 31
  %b = sext i16 %y to i32
  %t = shl i32 %b, 20
  %g = ashr i32 %t, 25
  %r = xor i32 %f, %g
  ret i32 %r
}

define amdgpu_ps float @unread_inputs(i32 inreg %unread, <2 x float> %also.unread, float %x, float %y) {
  %alive = fcmp ogt float %x, 0.25
  call void @llvm.amdgcn.kill(i1 %alive)
  ret float %y
}
