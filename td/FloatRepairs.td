// Stock's rule for med3 x, 0, 1 clamps the first result of whatever defines x,
// which for a vector is the wrong element. In IEEE mode it also reads an operand
// that is not there, and may crash. It knows the bounds only as G_FCONSTANTs, so
// this hides one, and median_to_clamp does the work. A minimum and a maximum
// that stock would first make a median of are treated alike.
def unit_bound_to_integer : Repair<
  "med3 x, 0.0, 1.0 => med3 x, 0.0, 0x3f800000",
  (defs root:$dst),
  (match (either (match (G_AMDGPU_FMED3 $dst, $one, $x, $y)),
                 (match (G_AMDGPU_FMED3 $dst, $x, $one, $y)),
                 (match (G_AMDGPU_FMED3 $dst, $x, $y, $one)),
                 (match (G_FMAXNUM_IEEE $above, $x, $y),
                        (Commuted<[G_FMINNUM_IEEE]> $dst, $above, $one))),
         [{ return C.def(${one}, TargetOpcode::G_FCONSTANT) &&
                   (isUnitRange(C, ${x}, ${one}) ||
                    isUnitRange(C, ${y}, ${one})); }]),
  (apply [{ C.setOperand(${one}, C.B.buildConstant(C.type(${one}),
                floatConstant(${one}, C.MRI)->bitcastToAPInt())); }])> {
  let Unproved = "floating-point arithmetic and modes are not modelled";
}
