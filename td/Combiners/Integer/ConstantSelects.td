// Selects between constants, as v_cndmask_b32 likes them.

// An operation on $chosen and a constant folds into the arms.
class SelectFoldRule<string identity, dag operation> : Rule<
  identity,
  (defs root:$dst, GIDefMatchData<"FoldedArms">:$arms),
  (match (G_SELECT $chosen, $c, $j, $k),
         operation,
         [{ return choosesConstants(C, ${chosen}, ${dst}) &&
                   matchFoldedArms(C, ${chosen}, ${arms}); }],
         [{ return isCheaperFolded(C, ${chosen}, ${arms}); }]),
  (apply (IConstant<[{ ${arms}[0] }]> i32:$then),
         (IConstant<[{ ${arms}[1] }]> i32:$else),
         (G_SELECT $dst, $c, $then, $else))>;

// Stock's combiner turns c ? 32 : 0 into zext(c) << 5, and bank selection turns
// the extension into a select again. Every scaled logarithm and root has one.
def shifted_select_to_select : SelectFoldRule<
  "(c ? j : k) << n => c ? j << n : k << n, for constants; so too >>",
  (AnyOf<[G_SHL, G_LSHR, G_ASHR]> i32:$dst, $chosen, $n)>;

// The same on the scalar unit, where the selector makes the select.
def shifted_condition_to_select : Rule<
  "(zext (scalar compare)) << n => s_cselect 1 << n, 0",
  (defs root:$dst),
  (match (G_ICMP i32:$c, $predicate, $x, $y),
         (G_SHL i32:$dst, $c, $n):$shift,
         [{ return C.constantBelow(${n}, 32) && C.inSGPR(${dst}) &&
                   C.privateDef(${c}, *${shift}); }]),
  (apply (IConstant<[{ APInt::getOneBitSet(32, *C.constantBelow(${n}, 32)) }]>
              i32:$then),
         (IConstant<[{ 0 }]> i32:$else),
         (G_SELECT $dst, $c, $then, $else))>;

// A vector compare gives 0 or -1, from which OpenCL code builds shuffle masks.
def offset_select_to_select : SelectFoldRule<
  "(c ? j : k) op n => c ? j op n : k op n, for constants and any other integer operation",
  (either (match (AnyOf<[G_ADD, G_MUL, G_AND, G_OR, G_XOR, G_SMIN, G_SMAX, G_UMIN,
                         G_UMAX, G_SEXT_INREG]> i32:$dst, $chosen, $n)),
          (match (Commuted<[G_SUB]> i32:$dst, $chosen, $n)))>;

// Bank selection compares a vector index with the number of every lane.
def tested_select_to_condition : Rule<
  "(c ? j : k) cmp n ? x : y => c ? (j cmp n ? x : y) : (k cmp n ? x : y), for constants",
  (defs root:$dst),
  (match (G_SELECT i32:$chosen, $c, $j, $k),
         (G_ICMP $test, $predicate, $chosen, $n),
         (G_SELECT i32:$dst, $test, $x, $y),
         [{ return C.constant(${n}) && choosesConstants(C, ${chosen}, ${dst}); }]),
  (apply [{ C.replace(${dst}, buildDirectSelect(C, ${dst}, ${chosen})); }])>;

// The short encoding, which can also be dual-issued, takes a constant only for
// the false arm. SelectionDAG does this too.
def constant_true_arm_to_false_arm : Rule<
  "(x < y ? k : z) => (!(x < y) ? z : k), for all the selects on one compare",
  (defs root:$condition),
  (match (AnyOf<[G_FCMP, G_ICMP]> $condition, $predicate, $x, $y),
         [{ return isShorterInverted(C, ${condition}); }]),
  (apply [{ invertSelects(C, ${condition}); }])>;

// Logic sets SCC if its result is not zero, and peephole-opt knows only that.
def zero_logic_select_to_opposite : Rule<
  "(x & y) == 0 ? a : b => (x & y) != 0 ? b : a, for scalars; so too other logic",
  (defs root:$condition),
  (match (AnyOf<[G_AND, G_OR, G_XOR]> $bits, $x, $y):$logic,
         (G_ICMP i32:$condition, $predicate, $bits, 0):$compare,
         [{ return cast<GICmp>(${compare})->getCond() == CmpInst::ICMP_EQ &&
                   ${logic}->getParent() == ${compare}->getParent(); }],
         [{ return !C.constant(${y}) || !C.constant(${y})->isPowerOf2(); }],
         [{ return onlySteersScalarSelects(C, ${condition}); }]),
  (apply [{ invertSelects(C, ${condition}); }])>;

// An element at a variable index has one for each lane that pads its vector.
def undefined_arm_to_other_arm : Rule<
  "c ? x : undef => freeze x",
  (defs root:$dst),
  (match (Commuted<[G_SELECT], 2, 3> i32:$dst, $c, $x, $other),
         [{ return isUndefinedWord(C, ${other}); }]),
  (apply (G_FREEZE $dst, $x))>;

def constant_selects : GICombineGroup<[
  shifted_select_to_select, offset_select_to_select, tested_select_to_condition,
  shifted_condition_to_select, constant_true_arm_to_false_arm,
  zero_logic_select_to_opposite, undefined_arm_to_other_arm]>;
