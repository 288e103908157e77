// Phis of vectors. Stock keeps a vector whole, so that changing one lane in a
// branch copies them all, or it takes the vector apart down to 16-bit elements.

let Unproved = "control flow" in {
// SelectionDAG has an IR pass for this, which does not run under GlobalISel.
let Predicates = [Has<"Vop3p">] in
def short_vector_phi_to_dwords : Rule<
  "phi of more than four 16-bit elements => a phi for each pair",
  (defs root:$dst),
  (match (G_PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return isCheaperInDwords(C, *${phi}); }]),
  (apply [{ replaceWithDwordPhis(C, *${phi}); }])>;

def gathered_phi_to_lanes : Rule<
  "phi (build_vector a, b), ... => build_vector (phi a, ...), (phi b, ...)",
  (defs root:$dst),
  (match (G_PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return isCheaperByLanes(C, *${phi}); }]),
  (apply [{ replaceWithDwordPhis(C, *${phi}); }])>;
}

// A pattern cannot name a variable number of results.
def split_vector_to_lanes : Rule<
  "unmerge (build_vector a, b) => a, b",
  (defs root:$split),
  (match (wip_match_opcode G_UNMERGE_VALUES):$split,
         [{ return splitsGatheredLanes(C, *${split}); }]),
  (apply [{ replaceWithLanes(C, *${split}); }])>;
