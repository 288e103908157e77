// The write-back before a release.

let Unproved = "it changes only when instructions run" in
def write_back_to_awaited : NamedWorkaround<
  "buffer_wbl2 => the same, then s_waitcnt vmcnt(0)",
  Avoids<"SIInsertWaitcnts::updateEventWaitcntAfter", [178316]>>;
