// Divisions that need no expansion. SelectionDAG does these too, but for a
// variable that is divided by a power of two.

let DiffersInModel = true,
    Unproved = "the prover allows nothing for arcp or afn" in {
def constant_divisor_to_factor : Rule<
  "x / k => x * (1 / k), if that is exact or given arcp",
  (defs root:$dst, float_matchinfo:$inverse),
  (match (G_FDIV $dst, $x, $k):$old,
         [{ return matchInverse(C, *${old}, ${inverse}); }]),
  (apply (FConstant<[{ *${inverse} }]> GITypeOf<"$dst">:$factor),
         (G_FMUL $dst, $x, $factor, (MIFlags $old)))>;

// Stock would use v_sqrt and v_rcp, which know no denormals either.
def root_divisor_to_rsq : Rule<
  "y / sqrt x => y * rsq x, given afn on both; for halves and y = 1 or -1, given contract",
  (defs root:$dst),
  (match (G_FSQRT $root, $x),
         (G_FDIV $dst, $y, $root):$division,
         [{ return mayUseReciprocalRoot(C, *${division}); }]),
  (apply [{ C.replace(${dst}, buildWithReciprocalRoot(C, *${division}, ${x})); }])>;
}

// The conversion is exact, so both sides round the same number once.
let Unproved = "the prover's ldexp is an unknown function" in
def shifted_divisor_to_scaling : Rule<
  "x / float (2^k << n) => ldexp x, -k - n; for a constant x, a subtraction from its exponent",
  (defs root:$dst, GIDefMatchData<"ShiftedPower">:$power),
  (match (G_SHL $shifted, $start, $n):$shift,
         (AnyOf<[G_UITOFP, G_SITOFP]> $divisor, $shifted):$conversion,
         (G_FDIV $dst, $x, $divisor),
         [{ return matchShiftedPower(C, *${shift}, *${conversion}, ${power}); }]),
  (apply [{ C.replace(${dst}, buildScaledDown(C, ${x}, ${n}, ${power})); }])>;

def float_divisions : GICombineGroup<[
  constant_divisor_to_factor, root_divisor_to_rsq, shifted_divisor_to_scaling]>;
