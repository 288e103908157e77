; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 -O0 %s -o - | FileCheck %s

define i16 @whole_wave_half(i16 %x) {
; CHECK-LABEL: {{^}}whole_wave_half:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_store_b32 off, v1, s32
; CHECK-NEXT: scratch_store_b32 off, v2, s32 offset:4
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: s_or_saveexec_b32 s0, -1
; CHECK-NEXT: s_mov_b32 s1, 0xf0
; CHECK-NEXT: v_mov_b32_e32 v1, s1
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: v_cndmask_b32_e64 v1, v1, v0, s0
; CHECK-NEXT: s_mov_b32 s1, 3
; CHECK-NEXT: v_mov_b16_e32 v2.l, s1
; CHECK-NEXT: v_add_nc_u16 v1.l, v1.l, v2.l
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: v_mov_b16_e32 v1.h, v2.l
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_load_b32 v1, off, s32
; CHECK-NEXT: scratch_load_b32 v2, off, s32 offset:4
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %all = call i16 @llvm.amdgcn.set.inactive(i16 %x, i16 240)
  %sum = add i16 %all, 3
  %r = call i16 @llvm.amdgcn.strict.wwm(i16 %sum)
  ret i16 %r
}
