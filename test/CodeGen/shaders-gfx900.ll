; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 -O3 %s -o - | FileCheck %s

; Both pointers get one high half, and the first takes the register of %first.
define amdgpu_vs float @two_tables(ptr addrspace(6) inreg %a, i32 inreg %first, ptr addrspace(6) inreg %b, i32 %vertex) #0 {
; CHECK-LABEL: {{^}}two_tables:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_add_u32_e32 v0, s3, v0
; CHECK-NEXT: s_movk_i32 s3, 0x8000
; CHECK-NEXT: s_load_dwordx4 s[8:11], s[2:3], 0x0
; CHECK-NEXT: s_movk_i32 s5, 0x8000
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: buffer_load_dword v0, v0, s[8:11], 0 idxen
; CHECK-NEXT: s_buffer_load_dword s0, s[0:3], 0x0
; CHECK-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v0, s0, v0
  %vertices = load <4 x i32>, ptr addrspace(6) %a, !invariant.load !0
  %constants = load <4 x i32>, ptr addrspace(6) %b, !invariant.load !0
  %index = add i32 %vertex, %first
  %x = call float @llvm.amdgcn.struct.buffer.load.f32(<4 x i32> %vertices, i32 %index, i32 0, i32 0, i32 0)
  %scale = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 0, i32 0)
  %r = fmul float %x, %scale
  ret float %r
}

; Two moves serve eight products.
define amdgpu_vs <8 x float> @outer_product(<4 x i32> inreg %b) #0 {
; CHECK-LABEL: {{^}}outer_product:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_buffer_load_dwordx2 s[8:9], s[0:3], 0x40
; CHECK-NEXT: s_buffer_load_dwordx4 s[4:7], s[0:3], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v3, s8
; CHECK-NEXT: v_mov_b32_e32 v7, s9
; CHECK-NEXT: v_mul_f32_e32 v0, s4, v3
; CHECK-NEXT: v_mul_f32_e32 v1, s5, v3
; CHECK-NEXT: v_mul_f32_e32 v2, s6, v3
; CHECK-NEXT: v_mul_f32_e32 v3, s7, v3
; CHECK-NEXT: v_mul_f32_e32 v4, s4, v7
; CHECK-NEXT: v_mul_f32_e32 v5, s5, v7
; CHECK-NEXT: v_mul_f32_e32 v6, s6, v7
; CHECK-NEXT: v_mul_f32_e32 v7, s7, v7
  %a0 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 0, i32 0)
  %a1 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 4, i32 0)
  %a2 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 8, i32 0)
  %a3 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 12, i32 0)
  %k0 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 64, i32 0)
  %k1 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 68, i32 0)
  %m0 = fmul float %a0, %k0
  %m1 = fmul float %a1, %k0
  %m2 = fmul float %a2, %k0
  %m3 = fmul float %a3, %k0
  %m4 = fmul float %a0, %k1
  %m5 = fmul float %a1, %k1
  %m6 = fmul float %a2, %k1
  %m7 = fmul float %a3, %k1
  %v0 = insertelement <8 x float> poison, float %m0, i64 0
  %v1 = insertelement <8 x float> %v0, float %m1, i64 1
  %v2 = insertelement <8 x float> %v1, float %m2, i64 2
  %v3 = insertelement <8 x float> %v2, float %m3, i64 3
  %v4 = insertelement <8 x float> %v3, float %m4, i64 4
  %v5 = insertelement <8 x float> %v4, float %m5, i64 5
  %v6 = insertelement <8 x float> %v5, float %m6, i64 6
  %v7 = insertelement <8 x float> %v6, float %m7, i64 7
  ret <8 x float> %v7
}

; One load reads the gap too.
define amdgpu_cs <3 x float> @table_with_gap(ptr addrspace(4) inreg %p) {
; CHECK-LABEL: {{^}}table_with_gap:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx4 s[4:7], s[2:3], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, s5
; CHECK-NEXT: v_mov_b32_e32 v1, s4
; CHECK-NEXT: v_mov_b32_e32 v2, s7
  %q = getelementptr i8, ptr addrspace(4) %p, i64 12
  %a = load <2 x float>, ptr addrspace(4) %p, align 4, !invariant.load !0
  %b = load float, ptr addrspace(4) %q, !invariant.load !0
  %wide = shufflevector <2 x float> %a, <2 x float> poison, <3 x i32> <i32 1, i32 0, i32 poison>
  %r = insertelement <3 x float> %wide, float %b, i32 2
  ret <3 x float> %r
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "amdgpu-32bit-address-high-bits"="0xffff8000" }

!0 = !{}
