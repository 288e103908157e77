; The machine verifier checks which blocks a value is alive in.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 %s -o - | FileCheck %s

; CHECK-LABEL: unread_half_in_else:
; CHECK: s_setpc_b64
; NEEDS: unread_input_to_undefined -mcpu=gfx1030 -mtriple=amdgcn-amd-amdhsa
define <4 x i8> @unread_half_in_else(<2 x half> %a0, <4 x float> %a2) {
entry:
  %v18 = extractelement <4 x float> %a2, i32 2
  %v19 = call float @llvm.fabs.f32(float %v18)
  %v22 = fptoui float %v19 to i32
  %v24 = and i32 %v22, 4092
  %v25 = add nuw i32 %v24, 1048576
  %v26 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> zeroinitializer, i32 %v25, i32 0)
  %v27 = call float @llvm.fabs.f32(float %v26)
  %v28 = fcmp olt float %v27, 2.000000e+09
  %v30 = select i1 %v28, i32 0, i32 234845762
  %v31 = trunc i32 %v30 to i8
  %v32 = insertelement <4 x i8> splat (i8 1), i8 %v31, i32 2
  %v38 = insertelement <4 x i8> %v32, i8 0, i32 3
  %v85 = sext i8 %v31 to i16
  %v86 = insertelement <3 x i16> zeroinitializer, i16 %v85, i32 0
  %v87 = or <3 x i16> %v86, <i16 1, i16 0, i16 0>
  %v100 = and <3 x i16> %v87, splat (i16 15)
  %v101 = lshr <3 x i16> splat (i16 -2), %v100
  %v120 = extractelement <3 x i16> %v101, i32 2
  %v121 = sext i16 %v120 to i32
  %v122 = and i32 %v121, 1
  %v123 = insertelement <3 x i16> %v87, i16 -512, i32 %v122
  %v125 = extractelement <3 x i16> %v123, i32 0
  %v126 = sext i16 %v125 to i32
  %v127 = and i32 %v126, 7
  %v128 = extractelement <2 x half> %a0, i32 1
  %v131 = fptosi half %v128 to i32
  %v133 = trunc i32 %v131 to i1
  br label %loop134

loop134:
  %v138 = phi i1 [ %v133, %entry ], [ false, %loop134 ]
  %v159 = icmp ult i32 0, %v127
  br i1 %v159, label %loop134, label %done135

done135:
  br i1 %v138, label %arm162, label %arm163

arm162:
  %v171 = extractelement <3 x i16> %v87, i32 1
  %v172 = sitofp i16 %v171 to float
  %v175 = fcmp ule float %v172, 0.000000e+00
  br label %join161

arm163:
  %v176 = shufflevector <3 x i16> %v87, <3 x i16> <i16 256, i16 31, i16 -1024>, <3 x i32> <i32 1, i32 4, i32 1>
  %v181 = insertelement <3 x i16> %v176, i16 0, i32 0
  br label %join161

join161:
  %v187 = phi <3 x i16> [ zeroinitializer, %arm162 ], [ %v181, %arm163 ]
  %v188 = phi i1 [ %v175, %arm162 ], [ false, %arm163 ]
  %v189 = extractelement <3 x i16> %v187, i32 1
  %v190 = trunc i16 %v189 to i8
  %v191 = insertelement <4 x i8> <i8 1, i8 1, i8 63, i8 -1>, i8 %v190, i32 2
  %v192 = sext i1 %v188 to i8
  %v193 = insertelement <4 x i8> <i8 16, i8 8, i8 0, i8 63>, i8 %v192, i32 2
  %v194 = xor <4 x i8> %v191, %v193
  ret <4 x i8> %v194
}
