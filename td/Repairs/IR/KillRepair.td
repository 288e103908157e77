// The convergent calls on either side of a kill.

let Unproved = "the prover does not run passes on IR" in
def kill_between_twins_to_block_end : NamedWorkaround<
  "a kill or demote between two calls of one convergent function => the same, at the end of a block",
  Avoids<"EarlyCSE::processNode">>;
