// Operations on constants that stock does not fold, and SelectionDAG does.

def canonicalized_constant_to_constant : Rule<
  "canonicalize k => k, quieted or flushed",
  (defs root:$dst, float_matchinfo:$value),
  (match (G_FCANONICALIZE $dst, $k),
         [{ return matchCanonicalConstant(C, ${k}, ${value}); }]),
  (apply (FConstant<[{ *${value} }]> $dst))>;

def clamped_constant_to_constant : Rule<
  "clamp k => 0, k or 1",
  (defs root:$dst, float_matchinfo:$value),
  (match (G_AMDGPU_CLAMP $dst, $k),
         [{ return matchClampedConstant(C, ${k}, ${value}); }]),
  (apply (FConstant<[{ *${value} }]> $dst))>;

// The input may be a NaN. SelectionDAG often leaves the result undefined, which
// allows values that the function never gives.
let Unproved = "the prover has no transcendental functions" in
def undefined_input_to_nan : Rule<
  "f undef => NaN, for a function of one float",
  (defs root:$dst),
  (match (G_IMPLICIT_DEF $undefined),
         (either
           (match (AnyOf<[G_FEXP, G_FEXP2, G_FEXP10, G_FLOG, G_FLOG2, G_FLOG10,
                          G_FSQRT, G_FSIN, G_FCOS]> $dst, $undefined)),
           (match (int_amdgcn_rcp $dst, $undefined)),
           (match (int_amdgcn_rsq $dst, $undefined)),
           (match (int_amdgcn_fract $dst, $undefined))),
         [{ return C.type(${dst}).getScalarSizeInBits() <= 64; }]),
  (apply (FConstant<[{ quietNaN(Ty) }]> $dst))>;

def float_constants : GICombineGroup<[
  canonicalized_constant_to_constant, undefined_input_to_nan]>;
