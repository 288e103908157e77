// Constraints of inline assembly that the IR translator does not know.

let Unproved = "the prover has no inline assembly" in
def constant_constraint_to_number : NamedLowering<
  "a constant that meets I, J, A, B, C, DA or DB, or a null pointer under i => its bits under the constraint n">;
