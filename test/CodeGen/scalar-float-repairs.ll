; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1151 %s -o - | FileCheck %s

define float @scalar_bounds(float inreg %x, float inreg %y) "amdgpu-ieee"="false" {
; CHECK-LABEL: {{^}}scalar_bounds:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_add_f32 s0, s0, s1
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_3) | instskip(NEXT) | instid1(SALU_CYCLE_3)
; CHECK-NEXT: s_min_f32 s0, s0, 4.0
; CHECK-NEXT: s_max_f32 s0, s0, 2.0
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_3)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fadd float %x, %y
  %a = call float @llvm.minnum(float %s, float 4.0)
  %r = call float @llvm.maxnum(float %a, float 2.0)
  ret float %r
}

define half @scalar_unit_bounds(half inreg %x, half inreg %y) "amdgpu-ieee"="false" {
; CHECK-LABEL: {{^}}scalar_unit_bounds:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_add_f16 s0, s0, s1
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_3) | instskip(NEXT) | instid1(SALU_CYCLE_3)
; CHECK-NEXT: s_max_f16 s0, s0, 0
; CHECK-NEXT: s_min_f16 s0, s0, 1.0
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_3)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fadd half %x, %y
  %a = call half @llvm.maxnum(half %s, half 0.0)
  %r = call half @llvm.minnum(half %a, half 1.0)
  ret half %r
}

define float @subtracted_from_zero(float inreg %x, float %y) {
; CHECK-LABEL: {{^}}subtracted_from_zero:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_sub_f32 s0, 0, s0
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_3)
; CHECK-NEXT: v_mul_f32_e32 v0, s0, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fsub float 0.0, %x
  %r = fmul float %s, %y
  ret float %r
}

define float @scalar_float_numbers(float inreg %x, float inreg %y) "amdgpu-ieee"="false" {
; CHECK-LABEL: {{^}}scalar_float_numbers:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_min_f32 s0, s0, s1
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_3) | instskip(NEXT) | instid1(SALU_CYCLE_3)
; CHECK-NEXT: s_max_f32 s0, s0, -2.0
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %least = call float @llvm.minimumnum(float %x, float %y)
  %r = call float @llvm.maximumnum(float %least, float -2.0)
  ret float %r
}
