; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s
; REQUIRES: llvm-23
target triple = "amdgcn-amd-amdhsa"

declare hidden void @callee(i32 inreg)

; The callee looks for its argument after the hidden ones, not in s0.
; CHECK: s_mov_b32 s16, 7
; CHECK: s_swappc_b64
define amdgpu_kernel void @uniform_argument_from_a_kernel() {
  call void @callee(i32 inreg 7)
  ret void
}
