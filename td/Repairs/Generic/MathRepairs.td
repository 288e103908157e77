// Functions of floats that stock's legalizer expands wrongly.

let Unproved = "the prover has no transcendental functions" in {
// legalizeFlogUnsafe corrects the result for a scaled input, but takes the
// logarithm of the input as it was.
def fast_logarithm_to_scaled_logarithm : Workaround<
  "log afn x, log10 afn x => v_log (x * 2^32) * c - 32 c, where x is a denormal",
  Avoids<"AMDGPULegalizerInfo::legalizeFlogUnsafe", [217008]>,
  (defs root:$dst),
  (match (AnyOf<[G_FLOG, G_FLOG10]> $dst, $x):$log,
         [{ return ${log}->getFlag(MachineInstr::FmAfn) &&
                   mayBeFloatDenormal(C, ${x}); }]),
  (apply [{ C.replace(${dst}, buildScaledLogarithm(C, *${log})); }])>;

// legalizeFPow gives exp2 (y * log2 x), which is a NaN for any negative x.
def power_to_signed_power : Workaround<
  "pow x, y => pow |x|, y, with the sign of x if y is odd, and a NaN for a negative root",
  Avoids<"AMDGPULegalizerInfo::legalizeFPow", [222248]>,
  (defs root:$dst),
  (match (G_FPOW $dst, $x, $y):$power,
         [{ return C.type(${x}).getScalarSizeInBits() <= 32 &&
                   mayBeNegativeBase(C, *${power}); }]),
  (apply [{ C.replace(${dst}, buildSignedPower(C, *${power})); }])>;

// lowerFPOWI makes it such a pow.
def integer_power_to_signed_power : Workaround<
  "powi x, n => pow |x|, n, with the sign of x if n is odd",
  Avoids<"LegalizerHelper::lowerFPOWI", [222248]>,
  (defs root:$dst),
  (match (G_FPOWI $dst, $x, $n):$power,
         [{ return C.type(${x}).isScalar() && C.size(${x}) <= 32; }]),
  (apply [{ C.replace(${dst}, buildIntegerPower(C, *${power})); }])>;
}
