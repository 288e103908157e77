; NOTE: utils/update_checks.py writes the check lines.
; RUN: %llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx942 %s -o - | FileCheck %s

@tile = addrspace(3) global [1024 x <4 x half>] poison

; The next tile is loaded during the products, and then stored to LDS.
define amdgpu_kernel void @prefetched_tile(ptr addrspace(1) noalias %to, ptr addrspace(1) noalias %from, i32 %count) #0 {
; CHECK-LABEL: {{^}}prefetched_tile:
; CHECK-NEXT: ; %bb.0:
; CHECK-NEXT: s_load_dword s6, s[4:5], 0x10
; CHECK-NEXT: s_load_dwordx4 s[0:3], s[4:5], 0x0
; CHECK-NEXT: v_and_b32_e32 v32, 0x3ff, v0
; CHECK-NEXT: v_mov_b32_e32 v0, 0x3c003c00
; CHECK-NEXT: v_mov_b32_e32 v2, 0x40004000
; CHECK-NEXT: v_lshlrev_b32_e32 v33, 4, v32
; CHECK-NEXT: v_mov_b32_e32 v1, v0
; CHECK-NEXT: v_mov_b32_e32 v3, v2
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: s_and_b32 s4, s6, 1
; CHECK-NEXT: ds_write_b128 v33, v[0:3]
; CHECK-NEXT: v_lshl_add_u32 v34, v32, 4, 8
; CHECK-NEXT: s_mov_b32 s5, 0
; CHECK-NEXT: v_mov_b64_e32 v[0:1], 0
; CHECK-NEXT: v_mov_b64_e32 v[2:3], 0
; CHECK-NEXT: v_mov_b64_e32 v[4:5], 0
; CHECK-NEXT: v_mov_b64_e32 v[6:7], 0
; CHECK-NEXT: v_mov_b64_e32 v[8:9], 0
; CHECK-NEXT: v_mov_b64_e32 v[10:11], 0
; CHECK-NEXT: v_mov_b64_e32 v[12:13], 0
; CHECK-NEXT: v_mov_b64_e32 v[14:15], 0
; CHECK-NEXT: v_mov_b64_e32 v[16:17], 0
; CHECK-NEXT: v_mov_b64_e32 v[18:19], 0
; CHECK-NEXT: v_mov_b64_e32 v[20:21], 0
; CHECK-NEXT: v_mov_b64_e32 v[22:23], 0
; CHECK-NEXT: v_mov_b64_e32 v[24:25], 0
; CHECK-NEXT: v_mov_b64_e32 v[26:27], 0
; CHECK-NEXT: v_mov_b64_e32 v[28:29], 0
; CHECK-NEXT: v_mov_b64_e32 v[30:31], 0
; CHECK-NEXT: .LBB{{[0-9]+}}_1:
; CHECK-NEXT: ; =>This Inner Loop Header:
; CHECK-NEXT: global_load_dwordx4 v[40:43], v34, s[2:3] offset:-8
; CHECK-NEXT: ds_read_b128 v[36:39], v33
; CHECK-NEXT: s_add_i32 s5, s5, 1
; CHECK-NEXT: s_add_u32 s2, s2, 16
; CHECK-NEXT: s_addc_u32 s3, s3, 0
; CHECK-NEXT: s_cmp_le_u32 s5, s4
; CHECK-NEXT: s_barrier
; CHECK-NEXT: s_waitcnt lgkmcnt(0)
; CHECK-NEXT: v_mfma_f32_32x32x8_f16 v[0:15], v[36:37], v[36:37], v[0:15]
; CHECK-NEXT: v_mfma_f32_32x32x8_f16 v[16:31], v[38:39], v[36:37], v[16:31]
; CHECK-NEXT: v_mfma_f32_32x32x8_f16 v[0:15], v[36:37], v[38:39], v[0:15]
; CHECK-NEXT: v_mfma_f32_32x32x8_f16 v[16:31], v[38:39], v[38:39], v[16:31]
; CHECK-NEXT: s_waitcnt vmcnt(0)
; CHECK-NEXT: ds_write_b128 v33, v[40:43]
; CHECK-NEXT: s_cbranch_scc1 .LBB{{[0-9]+}}_1
; CHECK-NEXT: ; %bb.2:
; CHECK-NEXT: v_lshlrev_b32_e32 v32, 7, v32
; CHECK-NEXT: s_nop 5
; CHECK-NEXT: global_store_dwordx4 v32, v[0:3], s[0:1]
; CHECK-NEXT: global_store_dwordx4 v32, v[4:7], s[0:1] offset:16
; CHECK-NEXT: global_store_dwordx4 v32, v[8:11], s[0:1] offset:32
; CHECK-NEXT: global_store_dwordx4 v32, v[12:15], s[0:1] offset:48
; CHECK-NEXT: global_store_dwordx4 v32, v[16:19], s[0:1] offset:64
; CHECK-NEXT: global_store_dwordx4 v32, v[20:23], s[0:1] offset:80
; CHECK-NEXT: global_store_dwordx4 v32, v[24:27], s[0:1] offset:96
; CHECK-NEXT: global_store_dwordx4 v32, v[28:31], s[0:1] offset:112
; CHECK-NEXT: s_endpgm
entry:
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
  %trips = and i32 %count, 1
  %slot0 = getelementptr [2 x <4 x half>], ptr addrspace(3) @tile, i32 %lane, i32 0
  store <4 x half> splat (half 1.0), ptr addrspace(3) %slot0
  %slot1 = getelementptr [2 x <4 x half>], ptr addrspace(3) @tile, i32 %lane, i32 1
  store <4 x half> splat (half 2.0), ptr addrspace(3) %slot1
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %c0 = phi <16 x float> [ zeroinitializer, %entry ], [ %d0, %loop ]
  %c1 = phi <16 x float> [ zeroinitializer, %entry ], [ %d1, %loop ]
  %row = add i32 %lane, %i
  %p0 = getelementptr [2 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 0
  %new0 = load <4 x half>, ptr addrspace(1) %p0
  %x0 = load <4 x half>, ptr addrspace(3) %slot0
  %p1 = getelementptr [2 x <4 x half>], ptr addrspace(1) %from, i32 %row, i32 1
  %new1 = load <4 x half>, ptr addrspace(1) %p1
  %x1 = load <4 x half>, ptr addrspace(3) %slot1
  %e0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x0, <16 x float> %c0, i32 0, i32 0, i32 0)
  %d0 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x0, <4 x half> %x1, <16 x float> %e0, i32 0, i32 0, i32 0)
  %e1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x0, <16 x float> %c1, i32 0, i32 0, i32 0)
  %d1 = call <16 x float> @llvm.amdgcn.mfma.f32.32x32x8f16(<4 x half> %x1, <4 x half> %x1, <16 x float> %e1, i32 0, i32 0, i32 0)
  call void @llvm.amdgcn.s.barrier()
  store <4 x half> %new0, ptr addrspace(3) %slot0
  store <4 x half> %new1, ptr addrspace(3) %slot1
  %next = add i32 %i, 1
  %more = icmp ule i32 %next, %trips
  br i1 %more, label %loop, label %done
done:
  %q0 = getelementptr [2 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 0
  store <16 x float> %d0, ptr addrspace(1) %q0
  %q1 = getelementptr [2 x <16 x float>], ptr addrspace(1) %to, i32 %lane, i32 1
  store <16 x float> %d1, ptr addrspace(1) %q1
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="128,128" "amdgpu-agpr-alloc"="0" }
