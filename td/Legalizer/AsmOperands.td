// Operands of inline assembly that the IR translator does not know.

let Unproved = "the prover has no inline assembly" in
def wide_assembly_operand_to_tuple : NamedLowering<
  "an integer or a pointer of over 64 bits, as an operand of assembly => a vector of words">;
