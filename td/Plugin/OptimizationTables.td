// The optimizations of each stage. RepairTables.td says in which order rules are
// tried, and the stage's file in lib/Plugin what they may assume.

def BurnishPreLegalizerCombiner : OptimizationTable<"pre-legalizer", [
  intrinsic_narrowing,
  buffer_constant_to_group,
  selected_indices,
  partial_dword_load_to_dwords,
  packed_load_phi_to_elements,
  buffer_offsets,
  scalar_address_to_immediate,
  short_address_to_long,
  compare_and_select_to_min_max,
  extreme_to_instruction,
  chained_extremes_to_instructions,
  float_arithmetic_pre_legalizer,
  wide_copysign_to_high_half,
  packed_difference_to_fma,
  wide_low_mask_to_complement,
  arithmetic,
  fixed_copy_to_wide_accesses,
  wide_pre_legalizer,
  counters_pre_legalizer,
  float_compare_to_integer,
  global_addresses_pre_legalizer,
  multiplies_pre_legalizer,
  byte_vectors,
  short_vector_phi_to_dwords,
]>;

def BurnishExpansionCombiner : OptimizationTable<"expansions", [
  expansions,
  frozen_booleans_to_lanes,
]>;

def BurnishPostLegalizerCombiner : OptimizationTable<"post-legalizer", [
  branch_on_not_to_swapped_branch,
  vector_bit_to_compare,
  float_arithmetic_post_legalizer,
  bfloat_roundings,
  constant_bitfields,
  compares,
  counters_post_legalizer,
  wide_product_to_mad64,
]>;

def BurnishPostRegBankCombiner : OptimizationTable<"post-regbank", [
  scalar_booleans,
  read_scalar_to_scalar,
  argument_loads_to_one_load,
  banked_narrowing,
  descriptor_load_to_group,
  lane_copies,
  small_offset_to_sgpr_offset,
  float_bounds,
  scaled_exp2_to_reduced,
  split_sign_change_to_high_half,
  wide_logic_to_halves,
  constant_selects,
  known_bits,
  bitfields,
  permutations,
  wide_post_regbank,
  scalar_addends_to_sum,
  multiplies_post_regbank,
  global_addresses_post_regbank,
  local_addresses,
  aligned_address_to_access,
  gathered_phi_to_lanes,
  split_vector_to_lanes,
]>;

def BurnishPostSelectCombiner : OptimizationTable<"post-select", [
  mask_merge_to_fewer_steps,
  true16_copies,
  extreme_pair_to_three_way,
  masked_merge_to_bfi,
  gathered_pair_to_op_sel,
  repeated_half_to_op_sel,
  repeated_short_register_to_op_sel,
  constant_operands,
  constant_moves,
  shift_amounts,
  fusions,
  scalar_operands,
  separate_mad64_to_overlapping,
]>;
