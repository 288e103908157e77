def repairs_pre_legalizer : GICombineGroup<[]>;
def repairs_post_legalizer : GICombineGroup<[]>;
def repairs_post_regbank : GICombineGroup<[]>;
def repairs_post_select : GICombineGroup<[]>;
