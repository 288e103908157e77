; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 -mattr=+wavefrontsize64 -O3 %s -o - | FileCheck %s

; The parameters need no mode of their own, and the constants one load.
define amdgpu_ps <4 x float> @tinted_parameter(i32 inreg %set, i32 inreg %primitive, float %i, float %j) #0 {
; CHECK-LABEL: {{^}}tinted_parameter:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 m0, s3
; CHECK-NEXT: s_movk_i32 s3, 0x8000
; CHECK-NEXT: s_load_b128 s[0:3], s[2:3], 0x0
; CHECK-NEXT: lds_param_load v4, attr0.x wait_vdst:15
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_buffer_load_b128 s[0:3], s[0:3], 0x10
; CHECK-NEXT: v_interp_p10_f32 v0, v4, v0, v4 wait_exp:0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_interp_p2_f32 v3, v4, v1, v0 wait_exp:7
; CHECK-NEXT: v_mul_f32_e32 v0, 2.0, v3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_3)
; CHECK-NEXT: v_add_f32_e32 v0, v0, v3
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mul_f32_e32 v1, s0, v3
; CHECK-NEXT: v_mul_f32_e32 v2, s1, v3
; CHECK-NEXT: v_mul_f32_e32 v5, s3, v3
; CHECK-NEXT: v_add_f32_e32 v1, v1, v3
; CHECK-NEXT: v_add_f32_e32 v6, v2, v3
; CHECK-NEXT: v_add_f32_e32 v5, v5, v3
; CHECK-NEXT: v_mul_f32_e32 v2, v0, v3
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_4)
; CHECK-NEXT: v_mul_f32_e32 v0, v1, v3
; CHECK-NEXT: v_mul_f32_e32 v1, v6, v3
; CHECK-NEXT: v_mul_f32_e32 v3, v5, v3
  %pair = insertelement <2 x i32> <i32 poison, i32 -32768>, i32 %set, i32 0
  %bits = bitcast <2 x i32> %pair to i64
  %table = inttoptr i64 %bits to ptr addrspace(4)
  %constants = load <4 x i32>, ptr addrspace(4) %table, !invariant.load !0
  %p = call float @llvm.amdgcn.lds.param.load(i32 0, i32 0, i32 %primitive)
  %half = call float @llvm.amdgcn.interp.inreg.p10(float %p, float %i, float %p)
  %u = call float @llvm.amdgcn.interp.inreg.p2(float %p, float %j, float %half)
  %r = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 16, i32 0)
  %g = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 20, i32 0)
  %a = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %constants, i32 28, i32 0)
  %v0 = insertelement <4 x float> splat (float 2.0), float %r, i32 0
  %v1 = insertelement <4 x float> %v0, float %g, i32 1
  %tint = insertelement <4 x float> %v1, float %a, i32 3
  %one = insertelement <4 x float> poison, float %u, i32 0
  %all = shufflevector <4 x float> %one, <4 x float> poison, <4 x i32> zeroinitializer
  %x = fmul <4 x float> %all, %tint
  %y = fadd <4 x float> %x, %all
  %z = fmul <4 x float> %y, %all
  ret <4 x float> %z
}

; The second offset may wrap, so it cannot go in the field.
define amdgpu_cs void @signed_offsets(ptr addrspace(1) inreg %p, i32 %x) {
; CHECK-LABEL: {{^}}signed_offsets:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_add_nc_u32_e32 v1, 0x80000000, v0
; CHECK-NEXT: s_add_u32 s0, s2, 0x80000000
; CHECK-NEXT: s_addc_u32 s1, s3, -1
; CHECK-NEXT: v_add_nc_u32_e32 v0, 0x8000000c, v0
; CHECK-NEXT: global_load_b32 v1, v1, s[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: global_store_b32 v0, v1, s[0:1]
; CHECK-NEXT: s_endpgm
  %y = add i32 %x, 12
  %a = getelementptr i8, ptr addrspace(1) %p, i32 %x
  %b = getelementptr i8, ptr addrspace(1) %p, i32 %y
  %v = load i32, ptr addrspace(1) %a
  store i32 %v, ptr addrspace(1) %b
  ret void
}

; The adds may wrap, so the constants cannot go in the field.
define amdgpu_cs void @constant_inside_sum(<4 x i32> inreg %b, i32 %n, i32 %lane) #0 {
; CHECK-LABEL: {{^}}constant_inside_sum:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_lshlrev_b32_e32 v2, 4, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 1, v0
; CHECK-NEXT: v_and_b32_e32 v1, 8, v1
; CHECK-NEXT: v_mov_b32_e32 v5, 0
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: v_add3_u32 v0, v2, v0, 2
; CHECK-NEXT: v_or_b32_e32 v2, 2, v1
; CHECK-NEXT: v_or_b32_e32 v3, 4, v1
; CHECK-NEXT: v_or_b32_e32 v4, 6, v1
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: v_add_nc_u32_e32 v1, v0, v1
; CHECK-NEXT: v_add_nc_u32_e32 v2, v0, v2
; CHECK-NEXT: v_add_nc_u32_e32 v3, v0, v3
; CHECK-NEXT: v_add_nc_u32_e32 v0, v0, v4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_clause 0x3
; CHECK-NEXT: buffer_store_b8 v5, v1, s[0:3], 0 offen
; CHECK-NEXT: buffer_store_b8 v5, v2, s[0:3], 0 offen
; CHECK-NEXT: buffer_store_b8 v5, v3, s[0:3], 0 offen
; CHECK-NEXT: buffer_store_b8 v5, v0, s[0:3], 0 offen
; CHECK-NEXT: s_endpgm
  %i0 = and i32 %lane, 8
  %base = mul i32 %n, 18
  %s = add i32 %base, 2
  %o0 = add i32 %s, %i0
  call void @llvm.amdgcn.raw.buffer.store.i8(i8 0, <4 x i32> %b, i32 %o0, i32 0, i32 0)
  %i2 = or i32 %i0, 2
  %o2 = add i32 %s, %i2
  call void @llvm.amdgcn.raw.buffer.store.i8(i8 0, <4 x i32> %b, i32 %o2, i32 0, i32 0)
  %i4 = or i32 %i0, 4
  %o4 = add i32 %s, %i4
  call void @llvm.amdgcn.raw.buffer.store.i8(i8 0, <4 x i32> %b, i32 %o4, i32 0, i32 0)
  %i6 = or i32 %i0, 6
  %o6 = add i32 %s, %i6
  call void @llvm.amdgcn.raw.buffer.store.i8(i8 0, <4 x i32> %b, i32 %o6, i32 0, i32 0)
  ret void
}

; Only the first add may wrap, and the four loads must still be one.
define amdgpu_vs <4 x float> @instanced_row(<4 x i32> inreg %b, i32 %instance) #0 {
; CHECK-LABEL: {{^}}instanced_row:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 6, v0
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: buffer_load_b128 v[0:3], v0, s[0:3], 0 offen offset:144
; CHECK-NEXT: s_waitcnt vmcnt(0)
  %base = shl i32 %instance, 6
  %o0 = add i32 %base, 144
  %o1 = add i32 %base, 148
  %o2 = add i32 %base, 152
  %o3 = add i32 %base, 156
  %x0 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 %o0, i32 0)
  %x1 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 %o1, i32 0)
  %x2 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 %o2, i32 0)
  %x3 = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %b, i32 %o3, i32 0)
  %v0 = insertelement <4 x float> poison, float %x0, i64 0
  %v1 = insertelement <4 x float> %v0, float %x1, i64 1
  %v2 = insertelement <4 x float> %v1, float %x2, i64 2
  %v3 = insertelement <4 x float> %v2, float %x3, i64 3
  ret <4 x float> %v3
}

attributes #0 = { "denormal-fp-math-f32"="preserve-sign,preserve-sign" "amdgpu-32bit-address-high-bits"="0xffff8000" }

!0 = !{}

; Parameters come from LDS, so they are interpolated while the constants load.
define amdgpu_ps float @interpolation_before_constants(<4 x i32> inreg %buffer, i32 inreg %m, float %i, float %j) {
; CHECK-LABEL: {{^}}interpolation_before_constants:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 m0, s6
; CHECK-NEXT: s_mov_b32 s0, s2
; CHECK-NEXT: lds_param_load v2, attr0.x wait_vdst:15
; CHECK-NEXT: s_mov_b32 s1, s3
; CHECK-NEXT: s_mov_b32 s2, s4
; CHECK-NEXT: s_mov_b32 s3, s5
; CHECK-NEXT: s_buffer_load_b64 s[0:1], s[0:3], 0x0
; CHECK-NEXT: v_interp_p10_f32 v0, v2, v0, v2 wait_exp:0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_2) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_interp_p2_f32 v0, v2, v1, v0 wait_exp:7
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_sub_f32_e64 v1, s1, s0
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v1
  %param = call float @llvm.amdgcn.lds.param.load(i32 0, i32 0, i32 %m)
  %part = call float @llvm.amdgcn.interp.inreg.p10(float %param, float %i, float %param)
  %x = call float @llvm.amdgcn.interp.inreg.p2(float %param, float %j, float %part)
  %a = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %buffer, i32 0, i32 0)
  %b = call float @llvm.amdgcn.s.buffer.load.f32(<4 x i32> %buffer, i32 4, i32 0)
  %span = fsub float %b, %a
  %r = fmul float %x, %span
  ret float %r
}
