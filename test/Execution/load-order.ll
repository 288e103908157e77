; CPUS: gfx900,gfx942,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

@tile = addrspace(3) global [4096 x i32] poison

; Three guarded loads, each stored to LDS before the next. The arguments of the guarded blocks are
; too far apart to share a load.
define amdgpu_kernel void @guarded_tile(ptr addrspace(1) noalias %to, i32 %n, [20 x i32], ptr addrspace(1) noalias %from) {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %key = xor i32 %lane, %n
  %slot0 = getelementptr [3 x i32], ptr addrspace(3) @tile, i32 %lane
  %slot1 = getelementptr i32, ptr addrspace(3) %slot0, i32 1
  %slot2 = getelementptr i32, ptr addrspace(3) %slot0, i32 2
  %p0 = getelementptr i32, ptr addrspace(1) %from, i32 %lane
  %bit0 = and i32 %key, 1
  %c0 = icmp eq i32 %bit0, 0
  br i1 %c0, label %load0, label %join0
load0:
  %v0 = load i32, ptr addrspace(1) %p0
  br label %join0
join0:
  %x0 = phi i32 [ %v0, %load0 ], [ 0, %entry ]
  %y0 = xor i32 %x0, %lane
  store i32 %y0, ptr addrspace(3) %slot0
  %bit1 = and i32 %key, 2
  %c1 = icmp eq i32 %bit1, 0
  br i1 %c1, label %load1, label %join1
load1:
  %p1 = getelementptr i32, ptr addrspace(1) %p0, i32 64
  %v1 = load i32, ptr addrspace(1) %p1
  br label %join1
join1:
  %x1 = phi i32 [ %v1, %load1 ], [ 1, %join0 ]
  store i32 %x1, ptr addrspace(3) %slot1
  %bit2 = and i32 %key, 4
  %c2 = icmp eq i32 %bit2, 0
  br i1 %c2, label %load2, label %join2
load2:
  %p2 = getelementptr i32, ptr addrspace(1) %p0, i32 128
  %v2 = load i32, ptr addrspace(1) %p2
  br label %join2
join2:
  %x2 = phi i32 [ %v2, %load2 ], [ 2, %join1 ]
  store i32 %x2, ptr addrspace(3) %slot2
  fence syncscope("workgroup") acq_rel
  %all = load <3 x i32>, ptr addrspace(3) %slot0, align 4
  %out = getelementptr [3 x i32], ptr addrspace(1) %to, i32 %lane
  store <3 x i32> %all, ptr addrspace(1) %out, align 4
  ret void
}

; Each load is used at once, and none depends on another.
define amdgpu_kernel void @column_sum(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i8 %pitch) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %w = zext i8 %pitch to i32
  %i0 = mul i32 %lane, %w
  %p0 = getelementptr i32, ptr addrspace(1) %from, i32 %i0
  %v0 = load i32, ptr addrspace(1) %p0
  %s0 = mul i32 %v0, %v0
  %i1 = xor i32 %i0, %w
  %p1 = getelementptr i32, ptr addrspace(1) %from, i32 %i1
  %v1 = load i32, ptr addrspace(1) %p1
  %s1 = mul i32 %s0, %v1
  %i2 = udiv i32 %i1, 7
  %p2 = getelementptr i32, ptr addrspace(1) %from, i32 %i2
  %v2 = load i32, ptr addrspace(1) %p2
  %s2 = mul i32 %s1, %v2
  %odd = or i32 %i2, 1
  %i3 = udiv i32 %lane, %odd
  %p3 = getelementptr i32, ptr addrspace(1) %from, i32 %i3
  %v3 = load i32, ptr addrspace(1) %p3
  %s3 = add i32 %s2, %v3
  %out = getelementptr i32, ptr addrspace(1) %to, i32 %lane
  store i32 %s3, ptr addrspace(1) %out
  ret void
}

; The second load may read what was just stored, so it keeps its own wait.
define amdgpu_kernel void @store_between(ptr addrspace(1) %to, i1 %same) {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr [2 x i32], ptr addrspace(1) %to, i32 %lane
  %a = load i32, ptr addrspace(1) %p
  %x = mul i32 %a, %a
  store i32 %x, ptr addrspace(1) %p
  %i = zext i1 %same to i32
  %q = getelementptr i32, ptr addrspace(1) %p, i32 %i
  %b = load i32, ptr addrspace(1) %q
  %y = add i32 %b, 1
  store i32 %y, ptr addrspace(1) %q
  ret void
}

; A vector that is filled an element at a time.
define amdgpu_kernel void @guarded_halves(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %n) {
join0:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %key = xor i32 %lane, %n
  %p = getelementptr half, ptr addrspace(1) %from, i32 %lane
  %bit0 = and i32 %key, 1
  %c0 = icmp eq i32 %bit0, 0
  br i1 %c0, label %load0, label %join1
load0:
  %p0 = getelementptr half, ptr addrspace(1) %p, i32 0
  %x0 = load half, ptr addrspace(1) %p0
  %w0 = insertelement <4 x half> zeroinitializer, half %x0, i32 0
  br label %join1
join1:
  %v0 = phi <4 x half> [ %w0, %load0 ], [ zeroinitializer, %join0 ]
  %bit1 = and i32 %key, 2
  %c1 = icmp eq i32 %bit1, 0
  br i1 %c1, label %load1, label %join2
load1:
  %p1 = getelementptr half, ptr addrspace(1) %p, i32 64
  %x1 = load half, ptr addrspace(1) %p1
  %w1 = insertelement <4 x half> %v0, half %x1, i32 1
  br label %join2
join2:
  %v1 = phi <4 x half> [ %w1, %load1 ], [ %v0, %join1 ]
  %bit2 = and i32 %key, 4
  %c2 = icmp eq i32 %bit2, 0
  br i1 %c2, label %load2, label %join3
load2:
  %p2 = getelementptr half, ptr addrspace(1) %p, i32 128
  %x2 = load half, ptr addrspace(1) %p2
  %w2 = insertelement <4 x half> %v1, half %x2, i32 2
  br label %join3
join3:
  %v2 = phi <4 x half> [ %w2, %load2 ], [ %v1, %join2 ]
  %bit3 = and i32 %key, 8
  %c3 = icmp eq i32 %bit3, 0
  br i1 %c3, label %load3, label %join4
load3:
  %p3 = getelementptr half, ptr addrspace(1) %p, i32 192
  %x3 = load half, ptr addrspace(1) %p3
  %w3 = insertelement <4 x half> %v2, half %x3, i32 3
  br label %join4
join4:
  %v3 = phi <4 x half> [ %w3, %load3 ], [ %v2, %join3 ]
  %out = getelementptr <4 x half>, ptr addrspace(1) %to, i32 %lane
  store <4 x half> %v3, ptr addrspace(1) %out
  ret void
}
