def constants_pre_legalizer : GICombineGroup<[]>;
def constants_post_legalizer : GICombineGroup<[]>;
def constants_post_regbank : GICombineGroup<[]>;
def constants_post_select : GICombineGroup<[]>;
