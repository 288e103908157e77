; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1030 %s -o - | FileCheck %s

define float @unit_size(float %a, float %b) {
; CHECK-LABEL: {{^}}unit_size:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_f32_e32 v0, v0, v1
; CHECK-NEXT: v_max_f32_e64 v0, v0, |v0| clamp
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fadd float %a, %b
  %m = call float @llvm.fabs.f32(float %s)
  %x = call float @llvm.maxnum.f32(float %s, float %m)
  %lo = call float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call float @llvm.minnum.f32(float %lo, float 1.0)
  ret float %r
}

define float @unit_size2(float %a, float %b) {
; CHECK-LABEL: {{^}}unit_size2:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_f32_e32 v0, v0, v1
; CHECK-NEXT: v_max_f32_e64 v0, -v0, v0 clamp
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fadd float %a, %b
  %m = fneg float %s
  %x = call float @llvm.maxnum.f32(float %m, float %s)
  %lo = call float @llvm.maxnum.f32(float %x, float 0.0)
  %r = call float @llvm.minnum.f32(float %lo, float 1.0)
  ret float %r
}

define half @unit_size_of_half(half %a, half %b) {
; CHECK-LABEL: {{^}}unit_size_of_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_f16_e32 v0, v0, v1
; CHECK-NEXT: v_max_f16_e64 v0, v0, |v0| clamp
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fadd half %a, %b
  %m = call half @llvm.fabs.f16(half %s)
  %x = call half @llvm.maxnum.f16(half %s, half %m)
  %lo = call half @llvm.maxnum.f16(half %x, half 0.0)
  %r = call half @llvm.minnum.f16(half %lo, half 1.0)
  ret half %r
}

define double @unit_size_of_double(double %a, double %b) {
; CHECK-LABEL: {{^}}unit_size_of_double:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_f64 v[0:1], v[0:1], v[2:3]
; CHECK-NEXT: v_max_f64 v[0:1], v[0:1], -v[0:1] clamp
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fadd double %a, %b
  %m = fneg double %s
  %x = call double @llvm.maxnum.f64(double %s, double %m)
  %lo = call double @llvm.maxnum.f64(double %x, double 0.0)
  %r = call double @llvm.minnum.f64(double %lo, double 1.0)
  ret double %r
}

define <2 x half> @unit_sizes(<2 x half> %a, <2 x half> %b) {
; CHECK-LABEL: {{^}}unit_sizes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_pk_add_f16 v0, v0, v1
; CHECK-NEXT: v_pk_max_f16 v0, v0, v0 neg_lo:[0,1] neg_hi:[0,1] clamp
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fadd <2 x half> %a, %b
  %m = fneg <2 x half> %s
  %x = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %s, <2 x half> %m)
  %lo = call <2 x half> @llvm.maxnum.v2f16(<2 x half> %x, <2 x half> zeroinitializer)
  %r = call <2 x half> @llvm.minnum.v2f16(<2 x half> %lo, <2 x half> splat (half 1.0))
  ret <2 x half> %r
}

define half @clamped_low_half_of_float(float %a, float %b) {
; CHECK-LABEL: {{^}}clamped_low_half_of_float:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_f32_e32 v0, v0, v1
; CHECK-NEXT: v_max_u32_e32 v0, v0, v0
; CHECK-NEXT: v_max_f16_e64 v0, v0, v0 clamp
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %s = fadd float %a, %b
  %i = bitcast float %s to i32
  %t = trunc i32 %i to i16
  %h = bitcast i16 %t to half
  %lo = call half @llvm.maxnum.f16(half %h, half 0.0)
  %r = call nnan half @llvm.minnum.f16(half %lo, half 1.0)
  ret half %r
}

; The interpreter rounds only to nearest.
; NEEDS: directed_rounding_to_restored_mode -mcpu=gfx1030
; WRONG: v_cvt_f16_f32.*\n(?!(.*\n)*s_(setreg|round_mode))
define half @rounded_upward(float %a) {
; CHECK-LABEL: {{^}}rounded_upward:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 1
; CHECK-NEXT: v_cvt_f16_f32_e32 v0, v0
; CHECK-NEXT: s_setreg_imm32_b32 hwreg(HW_REG_MODE, 2, 2), 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call half @llvm.fptrunc.round.f16.f32(float %a, metadata !"round.upward")
  ret half %r
}

define amdgpu_ps float @doubled_bits_of_integer(float %a) #0 {
; CHECK-LABEL: {{^}}doubled_bits_of_integer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_cvt_i32_f32_e32 v0, v0
; CHECK-NEXT: v_max_u32_e32 v0, v0, v0
; CHECK-NEXT: v_mul_f32_e32 v0, 2.0, v0
  %s = fptosi float %a to i32
  %h = bitcast i32 %s to float
  %r = fmul nsz float %h, 2.0
  ret float %r
}

define amdgpu_ps float @doubled_bits_of_pair(float %a, float %b) #0 {
; CHECK-LABEL: {{^}}doubled_bits_of_pair:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_cvt_pkrtz_f16_f32_e32 v0, v0, v1
; CHECK-NEXT: v_max_u32_e32 v0, v0, v0
; CHECK-NEXT: v_mul_f32_e32 v0, 2.0, v0
  %s = call <2 x half> @llvm.amdgcn.cvt.pkrtz(float %a, float %b)
  %h = bitcast <2 x half> %s to float
  %r = fmul nsz float %h, 2.0
  ret float %r
}

attributes #0 = { "denormal-fp-math"="preserve-sign,preserve-sign" }
