// Signs that stock loses when it folds an instruction into the modifiers of an
// operand.

// Both of stock's selectors write fptrunc (x * y) as x * y + 0, which turns a
// product of -0 into +0. An addend from the source is still a register here.
let Unproved = "floating point" in
def mixed_product_to_negative_zero_addend : Repair<
  "fma_mix x, y, 0 => fma_mix x, y, -0",
  (defs root:$mix),
  (match (wip_match_opcode V_FMA_MIXLO_F16, V_FMA_MIXHI_F16, V_FMA_MIX_F16_t16,
                           V_MAD_MIXLO_F16, V_MAD_MIXHI_F16, V_FMA_MIXLO_BF16,
                           V_FMA_MIXHI_BF16, V_FMA_MIX_BF16_t16):$mix,
         [{ return addsPositiveZero(*${mix}); }]),
  (apply [{ negateAddend(C, *${mix}); }])>;

// si-peephole-sdwa would fold the extension into a float operand, whose
// modifiers cannot say that it is signed.
let Predicates = [Has<"Sdwa">], Unproved = "floating point" in
def extended_float_input_to_opaque : Repair<
  "f(x) => f(umax x, x), for a sign extension x in a float operand",
  (defs root:$dst),
  (match (either (match (V_BFE_I32_e64 $dst, $x, $n, $w):$extension),
                 (match (V_ASHRREV_I32_e64 $dst, $n, $x):$extension)),
         [{ return findFloatUse(C, ${dst}) != nullptr; }]),
  (apply [{ hideFromFloatUses(C, *${extension}); }])>;
