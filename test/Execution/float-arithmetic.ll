; CPUS: gfx900,gfx942,gfx1100
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @fast_division(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr float, ptr addrspace(1) %p, i32 %id
  %x = load float, ptr addrspace(1) %at
  %r = fdiv afn float %x, 255.0
  store float %r, ptr addrspace(1) %at
  ret void
}

; Every sign and exponent but the last, and as many denormals.
define amdgpu_kernel void @finite_logarithm(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x i32>, ptr addrspace(1) %p, i32 %id
  %bits = load <2 x i32>, ptr addrspace(1) %at
  %finite = and <2 x i32> %bits, <i32 -1073741825, i32 8388607>
  %nonzero = or <2 x i32> %finite, splat (i32 1)
  %x = bitcast <2 x i32> %nonzero to <2 x float>
  %r = call ninf <2 x float> @llvm.log2.v2f32(<2 x float> %x)
  store <2 x float> %r, ptr addrspace(1) %at
  ret void
}

; Small integers keep both orders exact.
define float @scaled_twice(i8 %n, float %y) {
  %x = sitofp i8 %n to float
  %scaled = fmul reassoc float %x, 3.0
  %r = call reassoc float @llvm.fma.f32(float %scaled, float 5.0, float %y)
  ret float %r
}

define float @whole_part(i16 %n) "no-signed-zeros-fp-math"="true" {
  %wide = sitofp i16 %n to float
  %x = fmul float %wide, 0.375
  %whole = fptosi float %x to i32
  %back = sitofp i32 %whole to float
  %r = fadd float %back, 0.5
  ret float %r
}

define <2 x float> @two_bytes(i32 %x) {
  %low = and i32 %x, 255
  %shifted = lshr i32 %x, 16
  %high = and i32 %shifted, 255
  %a = uitofp i32 %low to float
  %b = uitofp i32 %high to float
  %first = insertelement <2 x float> poison, float %a, i32 0
  %r = insertelement <2 x float> %first, float %b, i32 1
  ret <2 x float> %r
}

define <2 x half> @packed_halves(<2 x half> %x, <2 x half> %y) {
  %r = fsub <2 x half> %x, %y
  ret <2 x half> %r
}

define <4 x float> @packed_floats(<4 x float> %x, <4 x float> %y) {
  %r = fsub <4 x float> %x, %y
  ret <4 x float> %r
}

define double @sign_of_double(double %x, double %y) {
  %r = call double @llvm.copysign.f64(double %x, double %y)
  ret double %r
}

define half @sign_of_half(half %x, half %y) {
  %r = call half @llvm.copysign.f16(half %x, half %y)
  ret half %r
}

define double @negated_when_less(double %x, i32 %a, i32 %b) {
  %less = icmp slt i32 %a, %b
  %negated = fneg double %x
  %r = select i1 %less, double %negated, double %x
  ret double %r
}

define float @constant_when_less(float %x, float %y, float %z) {
  %less = fcmp olt float %x, %y
  %r = select i1 %less, float 100.0, float %z
  ret float %r
}

define i32 @power_of_two_when_less(float %x, float %y) {
  %less = fcmp olt float %x, %y
  %r = select i1 %less, i32 32, i32 0
  ret i32 %r
}

define float @polynomial(float %x) {
  %a = call float @llvm.fma.f32(float %x, float 3.25, float 7.5)
  %r = call float @llvm.fma.f32(float %a, float %x, float 100.0)
  ret float %r
}

define double @double_polynomial(double %x) {
  %a = call double @llvm.fma.f64(double %x, double %x, double 0x3FC5555555555511)
  %r = call double @llvm.fma.f64(double %a, double %x, double 3.25)
  ret double %r
}

define <4 x float> @packed_splats(ptr addrspace(1) %p, float %y) {
  %x = load <4 x float>, ptr addrspace(1) %p
  %one = insertelement <4 x float> poison, float %y, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  %mixed = shufflevector <4 x float> %x, <4 x float> poison, <4 x i32> <i32 3, i32 3, i32 1, i32 0>
  %a = call <4 x float> @llvm.fma.v4f32(<4 x float> %x, <4 x float> %all, <4 x float> %mixed)
  %b = fmul <4 x float> %a, splat (float 3.0)
  %r = fadd <4 x float> %b, splat (float -0.5)
  ret <4 x float> %r
}

define half @rounded_negative(half %x) {
  %size = call half @llvm.fabs.f16(half %x)
  %negative = fneg half %size
  %r = call half @llvm.round.f16(half %negative)
  ret half %r
}

; The rule for all sign changes also covers this, so it is off.
; NEEDS: half_sign_change_to_logic -mcpu=gfx1100 -burnish-disable-rule=sign_change_to_opaque_operand
define i16 @bits_of_negated_halves(half %x, half %y, i16 %z) {
  %negated = fneg half %x
  %size = call half @llvm.fabs.f16(half %y)
  %a = bitcast half %negated to i16
  %b = bitcast half %size to i16
  %sum = add i16 %a, %z
  %least = call i16 @llvm.umin.i16(i16 %sum, i16 %b)
  %r = xor i16 %least, %a
  ret i16 %r
}

define <2 x i16> @bits_of_negated_pair(<2 x half> %x, <2 x i16> %z) {
  %negated = fneg <2 x half> %x
  %a = bitcast <2 x half> %negated to <2 x i16>
  %r = add <2 x i16> %a, %z
  ret <2 x i16> %r
}

define <2 x float> @idle_lanes(<2 x i8> %n, <2 x i8> %m) {
  %x = sitofp <2 x i8> %n to <2 x float>
  %y = uitofp <2 x i8> %m to <2 x float>
  %scaled = fmul nnan nsz <2 x float> %x, <float 3.0, float 0.0>
  %moved = fadd nnan nsz <2 x float> %y, <float 0.0, float 2.0>
  %sum = fadd nnan nsz <2 x float> %scaled, %moved
  %r = fadd <2 x float> %sum, splat (float 0.5)
  ret <2 x float> %r
}

define <2 x float> @undefined_lane(<2 x i8> %n) {
  %x = sitofp <2 x i8> %n to <2 x float>
  %r = fmul nnan <2 x float> %x, <float 3.0, float poison>
  ret <2 x float> %r
}

; NEEDS: packed_constant_to_halves -mcpu=gfx942
define amdgpu_kernel void @packed_constant_from_bits(ptr addrspace(1) %p) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %at = getelementptr <2 x float>, ptr addrspace(1) %p, i32 %id
  %x = load <2 x float>, ptr addrspace(1) %at
  %wide = call double @llvm.amdgcn.rcp.f64(double 0.5)
  %bits = bitcast double %wide to <2 x float>
  %r = fadd <2 x float> %x, %bits
  store <2 x float> %r, ptr addrspace(1) %at
  ret void
}

define <8 x float> @packed_constants(<8 x float> %x, <8 x float> %y) {
  %a = fadd <8 x float> %x, <float 0.0, float 2.0, float 2.0, float 0.0, float 1.0, float 3.0, float 0.0, float 3.0>
  %r = call <8 x float> @llvm.fma.v8f32(<8 x float> %a,
      <8 x float> <float 1.0, float 0.5, float 4.0, float 0.0, float 0.0, float 1.0, float 3.0, float 3.0>,
      <8 x float> <float 0.5, float 7.0, float 0.0, float -1.0, float 1.0, float 0.0, float 0.0, float 0.0>)
  ret <8 x float> %r
}

; The last step of this division lies just above a tie.
define float @reciprocal_of_all_ones(i32 %x) {
  %sign = and i32 %x, -2147483648
  %bits = or i32 %sign, 16777215
  %divisor = bitcast i32 %bits to float
  %r = fdiv float 1.0, %divisor
  ret float %r
}
