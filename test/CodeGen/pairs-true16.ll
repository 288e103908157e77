; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1100 %s -o - | FileCheck %s --check-prefixes=GFX1100

define <2 x half> @inverse(<2 x half> %x) {
; GFX1100-LABEL: {{^}}inverse:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: v_rcp_f16_e32 v0.l, v0.l
; GFX1100-NEXT: v_rcp_f16_e32 v0.h, v0.h
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %r = fdiv <2 x half> splat (half 1.0), %x
  ret <2 x half> %r
}

define <2 x half> @scale_by_elements(ptr addrspace(3) %p, <2 x half> %v, <2 x half> %sum) {
; GFX1100-LABEL: {{^}}scale_by_elements:
; GFX1100-NEXT: ; %bb.0:
; GFX1100-NEXT: s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)
; GFX1100-NEXT: ds_load_b128 v[3:6], v0
; GFX1100-NEXT: s_waitcnt lgkmcnt(0)
; GFX1100-NEXT: v_pk_fma_f16 v0, v1, v4, v2 op_sel_hi:[1,0,1]
; GFX1100-NEXT: s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
; GFX1100-NEXT: v_pk_fma_f16 v0, v1, v3, v0 op_sel_hi:[1,0,1]
; GFX1100-NEXT: v_pk_fma_f16 v0, v1, v6, v0 op_sel:[0,1,0]
; GFX1100-NEXT: s_setpc_b64 s[30:31]
  %w = load <8 x i16>, ptr addrspace(3) %p
  %x = extractelement <8 x i16> %w, i32 2
  %y = extractelement <8 x i16> %w, i32 7
  %z = extractelement <8 x i16> %w, i32 0
  %x1 = insertelement <2 x i16> poison, i16 %x, i32 0
  %xh = bitcast <2 x i16> %x1 to <2 x half>
  %xx = shufflevector <2 x half> %xh, <2 x half> poison, <2 x i32> zeroinitializer
  %y1 = insertelement <2 x i16> poison, i16 %y, i32 0
  %yh = bitcast <2 x i16> %y1 to <2 x half>
  %yy = shufflevector <2 x half> %yh, <2 x half> poison, <2 x i32> zeroinitializer
  %z1 = insertelement <2 x i16> poison, i16 %z, i32 0
  %zh = bitcast <2 x i16> %z1 to <2 x half>
  %zz = shufflevector <2 x half> %zh, <2 x half> poison, <2 x i32> zeroinitializer
  %s = call <2 x half> @llvm.fma.v2f16(<2 x half> %v, <2 x half> %xx, <2 x half> %sum)
  %t = call <2 x half> @llvm.fma.v2f16(<2 x half> %v, <2 x half> %zz, <2 x half> %s)
  %r = call <2 x half> @llvm.fma.v2f16(<2 x half> %v, <2 x half> %yy, <2 x half> %t)
  ret <2 x half> %r
}
