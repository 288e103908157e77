// Fewer waits for loads.

let Unproved = "the prover has no counters" in {
def neighbouring_waits_to_one : NamedRewrite<
  "wait for a; use a; wait for b => wait for both; use a, when they arrive together">;

// The last, partial tile of a kernel is loaded and stored this way.
def guarded_waits_to_one : NamedRewrite<
  "if (c) {wait; store a}; if (d) {wait; store b}; ... => wait; if (c) store a; if (d) store b; ...">;
}
