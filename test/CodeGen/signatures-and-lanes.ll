; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s

define <4 x bfloat> @second_quad(<4 x bfloat> %a, <4 x bfloat> %b) {
; CHECK-LABEL: {{^}}second_quad:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v0, v2 :: v_dual_mov_b32 v1, v3
; CHECK-NEXT: s_setpc_b64 s[30:31]
  ret <4 x bfloat> %b
}

; A shader returns one bfloat in a VGPR, and a pair in an SGPR.
define amdgpu_ps { bfloat, <2 x bfloat> } @shader_results(<2 x bfloat> inreg %pair, i32 %unused, bfloat %one) {
; CHECK-LABEL: {{^}}shader_results:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b32 s0, s2
  %r0 = insertvalue { bfloat, <2 x bfloat> } poison, bfloat %one, 0
  %r1 = insertvalue { bfloat, <2 x bfloat> } %r0, <2 x bfloat> %pair, 1
  ret { bfloat, <2 x bfloat> } %r1
}

; The flat store may overwrite the 1, so the load stays.
define i32 @flat_store_to_loaded_pointer(ptr addrspace(4) %table, i32 %x, i32 %i, i32 %j) {
; CHECK-LABEL: {{^}}flat_store_to_loaded_pointer:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: global_load_b32 v7, v[0:1], off
; CHECK-NEXT: s_mov_b64 s[0:1], src_shared_base
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc_lo, -1, v7
; CHECK-NEXT: v_cndmask_b32_e32 v0, 0, v7, vcc_lo
; CHECK-NEXT: v_cndmask_b32_e64 v1, 0, s1, vcc_lo
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mad_i64_i32 v[5:6], null, v3, 4, v[0:1]
; CHECK-NEXT: v_lshl_add_u32 v0, v4, 2, v7
; CHECK-NEXT: v_mov_b32_e32 v1, 1
; CHECK-NEXT: ds_store_b32 v0, v1
; CHECK-NEXT: flat_store_b32 v[5:6], v2
; CHECK-NEXT: ds_load_b32 v0, v0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %p = load ptr addrspace(3), ptr addrspace(4) %table, !noundef !{}
  %flat = addrspacecast ptr addrspace(3) %p to ptr
  %a = getelementptr i32, ptr %flat, i32 %i
  %b = getelementptr i32, ptr addrspace(3) %p, i32 %j
  store i32 1, ptr addrspace(3) %b
  store i32 %x, ptr %a
  %r = load i32, ptr addrspace(3) %b
  ret i32 %r
}

define void @whole_wave_short(ptr addrspace(4) inreg %p, ptr addrspace(1) %out) {
; CHECK-LABEL: {{^}}whole_wave_short:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_xor_saveexec_b32 s2, -1
; CHECK-NEXT: scratch_store_b32 off, v2, s32
; CHECK-NEXT: s_mov_b32 exec_lo, s2
; CHECK-NEXT: s_or_saveexec_b32 s2, -1
; CHECK-NEXT: s_load_b32 s0, s[0:1], 0x0
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v2, s0
; CHECK-NEXT: s_mov_b32 exec_lo, s2
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: global_store_b16 v[0:1], v3, off
; CHECK-NEXT: s_xor_saveexec_b32 s0, -1
; CHECK-NEXT: scratch_load_b32 v2, off, s32
; CHECK-NEXT: s_mov_b32 exec_lo, s0
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %u = load i16, ptr addrspace(4) %p, align 4
  %r = call i16 @llvm.amdgcn.strict.wwm(i16 %u)
  store i16 %r, ptr addrspace(1) %out
  ret void
}

define i32 @same_boolean_on_both_edges(i32 %x, i32 inreg %u) {
; CHECK-LABEL: {{^}}same_boolean_on_both_edges:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s0, s0, 0xffff
; CHECK-NEXT: s_mov_b32 s1, exec_lo
; CHECK-NEXT: v_cvt_f32_u32_e32 v1, s0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_dual_mul_f32 v1, 0x3fc00000, v1 :: v_dual_and_b32 v2, 1, v0
; CHECK-NEXT: v_cvt_u32_f32_e32 v1, v1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_and_b16 v1.l, 1, v1.l
; CHECK-NEXT: v_cmp_ne_u16_e64 s0, 0, v1.l
; CHECK-NEXT: v_cmpx_eq_u32_e32 0, v2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_lshl_add_u32 v0, v0, 1, v0
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: s_or_b32 exec_lo, exec_lo, s1
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_cndmask_b32_e64 v0, 0x4d, v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
entry:
  %m = and i32 %u, 65535
  %f = uitofp i32 %m to float
  %h = fmul float %f, 1.5
  %n = fptoui float %h to i32
  %c = trunc i32 %n to i1
  %s0 = insertvalue { i1, i32 } poison, i1 %c, 0
  %s1 = insertvalue { i1, i32 } %s0, i32 %x, 1
  %b = and i32 %x, 1
  %d = icmp eq i32 %b, 0
  br i1 %d, label %then, label %join
then:
  %y = mul i32 %x, 3
  %s2 = insertvalue { i1, i32 } %s1, i32 %y, 1
  br label %join
join:
  %s = phi { i1, i32 } [ %s1, %entry ], [ %s2, %then ]
  %p = extractvalue { i1, i32 } %s, 0
  %v = extractvalue { i1, i32 } %s, 1
  %r = select i1 %p, i32 %v, i32 77
  ret i32 %r
}

@tile = internal addrspace(3) global [64 x i32] poison

define void @store_to_placed_variable(i32 %x) noinline {
; CHECK-LABEL: {{^}}store_to_placed_variable:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, 0
; CHECK-NEXT: ds_store_b32 v1, v0 offset:12
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store i32 %x, ptr addrspace(3) getelementptr (i32, ptr addrspace(3) @tile, i32 3)
  ret void
}

define amdgpu_kernel void @only_caller() {
; CHECK-LABEL: {{^}}only_caller:
; CHECK: .end_amd_kernel_code_t
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_dual_mov_b32 v31, v0 :: v_dual_mov_b32 v0, 1
; CHECK-NEXT: s_mov_b32 s12, s13
; CHECK-NEXT: s_mov_b64 s[10:11], s[6:7]
; CHECK-NEXT: s_mov_b64 s[8:9], s[4:5]
; CHECK-NEXT: s_mov_b32 s16, store_to_placed_variable@abs32@lo
; CHECK-NEXT: s_mov_b32 s17, store_to_placed_variable@abs32@hi
; CHECK-NEXT: s_mov_b64 s[4:5], s[0:1]
; CHECK-NEXT: s_mov_b64 s[6:7], s[2:3]
; CHECK-NEXT: s_mov_b32 s13, s14
; CHECK-NEXT: s_mov_b32 s14, s15
; CHECK-NEXT: s_mov_b32 s32, 0
; CHECK-NEXT: s_swappc_b64 s[30:31], s[16:17]
; CHECK-NEXT: s_endpgm
  call void @store_to_placed_variable(i32 1)
  ret void
}

define zeroext i8 @field_of_extended_argument(i8 inreg signext %x) {
; CHECK-LABEL: {{^}}field_of_extended_argument:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: s_bfe_u32 s0, s0, 0x80005
; CHECK-NEXT: s_delay_alu instid0(SALU_CYCLE_1)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %w = sext i8 %x to i32
  %s = lshr i32 %w, 5
  %r = trunc i32 %s to i8
  ret i8 %r
}

define half @scalar_assembly_input(i32 inreg %a) {
; CHECK-LABEL: {{^}}scalar_assembly_input:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_f32_u32_e32 v0, s0
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_cvt_f16_f32_e32 v0.l, v0
; CHECK-NEXT: v_readfirstlane_b32 s0, v0
; CHECK-NEXT: ;;#ASMSTART
; CHECK-NEXT: ;;#ASMEND
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %h = uitofp i32 %a to half
  %r = call half asm "", "=s,0"(half %h)
  ret half %r
}

define <2 x i16> @permuted_pair(<2 x i16> %x) convergent {
; CHECK-LABEL: {{^}}permuted_pair:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b32_e32 v1, 0x90003
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; CHECK-NEXT: v_permlane16_b32 v1, v0, 7, 0xff00ff
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <2 x i16> @llvm.amdgcn.permlane16(<2 x i16> <i16 3, i16 9>, <2 x i16> %x, i32 7, i32 16711935, i1 false, i1 false)
  ret <2 x i16> %r
}

define <4 x half> @written_quad(<4 x half> inreg %x, <4 x half> inreg %old) convergent {
; CHECK-LABEL: {{^}}written_quad:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_dual_mov_b32 v0, s2 :: v_dual_mov_b32 v1, s3
; CHECK-NEXT: v_writelane_b32 v0, s0, 0
; CHECK-NEXT: v_writelane_b32 v1, s1, 0
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %r = call <4 x half> @llvm.amdgcn.writelane(<4 x half> %x, i32 0, <4 x half> %old)
  ret <4 x half> %r
}
