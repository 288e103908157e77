def lanes_pre_legalizer : GICombineGroup<[]>;
def lanes_post_legalizer : GICombineGroup<[]>;
def lanes_post_regbank : GICombineGroup<[]>;
