; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdpal"

define amdgpu_ps <4 x float> @named_coordinates(<8 x i32> inreg %image, <4 x i32> inreg %sampler, <2 x float> %at, float %alpha) !dbg !3 {
  %quads = call <2 x float> @llvm.amdgcn.wqm(<2 x float> %at)
  %stays = fcmp ogt float %alpha, 0.5
  call void @llvm.amdgcn.wqm.demote(i1 %stays)
  %u = extractelement <2 x float> %quads, i32 0
  %v = extractelement <2 x float> %quads, i32 1
    #dbg_value(float %u, !4, !DIExpression(), !6)
    #dbg_value(float %v, !5, !DIExpression(), !6)
  %r = call <4 x float> @llvm.amdgcn.image.sample.2d(i32 15, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 0, i32 0)
  ret <4 x float> %r
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "shader.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "main", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocalVariable(name: "u", scope: !3)
!5 = !DILocalVariable(name: "v", scope: !3)
!6 = !DILocation(line: 1, scope: !3)
