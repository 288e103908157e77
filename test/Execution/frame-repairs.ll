; CPUS: gfx900,gfx942,gfx1030,gfx1100
target triple = "amdgcn-amd-amdhsa"

; NEEDS: scalar_stack_address_to_early_move -mcpu=gfx900
define i32 @one_of_two_arrays(i32 inreg %which, i32 %x, i32 %y) {
  %lowest = alloca i32, addrspace(5)
  store volatile i32 0, ptr addrspace(5) %lowest
  %first = alloca [4 x i32], addrspace(5)
  %second = alloca [4 x i32], addrspace(5)
  store volatile i32 %x, ptr addrspace(5) %first
  store volatile i32 %y, ptr addrspace(5) %second
  %negative = icmp slt i32 %which, 0
  %chosen = select i1 %negative, ptr addrspace(5) %second, ptr addrspace(5) %first
  %r = load volatile i32, ptr addrspace(5) %chosen
  ret i32 %r
}

define i8 @one_of_two_bytes(i32 inreg %which, i8 %x, i8 %y) {
  %first = alloca i8, addrspace(5)
  %second = alloca i8, addrspace(5)
  store volatile i8 %x, ptr addrspace(5) %first
  store volatile i8 %y, ptr addrspace(5) %second
  %negative = icmp slt i32 %which, 0
  %chosen = select i1 %negative, ptr addrspace(5) %second, ptr addrspace(5) %first
  %r = load volatile i8, ptr addrspace(5) %chosen
  ret i8 %r
}

; NEEDS: odd_stack_slot_to_even -mcpu=gfx942
define i32 @byte_through_a_chosen_pointer(i32 inreg %which, i32 inreg %other, i32 %pick) {
  %first = alloca i8, addrspace(5)
  %second = alloca i8, addrspace(5)
  %negative = icmp slt i32 %which, 0
  %limit = select i1 %negative, i32 %other, i32 7
  %small = icmp ult i32 %pick, %limit
  %chosen = select i1 %small, ptr addrspace(5) %second, ptr addrspace(5) %first
  %addend = select i1 %negative, i32 9, i32 %which
  store volatile i8 1, ptr addrspace(5) %first
  store volatile i8 2, ptr addrspace(5) %second
  %byte = load volatile i8, ptr addrspace(5) %chosen
  %wide = zext i8 %byte to i32
  %r = add i32 %wide, %addend
  ret i32 %r
}

; NEEDS: stack_address_constant_to_register -mcpu=gfx1030 -O1
define i32 @slot_plus_late_zero(i16 %x, i32 %i, i32 %y) {
  %slot = alloca [32 x i32], addrspace(5)
  store volatile i32 %y, ptr addrspace(5) %slot
  %top = shl i16 %x, 15
  %wide = sext i16 %top to i32
  %zero = and i32 %wide, 1
  %first = getelementptr inbounds i8, ptr addrspace(5) %slot, i32 %zero
  %second = getelementptr inbounds i8, ptr addrspace(5) %first, i32 4
  store volatile i32 %i, ptr addrspace(5) %second
  %r = load volatile i32, ptr addrspace(5) %first
  ret i32 %r
}
