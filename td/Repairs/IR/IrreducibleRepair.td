// The edges that fix-irreducible redirects.

let Unproved = "it only adds an empty block" in
def second_entry_edge_to_block : NamedWorkaround<
  "a branch with two edges to entries of an irreducible cycle => one with a block on the second, if it is a latch or they agree",
  Avoids<"FixIrreducibleImpl", [206057]>>;
