; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 %s -o - | FileCheck %s

define amdgpu_kernel void @arguments_in_two_blocks(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %count, i32 %factor, i32 %bias, i32 %mask) {
; CHECK-LABEL: {{^}}arguments_in_two_blocks:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx8 s[0:7], s[8:9], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_u32_e32 vcc_lo, s4, v0
; CHECK-NEXT: s_and_saveexec_b32 s4, vcc_lo
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 2, v0
; CHECK-NEXT: global_load_dword v0, v2, s[2:3]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mad_u64_u32 v[0:1], null, v0, s5, s[6:7]
; CHECK-NEXT: v_xor_b32_e32 v0, s7, v0
; CHECK-NEXT: global_store_dword v2, v0, s[0:1]
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_endpgm
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %inside = icmp ult i32 %lane, %count
  br i1 %inside, label %work, label %done
work:
  %source = getelementptr i32, ptr addrspace(1) %from, i32 %lane
  %x = load i32, ptr addrspace(1) %source
  %scaled = mul i32 %x, %factor
  %biased = add i32 %scaled, %bias
  %y = xor i32 %biased, %mask
  %target = getelementptr i32, ptr addrspace(1) %to, i32 %lane
  store i32 %y, ptr addrspace(1) %target
  br label %done
done:
  ret void
}

define amdgpu_kernel void @three_halves(ptr addrspace(1) noalias %to, ptr addrspace(4) noalias %from) {
; CHECK-LABEL: {{^}}three_halves:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK-NEXT: v_mov_b32_e32 v3, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_load_dwordx2 s[2:3], s[2:3], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_lshr_b32 s4, s2, 16
; CHECK-NEXT: s_and_b32 s2, s2, 0xffff
; CHECK-NEXT: s_and_b32 s3, s3, 0xffff
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: v_mov_b32_e32 v1, s4
; CHECK-NEXT: v_mov_b32_e32 v2, s3
; CHECK-NEXT: global_store_dwordx3 v3, v[0:2], s[0:1]
; CHECK-NEXT: s_endpgm
  %sizes = load <3 x i16>, ptr addrspace(4) %from, align 4
  %wide = zext <3 x i16> %sizes to <3 x i32>
  store <3 x i32> %wide, ptr addrspace(1) %to
  ret void
}

define amdgpu_kernel void @uniform_choice(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %mode) {
; CHECK-LABEL: {{^}}uniform_choice:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK-NEXT: s_load_dword s4, s[8:9], 0x10
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s5, s4, 3
; CHECK-NEXT: s_cmp_lt_i32 s5, 1
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_3
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_cmp_lg_u32 s5, 1
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: v_xor_b32_e32 v1, s4, v0
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_5
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 2, v0
; CHECK-NEXT: global_load_dword v1, v1, s[2:3]
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_5
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: v_mul_u32_u24_e32 v1, v0, v0
; CHECK-NEXT: .LBB{{[0-9]+}}_5:
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_dword v0, v1, s[0:1]
; CHECK-NEXT: s_endpgm
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr i32, ptr addrspace(1) %from, i32 %lane
  %target = getelementptr i32, ptr addrspace(1) %to, i32 %lane
  %kind = and i32 %mode, 3
  switch i32 %kind, label %other [ i32 0, label %zero
                                   i32 1, label %one ]
zero:
  %a = load i32, ptr addrspace(1) %source
  br label %join
one:
  %b = mul i32 %lane, %lane
  br label %join
other:
  %c = xor i32 %lane, %mode
  br label %join
join:
  %r = phi i32 [ %a, %zero ], [ %b, %one ], [ %c, %other ]
  store i32 %r, ptr addrspace(1) %target
  ret void
}

define amdgpu_kernel void @constant_lds_addresses(ptr addrspace(1) %to, i32 %x, i32 %y) #0 {
; CHECK-LABEL: {{^}}constant_lds_addresses:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, s2
; CHECK-NEXT: v_mov_b32_e32 v2, s3
; CHECK-NEXT: ds_write_b32 v0, v1 offset:40
; CHECK-NEXT: ds_write_b32 v0, v2 offset:100
; CHECK-NEXT: ds_read_b32 v1, v0 offset:40
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_store_dword v0, v1, s[0:1]
; CHECK-NEXT: s_endpgm
  store volatile i32 %x, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @table, i32 40)
  store volatile i32 %y, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @table, i32 100)
  %r = load volatile i32, ptr addrspace(3) getelementptr (i8, ptr addrspace(3) @table, i32 40)
  store i32 %r, ptr addrspace(1) %to
  ret void
}

@table = internal addrspace(3) global [64 x i32] poison

attributes #0 = { "amdgpu-flat-work-group-size"="1,64" }

define amdgpu_kernel void @odd_elements(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) {
; CHECK-LABEL: {{^}}odd_elements:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 3, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_load_dwordx2 v[0:1], v2, s[2:3]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_perm_b32 v1, v1, v0, 0xc050403
; CHECK-NEXT: v_add_nc_u32_e32 v0, 1, v0
; CHECK-NEXT: v_add_nc_u32_e32 v1, 2, v1
; CHECK-NEXT: v_perm_b32 v0, v1, v0, 0x4020100
; CHECK-NEXT: v_bfe_u32 v1, v1, 8, 16
; CHECK-NEXT: global_store_dword v2, v0, s[0:1]
; CHECK-NEXT: global_store_short v2, v1, s[0:1] offset:4
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %source = getelementptr i64, ptr addrspace(1) %from, i32 %lane
  %target = getelementptr i64, ptr addrspace(1) %to, i32 %lane
  %v = load <2 x i24>, ptr addrspace(1) %source
  %sum = add <2 x i24> %v, <i24 1, i24 2>
  store <2 x i24> %sum, ptr addrspace(1) %target
  ret void
}

