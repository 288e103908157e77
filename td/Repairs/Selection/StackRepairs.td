// With buffer instructions the stack pointer counts the bytes of a whole wave,
// and a pointer those of one lane. With flat scratch both count those of a lane.

// applyMappingDynStackAlloc always scales the size, and never scales the pointer
// back, so an array of variable length lies outside the wave's scratch memory.
let Unproved = "the prover has no stack" in
def dynamic_allocation_to_stack_pointer : Workaround<
  "alloca n => the stack pointer as a lane's address, which then grows by the wave's largest n",
  Avoids<"AMDGPURegisterBankInfo::applyMappingDynStackAlloc", [201142]>,
  (defs root:$dst),
  (match (G_DYN_STACKALLOC $dst, $size, $align):$allocation),
  (apply [{ expandDynamicAllocation(C, *${allocation}); }])>;
