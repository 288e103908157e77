// Operations that SelectionDAG compiles, and that stock GlobalISel refuses.

let Unproved = "the prover has no atomic accesses" in
def atomic_pointer_to_integer : Repair<
  "atomic load, store or exchange of a pointer => the same of an integer",
  (defs root:$access),
  (match (wip_match_opcode G_LOAD, G_STORE, G_ATOMICRMW_XCHG):$access,
         [{ return C.type(${access}->getOperand(0)).isPointer() &&
                   cast<GMemOperation>(${access})->isAtomic(); }]),
  (apply [{ accessAsInteger(C, cast<GMemOperation>(*${access})); }])>;

let Unproved = "the prover has no pointers of this width" in
def descriptor_to_integer : Repair<
  "select or compare of buffer resources => the same of their 128 bits",
  (defs root:$dst),
  (match (either (match (G_SELECT $dst, $c, $x, $y):$operation),
                 (match (G_ICMP $dst, $predicate, $x, $y):$operation)),
         [{ return C.type(${x}).isPointer() && C.size(${x}) == 128; }]),
  (apply [{ C.replace(${dst}, buildOnIntegers(C, *${operation})); }])>;

// Bank selection does not know the second, which ends the scope of an array of
// variable length. Only the second may read what the first gives.
let Unproved = "the prover has no stack" in
def stack_marker_to_copy : Repair<
  "stacksave, stackrestore => copies of the stack pointer",
  (defs root:$marker),
  (match (wip_match_opcode G_STACKSAVE, G_STACKRESTORE):$marker),
  (apply [{ copyStackPointer(C, *${marker}); }])>;

// Bank selection leaves the result undefined for a variable width, and gives 0
// for 32.
let Unproved = "the prover models only the 32-bit intrinsics" in
def wide_extract_call_to_shifts : Repair<
  "amdgcn.bfe.i64 x, n, w => ext ((x >> n) & (2^w - 1))",
  (defs root:$dst),
  (match (either (match (int_amdgcn_ubfe i64:$dst, $x, $n, $w):$call),
                 (match (int_amdgcn_sbfe i64:$dst, $x, $n, $w):$call)),
         [{ return C.constantBelow(${w}, 64).value_or(0) % 32 == 0; }]),
  (apply [{ C.replace(${dst}, buildWideExtract(C, cast<GIntrinsic>(*${call}))); }])>;

// The translator makes this of a bitcast of a constant, which reaches it at -O0.
def fold_barrier_to_source : Repair<
  "constant_fold_barrier k => k",
  (defs root:$dst),
  (match (G_CONSTANT_FOLD_BARRIER $dst, $k)),
  (apply [{ C.replace(${dst}, ${k}); }])>;

// Code written for 64 lanes asks for 64 bits on every GPU.
let Unproved = "the prover has no lane masks" in
def lane_compare_to_wave_size : Repair<
  "amdgcn.icmp, amdgcn.fcmp of another size than the wave => a cast of one of that",
  (defs root:$dst),
  (match (either (match (int_amdgcn_icmp $dst, $x, $y, $predicate):$call),
                 (match (int_amdgcn_fcmp $dst, $x, $y, $predicate):$call)),
         [{ return C.type(${dst}) != laneMaskType(C); }]),
  (apply [{ resizeLaneMask(C, *${call}); }])>;

// si-wqm builds the move of a 16-bit register without its modifiers.
let Unproved = "the prover has no lane masks" in
def short_whole_wave_value_to_word : Repair<
  "wwm x, wqm x => trunc (the same of anyext x), below 32 bits",
  (defs root:$dst),
  (match (either (match (int_amdgcn_wwm $dst, $x):$call),
                 (match (int_amdgcn_strict_wwm $dst, $x):$call),
                 (match (int_amdgcn_strict_wqm $dst, $x):$call),
                 (match (int_amdgcn_wqm $dst, $x):$call),
                 (match (int_amdgcn_softwqm $dst, $x):$call)),
         [{ return C.type(${dst}).isScalar() && C.size(${dst}) < 32; }]),
  (apply [{ widenToWord(C, *${call}); }])>;

// Bank selection copies a scalar old value into a register of type s32, whatever
// its own type. The legalizer has split wider values by now.
let Unproved = "the prover has no lanes" in
def typed_lane_operation_to_word : Repair<
  "writelane, permlane of a pair or a 32-bit pointer => the same of an integer",
  (defs root:$dst),
  (match (either
           (match (int_amdgcn_writelane $dst, $x, $lane, $old):$call),
           (match (int_amdgcn_permlane64 $dst, $x):$call),
           (match (int_amdgcn_permlane16 $dst, $old, $x, $low, $high, $fi, $bc):$call),
           (match (int_amdgcn_permlanex16 $dst, $old, $x, $low, $high, $fi, $bc):$call)),
         [{ return C.size(${dst}) == 32 && C.type(${dst}) != S32; }]),
  (apply [{ castToWord(C, *${call}); }])>;

let Unproved = "floating point" in {
def vector_operation_to_elements : Repair<
  "powi of a vector, or its sum or product in any order => an element at a time",
  (defs root:$dst),
  (match (either (match (G_FPOWI $dst, $x, $n):$operation),
                 (match (AnyOf<[G_VECREDUCE_FADD, G_VECREDUCE_FMUL]>
                            $dst, $x):$operation)),
         [{ return C.type(${x}).isVector(); }]),
  (apply [{ splitIntoElements(C, *${operation}); }])>;

def sincos_to_sin_and_cos : Repair<
  "sincos x => sin x, cos x",
  (defs root:$sin),
  (match (G_FSINCOS $sin, $cos, $x):$old),
  // TableGen orders two independent results differently from build to build.
  (apply [{ splitSineAndCosine(C, *${old}); }])>;
}

def lowering_repairs : GICombineGroup<[
  atomic_pointer_to_integer, descriptor_to_integer, stack_marker_to_copy,
  fold_barrier_to_source, wide_extract_call_to_shifts, lane_compare_to_wave_size,
  short_whole_wave_value_to_word, vector_operation_to_elements,
  sincos_to_sin_and_cos]>;
