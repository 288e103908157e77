// What the passes on IR move past a demote.

let Unproved = "the prover does not run passes on IR" in {
// The atomic optimizer asks in this way which lanes count. The call seems to read
// nothing, so it is merged across a demote, and hoisted out of a loop with one.
def live_query_to_ordered : NamedWorkaround<
  "ps.live => live.mask, in a function with a kill or a demote",
  Avoids<"AMDGPUAtomicOptimizerImpl::optimizeAtomic">>;

// early-cse drops a store that one after the demote seems to overwrite, and licm
// lifts the demote above the stores of its loop.
def demote_to_fenced : NamedWorkaround<
  "wqm.demote => a fence for one thread, then the same, in a function that stores",
  Avoids<"EarlyCSE::processNode">>;
}
