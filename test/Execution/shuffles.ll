; CPUS: gfx900,gfx942,gfx1030,gfx1100,gfx1200
target triple = "amdgcn-amd-amdhsa"

define i32 @butterfly(i32 %x0) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %group = and i32 %lane, -32
  %end = add i32 %group, 32
  %other0 = xor i32 %lane, 16
  %inside0 = icmp slt i32 %other0, %end
  %source0 = select i1 %inside0, i32 %other0, i32 %lane
  %address0 = shl i32 %source0, 2
  %y0 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address0, i32 %x0)
  %x1 = add i32 %y0, %x0
  %other1 = xor i32 %lane, 8
  %inside1 = icmp slt i32 %other1, %end
  %source1 = select i1 %inside1, i32 %other1, i32 %lane
  %address1 = shl i32 %source1, 2
  %y1 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address1, i32 %x1)
  %x2 = sub i32 %y1, %x1
  %other2 = xor i32 %lane, 4
  %inside2 = icmp slt i32 %other2, %end
  %source2 = select i1 %inside2, i32 %other2, i32 %lane
  %address2 = shl i32 %source2, 2
  %y2 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address2, i32 %x2)
  %x3 = add i32 %y2, %x2
  %other3 = xor i32 %lane, 2
  %inside3 = icmp slt i32 %other3, %end
  %source3 = select i1 %inside3, i32 %other3, i32 %lane
  %address3 = shl i32 %source3, 2
  %y3 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address3, i32 %x3)
  %x4 = sub i32 %y3, %x3
  %other4 = xor i32 %lane, 1
  %inside4 = icmp slt i32 %other4, %end
  %source4 = select i1 %inside4, i32 %other4, i32 %lane
  %address4 = shl i32 %source4, 2
  %y4 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address4, i32 %x4)
  %x5 = add i32 %y4, %x4
  ret i32 %x5
}

define i32 @mirrors(i32 %x0) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %group = and i32 %lane, -64
  %end = add i32 %group, 64
  %other0 = xor i32 %lane, 7
  %inside0 = icmp slt i32 %other0, %end
  %source0 = select i1 %inside0, i32 %other0, i32 %lane
  %address0 = shl i32 %source0, 2
  %y0 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address0, i32 %x0)
  %x1 = add i32 %y0, %x0
  %other1 = xor i32 %lane, 15
  %inside1 = icmp slt i32 %other1, %end
  %source1 = select i1 %inside1, i32 %other1, i32 %lane
  %address1 = shl i32 %source1, 2
  %y1 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address1, i32 %x1)
  %x2 = sub i32 %y1, %x1
  %other2 = xor i32 %lane, 32
  %inside2 = icmp slt i32 %other2, %end
  %source2 = select i1 %inside2, i32 %other2, i32 %lane
  %address2 = shl i32 %source2, 2
  %y2 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address2, i32 %x2)
  %x3 = add i32 %y2, %x2
  ret i32 %x3
}

define i32 @broadcasts(i32 %x0) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %group = and i32 %lane, -32
  %end = add i32 %group, 32
  %other0 = or i32 %lane, 3
  %inside0 = icmp slt i32 %other0, %end
  %source0 = select i1 %inside0, i32 %other0, i32 %lane
  %address0 = shl i32 %source0, 2
  %y0 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address0, i32 %x0)
  %x1 = add i32 %y0, %x0
  %other1 = or i32 %lane, 15
  %inside1 = icmp slt i32 %other1, %end
  %source1 = select i1 %inside1, i32 %other1, i32 %lane
  %address1 = shl i32 %source1, 2
  %y1 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address1, i32 %x1)
  %x2 = sub i32 %y1, %x1
  %other2 = and i32 %lane, -32
  %inside2 = icmp slt i32 %other2, %end
  %source2 = select i1 %inside2, i32 %other2, i32 %lane
  %address2 = shl i32 %source2, 2
  %y2 = call i32 @llvm.amdgcn.ds.bpermute(i32 %address2, i32 %x2)
  %x3 = add i32 %y2, %x2
  ret i32 %x3
}

define i32 @row_rotation(i32 %x) {
  %low = call i32 @llvm.amdgcn.mbcnt.lo(i32 -1, i32 0)
  %lane = call i32 @llvm.amdgcn.mbcnt.hi(i32 -1, i32 %low)
  %row = and i32 %lane, -16
  %ahead = add i32 %lane, 3
  %within = and i32 %ahead, 15
  %source = or i32 %row, %within
  %address = shl i32 %source, 2
  %r = call i32 @llvm.amdgcn.ds.bpermute(i32 %address, i32 %x)
  ret i32 %r
}

; The moved sum needs no canonicalize, so the move folds into the maximum.
define float @row_maximum(float %x) {
  %sum = fadd float %x, 1.0
  %moved = call float @llvm.amdgcn.update.dpp.f32(float poison, float %sum, i32 273, i32 15, i32 15, i1 true)
  %r = call float @llvm.maxnum.f32(float %sum, float %moved)
  ret float %r
}
