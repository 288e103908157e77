// The repairs of AMDGPU's passes on machine instructions, by stage.

include "DppRepairs.td"
include "FrameRepairs.td"
include "LateRepairs.td"
include "OutputRepairs.td"
include "WaveRepairs.td"

def machine_faults_pre_legalizer : GICombineGroup<[odd_stack_slot_to_even]>;
def machine_faults_expansions : GICombineGroup<[]>;
def machine_faults_merge : GICombineGroup<[]>;
def machine_faults_post_legalizer : GICombineGroup<[]>;
def machine_faults_bank : GICombineGroup<[]>;
def machine_faults_post_regbank : GICombineGroup<[]>;
def machine_faults_post_select : GICombineGroup<[
  recast_float_input_to_opaque, directed_rounding_to_restored_mode]>;
def machine_faults_sdwa : GICombineGroup<[
  clamped_maximum_to_two_steps, merged_lane_mask_to_copy]>;

def BurnishFoldRepairCombiner : StageCombiner<"fold-repair", [
  dpp_repairs,
  scalar_stack_address_to_early_move,
]>;
