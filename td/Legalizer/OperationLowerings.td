// Operations that SelectionDAG compiles, and that stock GlobalISel refuses.

def atomic_pointer_to_integer : Lowering<
  "atomic load, store or exchange of a pointer => the same of an integer",
  (defs root:$access),
  (match (wip_match_opcode G_LOAD, G_STORE, G_ATOMICRMW_XCHG):$access,
         [{ return C.type(${access}->getOperand(0)).isPointer() &&
                   cast<GMemOperation>(${access})->isAtomic(); }]),
  (apply [{ accessAsInteger(C, cast<GMemOperation>(*${access})); }])>;

def descriptor_to_integer : Lowering<
  "select or compare of buffer resources => the same of their 128 bits",
  (defs root:$dst),
  (match (either (match (G_SELECT $dst, $c, $x, $y):$operation),
                 (match (G_ICMP $dst, $predicate, $x, $y):$operation)),
         [{ return C.type(${x}).isPointer() && C.size(${x}) == 128; }]),
  (apply [{ C.replace(${dst}, buildOnIntegers(C, *${operation})); }])>;

// Bank selection does not know the second, which ends the scope of an array of
// variable length. Only the second may read what the first gives.
let Unproved = "the prover has no stack" in
def stack_marker_to_copy : Lowering<
  "stacksave, stackrestore => copies of the stack pointer",
  (defs root:$marker),
  (match (wip_match_opcode G_STACKSAVE, G_STACKRESTORE):$marker),
  (apply [{ copyStackPointer(C, *${marker}); }])>;

// The translator makes this of a bitcast of a constant, which reaches it at -O0.
def fold_barrier_to_source : Lowering<
  "constant_fold_barrier k => k",
  (defs root:$dst),
  (match (G_CONSTANT_FOLD_BARRIER $dst, $k)),
  (apply (COPY $dst, $k))>;

// Code written for 64 lanes asks for 64 bits on every GPU.
let Unproved = "the prover has no lane masks" in
def lane_compare_to_wave_size : Lowering<
  "amdgcn.icmp, amdgcn.fcmp of another size than the wave => a cast of one of that",
  (defs root:$dst),
  (match (either (match (int_amdgcn_icmp $dst, $x, $y, $predicate):$call),
                 (match (int_amdgcn_fcmp $dst, $x, $y, $predicate):$call)),
         [{ return C.type(${dst}) != laneMaskType(C); }]),
  (apply [{ resizeLaneMask(C, *${call}); }])>;
