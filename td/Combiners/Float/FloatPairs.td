// Pairs of operations on floats that the IR keeps apart. The partner of an
// instruction is not among its inputs, so no pattern can name it.

// Each packed instruction takes the time of a plain one. Where it would hold up
// a matrix instruction, si-pre-emit-peephole takes it apart again.
let Unproved = "the prover follows the inputs of one instruction" in
def float_operations_to_packed : NamedRewrite<
  "a * b; c * d => v_pk_mul_f32 {a, c}, {b, d}, where the pairs need no moves; so too add and fma">;

// What the vectorizer leaves of a sum over lanes. The unread half needs moves.
let Unproved = "the prover does not see a result's users" in
def half_read_packed_to_plain : NamedRewrite<
  "low (v_pk_add_f32 {a, c}, {b, d}) => a + b, when the other half is unread; so too mul and fma">;
