; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

define hidden i32 @callee(i32 inreg %a, i32 inreg %b) {
; CHECK-LABEL: {{^}}callee:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_sub_i32 s4, s16, s17
; CHECK-NEXT: v_mov_b32_e32 v0, s4
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = sub i32 %a, %b
  ret i32 %r
}

define i32 @uniform_arguments() {
; CHECK-LABEL: {{^}}uniform_arguments:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s18, callee@abs32@lo
; CHECK-NEXT: s_mov_b32 s19, callee@abs32@hi
; CHECK-NEXT: s_mov_b32 s16, 11
; CHECK-NEXT: s_mov_b32 s17, 22
; CHECK-NEXT: s_setpc_b64 s[18:19]
  %r = tail call i32 @callee(i32 inreg 11, i32 inreg 22)
  ret i32 %r
}

define { i32, i32 } @bound_is_also_a_result(i32 %x) {
; CHECK-LABEL: {{^}}bound_is_also_a_result:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_med3_i32 v0, v0, 3, 13
; CHECK-NEXT: v_mov_b32_e32 v1, 13
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %above = call i32 @llvm.smax.i32(i32 %x, i32 3)
  %clamped = call i32 @llvm.smin.i32(i32 %above, i32 13)
  %first = insertvalue { i32, i32 } poison, i32 %clamped, 0
  %r = insertvalue { i32, i32 } %first, i32 13, 1
  ret { i32, i32 } %r
}

define i32 @extended_argument_on_the_stack(<32 x i32> %filler, i1 signext %a) {
; CHECK-LABEL: {{^}}extended_argument_on_the_stack:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: buffer_load_ubyte v0, off, s[0:3], s32 offset:4
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_bfe_i32 v0, v0, 0, 1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = sext i1 %a to i32
  ret i32 %r
}

declare hidden amdgpu_gfx void @graphics(<8 x i32>, i32 inreg)

define amdgpu_gfx void @graphics_tail_call(<8 x i32> %v, i32 inreg %a, i32 inreg %b) {
; CHECK-LABEL: {{^}}graphics_tail_call:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s34, s33
; CHECK-NEXT: s_mov_b32 s33, s32
; CHECK-NEXT: s_or_saveexec_b64 s[36:37], -1
; CHECK-NEXT: buffer_store_dword v40, off, s[0:3], s33
; CHECK-NEXT: s_mov_b64 exec, s[36:37]
; CHECK-NEXT: v_writelane_b32 v40, s34, 3
; CHECK-NEXT: v_writelane_b32 v40, s4, 0
; CHECK-NEXT: v_writelane_b32 v40, s30, 1
; CHECK-NEXT: s_mov_b32 s4, s5
; CHECK-NEXT: s_mov_b32 s34, graphics@abs32@lo
; CHECK-NEXT: s_mov_b32 s35, graphics@abs32@hi
; CHECK-NEXT: s_addk_i32 s32, 0x400
; CHECK-NEXT: v_writelane_b32 v40, s31, 2
; CHECK-NEXT: s_swappc_b64 s[30:31], s[34:35]
; CHECK-NEXT: v_readlane_b32 s31, v40, 2
; CHECK-NEXT: v_readlane_b32 s30, v40, 1
; CHECK-NEXT: v_readlane_b32 s4, v40, 0
; CHECK-NEXT: s_mov_b32 s32, s33
; CHECK-NEXT: v_readlane_b32 s34, v40, 3
; CHECK-NEXT: s_or_saveexec_b64 s[36:37], -1
; CHECK-NEXT: buffer_load_dword v40, off, s[0:3], s33
; CHECK-NEXT: s_mov_b64 exec, s[36:37]
; CHECK-NEXT: s_mov_b32 s33, s34
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  tail call amdgpu_gfx void @graphics(<8 x i32> %v, i32 inreg %b)
  ret void
}
