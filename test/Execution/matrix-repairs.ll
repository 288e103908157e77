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

; NEEDS: accumulator_input_to_vector -mcpu=gfx950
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

; The copy of a part appears only once opt-phis has removed the phi after the inner loop.
define amdgpu_kernel void @pairs_as_accumulator(ptr addrspace(1) %p, i32 %n) "amdgpu-flat-work-group-size"="64,64" {
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %flip = insertelement <2 x i32> zeroinitializer, i32 %lane, i32 0
  %rounds = and i32 %n, 3
  %skips = icmp eq i32 %rounds, 0
  br label %outer
outer:
  %carried = phi i32 [ 0, %entry ], [ %first, %product ]
  %is_last = phi i1 [ false, %entry ], [ true, %product ]
  %start = insertelement <16 x i32> zeroinitializer, i32 %carried, i32 0
  br i1 %skips, label %product, label %inner
inner:
  %i = phi i32 [ 0, %outer ], [ %next, %inner ]
  %tile = phi <16 x i32> [ %start, %outer ], [ %flipped, %inner ]
  %q0 = shufflevector <16 x i32> %tile, <16 x i32> poison, <2 x i32> <i32 0, i32 1>
  %x0 = xor <2 x i32> %q0, %flip
  %q1 = shufflevector <16 x i32> %tile, <16 x i32> poison, <2 x i32> <i32 2, i32 3>
  %x1 = xor <2 x i32> %q1, %flip
  %q2 = shufflevector <16 x i32> %tile, <16 x i32> poison, <2 x i32> <i32 4, i32 5>
  %x2 = xor <2 x i32> %q2, %flip
  %q3 = shufflevector <16 x i32> %tile, <16 x i32> poison, <2 x i32> <i32 6, i32 7>
  %x3 = xor <2 x i32> %q3, %flip
  %q4 = shufflevector <16 x i32> %tile, <16 x i32> poison, <2 x i32> <i32 8, i32 9>
  %x4 = xor <2 x i32> %q4, %flip
  %q5 = shufflevector <16 x i32> %tile, <16 x i32> poison, <2 x i32> <i32 10, i32 11>
  %x5 = xor <2 x i32> %q5, %flip
  %q6 = shufflevector <16 x i32> %tile, <16 x i32> poison, <2 x i32> <i32 12, i32 13>
  %x6 = xor <2 x i32> %q6, %flip
  %q7 = shufflevector <16 x i32> %tile, <16 x i32> poison, <2 x i32> <i32 14, i32 15>
  %x7 = xor <2 x i32> %q7, %flip
  %f0 = shufflevector <2 x i32> %x0, <2 x i32> %x1, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %f1 = shufflevector <2 x i32> %x2, <2 x i32> %x3, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %f2 = shufflevector <2 x i32> %x4, <2 x i32> %x5, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %f3 = shufflevector <2 x i32> %x6, <2 x i32> %x7, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %e0 = shufflevector <4 x i32> %f0, <4 x i32> %f1, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %e1 = shufflevector <4 x i32> %f2, <4 x i32> %f3, <8 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7>
  %flipped = shufflevector <8 x i32> %e0, <8 x i32> %e1, <16 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11, i32 12, i32 13, i32 14, i32 15>
  %next = add i32 %i, 1
  %again = icmp ult i32 %i, %rounds
  br i1 %again, label %inner, label %product
product:
  %addend = phi <16 x i32> [ %flipped, %inner ], [ %start, %outer ]
  %sum = call <16 x i32> @llvm.amdgcn.mfma.i32.32x32x16.i8(i64 1, i64 1, <16 x i32> %addend, i32 0, i32 0, i32 0)
  %first = extractelement <16 x i32> %sum, i32 0
  br i1 %is_last, label %done, label %outer
done:
  %mine = getelementptr <16 x i32>, ptr addrspace(1) %p, i32 %lane
  store <16 x i32> %sum, ptr addrspace(1) %mine
  ret void
}

; Each lane has its own part of the result.
define amdgpu_kernel void @product_of_uniform_factors(ptr addrspace(1) %o, <4 x i16> %a, <4 x i16> %b, float %k) "amdgpu-flat-work-group-size"="64,64" {
  %v = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16bf16.1k(<4 x i16> %a, <4 x i16> %b, <4 x float> zeroinitializer, i32 0, i32 0, i32 0)
  %e = extractelement <4 x float> %v, i32 1
  %i = bitcast float %e to i32
  %s = add i32 %i, 5
  %c = icmp ult i32 %s, 100
  %r = select i1 %c, i32 %s, i32 7
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %q = getelementptr i32, ptr addrspace(1) %o, i32 %t
  store i32 %r, ptr addrspace(1) %q
  ret void
}
