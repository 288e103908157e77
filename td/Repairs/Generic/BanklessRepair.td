// Registers that stock leaves without a bank after bank selection.

let Unproved = "it chooses banks, and changes no value" in
def bankless_constant_to_sgpr : NamedWorkaround<
  "a constant, or a vector of constants, that has no bank => the same in SGPRs",
  Avoids<"same_val_zero">>;
