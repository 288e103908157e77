// The rules of each stage, in the order they are tried. What a stage may
// assume is at the top of its file in lib/Combiners.

include "Target.td"
include "Rule.td"

include "Bitfield.td"
include "Constants.td"
include "Float.td"
include "Lanes.td"
include "Offsets.td"
include "Repairs.td"
include "ShiftAmounts.td"
include "Arithmetic.td"
include "Memory.td"
include "KnownBits.td"
include "Wide.td"
include "Multiply.td"
include "GlobalAddresses.td"
include "LocalAddresses.td"
include "Fusion.td"
include "Permute.td"
include "Bytes.td"
include "ArgumentLoads.td"
include "ControlFlow.td"
include "Compares.td"
include "Phis.td"
include "LaneOrder.td"
include "ExtremeNetworks.td"
include "Expansions.td"

def BurnishPreLegalizerCombiner : StageCombiner<[
  repairs_pre_legalizer,
  lane_order,
  lanes_pre_legalizer,
  partial_dword_load_to_dwords,
  offsets_pre_legalizer,
  float_pre_legalizer,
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

def BurnishPostLegalizerCombiner : StageCombiner<[
  repairs_post_legalizer,
  whole_register_extract_to_shift,
  lanes_post_legalizer,
  offsets_post_legalizer,
  float_post_legalizer,
  deep_extreme_input_to_opaque,
  constant_bitfields,
  compares,
  wide_product_to_mad64,
]>;

def BurnishPostRegBankCombiner : StageCombiner<[
  repairs_post_regbank,
  argument_loads_to_one_load,
  lanes_post_regbank,
  offsets_post_regbank,
  float_post_regbank,
  deep_extreme_input_to_opaque,
  constants_post_regbank,
  known_bits,
  bitfields,
  permutations,
  wide_post_regbank,
  scalar_addends_to_sum,
  multiplies_post_regbank,
  global_addresses_post_regbank,
  local_addresses,
  aligned_address_to_access,
  repeated_scalars_to_vector,
  gathered_phi_to_lanes,
  split_vector_to_lanes,
]>;

def BurnishPostSelectCombiner : StageCombiner<[
  repairs_post_select,
  float_post_select,
  constants_post_select,
  shift_amounts,
  fusions,
  multiplies_post_select,
]>;
