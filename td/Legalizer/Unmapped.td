// What amdgpu-regbanklegalize has no rule for.

let Unproved = "it chooses banks, and changes no value" in {
def scalar_bit_source_to_word : NamedLowering<
  "the low bit of a scalar of 16 or 64 bits => that of a word">;

def unmapped_operation_to_old_banks : NamedLowering<
  "an operation that has no bank rule => the same, in the banks that regbankselect gives it">;
}
