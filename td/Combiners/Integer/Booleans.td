// Booleans. After bank selection a uniform one is bit 0 of an SGPR, and only a
// compare that comes just before its user leaves it in SCC for nothing.

// Stock adds the not, to make the branch fall through; block placement does
// that later at no cost.
def branch_on_not_to_swapped_branch : Rule<
  "if !c goto a else b => if c goto b else a",
  (defs root:$branch),
  (match (G_XOR $not, $c, $true),
         (G_BRCOND $not, $target):$branch,
         [{ return C.constant(${true}) == 1 && elseBranch(*${branch}); }]),
  (apply [{ swapBranch(C, *${branch}, ${c}); }])>;

// The legalizer would freeze words, at a select and a compare for each. Stock's
// combiner puts one in each logical and or or of vectors.
def frozen_booleans_to_lanes : Rule<
  "freeze <n x i1> x => the vector of the frozen elements",
  (defs root:$dst),
  (match (G_FREEZE $dst, $x), [{ return isComparedVector(C, ${x}); }]),
  (apply [{ C.replace(${dst}, buildFrozenLanes(C, ${x})); }])>;

// The legalizer would make numbers of both arms, and a lane mask of the result.
def boolean_select_to_logic : Rule<
  "c ? a : b => (c & a) | (!c & b), for lane masks",
  (defs root:$dst),
  (match (G_SELECT i1:$dst, $c, $a, $b),
         [{ return isComputedBoolean(C, ${a}) && isComputedBoolean(C, ${b}) &&
                   !C.analysis<ScalarGuess>().isScalar(${c}); }]),
  (apply (G_FREEZE i1:$which, $c),
         (G_FREEZE i1:$first, $a),
         (G_FREEZE i1:$second, $b),
         (IConstant<[{ APInt::getAllOnes(1) }]> i1:$true),
         (G_XOR i1:$other, $which, $true),
         (G_AND i1:$then, $first, $which),
         (G_AND i1:$else, $second, $other),
         (G_OR $dst, $then, $else))>;

// Bank selection leaves a truncation in a VGPR, and brings there every lane
// mask that meets it.
def vector_bit_to_compare : Rule<
  "trunc1 v => (v & 1) != 0, for a vector v that logic or a ballot reads",
  (defs root:$dst),
  (match (G_TRUNC i1:$dst, i32:$word),
         [{ return isReadByLogic(C, ${dst}) &&
                   !C.analysis<ScalarGuess>().isScalar(${word}); }]),
  (apply [{ C.replace(${dst}, buildBitTest(C, ${word})); }])>;

// The legalizer would make numbers of both.
def boolean_compare_to_logic : Rule<
  "a != b => a ^ b; a == b => !(a ^ b), for booleans",
  (defs root:$dst),
  (match (G_ICMP i1:$dst, $predicate, i1:$a, $b):$compare,
         [{ return ICmpInst::isEquality(cast<GICmp>(${compare})->getCond()); }]),
  (apply [{ C.replace(${dst}, buildBooleanEquality(C, *${compare})); }])>;

// The extension is a select already. SelectionDAG does it too.
def condition_mask_to_select : Rule<
  "(sext c) & x => c ? x : 0; (sext c) | x => c ? -1 : x",
  (defs root:$dst),
  (match (G_SEXT $mask, i1:$c),
         (either (match (Commuted<[G_AND]> i32:$dst, $mask, $x):$logic,
                        (apply (IConstant<[{ 0 }]> i32:$none),
                               (G_SELECT $dst, $c, $x, $none))),
                 (match (Commuted<[G_OR]> i32:$dst, $mask, $x):$logic,
                        (apply (IConstant<[{ -1 }]> i32:$all),
                               (G_SELECT $dst, $c, $all, $x)))),
         [{ return C.privateDef(${mask}, *${logic}) && !C.constant(${x}); }]),
  (apply)>;

// Stock selects 1 or 0, and then extends the bit.
def extended_scalar_compare_to_select : Rule<
  "sext (scalar compare) => s_cselect -1, 0",
  (defs root:$dst),
  (match (AnyOf<[G_ICMP, G_FCMP]> i32:$c, $predicate, $x, $y),
         (G_TRUNC i1:$bit, $c),
         (G_SEXT $dst, $bit):$extension,
         [{ return C.inSGPR(${dst}) && C.size(${dst}) >= 32 &&
                   C.privateDef(${c}, *${extension}) && C.hasOneUse(${bit}); }]),
  (apply (IConstant<[{ -1 }]> GITypeOf<"$dst">:$all),
         (IConstant<[{ 0 }]> GITypeOf<"$dst">:$none),
         (G_SELECT $dst, $c, $all, $none))>;

// Stock's combiner makes the not of c ? 0 : k, and bank selection the select.
def negated_select_to_swapped : Rule<
  "!c ? x : y => c ? y : x",
  (defs root:$dst),
  (match (G_XOR $not, $c, $true),
         (G_SELECT $dst, $not, $x, $y):$select,
         [{ return isNegation(C, ${not}); }],
         [{ return C.hasOneUse(${not}) ||
                   C.def(${not})->getParent() == ${select}->getParent(); }]),
  (apply [{ swapSelect(C, *${select}, ${c}); }])>;

let Unproved = "the prover has no lane masks and no SCC" in {
// structurizecfg gives one to the phi of each boolean that an arm computes. Zero,
// since a value that is taken for uniform must be the same in all lanes.
def undefined_lane_mask_to_zero : Rule<
  "lane mask of undef => 0",
  (defs root:$dst),
  (match (G_IMPLICIT_DEF $x),
         (either (match (G_TRUNC i1:$bit, i32:$x)),
                 (match (G_AND $low, $x, 1), (G_TRUNC i1:$bit, i32:$low))),
         (COPY $dst, $bit),
         [{ return isLaneMask(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, buildEmptyMask(C)); }])>;

// Such a branch may go either way, so the other bits need no mask.
let DiffersInModel = true in
def undefined_branch_bit_to_word : Rule<
  "if (zext (trunc1 undef)) => if (undef)",
  (defs root:$branch),
  (match (G_IMPLICIT_DEF $x),
         (either (match (G_TRUNC i1:$bit, i32:$x), (G_ZEXT i32:$c, $bit)),
                 (match (G_AND i32:$c, $x, 1))),
         (G_BRCOND $c, $target):$branch),
  (apply [{ C.setOperand(${branch}->getOperand(0), ${x}); }])>;

// Stock masks the bit and compares it on the vector unit, again for each user.
def scalar_boolean_to_selected_mask : Rule<
  "lane mask of scalar c => s_cselect -1, 0, once, where c is computed",
  (defs root:$dst),
  (match (G_TRUNC i1:$bit, i32:$x),
         (COPY $dst, $bit),
         [{ return isLaneMask(C, ${dst}) && C.inSGPR(${bit}) &&
                   !C.constant(${x}); }]),
  (apply [{ C.replace(${dst}, laneMaskOf(C, ${x})); }])>;

// Bank selection makes these for an element at a scalar index.
def scalar_mask_compare_to_scalar : Rule<
  "lane mask of (icmp s, t) => lane mask of the scalar compare",
  (defs root:$dst),
  (match (G_ICMP i1:$dst, $predicate, i32:$x, $y):$compare,
         [{ return isLaneMask(C, ${dst}) && C.inSGPR(C.source(${x})) &&
                   C.inSGPR(C.source(${y})); }]),
  (apply [{ C.replace(${dst}, buildScalarCompareMask(C, *${compare})); }])>;

// The assertion is the planner's mark of a mask that it knows to be uniform.
def uniform_mask_to_scc : Rule<
  "readfirstlane (c ? 1 : 0) => (c & exec) != 0, for uniform c",
  (defs root:$dst),
  (match (G_SELECT $number, $c, 1, 0),
         (int_amdgcn_readfirstlane i32:$read, $number),
         (G_ASSERT_ZEXT $dst, $read, $bits):$mark,
         [{ return ${bits}.getImm() == 1 && isLaneMask(C, ${c}); }]),
  (apply [{ C.setOperand(${mark}->getOperand(1), buildAnyLaneTest(C, ${c})); }])>;
}

// Saves the s_cselect that keeps the result and the s_cmp that tests it.
def distant_compare_to_adjacent : Rule<
  "c = compare; ...; use c => ...; compare; use",
  (defs root:$user, register_matchinfo:$nearby),
  (match (either (match (G_SELECT $dst, i32:$c, $a, $b):$user),
                 (match (G_BRCOND i32:$c, $target):$user)),
         [{ return matchDistantCondition(C, *${user}, ${c}, ${nearby}); }]),
  (apply [{ C.setOperand(${c}, ${nearby} ? ${nearby}
                                         : buildCondition(C, ${c})); }])>;

// Then one compare serves both. A uniform division has such a pair.
def separated_selects_to_adjacent : Rule<
  "a = c ? ...; other work; b = c ? ... => other work; a = c ? ...; b = c ? ...",
  (defs root:$select, GIDefMatchData<"MachineInstr *">:$twin),
  (match (G_SELECT $dst, i32:$c, $a, $b):$select,
         [{ return findSeparatedTwin(C, *${select}, ${twin}); }]),
  (apply [{ moveBefore(C, *${select}, *${twin}); }])>;

def scalar_booleans : GICombineGroup<[
  extended_scalar_compare_to_select, negated_select_to_swapped,
  undefined_lane_mask_to_zero, undefined_branch_bit_to_word,
  scalar_boolean_to_selected_mask, scalar_mask_compare_to_scalar,
  uniform_mask_to_scc,
  separated_selects_to_adjacent, distant_compare_to_adjacent]>;
