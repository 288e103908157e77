// Compares that are joined by logic, counted, or cheaper on other types.

// $a and $b are joined directly, or with a $third term between them.
class Joined<Instruction logic> {
  dag Match = (match (either
    (match (logic i1:$dst, $a, $b):$logic),
    (match (Commuted<[logic]> $inner, $a, $third),
           (Commuted<[logic]> i1:$dst, $inner, $b):$logic,
           [{ ${bound}.Rest = ${third}.getReg();
              return C.privateDef(${inner}, *${logic}) != nullptr; }])));
}

// One instruction fewer, and a chain of them becomes min3 and max3. SelectionDAG
// does it too, for neighbours in a chain.
class SharedBoundRule<string identity, dag first, dag second> : Rule<
  identity,
  (defs root:$dst, GIDefMatchData<"SharedBound">:$bound),
  (match first, second,
         (either Joined<G_AND>.Match, Joined<G_OR>.Match),
         [{ return matchSharedBound(C, *${logic}, ${a}, ${b}, ${bound}); }]),
  (apply [{ C.replace(${dst}, buildSharedBound(C, *${logic}, ${bound})); }])>;

// A logical and or or freezes its second operand.
def joined_compares_to_extreme : SharedBoundRule<
  "x < k && y < k => max(x, y) < k; so too ||, the other orders, tests for zero, and across a third term",
  (either (match (G_ICMP $a, $p, $x, $j)),
          (match (G_ICMP $first, $p, $x, $j), (G_FREEZE $a, $first))),
  (either (match (G_ICMP $b, $q, $y, $k)),
          (match (G_ICMP $second, $q, $y, $k), (G_FREEZE $b, $second)))>;

// A minimum skips a NaN, so a NaN must be what leaves the outcome to the other
// compare. A signalling one is not always skipped, and a frozen float could be
// one, whatever is known of it.
def joined_float_compares_to_extreme : SharedBoundRule<
  "x < k || y < k => minnum(x, y) < k; so too the other forms, where NaNs and denormals agree",
  (G_FCMP $a, $p, $x, $j), (G_FCMP $b, $q, $y, $k)>;

// The carry input takes the place of a select. SelectionDAG does it too.
def added_condition_to_carry : Rule<
  "x + y + (zext c) => addc x, y, c; x + (sext c), x - (zext c) => subb x, 0, c",
  (defs root:$dst),
  (match (AnyOf<[G_ZEXT, G_SEXT]> $number, i1:$c),
         (either (match (Commuted<[G_ADD]> i32:$dst, $x, $number)),
                 (match (G_SUB i32:$dst, $x, $number))),
         [{ return isCheaperAsCarry(C, ${x}, ${number}, ${c}); }]),
  (apply [{ C.replace(${dst}, buildWithCarry(C, ${dst}, ${x}, ${number})); }])>;

// The scalar unit compares no 16-bit values.
def short_scalar_compare_to_word : Rule<
  "icmp16 s, t => icmp32 (ext s), (ext t), for scalars",
  (defs root:$dst),
  (match (G_ICMP $dst, $predicate, i16:$x, $y):$compare,
         [{ return C.analysis<ScalarGuess>().isScalar(${dst}); }]),
  (apply [{ C.replace(${dst}, buildWordCompare(C, *${compare})); }])>;

// Floats of one sign are ordered as their bits are. The scalar unit may have
// no float compare, and one of doubles takes up to 32 slots.
def float_compare_to_integer : Rule<
  "fcmp x, k => icmp (bits x), (bits k), where NaNs, zeros and denormals agree",
  (defs root:$dst, GIDefMatchData<"BitCompare">:$bits),
  (match (G_FCMP i1:$dst, $predicate, $x, $k):$compare,
         [{ return matchBitCompare(C, *${compare}, ${bits}); }],
         [{ return isCheaperOnBits(C, ${x}); }]),
  (apply [{ C.replace(${dst}, buildBitCompare(C, ${x}, ${bits})); }])>;

// Stock does this too, but before vector_bit_to_compare has made its compares.
def negated_compare_to_opposite : Rule<
  "!(x == y) => x != y, and so for each predicate",
  (defs root:$dst),
  (match (G_ICMP $test, $predicate, $x, $y):$compare,
         (G_XOR i1:$dst, $test, $true):$not,
         [{ return C.constant(${true}) == 1 && C.privateDef(${test}, *${not}); }]),
  (apply [{ C.replace(${dst}, C.B.buildICmp(
      CmpInst::getInversePredicate(cast<GICmp>(${compare})->getCond()), I1,
      ${x}, ${y})); }])>;

def offset_equality_to_equality : Rule<
  "x + j == k => x == k - j, for constants; so too !=",
  (defs root:$dst),
  (match (G_ADD i32:$sum, $x, $j),
         (G_ICMP $dst, $predicate, $sum, $k):$compare,
         [{ return ICmpInst::isEquality(cast<GICmp>(${compare})->getCond()) &&
                   C.constant(${j}) && C.constant(${k}) &&
                   C.privateDef(${sum}, *${compare}); }]),
  (apply [{ C.replace(${dst}, C.B.buildICmp(
      cast<GICmp>(${compare})->getCond(), I1, ${x},
      C.B.buildConstant(I32, *C.constant(${k}) - *C.constant(${j})))); }])>;

// Stock compares twice for a signed overflow, and widens an unsigned one.
// SelectionDAG does it too.
let Predicates = [Has<"Gfx9Insts">] in
def overflow_to_compare : Rule<
  "saddo x, y => x + y, and whether that differs from saddsat x, y; uaddo16 x, y => x + y < x; so too differences",
  (defs root:$operation),
  (match (wip_match_opcode G_SADDO, G_SSUBO, G_UADDO, G_USUBO):$operation,
         [{ return isCheaperByCompare(C, *${operation}); }]),
  (apply [{ replaceOverflow(C, *${operation}); }])>;

// Stock's combiner joins x == 0 || x > k into the test of a new sum, though a
// wrapping decrement has x - 1 at hand.
def range_test_to_shared_sum : Rule<
  "x + a < j => x + b cmp k, where x + b is computed anyway and that is the same range",
  (defs root:$dst, GIDefMatchData<"RangeTest">:$test),
  (match (G_ADD $sum, $x, $a),
         (G_ICMP i1:$dst, $predicate, $sum, $j):$compare,
         [{ return matchSharedSum(C, *${compare}, ${test}); }]),
  (apply [{ C.replace(${dst}, buildRangeTest(C, ${x}, ${test})); }])>;

def compares : GICombineGroup<[
  joined_class_tests_to_one, plain_class_test_to_compare, offset_equality_to_equality,
  joined_compares_to_extreme, joined_float_compares_to_extreme,
  negated_compare_to_opposite, added_condition_to_carry, short_scalar_compare_to_word]>;
