; CPUS: gfx900,gfx1100
; LEVEL: 0
target triple = "amdgcn-amd-amdpal"

; NEEDS: leading_exact_mode_to_after_reloads -mcpu=gfx900 -O0
define amdgpu_ps float @store_begins_block(i32 inreg %u, i32 %x, ptr addrspace(8) inreg %buffer) {
entry:
  %real = sitofp i32 %u to float
  %bits = and i32 %x, 6
  %set = icmp ne i32 %bits, 0
  br i1 %set, label %arm, label %join
arm:
  call void @llvm.amdgcn.raw.ptr.buffer.store(float %real, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %y = call float @llvm.amdgcn.raw.ptr.buffer.load.f32(ptr addrspace(8) %buffer, i32 4, i32 0, i32 0)
  %sum = fadd float %real, %y
  %first = call float @llvm.amdgcn.readfirstlane(float %sum)
  %quad = call float @llvm.amdgcn.wqm(float %first)
  br label %join
join:
  %either = phi float [ %quad, %arm ], [ 0.0, %entry ]
  %r = call float @llvm.amdgcn.wqm(float %either)
  ret float %r
}

; NEEDS: early_saved_mask_to_after_switch -mcpu=gfx900 -O0
define amdgpu_ps void @if_after_the_last_quad_value(ptr addrspace(8) inreg %buf, i32 %x, i32 %y) {
e:
  %k = icmp sgt i32 %y, 3
  %n = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm(i32 %n)
  br i1 %k, label %a, label %o
a:
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 1, ptr addrspace(8) %buf, i32 0, i32 0, i32 0)
  br label %o
o:
  call void @llvm.amdgcn.exp(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}

; NEEDS: exact_reloads_to_whole_wave -mcpu=gfx900 -O0
define amdgpu_ps void @quad_value_after_a_demote(ptr addrspace(8) inreg %buf, i32 %x, i32 %y) {
  %k = trunc i32 %y to i1
  call void @llvm.amdgcn.wqm.demote(i1 %k)
  %a = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %buf, i32 0, i32 0, i32 0)
  %n = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm(i32 %n)
  call void @llvm.amdgcn.exp(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}

; NEEDS: exact_reloads_to_whole_wave -mcpu=gfx900 -O0
define amdgpu_ps float @count_across_a_demote(ptr addrspace(8) inreg %buffer, i32 inreg %rounds, float %x, i32 %y) {
entry:
  %last = and i32 %rounds, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %bits = lshr i32 %y, %i
  %keep = trunc i32 %bits to i1
  call void @llvm.amdgcn.wqm.demote(i1 %keep)
  %old = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %buffer, i32 4, i32 0, i32 0)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %last
  br i1 %again, label %loop, label %end
end:
  %r = call float @llvm.amdgcn.wqm(float %x)
  ret float %r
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
