// Matrix products, and the conversions that feed them.

let Unproved = "the prover has no model of these intrinsics" in {
// The selector takes the first result of the index's definition, whichever it is.
def sparse_index_to_opaque : Workaround<
  "swmmac a, b, c, i => swmmac a, b, c, (opaque i), if i is a later result of its definition",
  Avoids<"AMDGPUInstructionSelector::selectSWMMACIndex16">,
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_CONVERGENT):$call,
         [{ return findMisreadIndex(C, cast<GIntrinsic>(*${call})); }]),
  (apply [{ MachineOperand &Index = *findMisreadIndex(C, cast<GIntrinsic>(*${call}));
            C.setOperand(Index, buildOpaque(C, Index)); }])>;

// The selector gives none of its operands a class, and a copy gives both of its own.
def sparse_product_to_copied : Workaround<
  "smfmac a, b, c, i => copy (smfmac a, b, c, i)",
  Avoids<"AMDGPUInstructionSelector::selectSMFMACIntrin">,
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_CONVERGENT):$call,
         [{ return mayGetNoClass(C, cast<GIntrinsic>(*${call})); }]),
  (apply [{ C.copyResult(*${call}); }])>;

// The instruction's result is not tied to the input that it is to keep.
def stochastic_nibbles_to_inserted : Workaround<
  "cvt.scalef32.sr.pk.fp4 old, ..., n => byte n of the same of undef, in old",
  Avoids<"V_CVT_SCALEF32_SR_PK_FP4_F32_e64">,
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC):$call,
         [{ return losesKeptBytes(C, cast<GIntrinsic>(*${call})); }]),
  (apply [{ C.replace(${call}->getOperand(0),
                      buildInsertedNibbles(C, cast<GIntrinsic>(*${call}))); }])>;
}

// Bank selection leaves many operations in the bank of an input: changes of size or
// sign, bit counts and indexed moves. No instruction does them in AGPRs.
let Predicates = [Has<"MaiInsts">] in
def accumulator_input_to_vector : Workaround<
  "f(x) => f(a copy of x in VGPRs), for any f that computes, if x may be in AGPRs",
  Avoids<"AMDGPURegisterBankInfo::getInstrMapping">,
  (defs root:$reader),
  !con(!dag(match, [!dag(wip_match_opcode, !instances<GenericInstruction>(), ?)],
            ["reader"]),
       (match [{ return findAccumulatorInput(C, *${reader}) != nullptr; }])),
  (apply [{ MachineOperand &Input = *findAccumulatorInput(C, *${reader});
            C.redirect(Input, buildVectorCopy(C, Input)); }])>;
