// Copies that machine passes fold or place wrongly.

let Unproved = "control flow" in {
// The phi is removed before si-fold-operands, which then reads the SGPR after
// the loop, when it holds the value of the lane that left last.
def loop_exit_copy_to_pinned_move : Workaround<
  "an SGPR or its copy on the way out of a divergent loop => a move that cannot be folded",
  Avoids<"SIFoldOperandsImpl::foldOperand", [203256]>,
  (defs root:$dst),
  (match (PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return !findEscapingScalars(C, *${phi}).empty(); }]),
  (apply [{ makeScalarsUnfoldable(C, *${phi}); }])>;

// The rule above must foresee what machine-sink moves out of the loop. This one
// runs after it, and sees what did leave.
def outliving_copy_to_pinned_move : Workaround<
  "a copy of an SGPR in a divergent loop, with a reader after it => a move that cannot be folded",
  Avoids<"SIFoldOperandsImpl::foldOperand", [203256]>,
  (defs root:$copy),
  (match (wip_match_opcode COPY, REG_SEQUENCE, INSERT_SUBREG, V_MOV_B32_e32,
                           V_MOV_B64_PSEUDO):$copy,
         [{ return findOutlivingScalar(C, *${copy}); }]),
  (apply [{ pinInVGPRs(C, *findOutlivingScalar(C, *${copy})); }])>;

// A waterfall loop ends with no lane on, and the next block restores EXEC. Phi
// elimination and the register allocator put their copies before a terminator,
// but after a plain write of EXEC that begins a block, as SelectionDAG makes it.
def waterfall_terminator_to_move : Workaround<
  "the terminator that restores EXEC after a waterfall loop => a plain move",
  Avoids<"AMDGPURegisterBankInfo::executeInWaterfallLoop">,
  (defs root:$restore),
  (match (AnyOf<[S_MOV_B32_term, S_MOV_B64_term]> $exec, $saved):$restore,
         [{ return beginsBlock(*${restore}); }]),
  (apply [{ C.Helper.replaceOpcodeWith(*${restore}, plainMoveFor(*${restore})); }])>;
}

// LLVM's scheduler moves a copy of SCC without looking at the other parts of
// the register it writes, and the machine verifier then rejects the function.
def condition_copy_to_select : Workaround<
  "a copy of SCC into part of a wider register => s_cselect_b32 1, 0",
  Avoids<"GenericScheduler::reschedulePhysReg">,
  (defs root:$dst),
  (match (COPY $dst, $flag),
         [{ return ${flag}.getReg() == AMDGPU::SCC &&
                   becomesPartOfSequence(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, C.buildSelected(AMDGPU::S_CSELECT_B32, I32,
                                              {int64_t(1), int64_t(0)})); }])>;

// Once such a copy leads to an AGPR, si-fold-operands makes it the whole sequence,
// whichever part it reads.
let Predicates = [Has<"MaiInsts">], Unproved = "the prover has no tuples of tuples" in
def sequence_part_to_inputs : Workaround<
  "a copy of part of a REG_SEQUENCE => a copy of the inputs that make up that part",
  Avoids<"SIFoldOperandsImpl::foldCopyToAGPRRegSequence">,
  (defs root:$copy),
  (match (wip_match_opcode COPY):$copy,
         [{ return findSequenceOfPart(C, ${copy}->getOperand(1)); }]),
  (apply [{ readSequenceInputs(C, ${copy}->getOperand(1)); }])>;
