// The accesses that load-store-vectorizer takes for neighbours.

// Vectorizer::getConstantOffsetComplexAddrs
let Unproved = "the prover does not run passes on IR" in
def wrapping_neighbour_to_opaque : NamedWorkaround<
  "p[ext a], p[ext (a + c)] => p[ext a], p[opaque (ext (a + c))], if they may not be c elements apart",
  Avoids<"Vectorizer::getConstantOffsetComplexAddrs", [223500]>>;
