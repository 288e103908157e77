// The prologue of a whole-wave function.

let Unproved = "the prover has no model of a prologue" in
def inverted_entry_mask_to_whole_wave : NamedWorkaround<
  "exec = ~exec at the start of a whole-wave function => exec = -1",
  Avoids<"SIFrameLowering::emitCSRSpillStores", [207781, 207924]>>;
