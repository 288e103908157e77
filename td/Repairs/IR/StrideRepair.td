// The addresses that slsr rewrites.

// StraightLineStrengthReduce::allocateCandidatesAndFindBasisForGEP
let Unproved = "the prover does not run passes on IR" in
def wrapping_stride_to_wide_stride : NamedWorkaround<
  "p[sext a], p[sext b] => p[sext a], p[bitcast (sext b)], if b - a is at hand and may wrap",
  Avoids<"StraightLineStrengthReduce::allocateCandidatesAndFindBasisForGEP",
         [204278]>>;
