// Float operations that may not be moved or regrouped as others may.

let Unproved = "the prover does not run passes on IR" in {
def constrained_operation_to_plain : NamedLowering<
  "a constrained operation that stock lacks => the plain one, held in place if it rounds">;

// Rules after selection look through a freeze.
def arithmetic_fence_to_assembly : NamedLowering<
  "arithmetic.fence x => an empty statement of assembly that gives x">;
}
