// The order and the registers of arithmetic, once registers are allocated. For
// waves that can issue an instruction on every clock: those of 32 lanes, and
// from gfx11 those of 64, which make no pairs.

let Unproved = "the prover has no physical registers" in {
// gcn-create-vopd joins only neighbours, and the allocator knows nothing of the
// banks that they need. A pair takes the slot of one instruction.
def independent_instructions_to_pair : NamedRewrite<
  "a; other work; b => a and b side by side, in registers that let them issue as one">;

// The allocator reuses a register at once, which ties the hands of the
// scheduler after it.
def waiting_instruction_to_later : NamedRewrite<
  "a; use a; other work => a; other work; use a, in other registers if need be">;
}
