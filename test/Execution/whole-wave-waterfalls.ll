; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; Lanes that are off have offsets of their own.
; NEEDS: strict_waterfall_to_uniform_loop -mcpu=gfx900
define i32 @load_in_every_lane(ptr addrspace(8) inreg %buffer) {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %offset = and i32 %lane, 28
  %own = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 %offset, i32 0)
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %own, i32 4127)
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %other)
  ret i32 %r
}

; NEEDS: strict_waterfall_to_uniform_loop -mcpu=gfx1100 -O0
define i32 @load_in_whole_quads(ptr addrspace(8) inreg %buffer, i32 %x) {
entry:
  %c = icmp slt i32 %x, 0
  br i1 %c, label %some, label %end
some:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %offset = shl i32 %lane, 2
  %own = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 %offset, i32 0)
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %own, i32 32945)
  %quad = call i32 @llvm.amdgcn.strict.wqm(i32 %other)
  br label %end
end:
  %r = phi i32 [ %x, %entry ], [ %quad, %some ]
  ret i32 %r
}

define i32 @two_descriptors(ptr addrspace(8) inreg %first, ptr addrspace(8) inreg %second, i32 %x) {
  %filled = call i32 @llvm.amdgcn.set.inactive(i32 %x, i32 1)
  %odd = trunc i32 %filled to i1
  %buffer = select i1 %odd, ptr addrspace(8) %first, ptr addrspace(8) %second
  %own = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 8, i32 0, i32 0)
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %own, i32 1055)
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %other)
  %r = add i32 %whole, %x
  ret i32 %r
}

define i32 @two_loads_in_a_loop(ptr addrspace(8) inreg %buffer, i32 inreg %rounds) {
entry:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %last = and i32 %rounds, 3
  br label %loop
loop:
  %round = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %r, %loop ]
  %near = and i32 %lane, 12
  %far = shl i32 %lane, 3
  %first = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 %near, i32 0)
  %second = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 %far, i32 0)
  %both = sub i32 %first, %second
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %both)
  %r = add i32 %sum, %whole
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 1, ptr addrspace(8) %buffer, i32 1024, i32 0, i32 0)
  %next = add i32 %round, 1
  %done = icmp eq i32 %round, %last
  br i1 %done, label %end, label %loop
end:
  ret i32 %r
}

define amdgpu_ps float @load_between_a_store_and_a_derivative(ptr addrspace(8) inreg %buffer, i32 %x) {
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %offset = shl i32 %lane, 2
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 1, ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %own = call i32 @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 1024, i32 %offset, i32 0)
  %quad = call i32 @llvm.amdgcn.strict.wqm(i32 %own)
  %mixed = xor i32 %quad, %x
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %mixed, i32 32945)
  %whole = call i32 @llvm.amdgcn.wqm(i32 %other)
  %r = bitcast i32 %whole to float
  ret float %r
}

; The move of the result for the phi lies in the loop, and stays ordinary.
define i32 @result_that_a_phi_reads_too(ptr addrspace(8) inreg %buffer, i32 %x) {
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

; The helper lanes go off at the very end of the block before the loop.
; NEEDS: early_saved_mask_to_after_switch -mcpu=gfx900
define amdgpu_ps float @store_after_the_loop(ptr addrspace(8) inreg %buffer, i32 %x) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %word = shl i32 %lane, 2
  %place = add i32 %word, 1024
  %offset = and i32 %word, 28
  %near = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32945)
  %quad = call i32 @llvm.amdgcn.wqm(i32 %near)
  %both = call { i32, i32 } @llvm.amdgcn.struct.ptr.buffer.load.format(ptr addrspace(8) %buffer, i32 0, i32 0, i32 %offset, i32 0)
  %data = extractvalue { i32, i32 } %both, 0
  %status = extractvalue { i32, i32 } %both, 1
  %own = add i32 %data, %status
  %other = call i32 @llvm.amdgcn.ds.swizzle(i32 %own, i32 32945)
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %other)
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %x, ptr addrspace(8) %buffer, i32 %place, i32 0, i32 0)
  %sum = add i32 %whole, %quad
  %r = bitcast i32 %sum to float
  ret float %r
}
