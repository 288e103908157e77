// Operations that SelectionDAG compiles, and that stock GlobalISel refuses.

def atomic_pointer_to_integer : Lowering<
  "atomic load, store or exchange of a pointer => the same of an integer",
  (defs root:$access),
  (match (wip_match_opcode G_LOAD, G_STORE, G_ATOMICRMW_XCHG):$access,
         [{ return C.type(${access}->getOperand(0)).isPointer() &&
                   cast<GMemOperation>(${access})->isAtomic(); }]),
  (apply [{ accessAsInteger(C, cast<GMemOperation>(*${access})); }])>;

// The selector has patterns for the pointers of AMDGPU's own address spaces.
def foreign_pointer_to_integer : Lowering<
  "load or store of a pointer to an unknown address space => the same of an integer",
  (defs root:$access),
  (match (wip_match_opcode G_LOAD, G_STORE):$access,
         [{ return isForeignPointer(C.type(${access}->getOperand(0))); }]),
  (apply [{ accessAsInteger(C, cast<GMemOperation>(*${access})); }])>;

// Before gfx12 the instructions have patterns only for the generic operations.
let Unproved = "the prover has no model of these intrinsics" in
def atomic_number_extreme_to_generic : Lowering<
  "flat or global atomic.fmin.num, .fmax.num => atomicrmw fmin, fmax",
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_W_SIDE_EFFECTS):$call,
         [{ return !C.has(AMDGPU::FeatureGfx12Insts) &&
                   genericExtremeFor(cast<GIntrinsic>(*${call})); }]),
  (apply [{ turnIntoAtomicExtreme(C, cast<GIntrinsic>(*${call})); }])>;

// Every register that has a name is scalar, and no copy leads there from a VGPR.
let Unproved = "the prover has no lanes" in
def written_register_to_first_lane : Lowering<
  "write_register r, x => write_register r, (readfirstlane x)",
  (defs root:$write),
  (match (wip_match_opcode G_WRITE_REGISTER):$write,
         [{ return !isFirstLane(C, ${write}->getOperand(1)); }]),
  (apply [{ readFirstLane(C, ${write}->getOperand(1)); }])>;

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
