// Rules about the lanes of vectors, and the loads that fill them.

include "Narrowing.td"
include "LoadGroups.td"
include "ShortLoads.td"
include "VectorLanes.td"

def lanes_pre_legalizer : GICombineGroup<[
  intrinsic_narrowing, short_loads, buffer_constant_to_group,
  selected_indices]>;
def lanes_post_legalizer : GICombineGroup<[zero_lanes]>;
def lanes_post_regbank : GICombineGroup<[
  banked_narrowing, descriptor_load_to_group,
  partial_vector_copy_to_lane_copies, constant_index_to_lane,
  negative_index_base_to_opaque]>;
