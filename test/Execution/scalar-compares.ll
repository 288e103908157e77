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
