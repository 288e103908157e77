// DPP moves that gcn-dpp-combine must not fold into their readers. It leaves a
// move alone once a copy reads it. See docs/hardware/lanes.md.

let Unproved = "it only adds a copy" in
class DppRepair<string when, string condition, Avoids fault>
    : Workaround<
  "f(dpp x) => f(copy (dpp x)), " # when,
  fault,
  (defs root:$move),
  (match (wip_match_opcode V_MOV_B32_dpp, V_MOV_B64_dpp,
                           V_MOV_B64_DPP_PSEUDO):$move,
         !strconcat("return anyDppReader(C, *${move}, ", condition, ");")),
  (apply [{ keepDppMove(C, *${move}); }])>;

// GCNDPPCombine::combineDPPMov forms these, and the hardware then takes their
// other input from the other lane.
def reversed_dpp_to_separate_move : DppRepair<
  "if f is a reversed integer subtraction or, before gfx11, shift",
  "becomesReversed",
  Avoids<"GCNDPPCombine::combineDPPMov", [216835]>>;

// The DPP forms accept a scalar as their second input, which gfx11.0 cannot
// encode. To put a scalar x there, si-fold-operands exchanges the inputs, and
// so moves the other one between lanes.
def scalar_dpp_to_separate_move : DppRepair<
  "if x or, on gfx11.0, the other input is a scalar", "mayTakeScalar",
  Avoids<"SIInstrInfo::commuteInstructionImpl", [218393]>>;

// machine-cse exchanges the inputs of a DPP form, and so takes dpp(x) + y for
// dpp(y) + x.
def mirrored_dpp_to_separate_move : DppRepair<
  "if f also reads a value that is moved in the same way", "mayHaveMirror",
  Avoids<"SIInstrInfo::commuteInstructionImpl", [218393]>>;

// GCNDPPCombine::createDPPInst gives lanes that the move skips the other input
// of f. That is wrong for a 24-bit product, and sets no carry.
def partial_dpp_to_separate_move : DppRepair<
  "if the move skips lanes, and f is a 24-bit product or has a carry",
  "needsEveryLane",
  Avoids<"GCNDPPCombine::createDPPInst">>;

// GCNDPPCombine::combineDPPMov forms 64-bit instructions that have no DPP
// encoding, and drops a word from a tuple that is also read whole.
def wide_dpp_to_separate_move : DppRepair<
  "if f works on more than the word that is moved", "isWiderThanMove",
  Avoids<"GCNDPPCombine::combineDPPMov", [222216]>>;
