; CPUS: gfx900,gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

define i32 @two_arrays(i32 %n, i32 %x) {
  %count = and i32 %n, 7
  %size = add i32 %count, 1
  %a = alloca i32, i32 %size, addrspace(5)
  %b = alloca i32, i32 %size, align 64, addrspace(5)
  %last = getelementptr i32, ptr addrspace(5) %a, i32 %count
  store volatile i32 %x, ptr addrspace(5) %last
  store volatile i32 %n, ptr addrspace(5) %b
  %r = load volatile i32, ptr addrspace(5) %last
  ret i32 %r
}

define internal void @clear_frame() noinline {
entry:
  %frame = alloca [1024 x i32], addrspace(5)
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p = getelementptr i32, ptr addrspace(5) %frame, i32 %i
  store volatile i32 0, ptr addrspace(5) %p
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, 1024
  br i1 %again, label %loop, label %exit
exit:
  ret void
}

; An array at a wave's offset lies in the callee's frame.
; NEEDS: dynamic_allocation_to_stack_pointer -mcpu=gfx900
define amdgpu_kernel void @array_below_a_callee(ptr addrspace(1) %out, i32 %n) "amdgpu-flat-work-group-size"="1,1" !reqd_work_group_size !{i32 1, i32 1, i32 1} {
  %fixed = alloca i32, addrspace(5)
  store volatile i32 %n, ptr addrspace(5) %fixed
  %more = and i32 %n, 4
  %size = add i32 %more, 512
  %array = alloca i32, i32 %size, addrspace(5)
  %p = getelementptr i32, ptr addrspace(5) %array, i32 508
  store volatile i32 7, ptr addrspace(5) %p
  call void @clear_frame()
  %r = load volatile i32, ptr addrspace(5) %p
  store i32 %r, ptr addrspace(1) %out
  ret void
}
