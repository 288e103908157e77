// Arithmetic for which AMDGPULegalizerInfo has no rule.

// Stock has no legalizer rule for the next three.
def saturating_conversion_to_clamp : Lowering<
  "fptosi_sat x, fptoui_sat x => a plain conversion, and selects for its limits",
  (defs root:$dst),
  (match (AnyOf<[G_FPTOSI_SAT, G_FPTOUI_SAT]> $dst, $x):$conversion),
  (apply [{ C.replace(${dst}, buildSaturatingConversion(C, *${conversion})); }])>;

def three_way_compare_to_compares : Lowering<
  "scmp x, y, ucmp x, y => two compares",
  (defs root:$dst),
  (match (AnyOf<[G_SCMP, G_UCMP]> $dst, $x, $y):$compare),
  (apply [{ lowerInPlace(C, *${compare}); }])>;

// The GPU raises no exceptions, which is all that tells the two apart.
def nearbyint_to_roundeven : Lowering<
  "nearbyint x => roundeven x",
  (defs root:$dst),
  (match (G_FNEARBYINT $dst, $x):$old),
  (apply (G_INTRINSIC_ROUNDEVEN $dst, $x, (MIFlags $old)))>;

def vector_operation_to_elements : Lowering<
  "powi of a vector, or its sum or product in any order => an element at a time",
  (defs root:$dst),
  (match (either (match (G_FPOWI $dst, $x, $n):$operation),
                 (match (AnyOf<[G_VECREDUCE_FADD, G_VECREDUCE_FMUL]>
                            $dst, $x):$operation)),
         [{ return C.type(${x}).isVector(); }]),
  (apply [{ splitIntoElements(C, *${operation}); }])>;

// Stock pads and unpads the vector between the steps, and cannot rejoin them.
def odd_checked_sums_to_elements : Lowering<
  "a signed sum or difference with its overflow, of an odd number of short elements => an element at a time",
  (defs root:$dst),
  (match (AnyOf<[G_SADDO, G_SSUBO]> $dst, $overflow, $x, $y):$operation,
         [{ LLT Ty = C.type(${dst});
            return Ty.isVector() && Ty.getNumElements() % 2 &&
                   Ty.getScalarSizeInBits() <= 16; }]),
  (apply [{ splitIntoElements(C, *${operation}); }])>;

def sincos_to_sin_and_cos : Lowering<
  "sincos x => sin x, cos x",
  (defs root:$sin),
  (match (G_FSINCOS $sin, $cos, $x):$old),
  // TableGen orders two independent results differently from build to build.
  (apply [{ splitSineAndCosine(C, *${old}); }])>;

// An infinity has no fraction, where the difference is a NaN.
let Unproved = "the prover has no model of modf" in
def modf_to_trunc : Lowering<
  "modf x => copysign (x - trunc x), x; trunc x",
  (defs root:$fraction),
  (match (G_FMODF $fraction, $whole, $x):$old),
  (apply [{ splitFraction(C, *${old}); }])>;

// expand-ir-insts leaves these to the selector, and the legalizer divides at most
// 64 bits.
def wide_division_to_shifts : Lowering<
  "x / 2^k, x % 2^k, above 64 bits => shifts",
  (defs root:$dst),
  (match (AnyOf<[G_UDIV, G_UREM, G_SDIV, G_SREM]> $dst, $x, $y):$division,
         [{ return dividesByWidePower(C, *${division}); }]),
  (apply [{ C.replace(${dst}, buildDivisionByPower(C, *${division})); }])>;
