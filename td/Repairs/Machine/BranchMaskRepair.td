// The mask of a branch on VCC.

let Unproved = "the prover has no lane masks and no SCC" in
def tested_branch_mask_to_pinned : NamedWorkaround<
  "vcc = s_and vcc, exec => the same of a VCC whose compare is hidden, if SCC is read",
  Avoids<"SIPreEmitPeephole::optimizeVccBranch", [215829]>>;

let Unproved = "it only adds a copy" in
def overlapping_logic_to_copied : NamedWorkaround<
  "(a & b) & c => (copy (a & b)) & c, in SGPRs, if two of the inputs are one register; so too |",
  Avoids<"SILowerControlFlow::combineMasks", [203180]>>;
