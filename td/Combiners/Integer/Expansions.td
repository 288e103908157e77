// Operations for which the stock legalizer has a needlessly long sequence.
// SelectionDAG's sequences are about as short as these.

// Stock would split each multiply-add, for the sake of denormals, and compares
// the remainder half by half where a borrow tells the same.
let Predicates = [Has<"Gfx9Insts">] in
def wide_division_to_fused_steps : FloatRule<
  "64-bit division => a product by a refined reciprocal, corrected by two borrows",
  (defs root:$dst),
  (match (either
           (match (AnyOf<[G_UDIV, G_UREM, G_SDIV, G_SREM]> i64:$dst, $x, $y):$division),
           (match (AnyOf<[G_UDIVREM, G_SDIVREM]> i64:$dst, $rest, $x, $y):$division))),
  (apply [{ expandWideDivision(C, *${division}); }])>;

// v_mad_f32 flushes denormals, and no step on f16 comes near one.
let Predicates = [Has<"Gfx9Insts">, Has<"MadMacF32Insts">] in
def half_division_to_fused_steps : FloatRule<
  "f16 division => stock's expansion, with each multiply-add as v_mad_f32",
  (defs root:$dst),
  (match (G_FDIV $dst, $x, $y):$division,
         [{ return C.type(${dst}).getScalarType() == S16; }]),
  (apply [{ expandDivision(C, *${division}); }])>;

// No sum of a 32-bit product and a 32-bit value can carry, so unlike stock's
// this sequence counts no carries.
let Predicates = [Has<"Gfx9Insts">],
    Unproved = "Z3 does not finish on 128-bit products" in
def wide_high_product_to_mad64 : Rule<
  "umulh x, y => a chain of mad64, for 64 bits",
  (defs root:$dst),
  (match (G_UMULH i64:$dst, $x, $y)),
  (apply [{ C.replace(${dst}, buildHighProduct(C, ${x}, ${y})); }])>;

// The legalizer would put the result together from pieces of the input's size.
// Every conversion of a float to 128 bits has two of these.
def short_extension_to_words : Rule<
  "sext x => {w, w >> 31, ...}, for w = sext32 x, from fewer than 32 bits to more than 64",
  (defs root:$dst),
  (match (G_SEXT $dst, $x),
         [{ return C.type(${dst}).isScalar() && C.size(${x}) < 32 &&
                   C.size(${dst}) > 64 && C.size(${dst}) <= 256 &&
                   C.size(${dst}) % 64 == 0; }]),
  (apply [{ C.replace(${dst}, buildSignWords(C, C.type(${dst}), ${x})); }])>;

def expansions : GICombineGroup<[
  wide_division_to_fused_steps, half_division_to_fused_steps,
  wide_high_product_to_mad64, short_extension_to_words]>;
