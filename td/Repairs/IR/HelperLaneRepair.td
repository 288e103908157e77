// The loops that atomic-expand makes in a pixel shader.

// si-wqm keeps helper lanes on in such a loop if a later instruction needs
// them, but runs the swap without them. They never see it succeed.
let Unproved = "the prover does not run passes on IR" in
def looping_atomic_to_live_lanes : NamedWorkaround<
  "an atomic that becomes a loop, in a pixel shader that may need helper lanes => the same, if (live.mask)",
  Avoids<"AtomicExpandImpl::insertRMWCmpXchgLoop">>;
