// The names of the rows in the table of LegalizerOddSizes.cpp: types that the
// stock legalizer cannot split, or splits wrongly.

def wide_extending_load_to_load : NamedLowering<
  "a load that extends to more than 32 bits, other than 64 => a load, then the extension">;

def odd_extension_to_truncation : NamedLowering<
  "an extension to a part of a register other than a half, to 7, 9, ... words, or of the sign of 64 bits or more to 3 or 5 words => trunc (one to a power of two of words)">;

def odd_count_to_word : NamedLowering<
  "a count of bits with an odd size above 32 bits => zext (a 32-bit count)">;

def wide_count_to_halves : NamedLowering<
  "a count of bits in more than 64 bits, other than 128 => counts in halves of a power of two">;

def odd_reversal_to_wider_reversal : NamedLowering<
  "bitreverse of an odd size above 64 bits => a shift of one of a power of two">;

def odd_vector_freeze_to_elements : NamedLowering<
  "freeze of a vector of odd-sized elements above 32 bits => an element at a time">;

// wide_element_to_selects has left only constant indices.
def odd_element_to_unmerge : NamedLowering<
  "an extraction or insertion of an odd-sized element => one of the pieces of an unmerge">;

// amdgpu-promote-alloca makes one of each private array.
def long_vector_freeze_to_elements : NamedLowering<
  "freeze or undef of more 64-bit elements than 6, other than 8 and 16 => an element at a time">;

let Unproved = "the prover has no floats of 128 bits" in
def wide_constant_to_integer : NamedLowering<
  "a constant fp128 or buffer resource => a cast of its 128 bits">;

let Unproved = "the prover has no model of frexp" in
def exponent_to_word : NamedLowering<
  "frexp with an exponent of other than 32 bits, but for f16's own => a cast of a 32-bit exponent">;

def odd_operation_to_wider_operation : NamedLowering<
  "logic, a select, a checked sum or a saturating shift of an odd size above 32 bits => one of a power of two">;

let Unproved = "the prover cannot split a volatile access" in
def odd_wide_access_to_pieces : NamedLowering<
  "a load or store of an odd size above 32 bits, other than 40 and 48 => one of whole registers, and one of the rest">;

def odd_vector_access_to_integer : NamedLowering<
  "a load or store of a vector of odd-sized elements, or a long one of elements below a byte => the same of an integer">;

def odd_halves_cast_to_padded : NamedLowering<
  "bitcast of <5 x s16>, <7 x s16>, ... => trunc (bitcast of one element more)">;
