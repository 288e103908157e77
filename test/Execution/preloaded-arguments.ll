; CPUS: gfx90a,gfx942,gfx950
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @fill(ptr addrspace(1) inreg %out, i32 inreg %v) {
  store i32 %v, ptr addrspace(1) %out
  ret void
}

; The workgroup's indices follow the arguments, and the last argument finds no room.
define amdgpu_kernel void @mixed_types(ptr addrspace(1) inreg %out, i8 inreg %byte, i16 inreg %short, <2 x half> inreg %pair, <2 x i32> inreg %words, i64 inreg %long, <8 x i32> inreg %late) #0 {
  %x = call i32 @llvm.amdgcn.workgroup.id.x()
  %y = call i32 @llvm.amdgcn.workgroup.id.y()
  %a = sext i8 %byte to i32
  %b = zext i16 %short to i32
  %c = bitcast <2 x half> %pair to i32
  %d = extractelement <2 x i32> %words, i32 1
  %high = lshr i64 %long, 20
  %e = trunc i64 %high to i32
  %f = extractelement <8 x i32> %late, i32 5
  %ab = mul i32 %a, %b
  %cd = sub i32 %c, %d
  %ef = xor i32 %e, %f
  %xy = sub i32 %x, %y
  %low = xor i32 %ab, %cd
  %rest = add i32 %ef, %xy
  %r = sub i32 %low, %rest
  store i32 %r, ptr addrspace(1) %out
  ret void
}

; On gfx90a the wave's offset in scratch follows them too.
define amdgpu_kernel void @with_scratch(ptr addrspace(1) inreg %out, i32 inreg %v, i32 %plain) #0 {
  %slot = alloca i32, addrspace(5)
  store volatile i32 %v, ptr addrspace(5) %slot
  %again = load volatile i32, ptr addrspace(5) %slot
  %r = sub i32 %again, %plain
  store i32 %r, ptr addrspace(1) %out
  ret void
}

attributes #0 = { "amdgpu-no-dispatch-id" "amdgpu-no-dispatch-ptr" "amdgpu-no-flat-scratch-init" "amdgpu-no-queue-ptr" "amdgpu-no-lds-kernel-id" }
