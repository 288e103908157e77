// The repair of what codegenprepare leaves unreachable.

let Unproved = "the prover does not run passes on IR" in
def dead_block_to_nothing : NamedWorkaround<
  "a block that nothing reaches => nothing",
  Avoids<"SplitPtrStructs::getPtrParts">>;
