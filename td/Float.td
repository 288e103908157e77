include "FloatRule.td"

include "FloatArithmetic.td"
include "FloatMinMax.td"
include "FloatPacked.td"
include "FloatRepairs.td"
include "FloatSigns.td"

def float_pre_legalizer : GICombineGroup<[
  compare_and_select_to_min_max, extreme_to_instruction,
  constant_reciprocal_to_constant,
  integer_round_trip_to_trunc, finite_log2_to_fused_scaling,
  wide_copysign_to_high_half, packed_difference_to_fma]>;
def float_post_legalizer : GICombineGroup<[
  unit_bound_to_integer, constant_reciprocal_to_constant,
  scaled_product_to_product, zero_term_to_other_term,
  undefined_input_to_undefined, isolated_byte_to_conversion]>;
def float_post_regbank : GICombineGroup<[
  half_sign_change_to_logic, float_bounds, split_sign_change_to_high_half]>;
def float_post_select : GICombineGroup<[
  extreme_pair_to_three_way, masked_merge_to_bfi, gathered_pair_to_op_sel,
  repeated_half_to_op_sel]>;
