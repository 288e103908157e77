// Functions of floats that stock's legalizer expands wrongly.

let Unproved = "the prover has no transcendental functions" in {
// legalizeFlogUnsafe corrects the result for a scaled input, but takes the
// logarithm of the input as it was.
def fast_logarithm_to_scaled_logarithm : Repair<
  "log afn x, log10 afn x => v_log (x * 2^32) * c - 32 c, where x is a denormal",
  (defs root:$dst),
  (match (AnyOf<[G_FLOG, G_FLOG10]> $dst, $x):$log,
         [{ return ${log}->getFlag(MachineInstr::FmAfn) &&
                   mayBeFloatDenormal(C, ${x}); }]),
  (apply [{ C.replace(${dst}, buildScaledLogarithm(C, *${log})); }])>;

// lowerFPOWI makes it a pow, which is exp2 (n * log2 x): a NaN if x is negative.
def integer_power_to_signed_power : Repair<
  "powi x, n => pow |x|, n, with the sign of x if n is odd",
  (defs root:$dst),
  (match (G_FPOWI $dst, $x, $n):$power,
         [{ return C.type(${x}).isScalar() && C.size(${x}) <= 32; }]),
  (apply [{ C.replace(${dst}, buildSignedPower(C, *${power})); }])>;
}

def math_repairs : GICombineGroup<[
  fast_logarithm_to_scaled_logarithm, integer_power_to_signed_power]>;
