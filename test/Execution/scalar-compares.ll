; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdpal"

; NEEDS: twice_compared_mask_to_move -mcpu=gfx900 -burnish-disable-optimizations
define amdgpu_ps float @bit_tested_both_ways(i32 inreg %u, i32 %x, i32 %y) {
  %bit = and i32 %u, 32
  %set = icmp ne i32 %bit, 0
  %clear = icmp eq i32 %bit, 0
  %a = select i1 %set, i32 %x, i32 3
  %b = select i1 %clear, i32 %y, i32 5
  %sum = sub i32 %a, %b
  %r = bitcast i32 %sum to float
  ret float %r
}

; machine-cse makes one mask of the two.
; NEEDS: twice_compared_mask_to_move -mcpu=gfx900
define amdgpu_ps <2 x float> @bit_tested_in_two_widths(i32 inreg %u, float inreg %x, float inreg %y) {
  %byte = trunc i32 %u to i8
  %short = and i8 %byte, 4
  %set = icmp ne i8 %short, 0
  %a = select i1 %set, float %x, float %y
  %bit = and i32 %u, 4
  %clear = icmp eq i32 %bit, 0
  %b = select i1 %clear, float %x, float 1.0
  %low = insertelement <2 x float> poison, float %a, i32 0
  %r = insertelement <2 x float> %low, float %b, i32 1
  ret <2 x float> %r
}

; NEEDS: tested_branch_mask_to_pinned -mcpu=gfx900
define i32 @condition_as_number(i32 inreg %k, float inreg %x) {
entry:
  %odd = call i1 @llvm.is.fpclass.f32(float %x, i32 263)
  %number = sext i1 %odd to i32
  br i1 %odd, label %skip, label %work
work:
  %a = xor i32 %number, %k
  %b = mul i32 %a, %k
  %c = mul i32 %b, %b
  %r = mul i32 %c, %a
  ret i32 %r
skip:
  ret i32 0
}
