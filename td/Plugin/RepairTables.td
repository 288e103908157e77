// The repairs of each stage: its workarounds, lowerings and plumbing. On each
// instruction they are tried before the stage's optimizations, and after those
// they sweep the function once more.
//
// Within a table TableGen tries the pattern with more instructions first, and
// follows the list only among equals.

def BurnishPreLegalizerRepairCombiner : RepairTable<"pre-legalizer", [
  fall_through_to_branch,
  odd_stack_slot_to_even,
  wave_shuffle_to_half_permutes,
  wave_shuffle_to_permute,
  saturating_shift_to_select,
  wide_integer_pointer_to_truncation,
  crossed_clamp_to_opaque,
  median_call_to_opaque,
  legacy_product_to_opaque,
  repeated_wave_call_to_opaque,
  twin_arms_to_common_flags,
  self_division_to_opaque,
  undefined_ordered_store_to_frozen,
  unaligned_piece_to_opaque,
  twice_extended_load_to_opaque,
  extract_width_to_masked_width,
  wide_multiply_to_limbs,
  saturating_conversion_to_clamp,
  three_way_compare_to_compares,
  nearbyint_to_roundeven,
  selecting_compare_to_opaque,
  atomic_pointer_to_integer,
  descriptor_to_integer,
  stack_marker_to_copy,
  fold_barrier_to_source,
  wide_extract_call_to_shifts,
  lane_compare_to_wave_size,
  boolean_lane_compare_to_ballot,
  short_whole_wave_value_to_word,
  vector_operation_to_elements,
  sincos_to_sin_and_cos,
  vector_reversal_to_elements,
  vector_splice_to_elements,
  subvector_to_elements,
  fixed_point_product_to_wide_product,
  fixed_point_quotient_to_wide_quotient,
  carryless_product_to_logic,
  inline_fill_to_fill,
  sanitizer_trap_to_trap,
  descriptor_arguments_to_free_registers,
  stack_argument_hint_to_source,
  placed_variable_to_address,
  shuffle_to_extracts,
  unmerge_to_extracts,
  d16_gather_status_to_second_gather,
  d16_format_status_to_second_load,
  three_halves_to_four,
  short_scalar_buffer_load_to_dwords,
  nuw_add_to_load_immediate,
  deep_extreme_input_to_opaque,
  wide_mul24_to_multiply,
]>;

def BurnishExpansionRepairCombiner : RepairTable<"expansions", [
  fast_logarithm_to_scaled_logarithm,
  power_to_signed_power,
  integer_power_to_signed_power,
  dynamic_allocation_to_stack_pointer,
  wide_high_half_to_unsigned,
  checked_product_to_high_half,
  first_extreme_input_to_opaque,
]>;

def BurnishMergeRepairCombiner : RepairTable<"merge-repair", [
  repeated_wave_call_to_opaque,
  unaligned_piece_to_opaque,
  rejoined_pieces_to_cast,
  pointer_vector_cast_to_elements,
  reordered_truncations_to_opaque,
  extended_product_to_opaque,
  selecting_compare_to_opaque,
  tying_compare_to_opaque,
  twin_arms_to_common_flags,
]>;

def BurnishPostLegalizerRepairCombiner : RepairTable<"post-legalizer", [
  unmapped_bfloat_product_to_mapped,
  divergent_policy_load_to_vector_load,
  wide_sign_extension_to_high_half,
  wide_amount_to_narrow_amount,
  wide_element_index_to_opaque,
  inserted_element_to_copy,
  wide_scaling_to_shift,
  pair_negation_to_elements,
  misaligned_flat_access_to_pieces,
  hint_to_copied_hint,
  call_results_to_adjacent,
  typed_lane_operation_to_word,
  skipped_undefined_arm_to_value,
  whole_register_extract_to_shift,
  opaque_to_source,
  empty_hint_to_source,
  wrapping_offset_to_opaque,
  unit_bound_to_integer,
  deep_extreme_input_to_opaque,
]>;

def BurnishBankRepairCombiner : RepairTable<"bank-repair", [
  repeated_wave_call_to_opaque,
  distant_half_load_to_opaque,
  scalar_bounds_to_opaque,
  vector_copy_to_readfirstlane,
  shared_bound_to_own_constant,
]>;

def BurnishPostRegBankRepairCombiner : RepairTable<"post-regbank", [
  bfloat_rounding_to_conversion,
  bfloat_rounding_to_integers,
  bfloat_dot_to_instruction,
  bfloat_intrinsic_to_instruction,
  flushing_mixed_result_to_opaque,
  zero_minuend_to_integer,
  wide_scalar_element_to_halves,
  constant_index_to_lane,
  negative_index_base_to_opaque,
  scalar_short_load_to_word,
  short_pieces_to_shifts,
  merged_shorts_to_pairs,
  short_truncation_to_half_register,
  sign_change_to_opaque_operand,
  half_sign_change_to_logic,
  wide_high_short_to_word,
  short_signed_byte_to_extract,
  excess_scalars_to_vector,
  cast_across_banks_to_copy,
  scalar_boolean_freeze_to_word,
  scalar_number_extreme_to_plain,
  ballot_input_to_opaque,
  first_lane_of_constant_to_constant,
  misaligned_offset_to_opaque,
  deep_extreme_input_to_opaque,
]>;

def BurnishPreSelectRepairCombiner : RepairTable<"pre-select", [
  bfloat_intrinsic_to_instruction,
  packed_logic_to_word,
  shared_logic_to_truth_table,
  unsigned_offset_to_sum,
]>;

def BurnishPostSelectRepairCombiner : RepairTable<"post-select", [
  marked_half_atomic_to_bfloat,
  recast_float_input_to_opaque,
  directed_rounding_to_restored_mode,
  mixed_product_to_negative_zero_addend,
  loop_exit_copy_to_pinned_move,
  waterfall_terminator_to_move,
  extended_float_input_to_opaque,
  condition_copy_to_select,
  twice_compared_mask_to_move,
  old_double_min_max_to_num,
  or_with_ones_to_ones,
  wide_constant_copy_to_move,
  packed_constant_to_halves,
]>;

def BurnishFoldRepairCombiner : RepairTable<"fold-repair", [
  reversed_dpp_to_separate_move,
  scalar_dpp_to_separate_move,
  mirrored_dpp_to_separate_move,
  partial_dpp_to_separate_move,
  wide_dpp_to_separate_move,
  scalar_stack_address_to_early_move,
  wide_scalar_move_to_pseudo,
]>;

def BurnishSdwaRepairCombiner : RepairTable<"sdwa-repair", [
  clamped_maximum_to_two_steps,
  merged_lane_mask_to_copy,
  shifted_sdwa_move_to_copy,
  distant_carry_to_copy,
  selected_scalar_part_to_copy,
]>;
