// The repairs of GlobalISel's combiners, legalizer and selector, by stage.

include "CombineRepairs.td"
include "LoadRepairs.td"
include "MathRepairs.td"
include "MixRepairs.td"
include "ScalarFloatRepairs.td"
include "ShuffleRepairs.td"
include "StackRepairs.td"
include "TruthTableRepairs.td"

def generic_faults_pre_legalizer : GICombineGroup<[
  wave_shuffle_to_half_permutes,
  combine_repairs,
  unaligned_piece_to_opaque,
]>;
def generic_faults_expansions : GICombineGroup<[
  math_repairs,
  dynamic_allocation_to_stack_pointer,
]>;
def generic_faults_merge : GICombineGroup<[
  unaligned_piece_to_opaque,
]>;
def generic_faults_post_legalizer : GICombineGroup<[
  divergent_policy_load_to_vector_load,
]>;
def generic_faults_bank : GICombineGroup<[
  distant_half_load_to_opaque,
  scalar_bounds_to_opaque,
]>;
def generic_faults_post_regbank : GICombineGroup<[
  flushing_mixed_result_to_opaque,
  zero_minuend_to_integer,
]>;
def generic_faults_post_select : GICombineGroup<[]>;
def generic_faults_sdwa : GICombineGroup<[]>;

def BurnishPreSelectCombiner : StageCombiner<"pre-select", [
  truth_table_repairs,
  unsigned_offset_to_sum,
]>;
