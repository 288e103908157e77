; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefix=GFX1200

; NEEDS: expert_scheduling_to_normal -mcpu=gfx1200
; WRONG: s_setreg[\s\S]*v_mul_f32.*\nds_load_b32 v5
define float @load_over_an_input(ptr addrspace(3) %p, float %a) "amdgpu-expert-scheduling-mode"="true" {
; GFX1200-LABEL: {{^}}load_over_an_input:
; GFX1200-NEXT: ; %bb.0:
; GFX1200-NEXT: s_wait_loadcnt_dscnt 0x0
; GFX1200-NEXT: s_wait_expcnt 0x0
; GFX1200-NEXT: s_wait_samplecnt 0x0
; GFX1200-NEXT: s_wait_bvhcnt 0x0
; GFX1200-NEXT: s_wait_kmcnt 0x0
; GFX1200-NEXT: ;;#ASMSTART
; GFX1200-NEXT: ;;#ASMEND
; GFX1200-NEXT: v_mul_f32_e32 v1, v5, v1
; GFX1200-NEXT: ; sched_barrier mask(0x00000000)
; GFX1200-NEXT: ds_load_b32 v5, v0
; GFX1200-NEXT: v_mov_b32_e32 v0, v1
; GFX1200-NEXT: s_wait_dscnt 0x0
; GFX1200-NEXT: ;;#ASMSTART
; GFX1200-NEXT: ;;#ASMEND
; GFX1200-NEXT: s_setpc_b64 s[30:31]
  %x = call float asm sideeffect "", "={v5}"()
  %r = fmul float %x, %a
  call void @llvm.amdgcn.sched.barrier(i32 0)
  %loaded = load float, ptr addrspace(3) %p
  call void asm sideeffect "", "{v5}"(float %loaded)
  ret float %r
}
