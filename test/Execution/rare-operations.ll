; CPUS: gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: constrained_operation_to_plain -mcpu=gfx1100
define float @strict_floor(half %x) strictfp {
  %wide = call float @llvm.experimental.constrained.fpext(half %x, metadata !"fpexcept.strict") strictfp
  %r = call float @llvm.experimental.constrained.floor(float %wide, metadata !"fpexcept.strict") strictfp
  ret float %r
}

; The modes from 8 on differ between float and double.
; NEEDS: rounding_change_to_table -mcpu=gfx1100
; NEEDS: rounding_query_to_table -mcpu=gfx1100
; NEEDS: mode_query_to_register -mcpu=gfx1100
define <2 x i32> @rounding_read_back(i32 inreg %x) strictfp {
  %mode = and i32 %x, 11
  call void @llvm.set.rounding(i32 %mode) strictfp
  %rounding = call i32 @llvm.get.rounding() strictfp
  %bits = call i32 @llvm.get.fpmode.i32() strictfp
  call void @llvm.set.rounding(i32 1) strictfp
  %first = insertelement <2 x i32> poison, i32 %rounding, i32 0
  %r = insertelement <2 x i32> %first, i32 %bits, i32 1
  ret <2 x i32> %r
}

; NEEDS: register_field_to_signed -mcpu=gfx1100
define i32 @whole_mode_written_back() {
  %r = call i32 @llvm.amdgcn.s.getreg(i32 63489)
  call void @llvm.amdgcn.s.setreg(i32 63489, i32 %r)
  ret i32 %r
}

; NEEDS: atomic_number_extreme_to_generic -mcpu=gfx1100
define float @atomic_minimum(ptr addrspace(1) %own, float %x) {
  %r = call float @llvm.amdgcn.global.atomic.fmin.num(ptr addrspace(1) %own, float %x)
  ret float %r
}

; NEEDS: written_register_to_first_lane -mcpu=gfx1100
define i32 @register_read_back(i32 %x) {
  call void @llvm.write_register(metadata !{!"m0"}, i32 %x)
  %r = call i32 @llvm.read_register.i32(metadata !{!"m0"})
  ret i32 %r
}

; NEEDS: spir_kernel_to_kernel -mcpu=gfx1100
define spir_kernel void @spir(ptr addrspace(1) %p) {
  store i32 7, ptr addrspace(1) %p
  ret void
}
