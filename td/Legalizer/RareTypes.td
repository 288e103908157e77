// Operations that the legalizer takes on the usual types only.

let Unproved = "the prover does not run passes on IR" in {
def rare_pointer_mask_to_plain : NamedLowering<
  "ptrmask of a vector => an element at a time; of a buffer resource => an and of its low bits">;

def wide_element_to_selects : NamedLowering<
  "an insertion above 64 bits, or any access to an odd-sized element, at a variable index => selects">;

def odd_vector_cast_to_shifts : NamedLowering<
  "bitcast from or to a vector of odd-sized elements => shifts of one integer">;

def quad_operation_to_bits : NamedLowering<
  "fneg or fabs of an fp128, or one made of a boolean => logic on its bits">;
}
