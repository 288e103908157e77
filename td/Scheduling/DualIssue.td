// The order and the registers of vector instructions, once these are allocated.

// gcn-create-vopd joins only neighbours, and the allocator knows nothing of the
// banks that they need. A pair takes the slot of one instruction.
let Unproved = "the prover has no physical registers" in
def independent_instructions_to_pair : NamedRewrite<
  "a; other work; b => a and b side by side, in registers that let them issue as one">;
