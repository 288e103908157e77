; Kernels on which SelectionDAG is no reference: it disagrees with itself between levels, or fails
; the machine verifier.
target triple = "amdgcn-amd-amdhsa"

@lds = internal addrspace(3) global [64 x i64] poison, align 8

define amdgpu_kernel void @lane_reads_and_reduction(ptr addrspace(4) noalias %in, ptr addrspace(1) noalias %out, i32 %a0, i32 %a1, i32 %a2) #0 !reqd_work_group_size !0 {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %id
  %lmine = getelementptr i64, ptr addrspace(3) @lds, i32 %id
  store i64 5, ptr addrspace(3) %lmine, align 8
  %t1 = add i32 %id, %a0
  %t2 = mul i32 %t1, 1268383619
  %t3 = lshr i32 %t2, 15
  %t4 = xor i32 %t2, %t3
  %t5 = add i32 %id, %a1
  %t6 = mul i32 %t5, 270510521
  %t7 = lshr i32 %t6, 15
  %t8 = xor i32 %t6, %t7
  %t9 = add i32 %id, %a2
  %t10 = mul i32 %t9, 1123055969
  %t11 = lshr i32 %t10, 15
  %t12 = xor i32 %t10, %t11
  %t13 = add i32 %id, %a0
  %t14 = mul i32 %t13, 1660449963
  %t15 = lshr i32 %t14, 15
  %t16 = xor i32 %t14, %t15
  %t17 = icmp ult i32 %a0, %a1
  %t19 = icmp slt i32 %t4, 0
  %t21 = shl i32 %t8, 16
  %t22 = bitcast i32 %t21 to <2 x i16>
  %t23 = call <2 x i16> @llvm.amdgcn.readfirstlane.v2i16(<2 x i16> %t22)
  %t24 = bitcast <2 x i16> %t23 to i32
  %t26 = add i32 %t24, %t4
  %t28 = and i32 %t16, 1
  %t29 = icmp ult i32 %t28, 2
  %t31 = select i1 %t29, i32 -1, i32 %a2
  %t32 = call i32 @llvm.amdgcn.wave.reduce.add.i32(i32 %t31, i32 0)
  %t34 = sext i32 %t32 to i64
  %t35 = mul i64 %t34, 77777777777
  %t36 = atomicrmw umax ptr addrspace(1) %mine, i64 %t35 syncscope("agent") monotonic, align 8, !amdgpu.no.fine.grained.memory !1
  %t37 = lshr i64 %t36, 32
  %t38 = add i64 %t36, %t37
  %t39 = trunc i64 %t38 to i32
  %t41 = call i32 @llvm.amdgcn.ballot.i32(i1 %t17)
  %t42 = call i32 @llvm.ctpop.i32(i32 %t41)
  %t43 = sub i32 %t39, %t42
  %t46 = xor i32 %t32, %a1
  %t48 = call i32 @llvm.amdgcn.update.dpp.i32(i32 %t46, i32 %a2, i32 280, i32 15, i32 12, i1 true)
  %t50 = mul i32 %t26, 1
  %t51 = and i32 %t48, %t50
  store i32 %t51, ptr addrspace(3) %lmine, align 4
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %t53 = and i32 %t12, 31
  %t54 = getelementptr i64, ptr addrspace(3) @lds, i32 %t53
  %t55 = load i32, ptr addrspace(3) %t54, align 4
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %t59 = xor i32 %a1, %a2
  %t60 = add i32 %t32, %t59
  %t66 = zext i1 %t19 to i32
  %t67 = getelementptr i32, ptr addrspace(1) %mine, i32 2
  store i32 %t26, ptr addrspace(1) %t67, align 4
  %t68 = getelementptr i32, ptr addrspace(1) %mine, i32 3
  store i32 %t43, ptr addrspace(1) %t68, align 4
  %t69 = getelementptr i32, ptr addrspace(1) %mine, i32 4
  store i32 %t55, ptr addrspace(1) %t69, align 4
  %t70 = getelementptr i32, ptr addrspace(1) %mine, i32 5
  store i32 %t16, ptr addrspace(1) %t70, align 4
  %t71 = getelementptr i32, ptr addrspace(1) %mine, i32 6
  store i32 %t66, ptr addrspace(1) %t71, align 4
  %t72 = getelementptr i32, ptr addrspace(1) %mine, i32 7
  store i32 %t60, ptr addrspace(1) %t72, align 4
  ret void
}

define amdgpu_kernel void @whole_wave_scan_in_loop(ptr addrspace(4) noalias %in, ptr addrspace(1) noalias %out, i32 %a0, i32 %a1, i32 %a2) #0 !reqd_work_group_size !0 {
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %mine = getelementptr [8 x i32], ptr addrspace(1) %out, i32 %id
  %group = getelementptr i32, ptr addrspace(1) %out, i32 1000
  %lmine = getelementptr i64, ptr addrspace(3) @lds, i32 %id
  store i64 5, ptr addrspace(3) %lmine, align 8
  %t1 = add i32 %id, %a0
  %t2 = mul i32 %t1, 1277611145
  %t3 = lshr i32 %t2, 15
  %t4 = xor i32 %t2, %t3
  %t5 = add i32 %id, %a1
  %t6 = mul i32 %t5, 114264009
  %t7 = lshr i32 %t6, 15
  %t8 = xor i32 %t6, %t7
  %t9 = add i32 %id, %a2
  %t10 = mul i32 %t9, 374841983
  %t11 = lshr i32 %t10, 15
  %t12 = xor i32 %t10, %t11
  %t13 = add i32 %id, %a0
  %t14 = mul i32 %t13, 461783675
  %t15 = lshr i32 %t14, 15
  %t16 = xor i32 %t14, %t15
  %t17 = icmp ult i32 %a0, %a1
  %t19 = icmp slt i32 %t4, 0
  %t21 = sext i32 %a1 to i64
  %t22 = mul i64 %t21, 4294967297
  %t24 = sext i32 %a2 to i64
  %t25 = mul i64 %t24, 77777777777
  %t27 = call i64 @llvm.amdgcn.permlanex16.i64(i64 %t22, i64 %t25, i32 %a0, i32 5, i1 false, i1 false)
  %t28 = lshr i64 %t27, 32
  %t29 = add i64 %t27, %t28
  %t30 = trunc i64 %t29 to i32
  %t31 = call i32 @llvm.amdgcn.wave.reduce.and.i32(i32 %t30, i32 0)
  %t33 = add i32 %t31, %t4
  br i1 %t17, label %b34, label %b35
b34:
  %t43 = xor i32 %t8, %a2
  %t44 = and i32 %t43, 7
  %t45 = icmp eq i32 %t44, 1
  br i1 %t45, label %b38, label %b39
b38:
  %t49 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %t8)
  %t50 = call i32 asm "s_xor_b32 $0, $1, 77", "=s,s,~{scc}"(i32 %t49) convergent
  %t51 = and i32 %t50, 3
  br label %b46
b46:
  %d1.0 = phi i32 [ %t8, %b38 ], [ %t58, %b46 ]
  %c0.0 = phi i32 [ 0, %b38 ], [ %t60, %b46 ]
  %t55 = add i32 %c0.0, %c0.0
  %t56 = xor i32 %a0, %t55
  %t58 = add i32 %t56, %d1.0
  %t60 = add i32 %c0.0, 1
  %t61 = icmp ult i32 %c0.0, %t51
  br i1 %t61, label %b46, label %b47
b47:
  br label %b40
b39:
  %t66 = or i32 %a2, 1234567
  %t67 = and i32 %t66, 7
  %t68 = icmp ne i32 %t67, 2
  br i1 %t68, label %b62, label %b63
b62:
  %t72 = sext i32 %t16 to i64
  %t73 = mul i64 %t72, 4294967297
  %t74 = call i64 @llvm.amdgcn.readfirstlane.i64(i64 %t73)
  %t75 = lshr i64 %t74, 32
  %t76 = add i64 %t74, %t75
  %t77 = trunc i64 %t76 to i32
  %t78 = and i32 %t77, 3
  br label %b69
b69:
  %c0.1 = phi i32 [ 0, %b62 ], [ %t83, %b69 ]
  %t83 = add i32 %c0.1, 1
  %t84 = icmp ult i32 %c0.1, %t78
  br i1 %t84, label %b69, label %b70
b70:
  br label %b64
b63:
  br label %b64
b64:
  %t86 = and i32 %a0, 255
  %t87 = icmp ult i32 %t86, 1
  %t88 = zext i1 %t87 to i32
  %t89 = atomicrmw umax ptr addrspace(1) %group, i32 %t88 syncscope("agent") monotonic, align 4, !amdgpu.no.fine.grained.memory !1
  br label %b40
b40:
  %d2.0 = phi i32 [ %t12, %b47 ], [ %t89, %b64 ]
  br label %b36
b35:
  br label %b36
b36:
  %d2.1 = phi i32 [ %d2.0, %b40 ], [ %t12, %b35 ]
  %t93 = select i1 %t17, i32 %a0, i32 %a2
  %t94 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %t93)
  %t95 = call i32 asm "s_xor_b32 $0, $1, 77", "=s,s,~{scc}"(i32 %t94) convergent
  %t99 = and i32 %a2, 3
  %t100 = icmp ne i32 %t99, 1
  %t101 = sext i1 %t100 to i32
  %t102 = and i32 %t101, 3
  br label %b96
b96:
  %c0.2 = phi i32 [ 0, %b36 ], [ %t154, %b118 ]
  %d0.0 = phi i32 [ %t33, %b36 ], [ %d0.1, %b118 ]
  %t104 = call i32 @llvm.amdgcn.ballot.i32(i1 %t17)
  %t105 = call i32 @llvm.amdgcn.set.inactive.i32(i32 %t104, i32 7)
  %t106 = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %t105, i32 177, i32 15, i32 12, i1 true)
  %t107 = xor i32 %t105, %t106
  %t108 = call i32 @llvm.amdgcn.update.dpp.i32(i32 0, i32 %t107, i32 320, i32 10, i32 12, i1 false)
  %t109 = xor i32 %t107, %t108
  %t110 = call i32 @llvm.amdgcn.readlane.i32(i32 %t109, i32 31)
  %t111 = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %t110)
  store i32 %t111, ptr addrspace(3) %lmine, align 4
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %t113 = and i32 %c0.2, 31
  %t114 = getelementptr i64, ptr addrspace(3) @lds, i32 %t113
  %t115 = load i32, ptr addrspace(3) %t114, align 4
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %t121 = and i32 %d0.0, 255
  %t122 = icmp eq i32 %t121, 1
  %t123 = and i1 %t19, %t122
  br i1 %t123, label %b116, label %b117
b116:
  %t125 = trunc i32 %a1 to i16
  %t126 = atomicrmw add ptr addrspace(1) %mine, i16 %t125 syncscope("agent") monotonic, align 2, !amdgpu.no.fine.grained.memory !1
  %t127 = sext i16 %t126 to i32
  %t128 = and i32 %t127, 3
  %t129 = icmp ne i32 %t128, 1
  %t131 = and i32 %t95, 1023
  %t132 = getelementptr i32, ptr addrspace(4) %in, i32 %t131
  %t133 = load i32, ptr addrspace(4) %t132, align 4
  %t135 = sext i32 %a2 to i64
  %t136 = mul i64 %t135, 4294967297
  %t137 = atomicrmw umax ptr addrspace(3) %lmine, i64 %t136 syncscope("agent") monotonic, align 8, !amdgpu.no.fine.grained.memory !1
  %t138 = lshr i64 %t137, 32
  %t139 = add i64 %t137, %t138
  %t140 = trunc i64 %t139 to i32
  %t141 = select i1 %t129, i32 %t133, i32 %t140
  %t143 = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %t95)
  %t144 = call i32 asm "s_xor_b32 $0, $1, 77", "=s,s,~{scc}"(i32 %t143) convergent
  %t146 = add i32 %t144, %t141
  br label %b118
b117:
  %t148 = and i32 %a2, 1023
  %t149 = getelementptr i32, ptr addrspace(4) %in, i32 %t148
  %t150 = load i32, ptr addrspace(4) %t149, align 4
  %t152 = add i32 %t150, %t115
  br label %b118
b118:
  %d1.1 = phi i32 [ %t115, %b116 ], [ %t152, %b117 ]
  %d0.1 = phi i32 [ %t146, %b116 ], [ %d0.0, %b117 ]
  %t154 = add i32 %c0.2, 1
  %t155 = icmp ult i32 %c0.2, %t102
  br i1 %t155, label %b96, label %b97
b97:
  %t159 = xor i32 %a1, %a2
  %t160 = add i32 %t95, %t159
  %t166 = zext i1 %t19 to i32
  %t167 = getelementptr i32, ptr addrspace(1) %mine, i32 2
  store i32 %d0.1, ptr addrspace(1) %t167, align 4
  %t168 = getelementptr i32, ptr addrspace(1) %mine, i32 3
  store i32 %d1.1, ptr addrspace(1) %t168, align 4
  %t169 = getelementptr i32, ptr addrspace(1) %mine, i32 4
  store i32 %d2.1, ptr addrspace(1) %t169, align 4
  %t170 = getelementptr i32, ptr addrspace(1) %mine, i32 5
  store i32 %t16, ptr addrspace(1) %t170, align 4
  %t171 = getelementptr i32, ptr addrspace(1) %mine, i32 6
  store i32 %t166, ptr addrspace(1) %t171, align 4
  %t172 = getelementptr i32, ptr addrspace(1) %mine, i32 7
  store i32 %t160, ptr addrspace(1) %t172, align 4
  ret void
}

attributes #0 = { convergent "amdgpu-flat-work-group-size"="32,32" }

!0 = !{i32 32, i32 1, i32 1}
!1 = !{}
