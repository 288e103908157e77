; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=HSA
; RUN: %llc -mtriple=amdgcn-mesa-mesa3d -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=MESA

@fixed = addrspace(3) global [3 x i32] poison
@dynamic = external addrspace(3) global [0 x i32], align 16

; The dynamic array starts at 16, after the fixed one.
define amdgpu_kernel void @dynamic_lds(ptr addrspace(1) %out, i32 %x) {
; HSA-LABEL: {{^}}dynamic_lds:
; HSA-NEXT: ; %bb.0:
; HSA-NEXT: s_clause 0x1
; HSA-NEXT: s_load_b32 s2, s[4:5], 0x8
; HSA-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; HSA-NEXT: v_dual_mov_b32 v3, 0 :: v_dual_and_b32 v0, 0x3ff, v0
; HSA-NEXT: s_waitcnt lgkmcnt(0)
; HSA-NEXT: s_delay_alu instid0(VALU_DEP_1)
; HSA-NEXT: v_dual_mov_b32 v2, s2 :: v_dual_lshlrev_b32 v1, 2, v0
; HSA-NEXT: ds_store_b32 v1, v0 offset:16
; HSA-NEXT: ds_store_b32 v3, v2
; HSA-NEXT: ds_load_b32 v0, v1 offset:16
; HSA-NEXT: s_waitcnt lgkmcnt(0)
; HSA-NEXT: global_store_b32 v1, v0, s[0:1]
; HSA-NEXT: s_endpgm
; MESA-LABEL: {{^}}dynamic_lds:
; MESA: .end_amd_kernel_code_t
; MESA-NEXT: ; %bb.0:
; MESA-NEXT: s_clause 0x1
; MESA-NEXT: s_load_b32 s2, s[4:5], 0x8
; MESA-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; MESA-NEXT: v_dual_mov_b32 v3, 0 :: v_dual_and_b32 v0, 0x3ff, v0
; MESA-NEXT: s_delay_alu instid0(VALU_DEP_1)
; MESA-NEXT: v_lshl_add_u32 v1, v0, 2, dynamic@abs32@lo
; MESA-NEXT: s_waitcnt lgkmcnt(0)
; MESA-NEXT: v_mov_b32_e32 v2, s2
; MESA-NEXT: ds_store_b32 v1, v0
; MESA-NEXT: ds_store_b32 v3, v2
; MESA-NEXT: ds_load_b32 v1, v1
; MESA-NEXT: v_lshlrev_b32_e32 v0, 2, v0
; MESA-NEXT: s_waitcnt lgkmcnt(0)
; MESA-NEXT: global_store_b32 v0, v1, s[0:1]
; MESA-NEXT: s_endpgm
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %p = getelementptr i32, ptr addrspace(3) @dynamic, i32 %lane
  store volatile i32 %lane, ptr addrspace(3) %p
  store volatile i32 %x, ptr addrspace(3) @fixed
  %r = load volatile i32, ptr addrspace(3) %p
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %lane
  store i32 %r, ptr addrspace(1) %q
  ret void
}

define amdgpu_kernel void @group_area(ptr addrspace(1) %out) {
; HSA-LABEL: {{^}}group_area:
; HSA-NEXT: ; %bb.0:
; HSA-NEXT: s_load_b32 s2, s[0:1], 0x4
; HSA-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; HSA-NEXT: s_waitcnt lgkmcnt(0)
; HSA-NEXT: s_lshr_b32 s3, s2, 16
; HSA-NEXT: s_and_b32 s2, s2, 0xffff
; HSA-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; HSA-NEXT: s_mul_i32 s2, s2, s3
; HSA-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v0, s2
; HSA-NEXT: global_store_b32 v1, v0, s[0:1]
; HSA-NEXT: s_endpgm
; MESA-LABEL: {{^}}group_area:
; MESA: .end_amd_kernel_code_t
; MESA-NEXT: ; %bb.0:
; MESA-NEXT: s_load_b32 s2, s[0:1], 0x4
; MESA-NEXT: s_load_b64 s[0:1], s[4:5], 0x0
; MESA-NEXT: s_waitcnt lgkmcnt(0)
; MESA-NEXT: s_and_b32 s3, s2, 0xffff
; MESA-NEXT: s_lshr_b32 s2, s2, 16
; MESA-NEXT: s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
; MESA-NEXT: s_mul_i32 s2, s3, s2
; MESA-NEXT: v_dual_mov_b32 v1, 0 :: v_dual_mov_b32 v0, s2
; MESA-NEXT: global_store_b32 v1, v0, s[0:1]
; MESA-NEXT: s_endpgm
  %d = call ptr addrspace(4) @llvm.amdgcn.dispatch.ptr()
  %px = getelementptr inbounds i8, ptr addrspace(4) %d, i64 4
  %py = getelementptr inbounds i8, ptr addrspace(4) %d, i64 6
  %x = load i16, ptr addrspace(4) %px, align 2
  %y = load i16, ptr addrspace(4) %py, align 2
  %xw = zext i16 %x to i32
  %yw = zext i16 %y to i32
  %r = mul i32 %xw, %yw
  store i32 %r, ptr addrspace(1) %out
  ret void
}
