// Uniform branches, once structurizecfg has run.

// Saves the flag, its test and the branch, and the moves of the values that
// pass through the block. SelectionDAG keeps them all.
let Unproved = "control flow" in
def known_branch_to_jump : NamedRewrite<
  "an edge to a block that only branches on what the edge decides => an edge to the target">;
