// Values that become scalars while helper lanes may be on.

let Unproved = "the prover has no lanes" in
def joined_lanes_to_whole_quads : NamedWorkaround<
  "readfirstlane x, a branch on or a test of the mask x => the same of softwqm x, where helper lanes may be on",
  Avoids<"SIWholeQuadMode::scanInstructions">>;
