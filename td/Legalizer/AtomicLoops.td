// Updates that atomic-expand keeps, and that the selector has no pattern for.

let Unproved = "the prover does not run passes on IR" in
def saturating_atomic_to_loop : NamedLowering<
  "atomicrmw usub_sat of flat memory, or of LDS before gfx12 => a loop around cmpxchg">;

let Unproved = "the prover does not run passes on IR" in
def wrapping_buffer_atomic_to_loop : NamedLowering<
  "atomicrmw uinc_wrap or udec_wrap through a fat pointer => a loop around cmpxchg">;
