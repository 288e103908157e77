// The repairs of GlobalISel's combiners, legalizer and selector, by stage.

include "MathRepairs.td"
include "ShuffleRepairs.td"
include "TruthTableRepairs.td"

def generic_faults_pre_legalizer : GICombineGroup<[
  wave_shuffle_to_half_permutes,
]>;
def generic_faults_expansions : GICombineGroup<[
  math_repairs,
]>;
def generic_faults_merge : GICombineGroup<[]>;
def generic_faults_post_legalizer : GICombineGroup<[]>;
def generic_faults_bank : GICombineGroup<[]>;
def generic_faults_post_regbank : GICombineGroup<[
  truth_table_repairs,
]>;
def generic_faults_post_select : GICombineGroup<[]>;
def generic_faults_sdwa : GICombineGroup<[]>;
