// Float operations that may not be moved, regrouped or rounded twice as others may.

let Unproved = "the prover does not run passes on IR" in {
def constrained_operation_to_plain : NamedLowering<
  "a constrained operation that stock lacks => the plain one, held in place if it rounds">;

// No such steps are known for a division, a square root or an fma of bfloats.
def directed_operation_to_exact_steps : NamedLowering<
  "a constrained conversion, rint or sum of bfloats in a directed mode => exact steps, and one that rounds">;

// Rules after selection look through a freeze.
def arithmetic_fence_to_assembly : NamedLowering<
  "arithmetic.fence x => an empty statement of assembly that gives x">;
}
