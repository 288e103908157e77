; CPUS: gfx900,gfx942,gfx950,gfx1030,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define <2 x half> @scaled_nibbles(i32 %word, <2 x half> %scales) {
  %shifted0 = lshr i32 %word, 8
  %shifted1 = lshr i32 %word, 12
  %nibble0 = and i32 %shifted0, 15
  %nibble1 = and i32 %shifted1, 15
  %weight0 = add i32 %nibble0, -8
  %weight1 = add i32 %nibble1, -8
  %half0 = sitofp i32 %weight0 to half
  %half1 = sitofp i32 %weight1 to half
  %scale0 = extractelement <2 x half> %scales, i32 0
  %scale1 = extractelement <2 x half> %scales, i32 1
  %product0 = fmul half %half0, %scale0
  %product1 = fmul half %half1, %scale1
  %low = insertelement <2 x half> poison, half %product0, i32 0
  %r = insertelement <2 x half> %low, half %product1, i32 1
  ret <2 x half> %r
}

define <4 x half> @signed_nibbles(i32 %word) {
  %bytes = bitcast i32 %word to <4 x i8>
  %weights = ashr <4 x i8> %bytes, splat (i8 4)
  %r = sitofp <4 x i8> %weights to <4 x half>
  ret <4 x half> %r
}

define <4 x half> @unsigned_bytes(i32 %word) {
  %bytes = bitcast i32 %word to <4 x i8>
  %r = uitofp <4 x i8> %bytes to <4 x half>
  ret <4 x half> %r
}

define <2 x half> @rounded_pair(float %x, float %y) {
  %a = fptrunc float %x to half
  %b = fptrunc float %y to half
  %low = insertelement <2 x half> poison, half %a, i32 0
  %r = insertelement <2 x half> %low, half %b, i32 1
  ret <2 x half> %r
}

define <2 x i16> @joined_shorts(i16 %a, i16 %b) {
  %low = insertelement <2 x i16> poison, i16 %a, i32 0
  %r = insertelement <2 x i16> %low, i16 %b, i32 1
  ret <2 x i16> %r
}

define <2 x i16> @carried_halves(<2 x i16> %start, i32 %step, i32 %n) {
entry:
  %a0 = extractelement <2 x i16> %start, i32 0
  %b0 = extractelement <2 x i16> %start, i32 1
  %count = and i32 %n, 7
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %a = phi i16 [ %a0, %entry ], [ %a1, %loop ]
  %b = phi i16 [ %b0, %entry ], [ %b1, %loop ]
  %sum = phi <2 x i16> [ zeroinitializer, %entry ], [ %total, %loop ]
  %low = insertelement <2 x i16> poison, i16 %a, i32 0
  %both = insertelement <2 x i16> %low, i16 %b, i32 1
  %total = add <2 x i16> %sum, %both
  %next = add i32 %i, 1
  %word = mul i32 %next, %step
  %pair = bitcast i32 %word to <2 x i16>
  %a1 = extractelement <2 x i16> %pair, i32 0
  %b1 = extractelement <2 x i16> %pair, i32 1
  %again = icmp ult i32 %i, %count
  br i1 %again, label %loop, label %end

end:
  ret <2 x i16> %total
}

define <4 x half> @dequantize(i32 %word) {
  %bytes = bitcast i32 %word to <4 x i8>
  %r = sitofp <4 x i8> %bytes to <4 x half>
  ret <4 x half> %r
}

define <4 x half> @gather_halves(ptr addrspace(3) %p) {
  %pb = getelementptr inbounds i8, ptr addrspace(3) %p, i32 128
  %pc = getelementptr inbounds i8, ptr addrspace(3) %p, i32 256
  %pd = getelementptr inbounds i8, ptr addrspace(3) %p, i32 384
  %a = load half, ptr addrspace(3) %p
  %b = load half, ptr addrspace(3) %pb
  %c = load half, ptr addrspace(3) %pc
  %d = load half, ptr addrspace(3) %pd
  %v0 = insertelement <4 x half> poison, half %a, i32 0
  %v1 = insertelement <4 x half> %v0, half %b, i32 1
  %v2 = insertelement <4 x half> %v1, half %c, i32 2
  %v3 = insertelement <4 x half> %v2, half %d, i32 3
  ret <4 x half> %v3
}

define i32 @dot(i32 %p, i32 %q, i32 %acc) {
  %a = bitcast i32 %p to <4 x i8>
  %b = bitcast i32 %q to <4 x i8>
  %aw = sext <4 x i8> %a to <4 x i32>
  %bw = sext <4 x i8> %b to <4 x i32>
  %m = mul <4 x i32> %aw, %bw
  %m0 = extractelement <4 x i32> %m, i32 0
  %m1 = extractelement <4 x i32> %m, i32 1
  %m2 = extractelement <4 x i32> %m, i32 2
  %m3 = extractelement <4 x i32> %m, i32 3
  %s0 = add i32 %m0, %acc
  %s1 = add i32 %s0, %m1
  %s2 = add i32 %s1, %m2
  %r = add i32 %s2, %m3
  ret i32 %r
}

define void @masked_load(ptr addrspace(1) %p, i32 %i, i32 %n) {
  %inside = icmp slt i32 %i, %n
  %words = load <4 x i32>, ptr addrspace(1) %p
  %x = bitcast <4 x i32> %words to <8 x i16>
  %v = select i1 %inside, <8 x i16> %x, <8 x i16> splat (i16 -128)
  store <8 x i16> %v, ptr addrspace(1) %p
  ret void
}

define <4 x half> @relu(<4 x half> %x, <4 x half> %bias) {
  %v = fadd nsz <4 x half> %x, %bias
  %positive = fcmp nsz ogt <4 x half> %v, zeroinitializer
  %r = select <4 x i1> %positive, <4 x half> %v, <4 x half> zeroinitializer
  ret <4 x half> %r
}

define <2 x half> @inverse(<2 x half> %x) {
  %r = fdiv <2 x half> splat (half 1.0), %x
  ret <2 x half> %r
}

define <4 x i32> @transposed_bytes(<4 x i32> %rows) {
  %bytes = bitcast <4 x i32> %rows to <16 x i8>
  %moved = shufflevector <16 x i8> %bytes, <16 x i8> poison, <16 x i32> <i32 0, i32 4, i32 8, i32 12, i32 1, i32 5, i32 9, i32 13, i32 2, i32 6, i32 10, i32 14, i32 3, i32 7, i32 11, i32 15>
  %columns = bitcast <16 x i8> %moved to <4 x i32>
  ret <4 x i32> %columns
}

define float @sum_of_halves(<2 x half> %pair, float %start) {
  %a = extractelement <2 x half> %pair, i32 0
  %b = extractelement <2 x half> %pair, i32 1
  %x = fpext half %a to float
  %y = fpext half %b to float
  %sum = fadd float %start, %x
  %r = fsub float %sum, %y
  ret float %r
}

define void @stored_halves(ptr addrspace(3) %p, float %x, float %y) {
  %a = fptrunc float %x to half
  %b = fptrunc float %y to half
  %q = getelementptr i8, ptr addrspace(3) %p, i32 128
  store half %a, ptr addrspace(3) %p
  store half %b, ptr addrspace(3) %q
  ret void
}

define void @partial_tile(ptr addrspace(1) %p, ptr addrspace(1) %q, <3 x i8> %old, i32 %n) {
load0:
  %limit = and i32 %n, 3
  %c0 = icmp ugt i32 %limit, 0
  br i1 %c0, label %read0, label %load1

read0:
  %p0 = getelementptr i8, ptr addrspace(1) %p, i32 0
  %b0 = load i8, ptr addrspace(1) %p0
  %with0 = insertelement <3 x i8> %old, i8 %b0, i32 0
  br label %load1

load1:
  %v0 = phi <3 x i8> [ %old, %load0 ], [ %with0, %read0 ]
  %c1 = icmp ugt i32 %limit, 1
  br i1 %c1, label %read1, label %load2

read1:
  %p1 = getelementptr i8, ptr addrspace(1) %p, i32 4
  %b1 = load i8, ptr addrspace(1) %p1
  %with1 = insertelement <3 x i8> %v0, i8 %b1, i32 1
  br label %load2

load2:
  %v1 = phi <3 x i8> [ %v0, %load1 ], [ %with1, %read1 ]
  %c2 = icmp ugt i32 %limit, 2
  br i1 %c2, label %read2, label %load3

read2:
  %p2 = getelementptr i8, ptr addrspace(1) %p, i32 8
  %b2 = load i8, ptr addrspace(1) %p2
  %with2 = insertelement <3 x i8> %v1, i8 %b2, i32 2
  br label %load3

load3:
  %v2 = phi <3 x i8> [ %v1, %load2 ], [ %with2, %read2 ]
  %d0 = icmp ne i32 %limit, 0
  br i1 %d0, label %write0, label %store1

write0:
  %q0 = getelementptr i8, ptr addrspace(1) %q, i32 0
  %e0 = extractelement <3 x i8> %v2, i32 0
  store i8 %e0, ptr addrspace(1) %q0
  br label %store1

store1:
  %d1 = icmp ne i32 %limit, 1
  br i1 %d1, label %write1, label %store2

write1:
  %q1 = getelementptr i8, ptr addrspace(1) %q, i32 4
  %e1 = extractelement <3 x i8> %v2, i32 1
  store i8 %e1, ptr addrspace(1) %q1
  br label %store2

store2:
  %d2 = icmp ne i32 %limit, 2
  br i1 %d2, label %write2, label %store3

write2:
  %q2 = getelementptr i8, ptr addrspace(1) %q, i32 8
  %e2 = extractelement <3 x i8> %v2, i32 2
  store i8 %e2, ptr addrspace(1) %q2
  br label %store3

store3:
  ret void
}
