// The copies that allocation leaves where registers are fixed: among a function's
// arguments, and before a call.

let Unproved = "the prover has no physical registers" in {
// The copy would wait for the move.
def copied_constant_to_move : NamedRewrite<
  "a = k; b = a => a = k; b = k, for SGPRs and a k of 16 bits">;

// The high half of a pointer takes the register of the argument after it, or a
// packed coordinate that of one which is yet to be packed.
def saved_argument_to_early_use : NamedRewrite<
  "b = a; a = x; use b => use a; a = x">;
}
