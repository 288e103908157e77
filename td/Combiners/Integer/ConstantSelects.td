// Selects between constants, as v_cndmask_b32 likes them.

// Stock's combiner turns c ? 32 : 0 into zext(c) << 5, and bank selection turns
// the extension into a select again. Every scaled logarithm and root has one.
def shifted_select_to_select : Rule<
  "(c ? j : k) << n => c ? j << n : k << n, for constants",
  (defs root:$dst),
  (match (G_SELECT $chosen, $c, $j, $k),
         (G_SHL i32:$dst, $chosen, $n),
         [{ return C.constantBelow(${n}, 32) &&
                   choosesConstants(C, ${chosen}, ${dst}); }],
         [{ return C.hasOneUse(${chosen}); }]),
  (apply (IConstant<[{ foldArm(C, ${dst}, ${j}) }]> i32:$then),
         (IConstant<[{ foldArm(C, ${dst}, ${k}) }]> i32:$else),
         (G_SELECT $dst, $c, $then, $else))>;

// A vector compare gives 0 or -1, from which OpenCL code builds shuffle masks.
def offset_select_to_select : Rule<
  "(c ? j : k) op n => c ? j op n : k op n, for constants and add, and, or, xor, sext_inreg",
  (defs root:$dst),
  (match (G_SELECT $chosen, $c, $j, $k),
         (either (match (AnyOf<[G_ADD, G_AND, G_OR, G_XOR]> i32:$dst, $chosen, $n),
                        [{ return C.constant(${n}).has_value(); }]),
                 (match (G_SEXT_INREG i32:$dst, $chosen, $n))),
         [{ return choosesConstants(C, ${chosen}, ${dst}); }],
         [{ return givesInlineArms(C, ${dst}, ${chosen}); }]),
  (apply (IConstant<[{ foldArm(C, ${dst}, ${j}) }]> i32:$then),
         (IConstant<[{ foldArm(C, ${dst}, ${k}) }]> i32:$else),
         (G_SELECT $dst, $c, $then, $else))>;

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

def constant_selects : GICombineGroup<[
  shifted_select_to_select, offset_select_to_select, tested_select_to_condition,
  constant_true_arm_to_false_arm]>;
