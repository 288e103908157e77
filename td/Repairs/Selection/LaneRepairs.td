// Operations across the lanes of a wave.

// In a wave of 64 lanes on gfx11, ds_bpermute_b32 stays within each half.
// selectWaveShuffleIntrin chooses the half by the byte address, not the lane.
let Predicates = [Has<"Gfx11">, Has<"Wavefrontsize64">],
    Unproved = "the prover has no lanes" in
def wave_shuffle_to_half_permutes : Workaround<
  "wave.shuffle x, i => bpermute of x or of permlane64 x, by the half of lane i",
  Avoids<"AMDGPUInstructionSelector::selectWaveShuffleIntrin", [210661]>,
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_CONVERGENT):$call,
         [{ return cast<GIntrinsic>(${call})->is(Intrinsic::amdgcn_wave_shuffle) &&
                   C.size(${call}->getOperand(0)) == 32; }]),
  (apply [{ C.replace(${call}->getOperand(0),
                      buildWaveShuffle(C, cast<GIntrinsic>(*${call}))); }])>;

// Elsewhere it gives its result no class, which a second shuffle does not either.
let Predicates = [Has<"Gfx8Insts">], Unproved = "the prover has no lanes" in
def wave_shuffle_to_permute : Workaround<
  "wave.shuffle x, i => bpermute 4 i, x, where that reaches every lane",
  Avoids<"AMDGPUInstructionSelector::selectWaveShuffleIntrin">,
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_CONVERGENT):$call,
         [{ return cast<GIntrinsic>(${call})->is(Intrinsic::amdgcn_wave_shuffle) &&
                   C.size(${call}->getOperand(0)) == 32 && permutesWholeWave(C); }]),
  (apply [{ C.replace(${call}->getOperand(0),
                      buildWavePermute(C, cast<GIntrinsic>(*${call}))); }])>;

// It takes a compare in the same block to have only active lanes. si-wqm may run
// the compare in all lanes, and a kill after it turns some off.
def ballot_input_to_opaque : Workaround<
  "ballot c => ballot (opaque c), if the active lanes may change within a block",
  Avoids<"AMDGPUInstructionSelector::selectBallot">,
  (defs root:$dst),
  (match (int_amdgcn_ballot $dst, $c),
         [{ return mayHaveInactiveBits(C, ${c}); }]),
  (apply [{ C.setOperand(${c}, buildOpaque(C, ${c})); }])>;

// Its pattern takes the mask as it is, which may be set for lanes that are off.
let Unproved = "the prover has no lane masks" in
def quad_vote_input_to_masked : Workaround<
  "wqm.vote c => wqm.vote (c & EXEC)",
  Avoids<"S_WQM_B64">,
  (defs root:$dst),
  (match (int_amdgcn_wqm_vote $dst, $c):$vote,
         [{ return !isMaskedFor(C, ${c}, *${vote}); }]),
  (apply [{ C.setOperand(${c}, buildActiveBits(C, ${c})); }])>;

// It gives a ballot wider than the wave no class. Nor does a reader that takes its
// sign change for a modifier.
def wide_ballot_to_copied : Workaround<
  "ballot c => copy (ballot c), for 64 bits in a wave of 32",
  Avoids<"AMDGPUInstructionSelector::selectBallot">,
  (defs root:$dst),
  (match (int_amdgcn_ballot i64:$dst, $c):$ballot,
         [{ return isWiderThanWave(C, ${dst}) && !C.isOnlyCopied(${dst}); }]),
  (apply [{ C.copyResult(*${ballot}); }])>;

// It has no instruction that compares booleans.
let Unproved = "the prover has no lane masks" in
def boolean_lane_compare_to_ballot : Workaround<
  "amdgcn.icmp x, y => ballot (icmp x, y), for booleans",
  Avoids<"AMDGPUInstructionSelector::selectIntrinsicCmp">,
  (defs root:$dst),
  (match (int_amdgcn_icmp $dst, i1:$x, $y, $predicate),
         [{ return CmpInst::isIntPredicate(
                static_cast<CmpInst::Predicate>(${predicate}.getImm())); }]),
  (apply [{ C.replace(${dst}, buildBallotOfCompare(C, *C.def(${dst}))); }])>;

defvar WholeWaveCall = (either (match (int_amdgcn_wwm $dst, $x):$call),
                               (match (int_amdgcn_strict_wwm $dst, $x):$call),
                               (match (int_amdgcn_strict_wqm $dst, $x):$call),
                               (match (int_amdgcn_wqm $dst, $x):$call),
                               (match (int_amdgcn_softwqm $dst, $x):$call));

// si-wqm builds the move of a 16-bit register without its modifiers.
let Unproved = "the prover has no lane masks" in
def short_whole_wave_value_to_word : Workaround<
  "wwm x, wqm x => trunc (the same of anyext x), below 32 bits",
  Avoids<"SIWholeQuadMode::lowerCopyInstrs">,
  (defs root:$dst),
  (match WholeWaveCall,
         [{ return C.type(${dst}).isScalar() && C.size(${dst}) < 32; }]),
  (apply [{ widenToWord(C, *${call}); }])>;

// It wants one class for the input and the result, and a pattern may have given
// either a class that is not aligned.
let Predicates = [Has<"VgprAlign2">], Unproved = "the prover has no lane masks" in
def wide_whole_wave_value_to_words : Workaround<
  "wwm x, wqm x => the same of each word, where tuples of VGPRs are aligned",
  Avoids<"AMDGPUInstructionSelector::constrainCopyLikeIntrin">,
  (defs root:$dst),
  (match WholeWaveCall,
         [{ return C.size(${dst}) > 32 && C.size(${dst}) % 32 == 0 &&
                   !C.type(${dst}).isPointerVector(); }]),
  (apply [{ C.replace(${dst}, buildByWord(C, cast<GIntrinsic>(*${call}))); }])>;

// Bank selection copies a scalar input into a register of type s32, whatever
// its own type. The legalizer has split wider values by now.
let Unproved = "the prover has no lanes" in
def typed_lane_operation_to_word : Workaround<
  "readlane, writelane, permlane of a pair or a 32-bit pointer => the same of an integer",
  Avoids<"AMDGPURegisterBankInfo::applyMappingImpl">,
  (defs root:$dst),
  (match (either
           (match (int_amdgcn_writelane $dst, $x, $lane, $old):$call),
           (match (int_amdgcn_readlane $dst, $x, $lane):$call),
           (match (int_amdgcn_permlane64 $dst, $x):$call),
           (match (int_amdgcn_permlane16 $dst, $old, $x, $low, $high, $fi, $bc):$call),
           (match (int_amdgcn_permlanex16 $dst, $old, $x, $low, $high, $fi, $bc):$call)),
         [{ return C.size(${dst}) == 32 && C.type(${dst}) != S32; }]),
  (apply [{ castToWord(C, *${call}); }])>;

// The selector makes a scalar move of the constant's register, and only
// si-fold-operands mends that if it is a VGPR.
def first_lane_of_constant_to_constant : Workaround<
  "readfirstlane k => k",
  Avoids<"AMDGPUInstructionSelector::selectImpl">,
  (defs root:$dst),
  (match (int_amdgcn_readfirstlane i32:$dst, $k),
         [{ return C.constant(${k}).has_value(); }]),
  (apply (IConstant<[{ *C.constant(${k}) }]> i32:$scalar),
         (COPY $dst, $scalar))>;
