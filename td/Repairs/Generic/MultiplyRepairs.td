// Wide products that stock expands or joins wrongly.

// On these GPUs the legalizer sums odd and even columns apart, and leaves an
// operand empty when it knows a column to be zero.
let Predicates = [Has<"FullRate64Ops">],
    Unproved = "Z3 does not finish on 128-bit products" in
def wide_multiply_to_limbs : Workaround<
  "x * y => long multiplication in 32-bit digits, above 64 bits",
  Avoids<"AMDGPULegalizerInfo::buildMultiply">,
  (defs root:$dst),
  (match (G_MUL $dst, $x, $y),
         [{ return C.type(${dst}).getScalarSizeInBits() > 64; }]),
  (apply [{ C.replace(${dst}, buildLongMultiplication(C, ${x}, ${y})); }])>;

// The selector joins this and an add into a mad64, which reads all 32 bits of
// each factor. As a plain multiply it also gets the rules below.
def wide_mul24_to_multiply : Workaround<
  "mul24 a, b => (ext24 a) * (ext24 b), for a 64-bit result",
  Avoids<"AMDGPUInstructionSelector::selectImpl", [198729]>,
  (defs root:$dst),
  (match (either (match (int_amdgcn_mul_u24 i64:$dst, $a, $b)),
                 (match (int_amdgcn_mul_i24 i64:$dst, $a, $b)))),
  (apply [{ C.replace(${dst}, buildWideMul24(C, ${dst}, ${a}, ${b})); }])>;
