// amdgpu-prelegalizer-combiner folds as it goes, so a faulty combine may see a
// shape that was not there when the workarounds looked. burnish-early-folds
// makes those folds first, and the workarounds then look again.

let Unproved = "its rewrites are LLVM's" in
def late_fold_to_early : NamedWorkaround<
  "what stock would fold to a constant or an earlier value => that, before the other workarounds look again",
  Avoids<"AMDGPUPreLegalizerCombiner">>;

// None of these may be a combine that a workaround avoids, or ask
// matchEqualDefs, or remove a freeze.
def BurnishEarlyFoldsCombiner : GICombiner<"EarlyFolds", [
  // To a constant.
  constant_fold_binops, constant_fold_cast_op, constant_fold_fma,
  constant_fold_fp_ops, integer_of_truncate, unmerge_cst, canonicalize_icmp,
  canonicalize_fcmp, icmp_to_true_false_known_bits, binop_left_to_zero,
  binop_right_to_zero,
  // To an input.
  commute_constant_to_rhs, copy_prop, select_constant_cmp, select_undef_cmp,
  right_identity_zero, right_identity_one, right_identity_neg_zero_fp,
  right_identity_neg_zero_fp_nsz, redundant_and, redundant_or,
  redundant_sext_inreg, add_sub_reg, APlusBMinusB, BMinusAPlusA,
  fneg_fneg_fold, fptrunc_fpext_fold, bitcast_bitcast_fold, anyext_trunc_fold,
  zext_trunc_fold, truncate_of_zext, truncate_of_sext, truncate_of_anyext,
  // To an element.
  unmerge_merge, match_extract_of_element, extract_vector_element_build_vector,
  extract_vector_element_different_indices, extract_vector_element_not_const,
  extract_vector_element_shuffle_vector, extract_vec_elt_build_vec,
  combine_insert_vec_elts_build_vector, trunc_buildvector_fold,
  trunc_lshr_buildvector_fold,
]> {
  let CombineAllMethodName = "tryFolds";
}
