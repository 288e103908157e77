; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdpal"

; NEEDS: kill_between_twins_to_block_end -mcpu=gfx1100
define amdgpu_ps float @first_lane_around_a_kill(i32 %x, i32 %y) {
  %before = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %keep = trunc i32 %y to i1
  call void @llvm.amdgcn.kill(i1 %keep)
  %after = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %d = sub i32 %before, %after
  %r = bitcast i32 %d to float
  ret float %r
}

; NEEDS: kill_between_twins_to_block_end -mcpu=gfx900
define amdgpu_ps float @ballots_around_a_kill(i32 %x, i32 %y) {
  %small = icmp ult i32 %x, 40
  %before = call i64 @llvm.amdgcn.ballot(i1 %small)
  %keep = trunc i32 %y to i1
  call void @llvm.amdgcn.kill(i1 %keep)
  %after = call i64 @llvm.amdgcn.ballot(i1 %small)
  %gone = xor i64 %before, %after
  %count = call i64 @llvm.ctpop(i64 %gone)
  %r = uitofp i64 %count to float
  ret float %r
}

; NEEDS: changed_else_mask_to_recomputed -mcpu=gfx900
define amdgpu_ps float @quad_in_one_case(i32 %x, float %y) {
entry:
  %which = and i32 %x, 3
  switch i32 %which, label %other [ i32 0, label %plain
                                    i32 2, label %quad ]
plain:
  %twice = fadd float %y, %y
  br label %join
quad:
  %whole = call float @llvm.amdgcn.wqm(float %y)
  br label %join
other:
  %square = fmul float %y, %y
  br label %join
join:
  %r = phi float [ %twice, %plain ], [ %whole, %quad ], [ %square, %other ]
  ret float %r
}

; NEEDS: live_query_to_ordered -mcpu=gfx900
define amdgpu_ps void @atomics_around_a_demote(ptr addrspace(8) inreg %buf, i32 %x, i32 %y) {
  %a = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %buf, i32 0, i32 0, i32 0)
  %k = trunc i32 %y to i1
  call void @llvm.amdgcn.wqm.demote(i1 %k)
  %b = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %buf, i32 4, i32 0, i32 0)
  %n = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm(i32 %n)
  call void @llvm.amdgcn.exp(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}

; NEEDS: live_query_to_ordered -mcpu=gfx900
define amdgpu_ps void @atomic_in_a_loop_that_demotes(ptr addrspace(8) inreg %buf, i32 %x, i32 %y) {
e:
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %l]
  %t = lshr i32 %y, %i
  %k = trunc i32 %t to i1
  call void @llvm.amdgcn.wqm.demote(i1 %k)
  %b = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %buf, i32 4, i32 0, i32 0)
  %j = add i32 %i, 1
  %q = icmp ult i32 %i, 2
  br i1 %q, label %l, label %o
o:
  %n = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm(i32 %n)
  call void @llvm.amdgcn.exp(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}

; NEEDS: quad_vote_input_to_masked -mcpu=gfx900
define amdgpu_ps void @quad_vote_in_an_arm(i32 %x, i32 %y) {
e:
  %c = icmp ugt i32 %x, 400
  %z = zext i1 %c to i32
  %k = trunc i32 %y to i1
  br i1 %k, label %t, label %o
t:
  %v = call i1 @llvm.amdgcn.wqm.vote(i1 %c)
  %w = zext i1 %v to i32
  br label %o
o:
  %r = phi i32 [%w, %t], [0, %e]
  call void @llvm.amdgcn.exp(i32 0, i32 3, i32 %r, i32 %z, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}

; NEEDS: demote_to_fenced -mcpu=gfx900
define amdgpu_ps void @invariant_demote_after_a_store(ptr addrspace(8) inreg %buf, i32 inreg %n, i32 %x) {
e:
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %o = shl i32 %id, 2
  %c = icmp ugt i32 %x, 5
  %m = and i32 %n, 3
  br label %l
l:
  %i = phi i32 [0, %e], [%j, %l]
  call void @llvm.amdgcn.raw.ptr.buffer.store(i32 %i, ptr addrspace(8) %buf, i32 %o, i32 0, i32 0)
  call void @llvm.amdgcn.wqm.demote(i1 %c)
  %j = add i32 %i, 1
  %q = icmp ult i32 %i, %m
  br i1 %q, label %l, label %z
z:
  ret void
}

; NEEDS: demote_to_fenced -mcpu=gfx900
define amdgpu_ps void @stores_around_a_demote(ptr addrspace(1) inreg %b, i32 %x, i32 %y) {
  %id = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %p = getelementptr i64, ptr addrspace(1) %b, i32 %id
  %c = icmp ugt i32 %x, 5
  store i32 %x, ptr addrspace(1) %p
  call void @llvm.amdgcn.wqm.demote(i1 %c)
  store i32 %y, ptr addrspace(1) %p
  ret void
}
