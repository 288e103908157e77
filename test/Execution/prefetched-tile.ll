; CPUS: gfx90a,gfx942
target triple = "amdgcn-amd-amdhsa"

@tile = addrspace(3) global [1024 x <4 x half>] poison

; The next tile is loaded during the products, and then stored to LDS.
define amdgpu_kernel void @prefetched_tile(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %count) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %trips = and i32 %count, 1
  %slot0 = getelementptr [2 x <4 x half>], ptr addrspace(3) @tile, i32 %lane, i32 0
  store <4 x half> splat (half 1.0), ptr addrspace(3) %slot0
  %slot1 = getelementptr [2 x <4 x half>], ptr addrspace(3) @tile, i32 %lane, i32 1
  store <4 x half> splat (half 2.0), ptr addrspace(3) %slot1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %d0, %loop ]
  %c1 = phi <16 x float> [ zeroinitializer, %entry ], [ %d1, %loop ]
  %row = add i32 %lane, %i
  %p0 = getelementptr [2 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 0
  %new0 = load <4 x half>, ptr addrspace(1) %p0
  %x0 = load <4 x half>, ptr addrspace(3) %slot0
  %p1 = getelementptr [2 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 1
  %new1 = load <4 x half>, ptr addrspace(1) %p1
  %x1 = load <4 x half>, ptr addrspace(3) %slot1
  %e0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x0, <16 x float> %c0, i32 0, i32 0, i32 0)
  %d0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x1, <16 x float> %e0, i32 0, i32 0, i32 0)
  %e1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x0, <16 x float> %c1, i32 0, i32 0, i32 0)
  %d1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x1, <16 x float> %e1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.s.barrier()
  store <4 x half> %new0, ptr addrspace(3) %slot0
  store <4 x half> %new1, ptr addrspace(3) %slot1
  %next = add i32 %i, 1
  %more = icmp ule i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  %q0 = getelementptr [2 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 0
  store <16 x float> %d0, ptr addrspace(1) %q0
  %q1 = getelementptr [2 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 1
  store <16 x float> %d1, ptr addrspace(1) %q1
  ret void
}

define amdgpu_kernel void @one_chain_of_products(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %count) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %trips = and i32 %count, 1
  %slot0 = getelementptr [4 x <4 x half>], ptr addrspace(3) @tile, i32 %lane, i32 0
  store <4 x half> splat (half 1.0), ptr addrspace(3) %slot0
  %slot1 = getelementptr [4 x <4 x half>], ptr addrspace(3) @tile, i32 %lane, i32 1
  store <4 x half> splat (half 2.0), ptr addrspace(3) %slot1
  %slot2 = getelementptr [4 x <4 x half>], ptr addrspace(3) @tile, i32 %lane, i32 2
  store <4 x half> splat (half 3.0), ptr addrspace(3) %slot2
  %slot3 = getelementptr [4 x <4 x half>], ptr addrspace(3) @tile, i32 %lane, i32 3
  store <4 x half> splat (half 4.0), ptr addrspace(3) %slot3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0.0 = phi <16 x float> [ zeroinitializer, %entry ], [ %c0.4, %loop ]
  %row = add i32 %lane, %i
  %p0 = getelementptr [4 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 0
  %new0 = load <4 x half>, ptr addrspace(1) %p0
  %x0 = load <4 x half>, ptr addrspace(3) %slot0
  %p1 = getelementptr [4 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 1
  %new1 = load <4 x half>, ptr addrspace(1) %p1
  %x1 = load <4 x half>, ptr addrspace(3) %slot1
  %p2 = getelementptr [4 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 2
  %new2 = load <4 x half>, ptr addrspace(1) %p2
  %x2 = load <4 x half>, ptr addrspace(3) %slot2
  %p3 = getelementptr [4 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 3
  %new3 = load <4 x half>, ptr addrspace(1) %p3
  %x3 = load <4 x half>, ptr addrspace(3) %slot3
  %c0.1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x0, <16 x float> %c0.0, i32 0, i32 0, i32 0)
  %c0.2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x1, <16 x float> %c0.1, i32 0, i32 0, i32 0)
  %c0.3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x2, <16 x float> %c0.2, i32 0, i32 0, i32 0)
  %c0.4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x3, <4 x half> %x3, <16 x float> %c0.3, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.s.barrier()
  store <4 x half> %new0, ptr addrspace(3) %slot0
  store <4 x half> %new1, ptr addrspace(3) %slot1
  store <4 x half> %new2, ptr addrspace(3) %slot2
  store <4 x half> %new3, ptr addrspace(3) %slot3
  %next = add i32 %i, 1
  %more = icmp ule i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  %q0 = getelementptr [1 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 0
  store <16 x float> %c0.4, ptr addrspace(1) %q0
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="128,128" "amdgpu-agpr-alloc"="0" }
