; CPUS: gfx1100,gfx1200
target triple = "amdgcn-amd-amdpal"

; The lanes of the arm read their neighbours' parts of the parameter.
define amdgpu_ps <4 x float> @parameter_in_arm(i32 inreg %primitive, float %i, float %j, i32 %x, <4 x float> %v) {
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %arm, label %join
arm:
  %p = call float @llvm.amdgcn.lds.param.load(i32 1, i32 2, i32 %primitive)
  %half = call float @llvm.amdgcn.interp.inreg.p10(float %p, float %i, float %p)
  %whole = call float @llvm.amdgcn.interp.inreg.p2(float %p, float %j, float %half)
  br label %join
join:
  %u = phi float [ %whole, %arm ], [ %j, %entry ]
  %one = insertelement <4 x float> poison, float %u, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  %a = fmul <4 x float> %v, %all
  %b = fadd <4 x float> %a, %all
  %c = fmul <4 x float> %b, %all
  %d = fsub <4 x float> %c, %all
  %r = call <4 x float> @llvm.floor(<4 x float> %d)
  ret <4 x float> %r
}
