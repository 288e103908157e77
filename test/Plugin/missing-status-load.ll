; On these GPUs the encoding would load into an AGPR.

; RUN: not %llc -mcpu=gfx90a %s -o /dev/null 2>&1 | FileCheck %s
; RUN: not %llc -mcpu=gfx942 -O0 %s -o /dev/null 2>&1 | FileCheck %s
; RUN: %llc -mcpu=gfx908 %s -o /dev/null
; CHECK: error: {{.*}} in function load {{.*}}: this GPU has no buffer load with a status

define amdgpu_ps { float, i32 } @load(<4 x i32> inreg %buffer, i32 %i) {
  %r = call { float, i32 } @llvm.amdgcn.struct.buffer.load.format(<4 x i32> %buffer, i32 %i, i32 0, i32 0, i32 0)
  ret { float, i32 } %r
}
