; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefix=GFX942

; NEEDS: unlike_ordered_access_to_labelled -mcpu=gfx942
; WRONG: \A(?![\s\S]*buffer_inv)
define i32 @acquiring_or_plain_load(ptr addrspace(1) %p, i32 inreg %mode) {
; GFX942-LABEL: {{^}}acquiring_or_plain_load:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: s_cmp_lg_u32 s0, 0
; GFX942-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; GFX942-NEXT: ; %bb.1:
; GFX942-NEXT: global_load_dword v0, v[0:1], off
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
; GFX942-NEXT: .LBB{{[0-9]+}}_2:
; GFX942-NEXT: .Ltmp0:
; GFX942-NEXT: global_load_dword v0, v[0:1], off sc1
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: buffer_inv sc1
; GFX942-NEXT: s_setpc_b64 s[30:31]
entry:
  %acquires = icmp eq i32 %mode, 0
  br i1 %acquires, label %atomic, label %plain
atomic:
  %x = load atomic i32, ptr addrspace(1) %p syncscope("agent") acquire, align 4
  br label %done
plain:
  %y = load i32, ptr addrspace(1) %p
  br label %done
done:
  %r = phi i32 [ %x, %atomic ], [ %y, %plain ]
  ret i32 %r
}

; NEEDS: idle_update_to_opaque -mcpu=gfx942
; WRONG: global_load
define i32 @update_by_zero(ptr addrspace(1) %p) {
; GFX942-LABEL: {{^}}update_by_zero:
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX942-NEXT: v_mov_b32_e32 v2, 0
; GFX942-NEXT: global_atomic_add v0, v[0:1], v2, off sc0
; GFX942-NEXT: s_waitcnt vmcnt(0)
; GFX942-NEXT: s_setpc_b64 s[30:31]
  %r = atomicrmw or ptr addrspace(1) %p, i32 0 syncscope("agent") monotonic
  ret i32 %r
}

; NEEDS: volatile_update_to_divergent_address -mcpu=gfx942
; WRONG: v_mbcnt
define amdgpu_kernel void @volatile_update_by_each_lane(ptr addrspace(1) %p) {
; GFX942-LABEL: {{^}}volatile_update_by_each_lane:
; GFX942: .end_amd_kernel_code_t
; GFX942-NEXT: ; %bb.0:
; GFX942-NEXT: s_load_dwordx2 s[0:1], s[4:5], 0x0
; GFX942-NEXT: v_mov_b32_e32 v0, 0
; GFX942-NEXT: v_mov_b32_e32 v1, 1
; GFX942-NEXT: ;;#ASMSTART
; GFX942-NEXT: ;;#ASMEND
; GFX942-NEXT: s_waitcnt lgkmcnt(0)
; GFX942-NEXT: global_atomic_add v0, v1, s[0:1]
; GFX942-NEXT: s_endpgm
  %old = atomicrmw volatile add ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  ret void
}
