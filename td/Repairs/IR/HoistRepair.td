// structurizecfg hoists the input of a phi that costs nothing.

let Unproved = "it only adds a cast or hides a value" in
def free_phi_input_to_pinned : NamedWorkaround<
  "phi (free instruction), ... => phi (opaque (free instruction)), ...",
  Avoids<"StructurizeCFG::hoistZeroCostElseBlockPhiValues", [183792]>>;
