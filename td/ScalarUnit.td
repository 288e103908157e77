// What a value gains by being in an SGPR, and what it must be kept from.

// Call lowering reads every scalar result this way.
let Unproved = "it chooses banks, and changes no value" in
def read_scalar_to_scalar : Rule<
  "readfirstlane (scalar x) => x",
  (defs root:$dst),
  (match (int_amdgcn_readfirstlane $dst, $x),
         [{ return C.inSGPR(C.source(${x})); }]),
  (apply [{ C.replace(${dst}, C.source(${x})); }])>;

// M0 counts registers, but stock gives it the number of the 64-bit element.
let Unproved = "the prover has no variable elements" in
def wide_scalar_element_to_halves : Repair<
  "x[i] => the 32-bit elements 2i and 2i + 1, for 64-bit elements in SGPRs",
  (defs root:$dst),
  (match (either (match (G_EXTRACT_VECTOR_ELT $dst, $x, $i):$access),
                 (match (G_INSERT_VECTOR_ELT $dst, $x, $y, $i):$access)),
         [{ return C.inSGPR(${dst}) &&
                   C.type(${x}).getScalarSizeInBits() == 64; }]),
  (apply [{ C.replace(${dst}, buildByHalves(C, *${access})); }])>;

// The phi is removed before si-fold-operands, which then reads the SGPR after
// the loop, when it holds the value of the lane that left last.
let Unproved = "control flow" in
def loop_exit_copy_to_pinned_move : Repair<
  "a copy from an SGPR on its way out of a divergent loop => a move that stays",
  (defs root:$dst),
  (match (PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return !findEscapingScalars(C, *${phi}).empty(); }]),
  (apply [{ pinEscapingScalars(C, *${phi}); }])>;

def scalar_unit : GICombineGroup<[
  wide_scalar_element_to_halves, read_scalar_to_scalar]>;
