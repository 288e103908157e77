// The convergent calls on either side of a kill.

let Unproved = "the prover does not run passes on IR" in
def kill_between_twins_to_block_end : NamedWorkaround<
  "a kill or demote between two calls of one convergent function => the same, at the end of a block",
  Avoids<"EarlyCSE::processNode">>;

// The atomic optimizer asks in this way which lanes count. The call seems to read
// nothing, so it is merged across a demote, and hoisted out of a loop with one.
let Unproved = "the prover does not run passes on IR" in
def live_query_to_ordered : NamedWorkaround<
  "ps.live => live.mask, in a function with a kill or a demote",
  Avoids<"AMDGPUAtomicOptimizerImpl::optimizeAtomic">>;
