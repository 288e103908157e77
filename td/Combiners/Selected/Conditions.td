// The conditions of branches, scalar selects and kills. SelectionDAG does most
// of this too.

let Unproved = "the prover has no lane masks and no SCC" in {
// The copy would become a compare, long after peephole-opt could join the two.
def copied_bit_to_bit_test : Rule<
  "scc = x & 1 => s_bitcmp1 x, 0; s_bitcmp0 for the bit of x ^ 1",
  (defs root:$copy, GIDefMatchData<"BitTest">:$test),
  (match (wip_match_opcode COPY):$copy,
         [{ return matchBitTest(C, *${copy}, ${test}); }]),
  (apply [{ replaceWithBitTest(C, *${copy}, ${test}); }])>;

// A vote of the lanes needs no scalar compare.
def tested_ballot_to_vcc_branch : Rule<
  "if (v_cmp ...) != 0 goto a => s_cbranch_vccnz a; so too == 0",
  (defs root:$branch, GIDefMatchData<"ZeroTest">:$test),
  (match (wip_match_opcode S_CBRANCH_SCC1):$branch,
         [{ return matchZeroTest(C, *${branch}, ${test}) &&
                   testsVectorCompare(C, ${test}); }]),
  (apply [{ branchOnVCC(C, *${branch}, ${test}); }])>;

// Logic sets SCC if its result is not zero, and peephole-opt knows only that.
def zero_logic_branch_to_opposite : Rule<
  "if (x & y) == 0 goto a => unless (x & y) != 0 goto a; so too other logic",
  (defs root:$branch, GIDefMatchData<"ZeroTest">:$test),
  (match (wip_match_opcode S_CBRANCH_SCC1):$branch,
         [{ return matchZeroTest(C, *${branch}, ${test}) &&
                   testsLogicForZero(C, ${test}); }]),
  (apply [{ branchOnOpposite(C, *${branch}, ${test}); }])>;

// si-wqm needs the lanes that die, and would work them out from those that live.
def surviving_lanes_to_dying_lanes : Rule<
  "keep the lanes where x < y => kill, or demote, those where !(x < y)",
  (defs root:$kill),
  (match (wip_match_opcode SI_KILL_I1_PSEUDO, SI_DEMOTE_I1):$kill,
         [{ return keepsComparedLanes(C, *${kill}); }]),
  (apply [{ killOppositeLanes(C, *${kill}); }])>;
}

def selected_conditions : GICombineGroup<[
  copied_bit_to_bit_test, tested_ballot_to_vcc_branch,
  zero_logic_branch_to_opposite, surviving_lanes_to_dying_lanes]>;
