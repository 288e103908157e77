// Operations that the legalizer takes on the usual types only.

let Unproved = "the prover does not run passes on IR" in {
def rare_pointer_mask_to_plain : NamedLowering<
  "ptrmask of a vector => an element at a time; of a buffer resource => an and of its low bits">;

def wide_element_to_selects : NamedLowering<
  "an insertion above 64 bits, or an extraction of an odd such size, at a variable index => selects">;

def quad_operation_to_bits : NamedLowering<
  "fneg or fabs of an fp128, or one made of a boolean => logic on its bits">;
}
