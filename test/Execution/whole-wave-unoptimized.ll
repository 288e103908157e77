; CPUS: gfx900,gfx1030
; LEVEL: 0
target triple = "amdgcn-amd-amdhsa"

; The block after the loop begins in whole-wave mode, and reloads the phi's input.
; NEEDS: leading_strict_mode_to_after_reloads -mcpu=gfx900 -O0 -burnish-disable-rule=strict_reload_to_active_lanes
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

; The pointer makes way for %x, which whole-wave code copies, and comes back just after.
; NEEDS: strict_reload_to_active_lanes -mcpu=gfx1030 -O0
define i32 @reload_inside_whole_wave_code(ptr addrspace(1) %out, i32 %x) {
  %square = mul i32 %x, %x
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %square)
  %pair = insertelement <2 x i32> zeroinitializer, i32 %r, i32 1
  store <2 x i32> %pair, ptr addrspace(1) %out
  ret i32 %r
}
