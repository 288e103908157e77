; CPUS: gfx1100,gfx900,gfx1200
target triple = "amdgcn-amd-amdhsa"

define i32 @flagged_add(ptr addrspace(1) inreg %buffer, i32 %a, i32 %b) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %x = and i32 %a, 4092
  %o = add nuw i32 %x, 20
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

; Each part alone would be rounded down.
define i32 @misaligned_parts(ptr addrspace(1) inreg %buffer, i32 %a, i32 %b) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %m = and i32 %a, 4092
  %x = xor i32 %m, 2
  %o = add nuw i32 %x, 2
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

define i32 @scaled_index(ptr addrspace(1) inreg %buffer, i32 %a, i32 %b) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %i = lshr i32 %a, 24
  %j = add i32 %i, 3
  %o = mul i32 %j, 12
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

define i32 @remainder(ptr addrspace(1) inreg %buffer, i32 %a, i32 %b) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %x = and i32 %a, 4092
  %o = add i32 %x, 16777232
  %p = add i32 %x, 16783296
  %l = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %p, i32 0)
  %v = sub i32 %l, %r
  ret i32 %v
}

define i32 @large_constant(ptr addrspace(1) inreg %buffer, i32 %a, i32 %b) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 16777232, i32 0)
  ret i32 %v
}

; x is negative, and the sums are mostly in range.
; NEEDS: wrapping_offset_to_opaque -mcpu=gfx1100
define i32 @sum_wraps(ptr addrspace(1) inreg %buffer, i32 %a, i32 inreg %b) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %m = and i32 %a, 4092
  %x = or i32 %m, -4096
  %y = and i32 %b, 8188
  %o = add i32 %x, %y
  %p = add i32 %x, 5000
  %l = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  %r = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %p, i32 0)
  %v = sub i32 %l, %r
  ret i32 %v
}

define i32 @phi_arms(ptr addrspace(1) inreg %buffer, i32 %a, i32 %b) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %x = and i32 %a, 1020
  %c = icmp ult i32 %a, %b
  br i1 %c, label %left, label %right
left:
  %i = add nuw i32 %x, 1024
  br label %join
right:
  %y = udiv i32 %b, 8388609
  %z = shl i32 %y, 2
  %j = add i32 %z, 1024
  br label %join
join:
  %o = phi i32 [ %i, %left ], [ %j, %right ]
  %v = call i32 @llvm.amdgcn.s.buffer.load.i32(<4 x i32> %desc, i32 %o, i32 0)
  ret i32 %v
}

define i32 @raw_access(ptr addrspace(8) inreg %buffer, i32 %a, i32 %b) {
  %i = and i32 %a, 127
  %j = add i32 %i, 500
  %o = mul i32 %j, 12
  %v = call i32 @llvm.amdgcn.raw.ptr.buffer.load.i32(ptr addrspace(8) %buffer, i32 %o, i32 0, i32 0)
  ret i32 %v
}

define i32 @scalar_index(ptr addrspace(4) inreg %p, i32 inreg %a) {
  %i = and i32 %a, 255
  %j = add i32 %i, 3
  %z = zext i32 %j to i64
  %q = getelementptr [142 x i32], ptr addrspace(4) %p, i64 %z
  %v = load i32, ptr addrspace(4) %q
  ret i32 %v
}

define i32 @short_address(ptr addrspace(6) inreg %p, i32 inreg %a) {
  %i = and i32 %a, 255
  %q = getelementptr inbounds [4 x i32], ptr addrspace(6) %p, i32 %i, i32 2
  %v = load i32, ptr addrspace(6) %q
  ret i32 %v
}

; NEEDS: load_result_to_dwords -mcpu=gfx1100
define i64 @wide_result(ptr addrspace(1) inreg %buffer, i32 %a) {
  %base = ptrtoint ptr addrspace(1) %buffer to i64
  %words = insertelement <2 x i64> <i64 0, i64 u0x7fffffff>, i64 %base, i32 0
  %desc = bitcast <2 x i64> %words to <4 x i32>
  %o = and i32 %a, 4092
  %v = call i64 @llvm.amdgcn.s.buffer.load.i64(<4 x i32> %desc, i32 %o, i32 0)
  ret i64 %v
}
