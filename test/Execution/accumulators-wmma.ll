; CPUS: gfx1201
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @scalar_phis(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %count) #0 {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %trips = and i32 %count, 3
  %none = icmp eq i32 %trips, 0
  br i1 %none, label %done, label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi float [ 0.0, %entry ], [ %d0, %loop ]
  %c1 = phi float [ 0.0, %entry ], [ %d1, %loop ]
  %c2 = phi float [ 0.0, %entry ], [ %d2, %loop ]
  %c3 = phi float [ 0.0, %entry ], [ %d3, %loop ]
  %c4 = phi float [ 0.0, %entry ], [ %d4, %loop ]
  %c5 = phi float [ 0.0, %entry ], [ %d5, %loop ]
  %c6 = phi float [ 0.0, %entry ], [ %d6, %loop ]
  %c7 = phi float [ 0.0, %entry ], [ %d7, %loop ]
  %row = add i32 %lane, %i
  %p = getelementptr <8 x half>, ptr addrspace(1) %from, i32 %row
  %a = load <8 x half>, ptr addrspace(1) %p
  %b = fneg <8 x half> %a
  %v0 = insertelement <8 x float> poison, float %c0, i32 0
  %v1 = insertelement <8 x float> %v0, float %c1, i32 1
  %v2 = insertelement <8 x float> %v1, float %c2, i32 2
  %v3 = insertelement <8 x float> %v2, float %c3, i32 3
  %v4 = insertelement <8 x float> %v3, float %c4, i32 4
  %v5 = insertelement <8 x float> %v4, float %c5, i32 5
  %v6 = insertelement <8 x float> %v5, float %c6, i32 6
  %v7 = insertelement <8 x float> %v6, float %c7, i32 7
  %sum0 = call <8 x float> @llvm.amdgcn.wmma.f32.16x16x16.f16.v8f32.v8f16(<8 x half> %a, <8 x half> %a, <8 x float> %v7)
  %d0 = extractelement <8 x float> %sum0, i32 0
  %d1 = extractelement <8 x float> %sum0, i32 1
  %d2 = extractelement <8 x float> %sum0, i32 2
  %d3 = extractelement <8 x float> %sum0, i32 3
  %d4 = extractelement <8 x float> %sum0, i32 4
  %d5 = extractelement <8 x float> %sum0, i32 5
  %d6 = extractelement <8 x float> %sum0, i32 6
  %d7 = extractelement <8 x float> %sum0, i32 7
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  %r0 = phi float [ 0.0, %entry ], [ %d0, %loop ]
  %r1 = phi float [ 0.0, %entry ], [ %d1, %loop ]
  %r2 = phi float [ 0.0, %entry ], [ %d2, %loop ]
  %r3 = phi float [ 0.0, %entry ], [ %d3, %loop ]
  %r4 = phi float [ 0.0, %entry ], [ %d4, %loop ]
  %r5 = phi float [ 0.0, %entry ], [ %d5, %loop ]
  %r6 = phi float [ 0.0, %entry ], [ %d6, %loop ]
  %r7 = phi float [ 0.0, %entry ], [ %d7, %loop ]
  %p0 = getelementptr [8 x float], ptr addrspace(1) %to, i32 %lane, i32 0
  %n0 = fneg float %r0
  store float %n0, ptr addrspace(1) %p0
  %p1 = getelementptr [8 x float], ptr addrspace(1) %to, i32 %lane, i32 1
  %n1 = fneg float %r1
  store float %n1, ptr addrspace(1) %p1
  %p2 = getelementptr [8 x float], ptr addrspace(1) %to, i32 %lane, i32 2
  %n2 = fneg float %r2
  store float %n2, ptr addrspace(1) %p2
  %p3 = getelementptr [8 x float], ptr addrspace(1) %to, i32 %lane, i32 3
  %n3 = fneg float %r3
  store float %n3, ptr addrspace(1) %p3
  %p4 = getelementptr [8 x float], ptr addrspace(1) %to, i32 %lane, i32 4
  %n4 = fneg float %r4
  store float %n4, ptr addrspace(1) %p4
  %p5 = getelementptr [8 x float], ptr addrspace(1) %to, i32 %lane, i32 5
  %n5 = fneg float %r5
  store float %n5, ptr addrspace(1) %p5
  %p6 = getelementptr [8 x float], ptr addrspace(1) %to, i32 %lane, i32 6
  %n6 = fneg float %r6
  store float %n6, ptr addrspace(1) %p6
  %p7 = getelementptr [8 x float], ptr addrspace(1) %to, i32 %lane, i32 7
  %n7 = fneg float %r7
  store float %n7, ptr addrspace(1) %p7
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" }
