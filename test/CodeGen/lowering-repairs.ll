; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s

define i64 @exchanged_pointer(ptr addrspace(1) %p, i64 %x) {
; CHECK-LABEL: {{^}}exchanged_pointer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_and_b32_e32 v4, 0x3ff, v31
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_lshlrev_b32_e32 v4, 4, v4
; CHECK-NEXT: v_add_co_u32 v0, vcc_lo, v0, v4
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_add_co_ci_u32_e64 v1, null, 0, v1, vcc_lo
; CHECK-NEXT: global_atomic_swap_b64 v[2:3], v[0:1], v[2:3], off th:TH_ATOMIC_RETURN scope:SCOPE_SYS
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: global_store_b64 v[0:1], v[2:3], off offset:8 scope:SCOPE_SYS
; CHECK-NEXT: global_load_b64 v[0:1], v[0:1], off scope:SCOPE_SYS
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %slot = getelementptr [2 x i64], ptr addrspace(1) %p, i32 %id
  %new = inttoptr i64 %x to ptr
  %old = atomicrmw xchg ptr addrspace(1) %slot, ptr %new monotonic
  %next = getelementptr i64, ptr addrspace(1) %slot, i32 1
  store atomic ptr %old, ptr addrspace(1) %next monotonic, align 8
  %again = load atomic ptr, ptr addrspace(1) %slot monotonic, align 8
  %r = ptrtoint ptr %again to i64
  ret i64 %r
}

define i128 @chosen_descriptor(i128 %x, i128 %y, i128 %z) {
; CHECK-LABEL: {{^}}chosen_descriptor:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_xor_b32_e32 v4, v0, v4
; CHECK-NEXT: v_xor_b32_e32 v5, v1, v5
; CHECK-NEXT: v_xor_b32_e32 v6, v2, v6
; CHECK-NEXT: v_xor_b32_e32 v7, v3, v7
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_or_b32_e32 v4, v4, v6
; CHECK-NEXT: v_or_b32_e32 v5, v5, v7
; CHECK-NEXT: v_cmp_eq_u64_e32 vcc_lo, 0, v[4:5]
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_dual_cndmask_b32 v0, v0, v8 :: v_dual_cndmask_b32 v1, v1, v9
; CHECK-NEXT: v_dual_cndmask_b32 v2, v2, v10 :: v_dual_cndmask_b32 v3, v3, v11
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = inttoptr i128 %x to ptr addrspace(8)
  %b = inttoptr i128 %y to ptr addrspace(8)
  %c = inttoptr i128 %z to ptr addrspace(8)
  %same = icmp eq ptr addrspace(8) %a, %b
  %chosen = select i1 %same, ptr addrspace(8) %c, ptr addrspace(8) %a
  %r = ptrtoint ptr addrspace(8) %chosen to i128
  ret i128 %r
}

define i32 @scoped_arrays(i32 inreg %n, i32 %x) {
; CHECK-LABEL: {{^}}scoped_arrays:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_mov_b32 s3, s33
; CHECK-NEXT: s_mov_b32 s33, s32
; CHECK-NEXT: s_add_co_i32 s32, s32, 16
; CHECK-NEXT: v_mov_b32_e32 v1, s0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_mov_b32 s1, s32
; CHECK-NEXT: s_mov_b32 s2, s32
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_add_co_i32 s32, s1, 16
; CHECK-NEXT: s_mov_b32 s32, s2
; CHECK-NEXT: s_wait_storecnt 0x0
; CHECK-NEXT: scratch_store_b32 off, v0, s1 scope:SCOPE_SYS
; CHECK-NEXT: s_wait_storecnt 0x0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_mov_b32 s0, s32
; CHECK-NEXT: scratch_load_b32 v0, off, s1 scope:SCOPE_SYS
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: scratch_store_b32 off, v1, s0 scope:SCOPE_SYS
; CHECK-NEXT: s_wait_storecnt 0x0
; CHECK-NEXT: scratch_load_b32 v1, off, s0 scope:SCOPE_SYS
; CHECK-NEXT: s_wait_loadcnt 0x0
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_add_co_i32 s32, s0, 16
; CHECK-NEXT: s_mov_b32 s32, s33
; CHECK-NEXT: s_mov_b32 s33, s3
; CHECK-NEXT: v_add_nc_u32_e32 v0, v0, v1
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %few = and i32 %n, 3
  %size = add i32 %few, 1
  %marker = call ptr addrspace(5) @llvm.stacksave()
  %a = alloca i32, i32 %size, addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %a
  %first = load volatile i32, ptr addrspace(5) %a
  call void @llvm.stackrestore(ptr addrspace(5) %marker)
  %b = alloca i32, i32 %size, addrspace(5)
  store volatile i32 %n, ptr addrspace(5) %b
  %second = load volatile i32, ptr addrspace(5) %b
  %r = add i32 %first, %second
  ret i32 %r
}

define i64 @lanes_below(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}lanes_below:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_cmp_lt_u32_e32 vcc_lo, v0, v1
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v0, vcc_lo
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i64 @llvm.amdgcn.icmp(i32 %x, i32 %y, i32 36)
  ret i64 %r
}

define float @sine_less_cosine(float %x) {
; CHECK-LABEL: {{^}}sine_less_cosine:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_mul_f32_e32 v0, 0.15915494, v0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(TRANS32_DEP_1)
; CHECK-NEXT: v_sin_f32_e32 v1, v0
; CHECK-NEXT: v_cos_f32_e32 v0, v0
; CHECK-NEXT: v_sub_f32_e32 v0, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %both = call { float, float } @llvm.sincos(float %x)
  %sin = extractvalue { float, float } %both, 0
  %cos = extractvalue { float, float } %both, 1
  %r = fsub float %sin, %cos
  ret float %r
}

define i64 @wide_extract(i64 %x, i32 %n, i32 %w) {
; CHECK-LABEL: {{^}}wide_extract:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_lshlrev_b64_e64 v[3:4], v3, 1
; CHECK-NEXT: v_lshrrev_b64 v[0:1], v2, v[0:1]
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_add_co_u32 v2, vcc_lo, v3, -1
; CHECK-NEXT: s_wait_alu depctr_va_vcc(0)
; CHECK-NEXT: v_add_co_ci_u32_e64 v3, null, -1, v4, vcc_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_and_b32_e32 v0, v0, v2
; CHECK-NEXT: v_and_b32_e32 v1, v1, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i64 @llvm.amdgcn.ubfe(i64 %x, i32 %n, i32 %w)
  ret i64 %r
}

define float @sum_of_three(<3 x float> %x) {
; CHECK-LABEL: {{^}}sum_of_three:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: v_add_f32_e32 v0, v0, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_add_f32_e32 v0, v0, v2
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call fast float @llvm.vector.reduce.fadd(float -0.0, <3 x float> %x)
  ret float %r
}

define void @atomic_bfloat_sum(ptr addrspace(3) %p, <2 x bfloat> %x) {
; CHECK-LABEL: {{^}}atomic_bfloat_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: ds_pk_add_bf16 v0, v1
; CHECK-NEXT: s_wait_dscnt 0x0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %old = atomicrmw fadd ptr addrspace(3) %p, <2 x bfloat> %x monotonic
  ret void
}

declare hidden bfloat @callee(bfloat inreg nofpclass(nan), <2 x bfloat>)

; Only the declaration says that the first argument goes in an SGPR.
define bfloat @bfloat_call(<2 x bfloat> %x) {
; CHECK-LABEL: {{^}}bfloat_call:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_wait_loadcnt_dscnt 0x0
; CHECK-NEXT: s_wait_expcnt 0x0
; CHECK-NEXT: s_wait_samplecnt 0x0
; CHECK-NEXT: s_wait_bvhcnt 0x0
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_mov_b32 s2, callee@abs32@lo
; CHECK-NEXT: s_mov_b32 s3, callee@abs32@hi
; CHECK-NEXT: s_movk_i32 s0, 0x3f80
; CHECK-NEXT: s_wait_alu depctr_sa_sdst(0)
; CHECK-NEXT: s_setpc_b64 s[2:3]
  %r = tail call bfloat @callee(bfloat 1.0, <2 x bfloat> %x)
  ret bfloat %r
}

; The load must stay after the store.
define amdgpu_kernel void @flat_store_then_local_load(ptr addrspace(3) %p, ptr addrspace(3) %q, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}flat_store_then_local_load:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_b128 s[0:3], s[4:5], 0x0
; CHECK-NEXT: s_mov_b64 s[6:7], src_shared_base
; CHECK-NEXT: s_wait_kmcnt 0x0
; CHECK-NEXT: s_mov_b32 s6, s0
; CHECK-NEXT: s_cmp_lg_u32 s0, -1
; CHECK-NEXT: s_cselect_b64 s[4:5], s[6:7], 0
; CHECK-NEXT: v_dual_mov_b32 v3, s1 :: v_dual_mov_b32 v2, 7
; CHECK-NEXT: v_dual_mov_b32 v0, s4 :: v_dual_mov_b32 v1, s5
; CHECK-NEXT: flat_store_b32 v[0:1], v2
; CHECK-NEXT: ds_load_b64 v[0:1], v3
; CHECK-NEXT: v_mov_b32_e32 v2, 0
; CHECK-NEXT: s_wait_dscnt 0x0
; CHECK-NEXT: global_store_b64 v2, v[0:1], s[2:3]
; CHECK-NEXT: s_endpgm
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  store i32 7, ptr %flat
  %r = load i64, ptr addrspace(3) %q
  store i64 %r, ptr addrspace(1) %out
  ret void
}
