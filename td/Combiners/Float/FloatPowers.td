// Powers, and products by a power of two.

let Unproved = "the prover has no transcendental functions" in {
// Stock multiplies such a powi out, and the sign then needs no repair.
def whole_power_to_products : Rule<
  "pow x, 2 => x * x; given afn, so too up to the eighth power",
  (defs root:$dst, GIDefMatchData<"int64_t">:$count),
  (match (G_FPOW $dst, $x, $y):$old,
         [{ return matchSmallExponent(C, *${old}, ${count}); }]),
  (apply (IConstant<[{ ${count} }]> i32:$n),
         (G_FPOWI $dst, $x, $n, (MIFlags $old)))>;

// The legalizer scales both steps for denormals in spite of the flag.
// power_to_signed_power has seen to a negative base by now.
def approximate_power_to_instructions : Rule<
  "pow x, y => v_exp (y * v_log x), given afn",
  (defs root:$dst),
  (match (G_FPOW $dst, $x, $y, (MIFlags FmAfn)),
         [{ return C.type(${dst}).getScalarType() == S32; }]),
  (apply [{ C.replace(${dst}, buildUnscaledPower(C, ${x}, ${y})); }])>;
}

let Unproved = "the prover's ldexp is an unknown function" in {
// Before gfx10 the factor needs a move, and the exponent is mostly inline.
// SelectionDAG does it too.
def wide_factor_to_ldexp : Rule<
  "x * 2^n => ldexp x, n, for doubles, where 2^n is no operand",
  (defs root:$dst),
  (match (G_FMUL f64:$dst, $x, $k),
         [{ return isCheaperAsExponent(C, ${x}, ${k}); }]),
  (apply [{ C.replace(${dst}, buildAsExponent(C, *C.def(${dst}))); }])>;

// The legalizer clamps any other exponent, whatever is known of it.
let Predicates = [Has<"16BitInsts">] in
def small_exponent_to_short : Rule<
  "ldexp x, n => ldexp x, (i16 n), for halves, when n fits",
  (defs root:$dst),
  (match (G_FLDEXP $dst, $x, $n):$old,
         [{ return C.type(${dst}).getScalarType() == S16 &&
                   canBecomeShort(C, ${n}); }]),
  (apply (Computed<[{ C.B.buildSExtOrTrunc(Ty, ${n}.getReg()) }]>
             GITypeOf<"$dst">:$short),
         (G_FLDEXP $dst, $x, $short, (MIFlags $old)))>;
}

def float_power_expansions : GICombineGroup<[
  approximate_power_to_instructions, small_exponent_to_short]>;
