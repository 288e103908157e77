; CPUS: gfx900,gfx1030
; LEVEL: 0
target triple = "amdgcn-amd-amdhsa"

; The block after the loop begins in whole-wave mode, and reloads the phi's input.
; NEEDS: leading_strict_mode_to_after_reloads -mcpu=gfx900 -O0
define i32 @reload_beside_whole_wave_code(ptr addrspace(8) inreg %buffer, i32 %x) {
entry:
  %c = icmp slt i32 %x, 0
  br i1 %c, label %some, label %end
some:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %offset = and i32 %lane, 28
  %own = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 %offset, i32 0)
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %own, i32 32945)
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %other)
  br label %end
end:
  %first = phi i32 [ %x, %entry ], [ %own, %some ]
  %second = phi i32 [ 7, %entry ], [ %whole, %some ]
  %r = sub i32 %first, %second
  ret i32 %r
}

; The loop's spilled SGPRs fill one VGPR and begin another, which the result may not share.
define amdgpu_ps float @spills_in_a_waterfall(ptr addrspace(8) inreg %buffer, <8 x i32> inreg %first, <8 x i32> inreg %second, i32 %x) {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %word = shl i32 %lane, 2
  %place = add i32 %word, 1024
  %u = and i32 %word, 28
  %odd = trunc i32 %lane to i1
  %stays = icmp slt i32 %x, 0
  call void @llvm.amdgcn.wqm.demote(i1 %stays)
  %image = select i1 %odd, <8 x i32> %first, <8 x i32> %second
  %texel = call <4 x float> @llvm.amdgcn.image.load.2d(i32 15, i32 %u, i32 1, <8 x i32> %image, i32 0, i32 0)
  %words = bitcast <4 x float> %texel to <4 x i32>
  %red = extractelement <4 x i32> %words, i32 0
  %alpha = extractelement <4 x i32> %words, i32 3
  %own = xor i32 %red, %alpha
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %x, ptr addrspace(8) %buffer, i32 %place, i32 0, i32 0)
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %own)
  %mixed = xor i32 %whole, %x
  %near = call i32 @llvm.amdgcn.ds.swizzle(i32 %mixed, i32 32945)
  %quad = call i32 @llvm.amdgcn.wqm(i32 %near)
  %r = bitcast i32 %quad to float
  ret float %r
}

; The pointer makes way for %x, which whole-wave code copies, and comes back just after.
; NEEDS: strict_reload_to_active_lanes -mcpu=gfx1030 -O0
define i32 @reload_inside_whole_wave_code(ptr addrspace(1) %out, i32 %x) {
  %square = mul i32 %x, %x
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %square)
  %pair = insertelement <2 x i32> zeroinitializer, i32 %r, i32 1
  store <2 x i32> %pair, ptr addrspace(1) %out
  ret i32 %r
}
