// The reloads of a block that begins by turning its helper lanes off.

let Unproved = "it only adds a marker" in
def leading_exact_mode_to_after_reloads : NamedWorkaround<
  "a block that begins by leaving whole-quad mode => the same, after a place for its reloads",
  Avoids<"SIInstrInfo::isBasicBlockPrologue">>;
