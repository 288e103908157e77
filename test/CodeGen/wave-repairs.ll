; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

define i32 @parity_of_lane0(i32 %n) {
; CHECK-LABEL: {{^}}parity_of_lane0:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s5, -1
; CHECK-NEXT: s_mov_b32 s4, 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: s_add_i32 s6, s5, 2
; CHECK-NEXT: s_add_i32 s5, s5, 1
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc_lo, s6, v0
; CHECK-NEXT: v_mov_b32_e32 v1, s5
; CHECK-NEXT: s_or_b32 s4, vcc_lo, s4
; CHECK-NEXT: s_andn2_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: v_and_b32_e32 v0, 1, v1
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc_lo, 0, v0
; CHECK-NEXT: s_cmp_lg_u32 vcc_lo, 0
; CHECK-NEXT: s_cselect_b32 s4, 5, 9
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %odd = trunc i32 %i to i1
  %votes = call i32 @llvm.amdgcn.ballot.i32(i1 %odd)
  %none = icmp eq i32 %votes, 0
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %n
  br i1 %more, label %loop, label %done
done:
  %again = call i32 @llvm.amdgcn.ballot.i32(i1 %none)
  %any = icmp ne i32 %again, 0
  %r = select i1 %any, i32 5, i32 9
  ret i32 %r
}

define amdgpu_cs void @count(i32 inreg %one, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}count:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v3, s2
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_or_saveexec_b32 s0, -1
; CHECK-NEXT: v_cndmask_b32_e64 v2, 0, v3, s0
; CHECK-NEXT: v_readlane_b32 s1, v2, 31
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: v_mov_b32_e32 v3, s1
; CHECK-NEXT: global_store_dword v[0:1], v3, off
; CHECK-NEXT: s_endpgm
  %v = call i32 @llvm.amdgcn.set.inactive.i32(i32 %one, i32 0)
  %l = call i32 @llvm.amdgcn.readlane.i32(i32 %v, i32 31)
  %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %l)
  store i32 %w, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @count_wide(i64 inreg %one, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}count_wide:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v4, s2
; CHECK-NEXT: v_mov_b32_e32 v5, s3
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_or_saveexec_b32 s2, -1
; CHECK-NEXT: v_cndmask_b32_e64 v3, 0, v5, s2
; CHECK-NEXT: v_cndmask_b32_e64 v2, 0, v4, s2
; CHECK-NEXT: v_readlane_b32 s1, v3, 31
; CHECK-NEXT: v_readlane_b32 s0, v2, 31
; CHECK-NEXT: v_mov_b32_e32 v3, s1
; CHECK-NEXT: v_mov_b32_e32 v2, s0
; CHECK-NEXT: s_mov_b32 exec_lo, s2
; CHECK-NEXT: v_mov_b32_e32 v4, v2
; CHECK-NEXT: v_mov_b32_e32 v5, v3
; CHECK-NEXT: global_store_dwordx2 v[0:1], v[4:5], off
; CHECK-NEXT: s_endpgm
  %v = call i64 @llvm.amdgcn.set.inactive.i64(i64 %one, i64 0)
  %l = call i64 @llvm.amdgcn.readlane.i64(i64 %v, i32 31)
  %w = call i64 @llvm.amdgcn.strict.wwm.i64(i64 %l)
  store i64 %w, ptr addrspace(1) %out
  ret void
}

define amdgpu_cs void @count_halves(ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}count_halves:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_mov_b32_e32 v3, 0x3c00
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_or_saveexec_b32 s0, -1
; CHECK-NEXT: v_cndmask_b32_e64 v2, 0, v3, s0
; CHECK-NEXT: v_readlane_b32 s1, v2, 31
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: v_mov_b32_e32 v3, s1
; CHECK-NEXT: global_store_short v[0:1], v3, off
; CHECK-NEXT: s_endpgm
  %v = call half @llvm.amdgcn.set.inactive.f16(half 1.0, half 0.0)
  %l = call half @llvm.amdgcn.readlane.f16(half %v, i32 31)
  %w = call half @llvm.amdgcn.strict.wwm.f16(half %l)
  store half %w, ptr addrspace(1) %out
  ret void
}

define i32 @sent_to_one_lane(i32 inreg %x) {
; CHECK-LABEL: {{^}}sent_to_one_lane:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, s16
; CHECK-NEXT: v_mov_b32_e32 v0, 12
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: ds_permute_b32 v0, v0, v1
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_readlane_b32 s4, v0, 3
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %received = call i32 @llvm.amdgcn.ds.permute(i32 12, i32 %x)
  %r = call i32 @llvm.amdgcn.readlane.i32(i32 %received, i32 3)
  ret i32 %r
}

define amdgpu_kernel void @work_item_under_own_mask(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="64,64" !reqd_work_group_size !0 {
; CHECK-LABEL: {{^}}work_item_under_own_mask:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 5, v0
; CHECK-NEXT: v_and_b32_e32 v1, v0, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: v_readlane_b32 s2, v1, 1
; CHECK-NEXT: v_mov_b32_e32 v1, s2
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_store_dword v0, v1, s[0:1]
; CHECK-NEXT: s_endpgm
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %id, 5
  %masked = and i32 %id, %mask
  %r = call i32 @llvm.amdgcn.readlane.i32(i32 %masked, i32 1)
  %own = getelementptr i32, ptr addrspace(1) %p, i32 %id
  store i32 %r, ptr addrspace(1) %own
  ret void
}

define i32 @parity_of_lanes() {
; CHECK-LABEL: {{^}}parity_of_lanes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s4, exec_lo
; CHECK-NEXT: s_bcnt1_i32_b32 s4, s4
; CHECK-NEXT: s_and_b32 s4, s4, 1
; CHECK-NEXT: s_mul_i32 s4, s4, 7
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.wave.reduce.xor.i32(i32 7, i32 0)
  ret i32 %r
}

define i32 @seven_for_each_lane() {
; CHECK-LABEL: {{^}}seven_for_each_lane:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s4, exec_lo
; CHECK-NEXT: s_bcnt1_i32_b32 s4, s4
; CHECK-NEXT: s_mul_i32 s4, s4, 7
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 7, i32 1)
  ret i32 %r
}

!0 = !{i32 64, i32 1, i32 1}

define i64 @compared_booleans(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}compared_booleans:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cmp_gt_i32_e32 vcc_lo, 0, v0
; CHECK-NEXT: v_ashrrev_i32_e32 v1, 31, v1
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0, -1, vcc_lo
; CHECK-NEXT: v_cmp_lt_i32_e64 s4, v0, v1
; CHECK-NEXT: s_add_u32 s4, vcc_lo, s4
; CHECK-NEXT: s_addc_u32 s5, 0, 0
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: v_mov_b32_e32 v1, s5
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = icmp slt i32 %x, 0
  %b = icmp slt i32 %y, 0
  %set = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %a, i1 false, i32 33)
  %less = call i64 @llvm.amdgcn.icmp.i64.i1(i1 %a, i1 %b, i32 40)
  %r = add i64 %set, %less
  ret i64 %r
}

define i32 @shuffled_twice(i32 %v, i32 %lane) {
; CHECK-LABEL: {{^}}shuffled_twice:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 2, v1
; CHECK-NEXT: ds_bpermute_b32 v0, v1, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: ds_bpermute_b32 v0, v1, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %once = call i32 @llvm.amdgcn.wave.shuffle(i32 %v, i32 %lane)
  %r = call i32 @llvm.amdgcn.wave.shuffle(i32 %once, i32 %lane)
  ret i32 %r
}
