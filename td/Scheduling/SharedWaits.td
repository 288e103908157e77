// Fewer waits for loads from LDS.

let Unproved = "the prover has no counters" in
def neighbouring_waits_to_one : NamedRewrite<
  "wait for a; use a; wait for b => wait for both; use a, when they arrive together">;
