; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s

define amdgpu_ps <2 x float> @bounded_double(double %x, double %low, double %high) {
; CHECK-LABEL: {{^}}bounded_double:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: v_max_num_f64_e32 v[0:1], v[0:1], v[2:3]
; CHECK-NEXT: s_delay_alu instid0(VALU_DEP_1)
; CHECK-NEXT: v_min_num_f64_e32 v[0:1], v[0:1], v[4:5]
  %above = call double @llvm.maximumnum(double %x, double %low)
  %within = call double @llvm.minimumnum(double %above, double %high)
  %r = bitcast double %within to <2 x float>
  ret <2 x float> %r
}
