// Scalar compares that peephole-opt removes.

// One compare may come to read the SCC of the and. For the next, of the opposite
// sense, the and then becomes s_bitcmp0, which inverts the first.
let Unproved = "it only adds a move" in
def twice_compared_mask_to_move : Workaround<
  "s_cmp (x & k), c => s_cmp (s_mov (x & k)), c, if another compare reads x & k",
  Avoids<"SIInstrInfo::optimizeCompareInstr">,
  (defs root:$compare),
  (match (wip_match_opcode S_CMP_EQ_U32, S_CMP_EQ_I32, S_CMP_LG_U32,
                           S_CMP_LG_I32, S_CMP_EQ_U64, S_CMP_LG_U64):$compare,
         [{ return sharesMask(C, *${compare}); }]),
  (apply [{ compareThroughMove(C, *${compare}); }])>;
