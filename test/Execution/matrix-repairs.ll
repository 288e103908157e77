; CPUS: gfx950
target triple = "amdgcn-amd-amdhsa"

; NEEDS: sparse_product_to_copied -mcpu=gfx950
define amdgpu_kernel void @two_sparse_products(ptr addrspace(1) %p, i32 %i) "amdgpu-flat-work-group-size"="64,64" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %lane
  %b = load <4 x i32>, ptr addrspace(1) %own
  %a = load <2 x i32>, ptr addrspace(1) %own
  %first = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32> %a, <4 x i32> %b, <4 x i32> %b, i32 %i, i32 0, i32 0)
  %r = call <4 x i32> @llvm.amdgcn.smfmac.i32.16x16x64.i8(<2 x i32> %a, <4 x i32> %b, <4 x i32> %first, i32 %i, i32 0, i32 0)
  store <4 x i32> %r, ptr addrspace(1) %own
  ret void
}

; NEEDS: accumulator_constant_to_vector -mcpu=gfx950
define amdgpu_kernel void @extended_element_as_factor(ptr addrspace(1) %p) "amdgpu-flat-work-group-size"="64,64" {
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %lane
  %a = load i64, ptr addrspace(1) %own
  %first = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x32.i8(i64 %a, i64 %a, <4 x i32> zeroinitializer, i32 0, i32 0, i32 0)
  %element = extractelement <4 x i32> %first, i32 0
  %signed = sext i32 %element to i64
  %unsigned = zext i32 %element to i64
  %r = call <4 x i32> @llvm.amdgcn.mfma.i32.16x16x32.i8(i64 %unsigned, i64 %signed, <4 x i32> zeroinitializer, i32 0, i32 0, i32 0)
  store <4 x i32> %r, ptr addrspace(1) %own
  ret void
}

; NEEDS: stochastic_nibbles_to_inserted -mcpu=gfx950
define i32 @kept_bytes(i32 %old, <2 x half> %x, i32 %seed) {
  %r = call i32 @llvm.amdgcn.cvt.scalef32.sr.pk.fp4.f16(i32 %old, <2 x half> %x, i32 %seed, float 1.0, i32 2)
  ret i32 %r
}

; The load becomes a sequence of four, and the element starts a phi in an AGPR.
; NEEDS: sequence_part_to_inputs -mcpu=gfx950
define amdgpu_kernel void @loaded_element_as_accumulator(ptr addrspace(1) %p, i32 %n) "amdgpu-flat-work-group-size"="64,64" {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %own = getelementptr <16 x i32>, ptr addrspace(1) %p, i32 %lane
  %all = load <16 x i32>, ptr addrspace(1) %own
  %start = extractelement <16 x i32> %all, i32 9
  %beside = extractelement <16 x i32> %all, i32 10
  %rounds = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %element = phi i32 [ %start, %entry ], [ %sum, %loop ]
  %earlier = phi i32 [ %beside, %entry ], [ %element, %loop ]
  %one = insertelement <16 x i32> zeroinitializer, i32 %element, i32 1
  %addend = insertelement <16 x i32> %one, i32 %earlier, i32 2
  %product = call <16 x i32> @llvm.amdgcn.mfma.i32.16x16x4i8(i32 %lane, i32 %n, <16 x i32> %addend, i32 0, i32 0, i32 0)
  %sum = extractelement <16 x i32> %product, i32 1
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %loop, label %done
done:
  store <16 x i32> %product, ptr addrspace(1) %own
  ret void
}
