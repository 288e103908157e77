// Multiplies become the narrowest instruction that their operands allow.
// mad64 a, b, c is the 64-bit product of two 32-bit values, plus c.

// Stock takes three multiplies for a signed one. A power of two is left to
// become a shift.
let Predicates = [Has<"CiInsts">] in
def widening_multiply_to_mad64 : Rule<
  "(ext a) * (ext b) => mad64 a, b, 0",
  (defs root:$dst, signedness_matchinfo:$signed),
  (match (G_MUL i64:$dst, $x, $y),
         [{ return isWideningMultiply(C, ${x}, ${y}, ${signed}) &&
                   !endsInLowHalf(C, ${dst}); }],
         BySign<(G_AMDGPU_MAD_I64_I32 $dst, i1:$carry, $a, $b, $zero),
                (G_AMDGPU_MAD_U64_U32 $dst, i1:$carry, $a, $b, $zero)>.Either),
  (apply (LowHalf<"x"> i32:$a),
         (LowHalf<"y"> i32:$b),
         (G_CONSTANT i64:$zero, (i64 0)))>;

def added_product_to_mad64 : Rule<
  "(mad64 a, b, 0) + c => mad64 a, b, c",
  (defs root:$dst),
  (match product_with_addend,
         (Commuted<[G_ADD]> $dst, $product, $addend),
         [{ return C.hasOneUse(${product}) && !C.constant(${addend}) &&
                   !C.analysis<ScalarGuess>().isScalar(${product}); }]),
  (apply (COPY $dst, $sum))>;

// The legalizer starts every product from 0, which leaves a 64-bit add.
let Predicates = [Has<"CiInsts">] in
def added_wide_product_to_mad64 : Rule<
  "x * y + c => (mad64 (low x), (low y), c) + (the cross products << 32)",
  (defs root:$dst),
  (match (G_MUL i64:$product, $x, $y),
         (Commuted<[G_ADD]> $dst, $product, $c),
         [{ return C.hasOneUse(${product}) && !C.constant(${c}) &&
                   isVectorProduct(C, ${product}, ${y}) &&
                   !endsInLowHalf(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, buildWideMad(C, ${x}, ${y}, ${c})); }])>;

// From gfx12 the multiply stays whole for the scalar unit's sake. Bank selection
// then splits a vector one into four, whatever is known of the factors.
let Predicates = [Has<"Gfx12Insts">] in
def wide_product_to_mad64 : Rule<
  "x * y => (mad64 (low x), (low y), 0) + (the cross products << 32)",
  (defs root:$dst),
  (match (G_MUL i64:$dst, $x, $y),
         [{ return !C.has(AMDGPU::FeatureGfx1250Insts) &&
                   isVectorProduct(C, ${dst}, ${y}); }]),
  (apply [{ C.replace(${dst}, buildWideMad(C, ${x}, ${y},
                                           C.B.buildConstant(I64, 0))); }])>;

// Where pairs of VGPRs must be aligned, the legalizer's three mad64 need moves
// between them.
let Predicates = [Has<"Gfx90aInsts">] in
def paired_product_to_mad64 : Rule<
  "x * y => (mad64 (low x), (low y), 0) + (the cross products << 32), where pairs are aligned",
  (defs root:$dst),
  (match (G_MUL i64:$dst, $x, $y),
         [{ return isVectorProduct(C, ${dst}, ${y}) &&
                   C.Facts.unsignedBits(${x}) > 32 &&
                   C.Facts.unsignedBits(${y}) > 32; }]),
  (apply [{ C.replace(${dst}, buildWideMad(C, ${x}, ${y},
                                           C.B.buildConstant(I64, 0))); }])>;

def half_of_product_to_multiply : Rule<
  "low (mad64 a, b, 0) => a * b; high (mad64 a, b, 0) => mulh a, b",
  (defs root:$half),
  (match (mad64 $product, $carry, $a, $b, 0):$mad,
         (either (match (G_TRUNC i32:$low, $product):$half),
                 (match (G_UNMERGE_VALUES i32:$low, $high, $product):$half)),
         [{ return C.hasOneUse(${product}) && hasOneResultInUse(C, *${half}); }]),
  (apply [{ replaceWithMultiply(C, *${half}, *${mad}); }])>;

// Philox and its kin take both halves of each product. mad64 costs what either
// multiply does (docs/hardware/costs.md).
let Predicates = [Has<"CiInsts">] in
def product_halves_to_mad64 : Rule<
  "a * b, mulh a, b => the halves of mad64 a, b, 0",
  (defs root:$high),
  (match (AnyOf<[G_UMULH, G_SMULH]> i32:$high, $a, $b):$multiply,
         [{ return C.inVGPR(${high}) && findLowProduct(C, *${multiply}); }]),
  (apply [{ joinProductHalves(C, *${multiply}); }])>;

// The 24-bit forms run at full rate and can take an addend. LLVM forms them in
// the IR, where the facts that the legalizer adds are not yet known.
def small_multiply_to_mul24 : Rule<
  "a * b => mul24 a, b, when both fit in 24 bits",
  (defs root:$dst, signedness_matchinfo:$signed),
  (match (G_MUL i32:$dst, $a, $b),
         [{ return C.inVGPR(${dst}) && bothFit(C, ${a}, ${b}, 24, ${signed}); }],
         BySign<(int_amdgcn_mul_i24 $dst, $a, $b),
                (int_amdgcn_mul_u24 $dst, $a, $b)>.Either),
  (apply)>;

def small_high_product_to_mulhi24 : Rule<
  "mulh a, b => mulhi24 a, b, when both fit in 24 bits",
  (defs root:$dst),
  (match (either (match (G_UMULH i32:$dst, $a, $b),
                        [{ return C.Facts.unsignedBits(${a}) <= 24 &&
                                  C.Facts.unsignedBits(${b}) <= 24; }],
                        (apply (int_amdgcn_mulhi_u24 $dst, $a, $b))),
                 (match (G_SMULH i32:$dst, $a, $b),
                        [{ return C.Facts.signedBits(${a}) <= 24 &&
                                  C.Facts.signedBits(${b}) <= 24; }],
                        (apply (int_amdgcn_mulhi_i24 $dst, $a, $b)))),
         [{ return C.inVGPR(${dst}); }]),
  (apply)>;

def small_wide_product_to_mul24 : Rule<
  "mad64 a, b, 0 => (mul24 a, b, mulhi24 a, b), when both fit in 24 bits",
  (defs root:$mad, signedness_matchinfo:$signed),
  (match (mad64 $product, $carry, $a, $b, 0):$mad,
         [{ return C.MRI.use_nodbg_empty(${carry}.getReg()) &&
                   fitsSignOf(C, *${mad}, ${signed}); }],
         [{ return isCheaperAsMul24Pair(C, ${product}); }]),
  (apply [{ C.replace(${product}, buildMul24Pair(C, ${a}, ${b}, ${signed})); }])>;

// At most three full-rate instructions, and one for 3, 5, 9 or 17.
def constant_multiply_to_shifts : Rule<
  "x * (2^a + 2^b), x * (2^a - 2^b) => (x << a) + (x << b), (x << a) - (x << b)",
  (defs root:$dst, GIDefMatchData<"TwoPowers">:$powers),
  (match (G_MUL i32:$dst, $x, $k),
         [{ return isSlowMultiply(C, ${dst}, ${x}, ${k}) &&
                   matchTwoPowers(C, ${k}, ${powers}); }],
         (either (match [{ return !${powers}.Subtracts; }],
                        (apply (G_ADD $dst, $first, $second))),
                 (match [{ return ${powers}.Subtracts; }],
                        (apply (G_SUB $dst, $first, $second))))),
  (apply (Computed<[{ buildPower(C, ${x}, ${powers}.First) }]> i32:$first),
         (Computed<[{ buildPower(C, ${x}, ${powers}.Second) }]> i32:$second))>;

// The selector would make a mad64 of the product and the sum, which takes two
// register pairs. In this order it makes a v_add3_u32 and a plain multiply.
let Predicates = [Has<"Gfx9Insts">] in
def product_plus_sum_to_three_terms : Rule<
  "a * b + (x + y) => (a * b + x) + y",
  (defs root:$dst),
  (match (G_MUL i32:$product, $a, $b),
         (G_ADD $sum, $x, $y),
         (Commuted<[G_ADD]> $dst, $product, $sum),
         [{ return isVectorTerm(C, ${product}, ${dst}) &&
                   isVectorTerm(C, ${sum}, ${dst}) &&
                   !C.def(${x}, TargetOpcode::G_MUL) &&
                   !C.def(${y}, TargetOpcode::G_MUL); }]),
  (apply (G_ADD i32:$first, $product, $x),
         (G_ADD $dst, $first, $y))>;

let Predicates = [Has<"Gfx9Insts">] in {
// The optimizer factors x * y + y, which is one instruction. SelectionDAG undoes
// that too.
def incremented_factor_to_mad : Rule<
  "(x + 1) * y => x * y + y",
  (defs root:$dst),
  (match (G_ADD $next, $x, 1),
         (Commuted<[G_MUL]> $dst, $next, $y),
         [{ return isCheaperAsMad(C, ${dst}, ${next}, ${y}); }]),
  (apply (G_MUL GITypeOf<"$dst">:$product, $x, $y),
         (G_ADD $dst, $product, $y))>;

// The selector would make a v_add3_u32, and leave the multiply and the shift.
// This way each joins a sum.
def summed_product_to_opaque : Rule<
  "(a * b + c) + (x << n) => opaque (a * b + c) + (x << n); so too a << b",
  (defs root:$dst),
  (match (AnyOf<[G_MUL, G_SHL]> $product, $a, $b),
         (Commuted<[G_ADD]> $sum, $product, $c),
         (G_SHL $shifted, $x, $n),
         (Commuted<[G_ADD]> i32:$dst, $sum, $shifted),
         [{ return isVectorTerm(C, ${product}, ${dst}) &&
                   isVectorTerm(C, ${sum}, ${dst}) &&
                   isVectorTerm(C, ${shifted}, ${dst}) &&
                   C.inVGPR(C.source(${c})); }]),
  (apply (G_FREEZE i32:$hidden, $sum), (G_ADD $dst, $hidden, $shifted))>;

// Then the shift joins the sum. x * 31 + y, a step of a hash, comes to this.
// Two shifts would change places without end.
def added_difference_to_shift_add : Rule<
  "((x << n) - y) + z => (x << n) + (z - y)",
  (defs root:$dst),
  (match (G_SHL $shifted, $x, $n),
         (G_SUB $difference, $shifted, $y),
         (Commuted<[G_ADD]> i32:$dst, $difference, $z),
         [{ return isVectorTerm(C, ${shifted}, ${dst}) &&
                   isVectorTerm(C, ${difference}, ${dst}) &&
                   !C.constant(${z}) && !C.def(${z}, TargetOpcode::G_SHL); }]),
  (apply (G_SUB i32:$rest, $z, $y), (G_ADD $dst, $shifted, $rest))>;
}

// What the high half of a negative factor leaves of a 64-bit product.
def negated_term_to_difference : Rule<
  "x * -1 + y => y - x",
  (defs root:$dst),
  (match (G_MUL $negated, $x, -1),
         (Commuted<[G_ADD]> i32:$dst, $negated, $y)),
  (apply (G_SUB $dst, $y, $x))>;

// The selector forbids the result to overlap an input on every GPU. Those that
// need this have opcodes of their own.
def separate_mad64_to_overlapping : Rule<
  "early-clobber d = mad64 a, b, c => d = mad64 a, b, c",
  (defs root:$mad),
  (match (AnyOf<[V_MAD_U64_U32_e64, V_MAD_I64_I32_e64]>
             $dst, $carry, $a, $b, $c, $clamp):$mad,
         [{ return isNeedlesslySeparate(*${mad}); }]),
  (apply [{ ${dst}.setIsEarlyClobber(false); }])>;

// The selector would join the two in a mad64, and so multiply in every trip.
let Predicates = [Has<"Gfx9Insts">], Unproved = "control flow" in
def invariant_product_to_opaque : Rule<
  "a * b + c => opaque (a * b) + c, when only the sum is in the loop",
  (defs root:$dst),
  (match (G_MUL $product, $a, $b):$multiply,
         (Commuted<[G_ADD]> i32:$dst, $product, $c):$add,
         [{ return C.inVGPR(${dst}) && C.hasOneUse(${product}) &&
                   isOutsideLoopOf(C, *${multiply}, *${add}); }]),
  (apply (G_FREEZE i32:$hidden, $product), (G_ADD $dst, $hidden, $c))>;

def multiplies_pre_legalizer : GICombineGroup<[
  widening_multiply_to_mad64, added_product_to_mad64,
  added_wide_product_to_mad64]>;

def multiplies_post_regbank : GICombineGroup<[
  half_of_product_to_multiply, product_halves_to_mad64, small_multiply_to_mul24,
  small_wide_product_to_mul24, invariant_product_to_opaque,
  small_high_product_to_mulhi24, constant_multiply_to_shifts,
  product_plus_sum_to_three_terms, incremented_factor_to_mad,
  summed_product_to_opaque, added_difference_to_shift_add,
  negated_term_to_difference]>;
