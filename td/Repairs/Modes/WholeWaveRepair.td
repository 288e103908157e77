// Values that si-wqm computes with every lane on.

// si-opt-vgpr-liverange frees the register of a value that only the else arm
// reads while the other arm runs. Whole-wave code there overwrites all its lanes.
let Unproved = "it only keeps a register alive" in
def whole_wave_input_to_live_through : NamedWorkaround<
  "an input of strict.wwm or strict.wqm that an else arm reads => the same, alive until the arms join",
  Avoids<"SIOptimizeVGPRLiveRange::collectCandidateRegisters">>;

// The coalescer gives a phi the register of such a value, often a constant that
// machine-cse has shared.
let Unproved = "it only adds a move" in
def whole_wave_phi_input_to_move : NamedWorkaround<
  "a value of whole-wave code that a phi outside it also reads => a move of it, for the phi",
  Avoids<"SIPreAllocateWWMRegs::processDef">>;

let Unproved = "it only adds a move" in
def whole_wave_loop_result_to_move : NamedWorkaround<
  "a value of whole-wave code in a loop that ordinary code reads after it => a move of it, in the loop",
  Avoids<"SIWholeQuadMode::propagateInstruction">>;

// The coalescer lets set.inactive read EXEC itself, when all lanes are on already.
let Unproved = "it only makes a copy a move" in
def whole_wave_mask_copy_to_move : NamedWorkaround<
  "a copy of EXEC that whole-wave code reads => a move",
  Avoids<"RegisterCoalescer::joinReservedPhysReg">>;

let Unproved = "it only adds a use of a register" in
def whole_wave_mask_read_to_unshared : NamedWorkaround<
  "a read of EXEC in whole-wave code => the same, unlike any outside it",
  Avoids<"MachineCSEImpl::ProcessBlockCSE">>;
