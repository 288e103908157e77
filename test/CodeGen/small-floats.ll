; RUN: %llc -mcpu=gfx1201 -mattr=-real-true16 %s -o - | FileCheck %s

; CHECK-DAG: v_cvt_pk_f32_fp8_e64 v[{{[0-9:]+}}], v{{[0-9]+}} op_sel:[1,0]
; CHECK-DAG: v_cvt_pk_f32_bf8_e32 v[{{[0-9:]+}}], v{{[0-9]+}}
define <4 x float> @constant_bytes() {
  %high = call <2 x float> @llvm.amdgcn.cvt.pk.f32.fp8(i32 1006633024, i1 true)
  %low = call <2 x float> @llvm.amdgcn.cvt.pk.f32.bf8(i32 15360, i1 false)
  %r = shufflevector <2 x float> %high, <2 x float> %low, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  ret <4 x float> %r
}
