// Masked shifts become bitfield extracts. ubfx and sbfx below take a source,
// an offset and a width.
//
// Each matcher describes the field that its pattern reads; isCheaperAsExtract
// then weighs it for the bank at hand.

def field_matchinfo : GIDefMatchData<"BitField">;

class ExtractRule<string identity, dag matcher> : Rule<
  identity,
  (defs root:$dst, field_matchinfo:$field),
  !con(matcher, (match [{ return isCheaperAsExtract(C, ${dst}, ${field}); }])),
  (apply [{ C.replace(${dst}, buildExtract(C, ${dst}, ${field})); }])>;

// Stock does this only for a constant n, and not for 16 bits.
def masked_shift_to_ubfx : ExtractRule<
  "(x >> n) & (2^w - 1) => ubfx x, n, w",
  (match (right_shift $shifted, $x, $n),
         (G_AND $dst, $shifted, $mask),
         [{ return matchMaskedShift(C, ${shifted}, ${mask}, ${field}); }])>;

def shifted_mask_to_ubfx : ExtractRule<
  "(x & mask) >> n => ubfx x, n, w, when mask >> n is 2^w - 1",
  (match (G_AND $masked, $x, $mask),
         (G_LSHR $dst, $masked, $n),
         [{ return C.hasOneUse(${masked}) &&
                   matchShiftedMask(C, ${x}, ${mask}, ${n}, ${field}); }])>;

def shift_pair_to_bfx : ExtractRule<
  "(x << a) >> b => bfx x, b - a, size - b, for constants a <= b",
  (match (G_SHL $up, $x, $a),
         (right_shift $dst, $up, $b),
         [{ return matchShiftPair(C, ${dst}, ${up}, ${field}); }])>;

def extended_shift_to_sbfx : ExtractRule<
  "sext_inreg (x >> n), w => sbfx x, n, w",
  (match (right_shift $shifted, $x, $n),
         (either (match (G_SEXT_INREG $dst, $shifted, $w)),
                 (match (G_TRUNC i16:$short, i32:$shifted),
                        (G_SEXT i32:$dst, $short))),
         [{ return matchExtendedShift(C, ${dst}, ${shifted}, ${field}); }])>;

// Width 0 gives 0 on both sides, and a full width is poison on the left. A
// shift of x joins the extract.
def low_mask_to_ubfx : ExtractRule<
  "x & ((1 << w) - 1), x & ~(-1 << w) => ubfx x, 0, w",
  (match (either (match (G_SHL $edge, 1, $w), (G_ADD $mask, $edge, -1)),
                 (match (G_SHL $edge, -1, $w), (G_XOR $mask, $edge, -1))),
         (Commuted<[G_AND]> $dst, $x, $mask),
         [{ return C.hasOneUse(${mask}) && C.hasOneUse(${edge}) &&
                   matchLowMask(C, ${x}, ${w}, ${field}); }])>;

// The legalizer would split the 64-bit decrement into a carry chain that
// low_mask_to_ubfx cannot read. The complement needs no carry either.
def wide_low_mask_to_complement : Rule<
  "(1 << w) - 1 => ~(-1 << w), for 64 bits",
  (defs root:$dst),
  (match (G_SHL i64:$edge, 1, $w),
         (G_ADD i64:$dst, $edge, -1),
         [{ return C.hasOneUse(${edge}); }]),
  (apply (G_CONSTANT i64:$ones, (i64 -1)),
         (G_SHL i64:$above, $ones, $w),
         (G_CONSTANT i64:$all, (i64 -1)),
         (G_XOR $dst, $above, $all))>;

// The optimizer writes base - w as an xor when it knows that nothing borrows.
defvar negation = (either (match (G_SUB $negated, $base, $w)),
                          (match (G_XOR $negated, $w, $base)));

// Only where w cannot be the size: there the shifts return x, and the
// instruction, which counts modulo 32, returns 0.
def variable_shift_pair_to_bfx : ExtractRule<
  "(x << k) >> k => bfx x, 0, w, for k = size - w and w != size",
  (match negation,
         (G_SHL $up, $x, $negated),
         (right_shift $dst, $up, $again),
         [{ return matchVariableShiftPair(C, ${dst}, ${up}, ${negated},
                                          ${base}, ${w}, ${field}); }])>;

// What OpenCL front ends make of the pair above. Width 0 returns x too.
def masked_shift_pair_to_bfx : ExtractRule<
  "(x << k) >> k => bfx x, 0, w, for k = -w & (size - 1) and k != 0",
  (match negation,
         (G_AND $k, $negated, $mask),
         (G_SHL $up, $x, $k),
         (right_shift $dst, $up, $again),
         [{ return C.constant(${mask}) == C.size(${dst}) - 1 &&
                   matchVariableShiftPair(C, ${dst}, ${up}, ${negated},
                                          ${base}, ${w}, ${field}); }])>;

// Bank selection turns every 64-bit vector extract into a 64-bit shift and an
// extract, even when the field lies within one register.
def wide_extract_to_half : ExtractRule<
  "bfx (alignbit high, low, n), 0, w => bfx low, n, w, when n + w <= 32",
  (match (G_FSHR $shifted, $high, $low, $n),
         (either (match (extract i32:$dst, $shifted, 0, $w)),
                 (match (G_AND i32:$dst, $shifted, $mask))),
         [{ return matchWideExtract(C, ${dst}, ${low}, ${n}, ${field}); }])>;

def fixed_field_matchinfo : GIDefMatchData<"FixedField">;

// No combine knows the intrinsics, which front ends for shaders use.
def extract_call_to_field : Rule<
  "amdgcn.bfe x, n, w => a constant, a shift, a mask or a bfx, for constant n and w",
  (defs root:$dst, fixed_field_matchinfo:$field),
  (match (either (match (int_amdgcn_ubfe i32:$dst, $x, $n, $w):$call),
                 (match (int_amdgcn_sbfe i32:$dst, $x, $n, $w):$call)),
         [{ return matchCalledField(C, *${call}, ${field}); }]),
  (apply [{ C.replace(${dst}, buildFixedField(C, ${field})); }])>;

// Before bank selection, which turns a scalar extract into a machine instruction.
def nested_fields_to_field : Rule<
  "a field of a field of x => a field of x, each as a shift, a mask or a bfx",
  (defs root:$dst, fixed_field_matchinfo:$field),
  (match (either
           (match (AnyOf<[G_AND, G_LSHR, G_ASHR, G_SEXT_INREG]>
                      i32:$dst, $x, $n):$outer),
           (match (extract i32:$dst, $x, $n, $w):$outer)),
         [{ return matchNestedField(C, *${outer}, ${field}); }]),
  (apply [{ C.replace(${dst}, buildFixedField(C, ${field})); }])>;

// Triton's layouts are sums of such selects. SelectionDAG does it too.
def tested_bit_to_field : Rule<
  "bit n of x ? k : 0 => (sbfx x, n, 1) & k; so too other constant arms, and an extended test",
  (defs root:$dst, GIDefMatchData<"BitChoice">:$choice),
  (match (G_ICMP $test, $predicate, i32:$x, $k):$compare,
         (either (match (AnyOf<[G_ZEXT, G_SEXT]> i32:$dst, $test):$user),
                 (match (G_SELECT i32:$dst, $test, $then, $else):$user)),
         [{ return matchBitChoice(C, *${compare}, *${user}, ${choice}); }],
         [{ return isCheaperWithoutCompare(C, *${compare}); }]),
  (apply [{ C.replace(${dst}, buildBitChoice(C, ${choice})); }])>;

// The shift and the mask then become one extract.
def shifted_unit_to_shifted_word : Rule<
  "x & (1 << n) == 0 => (x >> n) & 1 == 0, for a vector n; so too !=",
  (defs root:$dst),
  (match (G_SHL $bit, 1, $n),
         (Commuted<[G_AND]> i32:$masked, $bit, $x),
         (G_ICMP $dst, $predicate, $masked, 0):$compare,
         [{ return ICmpInst::isEquality(cast<GICmp>(${compare})->getCond()) &&
                   C.privateDef(${masked}, *${compare}) &&
                   C.privateDef(${bit}, *${compare}) &&
                   !C.analysis<ScalarGuess>().isScalar(${n}); }]),
  (apply [{ C.setOperand(${compare}->getOperand(2),
                         C.B.buildZExtInReg(I32, C.B.buildLShr(I32, ${x}, ${n}), 1));
         }])>;

// One bit then decides, which tested_bit_to_field can use.
def differing_bits_to_one_test : Rule<
  "(bit m of x) ^ (bit n of y) => bit n of (x >> (m - n)) ^ y",
  (defs root:$dst),
  (match (G_ICMP $first, $p, i32:$a, $j),
         (G_ICMP $second, $q, i32:$b, $k),
         (G_XOR i1:$dst, $first, $second):$logic,
         [{ return testsMaskedBit(C, ${first}, *${logic}) &&
                   testsMaskedBit(C, ${second}, *${logic}); }]),
  (apply [{ C.replace(${dst}, buildDifferingBits(C, ${first}, ${second})); }])>;

def bit_tests : GICombineGroup<[
  tested_bit_to_field, shifted_unit_to_shifted_word, differing_bits_to_one_test]>;

// Bank selection widens a scalar 16-bit shift, so these also run before it.
def constant_bitfields : GICombineGroup<[
  masked_shift_to_ubfx, shifted_mask_to_ubfx, shift_pair_to_bfx]>;

def bitfields : GICombineGroup<[
  constant_bitfields, extended_shift_to_sbfx, low_mask_to_ubfx,
  variable_shift_pair_to_bfx, masked_shift_pair_to_bfx, wide_extract_to_half]>;
