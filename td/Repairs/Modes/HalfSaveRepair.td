// The whole-wave registers that a function saves for its caller.

let Unproved = "it only widens a register" in
def whole_wave_half_to_word : NamedWorkaround<
  "a 16-bit register that whole-wave code writes => the low half of a 32-bit one",
  Avoids<"SIFrameLowering::emitCSRSpillStores">>;
