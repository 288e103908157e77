// Bank selection copies to VGPRs every scalar that the vector unit reads, and
// si-fold-operands removes most of the copies. These rules remove the rest.

// si-fold-operands then uses the SGPR itself, and the vector copy dies.
def vector_copy_part_to_scalar_part : Rule<
  "(vgprs = sgprs).part => sgprs.part",
  (defs root:$dst),
  (match (COPY $dst, $whole),
         [{ return isPartOfScalarCopy(C, ${whole}); }]),
  (apply [{ C.replace(${dst}, buildScalarPart(C, ${whole})); }])>;

// si-fold-operands comes too late for a 64-bit add, which has been split by then,
// and builds a pair with a constant half in VGPRs.
def vector_pair_to_scalar_pair : Rule<
  "op x, (vgprs = sgprs) => op x, sgprs, for 64 bits",
  (defs root:$dst, readers_matchinfo:$readers),
  (match (COPY $dst, $pair),
         [{ return matchPairReaders(C, ${dst}, ${pair}, ${readers}); }]),
  (apply [{ readFromSGPRs(C, ${dst}, ${readers}); }])>;

// A 32-bit multiply-add is a mad64 whose addend has no high half. A scalar addend
// need not be moved to a VGPR for that.
let Predicates = [Has<"Gfx10Insts">] in
def vector_addend_to_scalar_pair : Rule<
  "mad64 a, b, {vgpr = s, undef} => mad64 a, b, (vgprs = {s, undef})",
  (defs root:$dst),
  (match (IMPLICIT_DEF $high),
         (REG_SEQUENCE $dst, $low, $at, $high, $and):$pair,
         [{ return isScalarAddend(C, *${pair}); }]),
  (apply [{ C.replace(${dst}, buildScalarAddend(C, ${low})); }])>;

// Before gfx10 an instruction reads one SGPR, and si-fold-operands takes the first
// that it meets. One move of the scalar that more instructions share serves them all.
let Unproved = "it chooses banks, and changes no value" in
def rarer_scalar_to_constant_bus : Rule<
  "op (vgpr = a), (vgpr = b) => op a, (vgpr = b), when b is wanted in a VGPR more often",
  (defs root:$dst, readers_matchinfo:$readers),
  (match (COPY $dst, $scalar),
         [{ return matchRarerScalar(C, ${dst}, ${scalar}, ${readers}); }]),
  (apply [{ readFromSGPRs(C, ${dst}, ${readers}); }])>;

// Call lowering reads every scalar result this way.
let Unproved = "it chooses banks, and changes no value" in
def read_scalar_to_scalar : Rule<
  "readfirstlane (scalar x) => x",
  (defs root:$dst),
  (match (int_amdgcn_readfirstlane $dst, $x),
         [{ return C.inSGPR(C.source(${x})); }]),
  (apply (Uncopied<"x"> $dst))>;

def scalar_operands : GICombineGroup<[
  vector_copy_part_to_scalar_part, vector_pair_to_scalar_pair,
  vector_addend_to_scalar_pair, rarer_scalar_to_constant_bus]>;
