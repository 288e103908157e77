def float_pre_legalizer : GICombineGroup<[]>;
def float_post_legalizer : GICombineGroup<[]>;
def float_post_regbank : GICombineGroup<[]>;
def float_post_select : GICombineGroup<[]>;
