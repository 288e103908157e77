; CPUS: gfx1030,gfx1100
; FLAGS: -mattr=+wavefrontsize64
; REQUIRES: llvm-23
target triple = "amdgcn-amd-amdhsa"

; NEEDS: permuting_reduction_to_loop -mcpu=gfx1100 -mattr=+wavefrontsize64
define i32 @reduced(i32 %x) {
  %r = call i32 @llvm.amdgcn.wave.reduce.add(i32 %x, i32 2)
  ret i32 %r
}
