// Integer idioms that have an instruction of their own.

// How LLVM expands a signed division. The scalar unit has s_abs.
def sign_trick_to_abs : Rule<
  "(x + s) ^ s, (x ^ s) - s => abs x, for s = x >> 31",
  (defs root:$dst),
  (match (G_ASHR i32:$sign, $x, 31),
         (either (match (Commuted<[G_ADD]> $biased, $y, $again),
                        (Commuted<[G_XOR]> $dst, $biased, $sign)),
                 (match (Commuted<[G_XOR]> $biased, $y, $again),
                        (G_SUB $dst, $biased, $sign))),
         [{ return C.source(${y}) == C.source(${x}) &&
                   C.source(${again}) == C.source(${sign}); }],
         [{ return C.hasOneUse(${biased}); }]),
  (apply (G_ABS $dst, $x))>;

// Three instructions for four, with no compare to wait for, and packed where
// the select would go lane by lane. SelectionDAG does it too.
def chosen_difference_to_max_minus_min : Rule<
  "a > b ? a - b : b - a => max(a, b) - min(a, b)",
  (defs root:$dst),
  (match (G_ICMP $greater, $predicate, $a, $b):$compare,
         (G_SUB $forward, $c, $d),
         (G_SUB $backward, $d, $c),
         (G_SELECT $dst, $greater, $forward, $backward),
         [{ return choosesPositiveDifference(C, *${compare}, ${c}, ${d}); }],
         [{ return C.hasOneUse(${forward}) && C.hasOneUse(${backward}) &&
                   C.type(${dst}).getScalarSizeInBits() <= 32; }],
         (either (match [{ return isSignedCompare(*${compare}); }],
                        (apply (G_SMAX $max, $a, $b), (G_SMIN $min, $a, $b))),
                 (match [{ return !isSignedCompare(*${compare}); }],
                        (apply (G_UMAX $max, $a, $b), (G_UMIN $min, $a, $b))))),
  (apply (G_SUB $dst, $max, $min))>;

// Each remainder ends with two such steps. Where x < n the difference wraps to
// more than x.
def reduced_value_to_min : Rule<
  "x >= n ? x - n : x => umin x, x - n",
  (defs root:$dst),
  (match (G_ICMP $test, $predicate, $x, $n):$compare,
         (G_SUB $less, $y, $m),
         (either (match (G_SELECT i32:$dst, $test, $less, $z),
                        [{ return cast<GICmp>(${compare})->getCond() ==
                                  CmpInst::ICMP_UGE; }]),
                 (match (G_SELECT i32:$dst, $test, $z, $less),
                        [{ return cast<GICmp>(${compare})->getCond() ==
                                  CmpInst::ICMP_ULT; }])),
         [{ return C.source(${y}) == C.source(${x}) &&
                   C.source(${z}) == C.source(${x}) &&
                   C.source(${m}) == C.source(${n}); }],
         [{ return C.hasOneUse(${test}) && C.hasOneUse(${less}); }]),
  (apply (G_SUB i32:$wrapped, $x, $n), (G_UMIN $dst, $x, $wrapped))>;

// The same step, as the optimizer writes it.
def subtracted_step_to_min : Rule<
  "x - (x < n ? 0 : n) => umin x, x - n",
  (defs root:$dst),
  (match (G_ICMP $test, $predicate, $x, $n):$compare,
         (either (match (G_SELECT $step, $test, $m, 0),
                        [{ return cast<GICmp>(${compare})->getCond() ==
                                  CmpInst::ICMP_UGE; }]),
                 (match (G_SELECT $step, $test, 0, $m),
                        [{ return cast<GICmp>(${compare})->getCond() ==
                                  CmpInst::ICMP_ULT; }])),
         (G_SUB i32:$dst, $y, $step),
         [{ return C.source(${y}) == C.source(${x}) &&
                   C.source(${m}) == C.source(${n}); }],
         [{ return C.hasOneUse(${step}); }]),
  (apply (G_SUB i32:$wrapped, $x, $n), (G_UMIN $dst, $x, $wrapped))>;

def constant_step_to_min : Rule<
  "x >= k ? x + -k : x => umin x, x + -k, however the compare is written",
  (defs root:$dst),
  (match (G_ICMP $test, $predicate, $x, $n):$compare,
         (G_ADD $less, $y, $m),
         (either (match (G_SELECT i32:$dst, $test, $less, $z),
                        [{ return testsForCarry(C, *${compare}, ${m}, true); }]),
                 (match (G_SELECT i32:$dst, $test, $z, $less),
                        [{ return testsForCarry(C, *${compare}, ${m}, false); }])),
         [{ return C.source(${y}) == C.source(${x}) &&
                   C.source(${z}) == C.source(${x}); }],
         [{ return C.hasOneUse(${less}); }]),
  (apply (G_ADD i32:$wrapped, $x, $m), (G_UMIN $dst, $x, $wrapped))>;

// The instructions give -1 for 0, as a shader's findLSB does.
def selected_count_to_bit_search : Rule<
  "x == 0 ? -1 : ctlz x => ffbh x; so too cttz and ffbl",
  (defs root:$dst),
  (match (G_ICMP $test, $predicate, $x, 0):$compare,
         (AnyOf<[G_CTLZ, G_CTLZ_ZERO_UNDEF, G_CTTZ, G_CTTZ_ZERO_UNDEF]>
             $count, $y):$counter,
         (either (match (G_SELECT $dst, $test, -1, $count),
                        [{ return cast<GICmp>(${compare})->getCond() ==
                                  CmpInst::ICMP_EQ; }]),
                 (match (G_SELECT $dst, $test, $count, -1),
                        [{ return cast<GICmp>(${compare})->getCond() ==
                                  CmpInst::ICMP_NE; }])),
         [{ return C.source(${y}) == C.source(${x}) &&
                   C.type(${x}).isScalar() && C.size(${x}) <= 32 &&
                   C.size(${dst}) <= 32; }]),
  (apply [{ C.replace(${dst}, buildBitSearch(C, *${counter})); }])>;

// SDWA extends the bytes for free, where stock shifts each up and the result down.
let Predicates = [Has<"Sdwa">] in
def byte_saturation_to_extended : Rule<
  "uaddsat8 x, y => umin (zext x + zext y), 255; usubsat8 x, y => usubsat16 (zext x), (zext y)",
  (defs root:$dst),
  (match (either (match (G_UADDSAT i8:$dst, $x, $y),
                        (apply (G_ADD i16:$sum, $a, $b),
                               (IConstant<[{ 255 }]> i16:$most),
                               (G_UMIN i16:$result, $sum, $most))),
                 (match (G_USUBSAT i8:$dst, $x, $y),
                        (apply (G_USUBSAT i16:$result, $a, $b))))),
  (apply (G_ZEXT i16:$a, $x), (G_ZEXT i16:$b, $y), (G_TRUNC $dst, $result))>;

// The carry chain has half the length. SelectionDAG does it too.
def summed_halves_to_average : Rule<
  "((a >> 1) + (b >> 1)) + (a & 1 & b) => (a & b) + ((a ^ b) >> 1)",
  (defs root:$dst),
  (match (either (match (G_LSHR $half_a, $a, 1), (G_LSHR $half_b, $b, 1)),
                 (match (G_ASHR $half_a, $a, 1), (G_ASHR $half_b, $b, 1))),
         (G_ADD $halves, $half_a, $half_b),
         (Commuted<[G_ADD]> $dst, $halves, $carry),
         [{ return isCommonLowBit(C, ${carry}, ${a}, ${b}); }],
         [{ return C.hasOneUse(${halves}) && C.hasOneUse(${carry}); }]),
  (apply [{ C.replace(${dst}, buildAverage(C, *C.def(${half_a}), ${b})); }])>;

// Stock then moves the constant outward, where it joins a three-input sum, a
// shift or an offset.
def disjoint_term_to_sum : Rule<
  "(x | k) + y => (x + k) + y, for a constant k that shares no bit with x",
  (defs root:$dst),
  (match (G_OR $term, $x, $k):$or,
         (Commuted<[G_ADD]> i32:$dst, $term, $y):$outer,
         [{ return ${or}->getFlag(MachineInstr::Disjoint) && C.constant(${k}); }],
         [{ return !C.constant(${y}) && C.privateDef(${term}, *${outer}) &&
                   isFreeTerm(C, ${k}, ${dst}); }]),
  (apply (G_ADD i32:$sum, $x, $k, (MIFlags NoUWrap, NoSWrap)),
         (G_ADD $dst, $sum, $y, (MIFlags $outer)))>;

// Before gfx10 v_add3_u32 can read only one SGPR, and the other needs a move.
// Later it has room for two, but not for a third term.
def scalar_addends_to_sum : Rule<
  "(v + s) + t => v + (s + t), for scalars s and t, where v_add3 cannot take them",
  (defs root:$dst),
  (match (Commuted<[G_ADD]> $inner, $v, $s),
         (Commuted<[G_ADD]> i32:$dst, $inner, $t),
         [{ return (!C.has(AMDGPU::FeatureGfx10Insts) || isInnerTerm(C, ${dst})) &&
                   C.privateDef(${inner}, *C.def(${dst})) &&
                   C.inVGPR(C.source(${v})) && isScalarVariable(C, ${s}) &&
                   isScalarVariable(C, ${t}); }]),
  (apply (Uncopied<"s"> i32:$first),
         (Uncopied<"t"> i32:$second),
         (G_ADD i32:$sum, $first, $second),
         (G_ADD $dst, $v, $sum))>;

// The optimizer prefers the unsigned form, in which stock sees no median.
def unsigned_bound_to_signed : Rule<
  "umin (smax x, low), high => smin (smax x, low), high, for constants 0 <= low, high",
  (defs root:$dst),
  (match (G_SMAX i32:$raised, $x, $low),
         (G_UMIN $dst, $raised, $high),
         [{ return C.constantBelow(${low}, 1U << 31) &&
                   C.constantBelow(${high}, 1U << 31); }]),
  (apply (G_SMIN $dst, $raised, $high))>;

// The selector knows s_xnor only in this order.
def inner_complement_to_xnor : Rule<
  "~x ^ y => ~(x ^ y), for scalars",
  (defs root:$dst),
  (match (G_XOR $not, $x, -1),
         (Commuted<[G_XOR]> $dst, $not, $y):$outer,
         [{ return (C.type(${dst}) == S32 || C.type(${dst}) == S64) &&
                   C.inSGPR(${dst}) && !C.constant(${y}) &&
                   C.privateDef(${not}, *${outer}); }]),
  (apply (G_XOR GITypeOf<"$dst">:$differ, $x, $y),
         (IConstant<[{ -1 }]> GITypeOf<"$dst">:$ones),
         (G_XOR $dst, $differ, $ones))>;

// The optimizer drops the unread bits of a complement, which s_andn2 and v_bfi
// have for free.
def masked_flip_to_complement : Rule<
  "(x ^ k) & m => ~x & m, for constants, when k has every bit of m",
  (defs root:$dst),
  (match (G_XOR $flipped, $x, $k),
         (G_AND i32:$dst, $flipped, $m):$outer,
         [{ return C.constant(${k}) && C.constant(${m}) &&
                   C.constant(${m})->isSubsetOf(*C.constant(${k})); }],
         [{ return !C.constant(${k})->isAllOnes() &&
                   C.privateDef(${flipped}, *${outer}); }]),
  (apply (Uncopied<"x"> i32:$value),
         (Uncopied<"m"> i32:$mask),
         (IConstant<[{ -1 }]> i32:$ones),
         (G_XOR i32:$not, $value, $ones),
         (G_AND $dst, $not, $mask))>;

// The first sum is one s_lshlN_add_u32.
let Predicates = [Has<"Gfx9Insts">] in
def set_bits_to_last_term : Rule<
  "((x << n) | k) + y => ((x << n) + y) + k, for scalars, when k < 2^n and n <= 4",
  (defs root:$dst),
  (match (G_SHL $shifted, $x, $n),
         (G_OR $index, $shifted, $k),
         (Commuted<[G_ADD]> i32:$dst, $index, $y):$outer,
         [{ std::optional<unsigned> N = C.constantBelow(${n}, 5);
            return N && C.constantBelow(${k}, 1U << *N); }],
         [{ return C.inSGPR(${dst}) && !C.constant(${y}) &&
                   C.privateDef(${index}, *${outer}) &&
                   C.privateDef(${shifted}, *${outer}); }]),
  (apply (G_ADD i32:$sum, $shifted, $y), (G_ADD $dst, $sum, $k))>;

def arithmetic : GICombineGroup<[
  sign_trick_to_abs, chosen_difference_to_max_minus_min,
  reduced_value_to_min, subtracted_step_to_min, constant_step_to_min,
  selected_count_to_bit_search, byte_saturation_to_extended,
  summed_halves_to_average, unsigned_bound_to_signed, disjoint_term_to_sum]>;

def arithmetic_post_regbank : GICombineGroup<[
  scalar_addends_to_sum, inner_complement_to_xnor, masked_flip_to_complement,
  set_bits_to_last_term]>;
