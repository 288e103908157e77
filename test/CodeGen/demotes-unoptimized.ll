; RUN: %llc -mtriple=amdgcn--amdpal -mcpu=gfx900 -O0 %s -o - | FileCheck %s

; The helper lanes get the shuffle's input back too.
; CHECK: s_cbranch_scc0
; CHECK: s_or_saveexec_b64 {{.*}}, -1
; CHECK: buffer_load_dword [[X:v[0-9]+]], off, {{.*}} offset:4
; CHECK: s_mov_b64 exec,
; CHECK: buffer_atomic_add
; CHECK: s_wqm_b64 exec, exec
; CHECK: ds_swizzle_b32 {{v[0-9]+}}, [[X]]
define amdgpu_ps void @quad_value_after_a_demote(ptr addrspace(8) inreg %buf, i32 %x, i32 %y) {
  %k = trunc i32 %y to i1
  call void @llvm.amdgcn.wqm.demote(i1 %k)
  %a = call i32 @llvm.amdgcn.raw.ptr.buffer.atomic.add(i32 1, ptr addrspace(8) %buf, i32 0, i32 0, i32 0)
  %n = call i32 @llvm.amdgcn.ds.swizzle(i32 %x, i32 32945)
  %w = call i32 @llvm.amdgcn.wqm(i32 %n)
  call void @llvm.amdgcn.exp(i32 0, i32 1, i32 %w, i32 poison, i32 poison, i32 poison, i1 true, i1 true)
  ret void
}
