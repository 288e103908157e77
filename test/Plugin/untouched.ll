; Loading the plugin changes no byte of SelectionDAG's output, or of another target's.

; DEFINE: %{flags} =
; DEFINE: %{same} = llc %{flags} -filetype=obj %s -o %t.stock \
; DEFINE:   && llc -load-pass-plugin=%plugin %{flags} -filetype=obj %s -o %t.loaded

; REDEFINE: %{flags} = -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx1100
; RUN: %{same} && cmp %t.stock %t.loaded
; REDEFINE: %{flags} = -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx900 -O0
; RUN: %{same} && cmp %t.stock %t.loaded
; REDEFINE: %{flags} = -mtriple=x86_64-linux-gnu
; RUN: %{same} && cmp %t.stock %t.loaded
; REDEFINE: %{flags} = -mtriple=aarch64-linux-gnu -global-isel
; RUN: %{same} && cmp %t.stock %t.loaded
; REDEFINE: %{flags} = -mtriple=riscv64 -global-isel
; RUN: %{same} && cmp %t.stock %t.loaded

; The same function does change under AMDGPU's GlobalISel.
; REDEFINE: %{flags} = -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx1100 -global-isel
; RUN: %{same} && not cmp %t.stock %t.loaded

define i64 @field(i32 %x, i32 %n, i64 %w) {
  %shifted = lshr i32 %x, %n
  %field = and i32 %shifted, 255
  %wide = zext i32 %field to i64
  %edge = shl i64 1, %w
  %mask = add i64 %edge, -1
  %result = xor i64 %mask, %wide
  ret i64 %result
}
