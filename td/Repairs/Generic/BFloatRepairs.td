// What stock's combiners get wrong about the bits of a bfloat.

// The translator gives a bitcast to half no instruction, so the constant can
// reach arithmetic on halves, which folds it by its value as a bfloat.
let Unproved = "the prover has no bfloat" in
def bfloat_constant_to_bits : Workaround<
  "a constant bfloat => the integer with its bits",
  Avoids<"IRTranslator::translateBitCast">,
  (defs root:$dst),
  (match (G_FCONSTANT $dst, $value),
         [{ return ${value}.getFPImm()->getType()->getScalarType()->isBFloatTy(); }]),
  (apply [{ C.replace(${dst}, C.B.buildConstant(
                I16, ${value}.getFPImm()->getValueAPF().bitcastToAPInt())); }])>;
