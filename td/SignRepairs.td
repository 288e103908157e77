// Stock's patterns for many integer operands match a sign modifier that the
// operand does not have, and so lose it.

// The pattern names every opcode, so that no faulty one can be missing.
let Unproved = "it only adds a freeze" in
def sign_change_to_opaque_operand : Repair<
  "f(-x), f(|x|) => f(opaque -x), f(opaque |x|), unless f is known to read a float",
  (defs root:$reader),
  !con(!dag(match, [!dag(wip_match_opcode, !instances<GenericInstruction>(), ?)],
            ["reader"]),
       (match [{ return findSignChange(C, *${reader}) != nullptr; }])),
  (apply [{ MachineOperand &Use = *findSignChange(C, *${reader});
            C.setOperand(Use, buildOpaque(C, Use)); }])>;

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
