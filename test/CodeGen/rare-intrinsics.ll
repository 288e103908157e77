; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s
target triple = "amdgcn-amd-amdhsa"

; NEEDS: interleaving_to_shuffles -mcpu=gfx803
define <6 x i32> @interleaved(<2 x i32> %x, <2 x i32> %y, <2 x i32> %z) {
; CHECK-LABEL: {{^}}interleaved:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v6, v1 :: v_dual_add_nc_u32 v7, 0, v3
; CHECK-NEXT: v_dual_mov_b32 v1, v2 :: v_dual_add_nc_u32 v2, 0, v4
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_2)
; CHECK-NEXT: v_dual_mov_b32 v3, v6 :: v_dual_mov_b32 v4, v7
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <6 x i32> @llvm.vector.interleave3(<2 x i32> %x, <2 x i32> %y, <2 x i32> %z)
  ret <6 x i32> %r
}

define { <2 x i32>, <2 x i32>, <2 x i32> } @deinterleaved(<6 x i32> %x) {
; CHECK-LABEL: {{^}}deinterleaved:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v6, v1 :: v_dual_mov_b32 v7, v2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
; CHECK-NEXT: v_dual_mov_b32 v1, v3 :: v_dual_mov_b32 v2, v6
; CHECK-NEXT: v_dual_mov_b32 v3, v4 :: v_dual_mov_b32 v4, v7
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call { <2 x i32>, <2 x i32>, <2 x i32> } @llvm.vector.deinterleave3(<6 x i32> %x)
  ret { <2 x i32>, <2 x i32>, <2 x i32> } %r
}

; NEEDS: partial_sum_to_sums -mcpu=gfx1100
define <2 x i32> @partial_sum(<2 x i32> %s, <4 x i32> %x) {
; CHECK-LABEL: {{^}}partial_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add3_u32 v0, v0, v2, v4
; CHECK-NEXT: v_add3_u32 v1, v1, v3, v5
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x i32> @llvm.vector.partial.reduce.add(<2 x i32> %s, <4 x i32> %x)
  ret <2 x i32> %r
}

; NEEDS: buffer_pointer_exchange_to_integer -mcpu=gfx1100
define ptr addrspace(1) @exchanged_pointer(ptr addrspace(1) %x, ptr addrspace(8) inreg %b) {
; CHECK-LABEL: {{^}}exchanged_pointer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: buffer_atomic_swap_b64 v[0:1], off, s[0:3], 0 glc
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call ptr addrspace(1) @llvm.amdgcn.raw.ptr.buffer.atomic.swap(ptr addrspace(1) %x, ptr addrspace(8) %b, i32 0, i32 0, i32 0)
  ret ptr addrspace(1) %r
}

define <3 x i16> @lane_of_three(<3 x i16> %x) {
; CHECK-LABEL: {{^}}lane_of_three:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_readlane_b32 s0, v0, 3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_dual_mov_b32 v0, s0 :: v_dual_and_b32 v1, 0xffff, v1
; CHECK-NEXT: v_readlane_b32 s1, v1, 3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v1, s1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <3 x i16> @llvm.amdgcn.readlane(<3 x i16> %x, i32 3)
  ret <3 x i16> %r
}

; NEEDS: odd_lane_operation_to_words -mcpu=gfx1100
define i64 @shuffled_long(i64 %x, i32 %i) {
; CHECK-LABEL: {{^}}shuffled_long:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 2, v2
; CHECK-NEXT: ds_bpermute_b32 v0, v2, v0
; CHECK-NEXT: ds_bpermute_b32 v1, v2, v1
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call i64 @llvm.amdgcn.wave.shuffle(i64 %x, i32 %i)
  ret i64 %r
}
