// Roundings to bfloat: those of Core/BFloats.h, and those that a front end has
// spelled out in integers.

def halves_matchinfo : GIDefMatchData<"RoundedHalves">;

let Unproved = "floating point" in {
// BFloatOperations.cpp applies it, before it computes in float.
def bfloat_product_sum_to_fmuladd : NamedRewrite<
  "x * y + z => fmuladd x, y, z, on bfloats with the contract flag">;

let Predicates = [Has<"Vop3p">] in {
def joined_roundings_to_pair : Rule<
  "(round x, round y) => round x, y",
  (defs root:$dst, halves_matchinfo:$halves),
  (match (either (match (G_BUILD_VECTOR v2i16:$dst, $x, $y)),
                 (match (G_OR i32:$dst, $x, $y))),
         [{ return matchRoundedPair(C, ${dst}, ${halves}); }]),
  (apply [{ C.replace(${dst}, buildRoundedPair(C, ${dst}, ${halves})); }])>;

def stored_roundings_to_pair : Rule<
  "store (round x), store (round y) => stores of the halves of round x, y",
  (defs root:$dst),
  (match (int_amdgcn_cvt_sr_pk_bf16_f32 i32:$dst, $low, $high, $unread):$second,
         [{ return findStoredPartner(C, *${second}); }]),
  (apply [{ pairStoredRoundings(C, *${second}); }])>;
}

let Predicates = [Has<"Bf16CvtInsts">] in {
def widened_rounding_to_pair : Rule<
  "round x << 16 => round 0, x",
  (defs root:$dst),
  (match (G_SHL i32:$dst, $half, 16),
         [{ return findRoundedFloat(C, ${half}).isValid(); }]),
  (apply [{ C.replace(${dst}, buildRoundingBesideZero(C, findRoundedFloat(C, ${half}),
                                                      /*IsHigh=*/true)); }])>;

// The guard stays, as the source has chosen the bits of its NaN.
def guarded_bias_to_rounding : Rule<
  "x is a NaN ? k : the high half of x + 0x7fff + (x >> 16 & 1) => x is a NaN ? k : round x",
  (defs root:$dst),
  (match (G_FCMP $test, $predicate, $left, $right),
         (either (match (G_LSHR i32:$arm, $sum, 16):$cut),
                 (match (G_AND i32:$arm, $sum, -65536):$cut)),
         (Commuted<[G_SELECT], 2, 3> $dst, $test, $k, $arm):$guard,
         [{ return C.hasOneUse(${arm}) &&
                   findGuardedFloat(C, cast<GSelect>(*${guard}), ${arm}, ${sum}).isValid(); }]),
  (apply [{ Register X = findGuardedFloat(C, cast<GSelect>(*${guard}), ${arm}, ${sum});
            C.setOperand(${arm}, buildRoundingBesideZero(
                                     C, X, ${cut}->getOpcode() == TargetOpcode::G_AND)); }])>;
}
}

// This is how a bfloat becomes a float.
def shifted_out_extension_to_any : Rule<
  "zext i16 x << 16 => anyext x << 16",
  (defs root:$dst),
  (match (G_ZEXT $wide, i16:$x),
         (G_SHL i32:$dst, $wide, $n),
         [{ return C.constant(${n}) == 16; }]),
  (apply (G_ANYEXT i32:$any, $x),
         (G_SHL $dst, $any, $n))>;

let Predicates = [Has<"Gfx9Insts">] in {
// The guard of a spelled-out rounding. v_perm_b32 and the d16_hi stores read a
// high half where it is, and so does a select on 16-bit registers.
def chosen_high_half_to_high_half : Rule<
  "c ? k : x >> 16 => (c ? k << 16 : x) >> 16, if it is only packed or stored",
  (defs root:$dst),
  (match (either (match (G_LSHR i32:$half, $x, 16)),
                 (match (G_LSHR i32:$shifted, $x, 16),
                        (G_TRUNC i16:$half, $shifted),
                        [{ return C.hasOneUse(${shifted}) &&
                                  !C.has(AMDGPU::FeatureRealTrue16); }])),
         (Commuted<[G_SELECT], 2, 3> $dst, $c, $k, $half):$select,
         [{ return findShortConstant(C, ${k}) && C.hasOneUse(${half}) &&
                   isOnlyPackedOrStored(C, ${dst}) &&
                   !isCheaperWithSDWA(C, ${k}); }]),
  (apply [{ C.replace(${dst}, buildChosenHighHalf(C, cast<GSelect>(*${select}),
                                                  ${k}, ${x})); }])>;
}

def bfloat_roundings : GICombineGroup<[
  joined_roundings_to_pair, stored_roundings_to_pair, widened_rounding_to_pair,
  guarded_bias_to_rounding, shifted_out_extension_to_any,
  chosen_high_half_to_high_half]>;
