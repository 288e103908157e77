// The reloads of a block that begins by changing its mode.

let Unproved = "it only adds a marker" in
def leading_exact_mode_to_after_reloads : NamedWorkaround<
  "a block that begins by leaving whole-quad mode => the same, after a place for its reloads",
  Avoids<"SIInstrInfo::isBasicBlockPrologue">>;

// A kill or a demote ends its block, and the next one begins without helper lanes.
let Unproved = "the prover has no lane masks" in
def exact_reloads_to_whole_wave : NamedWorkaround<
  "a shader's block that turns helper lanes on => the same, with all lanes on for its reloads, at -O0",
  Avoids<"RegAllocFastImpl::reloadAtBegin">>;

let Unproved = "it only adds a marker" in
def leading_strict_mode_to_after_reloads : NamedWorkaround<
  "a block that begins by entering a strict mode => the same, after a place for its reloads",
  Avoids<"SIInstrInfo::isBasicBlockPrologue">>;
