; CPUS: gfx900,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define <2 x i32> @middle_lanes(ptr addrspace(1) %p) {
  %v = load <4 x i32>, ptr addrspace(1) %p, align 4
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 2, i32 1>
  ret <2 x i32> %r
}

define <2 x i32> @wide_constant(ptr addrspace(4) %p) {
  %v = load <8 x i32>, ptr addrspace(4) %p, align 4
  %r = shufflevector <8 x i32> %v, <8 x i32> poison, <2 x i32> <i32 3, i32 5>
  ret <2 x i32> %r
}

define <2 x i32> @raw_buffer(ptr addrspace(8) inreg %buffer, i32 %x) {
  %offset = and i32 %x, 1020
  %v = call <4 x i32> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 %offset, i32 0, i32 0)
  %r = shufflevector <4 x i32> %v, <4 x i32> poison, <2 x i32> <i32 3, i32 2>
  ret <2 x i32> %r
}

define amdgpu_ps <2 x float> @scalar_buffer(<4 x i32> inreg %buffer, i32 %x) {
  %offset = and i32 %x, 60
  %v = call <4 x float> @llvm.amdgcn.s.buffer.load(<4 x i32> %buffer, i32 %offset, i32 0)
  %r = shufflevector <4 x float> %v, <4 x float> poison, <2 x i32> <i32 0, i32 2>
  ret <2 x float> %r
}

define amdgpu_ps float @format_buffer(<4 x i32> inreg %buffer, i32 %x) {
  %offset = and i32 %x, 48
  %v = call <4 x float> @llvm.amdgcn.raw.buffer.load.format(<4 x i32> %buffer, i32 %offset, i32 0, i32 0)
  %r = extractelement <4 x float> %v, i32 1
  ret float %r
}

define amdgpu_ps <3 x float> @sparse_image(<8 x i32> inreg %image, i32 %u) {
  %both = call {<4 x float>, i32} @llvm.amdgcn.image.load.1d(i32 15, i32 %u, <8 x i32> %image, i32 1, i32 0)
  %unused = call <4 x float> @llvm.amdgcn.image.load.1d(i32 15, i32 7, <8 x i32> %image, i32 0, i32 0)
  %texel = extractvalue {<4 x float>, i32} %both, 0
  %status = extractvalue {<4 x float>, i32} %both, 1
  %code = bitcast i32 %status to float
  %channels = shufflevector <4 x float> %texel, <4 x float> %unused, <3 x i32> <i32 3, i32 1, i32 4>
  %r = insertelement <3 x float> %channels, float %code, i32 2
  ret <3 x float> %r
}

define amdgpu_ps <2 x float> @channel_freed_by_a_later_fold(<8 x i32> inreg %image, i32 %u) {
  %texel = call <2 x i32> @llvm.amdgcn.image.load.1d(i32 3, i32 %u, <8 x i32> %image, i32 0, i32 0)
  %scaled = mul <2 x i32> %texel, <i32 0, i32 7>
  %r = bitcast <2 x i32> %scaled to <2 x float>
  ret <2 x float> %r
}
