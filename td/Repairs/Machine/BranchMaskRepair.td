// The mask of a branch on VCC.

let Unproved = "the prover has no lane masks and no SCC" in
def tested_branch_mask_to_pinned : NamedWorkaround<
  "vcc = s_and vcc, exec => the same of a VCC whose compare is hidden, if SCC is read",
  Avoids<"SIPreEmitPeephole::optimizeVccBranch", [215829]>>;
