; CPUS: gfx900,gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

define i32 @two_arrays(i32 %n, i32 %x) {
  %count = and i32 %n, 7
  %size = add i32 %count, 1
  %a = alloca i32, i32 %size, addrspace(5)
  %b = alloca i32, i32 %size, align 64, addrspace(5)
  %last = getelementptr i32, ptr addrspace(5) %a, i32 %count
  store volatile i32 %x, ptr addrspace(5) %last
  store volatile i32 %n, ptr addrspace(5) %b
  %r = load volatile i32, ptr addrspace(5) %last
  ret i32 %r
}
