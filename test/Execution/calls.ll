; CPUS: gfx900,gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

define internal i32 @weigh(i32 inreg %a, i32 %b, i32 inreg %c) noinline {
  %product = mul i32 %a, %b
  %r = sub i32 %product, %c
  ret i32 %r
}

define internal i32 @weigh_last(i32 inreg %a, i32 %b) noinline {
  %r = tail call i32 @weigh(i32 inreg 11, i32 %b, i32 inreg %a)
  ret i32 %r
}

define i32 @uniform_arguments(i32 inreg %a, i32 %b) {
  %first = call i32 @weigh(i32 inreg %a, i32 %b, i32 inreg 7)
  %r = call i32 @weigh_last(i32 inreg %a, i32 %first)
  ret i32 %r
}

define internal <16 x i32> @spread(i32 %a, <16 x i32> inreg %v, i32 %b) noinline {
  %first = insertelement <16 x i32> %v, i32 %a, i32 0
  %r = insertelement <16 x i32> %first, i32 %b, i32 1
  ret <16 x i32> %r
}

; NEEDS: descriptor_arguments_to_free_registers -mcpu=gfx900
define <16 x i32> @more_uniform_arguments_than_sgprs(i32 %a, <16 x i32> inreg %v, i32 %b) {
  %r = call <16 x i32> @spread(i32 %a, <16 x i32> inreg %v, i32 %b)
  ret <16 x i32> %r
}

; NEEDS: shared_bound_to_own_constant -mcpu=gfx900
define internal { i32, i32 } @clamp_and_bound(i32 %x) noinline {
  %above = call i32 @llvm.smax.i32(i32 %x, i32 3)
  %clamped = call i32 @llvm.smin.i32(i32 %above, i32 13)
  %first = insertvalue { i32, i32 } poison, i32 %clamped, 0
  %r = insertvalue { i32, i32 } %first, i32 13, 1
  ret { i32, i32 } %r
}

define { i32, i32 } @bound_is_also_a_result(i32 %x) {
  %r = call { i32, i32 } @clamp_and_bound(i32 %x)
  ret { i32, i32 } %r
}

; NEEDS: stack_argument_hint_to_source -mcpu=gfx900
define internal <3 x i32> @extend(<32 x i32> %filler, i1 signext %a, i8 signext %b, i16 zeroext %c) noinline {
  %wide.a = sext i1 %a to i32
  %wide.b = sext i8 %b to i32
  %wide.c = zext i16 %c to i32
  %first = insertelement <3 x i32> poison, i32 %wide.a, i32 0
  %second = insertelement <3 x i32> %first, i32 %wide.b, i32 1
  %r = insertelement <3 x i32> %second, i32 %wide.c, i32 2
  ret <3 x i32> %r
}

define <3 x i32> @extended_arguments_on_the_stack(i1 %a, i8 %b, i16 %c) {
  %r = call <3 x i32> @extend(<32 x i32> zeroinitializer, i1 signext %a, i8 signext %b, i16 zeroext %c)
  ret <3 x i32> %r
}

define internal void @one() noinline {
  ret void
}

define internal void @other() noinline {
  ret void
}

; The lanes that skip the call keep their result in a register that it clobbers.
define i64 @value_round_a_divergent_call(i32 %x, i32 %y) {
entry:
  %way = and i32 %x, 3
  switch i32 %way, label %join [ i32 0, label %call i32 2, label %skip ]
call:
  %small = icmp ult i32 %y, 1023
  %callee = select i1 %small, ptr @one, ptr @other
  call void %callee()
  br label %join
skip:
  br label %join
join:
  %r = phi i64 [ 68719476735, %entry ], [ 0, %call ], [ 0, %skip ]
  ret i64 %r
}

define internal amdgpu_gfx i32 @difference(<2 x i32> %v, i32 inreg %a, i32 inreg %b, i32 %c) noinline {
  %r = sub i32 %a, %b
  ret i32 %r
}

; Counted one too far, %a and %b seem to stay in their registers.
; NEEDS: graphics_tail_call_to_call -mcpu=gfx900
define internal amdgpu_gfx i32 @hand_on(<2 x i32> %v, i32 inreg %a, i32 inreg %b) noinline {
  %r = tail call amdgpu_gfx i32 @difference(<2 x i32> %v, i32 inreg 7, i32 inreg %a, i32 %b)
  ret i32 %r
}

define i32 @graphics_tail_call(<2 x i32> %v, i32 inreg %a, i32 inreg %b) {
  %r = call amdgpu_gfx i32 @hand_on(<2 x i32> %v, i32 inreg %a, i32 inreg %b)
  ret i32 %r
}

define internal { <3 x i16>, i32 } @shorts_of(i32 %x) noinline {
  %pair = bitcast i32 %x to <2 x i16>
  %three = shufflevector <2 x i16> %pair, <2 x i16> poison, <3 x i32> <i32 1, i32 1, i32 0>
  %first = insertvalue { <3 x i16>, i32 } poison, <3 x i16> %three, 0
  %both = insertvalue { <3 x i16>, i32 } %first, i32 %x, 1
  ret { <3 x i16>, i32 } %both
}

define internal { <3 x i16>, i32 } @no_shorts(i32 %x) noinline {
  ret { <3 x i16>, i32 } zeroinitializer
}

; NEEDS: call_results_to_adjacent -mcpu=gfx900
define i16 @several_results(i32 %x, i1 %c) {
  %callee = select i1 %c, ptr @shorts_of, ptr @no_shorts
  %both = call { <3 x i16>, i32 } %callee(i32 %x)
  %three = extractvalue { <3 x i16>, i32 } %both, 0
  %word = extractvalue { <3 x i16>, i32 } %both, 1
  %last = extractelement <3 x i16> %three, i32 2
  %low = trunc i32 %word to i16
  %r = mul i16 %last, %low
  ret i16 %r
}

define internal i32 @last_two(<12 x i32> inreg %x, i32 inreg %y) noinline {
  %last = extractelement <12 x i32> %x, i32 11
  %r = sub i32 %last, %y
  ret i32 %r
}

define i32 @crowded_tail_call(<12 x i32> inreg %x, i32 inreg %y) {
  %r = tail call i32 @last_two(<12 x i32> inreg %x, i32 inreg %y)
  ret i32 %r
}

; NEEDS: descriptor_arguments_to_free_registers -mcpu=gfx900
define amdgpu_kernel void @uniform_arguments_from_a_kernel(ptr addrspace(1) %p, i32 %a) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %r = call i32 @weigh(i32 inreg %a, i32 %lane, i32 inreg 7)
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %lane
  store i32 %r, ptr addrspace(1) %q
  ret void
}

define internal i32 @tripled(i32 %x) noinline {
  %r = mul i32 %x, 3
  ret i32 %r
}

define internal i32 @negated(i32 %x) noinline {
  %r = sub i32 0, %x
  ret i32 %r
}

; It calls through a pointer, so its mask names every register that it saves.
define internal i32 @by_pointer(<31 x i32> %v, i32 %x, i32 %y) noinline {
  %odd = trunc i32 %y to i1
  %callee = select i1 %odd, ptr @tripled, ptr @negated
  %first = extractelement <31 x i32> %v, i32 0
  %c = call i32 %callee(i32 %first)
  %sum = add i32 %c, %x
  %r = xor i32 %sum, %y
  ret i32 %r
}

define internal i32 @handing_on(<31 x i32> %v, float %x, i32 %y) noinline {
  %wide = call i64 @llvm.fptosi.sat(float %x)
  %low = trunc i64 %wide to i32
  %r = tail call i32 @by_pointer(<31 x i32> splat (i32 77), i32 65536, i32 %low)
  ret i32 %r
}

define i32 @registers_kept_past_a_tail_call(float %x, i32 %y) {
  %c = call i32 @handing_on(<31 x i32> zeroinitializer, float %x, i32 %y)
  %r = add i32 %c, 1
  ret i32 %r
}
