// A global access adds only an unsigned 32-bit offset to its scalar base. A
// signed one is that of a base which lies 2^31 lower.

// Leaves one vector add, which takes in a constant of the offset, for an
// extension and a 64-bit add. SelectionDAG does not do it. Any earlier, stock
// would move the constant back out of the base.
let Predicates = [Has<"FlatGlobalInsts">] in
def signed_offset_to_unsigned : Rule<
  "s + sext v => (s - 2^31) + zext (v + 2^31), for a scalar s",
  (defs root:$dst),
  (match (G_SEXT $offset, i32:$v),
         (G_PTR_ADD $dst, $base, i64:$offset),
         [{ return paysToLowerBase(C, ${dst}, ${base}, ${v}); }]),
  (apply (Computed<[{ shareLoweredBase(C, ${base}) }]> GITypeOf<"$dst">:$lowered),
         (Computed<[{ buildRaisedOffset(C, ${v}) }]> i32:$raised),
         (G_ZEXT i64:$unsigned, $raised),
         (G_PTR_ADD $dst, $lowered, $unsigned))>;
