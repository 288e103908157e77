; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 -O1 %s -o - | FileCheck %s

; CHECK-LABEL: {{^}}item_under_a_divergent_mask:
; CHECK: v_readlane_b32
define amdgpu_kernel void @item_under_a_divergent_mask(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="128,128" !reqd_work_group_size !0 {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %item, 6
  %some = and i32 %item, %mask
  %r = call i32 @llvm.amdgcn.readlane(i32 %some, i32 1)
  %mine = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %r, ptr addrspace(1) %mine
  ret void
}

; CHECK-LABEL: {{^}}exact_truncation_if_small:
; CHECK: v_and_b32_e32 v0, 0xff, v0
define i32 @exact_truncation_if_small(i32 %x) {
  %small = icmp ult i32 %x, 256
  %a = trunc nuw i32 %x to i8
  %b = trunc i32 %x to i8
  %s = select i1 %small, i8 %a, i8 %b
  %r = zext i8 %s to i32
  ret i32 %r
}

; CHECK-LABEL: {{^}}marked_element:
; CHECK-NOT: ds_
; CHECK: scratch_store_dword
define amdgpu_kernel void @marked_element(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="64,64" {
  %array = alloca [5 x i32], addrspace(5)
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %i = and i32 %item, 3
  %element = getelementptr inbounds [5 x i32], ptr addrspace(5) %array, i32 0, i32 %i
  store i32 1, ptr addrspace(5) %array
  store i32 7, ptr addrspace(5) %element
  %marked = call ptr addrspace(5) @llvm.strip.invariant.group(ptr addrspace(5) %element)
  %r = load i32, ptr addrspace(5) %marked
  %mine = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %r, ptr addrspace(1) %mine
  ret void
}

; CHECK-LABEL: {{^}}preloaded_group_count:
; CHECK: s_load_dword
; CHECK: kernarg_preload_length 2
define amdgpu_kernel void @preloaded_group_count(ptr addrspace(1) inreg %out) {
  %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %count = load i32, ptr addrspace(4) %implicit
  store i32 %count, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}volatile_update_by_zero:
; CHECK: global_atomic_
; A volatile update must write.
; NEEDS: idle_update_to_opaque -mcpu=gfx942 -O1 -mtriple=amdgcn-amd-amdhsa
; WRONG: global_load
define amdgpu_kernel void @volatile_update_by_zero(ptr addrspace(1) %memory) {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i32, ptr addrspace(1) %memory, i32 %item
  %old = atomicrmw volatile or ptr addrspace(1) %mine, i32 0 syncscope("agent") monotonic
  %r = add i32 %old, 1
  store i32 %r, ptr addrspace(1) %mine
  ret void
}

; CHECK-LABEL: {{^}}short_in_a_later_block:
; CHECK: v_mul_hi_u32
define i32 @short_in_a_later_block(i1 %c, i2 %b) {
  %y = sext i2 %b to i32
  br label %prepare
divide:
  %r = sdiv i32 %x, %y
  ret i32 %r
prepare:
  %s = select i1 %c, i32 u0xbfffff80, i32 u0x40000005
  %x = xor i32 %s, u0x40000000
  %zero = icmp eq i2 %b, 0
  br i1 %zero, label %done, label %divide
done:
  ret i32 0
}

; CHECK-LABEL: {{^}}load_after_an_acquire:
; CHECK: buffer_inv
; CHECK: global_load_dword
; The fence does not invalidate the scalar cache.
; NEEDS: acquired_load_to_vector_load -mcpu=gfx942 -O1 -mtriple=amdgcn-amd-amdhsa
; WRONG: buffer_inv.*\n(.*\n)*s_load
define amdgpu_kernel void @load_after_an_acquire(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
  fence syncscope("agent") acquire
  %x = load i32, ptr addrspace(1) %in
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; CHECK-LABEL: {{^}}byte_with_a_range:
; CHECK: global_store_byte
define amdgpu_kernel void @byte_with_a_range(ptr addrspace(1) %out, i8 range(i8 0, -1) %x) {
  store i8 %x, ptr addrspace(1) %out
  ret void
}

@format = addrspace(4) constant [6 x i8] c"%s %d\00"
@word = addrspace(4) constant [5 x i8] c"four\00"
declare i32 @printf(ptr addrspace(4), ...)

; The number follows the identifier and the 8 bytes that the runtime skips.
; CHECK-LABEL: {{^}}print_a_whole_word:
; CHECK: global_store_dwordx4
; CHECK: 1:2:8:4:%.4s %d
; The format's number, four letters and %x leave no room for the NUL.
; NEEDS: whole_word_string_to_precision -mcpu=gfx942 -O1 -mtriple=amdgcn-amd-amdhsa
; WRONG: global_store_dwordx3
define amdgpu_kernel void @print_a_whole_word(i32 %x) {
  %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, ptr addrspace(4) @word, i32 %x)
  ret void
}

!0 = !{i32 128, i32 1, i32 1}
