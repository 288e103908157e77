; CPUS: gfx900,gfx942,gfx1200
target triple = "amdgcn-amd-amdhsa"

; NEEDS: odd_scalar_parts_to_words -mcpu=gfx942
define void @split_triples(ptr addrspace(4) inreg %from, i32 inreg %n, ptr addrspace(1) %to) {
  %whole = load <6 x i32>, ptr addrspace(4) %from, align 4
  %i = and i32 %n, 3
  %changed = insertelement <6 x i32> %whole, i32 7, i32 %i
  %low = shufflevector <6 x i32> %changed, <6 x i32> poison, <3 x i32> <i32 0, i32 1, i32 2>
  %high = shufflevector <6 x i32> %changed, <6 x i32> poison, <3 x i32> <i32 3, i32 4, i32 5>
  %next = getelementptr i8, ptr addrspace(1) %to, i64 16
  store volatile <3 x i32> %high, ptr addrspace(1) %to, align 4
  store volatile <3 x i32> %low, ptr addrspace(1) %next, align 4
  ret void
}

define i32 @joined_triples(ptr addrspace(4) inreg %from, i32 inreg %n) {
  %next = getelementptr i8, ptr addrspace(4) %from, i64 32
  %low = load <3 x i32>, ptr addrspace(4) %from, align 4
  %high = load <3 x i32>, ptr addrspace(4) %next, align 4
  %whole = shufflevector <3 x i32> %low, <3 x i32> %high, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %i = urem i32 %n, 6
  %r = extractelement <6 x i32> %whole, i32 %i
  ret i32 %r
}

define i16 @joined_shorts(ptr addrspace(4) inreg %from, i32 inreg %n) {
  %next = getelementptr i8, ptr addrspace(4) %from, i64 32
  %low = load <6 x i16>, ptr addrspace(4) %from, align 4
  %high = load <6 x i16>, ptr addrspace(4) %next, align 4
  %whole = shufflevector <6 x i16> %low, <6 x i16> %high, <12 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7, i32 8, i32 9, i32 10, i32 11>
  %i = urem i32 %n, 12
  %r = extractelement <12 x i16> %whole, i32 %i
  ret i16 %r
}

; NEEDS: odd_scalar_parts_to_words -mcpu=gfx942
define void @wide_squares(ptr addrspace(4) inreg %from, ptr addrspace(1) %to) {
  %x = load <2 x i96>, ptr addrspace(4) %from, align 4
  %r = mul <2 x i96> %x, %x
  store <2 x i96> %r, ptr addrspace(1) %to, align 4
  ret void
}
