// The waits that si-insert-waitcnts drops in loops.

let Unproved = "it changes only when instructions run" in
def looped_soft_wait_to_hard : NamedWorkaround<
  "a fence's wait that accesses reach round a loop => one that may not be dropped",
  Avoids<"WaitcntGenerator::applyPreexistingWaitcnt", [220357]>>;
