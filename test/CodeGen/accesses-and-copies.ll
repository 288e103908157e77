; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1010 -mtriple=amdgcn-amd-amdhsa -burnish-disable-rule=cast_float_constant_to_integer %s -o - | FileCheck %s

@stage = internal addrspace(3) global [64 x [48 x i8]] poison, align 16

define amdgpu_kernel void @staged_copy(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) "amdgpu-flat-work-group-size"="1,64" {
; CHECK-LABEL: {{^}}staged_copy:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[8:9], 0x0
; CHECK-NEXT: v_mul_u32_u24_e32 v8, 48, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_clause 0x1
; CHECK-NEXT: global_load_dwordx4 v[0:3], v8, s[2:3]
; CHECK-NEXT: global_load_dwordx4 v[4:7], v8, s[2:3] offset:16
; CHECK-NEXT: s_waitcnt vmcnt(1)
; CHECK-NEXT: ds_write_b128 v8, v[0:3]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: ds_write_b128 v8, v[4:7] offset:16
; CHECK-NEXT: global_store_dwordx4 v8, v[0:3], s[0:1]
; CHECK-NEXT: global_store_dwordx4 v8, v[4:7], s[0:1] offset:16
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %t = getelementptr [48 x i8], ptr addrspace(1) %to, i32 %lane
  %f = getelementptr [48 x i8], ptr addrspace(1) %from, i32 %lane
  %s = getelementptr [48 x i8], ptr addrspace(3) @stage, i32 %lane
  call void @llvm.memcpy.p3.p1.i32(ptr addrspace(3) align 16 %s, ptr addrspace(1) align 4 %f, i32 32, i1 false)
  call void @llvm.memcpy.p1.p3.i32(ptr addrspace(1) align 4 %t, ptr addrspace(3) align 16 %s, i32 32, i1 false)
  ret void
}

define float @buffer_of_each_lane(<4 x i32> %buffer, i32 %offset) {
; CHECK-LABEL: {{^}}buffer_of_each_lane:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_mov_b32 s5, exec_lo
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: v_readfirstlane_b32 s8, v0
; CHECK-NEXT: v_readfirstlane_b32 s9, v1
; CHECK-NEXT: v_readfirstlane_b32 s10, v2
; CHECK-NEXT: v_readfirstlane_b32 s11, v3
; CHECK-NEXT: v_cmp_eq_u64_e32 vcc_lo, s[8:9], v[0:1]
; CHECK-NEXT: v_cmp_eq_u64_e64 s4, s[10:11], v[2:3]
; CHECK-NEXT: s_and_b32 s4, vcc_lo, s4
; CHECK-NEXT: s_and_saveexec_b32 s4, s4
; CHECK-NEXT: buffer_load_dword v5, v4, s[8:11], 0 offen
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_waitcnt_depctr depctr_vm_vsrc(0)
; CHECK-NEXT: s_xor_b32 exec_lo, exec_lo, s4
; CHECK-NEXT: s_cbranch_execnz .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_mov_b32 exec_lo, s5
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v0, v5
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %x = call float @llvm.amdgcn.raw.buffer.load.f32(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  ret float %x
}

define amdgpu_kernel void @first_lane_then_store(ptr addrspace(1) %to) {
; CHECK-LABEL: {{^}}first_lane_then_store:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dwordx2 s[0:1], s[8:9], 0x0
; CHECK-NEXT: v_readfirstlane_b32 s2, v0
; CHECK-NEXT: ; kill:
; CHECK-NEXT: v_xor_b32_e32 v1, s2, v0
; CHECK-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: global_store_dword v0, v1, s[0:1]
; CHECK-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %lane)
  %x = xor i32 %lane, %first
  %t = getelementptr i32, ptr addrspace(1) %to, i32 %lane
  store i32 %x, ptr addrspace(1) %t
  ret void
}

define i16 @high_half_of_flat(ptr %p) {
; CHECK-LABEL: {{^}}high_half_of_flat:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: flat_load_dword v0, v[0:1]
; CHECK-NEXT: s_waitcnt vmcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshrrev_b32_e32 v0, 16, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %v = load <2 x i16>, ptr %p, align 4
  %x = extractelement <2 x i16> %v, i32 1
  ret i16 %x
}

define i32 @past_the_offset_field(ptr addrspace(3) %p) {
; CHECK-LABEL: {{^}}past_the_offset_field:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_nc_u32_e32 v0, 0x10000, v0
; CHECK-NEXT: ds_read_b32 v1, v0 offset:4464
; CHECK-NEXT: ds_read_b32 v0, v0 offset:14464
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_xor_b32_e32 v0, v1, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = getelementptr i8, ptr addrspace(3) %p, i32 70000
  %b = getelementptr i8, ptr addrspace(3) %p, i32 80000
  %x = load i32, ptr addrspace(3) %a
  %y = load i32, ptr addrspace(3) %b
  %r = xor i32 %x, %y
  ret i32 %r
}

define <4 x i32> @fixed_ray(i32 %node, <3 x float> %origin, <4 x i32> inreg %tree) "target-cpu"="gfx1030" {
; CHECK-LABEL: {{^}}fixed_ray:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v4, 1.0
; CHECK-NEXT: v_mov_b32_e32 v5, 0x34003800
; CHECK-NEXT: v_mov_b32_e32 v6, 0x40004800
; CHECK-NEXT: v_mov_b32_e32 v7, 0x30004400
; CHECK-NEXT: image_bvh_intersect_ray v[0:3], [v0, v4, v1, v2, v3, v5, v6, v7], s[16:19] a16
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f16(i32 %node, float 1.0, <3 x float> %origin, <3 x half> <half 0.5, half 0.25, half 8.0>, <3 x half> <half 2.0, half 4.0, half 0.125>, <4 x i32> %tree)
  ret <4 x i32> %r
}

define void @record_of_arguments(ptr addrspace(1) %to, <4 x i32> inreg %head, i32 inreg %tail) "target-cpu"="gfx900" {
; CHECK-LABEL: {{^}}record_of_arguments:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, s16
; CHECK-NEXT: v_mov_b32_e32 v3, s17
; CHECK-NEXT: v_mov_b32_e32 v4, s18
; CHECK-NEXT: v_mov_b32_e32 v5, s19
; CHECK-NEXT: v_mov_b32_e32 v6, s20
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; CHECK-NEXT: ; kill:
; CHECK-NEXT: global_store_dword v[0:1], v6, off offset:64
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store <4 x i32> %head, ptr addrspace(1) %to
  %end = getelementptr i8, ptr addrspace(1) %to, i64 64
  store i32 %tail, ptr addrspace(1) %end
  ret void
}

define void @far_below_base(ptr addrspace(1) inreg %base, i32 %x) "target-cpu"="gfx900" {
; CHECK-LABEL: {{^}}far_below_base:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_add_u32 s4, s16, 0xfffeee90
; CHECK-NEXT: s_addc_u32 s5, s17, -1
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: global_store_dword v1, v0, s[4:5]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %p = getelementptr i8, ptr addrspace(1) %base, i64 -70000
  store i32 %x, ptr addrspace(1) %p
  ret void
}

define <2 x half> @half_beside_zero(half %x) {
; CHECK-LABEL: {{^}}half_beside_zero:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_and_b32_e32 v0, 0xffff, v0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %pair = insertelement <2 x half> zeroinitializer, half %x, i32 0
  ret <2 x half> %pair
}

define <4 x i32> @ray(i32 %node, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> inreg %tree) "target-cpu"="gfx1030" {
; CHECK-LABEL: {{^}}ray:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_perm_b32 v5, v6, v5, 0x5040100
; CHECK-NEXT: v_alignbit_b32 v6, v7, v6, 16
; CHECK-NEXT: v_mov_b32_e32 v7, 1.0
; CHECK-NEXT: image_bvh_intersect_ray v[0:3], [v0, v7, v1, v2, v3, v4, v5, v6], s[16:19] a16
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <4 x i32> @llvm.amdgcn.image.bvh.intersect.ray.i32.v3f16(i32 %node, float 1.0, <3 x float> %origin, <3 x half> %way, <3 x half> %inverse, <4 x i32> %tree)
  ret <4 x i32> %r
}

define void @copy_of_shorts(ptr noalias %to, ptr noalias %from) {
; CHECK-LABEL: {{^}}copy_of_shorts:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_add_co_u32 v4, vcc_lo, v2, 2
; CHECK-NEXT: v_add_co_ci_u32_e32 v5, vcc_lo, 0, v3, vcc_lo
; CHECK-NEXT: v_add_co_u32 v6, vcc_lo, v2, 4
; CHECK-NEXT: v_add_co_ci_u32_e32 v7, vcc_lo, 0, v3, vcc_lo
; CHECK-NEXT: s_clause 0x2
; CHECK-NEXT: flat_load_ushort v8, v[4:5]
; CHECK-NEXT: flat_load_ushort v9, v[2:3]
; CHECK-NEXT: flat_load_ushort v10, v[6:7]
; CHECK-NEXT: v_add_co_u32 v2, vcc_lo, v0, 2
; CHECK-NEXT: v_add_co_ci_u32_e32 v3, vcc_lo, 0, v1, vcc_lo
; CHECK-NEXT: v_add_co_u32 v4, vcc_lo, v0, 4
; CHECK-NEXT: v_add_co_ci_u32_e32 v5, vcc_lo, 0, v1, vcc_lo
; CHECK-NEXT: s_waitcnt vmcnt(1) lgkmcnt(1)
; CHECK-NEXT: flat_store_short v[0:1], v9
; CHECK-NEXT: flat_store_short v[2:3], v8
; CHECK-NEXT: s_waitcnt vmcnt(0) lgkmcnt(2)
; CHECK-NEXT: flat_store_short v[4:5], v10
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  call void @llvm.memcpy.p0.p0.i32(ptr align 2 %to, ptr align 2 %from, i32 6, i1 false)
  ret void
}
