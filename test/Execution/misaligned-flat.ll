; The pointer may be one into LDS, where gfx10.1 needs more alignment.
; CPUS: gfx1010
target triple = "amdgcn-amd-amdhsa"

@tile = internal addrspace(3) global [512 x i64] poison, align 16

; NEEDS: misaligned_flat_access_to_pieces -mcpu=gfx1010
define amdgpu_kernel void @copy_and_load(ptr %other, ptr addrspace(1) noalias %in, ptr addrspace(1) noalias %out, i32 %n) "amdgpu-flat-work-group-size"="32,32" !reqd_work_group_size !{i32 32, i32 1, i32 1} {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %row = getelementptr [8 x i64], ptr addrspace(3) @tile, i32 %id, i32 1
  %flat = addrspacecast ptr addrspace(3) %row to ptr
  %never = icmp eq i32 %n, 123456789
  %p = select i1 %never, ptr %other, ptr %flat
  %from = getelementptr [4 x i64], ptr addrspace(1) %in, i32 %id
  call void @llvm.memcpy(ptr align 8 %p, ptr addrspace(1) align 8 %from, i64 32, i1 false)
  %second = getelementptr i32, ptr %p, i32 1
  %words = load <3 x i32>, ptr %second, align 4
  store <3 x i32> %words, ptr %p, align 8
  %all = load <4 x i64>, ptr %p, align 8
  %to = getelementptr <4 x i64>, ptr addrspace(1) %out, i32 %id
  store <4 x i64> %all, ptr addrspace(1) %to, align 8
  ret void
}
