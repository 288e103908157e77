// The VGPRs that hold spilled SGPRs.

let Unproved = "it changes only where a register counts as undefined" in
def looped_spill_register_to_entry : NamedWorkaround<
  "a VGPR for spilled SGPRs, undefined anew in each iteration => undefined at entry",
  Avoids<"SILowerSGPRSpills::updateLaneVGPRDomInstr", [186348]>>;
