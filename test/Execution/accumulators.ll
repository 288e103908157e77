; CPUS: gfx90a,gfx942,gfx950
target triple = "amdgcn-amd-amdhsa"

; Each element has a phi of its own, as in Triton.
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
  %row = add i32 %lane, %i
  %p = getelementptr <4 x half>, ptr addrspace(1) %from, i32 %row
  %a = load <4 x half>, ptr addrspace(1) %p
  %b = fneg <4 x half> %a
  %v0 = insertelement <4 x float> poison, float %c0, i32 0
  %v1 = insertelement <4 x float> %v0, float %c1, i32 1
  %v2 = insertelement <4 x float> %v1, float %c2, i32 2
  %v3 = insertelement <4 x float> %v2, float %c3, i32 3
  %sum0 = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %a, <4 x float> %v3, i32 0, i32 0, i32 0)
  %d0 = extractelement <4 x float> %sum0, i32 0
  %d1 = extractelement <4 x float> %sum0, i32 1
  %d2 = extractelement <4 x float> %sum0, i32 2
  %d3 = extractelement <4 x float> %sum0, i32 3
  %next = add i32 %i, 1
  %more = icmp ult i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  %r0 = phi float [ 0.0, %entry ], [ %d0, %loop ]
  %r1 = phi float [ 0.0, %entry ], [ %d1, %loop ]
  %r2 = phi float [ 0.0, %entry ], [ %d2, %loop ]
  %r3 = phi float [ 0.0, %entry ], [ %d3, %loop ]
  %p0 = getelementptr [4 x float], ptr addrspace(1) %to, i32 %lane, i32 0
  %n0 = fneg float %r0
  store float %n0, ptr addrspace(1) %p0
  %p1 = getelementptr [4 x float], ptr addrspace(1) %to, i32 %lane, i32 1
  %n1 = fneg float %r1
  store float %n1, ptr addrspace(1) %p1
  %p2 = getelementptr [4 x float], ptr addrspace(1) %to, i32 %lane, i32 2
  %n2 = fneg float %r2
  store float %n2, ptr addrspace(1) %p2
  %p3 = getelementptr [4 x float], ptr addrspace(1) %to, i32 %lane, i32 3
  %n3 = fneg float %r3
  store float %n3, ptr addrspace(1) %p3
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="64,64" }
