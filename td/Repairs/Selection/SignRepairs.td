// Stock's patterns for many integer operands match a sign modifier that the
// operand does not have, and so lose it.

// The pattern names every opcode, so that no faulty one can be missing.
def sign_change_to_opaque_operand : Workaround<
  "f(-x), f(|x|) => f(opaque -x), f(opaque |x|), unless f is known to read a float",
  Avoids<"AMDGPUInstructionSelector::selectVOP3ModsImpl">,
  (defs root:$reader),
  !con(!dag(match, [!dag(wip_match_opcode, !instances<GenericInstruction>(), ?)],
            ["reader"]),
       (match [{ return findSignChange(C, *${reader}) != nullptr; }])),
  (apply [{ MachineOperand &Use = *findSignChange(C, *${reader});
            C.setOperand(Use, buildOpaque(C, Use)); }])>;

// Stock folds these into the modifiers of 16-bit integer instructions, which
// have them only to select a half: the sign change is lost.
let Predicates = [Has<"Vop3p">] in
def half_sign_change_to_logic : Workaround<
  "-x => x ^ 0x8000, |x| => x & 0x7fff, where integer arithmetic reads them",
  Avoids<"AMDGPUInstructionSelector::selectVOP3PModsImpl", [219728]>,
  (defs root:$dst),
  (match (AnyOf<[G_FNEG, G_FABS]> $dst, $x):$change,
         [{ return C.type(${dst}).getScalarSizeInBits() == 16 &&
                   findIntegerReader(C, ${dst}); }]),
  (apply [{ changeSignWithLogic(C, *${change}); }])>;

// selectVOP3ModsImpl takes +0 - x for -x, which differs for +0. It knows the zero
// only as a G_FCONSTANT that is not copied, as that of a scalar difference is not.
let Unproved = "it changes only how a constant is written" in
def zero_minuend_to_integer : Workaround<
  "+0.0 - x => (the integer 0) - x",
  Avoids<"AMDGPUInstructionSelector::selectVOP3ModsImpl">,
  (defs root:$dst),
  (match (G_FSUB $dst, $zero, $x):$difference,
         [{ const ConstantFP *K = getConstantFPVRegVal(${zero}.getReg(), C.MRI);
            return K && K->isNullValue() &&
                   !${difference}->getFlag(MachineInstr::FmNsz); }]),
  (apply [{ C.setOperand(${zero}, C.B.buildConstant(C.type(${zero}), 0)); }])>;

// LLVM 23 takes neg_hi for the absolute value of this operand. The manuals say so
// only of the mixed and matrix instructions.
let Unproved = "it only adds a freeze" in
def absolute_dot_addend_to_opaque : Workaround<
  "amdgcn.fdot2 x, y, |z| => amdgcn.fdot2 x, y, opaque |z|; so too -z",
  Avoids<"AMDGPUInstructionSelector::selectVOP3PModsF32">,
  (defs root:$dst),
  (match (int_amdgcn_fdot2 $dst, $x, $y, $z, $clamp),
         [{ return C.def(${z}, TargetOpcode::G_FABS) ||
                   C.def(${z}, TargetOpcode::G_FNEG); }]),
  (apply [{ C.setOperand(${z}, buildOpaque(C, ${z})); }])>;

// The selector sets neg_lo for a negated low half where it should flip it, and
// so loses one of two negations.
def twice_negated_half_to_opaque : Workaround<
  "-<x, y> => -(opaque <x, y>), for halves, if x may be negated too",
  Avoids<"AMDGPUInstructionSelector::selectVOP3PModsImpl">,
  (defs root:$dst),
  (match (G_FNEG v2i16:$dst, $pair), [{ return mayNegateLowHalf(C, ${pair}); }]),
  (apply [{ C.setOperand(${pair}, buildOpaque(C, ${pair})); }])>;
