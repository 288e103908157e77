; NOTE: utils/update_checks.py writes the check lines.
; RUN: %opt -mcpu=gfx1100 -burnish-scalar-inputs %s | FileCheck %s

define amdgpu_cs void @equal_inputs_phi_to_value(ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x) {
; CHECK-LABEL: define {{.*}}@equal_inputs_phi_to_value(
; CHECK-SAME: ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, 0
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: [[R0:%[0-9]+]] = getelementptr i8, ptr addrspace(4) %p, i32 %s
; CHECK-NEXT: store ptr addrspace(4) [[R0]], ptr addrspace(1) %g, align 8{{$}}
; CHECK-NEXT: ret void
  %c = icmp eq i32 %x, 0
  br i1 %c, label %left, label %right
left:
  %a = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %s
  br label %join
right:
  %b = getelementptr i8, ptr addrspace(4) %p, i32 %s
  br label %join
join:
  %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
  store ptr addrspace(4) %r, ptr addrspace(1) %g
  ret void
}

define amdgpu_cs void @equal_inputs_phi_to_value__load(ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x) {
; CHECK-LABEL: define {{.*}}@equal_inputs_phi_to_value__load(
; CHECK-SAME: ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, 0
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: [[R0:%[0-9]+]] = load <4 x i32>, ptr addrspace(4) %p, align 16{{$}}
; CHECK-NEXT: store <4 x i32> [[R0]], ptr addrspace(1) %g, align 16{{$}}
; CHECK-NEXT: ret void
  %c = icmp eq i32 %x, 0
  br i1 %c, label %left, label %right
left:
  %a = load <4 x i32>, ptr addrspace(4) %p
  br label %join
right:
  %b = load <4 x i32>, ptr addrspace(4) %p
  br label %join
join:
  %r = phi <4 x i32> [ %a, %left ], [ %b, %right ]
  store <4 x i32> %r, ptr addrspace(1) %g
  ret void
}

define amdgpu_cs void @equal_inputs_phi_to_value__not_different(ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x) {
; CHECK-LABEL: define {{.*}}@equal_inputs_phi_to_value__not_different(
; CHECK-SAME: ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, 0
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: %a = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %s
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: %b = getelementptr i8, ptr addrspace(4) %p, i32 4
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
; CHECK-NEXT: store ptr addrspace(4) %r, ptr addrspace(1) %g, align 8{{$}}
; CHECK-NEXT: ret void
  %c = icmp eq i32 %x, 0
  br i1 %c, label %left, label %right
left:
  %a = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %s
  br label %join
right:
  %b = getelementptr i8, ptr addrspace(4) %p, i32 4
  br label %join
join:
  %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
  store ptr addrspace(4) %r, ptr addrspace(1) %g
  ret void
}

define amdgpu_cs void @equal_inputs_phi_to_value__not_other_stride(ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x) {
; CHECK-LABEL: define {{.*}}@equal_inputs_phi_to_value__not_other_stride(
; CHECK-SAME: ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, 0
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: %a = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %s
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: %b = getelementptr i32, ptr addrspace(4) %p, i32 %s
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
; CHECK-NEXT: store ptr addrspace(4) %r, ptr addrspace(1) %g, align 8{{$}}
; CHECK-NEXT: ret void
  %c = icmp eq i32 %x, 0
  br i1 %c, label %left, label %right
left:
  %a = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %s
  br label %join
right:
  %b = getelementptr i32, ptr addrspace(4) %p, i32 %s
  br label %join
join:
  %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
  store ptr addrspace(4) %r, ptr addrspace(1) %g
  ret void
}

define amdgpu_cs void @equal_inputs_phi_to_value__not_uniform_join(ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x) {
; CHECK-LABEL: define {{.*}}@equal_inputs_phi_to_value__not_uniform_join(
; CHECK-SAME: ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %s, 0
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: %a = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %s
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: %b = getelementptr i8, ptr addrspace(4) %p, i32 %s
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
; CHECK-NEXT: store ptr addrspace(4) %r, ptr addrspace(1) %g, align 8{{$}}
; CHECK-NEXT: ret void
  %c = icmp eq i32 %s, 0
  br i1 %c, label %left, label %right
left:
  %a = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %s
  br label %join
right:
  %b = getelementptr i8, ptr addrspace(4) %p, i32 %s
  br label %join
join:
  %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
  store ptr addrspace(4) %r, ptr addrspace(1) %g
  ret void
}

define amdgpu_cs void @equal_inputs_phi_to_value__not_divergent(ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x) {
; CHECK-LABEL: define {{.*}}@equal_inputs_phi_to_value__not_divergent(
; CHECK-SAME: ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, 0
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: %a = getelementptr i8, ptr addrspace(4) %p, i32 %x
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: %b = getelementptr i8, ptr addrspace(4) %p, i32 %x
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
; CHECK-NEXT: store ptr addrspace(4) %r, ptr addrspace(1) %g, align 8{{$}}
; CHECK-NEXT: ret void
  %c = icmp eq i32 %x, 0
  br i1 %c, label %left, label %right
left:
  %a = getelementptr i8, ptr addrspace(4) %p, i32 %x
  br label %join
right:
  %b = getelementptr i8, ptr addrspace(4) %p, i32 %x
  br label %join
join:
  %r = phi ptr addrspace(4) [ %a, %left ], [ %b, %right ]
  store ptr addrspace(4) %r, ptr addrspace(1) %g
  ret void
}

define amdgpu_cs void @equal_inputs_phi_to_value__not_changing_memory(ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x) {
; CHECK-LABEL: define {{.*}}@equal_inputs_phi_to_value__not_changing_memory(
; CHECK-SAME: ptr addrspace(4) inreg %p, ptr addrspace(1) inreg %g, i32 inreg %s, i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, 0
; CHECK-NEXT: br i1 %c, label %left, label %right
; CHECK-EMPTY:
; CHECK-NEXT: left:
; CHECK-NEXT: %a = load i32, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: right:
; CHECK-NEXT: %b = load i32, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: br label %join
; CHECK-EMPTY:
; CHECK-NEXT: join:
; CHECK-NEXT: %r = phi i32 [ %a, %left ], [ %b, %right ]
; CHECK-NEXT: store i32 %r, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: ret void
  %c = icmp eq i32 %x, 0
  br i1 %c, label %left, label %right
left:
  %a = load i32, ptr addrspace(1) %g
  br label %join
right:
  %b = load i32, ptr addrspace(1) %g
  br label %join
join:
  %r = phi i32 [ %a, %left ], [ %b, %right ]
  store i32 %r, ptr addrspace(1) %g
  ret void
}

define amdgpu_cs void @compared_value_to_read_lane(ptr addrspace(1) inreg %g, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@compared_value_to_read_lane(
; CHECK-SAME: ptr addrspace(1) inreg %g, i32 %x, i32 %y)
; CHECK-NEXT: %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, %first
; CHECK-NEXT: br i1 %c, label %body, label %end
; CHECK-EMPTY:
; CHECK-NEXT: body:
; CHECK-NEXT: [[R0:%[0-9]+]] = inttoptr i32 %first to ptr addrspace(6)
; CHECK-NEXT: %v = load i32, ptr addrspace(6) [[R0]], align 4{{$}}
; CHECK-NEXT: store i32 %v, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: br label %end
; CHECK-EMPTY:
; CHECK-NEXT: end:
; CHECK-NEXT: ret void
  %p = inttoptr i32 %x to ptr addrspace(6)
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %c = icmp eq i32 %x, %first
  br i1 %c, label %body, label %end
body:
  %v = load i32, ptr addrspace(6) %p
  store i32 %v, ptr addrspace(1) %g
  br label %end
end:
  ret void
}

define amdgpu_cs void @compared_value_to_read_lane__itself(ptr addrspace(1) inreg %g, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@compared_value_to_read_lane__itself(
; CHECK-SAME: ptr addrspace(1) inreg %g, i32 %x, i32 %y)
; CHECK-NEXT: %z = add i32 %y, 1
; CHECK-NEXT: %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, %first
; CHECK-NEXT: br i1 %c, label %body, label %end
; CHECK-EMPTY:
; CHECK-NEXT: body:
; CHECK-NEXT: %v = add i32 %first, %z
; CHECK-NEXT: store i32 %v, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: br label %end
; CHECK-EMPTY:
; CHECK-NEXT: end:
; CHECK-NEXT: ret void
  %z = add i32 %y, 1
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %c = icmp eq i32 %x, %first
  br i1 %c, label %body, label %end
body:
  %v = add i32 %x, %z
  store i32 %v, ptr addrspace(1) %g
  br label %end
end:
  ret void
}

define amdgpu_cs void @compared_value_to_read_lane__not_unequal(ptr addrspace(1) inreg %g, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@compared_value_to_read_lane__not_unequal(
; CHECK-SAME: ptr addrspace(1) inreg %g, i32 %x, i32 %y)
; CHECK-NEXT: %p = inttoptr i32 %x to ptr addrspace(6)
; CHECK-NEXT: %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %c = icmp ne i32 %x, %first
; CHECK-NEXT: br i1 %c, label %body, label %end
; CHECK-EMPTY:
; CHECK-NEXT: body:
; CHECK-NEXT: %v = load i32, ptr addrspace(6) %p, align 4{{$}}
; CHECK-NEXT: store i32 %v, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: br label %end
; CHECK-EMPTY:
; CHECK-NEXT: end:
; CHECK-NEXT: ret void
  %p = inttoptr i32 %x to ptr addrspace(6)
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %c = icmp ne i32 %x, %first
  br i1 %c, label %body, label %end
body:
  %v = load i32, ptr addrspace(6) %p
  store i32 %v, ptr addrspace(1) %g
  br label %end
end:
  ret void
}

define amdgpu_cs void @compared_value_to_read_lane__not_other_edge(ptr addrspace(1) inreg %g, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@compared_value_to_read_lane__not_other_edge(
; CHECK-SAME: ptr addrspace(1) inreg %g, i32 %x, i32 %y)
; CHECK-NEXT: %p = inttoptr i32 %x to ptr addrspace(6)
; CHECK-NEXT: %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, %first
; CHECK-NEXT: br i1 %c, label %end, label %body
; CHECK-EMPTY:
; CHECK-NEXT: body:
; CHECK-NEXT: %v = load i32, ptr addrspace(6) %p, align 4{{$}}
; CHECK-NEXT: store i32 %v, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: br label %end
; CHECK-EMPTY:
; CHECK-NEXT: end:
; CHECK-NEXT: ret void
  %p = inttoptr i32 %x to ptr addrspace(6)
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %c = icmp eq i32 %x, %first
  br i1 %c, label %end, label %body
body:
  %v = load i32, ptr addrspace(6) %p
  store i32 %v, ptr addrspace(1) %g
  br label %end
end:
  ret void
}

define amdgpu_cs void @compared_value_to_read_lane__not_second_vector(ptr addrspace(1) inreg %g, i32 %x, i32 %y) {
; CHECK-LABEL: define {{.*}}@compared_value_to_read_lane__not_second_vector(
; CHECK-SAME: ptr addrspace(1) inreg %g, i32 %x, i32 %y)
; CHECK-NEXT: %z = add i32 %x, %y
; CHECK-NEXT: %p = inttoptr i32 %z to ptr addrspace(6)
; CHECK-NEXT: %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, %first
; CHECK-NEXT: br i1 %c, label %body, label %end
; CHECK-EMPTY:
; CHECK-NEXT: body:
; CHECK-NEXT: %v = load i32, ptr addrspace(6) %p, align 4{{$}}
; CHECK-NEXT: store i32 %v, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: br label %end
; CHECK-EMPTY:
; CHECK-NEXT: end:
; CHECK-NEXT: ret void
  %z = add i32 %x, %y
  %p = inttoptr i32 %z to ptr addrspace(6)
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %c = icmp eq i32 %x, %first
  br i1 %c, label %body, label %end
body:
  %v = load i32, ptr addrspace(6) %p
  store i32 %v, ptr addrspace(1) %g
  br label %end
end:
  ret void
}

define amdgpu_cs void @compared_value_to_read_lane__not_other_lane(ptr addrspace(1) inreg %g, i32 %x) {
; CHECK-LABEL: define {{.*}}@compared_value_to_read_lane__not_other_lane(
; CHECK-SAME: ptr addrspace(1) inreg %g, i32 %x)
; CHECK-NEXT: %first = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: %c = icmp eq i32 %x, %first
; CHECK-NEXT: br i1 %c, label %body, label %end
; CHECK-EMPTY:
; CHECK-NEXT: body:
; CHECK-NEXT: %v = call i32 @llvm.amdgcn.readlane.i32(i32 %x, i32 5)
; CHECK-NEXT: store i32 %v, ptr addrspace(1) %g, align 4{{$}}
; CHECK-NEXT: br label %end
; CHECK-EMPTY:
; CHECK-NEXT: end:
; CHECK-NEXT: ret void
  %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
  %c = icmp eq i32 %x, %first
  br i1 %c, label %body, label %end
body:
  %v = call i32 @llvm.amdgcn.readlane(i32 %x, i32 5)
  store i32 %v, ptr addrspace(1) %g
  br label %end
end:
  ret void
}

define amdgpu_ps <4 x i32> @marked_address_to_first_lane(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: [[R1:%[0-9]+]] = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 [[R0]], !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %v = load <4 x i32>, ptr addrspace(4) [[R1]], align 16{{$}}
; CHECK-NEXT: ret <4 x i32> %v
  %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !0
  %v = load <4 x i32>, ptr addrspace(4) %a
  ret <4 x i32> %v
}

define amdgpu_ps <4 x i32> @marked_address_to_first_lane__first_kill(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__first_kill(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: call void @llvm.amdgcn.kill(i1 %c)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: [[R1:%[0-9]+]] = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 [[R0]], !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %v = load <4 x i32>, ptr addrspace(4) [[R1]], align 16{{$}}
; CHECK-NEXT: ret <4 x i32> %v
  call void @llvm.amdgcn.kill(i1 %c)
  %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !0
  %v = load <4 x i32>, ptr addrspace(4) %a
  ret <4 x i32> %v
}

define amdgpu_ps <4 x i32> @marked_address_to_first_lane__not_marked(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__not_marked(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x
; CHECK-NEXT: %v = load <4 x i32>, ptr addrspace(4) %a, align 16{{$}}
; CHECK-NEXT: ret <4 x i32> %v
  %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x
  %v = load <4 x i32>, ptr addrspace(4) %a
  ret <4 x i32> %v
}

define amdgpu_ps <4 x i32> @marked_address_to_first_lane__not_global(ptr addrspace(1) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__not_global(
; CHECK-SAME: ptr addrspace(1) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: %a = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %x, !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %v = load <4 x i32>, ptr addrspace(1) %a, align 16{{$}}
; CHECK-NEXT: ret <4 x i32> %v
  %a = getelementptr <4 x i32>, ptr addrspace(1) %p, i32 %x, !amdgpu.uniform !0
  %v = load <4 x i32>, ptr addrspace(1) %a
  ret <4 x i32> %v
}

define amdgpu_ps i16 @marked_address_to_first_lane__not_short(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__not_short(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: %a = getelementptr i16, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %v = load i16, ptr addrspace(4) %a, align 2{{$}}
; CHECK-NEXT: ret i16 %v
  %a = getelementptr i16, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !0
  %v = load i16, ptr addrspace(4) %a
  ret i16 %v
}

define amdgpu_ps <4 x i32> @marked_address_to_first_lane__not_other_block(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__not_other_block(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: br label %next
; CHECK-EMPTY:
; CHECK-NEXT: next:
; CHECK-NEXT: %v = load <4 x i32>, ptr addrspace(4) %a, align 16{{$}}
; CHECK-NEXT: ret <4 x i32> %v
  %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !0
  br label %next
next:
  %v = load <4 x i32>, ptr addrspace(4) %a
  ret <4 x i32> %v
}

define amdgpu_ps <4 x i32> @marked_address_to_first_lane__not_after_kill(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__not_after_kill(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: br label %next
; CHECK-EMPTY:
; CHECK-NEXT: next:
; CHECK-NEXT: call void @llvm.amdgcn.kill(i1 %c)
; CHECK-NEXT: %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %v = load <4 x i32>, ptr addrspace(4) %a, align 16{{$}}
; CHECK-NEXT: ret <4 x i32> %v
  br label %next
next:
  call void @llvm.amdgcn.kill(i1 %c)
  %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !0
  %v = load <4 x i32>, ptr addrspace(4) %a
  ret <4 x i32> %v
}

define amdgpu_ps <4 x i32> @marked_address_to_first_lane__not_whole_wave(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__not_whole_wave(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %w = call i32 @llvm.amdgcn.strict.wwm.i32(i32 %x)
; CHECK-NEXT: %v = load <4 x i32>, ptr addrspace(4) %a, align 16{{$}}
; CHECK-NEXT: ret <4 x i32> %v
  %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !0
  %w = call i32 @llvm.amdgcn.strict.wwm(i32 %x)
  %v = load <4 x i32>, ptr addrspace(4) %a
  ret <4 x i32> %v
}

define amdgpu_ps <4 x i32> @marked_address_to_first_lane__not_from_loop(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__not_from_loop(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: br label %loop
; CHECK-EMPTY:
; CHECK-NEXT: loop:
; CHECK-NEXT: %i = add i32 %x, 1
; CHECK-NEXT: br i1 %c, label %loop, label %exit
; CHECK-EMPTY:
; CHECK-NEXT: exit:
; CHECK-NEXT: %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %i, !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %v = load <4 x i32>, ptr addrspace(4) %a, align 16{{$}}
; CHECK-NEXT: ret <4 x i32> %v
  br label %loop
loop:
  %i = add i32 %x, 1
  br i1 %c, label %loop, label %exit
exit:
  %a = getelementptr <4 x i32>, ptr addrspace(4) %p, i32 %i, !amdgpu.uniform !0
  %v = load <4 x i32>, ptr addrspace(4) %a
  ret <4 x i32> %v
}

define amdgpu_ps i32 @marked_address_to_first_lane__again_after_kill(ptr addrspace(4) inreg %p, i32 %x) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__again_after_kill(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x)
; CHECK-NEXT: [[R0:%[0-9]+]] = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: [[R1:%[0-9]+]] = lshr i32 [[R0]], 8
; CHECK-NEXT: [[R2:%[0-9]+]] = getelementptr i32, ptr addrspace(4) %p, i32 [[R1]], !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %v = load i32, ptr addrspace(4) [[R2]], align 4{{$}}
; CHECK-NEXT: %c = icmp eq i32 %x, %v
; CHECK-NEXT: call void @llvm.amdgcn.kill(i1 %c)
; CHECK-NEXT: [[R3:%[0-9]+]] = call i32 @llvm.amdgcn.readfirstlane.i32(i32 %x)
; CHECK-NEXT: [[R4:%[0-9]+]] = getelementptr i32, ptr addrspace(4) %p, i32 [[R3]], !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %w = load i32, ptr addrspace(4) [[R4]], align 4{{$}}
; CHECK-NEXT: ret i32 %w
  %row = lshr i32 %x, 8
  %a = getelementptr i32, ptr addrspace(4) %p, i32 %row, !amdgpu.uniform !0
  %v = load i32, ptr addrspace(4) %a
  %c = icmp eq i32 %x, %v
  call void @llvm.amdgcn.kill(i1 %c)
  %b = getelementptr i32, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !0
  %w = load i32, ptr addrspace(4) %b
  ret i32 %w
}

define amdgpu_gs i32 @marked_address_to_first_lane__not_after_geometry_kill(ptr addrspace(4) inreg %p, i32 %x, i1 %c) {
; CHECK-LABEL: define {{.*}}@marked_address_to_first_lane__not_after_geometry_kill(
; CHECK-SAME: ptr addrspace(4) inreg %p, i32 %x, i1 %c)
; CHECK-NEXT: call void @llvm.amdgcn.kill(i1 %c)
; CHECK-NEXT: %a = getelementptr i32, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !{{[0-9]+}}
; CHECK-NEXT: %v = load i32, ptr addrspace(4) %a, align 4{{$}}
; CHECK-NEXT: ret i32 %v
  call void @llvm.amdgcn.kill(i1 %c)
  %a = getelementptr i32, ptr addrspace(4) %p, i32 %x, !amdgpu.uniform !0
  %v = load i32, ptr addrspace(4) %a
  ret i32 %v
}

!0 = !{}
