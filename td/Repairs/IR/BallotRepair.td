// The ballots that amdgpu-uniform-intrinsic-combine folds.

let Unproved = "the prover has no model of this intrinsic" in
def empty_ballot_to_negation : NamedWorkaround<
  "ballot c == 0 => !(ballot c != 0), for a ballot in a cycle",
  Avoids<"optimizeUniformIntrinsic", [220009]>>;
