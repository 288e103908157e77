// Stock lowers each input of a divergent boolean phi to
// (old & ~exec) | (exec & new), whatever old and new are.

def mask_and : AnyOf<[S_AND_B32, S_AND_B64]>;

def mask_and_not : AnyOf<[S_ANDN2_B32, S_ANDN2_B64]>;

def mask_or : AnyOf<[S_OR_B32, S_OR_B64]>;

def merge_matchinfo : GIDefMatchData<"MaskMerge">;

// SelectionDAG knows the constants, but not that a compare clears the lanes
// that are off.
let Unproved = "the prover has no lane masks" in
def mask_merge_to_fewer_steps : Rule<
  "(old & ~exec) | (exec & new) => less, for a constant, or a compare as new",
  (defs root:$dst, merge_matchinfo:$merge),
  (match (mask_and_not $kept, $old, $off),
         (mask_and $added, $on, $new),
         (mask_or $dst, $kept, $added),
         [{ return matchMaskMerge(C, ${dst}, ${merge}); }]),
  (apply [{ C.replace(${dst}, buildMaskMerge(C, ${merge})); }])>;

let Unproved = "the prover has no lane masks" in {
// Stock merges a boolean that leaves a divergent loop once as it leaves, and
// once more for the phi at the exit.
def repeated_mask_merge_to_first : Rule<
  "a = merge(last a, c); b = merge(last b, a) => b = a, in a loop",
  (defs root:$dst),
  (match (mask_and_not $kept, $old, $off),
         (mask_and $added, $on, $new),
         (mask_or $dst, $kept, $added),
         [{ return repeatsMaskMerge(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, ${new}); }])>;

// The selector has these forms only for integers.
def negated_mask_to_fused_logic : Rule<
  "a & ~b => s_andn2 a, b; so too s_orn2, s_nand and s_nor",
  (defs root:$logic, GIDefMatchData<"FusedLogic">:$fused),
  (match (wip_match_opcode S_AND_B32, S_AND_B64, S_OR_B32, S_OR_B64, S_XOR_B32,
                           S_XOR_B64):$logic,
         [{ return matchFusedLogic(C, *${logic}, ${fused}); }]),
  (apply [{ C.replace(${logic}->getOperand(0),
                      C.buildSelected(${fused}.Opcode, I1, {${fused}.A, ${fused}.B})); }])>;
}

def lane_masks : GICombineGroup<[
  repeated_mask_merge_to_first, mask_merge_to_fewer_steps,
  negated_mask_to_fused_logic]>;
