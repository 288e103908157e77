; At higher levels the arms are merged before instruction selection.
; CPUS: gfx900,gfx1100
; LEVEL: 1
target triple = "amdgcn-amd-amdhsa"

; NEEDS: twin_arms_to_common_flags -mcpu=gfx900 -O1
define i32 @exact_truncation_if_small(i32 %x) {
  %small = icmp ult i32 %x, 256
  %a = trunc nuw i32 %x to i8
  %b = trunc i32 %x to i8
  %s = select i1 %small, i8 %a, i8 %b
  %r = zext i8 %s to i32
  ret i32 %r
}

define float @bounded_sum(float %x, float %y) {
  %b = fadd float %x, %y
  %ordered = fcmp ord float %b, 0.0
  %a = fadd nnan float %x, %y
  %s = select i1 %ordered, float %a, float %b
  %m = call float @llvm.minnum(float %s, float 4.0)
  %r = call float @llvm.maxnum(float %m, float 2.0)
  ret float %r
}

define i32 @exact_truncation_unless_large(i32 %x) {
  %small = icmp ult i32 %x, 256
  %large = xor i1 %small, true
  %a = trunc nuw i32 %x to i8
  %b = trunc i32 %x to i8
  %s = select i1 %large, i8 %b, i8 %a
  %r = zext i8 %s to i32
  ret i32 %r
}

define <2 x float> @bounded_element(float %x, float %y, float %z) {
  %b = fadd float %x, %y
  %ordered = fcmp ord float %b, 0.0
  %a = fadd nnan float %x, %y
  %c = insertelement <2 x i1> zeroinitializer, i1 %ordered, i32 0
  %rest = insertelement <2 x float> poison, float %z, i32 1
  %first = insertelement <2 x float> %rest, float %a, i32 0
  %second = insertelement <2 x float> %rest, float %b, i32 0
  %s = select <2 x i1> %c, <2 x float> %first, <2 x float> %second
  %m = call <2 x float> @llvm.minnum(<2 x float> %s, <2 x float> splat (float 4.0))
  %r = call <2 x float> @llvm.maxnum(<2 x float> %m, <2 x float> splat (float 2.0))
  ret <2 x float> %r
}
