// amdgpu-prelegalizer-combiner has faulty folds. These repairs run before it,
// and change what it would match.

// matchShiftOfShiftedLogic moves these past and, or and xor, as if they did not
// saturate.
let Unproved = "the prover has no model of these shifts" in
def saturating_shift_to_select : Workaround<
  "shl.sat x, n => (x << n) >> n == x ? x << n : the limit",
  Avoids<"CombinerHelper::matchShiftOfShiftedLogic">,
  (defs root:$dst),
  (match (AnyOf<[G_USHLSAT, G_SSHLSAT]> $dst, $x, $n):$shift),
  (apply [{ expandSaturatingShift(C, *${shift}); }])>;

// i2p_to_p2i folds ptrtoint (inttoptr x) to x, with the bits that the pointer
// has no room for.
def wide_integer_pointer_to_truncation : Workaround<
  "inttoptr x => inttoptr (trunc x), for an x wider than the pointer",
  Avoids<"CombinerHelper::applyCombineP2IToI2P">,
  (defs root:$dst),
  (match (G_INTTOPTR $dst, $x),
         [{ return C.size(${x}) > C.size(${dst}); }]),
  (apply [{ LLT Narrow = C.type(${x}).changeElementSize(
                C.type(${dst}).getScalarSizeInBits());
            C.replace(${dst}, C.B.buildIntToPtr(C.type(${dst}),
                                                C.B.buildTrunc(Narrow, ${x}))); }])>;

// p2i_to_i2p folds inttoptr (ptrtoint p) to p, with the bits that the integer
// has no room for.
def narrow_pointer_integer_to_truncation : Workaround<
  "ptrtoint p => trunc (ptrtoint p), for an integer narrower than the pointer",
  Avoids<"CombinerHelper::matchCombineI2PToP2I">,
  (defs root:$dst),
  (match (G_PTRTOINT $dst, $p),
         [{ return C.size(${dst}) < C.size(${p}); }]),
  (apply [{ LLT Whole = C.type(${dst}).changeElementSize(
                C.type(${p}).getScalarSizeInBits());
            C.replace(${dst}, C.B.buildTrunc(C.type(${dst}),
                                             C.B.buildPtrToInt(Whole, ${p}))); }])>;

// Where every lane loses all its bits, matchShiftsTooBig gives each the result
// of the last, which is undefined if that amount is.
def oversized_lane_amount_to_zero : Workaround<
  "shift x, <m, n> => shift x, <m, 0>, for an n that is undefined or too large",
  Avoids<"CombinerHelper::matchShiftsTooBig">,
  (defs root:$dst),
  (match (AnyOf<[G_SHL, G_LSHR, G_ASHR]> $dst, $x, $amounts),
         [{ return hasOversizedLane(C, ${dst}, ${amounts}); }]),
  (apply [{ C.setOperand(${amounts}, buildBoundedAmounts(C, ${dst}, ${amounts})); }])>;

def unfolded_amounts_to_opaque : Workaround<
  "shift x, n => shift x, (opaque n), for a vector n that may yet fold to such amounts",
  Avoids<"CombinerHelper::matchShiftsTooBig">,
  (defs root:$dst),
  (match (AnyOf<[G_SHL, G_LSHR, G_ASHR]> $dst, $x, $amounts),
         [{ return areUnfoldedAmounts(C, ${amounts}); }]),
  (apply [{ C.setOperand(${amounts}, buildOpaque(C, ${amounts})); }])>;

// The search for a float constant looks through these casts, and then gives the
// float from before them. All three combiners use it.
def cast_float_constant_to_integer : Workaround<
  "a constant float => the integer with its bits, on its way to a trunc, zext or sext",
  Avoids<"getFConstantVRegValWithLookThrough">,
  (defs root:$dst, hidden_use_matchinfo:$use),
  (match (G_FCONSTANT $dst, $value),
         [{ ${use} = findUseBeforeCast(C, ${dst});
            return ${use} != nullptr; }]),
  (apply [{ C.setOperand(*${use}, C.B.buildConstant(C.type(${dst}),
                ${value}.getFPImm()->getValueAPF().bitcastToAPInt())); }])>;

// The search for a multiplier does not end below three bits.
def tiny_division_to_bytes : Workaround<
  "sdiv or srem of one or two bits => trunc (the same of bytes)",
  Avoids<"SignedDivisionByConstantInfo::get">,
  (defs root:$dst),
  (match (AnyOf<[G_SDIV, G_SREM]> $dst, $x, $y):$division,
         [{ return C.type(${dst}).getScalarSizeInBits() < 3; }]),
  (apply [{ divideAsBytes(C, *${division}); }])>;

// matchEqualDefs does not compare flags, and the select then becomes its first
// arm. The rule runs again once vectors are split.
let Unproved = "it only drops flags" in
def twin_arms_to_common_flags : Workaround<
  "c ? f(x) with flags : f(x) => the same, with only the flags that both arms have",
  Avoids<"CombinerHelper::matchEqualDefs">,
  (defs root:$dst),
  (match (G_SELECT $dst, $condition, $a, $b),
         [{ return mayBeTwinWithMoreFlags(C, ${a}, ${b}); }]),
  (apply [{ keepCommonFlags(C, ${a}, ${b}); }])>;

// Both of stock's first combiners move an extension from a phi to its inputs,
// and make one for each defining instruction, however many results it has.
let Unproved = "control flow" in
def sibling_phi_input_to_opaque : Workaround<
  "phi x, y => phi x, (opaque y), if one instruction may come to give both",
  Avoids<"CombinerHelper::applyExtendThroughPhis">,
  (defs root:$dst, hidden_use_matchinfo:$y),
  (match (G_PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return matchSiblingInput(C, *${phi}, ${y}); }]),
  (apply [{ hidePhiInput(C, *${y}); }])>;

let Unproved = "it only adds a freeze" in {
// matchClampI64ToI16 sorts the bounds, though crossed ones give a constant.
def crossed_clamp_to_opaque : Workaround<
  "min (max x, a), b => opaque (min (max x, a), b), for 64 bits that may be cut to 16, unless a < b",
  Avoids<"AMDGPUPreLegalizerCombinerImpl::matchClampI64ToI16", [216306]>,
  (defs root:$dst),
  (match (either (match (AnyOf<[G_SMIN, G_SMAX]> i64:$dst, $x, $y):$outer),
                 (match (G_SELECT i64:$dst, $condition, $x, $y):$outer)),
         [{ return hasPlainReader(C, ${dst}) && mayBeCrossedClamp(C, *${outer}) &&
                   mayBeShortened(C, ${dst}); }]),
  (apply [{ hideResult(C, *${outer}); }])>;

// matchFoldableFNeg negates the inputs of a median in place of its result. With
// a NaN among them the instruction gives a minimum, which that does not negate.
def median_call_to_opaque : Workaround<
  "amdgcn.fmed3 x, y, z => opaque (amdgcn.fmed3 x, y, z), without nnan",
  Avoids<"AMDGPUCombinerHelper::matchFoldableFneg", [203827]>,
  (defs root:$dst),
  (match (int_amdgcn_fmed3 $dst, $x, $y, $z):$call,
         [{ return !${call}->getFlag(MachineInstr::FmNoNans) &&
                   hasPlainReader(C, ${dst}); }]),
  (apply [{ hideResult(C, *${call}); }])>;

// It does the same to this product, which is +0 for a zero of either sign.
def legacy_product_to_opaque : Workaround<
  "amdgcn.fmul.legacy x, y => opaque (amdgcn.fmul.legacy x, y), without nsz",
  Avoids<"AMDGPUCombinerHelper::matchFoldableFneg">,
  (defs root:$dst),
  (match (int_amdgcn_fmul_legacy $dst, $x, $y):$call,
         [{ return !${call}->getFlag(MachineInstr::FmNsz) &&
                   hasPlainReader(C, ${dst}); }]),
  (apply [{ hideResult(C, *${call}); }])>;

// matchEqualDefs takes two such calls for one value, though different lanes may
// be on at each, or the first has an effect. All three combiners ask it.
def repeated_wave_call_to_opaque : Workaround<
  "a convergent call, or one with an effect => opaque (the call), if another has the same operands",
  Avoids<"CombinerHelper::matchEqualDefs">,
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_CONVERGENT, G_DYN_STACKALLOC,
                           G_READ_REGISTER, G_READCYCLECOUNTER,
                           G_READSTEADYCOUNTER, G_GET_FPENV, G_GET_FPMODE,
                           G_GET_ROUNDING, G_STRICT_FADD, G_STRICT_FSUB,
                           G_STRICT_FMUL, G_STRICT_FMA, G_STRICT_FLDEXP):$call,
         [{ return hasTwin(C, *${call}) &&
                   hasPlainReader(C, ${call}->getOperand(0)); }]),
  (apply [{ hideResult(C, *${call}); }])>;

// matchRepeatedFPDivisor counts this division once for each use, and crashes.
def self_division_to_opaque : Workaround<
  "x / x => (opaque x) / x, with arcp",
  Avoids<"CombinerHelper::matchRepeatedFPDivisor">,
  (defs root:$dst),
  (match (G_FDIV $dst, $x, $y):$division,
         [{ return ${division}->getFlag(MachineInstr::FmArcp) &&
                   C.source(${x}) == C.source(${y}); }]),
  (apply [{ C.setOperand(${x}, buildOpaque(C, ${x})); }])>;

// Asked for the reciprocal that several divisions share, the builder gives this
// one, which the combine then erases. The flag allows a reciprocal nothing.
def reciprocal_to_unshared : Workaround<
  "1.0 / y with arcp => the same without",
  Avoids<"CombinerHelper::applyRepeatedFPDivisor">,
  (defs root:$dst),
  (match (G_FDIV $dst, $x, $y):$division,
         [{ if (!${division}->getFlag(MachineInstr::FmArcp))
              return false;
            auto X = isConstantOrConstantSplatVectorFP(*C.def(${x}), C.MRI);
            return X && X->isExactlyValue(1.0); }]),
  (apply [{ C.Observer.changingInstr(*${division});
            ${division}->clearFlag(MachineInstr::FmArcp);
            C.Observer.changedInstr(*${division}); }])>;

// Any other dividend must not fold to 1.0 on the way there.
def foldable_dividend_to_opaque : Workaround<
  "x / y with arcp => (opaque x) / y, if x may yet become a constant",
  Avoids<"CombinerHelper::applyRepeatedFPDivisor">,
  (defs root:$dst),
  (match (G_FDIV $dst, $x, $y):$division,
         [{ return ${division}->getFlag(MachineInstr::FmArcp) &&
                   !isConstantOrConstantSplatVectorFP(*C.def(${x}), C.MRI) &&
                   mayFoldToConstant(C, ${x}); }]),
  (apply [{ C.setOperand(${x}, buildOpaque(C, ${x})); }])>;

// A shift by 0 turns the sign extension into a zero extension. Up to 64 bits
// another combine removes that shift first. A product by 1 becomes one.
def wide_shifted_extension_to_opaque : Workaround<
  "(sext x) << n, (sext x) * y => the same of opaque (sext x), above 64 bits",
  Avoids<"CombinerHelper::matchCombineShlOfExtend">,
  (defs root:$dst),
  (match (either (match (G_SHL $dst, $wide, $y)),
                 (match (Commuted<[G_MUL]> $dst, $wide, $y))),
         [{ return C.type(${dst}).getScalarSizeInBits() > 64 &&
                   mayFoldToConstant(C, ${y}) &&
                   mayFoldToSignExtension(C, ${wide}); }]),
  (apply [{ C.setOperand(${wide}, buildOpaque(C, ${wide})); }])>;

// Of a sum with this, stock would make a pointer's, by an offset of a size that
// it cannot have.
def descriptor_addend_to_opaque : Workaround<
  "ptrtoint p => opaque (ptrtoint p), above 64 bits, if it may be added to",
  Avoids<"CombinerHelper::matchCombineAddP2IToPtrAdd">,
  (defs root:$dst),
  (match (G_PTRTOINT $dst, $p):$cast,
         [{ return C.type(${p}).getScalarSizeInBits() > 64 &&
                   mayBeAddedTo(C, ${dst}); }]),
  (apply [{ hideResult(C, *${cast}); }])>;

// Stock moves the sum inside the fma, and leaves out the fma's rounding to a
// half, on the word of the sum's flags alone.
def unflagged_fma_to_opaque : Workaround<
  "fma (x, y, z) + w => opaque (fma (x, y, z)) + w, if only the sum may be reordered",
  Avoids<"CombinerHelper::matchCombineFAddFMAFMulToFMadOrFMA">,
  (defs root:$dst),
  (match (G_FMA $dst, $x, $y, $z):$fma,
         [{ return hasLooserSum(C, *${fma}); }]),
  (apply [{ hideResult(C, *${fma}); }])>;

// Stock adds z to one of the products first, and asks only for contract.
def mixed_sum_to_opaque : Workaround<
  "(x * y + fpext (u * v)) + z => opaque (x * y + fpext (u * v)) + z, unless it may be reordered",
  Avoids<"CombinerHelper::matchCombineFAddFpExtFMulToFMadOrFMAAggressive">,
  (defs root:$dst),
  (match (either (match (AnyOf<[G_FMA, G_FMAD]> $dst, $x, $y, $product):$inner),
                 (match (AnyOf<[G_FADD, G_FSUB]> $dst, $x, $product):$inner)),
         [{ return isOrderedMixedSum(C, *${inner}); }]),
  (apply [{ hideResult(C, *${inner}); }])>;

// matchUndefStore erases even a volatile or an atomic store. Stock removes this
// freeze only if the value is defined, and then it keeps the store.
def undefined_ordered_store_to_frozen : Workaround<
  "volatile or atomic store of x => of freeze x, if x may be undefined",
  Avoids<"CombinerHelper::matchUndefStore", [200099]>,
  (defs root:$store),
  (match (G_STORE $x, $address):$store,
         [{ return !cast<GStore>(${store})->isSimple() &&
                   mayFoldToUndefined(C, ${x}); }]),
  (apply [{ C.setOperand(${x}, C.B.buildFreeze(C.type(${x}), ${x}.getReg())); }])>;
}

// The combine builds after the negated value, or after an input of that at any
// depth, and crashes if the block ends there.
let Unproved = "control flow" in
def fall_through_to_branch : Workaround<
  "a block that falls through => one that branches, in a function that negates",
  Avoids<"AMDGPUCombinerHelper::applyFoldableFneg">,
  (defs root:$negation),
  (match (either (match (G_FNEG $dst, $x):$negation),
                 (match (G_FSUB $dst, $x, $y):$negation)),
         [{ return fallsThrough(C); }]),
  (apply [{ endBlocksWithBranches(C); }])>;
