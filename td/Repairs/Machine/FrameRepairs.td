// What SIRegisterInfo::eliminateFrameIndex gets wrong while SCC holds a
// condition. Only a function that is called adds to the stack pointer there.

// It keeps SCC in the lowest bit of the address, which must be free for that.
let Unproved = "it only raises an alignment" in
def odd_stack_slot_to_even : Workaround<
  "a stack slot aligned to one byte => one aligned to two",
  Avoids<"SIRegisterInfo::eliminateFrameIndex">,
  (defs root:$frame),
  (match (wip_match_opcode G_FRAME_INDEX):$frame,
         [{ return mayBeOddSlot(C, *${frame}); }]),
  (apply [{ alignSlot(C, *${frame}); }])>;

// It overwrites an SCC that the instruction itself reads, and without flat
// scratch keeps any other only by way of a VGPR, in an illegal instruction.
let Unproved = "it only adds a move" in
def scalar_stack_address_to_early_move : Workaround<
  "f(a stack address) => f(a move of it, made where SCC is free), for a scalar f",
  Avoids<"SIRegisterInfo::eliminateFrameIndex", [193498, 223789]>,
  (defs root:$reader),
  (match (wip_match_opcode S_MOV_B32, S_CSELECT_B32, S_ADDC_U32, S_SUBB_U32,
                           S_MUL_I32, S_MUL_HI_U32, S_MUL_HI_I32, S_BFM_B32,
                           S_BREV_B32, S_FF1_I32_B32, S_FLBIT_I32_B32,
                           S_FLBIT_I32, S_SEXT_I32_I8, S_SEXT_I32_I16,
                           S_PACK_LL_B32_B16, S_PACK_LH_B32_B16,
                           S_PACK_HL_B32_B16, S_PACK_HH_B32_B16):$reader,
         [{ return findUnguardedStackAddress(C, *${reader}); }]),
  (apply [{ moveWhereSCCIsFree(C, *findUnguardedStackAddress(C, *${reader})); }])>;
