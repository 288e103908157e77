// The copies of SGPRs that allocation leaves where it builds pointers of a
// shader's 32-bit arguments.

let Unproved = "the prover has no physical registers" in {
// The copy would wait for the move.
def copied_constant_to_move : NamedRewrite<
  "a = k; b = a => a = k; b = k, for SGPRs and a k of 16 bits">;

// The high half of a pointer takes the register of the argument after it.
def saved_argument_to_early_use : NamedRewrite<
  "b = a; a = x; use b => use a; a = x, at the start of a function">;
}
