// Roundings to bfloat: those of Core/BFloats.h, and those that a front end has
// spelled out in integers.

def halves_matchinfo : GIDefMatchData<"RoundedHalves">;

let Unproved = "floating point" in {
// BFloatOperations.cpp applies it, before it computes in float.
def bfloat_product_sum_to_fmuladd : NamedRewrite<
  "x * y + z => fmuladd x, y, z, on bfloats with the contract flag">;

let Predicates = [Has<"Vop3p">] in
def joined_roundings_to_pair : Rule<
  "(round x, round y) => round x, y",
  (defs root:$dst, halves_matchinfo:$halves),
  (match (either (match (G_BUILD_VECTOR v2i16:$dst, $x, $y)),
                 (match (G_OR i32:$dst, $x, $y))),
         [{ return matchRoundedPair(C, ${dst}, ${halves}); }]),
  (apply [{ C.replace(${dst}, buildRoundedPair(C, ${dst}, ${halves})); }])>;

let Predicates = [Has<"Bf16CvtInsts">] in
def widened_rounding_to_pair : Rule<
  "round x << 16 => round 0, x",
  (defs root:$dst, halves_matchinfo:$halves),
  (match (G_SHL i32:$dst, $x, 16),
         [{ return matchWidenedRounding(C, ${x}, ${halves}); }]),
  (apply [{ C.replace(${dst}, buildRoundedPair(C, ${dst}, ${halves})); }])>;
}

// The guard of a spelled-out rounding. v_perm_b32 and the d16_hi stores read a
// high half where it is.
let Predicates = [Has<"Gfx9Insts">] in
def chosen_high_half_to_high_half : Rule<
  "c ? k : x >> 16 => (c ? k << 16 : x) >> 16, if it is only packed or stored",
  (defs root:$dst),
  (match (G_LSHR i32:$half, $x, 16),
         (either (match (G_SELECT $dst, $c, $k, $half),
                        (apply (G_SELECT i32:$word, $c, $wide, $x))),
                 (match (G_SELECT $dst, $c, $half, $k),
                        (apply (G_SELECT i32:$word, $c, $x, $wide)))),
         [{ return findShortConstant(C, ${k}) && C.hasOneUse(${half}) &&
                   isOnlyPackedOrStored(C, ${dst}); }]),
  (apply (IConstant<[{ findShortConstant(C, ${k})->zext(32) << 16 }]> i32:$wide),
         (IConstant<[{ 16 }]> i32:$sixteen),
         (G_LSHR $dst, $word, $sixteen))>;

def bfloat_roundings : GICombineGroup<[
  joined_roundings_to_pair, widened_rounding_to_pair,
  chosen_high_half_to_high_half]>;
