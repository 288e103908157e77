def offsets_pre_legalizer : GICombineGroup<[]>;
def offsets_post_legalizer : GICombineGroup<[]>;
def offsets_post_regbank : GICombineGroup<[]>;
def offsets_post_select : GICombineGroup<[]>;
