// The IR translator refuses bfloat, so passes on IR take it out of its way.

let Unproved = "floating point" in
def bfloat_operation_to_float : NamedLowering<
  "f(bfloat x) => round (f(x as a float)), with integer conversions">;

let Unproved = "the prover has no calls" in
def bfloat_signature_to_bits : NamedLowering<
  "a function or call that passes bfloats => one that passes their bits in the same registers">;

let Unproved = "floating point" in
def bfloat_atomic_to_loop : NamedLowering<
  "atomicrmw on bfloats => a loop around cmpxchg">;
