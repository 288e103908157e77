; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx950 %s -o - | FileCheck %s --check-prefixes=GFX950

define amdgpu_kernel void @join_pairs(ptr addrspace(8) %buffer) {
; GFX950-LABEL: {{^}}join_pairs:
; GFX950: .end_amd_kernel_code_t
; GFX950-NEXT: ; %bb.0:
; GFX950-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; GFX950-NEXT: v_and_b32_e32 v2, 0x3ff, v0
; GFX950-NEXT: v_mov_b32_e32 v1, 0
; GFX950-NEXT: v_mov_b32_e32 v0, v2
; GFX950-NEXT: s_nop 1
; GFX950-NEXT: v_permlane32_swap_b32_e32 v0, v1
; GFX950-NEXT: s_waitcnt lgkmcnt(0)
; GFX950-NEXT: buffer_store_dwordx4 v[0:3], v2, s[0:3], 0 offen
; GFX950-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %s = call { i32, i32 } @llvm.amdgcn.permlane32.swap(i32 %lane, i32 0, i1 false, i1 false)
  %u = extractvalue { i32, i32 } %s, 0
  %w = extractvalue { i32, i32 } %s, 1
  %x = bitcast i32 %u to <2 x half>
  %y = bitcast i32 %w to <2 x half>
  %v = shufflevector <2 x half> %x, <2 x half> %y, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 poison, i32 poison, i32 poison, i32 poison>
  %words = bitcast <8 x half> %v to <4 x i32>
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4i32(<4 x i32> %words, ptr addrspace(8) %buffer, i32 %lane, i32 0, i32 0)
  ret void
}

define <2 x i16> @mix(<2 x i16> %a, <2 x i16> %b, <2 x i16> %c) {
; GFX950-LABEL: {{^}}mix:
; GFX950-NEXT: ; %bb.0:
; GFX950-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX950-NEXT: v_xor_b32_e32 v3, v0, v1
; GFX950-NEXT: v_or_b32_e32 v0, v0, v1
; GFX950-NEXT: v_bitop3_b32 v0, v3, v0, v2 bitop3:0x6c
; GFX950-NEXT: s_setpc_b64 s[30:31]
  %t = xor <2 x i16> %a, %b
  %u = and <2 x i16> %t, %c
  %v = or <2 x i16> %a, %b
  %r = xor <2 x i16> %u, %v
  ret <2 x i16> %r
}

define <2 x half> @rounded_pair(float %x, float %y) {
; GFX950-LABEL: {{^}}rounded_pair:
; GFX950-NEXT: ; %bb.0:
; GFX950-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX950-NEXT: v_cvt_pk_f16_f32 v0, v0, v1
; GFX950-NEXT: s_setpc_b64 s[30:31]
  %a = fptrunc float %x to half
  %b = fptrunc float %y to half
  %low = insertelement <2 x half> poison, half %a, i32 0
  %r = insertelement <2 x half> %low, half %b, i32 1
  ret <2 x half> %r
}

define void @stored_halves(ptr addrspace(3) %p, float %x, float %y) {
; GFX950-LABEL: {{^}}stored_halves:
; GFX950-NEXT: ; %bb.0:
; GFX950-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX950-NEXT: v_cvt_pk_f16_f32 v1, v1, v2
; GFX950-NEXT: ds_write_b16 v0, v1
; GFX950-NEXT: ds_write_b16_d16_hi v0, v1 offset:128
; GFX950-NEXT: s_waitcnt lgkmcnt(0)
; GFX950-NEXT: s_setpc_b64 s[30:31]
  %a = fptrunc float %x to half
  %b = fptrunc float %y to half
  %q = getelementptr i8, ptr addrspace(3) %p, i32 128
  store half %a, ptr addrspace(3) %p
  store half %b, ptr addrspace(3) %q
  ret void
}
