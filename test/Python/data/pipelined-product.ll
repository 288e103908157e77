; Like a pipelined matrix kernel, this multiplies only if it has several tiles, and needs all of a
; large workgroup to fill its LDS.
target triple = "amdgcn-amd-amdhsa"

@tile = external addrspace(3) global [0 x i8], align 16

define amdgpu_kernel void @product(ptr addrspace(1) %in, ptr addrspace(1) %out, i32 %size) #0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %other = xor i32 %id, 256
  %own.slot = getelementptr <4 x half>, ptr addrspace(3) @tile, i32 %id
  %other.slot = getelementptr <4 x half>, ptr addrspace(3) @tile, i32 %other
  br label %head

head:
  %done = phi i32 [ 224, %entry ], [ %next, %body ]
  %sum = phi <4 x float> [ zeroinitializer, %entry ], [ %more, %body ]
  %goes.on = icmp ult i32 %done, %size
  br i1 %goes.on, label %body, label %exit

body:
  %from = getelementptr [512 x <4 x half>], ptr addrspace(1) %in, i32 %done, i32 %id
  %a = load <4 x half>, ptr addrspace(1) %from
  store <4 x half> %a, ptr addrspace(3) %own.slot
  call void @llvm.amdgcn.s.barrier()
  %b = load <4 x half>, ptr addrspace(3) %other.slot
  call void @llvm.amdgcn.s.barrier()
  %more = call <4 x float> @llvm.amdgcn.mfma.f32.16x16x16f16(<4 x half> %a, <4 x half> %b, <4 x float> %sum, i32 0, i32 0, i32 0)
  %next = add i32 %done, 16
  br label %head

exit:
  %to = getelementptr <4 x float>, ptr addrspace(1) %out, i32 %id
  store <4 x float> %sum, ptr addrspace(1) %to
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,512" }
