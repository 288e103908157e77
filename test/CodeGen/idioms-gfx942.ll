; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s

; Short idioms that stock GlobalISel compiles poorly.

define void @store_bytes(ptr addrspace(1) %out, <4 x float> %v) {
; CHECK-LABEL: {{^}}store_bytes:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_cvt_i32_f32_e32 v2, v2
; CHECK-NEXT: v_cvt_i32_f32_e32 v3, v3
; CHECK-NEXT: v_cvt_i32_f32_e32 v4, v4
; CHECK-NEXT: v_cvt_i32_f32_e32 v5, v5
; CHECK-NEXT: global_store_byte v[0:1], v2, off
; CHECK-NEXT: global_store_byte v[0:1], v3, off offset:1
; CHECK-NEXT: global_store_byte v[0:1], v4, off offset:2
; CHECK-NEXT: global_store_byte v[0:1], v5, off offset:3
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %b = fptosi <4 x float> %v to <4 x i8>
  store <4 x i8> %b, ptr addrspace(1) %out, align 1
  ret void
}

define float @lshl_add_u64(ptr addrspace(1) %p, i64 %i) {
; CHECK-LABEL: {{^}}lshl_add_u64:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_lshl_add_u64 v[0:1], v[0:1], 0, v[2:3]
; CHECK-NEXT: global_load_dword v0, v[0:1], off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %a = getelementptr i8, ptr addrspace(1) %p, i64 %i
  %v = load float, ptr addrspace(1) %a
  ret float %v
}

define i64 @mad64_addend(i32 %a, i32 %b, i64 %c) {
; CHECK-LABEL: {{^}}mad64_addend:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mad_u64_u32 v[0:1], s[0:1], v0, v1, v[2:3]
; CHECK-NEXT: s_setpc_b64 s[30:31]
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %m = mul i64 %x, %y
  %r = add i64 %m, %c
  ret i64 %r
}

define void @clear16(ptr addrspace(1) %p) {
; CHECK-LABEL: {{^}}clear16:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; CHECK-NEXT: v_mov_b64_e32 v[2:3], 0
; CHECK-NEXT: v_mov_b64_e32 v[4:5], v[2:3]
; CHECK-NEXT: global_store_dwordx4 v[0:1], v[2:5], off
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: s_setpc_b64 s[30:31]
  store <4 x i32> zeroinitializer, ptr addrspace(1) %p, align 16
  ret void
}
