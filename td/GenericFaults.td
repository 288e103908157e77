// The repairs of GlobalISel's combiners, legalizer and selector, by stage.

include "FoldRepairs.td"
include "MathRepairs.td"
include "MixRepairs.td"
include "ShuffleRepairs.td"
include "StackRepairs.td"
include "TruthTableRepairs.td"

def generic_faults_pre_legalizer : GICombineGroup<[
  wave_shuffle_to_half_permutes,
  fold_repairs,
]>;
def generic_faults_expansions : GICombineGroup<[
  math_repairs,
  dynamic_allocation_to_stack_pointer,
]>;
def generic_faults_merge : GICombineGroup<[]>;
def generic_faults_post_legalizer : GICombineGroup<[]>;
def generic_faults_bank : GICombineGroup<[]>;
def generic_faults_post_regbank : GICombineGroup<[
  flushing_mixed_result_to_opaque,
]>;
def generic_faults_post_select : GICombineGroup<[]>;
def generic_faults_sdwa : GICombineGroup<[]>;

def BurnishPreSelectCombiner : StageCombiner<"pre-select", [
  truth_table_repairs,
]>;
