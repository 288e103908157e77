// Hazards that the hazard recognizer misses.

let Unproved = "it changes only when instructions run" in
def unguarded_hazard_to_wait_states : NamedWorkaround<
  "a wide store or a matrix product, too close to what depends on it => s_nop between them",
  Avoids<"GCNHazardRecognizer::PreEmitNoops", [197267, 218363, 222040]>>;
