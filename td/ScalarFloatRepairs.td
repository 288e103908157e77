// Since gfx11.5 the scalar unit computes with floats, and folds that were written
// for the vector unit meet its instructions.

// matchFPMinMaxToMed3 and matchFPMinMaxToClamp make an instruction that the
// scalar unit lacks, and that cannot be selected.
defvar float_extreme = AnyOf<[G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE]>;
let Unproved = "it only adds a freeze" in
def scalar_bounds_to_opaque : Repair<
  "min (max x, a), b => min (opaque (max x, a)), b, on the scalar unit",
  (defs root:$dst),
  (match (float_extreme $inner, $x, $y),
         (Commuted<float_extreme.Opcodes> $dst, $inner, $bound),
         [{ return C.inSGPR(${dst}) &&
                   C.def(${bound}, TargetOpcode::G_FCONSTANT); }]),
  (apply [{ C.setOperand(${inner}, buildOpaque(C, ${inner})); }])>;

// selectVOP3ModsImpl takes +0 - x for -x, which differs for +0. It knows the zero
// only as a G_FCONSTANT that is not copied, as that of a scalar difference is not.
let Unproved = "it changes only how a constant is written" in
def zero_minuend_to_integer : Repair<
  "+0.0 - x => (the integer 0) - x",
  (defs root:$dst),
  (match (G_FSUB $dst, $zero, $x):$difference,
         [{ const ConstantFP *K = getConstantFPVRegVal(${zero}.getReg(), C.MRI);
            return K && K->isNullValue() &&
                   !${difference}->getFlag(MachineInstr::FmNsz); }]),
  (apply [{ C.setOperand(${zero}, C.B.buildConstant(C.type(${zero}), 0)); }])>;
