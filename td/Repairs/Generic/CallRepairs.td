// What stock's call lowering gets wrong.

// Where scratch is a buffer, s[0:3] hold its descriptor, and a callee looks for
// its inreg arguments after them. A caller starts at s0, in SelectionDAG too.
// The fix in LLVM 23 leaves out a caller that is a kernel.
let Unproved = "the prover has no calls" in
def descriptor_arguments_to_free_registers : Workaround<
  "a call with inreg arguments in the scratch descriptor's SGPRs => one with them where the callee looks",
  Avoids<"AMDGPUCallLowering::lowerCall", [182754]>,
  (defs root:$call),
  (match (either (match (G_SI_CALL $link, $target, $callee):$call),
                 (match (SI_TCRETURN $target, $callee, $adjustment):$call)),
         [{ return overwritesDescriptor(C, *${call}); }]),
  (apply [{ reassignArguments(C, *${call}); }])>;

// Around a call through a divergent pointer it moves what stands between the
// copies of the results out of the waterfall loop, in reverse order.
let Unproved = "the prover has no calls" in
def call_results_to_adjacent : Workaround<
  "an indirect call, with work between the copies of its results => the copies first",
  Avoids<"AMDGPURegisterBankInfo::applyMappingImpl">,
  (defs root:$call),
  (match (G_SI_CALL $link, $target, $callee):$call,
         [{ return ${callee}.isImm() && findLateResultCopy(C, *${call}); }]),
  (apply [{ gatherResultCopies(C, *${call}); }])>;

// LLVM 23 puts the whole sequence of such a call into the waterfall loop. A lane
// mask that is made there, such as an i1 result, holds only the last round's lanes.
let Unproved = "the prover has no calls" in
def call_work_to_outside : Workaround<
  "work in the sequence of an indirect call => the same before or after the sequence",
  Avoids<"RegBankLegalizeHelper::executeInWaterfallLoop">,
  (defs root:$call),
  (match (G_SI_CALL $link, $target, $callee):$call,
         [{ return ${callee}.isImm() && findWorkInSequence(C, *${call}); }]),
  (apply [{ moveWorkOutOfSequence(C, *${call}); }])>;

// A callee loads a signext or zeroext argument from the stack with no extension,
// and then claims that it has one.
def stack_argument_hint_to_source : Workaround<
  "assert_sext, assert_zext of a load that leaves high bits undefined => the load",
  Avoids<"AMDGPUIncomingArgHandler::assignValueToAddress">,
  (defs root:$dst),
  (match (G_LOAD $x, $address):$load,
         (AnyOf<[G_ASSERT_SEXT, G_ASSERT_ZEXT]> $dst, $x, $bits),
         [{ return cast<GLoad>(${load})->getMemSizeInBits().getValue() <
                   C.size(${x}); }]),
  (apply (COPY $dst, $x))>;

// Bank selection gives a class to the inputs of the machine instructions that
// it builds, such as s_bfe. The result of a G_ASSERT_* may have none that its
// input lacks.
def hint_to_copied_hint : Workaround<
  "f(assert_sext x), f(assert_zext x) => the same of a copy",
  Avoids<"AMDGPURegisterBankInfo::applyMappingBFE">,
  (defs root:$dst),
  (match (AnyOf<[G_ASSERT_SEXT, G_ASSERT_ZEXT]> $dst, $x, $bits):$hint,
         [{ return !C.isOnlyCopied(${dst}); }]),
  (apply [{ C.copyResult(*${hint}); }])>;

// amdgpu-lower-module-lds fixes the place of a variable that a callee shares with
// one kernel. legalizeGlobalValue does not ask for it, and makes a trap.
let Unproved = "the prover knows no symbols",
    DiffersInModel = true in
def placed_variable_to_address : Workaround<
  "an LDS variable with a fixed address, outside a kernel => that address",
  Avoids<"AMDGPULegalizerInfo::legalizeGlobalValue">,
  (defs root:$dst),
  (match (G_GLOBAL_VALUE $dst, $variable),
         [{ return findPlacedAddress(C, ${variable}).has_value(); }]),
  (apply (IConstant<[{ findPlacedAddress(C, ${variable}).value_or(0) }]> $dst))>;
