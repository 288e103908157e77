// The repairs that each stage tries before any other rule.

def repairs_pre_legalizer : GICombineGroup<[
  extract_width_to_masked_width, wide_multiply_to_limbs,
  saturating_conversion_to_clamp, three_way_compare_to_compares,
  nearbyint_to_roundeven, selecting_compare_to_opaque, lowering_repairs,
  intrinsic_repairs, call_repairs]>;

def repairs_post_legalizer : GICombineGroup<[
  wide_sign_extension_to_high_half, wide_amount_to_narrow_amount,
  wide_element_index_to_opaque, inserted_element_to_copy, wide_scaling_to_shift,
  pair_negation_to_elements, misaligned_flat_access_to_pieces,
  hint_to_copied_hint, typed_lane_operation_to_word]>;

def repairs_post_regbank : GICombineGroup<[
  element_repairs, true16_repairs, sign_change_to_opaque_operand,
  half_sign_change_to_logic, selection_repairs]>;

def repairs_post_select : GICombineGroup<[
  mixed_product_to_negative_zero_addend, loop_exit_copy_to_pinned_move,
  waterfall_terminator_to_move, extended_float_input_to_opaque,
  condition_copy_to_select, constant_repairs]>;
