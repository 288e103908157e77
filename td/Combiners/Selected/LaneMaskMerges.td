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
