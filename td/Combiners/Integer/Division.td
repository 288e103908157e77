// Divisions by constants and by powers of two. Stock's combiner, which runs
// next, knows the unsigned ones and the signed ones of 32 bits. SelectionDAG
// does most of this too.

// The unsigned forms need no correction for the sign.
def signed_division_to_unsigned : Rule<
  "sdiv x, y => udiv x, y, when neither is negative; so too srem",
  (defs root:$dst),
  (match (either (match (G_SDIV $dst, $x, $y):$division,
                        (apply (G_UDIV $dst, $x, $y))),
                 (match (G_SREM $dst, $x, $y):$division,
                        (apply (G_UREM $dst, $x, $y)))),
         [{ return isNeverNegative(C, ${x}) && isNeverNegative(C, ${y}); }],
         [{ return !${division}->getFlag(MachineInstr::IsExact); }]),
  (apply)>;

// Stock multiplies by a reciprocal, or at 64 bits divides.
def power_remainder_to_mask : Rule<
  "srem x, 2^k => x - ((x + (x < 0 ? 2^k - 1 : 0)) & -2^k)",
  (defs root:$dst),
  (match (G_SREM $dst, $x, $y),
         [{ return C.constant(${y}) && C.constant(${y})->abs().isPowerOf2(); }],
         [{ return !isNeverNegative(C, ${x}) || !isNeverNegative(C, ${y}); }]),
  (apply (IConstant<[{ C.size(${x}) - 1 }]> GITypeOf<"$x">:$top),
         (G_ASHR GITypeOf<"$x">:$sign, $x, $top),
         (IConstant<[{ C.constant(${y})->abs() - 1 }]> GITypeOf<"$x">:$below),
         (G_AND GITypeOf<"$x">:$bias, $sign, $below),
         (G_ADD GITypeOf<"$x">:$biased, $x, $bias),
         (IConstant<[{ -C.constant(${y})->abs() }]> GITypeOf<"$x">:$above),
         (G_AND GITypeOf<"$x">:$whole, $biased, $above),
         (G_SUB $dst, $x, $whole))>;

// A shift that loses the bit leaves a division by zero.
def shifted_power_division_to_shift : Rule<
  "x / (2^k << n) => x >> (n + k); x % (2^k << n) => x & ((2^k << n) - 1)",
  (defs root:$dst),
  (match (G_SHL $y, $power, $n),
         (either (match (G_UDIV $dst, $x, $y),
                        (apply (IConstant<[{ C.constant(${power})->logBase2() }]>
                                    GITypeOf<"$n">:$k),
                               (G_ADD GITypeOf<"$n">:$amount, $n, $k),
                               (G_LSHR $dst, $x, $amount))),
                 (match (G_UREM $dst, $x, $y),
                        (apply (IConstant<[{ -1 }]> GITypeOf<"$x">:$ones),
                               (G_ADD GITypeOf<"$x">:$mask, $y, $ones),
                               (G_AND $dst, $x, $mask)))),
         [{ return C.constant(${power}) && C.constant(${power})->isPowerOf2() &&
                   C.type(${n}) == C.type(${x}); }]),
  (apply)>;

// The high half of a product of another size takes many steps.
def odd_division_to_words : Rule<
  "x / c => trunc ((ext x) / c), for an odd size, or a signed one below 32; so too %",
  (defs root:$dst),
  (match (AnyOf<[G_UDIV, G_UREM, G_SDIV, G_SREM]> $dst, $x, $c):$division,
         [{ return needsReciprocal(C, *${division}) &&
                   isCheaperInWords(C, *${division}); }]),
  (apply [{ C.replace(${dst}, buildDivisionInWords(C, *${division})); }])>;

// Stock takes the high half of a product by a 32-bit reciprocal, however small
// the dividend. The place of a lane in a tile is found this way.
def small_quotient_to_mul24 : Rule<
  "x / c => (x * m) >> s, and x % c from that, when x * m fits in 32 bits",
  (defs root:$dst, GIDefMatchData<"Reciprocal">:$reciprocal),
  (match (either (match (G_UDIV i32:$dst, $x, $c), (apply (COPY $dst, $quotient))),
                 (match (G_UREM i32:$dst, $x, $c),
                        (apply (G_MUL i32:$whole, $quotient, $c),
                               (G_SUB $dst, $x, $whole)))),
         [{ return matchShortReciprocal(C, ${x}, ${c}, ${reciprocal}); }]),
  (apply (IConstant<[{ ${reciprocal}.Factor }]> i32:$m),
         (IConstant<[{ ${reciprocal}.Shift }]> i32:$s),
         (G_MUL i32:$scaled, $x, $m),
         (G_LSHR i32:$quotient, $scaled, $s))>;

// The shift rounds down, and the sign bit makes that toward zero.
def small_signed_quotient_to_mul24 : Rule<
  "sdiv x, c => (p >> s) + (p < 0), and srem from that, when p = x * m fits in 32 bits",
  (defs root:$dst, GIDefMatchData<"Reciprocal">:$reciprocal),
  (match (either (match (G_SDIV i32:$dst, $x, $c):$division,
                        (apply (COPY $dst, $quotient))),
                 (match (G_SREM i32:$dst, $x, $c):$division,
                        (apply (G_MUL i32:$whole, $quotient, $c),
                               (G_SUB $dst, $x, $whole)))),
         [{ return needsReciprocal(C, *${division}) &&
                   matchSignedReciprocal(C, ${x}, ${c}, ${reciprocal}); }]),
  (apply (IConstant<[{ ${reciprocal}.Factor }]> i32:$m),
         (IConstant<[{ ${reciprocal}.Shift }]> i32:$s),
         (IConstant<[{ 31 }]> i32:$top),
         (G_MUL i32:$scaled, $x, $m),
         (G_ASHR i32:$floor, $scaled, $s),
         (G_LSHR i32:$negative, $scaled, $top),
         (G_ADD i32:$quotient, $floor, $negative))>;

// The unsigned product of a negative x is too large by m, and its quotient too
// small by one. One masked constant mends both.
let Unproved = "Z3 does not finish on 128-bit products" in
def wide_signed_division_to_product : Rule<
  "sdiv x, c => (umulh x, m + (x < 0 ? 2^s - m : 0)) >> s, and srem from that, for 64 bits",
  (defs root:$dst),
  (match (AnyOf<[G_SDIV, G_SREM]> i64:$dst, $x, $c):$division,
         [{ return needsReciprocal(C, *${division}); }]),
  (apply [{ C.replace(${dst}, buildWideSignedDivision(C, *${division})); }])>;

// What stock leaves of a signed division by two.
def shifted_sign_to_sign : Rule<
  "(x >>s n) >> (size - 1) => x >> (size - 1)",
  (defs root:$dst),
  (match (G_ASHR $shifted, $x, $n),
         (G_LSHR $dst, $shifted, $top),
         [{ return C.constant(${top}) == C.size(${dst}) - 1; }]),
  (apply (G_LSHR $dst, $x, $top))>;

def divisions : GICombineGroup<[
  signed_division_to_unsigned, power_remainder_to_mask,
  shifted_power_division_to_shift, odd_division_to_words,
  small_quotient_to_mul24, small_signed_quotient_to_mul24,
  wide_signed_division_to_product]>;
