; A 16-bit load with a status takes two loads, which a volatile one may not become.

; RUN: not %llc -mcpu=gfx1030 %s -o /dev/null 2>&1 | FileCheck %s
; CHECK: error: {{.*}} in function load {{.*}}: a volatile 16-bit load with a status

define amdgpu_ps { half, i32 } @load(<4 x i32> inreg %buffer, i32 %i) {
  %r = call { half, i32 } @llvm.amdgcn.struct.buffer.load.format(<4 x i32> %buffer, i32 %i, i32 0, i32 0, i32 -2147483648)
  ret { half, i32 } %r
}
