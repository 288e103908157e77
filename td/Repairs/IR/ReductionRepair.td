// Reductions over a wave that are folded to their operand.

let Unproved = "it only hides a value" in
def counting_reduction_input_to_opaque : NamedWorkaround<
  "wave.reduce.add x, and sub and xor => the same of a hidden x",
  Avoids<"ConstantFoldIntrinsicCall2", [193142]>>;
