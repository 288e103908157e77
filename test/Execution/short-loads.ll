; CPUS: gfx900
target triple = "amdgcn-amd-amdhsa"

define i16 @short(ptr addrspace(1) inreg %buffer, i32 %x) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %descriptor = bitcast <2 x i64> %words to <4 x i32>
  %offset = and i32 %x, 4094
  %v = call i16 @llvm.amdgcn.s.buffer.load(<4 x i32> %descriptor, i32 %offset, i32 0)
  ret i16 %v
}

; NEEDS: short_scalar_buffer_load_to_dwords -mcpu=gfx900
define i8 @byte(ptr addrspace(1) inreg %buffer, i32 %x) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %descriptor = bitcast <2 x i64> %words to <4 x i32>
  %offset = and i32 %x, 4095
  %v = call i8 @llvm.amdgcn.s.buffer.load(<4 x i32> %descriptor, i32 %offset, i32 0)
  ret i8 %v
}

define <2 x i8> @two_bytes(ptr addrspace(1) inreg %buffer, i32 %x) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %descriptor = bitcast <2 x i64> %words to <4 x i32>
  %offset = and i32 %x, 4094
  %v = call <2 x i8> @llvm.amdgcn.s.buffer.load(<4 x i32> %descriptor, i32 %offset, i32 0)
  ret <2 x i8> %v
}

; SelectionDAG, the reference, compiles this for gfx900 but not for later GPUs.
; NEEDS: d16_gather_status_to_second_gather -mcpu=gfx900
define amdgpu_ps <3 x float> @gather(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, float %v) {
  %both = call {<4 x half>, i32} @llvm.amdgcn.image.gather4.lz.2d(i32 2, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 false, i32 1, i32 0)
  %data = extractvalue {<4 x half>, i32} %both, 0
  %status = extractvalue {<4 x half>, i32} %both, 1
  %code = bitcast i32 %status to float
  %pair = bitcast <4 x half> %data to <2 x float>
  %wide = shufflevector <2 x float> %pair, <2 x float> poison, <3 x i32> <i32 0, i32 1, i32 poison>
  %r = insertelement <3 x float> %wide, float %code, i32 2
  ret <3 x float> %r
}
