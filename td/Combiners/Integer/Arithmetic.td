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

def arithmetic : GICombineGroup<[
  sign_trick_to_abs, chosen_difference_to_max_minus_min,
  reduced_value_to_min, summed_halves_to_average, unsigned_bound_to_signed]>;
