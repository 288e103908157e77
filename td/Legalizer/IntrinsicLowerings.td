// LLVM's own intrinsics that the translator passes on, and that no later pass of
// stock GlobalISel knows.

let Unproved = "the prover has no model of these intrinsics" in {
def vector_reversal_to_elements : Lowering<
  "vector.reverse x => the elements of x, last first",
  (defs root:$dst),
  (match (int_vector_reverse $dst, $x)),
  (apply [{ C.replace(${dst}, buildReversal(C, ${x})); }])>;

def vector_splice_to_elements : Lowering<
  "vector.splice x, y, n => a run of the elements of x and y",
  (defs root:$dst),
  (match (either (match (int_vector_splice_left $dst, $x, $y, $n):$call),
                 (match (int_vector_splice_right $dst, $x, $y, $n):$call)),
         [{ return uint64_t(${n}.getImm()) <=
                   C.size(${x}) / C.type(${x}).getScalarSizeInBits(); }]),
  (apply [{ C.replace(${dst}, buildSplice(C, cast<GIntrinsic>(*${call}))); }])>;

def subvector_to_elements : Lowering<
  "vector.extract, vector.insert => a vector of the elements chosen",
  (defs root:$dst),
  (match (either (match (G_EXTRACT_SUBVECTOR $dst, $x, $first):$access),
                 (match (G_INSERT_SUBVECTOR $dst, $x, $part, $first):$access))),
  (apply [{ C.replace(${dst}, buildSubvectorAccess(C, *${access})); }])>;

def fixed_point_product_to_wide_product : Lowering<
  "mul.fix x, y, s => trunc ((ext x * ext y) >> s), clamped if it saturates",
  (defs root:$dst),
  (match (AnyOf<[G_SMULFIX, G_UMULFIX, G_SMULFIXSAT, G_UMULFIXSAT]>
             $dst, $x, $y, $scale):$product),
  (apply [{ C.replace(${dst}, buildFixedPointProduct(C, *${product})); }])>;

// The legalizer has no wider division.
def fixed_point_quotient_to_wide_quotient : Lowering<
  "div.fix x, y, s => trunc ((ext x << s) / ext y), clamped if it saturates, within 64 bits",
  (defs root:$dst),
  (match (AnyOf<[G_SDIVFIX, G_UDIVFIX, G_SDIVFIXSAT, G_UDIVFIXSAT]>
             $dst, $x, $y, $scale):$quotient,
         [{ return dividendBits(C, *${quotient}) <= 64; }]),
  (apply [{ C.replace(${dst}, buildFixedPointQuotient(C, *${quotient})); }])>;

def carryless_product_to_logic : Lowering<
  "clmul x, y => the xor of x * (y & 2^i), for each bit i",
  (defs root:$dst),
  (match (int_clmul $dst, $x, $y)),
  (apply [{ C.replace(${dst}, buildCarrylessProduct(C, ${x}, ${y})); }])>;

// On a GPU no memset becomes a call. One of variable size is a loop by now.
def inline_fill_to_fill : Lowering<
  "memset.inline => memset",
  (defs root:$call),
  // TableGen takes an intrinsic that only writes memory for one without effects.
  (match (wip_match_opcode G_INTRINSIC_W_SIDE_EFFECTS):$call,
         [{ return cast<GIntrinsic>(${call})->is(Intrinsic::memset_inline); }]),
  (apply [{ turnIntoFill(C, cast<GIntrinsic>(*${call})); }])>;

def sanitizer_trap_to_trap : Lowering<
  "ubsantrap => trap",
  (defs root:$trap),
  (match (G_UBSANTRAP $kind):$trap),
  (apply (G_TRAP):$trap)>;
}
