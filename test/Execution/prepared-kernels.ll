; CPUS: gfx942,gfx1100
; LEVEL: 1
target triple = "amdgcn-amd-amdhsa"

; The uniformity repair also covers this, so it is off.
; NEEDS: masked_item_to_wave_base -mcpu=gfx942 -O1 -burnish-disable-rule=lane_dependent_value_to_divergent
define amdgpu_kernel void @item_under_a_divergent_mask(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="128,128" !reqd_work_group_size !0 {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mask = shl i32 %item, 6
  %some = and i32 %item, %mask
  %r = call i32 @llvm.amdgcn.readlane(i32 %some, i32 1)
  %mine = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %r, ptr addrspace(1) %mine
  ret void
}

; NEEDS: marked_scratch_element_to_opaque -mcpu=gfx942 -O1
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

; The number of workgroups is the first implicit argument.
; NEEDS: implicit_arguments_to_opaque -mcpu=gfx942 -O1
define amdgpu_kernel void @preloaded_group_count(ptr addrspace(1) inreg %out) {
  %implicit = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %count = load i32, ptr addrspace(4) %implicit
  store i32 %count, ptr addrspace(1) %out
  ret void
}

define amdgpu_kernel void @volatile_update_by_zero(ptr addrspace(1) %memory) {
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i32, ptr addrspace(1) %memory, i32 %item
  %old = atomicrmw volatile or ptr addrspace(1) %mine, i32 0 syncscope("agent") monotonic
  %r = add i32 %old, 1
  store i32 %r, ptr addrspace(1) %mine
  ret void
}

; %x is -128 or 5, which shows once the xor is folded into the select.
; NEEDS: shrinking_division_input_to_opaque -mcpu=gfx942 -O1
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

define amdgpu_kernel void @load_after_an_acquire(ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out) {
  fence syncscope("agent") acquire
  %x = load i32, ptr addrspace(1) %in
  store i32 %x, ptr addrspace(1) %out
  ret void
}

; NEEDS: short_argument_range_to_none -mcpu=gfx942 -O1
define amdgpu_kernel void @byte_with_a_range(ptr addrspace(1) %out, i8 range(i8 0, -1) %x) {
  store i8 %x, ptr addrspace(1) %out
  ret void
}

@format = addrspace(4) constant [6 x i8] c"%s %d\00"
@word = addrspace(4) constant [5 x i8] c"four\00"
declare i32 @printf(ptr addrspace(4), ...)

; The buffer is full, so printf fails.
define ptr addrspace(1) @__printf_alloc(i32 %size) {
  ret ptr addrspace(1) null
}

define amdgpu_kernel void @print_a_whole_word(ptr addrspace(1) %out, i32 %x) {
  %r = call i32 (ptr addrspace(4), ...) @printf(ptr addrspace(4) @format, ptr addrspace(4) @word, i32 %x)
  %room = call ptr addrspace(1) @__printf_alloc(i32 4)
  %full = icmp eq ptr addrspace(1) %room, null
  %status = select i1 %full, i32 %r, i32 0
  store i32 %status, ptr addrspace(1) %out
  ret void
}

!0 = !{i32 128, i32 1, i32 1}

; NEEDS: twice_extended_load_to_opaque -mcpu=gfx942 -O1
define i64 @byte_extended_through_a_vector(ptr addrspace(1) %p) {
  %byte = load i8, ptr addrspace(1) %p
  %short = sext i8 %byte to i16
  %pair = insertelement <2 x i16> zeroinitializer, i16 %short, i32 1
  %x = extractelement <2 x i16> %pair, i32 1
  %signed = sext i16 %x to i32
  %unsigned = zext i16 %x to i64
  %product = mul i32 %signed, 3
  %wide = zext i32 %product to i64
  %r = add i64 %unsigned, %wide
  ret i64 %r
}

; The branch above the arms is not the only way into the first.
; NEEDS: free_phi_input_to_pinned -mcpu=gfx942 -O1
define i32 @arm_with_two_ways_in(<2 x i32> %v, <2 x i32> %w, i32 %x, i32 %y) {
entry:
  %odd = trunc i32 %x to i1
  br i1 %odd, label %early, label %choice
early:
  call void asm sideeffect "", ""()
  br label %arm
choice:
  %small = trunc i32 %y to i1
  br i1 %small, label %arm, label %other
arm:
  %inserted = insertelement <2 x i32> %v, i32 7, i32 0
  br label %join
other:
  %sum = add <2 x i32> %v, %w
  br label %join
join:
  %pair = phi <2 x i32> [ %inserted, %arm ], [ %sum, %other ]
  %r = extractelement <2 x i32> %pair, i32 0
  ret i32 %r
}
