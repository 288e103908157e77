; CPUS: gfx900,gfx942,gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

define i32 @one_of_two_arrays(i32 inreg %which, i32 %x, i32 %y) {
  %first = alloca [4 x i32], addrspace(5)
  %second = alloca [4 x i32], addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %first
  store volatile i32 %y, ptr addrspace(5) %second
  %negative = icmp slt i32 %which, 0
  %chosen = select i1 %negative, ptr addrspace(5) %first, ptr addrspace(5) %second
  %r = load volatile i32, ptr addrspace(5) %chosen
  ret i32 %r
}

define i8 @one_of_two_bytes(i32 inreg %which, i8 %x, i8 %y) {
  %first = alloca i8, addrspace(5)
  %second = alloca i8, addrspace(5)
  store volatile i8 %x, ptr addrspace(5) %first
  store volatile i8 %y, ptr addrspace(5) %second
  %negative = icmp slt i32 %which, 0
  %chosen = select i1 %negative, ptr addrspace(5) %first, ptr addrspace(5) %second
  %r = load volatile i8, ptr addrspace(5) %chosen
  ret i8 %r
}
