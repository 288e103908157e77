; The code generator inlines, after the first repairs on IR. What it inlines goes with its caller,
; and so needs them even if it is kept.

; REQUIRES: llvm-22
; RUN: %llc -mcpu=gfx1100 -burnish-selectiondag='kept*' %s -o - | FileCheck %s -check-prefixes=CHECK,MARKED
; RUN: %llc -mcpu=gfx1100 -burnish-selectiondag='kept*' -amdgpu-function-calls=0 %s -o - | FileCheck %s

; A copy that is left over is SelectionDAG's, and no later rule sees it.
; RUN: %llc -mcpu=gfx1100 -burnish-selectiondag='kept*' -pass-remarks=burnish %s -filetype=null 2>&1 \
; RUN:   | FileCheck %s -check-prefix=REMARK -implicit-check-not='in kept'
; REMARK-COUNT-2: applied counting_reduction_input_to_opaque in kept_{{always|maybe}}
; REMARK-DAG:     kept kept_maybe on SelectionDAG
; REMARK-DAG:     kept kept_never on SelectionDAG

define internal i32 @kept_always() alwaysinline {
  %lanes = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 1, i32 0)
  ret i32 %lanes
}

define internal i32 @kept_maybe(ptr addrspace(1) %p, float %x) {
  %short = fptrunc float %x to bfloat
  store bfloat %short, ptr addrspace(1) %p
  %lanes = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 1, i32 0)
  ret i32 %lanes
}

define internal i32 @kept_never() noinline {
  %lanes = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 1, i32 0)
  ret i32 %lanes
}

; CHECK-LABEL: {{^}}always:
; CHECK:       s_bcnt1_i32_b32
; CHECK:       s_endpgm
define amdgpu_kernel void @always(ptr addrspace(1) %p) {
  %lanes = call i32 @kept_always()
  store i32 %lanes, ptr addrspace(1) %p
  ret void
}

; CHECK-LABEL: {{^}}maybe:
; CHECK:       {{s_bcnt1_i32_b32|s_swappc_b64}}
; CHECK:       s_endpgm
define amdgpu_kernel void @maybe(ptr addrspace(1) %p, float %x) {
  %lanes = call i32 @kept_maybe(ptr addrspace(1) %p, float %x)
  store volatile i32 %lanes, ptr addrspace(1) %p
  ret void
}

; MARKED-LABEL: {{^}}never:
; MARKED:       s_swappc_b64
define amdgpu_kernel void @never(ptr addrspace(1) %p) {
  %lanes = call i32 @kept_never()
  store i32 %lanes, ptr addrspace(1) %p
  ret void
}
