// What the allocator of ordinary VGPRs puts inside strict code.

let Unproved = "it changes which lanes a reload writes, as it must",
    DiffersInModel = true in
def strict_reload_to_active_lanes : NamedWorkaround<
  "a reload or a copy of an ordinary value in a strict mode => the same, in the active lanes",
  Avoids<"SIInstrInfo::loadRegFromStackSlot">>;
