// Selects between constants, as v_cndmask_b32 likes them.

// Stock's combiner turns c ? 32 : 0 into zext(c) << 5, and bank selection turns
// the extension into a select again. Every scaled logarithm and root has one.
def shifted_select_to_select : Rule<
  "(c ? j : k) << n => c ? j << n : k << n, for constants",
  (defs root:$dst),
  (match (G_SELECT $chosen, $c, $j, $k),
         (G_SHL i32:$dst, $chosen, $n),
         [{ return isShiftOfConstants(C, ${chosen}, ${j}, ${k}, ${n}); }]),
  (apply [{ C.replace(${dst},
                      buildShiftedSelect(C, ${c}, ${j}, ${k}, ${n})); }])>;

// The short encoding, which can also be dual-issued, takes a constant only for
// the false arm. SelectionDAG does this too.
def constant_true_arm_to_false_arm : Rule<
  "(x < y ? k : z) => (!(x < y) ? z : k), for all the selects on one compare",
  (defs root:$condition),
  (match (AnyOf<[G_FCMP, G_ICMP]> $condition, $predicate, $x, $y),
         [{ return isShorterInverted(C, ${condition}); }]),
  (apply [{ invertSelects(C, ${condition}); }])>;

def constant_selects : GICombineGroup<[
  shifted_select_to_select, constant_true_arm_to_false_arm]>;
