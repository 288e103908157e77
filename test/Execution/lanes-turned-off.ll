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
