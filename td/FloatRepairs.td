// Stock's rule for med3 x, 0, 1 clamps the first result of whatever defines x,
// which for a vector is the wrong element. In IEEE mode it also reads an operand
// that is not there, and may crash. It knows the bounds only as G_FCONSTANTs, so
// this hides one, and median_to_clamp does the work. A minimum and a maximum
// that stock would first make a median of are treated alike.
//
// Stock also makes a clamp or a median of any two bounds when only the outer one
// has nnan, although the inner one may be what removes a NaN.
def unit_bound_to_integer : Repair<
  "med3 x, 0.0, 1.0 => med3 x, 0.0, 0x3f800000",
  (defs root:$dst),
  (match (either
    (match (either (match (G_AMDGPU_FMED3 $dst, $one, $x, $y)),
                   (match (G_AMDGPU_FMED3 $dst, $x, $one, $y)),
                   (match (G_AMDGPU_FMED3 $dst, $x, $y, $one)),
                   (match (G_FMAXNUM_IEEE $above, $x, $y),
                          (Commuted<[G_FMINNUM_IEEE]> $dst, $above, $one))),
           [{ return C.def(${one}, TargetOpcode::G_FCONSTANT) &&
                     (isUnitRange(C, ${x}, ${one}) ||
                      isUnitRange(C, ${y}, ${one})); }]),
    (match (Commuted<[G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE]>
               $dst, $inner, $one),
           [{ return hasMisleadingNoNaNs(C, ${dst}, ${inner}, ${one}); }]))),
  (apply [{ C.setOperand(${one}, C.B.buildConstant(C.type(${one}),
                floatConstant(${one}, C.MRI)->bitcastToAPInt())); }])> {
  let Unproved = "floating-point arithmetic and modes are not modelled";
}

// Stock folds these into the modifiers of 16-bit integer instructions, which
// have them only to select a half: the sign change is lost.
let Predicates = [Has<"Vop3p">] in
def half_sign_change_to_logic : Repair<
  "-x => x ^ 0x8000, |x| => x & 0x7fff, where integer arithmetic reads them",
  (defs root:$dst),
  (match (AnyOf<[G_FNEG, G_FABS]> $dst, $x):$change,
         [{ return C.type(${dst}).getScalarSizeInBits() == 16 &&
                   findIntegerReader(C, ${dst}); }]),
  (apply [{ changeSignWithLogic(C, *${change}); }])>;
