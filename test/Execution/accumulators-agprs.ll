; CPUS: gfx90a,gfx942
target triple = "amdgcn-amd-amdhsa"

; The tiles alone would take every VGPR.
define amdgpu_kernel void @large_tile(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %count) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %trips = and i32 %count, 1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %d0, %loop ]
  %c1 = phi <16 x float> [ zeroinitializer, %entry ], [ %d1, %loop ]
  %c2 = phi <16 x float> [ zeroinitializer, %entry ], [ %d2, %loop ]
  %c3 = phi <16 x float> [ zeroinitializer, %entry ], [ %d3, %loop ]
  %c4 = phi <16 x float> [ zeroinitializer, %entry ], [ %d4, %loop ]
  %c5 = phi <16 x float> [ zeroinitializer, %entry ], [ %d5, %loop ]
  %c6 = phi <16 x float> [ zeroinitializer, %entry ], [ %d6, %loop ]
  %c7 = phi <16 x float> [ zeroinitializer, %entry ], [ %d7, %loop ]
  %c8 = phi <16 x float> [ zeroinitializer, %entry ], [ %d8, %loop ]
  %c9 = phi <16 x float> [ zeroinitializer, %entry ], [ %d9, %loop ]
  %c10 = phi <16 x float> [ zeroinitializer, %entry ], [ %d10, %loop ]
  %c11 = phi <16 x float> [ zeroinitializer, %entry ], [ %d11, %loop ]
  %c12 = phi <16 x float> [ zeroinitializer, %entry ], [ %d12, %loop ]
  %c13 = phi <16 x float> [ zeroinitializer, %entry ], [ %d13, %loop ]
  %c14 = phi <16 x float> [ zeroinitializer, %entry ], [ %d14, %loop ]
  %c15 = phi <16 x float> [ zeroinitializer, %entry ], [ %d15, %loop ]
  %row = add i32 %lane, %i
  %p0 = getelementptr [8 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 0
  %x0 = load <4 x half>, ptr addrspace(1) %p0
  %p1 = getelementptr [8 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 1
  %x1 = load <4 x half>, ptr addrspace(1) %p1
  %p2 = getelementptr [8 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 2
  %x2 = load <4 x half>, ptr addrspace(1) %p2
  %p3 = getelementptr [8 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 3
  %x3 = load <4 x half>, ptr addrspace(1) %p3
  %p4 = getelementptr [8 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 4
  %x4 = load <4 x half>, ptr addrspace(1) %p4
  %p5 = getelementptr [8 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 5
  %x5 = load <4 x half>, ptr addrspace(1) %p5
  %p6 = getelementptr [8 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 6
  %x6 = load <4 x half>, ptr addrspace(1) %p6
  %p7 = getelementptr [8 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 7
  %x7 = load <4 x half>, ptr addrspace(1) %p7
  %d0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x4, <16 x float> %c0, i32 0, i32 0, i32 0)
  %d1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x4, <16 x float> %c1, i32 0, i32 0, i32 0)
  %d2 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x4, <16 x float> %c2, i32 0, i32 0, i32 0)
  %d3 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x3, <4 x half> %x4, <16 x float> %c3, i32 0, i32 0, i32 0)
  %d4 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x5, <16 x float> %c4, i32 0, i32 0, i32 0)
  %d5 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x5, <16 x float> %c5, i32 0, i32 0, i32 0)
  %d6 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x5, <16 x float> %c6, i32 0, i32 0, i32 0)
  %d7 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x3, <4 x half> %x5, <16 x float> %c7, i32 0, i32 0, i32 0)
  %d8 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x6, <16 x float> %c8, i32 0, i32 0, i32 0)
  %d9 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x6, <16 x float> %c9, i32 0, i32 0, i32 0)
  %d10 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x6, <16 x float> %c10, i32 0, i32 0, i32 0)
  %d11 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x3, <4 x half> %x6, <16 x float> %c11, i32 0, i32 0, i32 0)
  %d12 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x7, <16 x float> %c12, i32 0, i32 0, i32 0)
  %d13 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x7, <16 x float> %c13, i32 0, i32 0, i32 0)
  %d14 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x2, <4 x half> %x7, <16 x float> %c14, i32 0, i32 0, i32 0)
  %d15 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x3, <4 x half> %x7, <16 x float> %c15, i32 0, i32 0, i32 0)
  %next = add i32 %i, 1
  %more = icmp ule i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  %q0 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 0
  %n0 = fneg <16 x float> %d0
  store <16 x float> %n0, ptr addrspace(1) %q0
  %q1 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 1
  %n1 = fneg <16 x float> %d1
  store <16 x float> %n1, ptr addrspace(1) %q1
  %q2 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 2
  %n2 = fneg <16 x float> %d2
  store <16 x float> %n2, ptr addrspace(1) %q2
  %q3 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 3
  %n3 = fneg <16 x float> %d3
  store <16 x float> %n3, ptr addrspace(1) %q3
  %q4 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 4
  %n4 = fneg <16 x float> %d4
  store <16 x float> %n4, ptr addrspace(1) %q4
  %q5 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 5
  %n5 = fneg <16 x float> %d5
  store <16 x float> %n5, ptr addrspace(1) %q5
  %q6 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 6
  %n6 = fneg <16 x float> %d6
  store <16 x float> %n6, ptr addrspace(1) %q6
  %q7 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 7
  %n7 = fneg <16 x float> %d7
  store <16 x float> %n7, ptr addrspace(1) %q7
  %q8 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 8
  %n8 = fneg <16 x float> %d8
  store <16 x float> %n8, ptr addrspace(1) %q8
  %q9 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 9
  %n9 = fneg <16 x float> %d9
  store <16 x float> %n9, ptr addrspace(1) %q9
  %q10 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 10
  %n10 = fneg <16 x float> %d10
  store <16 x float> %n10, ptr addrspace(1) %q10
  %q11 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 11
  %n11 = fneg <16 x float> %d11
  store <16 x float> %n11, ptr addrspace(1) %q11
  %q12 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 12
  %n12 = fneg <16 x float> %d12
  store <16 x float> %n12, ptr addrspace(1) %q12
  %q13 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 13
  %n13 = fneg <16 x float> %d13
  store <16 x float> %n13, ptr addrspace(1) %q13
  %q14 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 14
  %n14 = fneg <16 x float> %d14
  store <16 x float> %n14, ptr addrspace(1) %q14
  %q15 = getelementptr [16 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 15
  %n15 = fneg <16 x float> %d15
  store <16 x float> %n15, ptr addrspace(1) %q15
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" "amdgpu-agpr-alloc"="0" }
