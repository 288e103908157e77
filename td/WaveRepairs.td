// What LLVM's passes on IR get wrong about the lanes of a wave, and about the
// samples of a pixel. These repairs are in lib/Repairs.

let IsRepair = true in {
let Unproved = "the prover has no model of this intrinsic" in
def empty_ballot_to_negation : NamedRewrite<
  "ballot c == 0 => !(ballot c != 0), for a ballot in a cycle">;

let Unproved = "it only hides a value" in
def counting_reduction_input_to_opaque : NamedRewrite<
  "wave.reduce.add x, and sub and xor => the same of a hidden x">;

let Unproved = "it only adds an empty statement" in {
def lane_dependent_value_to_divergent : NamedRewrite<
  "f(x) => f(x, marked as divergent), if f is taken for uniform and is not">;

def unlike_sample_loads_to_separate : NamedRewrite<
  "loads of samples that cannot share one image_msaa_load => the same, kept apart">;
}
}
