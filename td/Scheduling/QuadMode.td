// The changes of EXEC that si-wqm puts round single instructions.

// A parameter load fills every quad that has an active lane, whatever the mode.
// The switches stay until registers are allocated, as they get the result one
// that is never copied.
let Unproved = "the prover has no EXEC" in
def quad_mode_parameters_to_parameters : NamedRewrite<
  "enter whole-quad mode; load parameters; leave it => load parameters">;
