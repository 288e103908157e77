// The repairs of GlobalISel's combiners, legalizer and selector, by stage.

def generic_faults_pre_legalizer : GICombineGroup<[]>;
def generic_faults_expansions : GICombineGroup<[]>;
def generic_faults_merge : GICombineGroup<[]>;
def generic_faults_post_legalizer : GICombineGroup<[]>;
def generic_faults_bank : GICombineGroup<[]>;
def generic_faults_post_regbank : GICombineGroup<[]>;
def generic_faults_post_select : GICombineGroup<[]>;
def generic_faults_sdwa : GICombineGroup<[]>;
