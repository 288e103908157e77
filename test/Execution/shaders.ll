; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdpal"

define amdgpu_cs float @equal_loads(ptr addrspace(4) inreg %p, ptr addrspace(1) %out, i32 %x) {
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %left, label %right
left:
  %a = load i32, ptr addrspace(4) %p
  store i32 %a, ptr addrspace(1) %out
  br label %join
right:
  %b = load i32, ptr addrspace(4) %p
  br label %join
join:
  %same = phi i32 [ %a, %left ], [ %b, %right ]
  %sum = add i32 %same, %x
  %r = uitofp i32 %sum to float
  ret float %r
}

define amdgpu_cs float @own_waterfall(ptr addrspace(4) inreg %p, i32 %x) {
entry:
  %index = and i32 %x, 7
  %at = getelementptr float, ptr addrspace(4) %p, i32 %index
  br label %loop
loop:
  %pinned = call i32 asm sideeffect "", "=v,0"(i32 %index)
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %pinned)
  %mine = icmp eq i32 %index, %first
  br i1 %mine, label %body, label %latch
body:
  %v = load float, ptr addrspace(4) %at
  br label %latch
latch:
  %r = phi float [ %v, %body ], [ 0.0, %loop ]
  %flag = phi i32 [ 1, %body ], [ 0, %loop ]
  %done = call i32 asm sideeffect "", "=v,0"(i32 %flag)
  %again = icmp eq i32 %done, 0
  br i1 %again, label %loop, label %exit
exit:
  ret float %r
}

; Only the lanes in the arm agree on the index.
define amdgpu_cs float @marked_in_arm(ptr addrspace(4) inreg %p, i32 %x) {
entry:
  %index = and i32 %x, 3
  %in = icmp ugt i32 %index, 2
  br i1 %in, label %arm, label %join
arm:
  %at = getelementptr float, ptr addrspace(4) %p, i32 %index, !amdgpu.uniform !0
  %v = load float, ptr addrspace(4) %at
  br label %join
join:
  %r = phi float [ %v, %arm ], [ 0.0, %entry ]
  ret float %r
}

define amdgpu_cs float @reduced_in_loop(i32 %x) {
entry:
  %n = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %own = add i32 %x, %i
  %all = call i32 @llvm.amdgcn.set.inactive(i32 %own, i32 5)
  %lane = call i32 @llvm.amdgcn.readlane(i32 %all, i32 1)
  %whole = call i32 @llvm.amdgcn.strict.wwm(i32 %lane)
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %n
  br i1 %again, label %loop, label %exit
exit:
  %r = uitofp i32 %whole to float
  ret float %r
}

define amdgpu_cs float @negative_offset(ptr addrspace(1) inreg %p, i32 %x) {
  %small = srem i32 %x, 8
  %bytes = shl i32 %small, 2
  %middle = getelementptr i8, ptr addrspace(1) %p, i64 64
  %hidden = call ptr addrspace(1) @llvm.amdgcn.readfirstlane(ptr addrspace(1) %middle)
  %at = getelementptr i8, ptr addrspace(1) %hidden, i32 %bytes
  %r = load float, ptr addrspace(1) %at
  ret float %r
}

; %x + %rest is -4 or more.
define amdgpu_cs float @negative_base(ptr addrspace(1) inreg %buffer, i32 %x) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %place = and i32 %x, 12
  %beyond = add i32 %x, 4
  %rest = sub i32 %place, %beyond
  %pinned = call i32 asm "", "=v,0"(i32 %rest)
  %first = add i32 %x, 4
  %offset = add i32 %first, %pinned
  %r = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %desc, i32 %offset, i32 0)
  ret float %r
}

define amdgpu_cs <3 x float> @scaled_constants(ptr addrspace(1) inreg %buffer, float inreg %scale) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %a = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 28, i32 0)
  %b = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 16, i32 0)
  %c = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 20, i32 0)
  %v0 = insertelement <3 x i32> poison, i32 %a, i32 0
  %v1 = insertelement <3 x i32> %v0, i32 %b, i32 1
  %v2 = insertelement <3 x i32> %v1, i32 %c, i32 2
  %v = bitcast <3 x i32> %v2 to <3 x float>
  %one = insertelement <3 x float> poison, float %scale, i32 0
  %all = shufflevector <3 x float> %one, <3 x float> poison, <3 x i32> zeroinitializer
  %r = fmul <3 x float> %v, %all
  ret <3 x float> %r
}

; The first pointer's high half takes the register of %first.
define amdgpu_vs float @two_tables(i32 inreg %low, i32 inreg %first, i32 inreg %other, i32 %x) {
  %a = insertelement <2 x i32> <i32 poison, i32 -32768>, i32 %low, i32 0
  %b = insertelement <2 x i32> <i32 poison, i32 -32768>, i32 %other, i32 0
  %wide.a = bitcast <2 x i32> %a to i64
  %wide.b = bitcast <2 x i32> %b to i64
  %ones.a = call i64 @llvm.ctpop(i64 %wide.a)
  %ones.b = call i64 @llvm.ctpop(i64 %wide.b)
  %ones = mul i64 %ones.a, %ones.b
  %short = trunc i64 %ones to i32
  %index = sub i32 %first, %x
  %both = xor i32 %index, %short
  %r = uitofp i32 %both to float
  ret float %r
}

; One load reads the gap too.
define amdgpu_cs <3 x float> @table_with_gap(ptr addrspace(4) inreg %p) {
  %q = getelementptr i8, ptr addrspace(4) %p, i64 12
  %a = load <2 x float>, ptr addrspace(4) %p, align 4, !invariant.load !0
  %b = load float, ptr addrspace(4) %q, !invariant.load !0
  %wide = shufflevector <2 x float> %a, <2 x float> poison, <3 x i32> <i32 1, i32 0, i32 poison>
  %r = insertelement <3 x float> %wide, float %b, i32 2
  ret <3 x float> %r
}

!0 = !{}

; A count of lanes that is larger than the wave means nothing.
define amdgpu_gs void @counted_lanes(i32 inreg %counts, ptr addrspace(1) inreg %out) {
  call void @llvm.amdgcn.init.exec.from.input(i32 %counts, i32 8)
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %lane, ptr addrspace(1) %own
  ret void
}
