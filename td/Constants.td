include "FloatRule.td"

include "ConstantMoves.td"
include "ConstantOperands.td"
include "ConstantRepairs.td"
include "ConstantSelects.td"

def constants_post_regbank : GICombineGroup<[
  wide_logic_to_halves, constant_selects]>;
def constants_post_select : GICombineGroup<[
  constant_repairs, constant_operands, constant_moves]>;
