// Work on single lanes that stock does for the whole vector.

// Stock compares the index with every lane, or goes through m0. SelectionDAG
// drops only some of the compares.
def selected_index_to_select : Rule<
  "v[c ? j : k] => c ? v[j] : v[k], for constants j and k",
  (defs root:$dst),
  (match (G_SELECT $index, $c, $j, $k),
         (G_EXTRACT_VECTOR_ELT $dst, $v, $index),
         [{ return isLaneOf(C, ${j}, ${v}) && isLaneOf(C, ${k}, ${v}); }]),
  (apply (G_EXTRACT_VECTOR_ELT GITypeOf<"$dst">:$first, $v, $j),
         (G_EXTRACT_VECTOR_ELT GITypeOf<"$dst">:$second, $v, $k),
         (G_SELECT $dst, $c, $first, $second))>;

def selected_insert_to_selects : Rule<
  "v[c ? j : k] = x => v[j] = c ? x : v[j], v[k] = c ? v[k] : x",
  (defs root:$dst),
  (match (G_SELECT $index, $c, $j, $k),
         (G_INSERT_VECTOR_ELT $dst, $v, $x, $index),
         [{ return isLaneOf(C, ${j}, ${v}) && isLaneOf(C, ${k}, ${v}); }]),
  (apply (G_EXTRACT_VECTOR_ELT GITypeOf<"$x">:$old_j, $v, $j),
         (G_SELECT GITypeOf<"$x">:$new_j, $c, $x, $old_j),
         (G_INSERT_VECTOR_ELT GITypeOf<"$v">:$half_done, $v, $new_j, $j),
         (G_EXTRACT_VECTOR_ELT GITypeOf<"$x">:$old_k, $half_done, $k),
         (G_SELECT GITypeOf<"$x">:$new_k, $c, $old_k, $x),
         (G_INSERT_VECTOR_ELT $dst, $half_done, $new_k, $k))>;

// Stock gives v_rcp_f16 for a scalar, but does not see the 1 in a vector.
let Predicates = [Has<"16BitInsts">] in
def short_reciprocals_to_elements : Rule<
  "1 / x => 1 / x[0], 1 / x[1], ..., for halves; so too -1 / x",
  (defs root:$dst),
  (match (G_FDIV $dst, $one, $x), [{ return isUnitInEachHalf(C, ${one}); }]),
  (apply [{ C.replace(${dst}, buildReciprocals(C, *C.def(${dst}))); }])>;

class LaneCopyRule<string identity, dag condition> : Rule<
  identity,
  (defs root:$dst),
  !con((match (G_BUILD_VECTOR $vector, GIVariadic<>:$lanes):$build,
              (COPY $dst, $vector):$copy,
              [{ return copiesDwordsToVGPRs(C, *${copy}); }]),
       condition),
  (apply [{ C.replace(${dst}, buildLaneCopies(C, *${build})); }])>;

// The copy of a whole scalar vector is a move for each lane, defined or not.
def partial_vector_copy_to_lane_copies : LaneCopyRule<
  "vgpr (build_vector a, undef) => build_vector (vgpr a), undef",
  (match [{ return hasUndefinedLane(C, *${build}); }])>;

// The scalar registers would first be filled with copies of one another.
def repeated_scalars_to_vector : LaneCopyRule<
  "vgpr (build_vector s, s) => build_vector (vgpr s), (vgpr s)",
  (match [{ return C.hasOneUse(${vector}) && repeatsLane(C, *${build}); }])>;

// A long tuple of SGPRs is aligned, so its lanes would be moved twice. From gfx90a
// a move takes two of them.
def gathered_scalars_to_lane_copies : LaneCopyRule<
  "vgpr (build_vector s, t, ...) => build_vector (vgpr s), (vgpr t), ..., beyond four dwords",
  (match [{ return C.hasOneUse(${vector}) && C.size(${vector}) > 128 &&
                   !C.has(AMDGPU::FeatureGfx90aInsts) &&
                   !C.has(AMDGPU::FeatureGfx1250Insts); }])>;

def selected_indices : GICombineGroup<[
  selected_index_to_select, selected_insert_to_selects]>;

def lane_copies : GICombineGroup<[
  partial_vector_copy_to_lane_copies, repeated_scalars_to_vector,
  gathered_scalars_to_lane_copies]>;
