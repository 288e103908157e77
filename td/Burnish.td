// The rules of each stage, in the order they are tried. What a stage may
// assume is at the top of its *Combiner.cpp in lib/.

include "Target.td"
include "Rule.td"
include "Patterns.td"

include "ArgumentLoads.td"
include "Arithmetic.td"
include "ArithmeticRepairs.td"
include "BankRepairs.td"
include "Banks.td"
include "Bitfield.td"
include "Booleans.td"
include "BufferOffsets.td"
include "Bytes.td"
include "CallRepairs.td"
include "Compares.td"
include "ConstantMoves.td"
include "ConstantOperands.td"
include "ConstantRepairs.td"
include "ConstantSelects.td"
include "ControlFlow.td"
include "EarlyRepairs.td"
include "ElementRepairs.td"
include "Expansions.td"
include "ExtremeNetworks.td"
include "FloatArithmetic.td"
include "FloatMinMax.td"
include "FloatPacked.td"
include "FloatSigns.td"
include "Fusion.td"
include "GlobalAddresses.td"
include "Hiding.td"
include "IntrinsicRepairs.td"
include "KnownBits.td"
include "LaneMaskMerges.td"
include "LaneOrder.td"
include "Legalizer.td"
include "LoadGroups.td"
include "LocalAddresses.td"
include "LoopExits.td"
include "LoweringRepairs.td"
include "Memory.td"
include "MergeRepairs.td"
include "ModifierRepairs.td"
include "Multiply.td"
include "Narrowing.td"
include "Permute.td"
include "Phis.td"
include "ScalarLoadOffsets.td"
include "ScalarOperands.td"
include "SdwaRepairs.td"
include "SelectionRepairs.td"
include "ShiftAmounts.td"
include "ShortLoads.td"
include "SignRepairs.td"
include "True16.td"
include "VectorLanes.td"
include "Wide.td"
include "WideRepairs.td"

include "GenericFaults.td"
include "TargetFaults.td"
include "MachineFaults.td"
include "Repairs.td"

def BurnishPreLegalizerCombiner : StageCombiner<"pre-legalizer", [
  machine_faults_pre_legalizer,
  target_faults_pre_legalizer,
  generic_faults_pre_legalizer,
  repairs_pre_legalizer,
  lane_order,
  intrinsic_narrowing,
  short_loads,
  buffer_constant_to_group,
  selected_indices,
  partial_dword_load_to_dwords,
  odd_halves_cast_to_padded,
  buffer_offsets,
  scalar_address_to_immediate,
  short_address_to_long,
  compare_and_select_to_min_max,
  extreme_to_instruction,
  float_arithmetic_pre_legalizer,
  wide_copysign_to_high_half,
  packed_difference_to_fma,
  deep_extreme_input_to_opaque,
  wide_low_mask_to_complement,
  arithmetic,
  fixed_copy_to_wide_accesses,
  wide_pre_legalizer,
  global_addresses_pre_legalizer,
  multiplies_pre_legalizer,
  byte_vectors,
  short_vector_phi_to_dwords,
]>;

def BurnishExpansionCombiner : StageCombiner<"expansions", [
  machine_faults_expansions,
  target_faults_expansions,
  generic_faults_expansions,
  wide_repairs,
  expansions,
]>;

def BurnishMergeRepairCombiner : StageCombiner<"merge-repair", [
  machine_faults_merge,
  target_faults_merge,
  generic_faults_merge,
  merge_repairs,
  selecting_compare_to_opaque,
]>;

def BurnishPostLegalizerCombiner : StageCombiner<"post-legalizer", [
  machine_faults_post_legalizer,
  target_faults_post_legalizer,
  generic_faults_post_legalizer,
  repairs_post_legalizer,
  branch_on_not_to_swapped_branch,
  skipped_undefined_arm_to_value,
  whole_register_extract_to_shift,
  opaque_to_source,
  empty_hint_to_source,
  wrapping_offset_to_opaque,
  unit_bound_to_integer,
  float_arithmetic_post_legalizer,
  deep_extreme_input_to_opaque,
  constant_bitfields,
  compares,
  wide_product_to_mad64,
]>;

def BurnishBankRepairCombiner : StageCombiner<"bank-repair", [
  machine_faults_bank,
  target_faults_bank,
  generic_faults_bank,
  bank_repairs,
]>;

def BurnishPostRegBankCombiner : StageCombiner<"post-regbank", [
  machine_faults_post_regbank,
  target_faults_post_regbank,
  generic_faults_post_regbank,
  repairs_post_regbank,
  scalar_booleans,
  read_scalar_to_scalar,
  argument_loads_to_one_load,
  banked_narrowing,
  descriptor_load_to_group,
  lane_copies,
  small_offset_to_sgpr_offset,
  misaligned_offset_to_opaque,
  float_bounds,
  split_sign_change_to_high_half,
  deep_extreme_input_to_opaque,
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

def BurnishPostSelectCombiner : StageCombiner<"post-select", [
  machine_faults_post_select,
  target_faults_post_select,
  generic_faults_post_select,
  repairs_post_select,
  mask_merge_to_fewer_steps,
  true16_copies,
  extreme_pair_to_three_way,
  masked_merge_to_bfi,
  gathered_pair_to_op_sel,
  repeated_half_to_op_sel,
  constant_operands,
  constant_moves,
  shift_amounts,
  fusions,
  scalar_operands,
  separate_mad64_to_overlapping,
]>;

def BurnishSdwaRepairCombiner : StageCombiner<"sdwa-repair", [
  machine_faults_sdwa,
  target_faults_sdwa,
  generic_faults_sdwa,
  distant_carry_to_copy,
]>;
