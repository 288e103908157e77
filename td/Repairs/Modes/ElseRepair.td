// The mask of an else arm, where si-wqm turns the helper lanes off.

let Unproved = "the prover has no lane masks" in
def changed_else_mask_to_recomputed : NamedWorkaround<
  "a write of EXEC in the block that begins an else arm => the same, in EXEC's live range",
  Avoids<"SIOptimizeExecMaskingPreRA::optimizeElseBranch">>;
