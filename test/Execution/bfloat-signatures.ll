; CPUS: gfx900,gfx942,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: bfloat_operation_to_float -mcpu=gfx900
define <4 x bfloat> @negated_quad(<4 x bfloat> %a) {
  %r = fneg <4 x bfloat> %a
  ret <4 x bfloat> %r
}

define <4 x bfloat> @negative_quad(<4 x bfloat> %a) {
  %r = call <4 x bfloat> @llvm.copysign(<4 x bfloat> %a, <4 x bfloat> splat (bfloat -1.0))
  ret <4 x bfloat> %r
}

define <3 x bfloat> @second_triple(<3 x bfloat> noundef %a, <3 x bfloat> %b) {
  ret <3 x bfloat> %b
}

define { <2 x bfloat>, i32, [2 x <2 x bfloat>] } @members(<2 x bfloat> %a, { i32, <2 x bfloat> } %b) {
  %n = extractvalue { i32, <2 x bfloat> } %b, 0
  %pair = extractvalue { i32, <2 x bfloat> } %b, 1
  %r0 = insertvalue { <2 x bfloat>, i32, [2 x <2 x bfloat>] } zeroinitializer, <2 x bfloat> %pair, 0
  %r1 = insertvalue { <2 x bfloat>, i32, [2 x <2 x bfloat>] } %r0, i32 %n, 1
  %r2 = insertvalue { <2 x bfloat>, i32, [2 x <2 x bfloat>] } %r1, <2 x bfloat> %a, 2, 1
  ret { <2 x bfloat>, i32, [2 x <2 x bfloat>] } %r2
}

define internal { <2 x bfloat>, bfloat } @twice(<2 x bfloat> %x, bfloat %y) noinline {
  %sum = fadd <2 x bfloat> %x, %x
  %r0 = insertvalue { <2 x bfloat>, bfloat } poison, <2 x bfloat> %sum, 0
  %r1 = insertvalue { <2 x bfloat>, bfloat } %r0, bfloat %y, 1
  ret { <2 x bfloat>, bfloat } %r1
}

; NEEDS: bfloat_signature_to_bits -mcpu=gfx900
define { <2 x bfloat>, bfloat } @forwarded(<2 x bfloat> %x, bfloat %y) {
  %r = musttail call { <2 x bfloat>, bfloat } @twice(<2 x bfloat> %x, bfloat %y)
  ret { <2 x bfloat>, bfloat } %r
}

define amdgpu_kernel void @pairs_from_call(ptr addrspace(1) %from, ptr addrspace(1) noalias %to) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr <2 x bfloat>, ptr addrspace(1) %from, i32 %lane
  %q = getelementptr <2 x bfloat>, ptr addrspace(1) %to, i32 %lane
  %x = load <2 x bfloat>, ptr addrspace(1) %p
  %both = call { <2 x bfloat>, bfloat } @twice(<2 x bfloat> %x, bfloat 1.0)
  %r = extractvalue { <2 x bfloat>, bfloat } %both, 0
  store <2 x bfloat> %r, ptr addrspace(1) %q
  ret void
}

define <72 x bfloat> @on_the_stack(<72 x bfloat> %a) {
  ret <72 x bfloat> %a
}

define <2 x bfloat> @cast_constant(<2 x bfloat> %x, i1 %c) {
  %r = select i1 %c, <2 x bfloat> %x, <2 x bfloat> bitcast (i32 1557408363 to <2 x bfloat>)
  ret <2 x bfloat> %r
}

; NEEDS: bfloat_constant_to_bits -mcpu=gfx900
define float @constant_read_as_half(<2 x bfloat> %v) {
  %pair = insertelement <2 x bfloat> %v, bfloat 1.0, i32 1
  %halves = bitcast <2 x bfloat> %pair to <2 x half>
  %high = extractelement <2 x half> %halves, i32 1
  %r = fpext half %high to float
  ret float %r
}

; NEEDS: short_pieces_to_shifts -mcpu=gfx1100
define <4 x bfloat> @shuffled_quad(<4 x bfloat> %a) {
  %r = shufflevector <4 x bfloat> %a, <4 x bfloat> poison, <4 x i32> <i32 3, i32 0, i32 2, i32 1>
  ret <4 x bfloat> %r
}
