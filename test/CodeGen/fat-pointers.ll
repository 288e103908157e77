; RUN: %llc -mcpu=gfx942 %s -o - | FileCheck %s --check-prefixes=CHECK,GFX942
; RUN: %llc -mcpu=gfx1200 %s -o - | FileCheck %s --check-prefixes=CHECK,GFX1200
; RUN: %llc -mcpu=gfx1100 -O0 %s -o /dev/null

; A <3 x float> takes 16 bytes in an array.
; CHECK-LABEL: {{^}}third_normal:
; CHECK-NOT: offset:24
; CHECK: buffer_load_{{.*}} offset:32
define amdgpu_ps float @third_normal(ptr addrspace(8) inreg %buffer) {
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %all = load [3 x <3 x float>], ptr addrspace(7) %p, align 16
  %third = extractvalue [3 x <3 x float>] %all, 2
  %r = extractelement <3 x float> %third, i32 0
  ret float %r
}

; CHECK-LABEL: {{^}}nested_short_triples:
; CHECK-DAG: buffer_store_{{dword|b32}} {{.*}} offset:8
; CHECK-DAG: buffer_store_{{dword|b32}} {{.*}} offset:16
; CHECK-DAG: buffer_store_{{short|b16}} {{.*}} offset:20
define amdgpu_ps void @nested_short_triples(ptr addrspace(8) inreg %buffer, <3 x i16> %x) {
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %one = insertvalue { i8, [2 x <3 x i16>] } zeroinitializer, <3 x i16> %x, 1, 0
  %two = insertvalue { i8, [2 x <3 x i16>] } %one, <3 x i16> %x, 1, 1
  store volatile { i8, [2 x <3 x i16>] } %two, ptr addrspace(7) %p, align 8
  ret void
}

; A fat pointer takes 32 bytes, and is aligned to them.
; CHECK-LABEL: {{^}}field_after_a_pointer:
; CHECK: ds_{{read|load}}_b32 {{.*}} offset:64
define i32 @field_after_a_pointer(ptr addrspace(3) %p) {
  %field = getelementptr { i32, ptr addrspace(7), i32 }, ptr addrspace(3) %p, i32 0, i32 2
  %r = load i32, ptr addrspace(3) %field
  ret i32 %r
}

; CHECK-LABEL: {{^}}stored_in_both_arms:
; CHECK-DAG: ds_{{write|store}}
; CHECK-DAG: global_store
define void @stored_in_both_arms(ptr addrspace(7) %x, ptr addrspace(3) %near, ptr addrspace(1) %far, i1 %c) {
  br i1 %c, label %then, label %else
then:
  store ptr addrspace(7) %x, ptr addrspace(3) %near
  ret void
else:
  store ptr addrspace(7) %x, ptr addrspace(1) %far
  ret void
}

; CHECK-LABEL: {{^}}try_lock:
; GFX942: buffer_atomic_cmpswap {{.*}} sc0 sc1
; GFX1200: buffer_atomic_cmpswap_b32 {{.*}} scope:SCOPE_SYS
; CHECK: v_cmp_{{eq|ne}}_u32
define i32 @try_lock(ptr addrspace(8) inreg %buffer, i32 %seen, i32 %mine) {
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %outcome = cmpxchg weak ptr addrspace(7) %p, i32 %seen, i32 %mine monotonic monotonic
  %won = extractvalue { i32, i1 } %outcome, 1
  %r = select i1 %won, i32 11, i32 22
  ret i32 %r
}

; CHECK-LABEL: {{^}}count_on_the_device:
; GFX942: buffer_atomic_add {{.*}} offen{{$}}
; GFX1200: buffer_atomic_add_u32 {{.*}} scope:SCOPE_DEV
; NEEDS: shared_buffer_update_to_scoped -mcpu=gfx1200
; WRONG: ^buffer_atomic(?!.* scope:SCOPE_DEV)
define void @count_on_the_device(ptr addrspace(7) inreg %p, i32 %x) {
  %old = atomicrmw add ptr addrspace(7) %p, i32 %x syncscope("agent") monotonic
  ret void
}

; CHECK-LABEL: {{^}}poll_a_flag:
; GFX942: buffer_load_dword {{.*}} sc1
; GFX1200: buffer_load_b32 {{.*}} scope:SCOPE_SYS
; NEEDS: shared_buffer_access_to_volatile -mcpu=gfx942
; WRONG: ^buffer_load(?!.* sc1)
define i32 @poll_a_flag(ptr addrspace(7) inreg %p) {
  %r = load atomic i32, ptr addrspace(7) %p syncscope("agent") monotonic, align 4
  ret i32 %r
}

; CHECK-LABEL: empty_array:
; CHECK-NOT: buffer_load
; CHECK: s_setpc_b64
define void @empty_array(ptr addrspace(7) inreg %p, ptr addrspace(1) %q) {
  %nothing = load [0 x i32], ptr addrspace(7) %p
  store [0 x i32] %nothing, ptr addrspace(1) %q
  ret void
}
