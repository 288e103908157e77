// Rules about the lanes of vectors.

include "Narrowing.td"

def lanes_pre_legalizer : GICombineGroup<[intrinsic_narrowing]>;
def lanes_post_legalizer : GICombineGroup<[]>;
def lanes_post_regbank : GICombineGroup<[banked_narrowing]>;
