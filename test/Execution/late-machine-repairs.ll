; CPUS: gfx942,gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

@shared = addrspace(3) global [256 x i32] poison

define amdgpu_kernel void @barrier_at_loop_head(ptr addrspace(1) noalias %out, i32 %count) {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr i32, ptr addrspace(3) @shared, i32 %id
  %last = and i32 %count, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  store i32 %i, ptr addrspace(3) %own
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %last
  br i1 %more, label %loop, label %done
done:
  %r = load i32, ptr addrspace(3) %own
  %target = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %target
  ret void
}

define <2 x float> @sum_and_product(float %a, float %b, float %c, float %d) {
  %x = fadd float %a, %b
  %y = fmul float %c, %d
  %v = insertelement <2 x float> poison, float %x, i32 0
  %w = insertelement <2 x float> %v, float %y, i32 1
  ret <2 x float> %w
}

define void @data_written_after_its_store(ptr addrspace(1) inreg %p, i32 inreg %offset, <4 x float> %v) {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %own = shl i32 %id, 5
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc.p8.p1(ptr addrspace(1) %p, i16 0, i64 4096, i32 822243244)
  %base = and i32 %offset, 16
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4f32(<4 x float> %v, ptr addrspace(8) %buffer, i32 %own, i32 %base, i32 0)
  %w = fneg <4 x float> %v
  %other = xor i32 %base, 16
  call void @llvm.amdgcn.raw.ptr.buffer.store.v4f32(<4 x float> %w, ptr addrspace(8) %buffer, i32 %own, i32 %other, i32 0)
  ret void
}

define void @published_flag(ptr addrspace(1) %flag) {
  fence release
  store atomic i32 1, ptr addrspace(1) %flag monotonic, align 4
  ret void
}

define i32 @acquiring_or_plain_load(ptr addrspace(1) %p, i32 inreg %mode) {
entry:
  %acquires = icmp eq i32 %mode, 0
  br i1 %acquires, label %atomic, label %plain
atomic:
  %x = load atomic i32, ptr addrspace(1) %p syncscope("agent") acquire, align 4
  br label %done
plain:
  %y = load i32, ptr addrspace(1) %p
  br label %done
done:
  %r = phi i32 [ %x, %atomic ], [ %y, %plain ]
  ret i32 %r
}

define amdgpu_kernel void @volatile_update_by_each_lane(ptr addrspace(1) %p) {
  %old = atomicrmw volatile add ptr addrspace(1) %p, i32 1 syncscope("agent") monotonic
  ret void
}

; NEEDS: overlapping_logic_to_copied -mcpu=gfx900
define i32 @word_and_itself_after_a_join(i32 %x, i64 inreg %wide, i32 inreg %a, i32 inreg %b) {
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %low = trunc i64 %wide to i32
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %end
end:
  %signed = sext i32 %low to i64
  %both = and i64 %signed, %wide
  %short = trunc i64 %both to i16
  %some = icmp ne i16 %short, 0
  %r = select i1 %some, i32 %a, i32 %b
  ret i32 %r
}

; NEEDS: overlapping_logic_to_copied -mcpu=gfx900
define i32 @overlapping_masks_after_a_join(i32 %x, i64 inreg %wide, i32 inreg %a, i32 inreg %b) {
entry:
  %rounds = and i32 %x, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %end
end:
  %first = and i32 %a, %b
  %second = and i32 %b, 7
  %all = and i32 %first, %second
  %sum = add i32 %first, %second
  %r = mul i32 %all, %sum
  ret i32 %r
}
