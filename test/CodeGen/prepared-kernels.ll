; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O1 %s -o - | FileCheck %s

define amdgpu_kernel void @item_under_a_divergent_mask(ptr addrspace(1) %out) !reqd_work_group_size !0 {
; CHECK-LABEL: {{^}}item_under_a_divergent_mask:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 6, v0
; CHECK-NEXT: v_and_b32_e32 v1, v0, v1
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: v_readlane_b32 s2, v1, 1
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_mov_b32_e32 v1, s2
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_store_dword v0, v1, s[0:1]
; CHECK-NEXT: s_endpgm
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %item, 6
  %some = and i32 %item, %mask
  %r = call i32 @llvm.amdgcn.readlane(i32 %some, i32 1)
  %mine = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %r, ptr addrspace(1) %mine
  ret void
}

define i32 @exact_truncation_if_small(i32 %x) {
; CHECK-LABEL: {{^}}exact_truncation_if_small:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 0xff, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %small = icmp ult i32 %x, 256
  %a = trunc nuw i32 %x to i8
  %b = trunc i32 %x to i8
  %s = select i1 %small, i8 %a, i8 %b
  %r = zext i8 %s to i32
  ret i32 %r
}

; CHECK-NOT: ds_
define amdgpu_kernel void @marked_element(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="64,64" {
; CHECK-LABEL: {{^}}marked_element:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_and_b32_e32 v1, 3, v0
; CHECK-NEXT: v_mov_b32_e32 v2, 1
; CHECK-NEXT: v_lshlrev_b32_e32 v1, 2, v1
; CHECK-NEXT: scratch_store_dword off, v2, off
; CHECK-NEXT: v_mov_b32_e32 v2, 7
; CHECK-NEXT: scratch_store_dword v1, v2, off
; CHECK-NEXT: scratch_load_dword v1, v1, off
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK-NEXT: v_and_b32_e32 v0, 0x3ff, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_store_dword v0, v1, s[0:1]
; CHECK-NEXT: s_endpgm
  %array = alloca [5 x i32], addrspace(5)
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %i = and i32 %item, 3
  %element = getelementptr inbounds [5 x i32], ptr addrspace(5) %array, i32 0, i32 %i
  store i32 1, ptr addrspace(5) %array
  store i32 7, ptr addrspace(5) %element
  %marked = call ptr addrspace(5) @llvm.strip.invariant.group(ptr addrspace(5) %element)
  %r = load i32, ptr addrspace(5) %marked
  %mine = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %r, ptr addrspace(1) %mine
  ret void
}

define amdgpu_kernel void @preloaded_group_count(ptr addrspace(1) inreg %out) {
; CHECK-LABEL: {{^}}preloaded_group_count:
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_load_dwordx2 s[8:9], s[4:5], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_0
; CHECK-NEXT: .p2align
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: .LBB{{[0-9]+}}_0:
; CHECK-NEXT: s_load_dword s0, s[4:5], 0x8
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: global_store_dword v1, v0, s[8:9]
; CHECK-NEXT: s_endpgm
  %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %count = load i32, ptr addrspace(4) %implicit
  store i32 %count, ptr addrspace(1) %out
  ret void
}

; A volatile update must write.
; NEEDS: idle_update_to_opaque -mcpu=gfx942 -O1 -mtriple=amdgcn-amd-amdhsa
; WRONG: global_load
define amdgpu_kernel void @volatile_update_by_zero(ptr addrspace(1) %memory) {
; CHECK-LABEL: {{^}}volatile_update_by_zero:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK-NEXT: v_and_b32_e32 v0, 0x3ff, v0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: v_mov_b32_e32 v4, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_lshl_add_u64 v[2:3], s[0:1], 0, v[0:1]
; CHECK-NEXT: v_mov_b32_e32 v5, v1
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: v_lshl_add_u64 v[2:3], v[2:3], 0, v[4:5]
; CHECK-NEXT: global_atomic_add v1, v[2:3], v1, off sc0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_add_u32_e32 v1, 1, v1
; CHECK-NEXT: global_store_dword v0, v1, s[0:1]
; CHECK-NEXT: s_endpgm
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i32, ptr addrspace(1) %memory, i32 %item
  %old = atomicrmw volatile or ptr addrspace(1) %mine, i32 0 syncscope("agent") monotonic
  %r = add i32 %old, 1
  store i32 %r, ptr addrspace(1) %mine
  ret void
}

define i32 @short_in_a_later_block(i1 %c, i2 %b) {
; CHECK-LABEL: {{^}}short_in_a_later_block:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v2, 3, v1
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; CHECK-NEXT: v_mov_b32_e32 v2, 0
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_bfe_i32 v1, v1, 0, 2
; CHECK-NEXT: v_sub_u32_e32 v3, 0, v1
; CHECK-NEXT: v_max_i32_e32 v3, v1, v3
; CHECK-NEXT: v_cvt_f32_ubyte0_e32 v4, v3
; CHECK-NEXT: v_rcp_f32_e32 v4, v4
; CHECK-NEXT: v_and_b32_e32 v0, 1, v0
; CHECK-NEXT: v_mov_b32_e32 v2, 0xffffff80
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v0
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32_e32 v0, 5, v2, vcc
; CHECK-NEXT: v_mul_f32_e32 v2, 0x4f7ffffe, v4
; CHECK-NEXT: v_cvt_u32_f32_e32 v2, v2
; CHECK-NEXT: v_sub_u32_e32 v4, 0, v0
; CHECK-NEXT: v_xor_b32_e32 v1, v0, v1
; CHECK-NEXT: v_max_i32_e32 v0, v0, v4
; CHECK-NEXT: v_sub_u32_e32 v4, 0, v3
; CHECK-NEXT: v_mul_lo_u32 v4, v4, v2
; CHECK-NEXT: v_mul_hi_u32 v4, v2, v4
; CHECK-NEXT: v_add_u32_e32 v2, v2, v4
; CHECK-NEXT: v_mul_hi_u32 v2, v0, v2
; CHECK-NEXT: v_mul_lo_u32 v4, v2, v3
; CHECK-NEXT: v_sub_u32_e32 v0, v0, v4
; CHECK-NEXT: v_add_u32_e32 v4, 1, v2
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, v0, v3
; CHECK-NEXT: v_ashrrev_i32_e32 v1, 31, v1
; CHECK-NEXT: s_nop 0
; CHECK-NEXT: v_cndmask_b32_e32 v2, v2, v4, vcc
; CHECK-NEXT: v_sub_u32_e32 v4, v0, v3
; CHECK-NEXT: v_cndmask_b32_e32 v0, v0, v4, vcc
; CHECK-NEXT: v_add_u32_e32 v4, 1, v2
; CHECK-NEXT: v_cmp_ge_u32_e32 vcc, v0, v3
; CHECK-NEXT: s_nop 1
; CHECK-NEXT: v_cndmask_b32_e32 v0, v2, v4, vcc
; CHECK-NEXT: v_xor_b32_e32 v0, v0, v1
; CHECK-NEXT: v_sub_u32_e32 v2, v0, v1
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_or_b64 exec, exec, s[0:1]
; CHECK-NEXT: v_mov_b32_e32 v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %y = sext i2 %b to i32
  br label %prepare
divide:
  %r = sdiv i32 %x, %y
  ret i32 %r
prepare:
  %s = select i1 %c, i32 u0xbfffff80, i32 u0x40000005
  %x = xor i32 %s, u0x40000000
  %zero = icmp eq i2 %b, 0
  br i1 %zero, label %done, label %divide
done:
  ret i32 0
}

; The fence does not invalidate the scalar cache.
; NEEDS: acquired_load_to_vector_load -mcpu=gfx942 -O1 -mtriple=amdgcn-amd-amdhsa
; WRONG: buffer_inv.*\n(.*\n)*s_load
define amdgpu_kernel void @load_after_an_acquire(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
; CHECK-LABEL: {{^}}load_after_an_acquire:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK-NEXT: v_mov_b32_e32 v0, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: buffer_inv sc1
; CHECK-NEXT: global_load_dword v1, v0, s[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_dword v0, v1, s[2:3]
; CHECK-NEXT: s_endpgm
  fence syncscope("agent") acquire
  %x = load i32, ptr addrspace(1) %in
  store i32 %x, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @byte_with_a_range(ptr addrspace(1) %out, i8 range(i8 0, -1) %x) {
; CHECK-LABEL: {{^}}byte_with_a_range:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dword s2, s[4:5], 0x8
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s2
; CHECK-NEXT: global_store_byte v1, v0, s[0:1]
; CHECK-NEXT: s_endpgm
  store i8 %x, ptr addrspace(1) %out
  ret void
}

@format = addrspace(4) constant [6 x i8] c"%s %d\00"
@word = addrspace(4) constant [5 x i8] c"four\00"
declare i32 @printf(ptr addrspace(4), ...)

; The number follows the identifier and the 8 bytes that the runtime skips.
; The format's number, four letters and %x leave no room for the NUL.
; NEEDS: whole_word_string_to_precision -mcpu=gfx942 -O1 -mtriple=amdgcn-amd-amdhsa
; WRONG: global_store_dwordx3
define amdgpu_kernel void @print_a_whole_word(i32 %x) {
; CHECK-LABEL: {{^}}print_a_whole_word:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b64 s[34:35], s[4:5]
; CHECK-NEXT: s_mov_b32 s12, s8
; CHECK-NEXT: s_add_u32 s8, s34, 8
; CHECK-NEXT: s_mov_b32 s13, s9
; CHECK-NEXT: s_addc_u32 s9, s35, 0
; CHECK-NEXT: s_getpc_b64 s[4:5]
; CHECK-NEXT: s_add_u32 s4, s4, __printf_alloc@gotpcrel32@lo+4
; CHECK-NEXT: s_addc_u32 s5, s5, __printf_alloc@gotpcrel32@hi+12
; CHECK-NEXT: s_load_dwordx2 s[16:17], s[4:5], 0x0
; CHECK-NEXT: v_mov_b32_e32 v31, v0
; CHECK-NEXT: s_mov_b32 s14, s10
; CHECK-NEXT: s_mov_b64 s[10:11], s[6:7]
; CHECK-NEXT: v_mov_b32_e32 v0, 16
; CHECK-NEXT: s_mov_b64 s[4:5], s[0:1]
; CHECK-NEXT: s_mov_b64 s[6:7], s[2:3]
; CHECK-NEXT: s_mov_b32 s32, 0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_swappc_b64 s[30:31], s[16:17]
; CHECK-NEXT: v_cmp_ne_u64_e32 vcc, 0, v[0:1]
; CHECK-NEXT: s_and_saveexec_b64 s[0:1], vcc
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_load_dword s0, s[34:35], 0x0
; CHECK-NEXT: v_mov_b32_e32 v2, 1
; CHECK-NEXT: v_mov_b32_e32 v3, 0x72756f66
; CHECK-NEXT: v_mov_b32_e32 v4, 32
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v5, s0
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_endpgm
  %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, ptr addrspace(4) @word, i32 %x)
  ret void
}

!0 = !{i32 128, i32 1, i32 1}
