; CPUS: gfx90a,gfx942
target triple = "amdgcn-amd-amdhsa"

; Tuples of several sizes come and go, with at most 62 words live.
define amdgpu_kernel void @mixed_tuples(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from) "amdgpu-agpr-alloc"="0" {
  %p0 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 0
  %w0 = load volatile <16 x i32>, ptr addrspace(1) %p0, align 4
  %v0 = call <16 x i32> asm sideeffect "", "=v,0"(<16 x i32> %w0)
  %p1 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 1
  %w1 = load volatile <2 x i32>, ptr addrspace(1) %p1, align 4
  %v1 = call <2 x i32> asm sideeffect "", "=v,0"(<2 x i32> %w1)
  %p2 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 2
  %w2 = load volatile <8 x i32>, ptr addrspace(1) %p2, align 4
  %v2 = call <8 x i32> asm sideeffect "", "=v,0"(<8 x i32> %w2)
  %p3 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 3
  %w3 = load volatile <16 x i32>, ptr addrspace(1) %p3, align 4
  %v3 = call <16 x i32> asm sideeffect "", "=v,0"(<16 x i32> %w3)
  %p4 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 4
  %w4 = load volatile <16 x i32>, ptr addrspace(1) %p4, align 4
  %v4 = call <16 x i32> asm sideeffect "", "=v,0"(<16 x i32> %w4)
  %q0 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 0
  store volatile <16 x i32> %v0, ptr addrspace(1) %q0, align 4
  %p5 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 5
  %w5 = load volatile <8 x i32>, ptr addrspace(1) %p5, align 4
  %v5 = call <8 x i32> asm sideeffect "", "=v,0"(<8 x i32> %w5)
  %q3 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 3
  store volatile <16 x i32> %v3, ptr addrspace(1) %q3, align 4
  %p6 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 6
  %w6 = load volatile <16 x i32>, ptr addrspace(1) %p6, align 4
  %v6 = call <16 x i32> asm sideeffect "", "=v,0"(<16 x i32> %w6)
  %p7 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 7
  %w7 = load volatile <8 x i32>, ptr addrspace(1) %p7, align 4
  %v7 = call <8 x i32> asm sideeffect "", "=v,0"(<8 x i32> %w7)
  %q1 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 1
  store volatile <2 x i32> %v1, ptr addrspace(1) %q1, align 4
  %q2 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 2
  store volatile <8 x i32> %v2, ptr addrspace(1) %q2, align 4
  %p8 = getelementptr <16 x i32>, ptr addrspace(1) %from, i32 8
  %w8 = load volatile <8 x i32>, ptr addrspace(1) %p8, align 4
  %v8 = call <8 x i32> asm sideeffect "", "=v,0"(<8 x i32> %w8)
  %q4 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 4
  store volatile <16 x i32> %v4, ptr addrspace(1) %q4, align 4
  %q5 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 5
  store volatile <8 x i32> %v5, ptr addrspace(1) %q5, align 4
  %q6 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 6
  store volatile <16 x i32> %v6, ptr addrspace(1) %q6, align 4
  %q7 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 7
  store volatile <8 x i32> %v7, ptr addrspace(1) %q7, align 4
  %q8 = getelementptr <16 x i32>, ptr addrspace(1) %to, i32 8
  store volatile <8 x i32> %v8, ptr addrspace(1) %q8, align 4
  ret void
}
