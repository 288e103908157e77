// Instructions that read other lanes, but that LLVM does not mark convergent.

// They leave a loop that lanes leave at different times, or enter an arm.
let Unproved = "the prover has no lanes" in
def lane_reader_to_pinned : NamedWorkaround<
  "mov.dpp8, permlane64, permlane16.var, a matrix product and their like => the same, reading EXEC",
  Avoids<"SIInstrInfo::isIgnorableUse">>;
