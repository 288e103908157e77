; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1200 -burnish-expert-mode-repair %s | FileCheck %s

define void @expert_scheduling_to_normal() "amdgpu-expert-scheduling-mode"="true" {
; CHECK-LABEL: define {{.*}}@expert_scheduling_to_normal(
; CHECK-SAME: )
; CHECK-NEXT: ret void
  ret void
}

define void @expert_scheduling_to_normal__not_when_off() "amdgpu-expert-scheduling-mode"="false" {
; CHECK-LABEL: define {{.*}}@expert_scheduling_to_normal__not_when_off(
; CHECK-SAME: )
; CHECK-NEXT: ret void
  ret void
}
