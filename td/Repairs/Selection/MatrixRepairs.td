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
  (apply [{ Register Result = ${call}->getOperand(0).getReg();
            Register Own = C.MRI.cloneVirtualRegister(Result);
            C.redirect(${call}->getOperand(0), Own);
            InsertingAt After(C.B, *${call}->getParent(), std::next(${call}->getIterator()));
            C.B.buildCopy(Result, Own); }])>;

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

// Bank selection splits the extension of a matrix product's element in its bank.
def accumulator_constant_to_vector : Workaround<
  "a constant in an AGPR => one in a VGPR",
  Avoids<"AMDGPURegisterBankInfo::applyMappingImpl">,
  (defs root:$dst),
  (match (G_CONSTANT $dst, $k):$constant,
         [{ return isInBank(C.MF, ${dst}.getReg(), AMDGPU::AGPRRegBankID); }]),
  (apply [{ C.Observer.changingInstr(*${constant});
            C.MRI.setRegBank(${dst}.getReg(), bank(C.MF, AMDGPU::VGPRRegBankID));
            C.Observer.changedInstr(*${constant}); }])>;

// It leaves a change of sign in the bank of its input, too.
def accumulator_sign_change_to_vector : Workaround<
  "fneg or fabs in an AGPR => the same in a VGPR",
  Avoids<"AMDGPURegisterBankInfo::getInstrMapping">,
  (defs root:$dst),
  (match (AnyOf<[G_FNEG, G_FABS]> $dst, $x):$change,
         [{ return isInBank(C.MF, ${dst}.getReg(), AMDGPU::AGPRRegBankID); }]),
  (apply [{ C.replace(${dst}, buildInVGPR(C, *${change})); }])>;
