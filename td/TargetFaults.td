// The repairs of AMDGPU's passes on IR, by stage.

include "FatPointerRepairs.td"
include "InputRepairs.td"
include "PreparationRepairs.td"

def target_faults_pre_legalizer : GICombineGroup<[]>;
def target_faults_expansions : GICombineGroup<[]>;
def target_faults_merge : GICombineGroup<[]>;
def target_faults_post_legalizer : GICombineGroup<[]>;
def target_faults_bank : GICombineGroup<[]>;
def target_faults_post_regbank : GICombineGroup<[]>;
def target_faults_post_select : GICombineGroup<[]>;
def target_faults_sdwa : GICombineGroup<[]>;
