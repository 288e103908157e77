; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx900 %s -o - | FileCheck %s

define amdgpu_ps float @first_lane_around_a_kill(i32 %x, i32 %y) {
; CHECK-LABEL: {{^}}first_lane_around_a_kill:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_and_b32_e32 v1, 1, v1
; CHECK-NEXT: s_mov_b64 s[2:3], exec
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 0, v1
; CHECK-NEXT: s_andn2_b64 s[2:3], s[2:3], vcc
; CHECK-NEXT: v_readfirstlane_b32 s0, v0
; CHECK-NEXT: s_cbranch_scc0 .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: s_and_b64 exec, exec, s[2:3]
; CHECK-NEXT: v_readfirstlane_b32 s1, v0
; CHECK-NEXT: s_sub_i32 s0, s0, s1
; CHECK-NEXT: v_mov_b32_e32 v0, s0
; CHECK-NEXT: s_branch .LBB{{[0-9]+}}_3
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
; CHECK-NEXT: s_mov_b64 exec, 0
; CHECK-NEXT: exp null off, off, off, off done vm
; CHECK-NEXT: s_endpgm
; CHECK-NEXT: .LBB{{[0-9]+}}_3:
  %before = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %keep = trunc i32 %y to i1
  call void @llvm.amdgcn.kill(i1 %keep)
  %after = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %d = sub i32 %before, %after
  %r = bitcast i32 %d to float
  ret float %r
}

define amdgpu_ps float @quad_in_one_case(i32 %x, float %y) {
; CHECK-LABEL: {{^}}quad_in_one_case:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b64 s[2:3], exec
; CHECK-NEXT: s_wqm_b64 exec, exec
; CHECK-NEXT: v_and_b32_e32 v2, 3, v0
; CHECK-NEXT: v_cmp_le_i32_e32 vcc, 2, v2
; CHECK-NEXT: s_mov_b64 s[0:1], 0
; CHECK-NEXT: s_mov_b64 s[4:5], 0
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_and_saveexec_b64 s[6:7], vcc
; CHECK-NEXT: s_xor_b64 s[6:7], exec, s[6:7]
; CHECK-NEXT: s_cbranch_execz .LBB{{[0-9]+}}_4
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_cmp_eq_u32_e32 vcc, 2, v2
; CHECK-NEXT: s_mov_b64 s[4:5], -1
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: s_and_saveexec_b64 s[8:9], vcc
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: v_mov_b32_e32 v0, v1
; CHECK-NEXT: s_not_b64 s[4:5], exec
; CHECK-NEXT: ; %bb.3:
; CHECK-NEXT: s_or_b64 exec, exec, s[8:9]
; CHECK-NEXT: s_and_b64 s[4:5], s[4:5], exec
; CHECK-NEXT: ; implicit-def:
; CHECK-NEXT: .LBB{{[0-9]+}}_4:
; CHECK-NEXT: s_or_saveexec_b64 s[6:7], s[6:7]
; CHECK-NEXT: ; wave barrier
; CHECK-NEXT: s_and_b64 exec, exec, s[2:3]
; CHECK-NEXT: s_and_b64 s[2:3], exec, s[6:7]
; CHECK-NEXT: s_xor_b64 exec, exec, s[2:3]
; CHECK-NEXT: ; %bb.5:
; CHECK-NEXT: v_cmp_ne_u32_e32 vcc, 0, v2
; CHECK-NEXT: s_andn2_b64 s[4:5], s[4:5], exec
; CHECK-NEXT: s_mov_b64 s[0:1], exec
; CHECK-NEXT: s_or_b64 s[4:5], s[4:5], vcc
; CHECK-NEXT: ; %bb.6:
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
; CHECK-NEXT: s_and_saveexec_b64 s[2:3], s[4:5]
; CHECK-NEXT: s_xor_b64 s[2:3], exec, s[2:3]
; CHECK-NEXT: ; %bb.7:
; CHECK-NEXT: v_mul_f32_e32 v0, v1, v1
; CHECK-NEXT: s_andn2_b64 s[0:1], s[0:1], exec
; CHECK-NEXT: ; %bb.8:
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
; CHECK-NEXT: s_and_saveexec_b64 s[2:3], s[0:1]
; CHECK-NEXT: ; %bb.9:
; CHECK-NEXT: v_add_f32_e32 v0, v1, v1
; CHECK-NEXT: ; %bb.10:
; CHECK-NEXT: s_or_b64 exec, exec, s[2:3]
entry:
  %which = and i32 %x, 3
  switch i32 %which, label %other [ i32 0, label %plain
                                    i32 2, label %quad ]
plain:
  %twice = fadd float %y, %y
  br label %join
quad:
  %whole = call float @llvm.amdgcn.wqm(float %y)
  br label %join
other:
  %square = fmul float %y, %y
  br label %join
join:
  %r = phi float [ %twice, %plain ], [ %whole, %quad ], [ %square, %other ]
  ret float %r
}

define amdgpu_ps float @short_first_block(i32 inreg %u, float %x) {
; CHECK-LABEL: {{^}}short_first_block:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_mov_b64 s[0:1], exec
; CHECK-NEXT: s_wqm_b64 exec, exec
; CHECK-NEXT: s_cmp_eq_u32 s2, 0
; CHECK-NEXT: ; kill:
; CHECK-NEXT: s_cselect_b32 s2, 1, 0
; CHECK-NEXT: s_and_b64 exec, exec, s[0:1]
; CHECK-NEXT: s_cmp_lg_u32 s2, 0
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_2
; CHECK-NEXT: ; %bb.1:
; CHECK-NEXT: v_mul_f32_e32 v0, v0, v0
; CHECK-NEXT: .LBB{{[0-9]+}}_2:
entry:
  %quad = call float @llvm.amdgcn.wqm(float %x)
  %set = icmp ne i32 %u, 0
  br i1 %set, label %arm, label %join
arm:
  %square = fmul float %quad, %quad
  br label %join
join:
  %r = phi float [ %quad, %entry ], [ %square, %arm ]
  ret float %r
}
