; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-acquire-repair %s | FileCheck %s

define amdgpu_kernel void @acquired_load_to_vector_load(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q) {
; CHECK-LABEL: define {{.*}}@acquired_load_to_vector_load(
; CHECK-SAME: ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q)
; CHECK-NEXT: fence syncscope("agent") acquire
; CHECK-NEXT: %x = load i32, ptr addrspace(1) %p, align 4{{$}}
; CHECK-NEXT: ret void
  fence syncscope("agent") acquire
  %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{}
  ret void
}

define amdgpu_kernel void @acquired_load_to_vector_load__written_later(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q) {
; CHECK-LABEL: define {{.*}}@acquired_load_to_vector_load__written_later(
; CHECK-SAME: ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q)
; CHECK-NEXT: fence syncscope("workgroup") acquire
; CHECK-NEXT: %x = load i32, ptr addrspace(1) %p, align 4{{$}}
; CHECK-NEXT: store i32 1, ptr addrspace(1) %p, align 4{{$}}
; CHECK-NEXT: fence release
; CHECK-NEXT: ret void
  fence syncscope("workgroup") acquire
  %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{}
  store i32 1, ptr addrspace(1) %p
  fence release
  ret void
}

define amdgpu_kernel void @acquired_load_to_vector_load__not_released(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q) {
; CHECK-LABEL: define {{.*}}@acquired_load_to_vector_load__not_released(
; CHECK-SAME: ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q)
; CHECK-NEXT: fence syncscope("workgroup") acquire
; CHECK-NEXT: %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{{[0-9]+}}
; CHECK-NEXT: store i32 1, ptr addrspace(1) %p, align 4{{$}}
; CHECK-NEXT: ret void
  fence syncscope("workgroup") acquire
  %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{}
  store i32 1, ptr addrspace(1) %p
  ret void
}

define amdgpu_kernel void @acquired_load_to_vector_load__not_written(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q) {
; CHECK-LABEL: define {{.*}}@acquired_load_to_vector_load__not_written(
; CHECK-SAME: ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q)
; CHECK-NEXT: fence syncscope("workgroup") acquire
; CHECK-NEXT: %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{{[0-9]+}}
; CHECK-NEXT: store i32 1, ptr addrspace(1) %q, align 4{{$}}
; CHECK-NEXT: fence release
; CHECK-NEXT: ret void
  fence syncscope("workgroup") acquire
  %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{}
  store i32 1, ptr addrspace(1) %q
  fence release
  ret void
}

define amdgpu_kernel void @acquired_load_to_vector_load__not_acquired(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q) {
; CHECK-LABEL: define {{.*}}@acquired_load_to_vector_load__not_acquired(
; CHECK-SAME: ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q)
; CHECK-NEXT: fence release
; CHECK-NEXT: %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{{[0-9]+}}
; CHECK-NEXT: ret void
  fence release
  %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{}
  ret void
}

define amdgpu_kernel void @acquired_load_to_vector_load__not_yet_acquired(ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q) {
; CHECK-LABEL: define {{.*}}@acquired_load_to_vector_load__not_yet_acquired(
; CHECK-SAME: ptr addrspace(1) noalias %p, ptr addrspace(1) noalias %q)
; CHECK-NEXT: fence release
; CHECK-NEXT: %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{{[0-9]+}}
; CHECK-NEXT: fence acquire
; CHECK-NEXT: ret void
  fence release
  %x = load i32, ptr addrspace(1) %p, align 4, !amdgpu.noclobber !{}
  fence acquire
  ret void
}
