; CPUS: gfx942,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: fat_pointer_copy_to_source -mcpu=gfx942
; NEEDS: mislaid_aggregate_to_fields -mcpu=gfx942
define amdgpu_kernel void @padded_arrays(ptr addrspace(1) %memory) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %memory, i16 0, i64 1024, i32 u0x31027000)
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %all = load { i32, [2 x [2 x <3 x i32>]], [3 x i24] }, ptr addrspace(7) %p, align 4
  %last = extractvalue { i32, [2 x [2 x <3 x i32>]], [3 x i24] } %all, 1, 1, 1
  %odd = extractvalue { i32, [2 x [2 x <3 x i32>]], [3 x i24] } %all, 2, 2
  %word = zext i24 %odd to i32
  %mixed = insertelement <3 x i32> %last, i32 %word, i32 1
  %one = insertvalue [2 x <3 x i32>] poison, <3 x i32> %last, 0
  %two = insertvalue [2 x <3 x i32>] %one, <3 x i32> %mixed, 1
  %q = getelementptr i8, ptr addrspace(7) %p, i32 512
  store [2 x <3 x i32>] %two, ptr addrspace(7) %q, align 4
  ret void
}

; The odd lanes guess wrong.
; NEEDS: weak_buffer_exchange_to_strong -mcpu=gfx942
define amdgpu_kernel void @weak_exchange(ptr addrspace(1) %memory) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %memory, i16 0, i64 8192, i32 u0x31027000)
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr i32, ptr addrspace(7) %p, i32 %item
  %seen = load atomic i32, ptr addrspace(7) %mine monotonic, align 4
  %odd = and i32 %item, 1
  %guess = xor i32 %seen, %odd
  %outcome = cmpxchg weak ptr addrspace(7) %mine, i32 %guess, i32 7 monotonic monotonic
  %won = extractvalue { i32, i1 } %outcome, 1
  %r = select i1 %won, i32 11, i32 22
  store i32 %r, ptr addrspace(7) %mine
  ret void
}

; NEEDS: fat_pointer_layout_to_bytes -mcpu=gfx942
define i32 @field_after_a_pointer(ptr addrspace(1) %p) {
  %field = getelementptr { i32, ptr addrspace(7), i32 }, ptr addrspace(1) %p, i32 0, i32 2
  %r = load i32, ptr addrspace(1) %field
  ret i32 %r
}

; NEEDS: stored_fat_pointer_to_integer -mcpu=gfx942 -O0
define void @stored_in_both_arms(ptr addrspace(1) %memory, ptr addrspace(1) %out, i32 %n, i1 %c) {
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %memory, i16 0, i64 1024, i32 0)
  %base = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %p = getelementptr i8, ptr addrspace(7) %base, i32 %n
  br i1 %c, label %then, label %else
then:
  store volatile ptr addrspace(7) %p, ptr addrspace(1) %out
  br label %join
else:
  %second = getelementptr i8, ptr addrspace(1) %out, i32 32
  store ptr addrspace(7) %p, ptr addrspace(1) %second
  br label %join
join:
  ret void
}

; The word after the fat pointer is at byte 64.
define amdgpu_kernel void @pointer_in_a_struct(ptr addrspace(1) %memory, i32 %x) {
  %slot = alloca { i32, ptr addrspace(7), i32 }, addrspace(5)
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %memory, i16 0, i64 1024, i32 u0x31027000)
  %p = addrspacecast ptr addrspace(8) %buffer to ptr addrspace(7)
  %some = insertvalue { i32, ptr addrspace(7), i32 } { i32 1, ptr addrspace(7) poison, i32 poison }, ptr addrspace(7) %p, 1
  %all = insertvalue { i32, ptr addrspace(7), i32 } %some, i32 %x, 2
  store volatile { i32, ptr addrspace(7), i32 } %all, ptr addrspace(5) %slot
  %second = getelementptr { i32, ptr addrspace(7), i32 }, ptr addrspace(5) %slot, i32 0, i32 1
  store volatile ptr addrspace(7) %p, ptr addrspace(5) %second
  %third = getelementptr i8, ptr addrspace(5) %slot, i32 64
  %r = load volatile i32, ptr addrspace(5) %third
  store i32 %r, ptr addrspace(7) %p
  ret void
}

; The array moves to LDS.
; NEEDS: fat_pointer_layout_to_bytes -mcpu=gfx942
define amdgpu_kernel void @fat_pointer_in_a_kernel_slot(ptr addrspace(1) %in, ptr addrspace(1) %out) {
  %slot = alloca ptr addrspace(7), addrspace(5)
  %buffer = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0, i64 1024, i32 822177708)
  store ptr addrspace(7) %buffer, ptr addrspace(5) %slot
  %p = load ptr addrspace(7), ptr addrspace(5) %slot
  %x = load i32, ptr addrspace(7) %p
  %item = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(1) %out, i32 %item
  store i32 %x, ptr addrspace(1) %own
  ret void
}

; NEEDS: dead_block_to_nothing -mcpu=gfx942
define i32 @skipped_loop(ptr addrspace(1) inreg %p, i32 %x, i32 %n) {
entry:
  %buffer = call ptr addrspace(7) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %p, i16 0, i64 64, i32 159744)
  br i1 false, label %loop, label %done

loop:
  %at = phi ptr addrspace(7) [ %buffer, %entry ], [ %next, %latch ]
  %word = load i32, ptr addrspace(7) %at
  %found = icmp eq i32 %word, %x
  br i1 %found, label %done, label %latch

latch:
  %next = getelementptr i8, ptr addrspace(7) %at, i32 4
  %more = icmp ult i32 %word, %n
  br i1 %more, label %loop, label %done

done:
  %r = phi i32 [ %x, %entry ], [ 1, %loop ], [ 2, %latch ]
  ret i32 %r
}
