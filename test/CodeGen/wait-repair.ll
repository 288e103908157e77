; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefix=GFX942
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s --check-prefix=GFX1030
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefix=GFX1200

@lds = addrspace(3) global [256 x i32] poison

; NEEDS: looped_soft_wait_to_hard -mcpu=gfx942
; WRONG: ^\.LBB.*\n((?!s_waitcnt).*\n)*s_barrier
define amdgpu_kernel void @exchange_in_a_loop(i32 %n) {
; GFX942-LABEL: {{^}}exchange_in_a_loop:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_load_dword s0, s[4:5], 0x0
; GFX942-NEXT: v_and_b32_e32 v1, 0x3ff, v0
; GFX942-NEXT: v_lshlrev_b32_e32 v0, 2, v1
; GFX942-NEXT: v_xor_b32_e32 v1, 64, v1
; GFX942-NEXT: v_lshlrev_b32_e32 v1, 2, v1
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v2, s0
; GFX942-NEXT: s_mov_b32 s1, 0
; GFX942-NEXT: ds_write_b32 v0, v2
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: s_barrier
; GFX942-NEXT: .LBB{{[0-9]+}}_1:
; GFX942-NEXT: ; =>This Inner Loop Header:
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: s_barrier
; GFX942-NEXT: ds_read_b32 v2, v1
; GFX942-NEXT: s_add_i32 s1, s1, 1
; GFX942-NEXT: s_cmp_lt_u32 s1, s0
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: v_add_u32_e32 v2, 1, v2
; GFX942-NEXT: ds_write_b32 v0, v2
; GFX942-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; GFX942-NEXT: ; %bb.2:
; GFX942-NEXT: s_endpgm
; GFX1030-LABEL: {{^}}exchange_in_a_loop:
; GFX1030: .end_amd_kernel_code_t
; GFX1030-NEXT: ; %bb.0:
; GFX1030-NEXT: s_load_dword s0, s[8:9], 0x0
; GFX1030-NEXT: v_lshlrev_b32_e32 v1, 2, v0
; GFX1030-NEXT: v_xor_b32_e32 v0, 64, v0
; GFX1030-NEXT: s_mov_b32 s1, 0
; GFX1030-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; GFX1030-NEXT: s_waitcnt lgkmcnt(0)
; GFX1030-NEXT: v_mov_b32_e32 v2, s0
; GFX1030-NEXT: ds_write_b32 v1, v2
; GFX1030-NEXT: s_waitcnt lgkmcnt(0)
; GFX1030-NEXT: s_barrier
; GFX1030-NEXT: buffer_gl0_inv
; GFX1030-NEXT: .LBB{{[0-9]+}}_1:
; GFX1030-NEXT: ; =>This Inner Loop Header:
; GFX1030-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; GFX1030-NEXT: s_barrier
; GFX1030-NEXT: buffer_gl0_inv
; GFX1030-NEXT: ds_read_b32 v2, v0
; GFX1030-NEXT: s_add_i32 s1, s1, 1
; GFX1030-NEXT: s_cmp_lt_u32 s1, s0
; GFX1030-NEXT: s_waitcnt lgkmcnt(0)
; GFX1030-NEXT: v_add_nc_u32_e32 v2, 1, v2
; GFX1030-NEXT: ds_write_b32 v1, v2
; GFX1030-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; GFX1030-NEXT: ; %bb.2:
; GFX1030-NEXT: s_endpgm
; GFX1200-LABEL: {{^}}exchange_in_a_loop:
; GFX1200: .end_amd_kernel_code_t
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_load_b32 s0, s[4:5], 0x0
; GFX1200-NEXT: s_mov_b32 s1, 0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_dual_mov_b32 v2, s0 :: v_dual_and_b32 v1, 0x3ff, v0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1200-NEXT: v_lshlrev_b32_e32 v0, 2, v1
; GFX1200-NEXT: v_xor_b32_e32 v1, 64, v1
; GFX1200-NEXT: ds_store_b32 v0, v2
; GFX1200-NEXT: s_wait_dscnt 0x0
; GFX1200-NEXT: s_barrier_signal -1
; GFX1200-NEXT: v_lshlrev_b32_e32 v1, 2, v1
; GFX1200-NEXT: s_barrier_wait -1
; GFX1200-NEXT: global_inv scope:SCOPE_SE
; GFX1200-NEXT: .LBB{{[0-9]+}}_1:
; GFX1200-NEXT: ; =>This Inner Loop Header:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_barrier_signal -1
; GFX1200-NEXT: s_add_co_i32 s1, s1, 1
; GFX1200-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1200-NEXT: s_cmp_lt_u32 s1, s0
; GFX1200-NEXT: s_barrier_wait -1
; GFX1200-NEXT: global_inv scope:SCOPE_SE
; GFX1200-NEXT: ds_load_b32 v2, v1
; GFX1200-NEXT: s_wait_dscnt 0x0
; GFX1200-NEXT: v_add_nc_u32_e32 v2, 1, v2
; GFX1200-NEXT: ds_store_b32 v0, v2
; GFX1200-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; GFX1200-NEXT: ; %bb.2:
; GFX1200-NEXT: s_endpgm
e:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr i32, ptr addrspace(3) @lds, i32 %t
  %u = xor i32 %t, 64
  %o = getelementptr i32, ptr addrspace(3) @lds, i32 %u
  store i32 %n, ptr addrspace(3) %q
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  br label %l
l:
  %i = phi i32 [ 0, %e ], [ %j, %l ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %v = load i32, ptr addrspace(3) %o
  %w = add i32 %v, 1
  store i32 %w, ptr addrspace(3) %q
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %x
x:
  ret void
}

; NEEDS: write_back_to_awaited -mcpu=gfx942
; WRONG: buffer_wbl2.*\n((?!s_waitcnt vmcnt).*\n)*global_store
define void @published_flag(ptr addrspace(1) %flag) {
; GFX942-LABEL: {{^}}published_flag:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v2, 1
; GFX942-NEXT: buffer_wbl2 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: global_store_dword v[0:1], v2, off sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1030-LABEL: {{^}}published_flag:
; GFX1030-NEXT: ; %bb.0:
; GFX1030-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1030-NEXT: v_mov_b32_e32 v2, 1
; GFX1030-NEXT: s_waitcnt_vscnt null, 0x0
; GFX1030-NEXT: global_store_dword v[0:1], v2, off
; GFX1030-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}published_flag:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v2, 1
; GFX1200-NEXT: global_wb scope:SCOPE_SYS
; GFX1200-NEXT: s_wait_storecnt 0x0
; GFX1200-NEXT: global_store_b32 v[0:1], v2, off scope:SCOPE_SYS
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  fence release
  store atomic i32 1, ptr addrspace(1) %flag monotonic, align 4
  ret void
}
