; CPUS: gfx900,gfx1100
target triple = "amdgcn-amd-amdhsa"

; The uniform boolean is in a VGPR, and one value on both edges of a divergent join.
define i32 @same_vector_boolean_on_both_edges(i32 %x, i32 inreg %u) {
entry:
  %m = and i32 %u, 65535
  %f = uitofp i32 %m to float
  %h = fmul float %f, 1.5
  %n = fptoui float %h to i32
  %c = trunc i32 %n to i1
  %s0 = insertvalue { i1, i32 } poison, i1 %c, 0
  %s1 = insertvalue { i1, i32 } %s0, i32 %x, 1
  %b = and i32 %x, 1
  %d = icmp eq i32 %b, 0
  br i1 %d, label %then, label %join
then:
  %y = mul i32 %x, 3
  %s2 = insertvalue { i1, i32 } %s1, i32 %y, 1
  br label %join
join:
  %s = phi { i1, i32 } [ %s1, %entry ], [ %s2, %then ]
  %p = extractvalue { i1, i32 } %s, 0
  %v = extractvalue { i1, i32 } %s, 1
  %r = select i1 %p, i32 %v, i32 77
  ret i32 %r
}

; The compare feeds a whole-wave value, so it runs with every lane on.
define amdgpu_kernel void @whole_wave_compare_in_phi(ptr addrspace(1) %out) {
entry:
  %t = call i32 @llvm.amdgcn.workitem.id.x()
  %b = and i32 %t, 1
  %d = icmp eq i32 %b, 0
  %old = icmp eq i32 %t, 3
  br i1 %d, label %then, label %join
then:
  %lane = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %c = icmp ugt i32 %lane, 15
  %in = call i32 @llvm.amdgcn.set.inactive.i32(i32 %t, i32 0)
  %s = select i1 %c, i32 %in, i32 0
  %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %s)
  br label %join
join:
  %p = phi i1 [ %old, %entry ], [ %c, %then ]
  %v = phi i32 [ 1000, %entry ], [ %w, %then ]
  %r = select i1 %p, i32 %v, i32 77
  %q = getelementptr i32, ptr addrspace(1) %out, i32 %t
  store i32 %r, ptr addrspace(1) %q
  ret void
}

; NEEDS: short_whole_wave_value_to_word -mcpu=gfx1100
define i16 @whole_wave_short(i16 inreg %x, i16 %y) {
  %r = call i16 @llvm.amdgcn.strict.wwm(i16 %x)
  %sum = add i16 %r, %y
  ret i16 %sum
}

; Only lane 0 takes the second trip.
; NEEDS: loop_exit_copy_to_pinned_move -mcpu=gfx900
define amdgpu_kernel void @reduction_after_loop(ptr addrspace(1) %out) "amdgpu-flat-work-group-size"="32,32" !reqd_work_group_size !0 {
entry:
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %r = call i32 @llvm.amdgcn.wave.reduce.umax(i32 %id, i32 0)
  %next = add i32 %i, 1
  %again = icmp eq i32 %i, %id
  br i1 %again, label %loop, label %exit
exit:
  %p = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %r, ptr addrspace(1) %p
  ret void
}

!0 = !{i32 32, i32 1, i32 1}

define i64 @scalar_sum_after_loop(i32 %x, i32 %n) convergent {
entry:
  %count = and i32 %n, 3
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %most = call i32 @llvm.amdgcn.wave.reduce.umax(i32 %x, i32 0)
  %wide = zext i32 %most to i64
  %sum = add i64 %wide, 4294967000
  %next = add i32 %i, 1
  %more = icmp ult i32 %i, %count
  br i1 %more, label %loop, label %exit
exit:
  ret i64 %sum
}
