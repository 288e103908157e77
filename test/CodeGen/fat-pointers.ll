; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefixes=CHECK,GFX942
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefixes=CHECK,GFX1200
; RUN: %llc -mcpu=gfx1100 -O0 %s -o /dev/null

; A <3 x float> takes 16 bytes in an array.
; CHECK-NOT: offset:24
define amdgpu_ps float @third_normal(ptr addrspace(8) inreg %buffer) {
; GFX942-LABEL: {{^}}third_normal:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_mov_b32 s0, s2
; GFX942-NEXT: s_mov_b32 s1, s3
; GFX942-NEXT: s_mov_b32 s2, s4
; GFX942-NEXT: s_mov_b32 s3, s5
; GFX942-NEXT: buffer_load_dword v0, off, s[0:3], 0 offset:32
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX1200-LABEL: {{^}}third_normal:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_mov_b32 s0, s2
; GFX1200-NEXT: s_mov_b32 s1, s3
; GFX1200-NEXT: s_mov_b32 s2, s4
; GFX1200-NEXT: s_mov_b32 s3, s5
; GFX1200-NEXT: buffer_load_b32 v0, off, s[0:3], null offset:32
; GFX1200-NEXT: s_wait_loadcnt 0x0
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %all = load [3 x <3 x float>], ptr addrspace(7) %p, align 16
  %third = extractvalue [3 x <3 x float>] %all, 2
  %r = extractelement <3 x float> %third, i32 0
  ret float %r
}

; CHECK-DAG: buffer_store_{{dword|b32}} {{.*}} offset:8
; CHECK-DAG: buffer_store_{{dword|b32}} {{.*}} offset:16
; CHECK-DAG: buffer_store_{{short|b16}} {{.*}} offset:20
define amdgpu_ps void @nested_short_triples(ptr addrspace(8) inreg %buffer, <3 x i16> %x) {
; GFX942-LABEL: {{^}}nested_short_triples:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_mov_b32 s0, s2
; GFX942-NEXT: s_mov_b32 s1, s3
; GFX942-NEXT: s_mov_b32 s2, s4
; GFX942-NEXT: s_mov_b32 s3, s5
; GFX942-NEXT: v_mov_b32_e32 v2, 0
; GFX942-NEXT: buffer_store_byte v2, off, s[0:3], 0 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: buffer_store_dword v0, off, s[0:3], 0 offset:8 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: buffer_store_short v1, off, s[0:3], 0 offset:12 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: buffer_store_dword v0, off, s[0:3], 0 offset:16 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: buffer_store_short v1, off, s[0:3], 0 offset:20 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_endpgm
; GFX1200-LABEL: {{^}}nested_short_triples:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: v_mov_b32_e32 v2, 0
; GFX1200-NEXT: s_mov_b32 s0, s2
; GFX1200-NEXT: s_mov_b32 s1, s3
; GFX1200-NEXT: s_mov_b32 s2, s4
; GFX1200-NEXT: s_mov_b32 s3, s5
; GFX1200-NEXT: buffer_store_b8 v2, off, s[0:3], null scope:SCOPE_SYS
; GFX1200-NEXT: s_wait_storecnt 0x0
; GFX1200-NEXT: buffer_store_b32 v0, off, s[0:3], null offset:8 scope:SCOPE_SYS
; GFX1200-NEXT: s_wait_storecnt 0x0
; GFX1200-NEXT: buffer_store_b16 v1, off, s[0:3], null offset:12 scope:SCOPE_SYS
; GFX1200-NEXT: s_wait_storecnt 0x0
; GFX1200-NEXT: buffer_store_b32 v0, off, s[0:3], null offset:16 scope:SCOPE_SYS
; GFX1200-NEXT: s_wait_storecnt 0x0
; GFX1200-NEXT: buffer_store_b16 v1, off, s[0:3], null offset:20 scope:SCOPE_SYS
; GFX1200-NEXT: s_wait_storecnt 0x0
; GFX1200-NEXT: s_endpgm
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %one = insertvalue { i8, [2 x <3 x i16>] } zeroinitializer, <3 x i16> %x, 1, 0
  %two = insertvalue { i8, [2 x <3 x i16>] } %one, <3 x i16> %x, 1, 1
  store volatile { i8, [2 x <3 x i16>] } %two, ptr addrspace(7) %p, align 8
  ret void
}

; A fat pointer takes 32 bytes, and is aligned to them.
define i32 @field_after_a_pointer(ptr addrspace(3) %p) {
; GFX942-LABEL: {{^}}field_after_a_pointer:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: ds_read_b32 v0, v0 offset:64
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}field_after_a_pointer:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: ds_load_b32 v0, v0 offset:64
; GFX1200-NEXT: s_wait_dscnt 0x0
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %field = getelementptr { i32, ptr addrspace(7), i32 }, ptr addrspace(3) %p, i32 0, i32 2
  %r = load i32, ptr addrspace(3) %field
  ret i32 %r
}

; CHECK-DAG: ds_{{write|store}}
; CHECK-DAG: global_store
define void @stored_in_both_arms(ptr addrspace(7) %x, ptr addrspace(3) %near, ptr addrspace(1) %far, i1 %c) {
; GFX942-LABEL: {{^}}stored_in_both_arms:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v9, v0
; GFX942-NEXT: v_and_b32_e32 v0, 1, v8
; GFX942-NEXT: v_cmp_ne_u32_e32 vcc, 0, v0
; GFX942-NEXT: v_mov_b32_e32 v12, v1
; GFX942-NEXT: v_mov_b32_e32 v11, v2
; GFX942-NEXT: v_mov_b32_e32 v10, v3
; GFX942-NEXT: s_xor_b64 s[0:1], vcc, -1
; GFX942-NEXT: s_and_saveexec_b64 s[2:3], s[0:1]
; GFX942-NEXT: s_xor_b64 s[0:1], exec, s[2:3]
; GFX942-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_3
; GFX942-NEXT: ; %bb.1:
; GFX942-NEXT: s_andn2_saveexec_b64 s[0:1], s[0:1]
; GFX942-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_4
; GFX942-NEXT: .LBB{{[0-9]+}}_2:
; GFX942-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX942-NEXT: .LBB{{[0-9]+}}_3:
; GFX942-NEXT: v_mov_b32_e32 v0, 0
; GFX942-NEXT: v_mov_b64_e32 v[14:15], 0
; GFX942-NEXT: v_mov_b32_e32 v1, v0
; GFX942-NEXT: v_or_b32_e32 v2, v0, v4
; GFX942-NEXT: v_mov_b64_e32 v[16:17], v[14:15]
; GFX942-NEXT: v_or_b32_e32 v3, v9, v1
; GFX942-NEXT: v_or_b32_e32 v4, v12, v14
; GFX942-NEXT: v_or_b32_e32 v5, v11, v15
; GFX942-NEXT: v_or_b32_e32 v0, v10, v16
; GFX942-NEXT: global_store_dwordx4 v[6:7], v[2:5], off
; GFX942-NEXT: global_store_dword v[6:7], v0, off offset:16
; GFX942-NEXT: ; implicit-def:
; GFX942-NEXT: ; implicit-def:
; GFX942-NEXT: ; implicit-def:
; GFX942-NEXT: ; implicit-def:
; GFX942-NEXT: ; implicit-def:
; GFX942-NEXT: ; implicit-def:
; GFX942-NEXT: s_andn2_saveexec_b64 s[0:1], s[0:1]
; GFX942-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; GFX942-NEXT: .LBB{{[0-9]+}}_4:
; GFX942-NEXT: v_mov_b32_e32 v0, 0
; GFX942-NEXT: v_mov_b64_e32 v[2:3], 0
; GFX942-NEXT: v_mov_b32_e32 v1, v0
; GFX942-NEXT: v_or_b32_e32 v6, v0, v4
; GFX942-NEXT: v_mov_b64_e32 v[14:15], v[2:3]
; GFX942-NEXT: v_or_b32_e32 v7, v9, v1
; GFX942-NEXT: v_or_b32_e32 v8, v12, v2
; GFX942-NEXT: v_or_b32_e32 v9, v11, v3
; GFX942-NEXT: v_or_b32_e32 v0, v10, v14
; GFX942-NEXT: ds_write_b128 v5, v[6:9]
; GFX942-NEXT: ds_write_b32 v5, v0 offset:16
; GFX942-NEXT: s_or_b64 exec, exec, s[0:1]
; GFX942-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}stored_in_both_arms:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v9, v5
; GFX1200-NEXT: v_and_b32_e32 v5, 1, v8
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_1)
; GFX1200-NEXT: v_cmp_ne_u32_e32 vcc_lo, 0, v5
; GFX1200-NEXT: s_xor_b32 s0, vcc_lo, -1
; GFX1200-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1200-NEXT: s_and_saveexec_b32 s1, s0
; GFX1200-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1200-NEXT: s_xor_b32 s0, exec_lo, s1
; GFX1200-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_3
; GFX1200-NEXT: ; %bb.1:
; GFX1200-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1200-NEXT: s_and_not1_saveexec_b32 s0, s0
; GFX1200-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_4
; GFX1200-NEXT: .LBB{{[0-9]+}}_2:
; GFX1200-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1200-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX1200-NEXT: s_setpc_b64 s[30:31]
; GFX1200-NEXT: .LBB{{[0-9]+}}_3:
; GFX1200-NEXT: v_dual_mov_b32 v5, 0 :: v_dual_mov_b32 v10, 0
; GFX1200-NEXT: v_mov_b32_e32 v11, 0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1200-NEXT: v_dual_mov_b32 v9, v5 :: v_dual_mov_b32 v8, v4
; GFX1200-NEXT: v_dual_mov_b32 v13, v11 :: v_dual_mov_b32 v12, v10
; GFX1200-NEXT: v_or_b32_e32 v10, v1, v10
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_4)
; GFX1200-NEXT: v_or_b32_e32 v9, v0, v9
; GFX1200-NEXT: v_or_b32_e32 v8, v5, v8
; GFX1200-NEXT: v_or_b32_e32 v11, v2, v11
; GFX1200-NEXT: v_or_b32_e32 v0, v3, v12
; GFX1200-NEXT: ; implicit-def:
; GFX1200-NEXT: s_clause 0x1
; GFX1200-NEXT: global_store_b128 v[6:7], v[8:11], off
; GFX1200-NEXT: global_store_b32 v[6:7], v0, off offset:16
; GFX1200-NEXT: ; implicit-def:
; GFX1200-NEXT: ; implicit-def:
; GFX1200-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1200-NEXT: s_and_not1_saveexec_b32 s0, s0
; GFX1200-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_2
; GFX1200-NEXT: .LBB{{[0-9]+}}_4:
; GFX1200-NEXT: v_dual_mov_b32 v5, 0 :: v_dual_mov_b32 v6, 0
; GFX1200-NEXT: v_mov_b32_e32 v7, 0
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
; GFX1200-NEXT: v_dual_mov_b32 v11, v5 :: v_dual_mov_b32 v10, v4
; GFX1200-NEXT: v_dual_mov_b32 v13, v7 :: v_dual_mov_b32 v12, v6
; GFX1200-NEXT: v_or_b32_e32 v6, v1, v6
; GFX1200-NEXT: v_or_b32_e32 v7, v2, v7
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_4)
; GFX1200-NEXT: v_or_b32_e32 v4, v5, v10
; GFX1200-NEXT: v_or_b32_e32 v5, v0, v11
; GFX1200-NEXT: v_or_b32_e32 v0, v3, v12
; GFX1200-NEXT: ds_store_b128 v9, v[4:7]
; GFX1200-NEXT: ds_store_b32 v9, v0 offset:16
; GFX1200-NEXT: s_wait_alu depctr_sa_sdst(0)
; GFX1200-NEXT: s_or_b32 exec_lo, exec_lo, s0
; GFX1200-NEXT: s_wait_dscnt 0x0
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  br i1 %c, label %then, label %else
then:
  store ptr addrspace(7) %x, ptr addrspace(3) %near
  ret void
else:
  store ptr addrspace(7) %x, ptr addrspace(1) %far
  ret void
}

define i32 @try_lock(ptr addrspace(8) inreg %buffer, i32 %seen, i32 %mine) {
; GFX942-LABEL: {{^}}try_lock:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v3, v0
; GFX942-NEXT: v_mov_b32_e32 v2, v1
; GFX942-NEXT: v_mov_b64_e32 v[0:1], v[2:3]
; GFX942-NEXT: buffer_atomic_cmpswap v[0:1], off, s[0:3], 0 sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: v_cmp_eq_u32_e32 vcc, v0, v3
; GFX942-NEXT: s_nop 1
; GFX942-NEXT: v_cndmask_b32_e64 v0, 22, 11, vcc
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}try_lock:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v2, v0
; GFX1200-NEXT: v_mov_b32_e32 v0, v1
; GFX1200-NEXT: s_delay_alu instid0(VALU_DEP_2)
; GFX1200-NEXT: v_mov_b32_e32 v1, v2
; GFX1200-NEXT: buffer_atomic_cmpswap_b32 v[0:1], off, s[0:3], null th:TH_ATOMIC_RETURN scope:SCOPE_SYS
; GFX1200-NEXT: s_wait_loadcnt 0x0
; GFX1200-NEXT: v_cmp_eq_u32_e32 vcc_lo, v0, v2
; GFX1200-NEXT: s_wait_alu depctr_va_vcc(0)
; GFX1200-NEXT: v_cndmask_b32_e64 v0, 22, 11, vcc_lo
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %outcome = cmpxchg weak ptr addrspace(7) %p, i32 %seen, i32 %mine monotonic monotonic
  %won = extractvalue { i32, i1 } %outcome, 1
  %r = select i1 %won, i32 11, i32 22
  ret i32 %r
}

; NEEDS: shared_buffer_update_to_scoped -mcpu=gfx1200
; WRONG: ^buffer_atomic(?!.* scope:SCOPE_DEV)
define void @count_on_the_device(ptr addrspace(7) inreg %p, i32 %x) {
; GFX942-LABEL: {{^}}count_on_the_device:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v1, s16
; GFX942-NEXT: buffer_atomic_add v0, v1, s[0:3], 0 offen
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}count_on_the_device:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v1, s16
; GFX1200-NEXT: buffer_atomic_add_u32 v0, v1, s[0:3], null offen scope:SCOPE_DEV
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %old = atomicrmw add ptr addrspace(7) %p, i32 %x syncscope("agent") monotonic
  ret void
}

; NEEDS: shared_buffer_access_to_volatile -mcpu=gfx942
; WRONG: ^buffer_load(?!.* sc1)
define i32 @poll_a_flag(ptr addrspace(7) inreg %p) {
; GFX942-LABEL: {{^}}poll_a_flag:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v0, s16
; GFX942-NEXT: buffer_load_dword v0, v0, s[0:3], 0 offen sc0 sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}poll_a_flag:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: v_mov_b32_e32 v0, s16
; GFX1200-NEXT: buffer_load_b32 v0, v0, s[0:3], null offen scope:SCOPE_SYS
; GFX1200-NEXT: s_wait_loadcnt 0x0
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %r = load atomic i32, ptr addrspace(7) %p syncscope("agent") monotonic, align 4
  ret i32 %r
}

define void @empty_array(ptr addrspace(7) inreg %p, ptr addrspace(1) %q) {
; GFX942-LABEL: {{^}}empty_array:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX1200-LABEL: {{^}}empty_array:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %nothing = load [0 x i32], ptr addrspace(7) %p
  store [0 x i32] %nothing, ptr addrspace(1) %q
  ret void
}
