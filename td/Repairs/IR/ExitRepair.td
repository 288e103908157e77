// The exits of a cycle, as the uniformity analysis sees them.

let Unproved = "it only adds empty blocks" in
def shared_exit_to_own_blocks : NamedWorkaround<
  "several edges from a cycle to a block with phis => the same, each through a block of its own",
  Avoids<"DivergencePropagator::computeJoinPoints", [216296]>>;
