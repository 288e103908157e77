// Loads of what the block has just stored. GVN finds those of the IR, but not
// those that a memcpy becomes.

// SelectionDAG does this too.
let Unproved = "the prover forgets what a store has written",
    DiffersInModel = true in
def reloaded_value_to_stored : Rule<
  "store x, p; load p => x, in scratch memory or where it is only stored again",
  (defs root:$dst, register_matchinfo:$stored),
  (match (G_LOAD $dst, $pointer):$load,
         [{ return matchStoredValue(C, cast<GLoad>(*${load}), ${stored}); }]),
  (apply (Computed<[{ ${stored} }]> GITypeOf<"$dst">:$x), (COPY $dst, $x))>;
