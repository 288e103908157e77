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

define <16 x i32> @more_uniform_arguments_than_sgprs(i32 %a, <16 x i32> inreg %v, i32 %b) {
  %r = call <16 x i32> @spread(i32 %a, <16 x i32> inreg %v, i32 %b)
  ret <16 x i32> %r
}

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
