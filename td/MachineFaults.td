// The repairs of AMDGPU's passes on machine instructions, by stage.

include "ClampRepairs.td"
include "DppRepairs.td"
include "WaveRepairs.td"

def machine_faults_pre_legalizer : GICombineGroup<[]>;
def machine_faults_expansions : GICombineGroup<[]>;
def machine_faults_merge : GICombineGroup<[]>;
def machine_faults_post_legalizer : GICombineGroup<[]>;
def machine_faults_bank : GICombineGroup<[]>;
def machine_faults_post_regbank : GICombineGroup<[]>;
def machine_faults_post_select : GICombineGroup<[]>;
def machine_faults_sdwa : GICombineGroup<[clamped_maximum_to_two_steps]>;

def BurnishFoldRepairCombiner : StageCombiner<"fold-repair", [
  dpp_repairs,
]>;
