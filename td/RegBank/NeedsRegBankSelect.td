// The rules that rely on stock regbankselect, and so do not fire under
// -new-reg-bank-select. lib/Plugin/Plugin.cpp marks the passes that do.

class NeedsRegBankSelect<NamedRewrite rule> {
  string Name = rule.Name;
}

def RegBankSelectRuleTable : GenericTable {
  let FilterClass = "NeedsRegBankSelect";
  let CppTypeName = "RegBankSelectRule";
  let Fields = ["Name"];
}

// These read the banks, copies and booleans that regbankselect leaves.
foreach rule = [
  aligned_address_to_access, argument_loads_to_one_load, bounds_to_median,
  canonicalized_to_value, constant_lds_address_to_offset,
  constant_lds_base_to_offset, constant_true_arm_to_false_arm,
  descriptor_load_to_group, distant_compare_to_adjacent, extended_shift_to_sbfx,
  gathered_phi_to_lanes, half_of_product_to_multiply, idle_operation_to_operand,
  far_lds_offset_to_base, far_scalar_address_to_base,
  joined_zero_to_low_half, masked_funnel_half_to_unmasked,
  packed_constants_to_move,
  inner_lds_offset_to_outer, known_value_to_constant,
  lds_index_constant_to_offset, legal_image_load_to_used_channels,
  load_to_used_dwords, low_half_of_shift_to_shift, low_mask_to_ubfx,
  masked_shift_pair_to_bfx, masked_shift_to_ubfx, median_to_clamp,
  byte_products_to_dot, joined_halves_to_perm, joined_load_to_high_half_load,
  joined_short_to_unmasked, paired_operations_to_packed, paired_phis_to_phi,
  paired_roundings_to_packed, paired_small_integers_to_packed_sum,
  rejoined_halves_to_source, rounded_high_half_to_mix,
  short_integer_to_short_conversion, stored_roundings_to_packed,
  widened_half_to_mix, paired_load_to_half_load, lone_high_half_to_source,
  lds_integer_constant_to_offset, constant_scratch_address_to_offset,
  uniform_vector_to_vgprs,
  flipped_arm_to_negation, gathered_scalars_to_lane_copies,
  undefined_arm_to_other_arm, zero_logic_select_to_opposite,
  outer_mask_to_inner_mask,
  canonical_halves_to_pack, clamped_constant_to_constant,
  negated_select_to_negated_arms, short_masked_merge_to_bfi,
  moved_bytes_to_perm, offset_product_to_mad64, offset_select_to_select,
  partial_vector_copy_to_lane_copies, product_plus_sum_to_three_terms,
  read_scalar_to_scalar, repacked_bytes_to_source, repeated_scalars_to_vector,
  repeated_shift_to_shift, restored_field_to_mask, scalar_addends_to_sum,
  scalar_boolean_to_selected_mask, scaled_field_to_masked_byte,
  scaled_index_to_mad64, separated_selects_to_adjacent, shift_pair_to_bfx,
  shifted_mask_to_ubfx, shifted_select_to_select, small_multiply_to_mul24,
  nearby_buffer_constants_to_one_load, nearby_descriptors_to_one_load,
  signed_offset_to_unsigned,
  small_offset_to_sgpr_offset, split_merge_to_halves,
  split_sign_change_to_high_half, split_vector_to_lanes, stored_bytes_to_source,
  tested_select_to_condition, truncated_merge_to_half, uniform_mask_to_scc,
  unit_bounds_to_clamp, unread_operation_to_operand, unused_borrow_to_sub,
  unused_carry_to_add, variable_shift_pair_to_bfx, wide_extract_to_half,
  constant_multiply_to_shifts, extended_shift_to_halves, far_offset_to_base,
  scalar_mask_compare_to_scalar, scaled_exp2_to_reduced,
  invariant_product_to_opaque,
  repeated_constant_load_to_first, small_wide_product_to_mul24,
  product_halves_to_mad64,
  added_difference_to_shift_add, incremented_factor_to_mad,
  inner_complement_to_xnor, masked_flip_to_complement,
  negated_term_to_difference, scalar_pair_operation_to_halves,
  scaled_byte_to_shift, set_bits_to_last_term, shifted_condition_to_select,
  small_high_product_to_mulhi24, summed_product_to_opaque,
  wide_logic_to_halves, widened_buffer_load_to_three_dwords] in
  def : NeedsRegBankSelect<rule>;

// These read its booleans and lane masks, or build what its legalizer may lack.
foreach rule = [
  boolean_compare_to_logic, condition_mask_to_select, copied_bit_to_bit_test,
  extended_scalar_compare_to_select, joined_class_tests_to_one,
  negated_mask_to_fused_logic, negated_select_to_swapped, overflow_to_compare,
  boolean_select_to_logic, half_insert_to_pair, plain_class_test_to_compare,
  shifted_unit_to_shifted_word, short_extension_to_words, tested_bit_to_field,
  repeated_mask_merge_to_first, undefined_branch_bit_to_word,
  undefined_lane_mask_to_zero] in
  def : NeedsRegBankSelect<rule>;

// These look through definitions, and count on a phi to stop them at the exit
// of a divergent loop. The new pipeline puts none there.
foreach rule = [
  add_add_to_add3, add_shift_to_add_lshl, and_or_to_and_or, carry_pair_to_add64,
  constant_halves_to_move, copied_constants_to_vector_moves,
  extreme_pair_to_three_way, fma_of_constant_to_fmaak, fmac_of_constant_to_fma,
  gathered_pair_to_op_sel, mask_merge_to_fewer_steps, masked_amount_to_amount,
  masked_merge_to_bfi, masked_wide_amount_to_amount, masked_xor_to_bfi,
  mul24_add_to_mad24, repeated_half_to_op_sel,
  repeated_short_register_to_op_sel, scalar_phi_constant_to_vector,
  scalar_shift_add_to_lshl_add, shift_add_to_lshl_add, shift_or_to_lshl_or,
  shifted_half_to_high_half, smax_pair_to_max3, smin_pair_to_min3,
  umax_pair_to_max3, umin_pair_to_min3, vector_addend_to_scalar_pair,
  vector_constant_to_scalar, vector_copy_part_to_scalar_part,
  rarer_scalar_to_constant_bus,
  vector_pair_to_scalar_pair, wide_constant_to_literal,
  stored_high_half_to_high_store, joined_scalar_halves_to_pack,
  repeated_lds_address_to_first,
  copied_bounds_to_median, copied_sequence_to_word_copies,
  mad24_of_parts_to_product, masked_short_amount_to_amount,
  stored_constant_to_word_moves,
  negated_scale_input_to_modifier, scalar_carry_pair_to_add64,
  surviving_lanes_to_dying_lanes, tested_ballot_to_vcc_branch,
  zero_logic_branch_to_opposite,
  wide_move_to_one_instruction, widening_copy_to_sequence] in
  def : NeedsRegBankSelect<rule>;

// These build mad64, min and max, abs, fma or G_ASSERT_ALIGN, or another
// instruction for which amdgpu-regbanklegalize may have no rule in LLVM 22.
foreach rule = [
  added_product_to_mad64, added_wide_product_to_mad64,
  loaded_element_to_scalar_load,
  byte_arithmetic_to_packed, chosen_difference_to_max_minus_min,
  compare_and_select_to_min_max, constant_part_to_buffer_offset,
  constant_part_to_load_immediate, extreme_to_instruction,
  finite_log2_to_fused_scaling, half_division_to_fused_steps,
  integer_round_trip_to_trunc, isolated_byte_to_conversion,
  root_divisor_to_rsq, shifted_divisor_to_scaling,
  unit_offset_factor_to_fma, wide_factor_to_ldexp,
  approximate_power_to_instructions,
  joined_compares_to_extreme, joined_float_compares_to_extreme,
  large_offset_to_load_immediate, packed_difference_to_fma, sign_trick_to_abs,
  wide_division_to_fused_steps, wide_high_product_to_mad64,
  wide_product_to_mad64, widening_multiply_to_mad64,
  chained_extremes_to_instructions, wide_funnel_shift_to_halves,
  byte_saturation_to_extended, constant_step_to_min, extract_call_to_field,
  nested_fields_to_field, paired_product_to_mad64, selected_count_to_bit_search,
  subtracted_step_to_min, wide_signed_division_to_product,
  fixed_shuffle_to_dpp, fixed_shuffle_to_swizzle, reduced_value_to_min,
  counter_product_to_counter, small_quotient_to_mul24, float_compare_to_integer,
  short_scalar_compare_to_word, vector_bit_to_compare] in
  def : NeedsRegBankSelect<rule>;
