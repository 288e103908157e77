// Waterfall loops whose result whole-wave or strict whole-quad code reads.

let Unproved = "it changes which lanes the loop serves, as it must",
    DiffersInModel = true in
def strict_waterfall_to_uniform_loop : NamedWorkaround<
  "a waterfall loop with pieces in a strict mode => a uniform loop over the lanes of that mode",
  Avoids<"SIWholeQuadMode::processBlock">>;
