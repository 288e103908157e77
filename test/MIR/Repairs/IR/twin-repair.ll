; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-twin-repair %s | FileCheck %s

define i32 @whole_wave_twin_to_opaque(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@whole_wave_twin_to_opaque(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 asm "", "=v,0"(i32 %x) #{{[0-9]+}}
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readfirstlane.i32(i32 [[R0]])
; CHECK-NEXT: %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %a)
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %r = sub i32 %w, %b
; CHECK-NEXT: ret i32 %r
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %a)
  %b = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %r = sub i32 %w, %b
  ret i32 %r
}

define i32 @whole_wave_twin_to_opaque__vote(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@whole_wave_twin_to_opaque__vote(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: [[R0:%[0-9]+]] = zext i1 %c to i32
; CHECK-NEXT: [[R1:%[0-9]+]] = call i32 asm "", "=v,0"(i32 [[R0]]) #{{[0-9]+}}
; CHECK-NEXT: [[R2:%[0-9]+]] = trunc i32 [[R1]] to i1
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.ballot.i32(i1 [[R2]])
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %a)
; CHECK-NEXT: ret i32 %r
  %a = call i32 @llvm.amdgcn.ballot(i1 %c)
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %a)
  ret i32 %r
}

define i32 @whole_wave_twin_to_opaque__not_alone(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@whole_wave_twin_to_opaque__not_alone(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %a)
; CHECK-NEXT: ret i32 %r
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %r = call i32 @llvm.amdgcn.strict.wwm(i32 %a)
  ret i32 %r
}

define i32 @whole_wave_twin_to_opaque__not_filled(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@whole_wave_twin_to_opaque__not_filled(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: %s = call i32 @llvm.amdgcn.set.inactive.i32(i32 %x, i32 0)
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %s)
; CHECK-NEXT: %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %a)
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %w)
; CHECK-NEXT: %r = sub i32 %w, %b
; CHECK-NEXT: ret i32 %r
  %s = call i32 @llvm.amdgcn.set.inactive(i32 %x, i32 0)
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %s)
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %a)
  %b = call i32 @llvm.amdgcn.readfirstlane(i32 %w)
  %r = sub i32 %w, %b
  ret i32 %r
}

define i32 @whole_wave_twin_to_opaque__not_active_input(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@whole_wave_twin_to_opaque__not_active_input(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: %f = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.set.inactive.i32(i32 %f, i32 0)
; CHECK-NEXT: %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %a)
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %r = sub i32 %w, %b
; CHECK-NEXT: ret i32 %r
  %f = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %a = call i32 @llvm.amdgcn.set.inactive(i32 %f, i32 0)
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %a)
  %b = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %r = sub i32 %w, %b
  ret i32 %r
}

define i32 @whole_wave_twin_to_opaque__not_named_lane(i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@whole_wave_twin_to_opaque__not_named_lane(
; CHECK-SAME: i32 %x, i1 %c)
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readlane.i32(i32 %x, i32 1)
; CHECK-NEXT: %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %a)
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readlane.i32(i32 %x, i32 1)
; CHECK-NEXT: %r = sub i32 %w, %b
; CHECK-NEXT: ret i32 %r
  %a = call i32 @llvm.amdgcn.readlane(i32 %x, i32 1)
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %a)
  %b = call i32 @llvm.amdgcn.readlane(i32 %x, i32 1)
  %r = sub i32 %w, %b
  ret i32 %r
}

define i32 @whole_wave_twin_to_opaque__both_modes(i32 %x) {
; CHECK-LABEL: define {{.*}}@whole_wave_twin_to_opaque__both_modes(
; CHECK-SAME: i32 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 asm "", "=v,0"(i32 %x) #{{[0-9]+}}
; CHECK-NEXT: [[R1:%[0-9]+]] = call i32 asm "", "=v,0"(i32 [[R0]]) #{{[0-9]+}}
; CHECK-NEXT: %a = call i32 @llvm.amdgcn.readfirstlane.i32(i32 [[R1]])
; CHECK-NEXT: %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %a)
; CHECK-NEXT: [[R2:%[0-9]+]] = call i32 asm "", "=v,0"(i32 %x) #{{[0-9]+}}
; CHECK-NEXT: %b = call i32 @llvm.amdgcn.readfirstlane.i32(i32 [[R2]])
; CHECK-NEXT: %q = call i32 @llvm.amdgcn.strict.wqm.i32(i32 %b)
; CHECK-NEXT: %r = sub i32 %w, %q
; CHECK-NEXT: ret i32 %r
  %a = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %a)
  %b = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %q = call i32 @llvm.amdgcn.strict.wqm(i32 %b)
  %r = sub i32 %w, %q
  ret i32 %r
}
