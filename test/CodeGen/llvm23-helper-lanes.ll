; RUN: %llc -mcpu=gfx900 -stop-after=burnish-helper-input-repair %s -o - | FileCheck %s
; REQUIRES: llvm-23

; The scalar unit tests the whole mask, so helper lanes must compare too.
; CHECK: [[MASK:%[0-9]+]]:{{.*}} = nofpexcept V_CMP_EQ_F32
; CHECK: [[QUADS:%[0-9]+]]:{{.*}} = SOFT_WQM [[MASK]]
; CHECK: S_CMP_LG_U64 [[QUADS]], 0
define amdgpu_ps float @uniform_choice(i32 inreg %n, float inreg %limit, float %x) {
  %number = sitofp i32 %n to float
  %equal = fcmp oeq float %number, %limit
  %chosen = select i1 %equal, i32 %n, i32 7
  %quads = call float @llvm.amdgcn.wqm(float %x)
  %bits = bitcast i32 %chosen to float
  %r = fadd float %bits, %quads
  ret float %r
}
